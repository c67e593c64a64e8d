//! A mean-field estimate of the swaps: laps (passes through the queue) × weapons carried.
//!
//! Each of the two numbers is optimised while the other is fixed at its mean. So a lap costs the
//! mean number of weapons in swaps, and carrying a weapon costs the mean number of laps in swaps.

use std::array;

use rand::Rng;

use super::slots::Slots;
use crate::Score;
use crate::solve::heuristics::forward_backward::{ForwardBackward, Weight};
use crate::solve::tuning::order_bp::{self as tuning, SLOTS, STAGES};

/// Limits `x` in the weight `exp(-x)` of passing one queue position. The limit prevents underflow.
const MAX_SLOT_EXPONENT: f32 = 2.0;

/// Returns which of the [`STAGES`] equal parts of the route contains `progress` (from 0 to 1).
#[inline(always)]
pub(super) fn stage_of(progress: f32) -> usize {
    ((progress * STAGES as f32) as usize).min(STAGES - 1)
}

#[derive(Debug)]
pub(super) struct MeanField {
    /// A swap's cost, in multiples of the temperature.
    swap: f32,
    /// The values that this run has drawn for `FIRST_LAP_MARKUP` and `WEAPON_MARKUP`.
    lap_markup: f32,
    weapon_markup: f32,
    /// For each part of the route, the expected number of weapons carried and of passes through the
    /// queue. `laps` is `None` until `count_laps` is first called.
    carried: [f32; STAGES],
    laps: Option<[f32; STAGES]>,
}

impl MeanField {
    /// Starts from a guess: Rick takes half of the weapons, and discards them at a steady rate.
    pub(super) fn new(weapons: usize, temperature: f32, random: &mut impl Rng) -> Self {
        let carried = |stage| (weapons * (STAGES - stage)) as f32 / (2 * STAGES) as f32;
        Self {
            swap: Score::SWAP_COST as f32 / temperature,
            lap_markup: random.random_range(tuning::FIRST_LAP_MARKUP),
            weapon_markup: random.random_range(tuning::WEAPON_MARKUP),
            carried: array::from_fn(carried),
            laps: None,
        }
    }

    /// For each node, returns the factor that multiplies a route's weight per queue position
    /// passed. `progress` says how far along the route each node is. `done` is the fraction of
    /// updates done.
    pub(super) fn decays(&self, progress: &[f32], done: f32) -> Vec<f32> {
        let markup = self.lap_markup + (1.0 - self.lap_markup) * done;
        let per_weapon = markup * self.swap / SLOTS as f32;
        let decay = |carried: f32| libm::expf(-(per_weapon * carried).min(MAX_SLOT_EXPONENT));
        let by_stage = self.carried.map(decay);
        progress.iter().map(|&at| by_stage[stage_of(at)]).collect()
    }

    /// Returns a table of weights. Entry `n` is `exp(-cost / temperature)`, where `cost` is the
    /// cost of the swaps for carrying one weapon through `n` parts of the route.
    pub(super) fn carrying(&self) -> [f64; STAGES + 1] {
        let (mut weights, mut before) = ([1.0; STAGES + 1], 0.0);
        for (weight, laps) in weights[1..].iter_mut().zip(self.laps.into_iter().flatten()) {
            let cost = self.weapon_markup * self.swap * (before + tuning::LAST_STAGE_SHARE * laps);
            *weight = libm::exp(f64::from(-cost));
            before += laps;
        }
        weights
    }

    /// Updates the expected passes through the queue in each part of the route. A weight `w` is
    /// proportional to `decay^n`, where `n` is the number of queue positions passed. So
    /// `n = (dw / w) / (d decay / decay)`, which is computed as a finite difference.
    #[inline(always)]
    pub(super) fn count_laps(&mut self, routes: &ForwardBackward<Slots>) {
        let mut laps = [0.0; STAGES];
        for node in 0..routes.graph.end() {
            let (leaving, decay) = (routes.leaving[node], routes.decays[node]);
            let nudged = leaving.turned::<false>(decay * (1.0 - tuning::FINITE_DIFFERENCE_STEP));
            let turned = leaving.turned::<false>(decay);
            let change = turned.zip(nudged, |one, other| one - other);
            let slots = (change * routes.beyond(node)).sum() / tuning::FINITE_DIFFERENCE_STEP;
            laps[stage_of(routes.graph.progress[node])] += slots / SLOTS as f32;
        }
        blend(self.laps.get_or_insert(laps), laps, tuning::LAPS_STEP);
    }

    pub(super) fn count_carried(&mut self, carried: [f32; STAGES]) {
        blend(&mut self.carried, carried, tuning::CARRIED_STEP);
    }
}

fn blend(old: &mut [f32; STAGES], new: [f32; STAGES], step: f32) {
    for (old, new) in old.iter_mut().zip(new) {
        *old += step * (new - *old);
    }
}
