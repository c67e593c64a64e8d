//! An output validator of the Kattis problem package format.

use std::path::Path;

use anyhow::bail;

use super::ruling::{Ruling, TestCase};
use crate::input;
use crate::output::Destination;

const ACCEPTED: u8 = 42;
const WRONG_ANSWER: u8 = 43;

/// How an accepted plan's score is reported. The format allows only one of the two files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scoring {
    /// Nothing: the problem is passed or failed.
    None,
    /// Its own score, in `score.txt`.
    Raw,
    /// The answer's score divided by its own, in `score_multiplier.txt`.
    Multiplier,
}

/// Returns 42 or 43. Kattis takes any other exit code, such as an error's, as a failed validator.
pub(super) fn run(paths: &[&Path], scoring: Scoring) -> anyhow::Result<u8> {
    // Any further arguments are the problem's validator flags, which are ignored.
    let &[map, answer, feedback, ..] = paths else {
        bail!("expected the arguments MAP ANSWER FEEDBACK_DIR, and the plan on standard input");
    };
    let write = |name, text: String| {
        Destination::new(&feedback.join(name), &[map, answer])?
            .write(|out| Ok(writeln!(out, "{text}")?))
    };
    let case = TestCase::open(map, (scoring == Scoring::None).then_some(answer))?;
    let best = (scoring == Scoring::Multiplier).then(|| case.score_of_answer(answer));
    let best = best.transpose()?;

    let ruling = case.rule(&input::open(None)?);
    write("judgemessage.txt", ruling.reason())?;
    let Ruling::Accepted(score) = ruling else {
        return Ok(WRONG_ANSWER);
    };
    if let Some(best) = best {
        write(
            "score_multiplier.txt",
            multiplier(best, score.total()).to_string(),
        )?;
    } else if scoring == Scoring::Raw {
        write("score.txt", score.total().to_string())?;
    }
    Ok(ACCEPTED)
}

/// From 0 to 1. Both scores are 0 where Rick starts on Carl.
fn multiplier(answer: u64, plan: u64) -> f64 {
    if plan <= answer {
        1.0
    } else {
        answer as f64 / plan as f64
    }
}
