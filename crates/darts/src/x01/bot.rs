//! A computer opponent for apps. It aims where the [`Coach`] advises, and throws with a given
//! skill.

use crate::{Coach, Error, Game, Point, Position, Skill, Thrower};

/// A computer player of x01. The same seed gives the same darts.
///
/// ```
/// use parlor_darts::{Bot, Game, Sigma};
///
/// let game = Game::new(101, Default::default())?;
/// let mut bot = Bot::new(game, Sigma::new(20.0)?, 7);
/// let mut score = game.start();
/// while score > 0 {
///     let visit = bot.play_turn(score)?;
///     assert!(visit.darts.len() <= 3 && visit.left <= score);
///     score = visit.left;
/// }
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    game: Game,
    coach: Coach,
    thrower: Thrower,
}

/// One turn of a [`Bot`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Visit {
    /// Where each dart landed. [`Point::bed`] names its bed.
    pub darts: Vec<Point>,
    /// The score after the turn, which is 0 if it ended the leg.
    pub left: u32,
    /// Whether the turn's last dart was a bust.
    pub is_bust: bool,
}

impl Bot {
    /// Creates a bot with this `skill`, and computes its strategy for `game`.
    pub fn new(game: Game, skill: impl Into<Skill>, seed: u64) -> Self {
        let skill = skill.into();
        Self {
            game,
            coach: Coach::new(game, skill),
            thrower: Thrower::new(skill, seed),
        }
    }

    /// Throws one dart from `position`.
    ///
    /// # Errors
    /// If that position cannot occur in the game.
    pub fn throw(&mut self, position: Position) -> Result<Point, Error> {
        let aim = self.coach.advise(position)?.aim();
        Ok(if self.game.rules().is_on_double(position.score()) {
            self.thrower.throw_at_double(aim)
        } else {
            self.thrower.throw(aim)
        })
    }

    /// Throws a whole turn from `score`.
    ///
    /// # Errors
    /// If no player can be on that score.
    pub fn play_turn(&mut self, score: u32) -> Result<Visit, Error> {
        let (mut position, mut darts) = (Position::new(score), Vec::new());
        loop {
            let dart = self.throw(position)?;
            darts.push(dart);
            let outcome = self.game.play(position, dart.bed());
            let Some(next) = outcome.next else {
                let (left, is_bust) = (outcome.score, outcome.is_bust);
                return Ok(Visit {
                    darts,
                    left,
                    is_bust,
                });
            };
            position = next;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::testing::{assert_near, ellipse, sigma};

    #[test]
    fn a_bot_repeats_with_its_seed_and_takes_the_expected_turns() {
        const LEGS: u32 = 1_000;
        let game = Game::new(8, Rules::default()).unwrap();
        let mut bot = Bot::new(game, ellipse(14.0, 9.0).with_doubles(sigma(16.0)), 3);
        assert_eq!(bot.clone().play_turn(8), bot.clone().play_turn(8));
        assert_ne!(bot.play_turn(8), bot.play_turn(8));
        assert!(Bot::new(game, sigma(90.0), 3).play_turn(9).is_err());
        let mut turns = 0;
        for _ in 0..LEGS {
            let mut score = game.start();
            while score > 0 {
                (score, turns) = (bot.play_turn(score).unwrap().left, turns + 1);
            }
        }
        let expected = bot.coach.expected_turns(8).unwrap();
        assert_near(f64::from(turns) / f64::from(LEGS), expected, 0.1);
    }
}
