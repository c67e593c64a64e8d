//! An output validator of the Kattis problem package format.

use std::path::Path;

use anyhow::bail;

use super::Args;
use super::ruling::{Ruling, TestCase};
use crate::input;
use crate::output::Destination;

const ACCEPTED: u8 = 42;
const WRONG_ANSWER: u8 = 43;

/// Returns 42 (accepted) or 43 (wrong answer). Any other exit code tells Kattis that we failed.
pub(super) fn run(paths: &[&Path], args: &Args) -> anyhow::Result<u8> {
    // Any further arguments are the problem's validator flags, which are ignored.
    let &[map, answer, feedback, ..] = paths else {
        bail!("expected the arguments MAP ANSWER FEEDBACK_DIR, and the plan on standard input");
    };
    let write = |name, text: String| {
        Destination::new(&feedback.join(name), &[map, answer])?
            .write(|out| Ok(writeln!(out, "{text}")?))
    };
    let case = TestCase::open(map, args.no_worse.then_some(answer))?;
    let best = args.score_multiplier.then(|| case.score_of_answer(answer));
    let best = best.transpose()?;

    let (ruling, reason) = case.rule(&input::open(None)?);
    write("judgemessage.txt", reason)?;
    let Ruling::Accepted(score) = ruling else {
        return Ok(WRONG_ANSWER);
    };
    // Kattis allows at most one score file. A pass/fail problem (`--no-worse`) must have none.
    if let Some(best) = best {
        write("score_multiplier.txt", multiplier(best, score).to_string())?;
    } else if !args.no_worse {
        write("score.txt", score.to_string())?;
    }
    Ok(ACCEPTED)
}

/// Divides the answer's score by the plan's score. Returns 1 if the plan is at least as good, which
/// also avoids 0 / 0.
fn multiplier(answer: u64, plan: u64) -> f64 {
    if plan <= answer {
        1.0
    } else {
        answer as f64 / plan as f64
    }
}
