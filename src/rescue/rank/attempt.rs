//! What came of one entry on one map.

use std::path::PathBuf;
use std::time::Duration;

use parlor_report::input::Input;
use parlor_report::input::Kind;
use parlor_report::rescue::check;
use parlor_report::rescue::replay::{self, Scene};
use parlor_rescue::contest::Solved;
use parlor_rescue::{Map, Score};

use crate::runner::{Program, Run, Test, Verdict};

/// The page that a kept run gets.
pub(super) const REPLAY: &str = "replay.html";

#[derive(Debug)]
pub(super) struct Attempt {
    pub(super) map: String,
    pub(super) time: Duration,
    pub(super) peak_bytes: u64,
    pub(super) result: Result<Score, Fault>,
    /// Where the run is kept.
    pub(super) folder: Option<PathBuf>,
}

/// Why an entry failed a map.
#[derive(Debug)]
pub(super) struct Fault {
    key: &'static str,
    reason: String,
}

impl Attempt {
    pub(super) fn judge(program: &Program, test: &Test, run: &Run) -> anyhow::Result<Self> {
        // A map takes more room than its file, so it is read again for each run.
        let map = test.input().parse(Kind::Map, Map::read)?;
        let plan = run.output.as_deref().unwrap_or_default();
        let result = match &run.failure {
            Some(failure) => Err(Fault {
                key: failure.key(),
                reason: failure.to_string(),
            }),
            None => parlor_rescue::check(&map, plan).map_err(|rejection| Fault {
                key: "invalid",
                reason: format!("invalid plan, {}", check::describe(Err(&rejection))),
            }),
        };
        // A crash may leave no plan, and a map or a plan may be too large for a page.
        if (run.folder.as_ref()).is_some_and(|folder| !folder.join(REPLAY).exists())
            && let Ok(replay) = replay::record(&map, &Input::new("<plan>", plan.to_vec()))
        {
            let scene = Scene {
                title: &format!("{} on {}", program.name(), test.name()),
                map: &map,
                replay: &replay,
            };
            run.keep(REPLAY, |out| match &run.failure {
                Some(failure) => {
                    replay::page::write_failed(&scene, &format!("the program {failure}"), out)
                }
                None => replay::page::write(&scene, out),
            })?;
        }
        Ok(Self {
            map: test.name().to_owned(),
            time: run.time,
            peak_bytes: run.peak_bytes,
            result,
            folder: run.folder.clone(),
        })
    }

    pub(super) fn score(&self) -> Option<Score> {
        self.result.as_ref().ok().copied()
    }

    pub(super) fn solved(&self) -> Option<Solved> {
        self.score().map(|score| Solved::new(score, self.time))
    }

    /// The word for the result in JSON and CSV.
    pub(super) fn key(&self) -> &'static str {
        self.result
            .as_ref()
            .map_or_else(|fault| fault.key, |_| "solved")
    }
}

impl Verdict for Attempt {
    fn fault(&self) -> Option<&str> {
        self.result.as_ref().err().map(|fault| &*fault.reason)
    }

    fn explanation(&self) -> String {
        match &self.result {
            Ok(score) => format!("solved, {}", check::describe(Ok(*score))),
            Err(fault) => fault.reason.clone(),
        }
    }
}
