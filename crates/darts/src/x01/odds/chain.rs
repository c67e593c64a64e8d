//! Models a leg as an absorbing Markov chain. Each state is a score, and each step is a turn.

use crate::x01::strategy::{CoarsePlay, TurnOutcome};
use crate::{Game, Skill};

/// The chain stops when the chance that the leg is still going on falls below this.
const UNFINISHED: f64 = 1e-7;

/// A score whose chance is below this is ignored.
const NEGLIGIBLE: f64 = 1e-12;

pub(super) struct Chain {
    pub(super) play: CoarsePlay,
    /// The outcome of a turn from each score, lowest score first.
    pub(super) outcomes: Vec<TurnOutcome>,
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
    /// The expected darts that are thrown on a double, and the chance that one ends the leg.
    pub(super) darts_at_double: f64,
    pub(super) doubles_hit: f64,
}

impl Chain {
    pub(super) fn new(game: Game, skill: Skill) -> Self {
        let (play, outcomes) = CoarsePlay::solve(game, skill);
        Self { play, outcomes }
    }

    /// Returns the statistics of each turn, in order, for a leg that starts on the score `start`.
    pub(super) fn leg(&self, start: u32) -> Vec<Step> {
        let lowest = self.play.game().rules().lowest_score();
        let mut outcomes = Vec::from_iter(&self.outcomes[..=(start - lowest) as usize]);
        let opening = self.play.opening_turn(start);
        if let Some(opening) = &opening {
            outcomes[(start - lowest) as usize] = opening;
        }
        // `chances[n]` is the chance that the player has scored `n` points so far.
        let mut chances = vec![0.0; start as usize + 1];
        chances[0] = 1.0;
        let mut steps = Vec::new();
        loop {
            let mut step = Step::default();
            // A score never rises, so the chances can be updated in place, from the lowest score
            // up.
            for (scored, outcome) in (0..outcomes.len()).rev().zip(&outcomes) {
                let chance = std::mem::take(&mut chances[scored]);
                if chance < NEGLIGIBLE {
                    continue;
                }
                step.reached += chance;
                step.finishes += chance * outcome.finish_chance;
                step.darts += chance * outcome.darts;
                step.points += chance * outcome.points;
                step.darts_at_double += chance * outcome.darts_at_double;
                step.doubles_hit += chance * outcome.double_chance;
                for (after, share) in chances[scored..].iter_mut().zip(&outcome.scored) {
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

/// Returns the first player's two chances to win a leg: when throwing first, and throwing second.
pub(super) fn leg_chances([own, other]: [&[Step]; 2]) -> [f64; 2] {
    [first_wins(own, other), 1.0 - first_wins(other, own)]
}

/// Returns the chance that the player who throws first wins the leg.
fn first_wins(first: &[Step], second: &[Step]) -> f64 {
    let turns = first.iter().zip(second);
    let chance: f64 = turns.map(|(own, other)| own.finishes * other.reached).sum();
    chance.clamp(0.0, 1.0)
}
