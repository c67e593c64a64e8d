//! Says whether a plan keeps the rules, and what it scores.

mod check;
mod game;
#[cfg(test)]
mod tests;

pub use check::check;
pub(crate) use check::watch;
pub(crate) use game::Game;

use crate::{Foul, Map, Plan, Score};

/// Plays a plan on a map, and gives its score.
///
/// # Errors
/// The first rule that the plan breaks.
pub fn judge(map: &Map, plan: &Plan) -> Result<Score, Foul> {
    let mut game = Game::start(map, plan.queue())?;
    let mut commands = plan.commands().iter();
    commands.try_for_each(|&command| game.play(command))?;
    game.finish()
}
