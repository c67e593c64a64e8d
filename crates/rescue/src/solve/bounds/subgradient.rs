//! Projected subgradient ascent with momentum, for the Lagrangian multipliers.
//!
//! M. Held, P. Wolfe and H. P. Crowder, "Validation of subgradient optimization", Mathematical
//! Programming 6, 1974.
//!
//! Each round finds the cheapest route under the current multipliers. A weapon with several runs in
//! the first lap gets a higher multiplier, and a weapon with none gets a lower one. The steps
//! shrink from round to round.

use super::network::{Cost, Network, SCALE};
use crate::solve::tuning::lagrangian as tuning;
use crate::solve::work::{self, Work};

/// A multiplier for each weapon of the graph, and the lower bound (`value`) that they give.
#[derive(Clone, Debug)]
pub(super) struct Dual {
    pub(super) multipliers: Vec<Cost>,
    pub(super) value: Cost,
}

impl Dual {
    /// Multipliers whose bound has not been computed yet. It counts as 0.
    pub(super) fn untried(multipliers: Vec<Cost>) -> Self {
        Self {
            multipliers,
            value: 0,
        }
    }

    pub(super) fn refund(&self) -> Cost {
        self.multipliers.iter().sum()
    }

    /// The bound, rounded up to whole points.
    pub(super) fn bound(&self) -> u64 {
        self.value.unsigned_abs().div_ceil(SCALE as u64)
    }
}

pub(super) struct Ascent {
    pub(super) best: Dual,
    multipliers: Vec<Cost>,
    direction: Vec<f32>,
    /// For each weapon, the number of its runs in the first lap of the latest path.
    runs: Vec<u32>,
}

impl Ascent {
    pub(super) fn new(multipliers: Vec<Cost>) -> Self {
        Self {
            direction: vec![0.0; multipliers.len()],
            runs: vec![0; multipliers.len()],
            best: Dual::untried(multipliers.clone()),
            multipliers,
        }
    }

    /// Finds the cheapest path, and moves each multiplier by about `step` points for each run above
    /// or below one. Returns that path, or `None` if the network has no path.
    pub(super) fn round(
        &mut self,
        network: &Network,
        step: f32,
        work: &mut Work,
    ) -> Option<Vec<usize>> {
        let (cost, path) = network.cheapest_path(&self.multipliers, work)?;
        let value = cost - self.multipliers.iter().sum::<Cost>();
        if value > self.best.value {
            self.best.value = value;
            self.best.multipliers.clone_from(&self.multipliers);
        }
        self.runs.fill(0);
        for weapon in path.iter().filter_map(|&edge| network.edges[edge].priced()) {
            self.runs[weapon] += 1;
        }
        let weapons = self.multipliers.iter_mut().zip(&mut self.direction);
        for ((multiplier, direction), &runs) in weapons.zip(&self.runs) {
            let subgradient = runs.min(tuning::MAX_RUNS) as f32 - 1.0;
            *direction = tuning::MOMENTUM * *direction + (1.0 - tuning::MOMENTUM) * subgradient;
            let moved = *multiplier + (step * *direction * SCALE as f32) as Cost;
            *multiplier = moved.clamp(0, Cost::from(tuning::MAX_MULTIPLIER) * SCALE);
        }
        *work += work::PER_MULTIPLIER * (self.runs.len() + path.len()) as Work;
        Some(path)
    }

    /// Whether the latest path has at most one run of each weapon in its first lap.
    pub(super) fn was_feasible(&self) -> bool {
        self.runs.iter().all(|&runs| runs <= 1)
    }
}

/// The step size when the fraction `done` of the rounds is over. It shrinks geometrically.
pub(super) fn step((first, last): (f32, f32), done: f32) -> f32 {
    first * libm::powf(last / first, done)
}
