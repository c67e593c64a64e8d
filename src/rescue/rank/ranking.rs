//! The entries in order, each with its mark and its runs. These types serialise to the ranking's
//! JSON.

use std::io::Write;

use parlor_report::noun::counted;
use parlor_report::rescue::check::ScoreReport;
use parlor_rescue::Score;
use parlor_rescue::contest::{self, Record, Solved};

use super::judge::Attempt;
use super::{page, tables};
use crate::runner::report::{Links, Report, TableFormat};
use crate::runner::{Grade, Program};

/// What one entry did in the contest.
#[derive(Debug, serde::Serialize)]
pub(super) struct Results<'a> {
    #[serde(flatten)]
    pub(super) program: &'a Program,
    /// One run for each map, except the `--special` map.
    pub(super) runs: Vec<Attempt>,
    pub(super) special: Option<Attempt>,
}

impl Results<'_> {
    /// Returns the entry's failures and total score on the ordinary maps, without the special map.
    pub(super) fn ordinary_record(&self) -> Record {
        Record::new(self.runs.iter().map(solved))
    }

    fn record(&self) -> Record {
        match &self.special {
            Some(attempt) => self.ordinary_record().with_special(solved(attempt)),
            None => self.ordinary_record(),
        }
    }
}

fn solved(attempt: &Attempt) -> Option<Solved> {
    Some(Solved::new(attempt.details.score?, attempt.time))
}

#[derive(serde::Serialize)]
pub(super) struct Ranking<'a> {
    /// Best first.
    pub(super) entries: Vec<Ranked<'a>>,
}

#[derive(serde::Serialize)]
pub(super) struct Ranked<'a> {
    /// The entry's place in the ranking. The best entry has rank 1, and entries that tie share one.
    pub(super) rank: usize,
    pub(super) mark: u32,
    pub(super) failed: usize,
    /// The sum of the scores on the maps that the entry solved.
    #[serde(skip)]
    pub(super) total: Score,
    #[serde(flatten)]
    total_json: ScoreReport,
    /// The total running time, in seconds, on the maps that the entry solved.
    pub(super) time: f64,
    /// How much the special round changed the mark, if the entry took part in it.
    pub(super) bonus: Option<i64>,
    #[serde(flatten)]
    pub(super) results: &'a Results<'a>,
}

impl<'a> Ranking<'a> {
    pub(super) fn new(all: &'a [Results<'a>]) -> Self {
        let records: Vec<_> = all.iter().map(Results::record).collect();
        let entries = contest::rank(&records).into_iter().map(|standing| {
            let results = &all[standing.entry];
            let ordinary_mark = contest::rank(&[results.ordinary_record()])[0].mark;
            let bonus = i64::from(standing.mark) - i64::from(ordinary_mark);
            Ranked {
                rank: standing.place,
                mark: standing.mark,
                failed: standing.failed,
                total: standing.total.score,
                total_json: Some(standing.total.score).into(),
                time: standing.total.time.as_secs_f64(),
                bonus: results.special.is_some().then_some(bonus),
                results,
            }
        });
        let entries = entries.collect();
        Self { entries }
    }
}

impl Report for Ranking<'_> {
    const TITLE: &'static str = "Rescue ranking";

    fn write_entries(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()> {
        format.write(tables::entries(self, format), out)
    }

    fn write_runs(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()> {
        format.write(tables::runs(self), out)
    }

    fn page(&self, links: &Links) -> String {
        page::body(self, links)
    }

    fn grades(&self) -> Vec<Grade<'_>> {
        let grades = self.entries.iter().map(|entry| {
            let Results { program, runs, .. } = entry.results;
            let (solved, maps) = (runs.len() - entry.failed, counted(runs.len(), "map"));
            let mut summary = format!("Solved {solved} of {maps}.");
            if solved > 0 {
                let (score, rank, count) = (entry.total.total(), entry.rank, self.entries.len());
                summary += &format!(" Score {score}, place {rank} of {count}.");
            }
            if let Some(bonus) = entry.bonus.filter(|&bonus| bonus != 0) {
                summary += &format!(" Special round: {bonus:+}, which makes {}%.", entry.mark);
            }
            let runs = runs.iter().map(|run| (&*run.details.map, run));
            Grade::new(program, entry.mark.into(), &summary, runs)
        });
        grades.collect()
    }
}
