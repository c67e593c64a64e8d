//! An output validator of the Kattis problem package format.

use std::path::Path;

use anyhow::bail;

use super::ruling::{Ruling, TestCase};
use super::write_line;
use crate::input::Input;

const ACCEPTED: u8 = 42;
const WRONG_ANSWER: u8 = 43;

/// The exit code. Any other, as an error brings, means that the validator failed.
pub(super) fn run(paths: &[&Path], no_worse: bool) -> anyhow::Result<u8> {
    // Whatever follows is the problem's validator flags, of which we have none.
    let &[map, answer, feedback, ..] = paths else {
        bail!("expected the arguments MAP ANSWER FEEDBACK_DIR, and the plan on standard input");
    };
    let ruling = TestCase::open(map, no_worse.then_some(answer))?.rule(&Input::open(None)?);
    write_line(&feedback.join("judgemessage.txt"), &ruling.reason())?;
    let Ruling::Accepted(score) = ruling else {
        return Ok(WRONG_ANSWER);
    };
    // A problem that is passed or failed has no score.
    if !no_worse {
        write_line(&feedback.join("score.txt"), &score.total().to_string())?;
    }
    Ok(ACCEPTED)
}
