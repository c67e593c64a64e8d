//! The ranking's JSON. Times are in seconds, and memory in MiB.

use std::borrow::Cow;

use parlor_report::rescue::check::ScoreReport;

use crate::rescue::rank::attempt::Attempt;
use crate::rescue::rank::ranking::{Line, Ranking};
use crate::runner::Verdict;
use crate::runner::report::mebibytes;

#[derive(serde::Serialize)]
pub(super) struct RankingJson<'a> {
    entries: Vec<EntryJson<'a>>,
}

#[derive(serde::Serialize)]
struct EntryJson<'a> {
    rank: usize,
    name: &'a str,
    mark: u32,
    failed: usize,
    #[serde(flatten)]
    total: ScoreReport,
    time: f64,
    runs: Vec<RunJson<'a>>,
    special: Option<RunJson<'a>>,
    bonus: Option<i64>,
    compiler_message: Option<&'a str>,
}

#[derive(serde::Serialize)]
struct RunJson<'a> {
    map: &'a str,
    result: &'static str,
    #[serde(flatten)]
    score: ScoreReport,
    time: f64,
    reason: Option<&'a str>,
    memory: u64,
    folder: Option<Cow<'a, str>>,
}

pub(super) fn ranking<'a>(ranking: &'a Ranking<'_>) -> RankingJson<'a> {
    RankingJson {
        entries: ranking.lines.iter().map(entry).collect(),
    }
}

fn entry<'a>(line: &'a Line<'_>) -> EntryJson<'a> {
    let Line {
        rank,
        standing,
        sheet,
    } = line;
    EntryJson {
        rank: *rank,
        name: sheet.program.name(),
        mark: standing.mark,
        failed: standing.failed,
        total: Some(standing.total.score).into(),
        time: standing.total.time.as_secs_f64(),
        runs: sheet.attempts.iter().map(run).collect(),
        special: sheet.special.as_ref().map(run),
        bonus: line.bonus(),
        compiler_message: sheet.program.compiler_message(),
    }
}

fn run(attempt: &Attempt) -> RunJson<'_> {
    RunJson {
        map: &attempt.map,
        result: attempt.key(),
        score: attempt.score().into(),
        time: attempt.time.as_secs_f64(),
        reason: attempt.fault(),
        memory: mebibytes(attempt.peak_bytes),
        folder: attempt
            .folder
            .as_ref()
            .map(|folder| folder.to_string_lossy()),
    }
}
