//! A mean-field estimate of the swaps, which are laps times the weapons carried.
//!
//! The routes pay for each lap by the weapons that are expected to be carried, and each weapon pays
//! for the laps that the routes are expected to make.

use std::array;

use super::slots::Slots;
use crate::Score;
use crate::solve::heuristics::forward_backward::{ForwardBackward, Weight};
use crate::solve::tuning::order_bp::{self as tuning, SLOTS, STAGES};

/// Passing one slot lowers a weight by at most `exp` of this, so that a whole turn stays in range.
const MAX_SLOT_EXPONENT: f32 = 2.0;

/// The stage of the route that a node with this progress is in.
#[inline(always)]
pub(super) fn stage_of(progress: f32) -> usize {
    ((progress * STAGES as f32) as usize).min(STAGES - 1)
}

#[derive(Debug)]
pub(super) struct MeanField {
    /// A swap's cost, in multiples of the temperature.
    swap: f32,
    /// In each stage. Laps are unknown until they are first counted.
    carried: [f32; STAGES],
    laps: Option<[f32; STAGES]>,
}

impl MeanField {
    /// Starts from a guess: half the weapons are taken along, and they are discarded evenly.
    pub(super) fn new(weapons: usize, temperature: f32) -> Self {
        let carried = |stage| (weapons * (STAGES - stage)) as f32 / (2 * STAGES) as f32;
        Self {
            swap: Score::SWAP_COST as f32 / temperature,
            carried: array::from_fn(carried),
            laps: None,
        }
    }

    /// What turning costs at nodes with this `progress`, when a share of the sweeps is `done`.
    pub(super) fn decays(&self, progress: &[f32], done: f32) -> Vec<f32> {
        let (first, last) = tuning::LAP_MARKUP;
        let per_weapon = (first + (last - first) * done) * self.swap / SLOTS as f32;
        let decay = |carried: f32| libm::expf(-(per_weapon * carried).min(MAX_SLOT_EXPONENT));
        let by_stage = self.carried.map(decay);
        progress.iter().map(|&at| by_stage[stage_of(at)]).collect()
    }

    /// The weight of carrying a weapon for each count of stages.
    pub(super) fn carrying(&self) -> [f64; STAGES + 1] {
        let (mut weights, mut before) = ([1.0; STAGES + 1], 0.0);
        for (weight, laps) in weights[1..].iter_mut().zip(self.laps.into_iter().flatten()) {
            let cost =
                tuning::WEAPON_MARKUP * self.swap * (before + tuning::LAST_STAGE_SHARE * laps);
            *weight = libm::exp(f64::from(-cost));
            before += laps;
        }
        weights
    }

    /// A route's weight changes with the decay in proportion to the slots that it passes, so a finite
    /// difference counts them.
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
