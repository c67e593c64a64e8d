//! Checks that a plan follows the rules, and computes its score.

mod check;
mod game;
#[cfg(test)]
mod tests;

pub use check::check;
pub(crate) use check::check_each_line;
pub(crate) use game::Game;

use crate::{Map, Plan, Score, Violation};

/// Plays a plan on a map, and gives its score.
///
/// # Errors
/// The first rule that the plan breaks.
pub fn judge(map: &Map, plan: &Plan) -> Result<Score, Violation> {
    let mut game = Game::start(map, plan.queue())?;
    let mut commands = plan.commands().iter();
    commands.try_for_each(|&command| game.play(command))?;
    game.finish()
}
