//! Solves a leg without an opponent, as a stochastic shortest path problem whose cost is turns. See
//! Bertsekas and Tsitsiklis, "An analysis of stochastic shortest path problems", Mathematics of
//! Operations Research 16 (1991).
//!
//! A score never rises, so the scores are solved from the lowest up. A score's value is the
//! negative of its expected turns. Playing a turn must bring the player one turn closer to the end,
//! on average. So Bellman's equation is `E[value after the turn] - value(score) = 1`. The left side
//! is called the turn's *advantage*.

use super::decision::Advantage;
use super::policy_iteration::{self, Residual};
use super::tuning::TURNS_TOLERANCE;
use super::turn::{StateValues, TerminalValues, Turn};
use crate::{Error, Game, Position};

/// An upper bound on the expected turns, even for the worst player on the highest score.
const MOST_TURNS: f64 = 1e6;

/// Finds the value `v` of a turn's starting score by policy iteration, starting from `guess`.
/// `evaluate(v)` returns `E[value after the turn] - v`. At the solution, this equals 1.
pub(crate) fn solve(guess: f64, mut evaluate: impl FnMut(f64) -> Advantage) -> f64 {
    policy_iteration::solve(guess, (-MOST_TURNS, 0.0), TURNS_TOLERANCE, |guess| {
        let advantage = evaluate(guess);
        Residual {
            excess: f64::from(advantage.value) - 1.0,
            rate: advantage.move_chance.into(),
        }
    })
}

/// The value of each score that is solved so far. A value is the expected number of turns, negated.
#[derive(Clone, Debug)]
pub(crate) struct ValueTable {
    game: Game,
    by_score: Vec<StateValues>,
    finish: StateValues,
}

impl ValueTable {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            game,
            by_score: vec![StateValues::default(); game.rules().lowest_score() as usize],
            finish: StateValues::default(),
        }
    }

    /// Adds a bonus of `value` for each dart of the last turn that is not needed.
    pub(super) fn with_spare_dart_value(self, value: f64) -> Self {
        let finish = std::array::from_fn(|spared| value * spared as f64);
        Self { finish, ..self }
    }

    /// Adds a bonus of `value` for ending the leg.
    pub(super) fn with_finish_value(self, value: f64) -> Self {
        let finish = [value; _];
        Self { finish, ..self }
    }

    pub(crate) fn push(&mut self, values: StateValues) {
        self.by_score.push(values);
    }

    pub(super) fn replace(&mut self, score: u32, values: StateValues) {
        self.by_score[score as usize] = values;
    }

    pub(crate) fn turn(&self, start: u32) -> Turn<'_> {
        let terminal = TerminalValues {
            lower: &self.by_score,
            finish: self.finish,
        };
        Turn::new(self.game, start, terminal)
    }

    /// Returns the expected number of turns to finish from `score`, negated.
    pub(crate) fn stay_value(&self, score: u32) -> f64 {
        self.by_score[score as usize][0]
    }

    pub(crate) fn check(&self, position: Position) -> Result<(), Error> {
        self.game.check(position)?;
        let (score, highest) = (position.turn_start(), self.highest_score());
        if score > highest {
            return Err(Error::NotSolved { score, highest });
        }
        Ok(())
    }

    pub(crate) fn highest_score(&self) -> u32 {
        self.by_score.len() as u32 - 1
    }
}
