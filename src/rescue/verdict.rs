//! The judge's verdict, in words and in JSON.

use parlor_rescue::{Rejection, Score};

/// As `score 89: 32 steps, 5 swaps, 47 shots`, or as `line 9: Rick has no weapon left`.
pub(super) fn describe(verdict: Result<Score, &Rejection>) -> String {
    match verdict.map_err(Rejection::diagnostic) {
        Ok(score) => format!(
            "score {}: {}, {}, {}",
            score.total(),
            counted(score.steps(), "step"),
            counted(score.swaps(), "swap"),
            counted(score.shots(), "shot"),
        ),
        Err(fault) => format!("line {}: {}", fault.place().line(), fault.message()),
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A score's keys in JSON. They are all null where there is no score.
#[derive(Debug, serde::Serialize)]
pub(super) struct ScoreJson {
    score: Option<u64>,
    steps: Option<u64>,
    swaps: Option<u64>,
    shots: Option<u64>,
}

impl From<Option<Score>> for ScoreJson {
    fn from(score: Option<Score>) -> Self {
        Self {
            score: score.map(Score::total),
            steps: score.map(Score::steps),
            swaps: score.map(Score::swaps),
            shots: score.map(Score::shots),
        }
    }
}
