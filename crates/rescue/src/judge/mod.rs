//! Says whether a plan keeps the rules, and what it scores.

mod check;
mod foul;
mod game;
#[cfg(test)]
mod tests;

pub(crate) use check::watch;
pub use check::{Rejection, check};
pub use foul::Foul;
pub(crate) use game::Game;

use crate::{Map, Plan, Score};

/// Plays a plan on a map, and gives its score.
///
/// # Errors
/// The first rule that the plan breaks.
pub fn judge(map: &Map, plan: &Plan) -> Result<Score, Foul> {
    let mut game = Game::start(map, plan.queue())?;
    plan.commands()
        .iter()
        .try_for_each(|&command| game.play(command))?;
    game.finish()
}
