//! Judges a plan file.
//!
//! Each line is played as soon as it is read. So the commands need not be stored, and the error is
//! always about the first bad line, whether it breaks a game rule or the file format.

use parlor_text::{Diagnostic, Line, Text};

use super::game::Game;
use crate::plan::read::{read_command, read_queue};
use crate::{Command, Map, Rejection, Score, Violation};

/// Reads a plan in the contest's format, plays it on a map, and gives its score.
///
/// # Errors
/// The first line that is malformed or breaks a rule.
pub fn check(map: &Map, plan: &[u8]) -> Result<Score, Rejection> {
    check_each_line(map, plan, |_, _, _| Ok(()))
}

/// Judges a plan like [`check`], and calls `observe` with the state of the game after each valid
/// line. The command is `None` for the first line, which is the queue.
pub(crate) fn check_each_line(
    map: &Map,
    plan: &[u8],
    mut observe: impl FnMut(Line<'_>, Option<Command>, &Game<'_>) -> Result<(), Diagnostic>,
) -> Result<Score, Rejection> {
    let text = Text::decode(plan)?;
    let mut lines = text.lines();

    let mut line = lines.expect("the weapon queue")?;
    let mut game = Game::start(map, &read_queue(line, map)?).map_err(invalid_at(line))?;
    observe(line, None, &game)?;

    while let Some(next) = lines.next_filled() {
        line = next;
        let command = read_command(line)?;
        game.play(command).map_err(invalid_at(line))?;
        observe(line, Some(command), &game)?;
    }
    game.finish().map_err(invalid_at(line))
}

fn invalid_at(line: Line<'_>) -> impl Fn(Violation) -> Rejection {
    move |violation| Rejection::Invalid(line.error(line.trimmed(), violation.to_string()))
}
