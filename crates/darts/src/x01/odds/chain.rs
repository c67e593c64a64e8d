//! Models a leg as an absorbing Markov chain. Each state is a score, and each step is a turn.

use crate::x01::strategy::{TurnOutcome, turn_outcomes};
use crate::{Game, Skill};

/// The chain stops when the chance that the leg is still going on falls below this.
const UNFINISHED: f64 = 1e-7;

/// A score whose chance is below this is ignored.
const NEGLIGIBLE: f64 = 1e-12;

pub(super) struct Chain {
    lowest_score: usize,
    outcomes: Vec<TurnOutcome>,
}

/// Statistics of the n-th turn of a leg. `darts` and `points` are the expected values for that
/// turn. Legs that ended in an earlier turn add 0 to them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step {
    /// The chance that the leg has not ended before this turn.
    pub(super) reached: f64,
    /// The chance that the leg ends in this turn.
    pub(super) finishes: f64,
    pub(super) darts: f64,
    pub(super) points: f64,
}

impl Chain {
    pub(super) fn new(game: Game, skill: Skill) -> Self {
        Self {
            lowest_score: game.rules().lowest_score() as usize,
            outcomes: turn_outcomes(game, skill),
        }
    }

    /// Returns the statistics of each turn, in order, for a leg that starts on the score `start`.
    pub(super) fn leg(&self, start: u32) -> Vec<Step> {
        let mut chances = vec![0.0; start as usize + 1];
        chances[start as usize] = 1.0;
        let mut steps = Vec::new();
        loop {
            let mut step = Step::default();
            // A score never rises, so the chances can be updated in place, from the lowest score
            // up.
            for (score, outcome) in (self.lowest_score..chances.len()).zip(&self.outcomes) {
                let chance = std::mem::take(&mut chances[score]);
                if chance < NEGLIGIBLE {
                    continue;
                }
                step.reached += chance;
                step.finishes += chance * outcome.finish_chance;
                step.darts += chance * outcome.darts;
                step.points += chance * outcome.points;
                for (after, share) in chances[..=score].iter_mut().rev().zip(&outcome.scored) {
                    *after += chance * share;
                }
            }
            if step.reached < UNFINISHED {
                return steps;
            }
            steps.push(step);
        }
    }
}

/// Returns the chance that the player who throws first wins the leg.
pub(super) fn first_wins(first: &[Step], second: &[Step]) -> f64 {
    let turns = first.iter().zip(second);
    let chance: f64 = turns.map(|(own, other)| own.finishes * other.reached).sum();
    chance.clamp(0.0, 1.0)
}
