//! The ranking's JSON. Times are in seconds.

use std::io::Write;

use super::Line;
use crate::escape;
use crate::rescue::rank::attempt::Failure;
use crate::rescue::rank::entry::Run;
use crate::rescue::verdict::ScoreJson;

#[derive(serde::Serialize)]
struct RankingJson<'a> {
    entries: Vec<EntryJson<'a>>,
}

#[derive(serde::Serialize)]
struct EntryJson<'a> {
    rank: usize,
    name: &'a str,
    mark: u32,
    failed: usize,
    #[serde(flatten)]
    total: ScoreJson,
    time: f64,
    runs: Vec<RunJson<'a>>,
    special: Option<RunJson<'a>>,
}

#[derive(serde::Serialize)]
struct RunJson<'a> {
    map: &'a str,
    result: &'static str,
    #[serde(flatten)]
    score: ScoreJson,
    time: f64,
    reason: Option<String>,
}

pub(super) fn write(lines: &[Line<'_>], out: &mut dyn Write) -> anyhow::Result<()> {
    let ranking = RankingJson {
        entries: lines.iter().map(entry).collect(),
    };
    Ok(writeln!(out, "{}", escape::json(&ranking)?)?)
}

fn entry<'a>(
    Line {
        rank,
        standing,
        sheet,
    }: &'a Line<'_>,
) -> EntryJson<'a> {
    EntryJson {
        rank: *rank,
        name: &sheet.entry.name,
        mark: standing.mark,
        failed: standing.failed,
        total: Some(standing.total.score).into(),
        time: standing.total.time.as_secs_f64(),
        runs: sheet.runs.iter().map(run).collect(),
        special: sheet.special.as_ref().map(run),
    }
}

fn run(Run { map, attempt }: &Run) -> RunJson<'_> {
    let failure = attempt.result.as_ref().err();
    RunJson {
        map,
        result: failure.map_or("solved", Failure::key),
        score: attempt.result.as_ref().ok().copied().into(),
        time: attempt.time.as_secs_f64(),
        reason: failure.map(Failure::to_string),
    }
}
