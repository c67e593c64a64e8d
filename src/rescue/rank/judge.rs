//! Judges the plan that one entry printed for one map.

use parlor_report::input::{Input, Kind};
use parlor_report::rescue::check::{self, ScoreReport};
use parlor_report::rescue::replay::{self, Scene, page};
use parlor_rescue::{Map, Score};

use crate::runner::{self, Run};

/// The name of the replay page in a kept run's folder.
pub(super) const REPLAY: &str = "replay.html";

pub(super) type Attempt = runner::Attempt<Details>;

#[derive(Debug, serde::Serialize)]
pub(super) struct Details {
    pub(super) map: String,
    /// `None` if the entry failed the map.
    #[serde(skip)]
    pub(super) score: Option<Score>,
    #[serde(flatten)]
    score_json: ScoreReport,
}

pub(super) fn judge(run: &Run<'_>) -> anyhow::Result<Attempt> {
    // Parsed maps use much memory, so we parse the map again for each run and do not keep it.
    let map = run.test.input.parse(Kind::Map, Map::read)?;
    let plan = run.output.as_deref().unwrap_or_default();
    keep_replay(run, &map, plan)?;
    let details = |score: Option<Score>| Details {
        map: run.test.name.clone(),
        score,
        score_json: score.into(),
    };
    Ok(match (run.failure(), parlor_rescue::check(&map, plan)) {
        (Some(failure), _) => Attempt::failed(run, details(None), failure),
        (None, Err(rejection)) => {
            let reason = format!("invalid plan, {}", check::describe(Err(&rejection)));
            Attempt::rejected(run, details(None), "invalid", reason)
        }
        (None, Ok(score)) => {
            let explanation = format!("solved, {}", check::describe(Ok(score)));
            Attempt::passed(run, details(Some(score)), "solved", explanation)
        }
    })
}

/// Saves a replay page in the run's `--keep` folder, unless the page already exists.
fn keep_replay(run: &Run<'_>, map: &Map, plan: &[u8]) -> anyhow::Result<()> {
    // There is no replay if the output is not a plan at all, or if it is too large for a page.
    if (run.folder.as_ref()).is_some_and(|folder| !folder.join(REPLAY).exists())
        && let Ok(replay) = &replay::record(map, &Input::new("<plan>", plan.to_vec()))
    {
        let title = &format!("{} on {}", run.program.name, run.test.name);
        let scene = Scene { title, map, replay };
        run.keep(REPLAY, |out| match run.failure() {
            Some(failure) => page::write_failed(&scene, &format!("the program {failure}"), out),
            None => page::write(&scene, out),
        })?;
    }
    Ok(())
}
