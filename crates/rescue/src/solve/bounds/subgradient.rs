//! Projected subgradient ascent with momentum, for the Lagrangian multipliers.
//!
//! M. Held, P. Wolfe and H. P. Crowder, "Validation of subgradient optimization", Mathematical
//! Programming 6, 1974.
//!
//! Each round finds the cheapest route under the current multipliers. On the first trip through the
//! weapon queue, Rick can take each weapon only once. A weapon's multiplier rises if the route
//! takes the weapon more often, and falls if the route never takes it. The step size shrinks each
//! round.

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
    /// Creates a `Dual` with a lower bound of 0, for `multipliers` that are not evaluated yet.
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
    /// For each weapon, how often the latest path switches to it in the first pass through the
    /// queue.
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

    /// Finds the cheapest path, and adds about `step × (runs[weapon] - 1)` points to each weapon's
    /// multiplier. Returns that path, or `None` if the network has no path.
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

    /// Returns whether the latest path switches to each weapon at most once during the first pass
    /// through the queue.
    pub(super) fn was_feasible(&self) -> bool {
        self.runs.iter().all(|&runs| runs <= 1)
    }
}

/// Returns the step size. It falls geometrically from `first` (`done` = 0) to `last` (`done` = 1).
pub(super) fn step((first, last): (f32, f32), done: f32) -> f32 {
    first * libm::powf(last / first, done)
}
