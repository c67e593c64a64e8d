//! Computes what a turn scores, from the aim that the player chooses in each position.

use fearless_simd::{Level, dispatch};

use crate::board::landing::totals;
use crate::throw::lattice::{ROW, Row};
use crate::{Bed, DARTS_IN_A_TURN, Rules};

const DARTS: usize = DARTS_IN_A_TURN as usize;

/// The most points that one turn scores.
pub(super) const MOST_SCORED: usize = DARTS * Bed::MAX_POINTS as usize;

#[derive(Clone, Debug)]
pub(crate) struct TurnOutcome {
    /// `scored[n]` is the chance that the turn scores `n` points and does not end the leg. A bust
    /// scores 0.
    pub(crate) scored: Vec<f64>,
    pub(crate) finish_chance: f64,
    /// The expected number of darts. A turn counts as three darts unless it ends the leg.
    pub(crate) darts: f64,
    /// The expected points, including those of a turn that finishes.
    pub(crate) points: f64,
    /// The expected number of darts that are thrown while the player is on a double.
    pub(crate) darts_at_double: f64,
    /// The chance that one of those darts ends the leg.
    pub(crate) double_chance: f64,
}

/// The chances of a [`TurnOutcome`], in the form that SIMD instructions can multiply.
#[derive(Clone, Debug)]
pub(crate) struct TurnTransition {
    /// The chance that the turn scores each number of points above 0, and does not end the leg.
    scored: [Row; Self::LENGTH / ROW],
    /// The chance that the turn scores nothing.
    pub(crate) stay_chance: f32,
    pub(super) finish_chance: f32,
}

impl TurnTransition {
    /// How many values [`Self::mean_after_scoring`] reads.
    pub(crate) const LENGTH: usize = (MOST_SCORED + 1).next_multiple_of(ROW);

    pub(crate) fn new(outcome: &TurnOutcome) -> Self {
        let mut scored = [Row::ZERO; _];
        for (points, &chance) in outcome.scored.iter().enumerate().skip(1) {
            scored[points / ROW].0[points % ROW] = chance as f32;
        }
        Self {
            scored,
            stay_chance: outcome.scored[0] as f32,
            finish_chance: outcome.finish_chance as f32,
        }
    }

    /// Returns the sum of `P(the turn scores n points) * values[n]`, for every `n` above 0.
    pub(crate) fn mean_after_scoring(&self, level: Level, values: &[f32]) -> f32 {
        dispatch!(level, simd => {
            let mut sum = 0.0;
            for (row, values) in self.scored.iter().zip(values.chunks(ROW)) {
                sum += row.mean_of(simd, values);
            }
            sum
        })
    }
}

impl TurnOutcome {
    /// Computes the outcome of a turn from `start`, one dart at a time. `policy(score, darts)` gives
    /// the chance of scoring each number of points with the aim that is chosen in that position.
    pub(super) fn new<'a>(rules: Rules, start: u32, policy: impl Fn(u32, u32) -> &'a Row) -> Self {
        let mut scored = [0.0f32; MOST_SCORED + ROW];
        scored[0] = 1.0;
        let (mut finish_chance, mut darts) = (0.0, f64::from(DARTS_IN_A_TURN));
        let (mut darts_at_double, mut double_chance) = (0.0, 0.0);
        for thrown in 0..DARTS_IN_A_TURN {
            let (mut next, spared) = ([0.0; MOST_SCORED + ROW], DARTS_IN_A_TURN - 1 - thrown);
            for &before in totals(thrown) {
                let chance = scored[before as usize];
                if chance == 0.0 {
                    continue;
                }
                let score = start - before;
                let transition = policy(score, spared + 1);
                if rules.is_on_double(score) {
                    darts_at_double += f64::from(chance);
                    double_chance += f64::from(chance * transition.0[score as usize]);
                }
                for (sum, step) in next[before as usize..].iter_mut().zip(&transition.0) {
                    *sum += chance * step;
                }
            }
            let finishes = next.get_mut(start as usize).map_or(0.0, std::mem::take);
            finish_chance += f64::from(finishes);
            darts -= f64::from(finishes) * f64::from(spared);
            scored = next;
        }
        let length = (MOST_SCORED + 1).min(start as usize);
        let mut scored: Vec<f64> = scored[..length]
            .iter()
            .map(|&chance| chance.into())
            .collect();
        scored[0] = (1.0 - finish_chance - scored[1..].iter().sum::<f64>()).max(0.0);
        let points = (0..)
            .zip(&scored)
            .map(|(points, chance)| f64::from(points) * chance);
        Self {
            points: points.sum::<f64>() + f64::from(start) * finish_chance,
            scored,
            finish_chance,
            darts,
            darts_at_double,
            double_chance,
        }
    }
}
