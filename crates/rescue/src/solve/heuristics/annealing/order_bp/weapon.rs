//! The probabilities of one weapon's *slot* (queue position) and last *stage* (part of the route).
//!
//! The weight of "in slot `s` until stage `t`" is the product of the messages for slot `s` in all
//! stages up to `t`, times a factor for the cost of carrying the weapon that far.

use std::array;

use super::slots::{NEGLIGIBLE, Slots};
use crate::solve::heuristics::forward_backward::Weight;
use crate::solve::tuning::order_bp::{self as tuning, SLOTS, STAGES};

/// The upper limit on a product of messages. It prevents floating-point overflow.
const MAX_PRODUCT: f32 = 1e15;

/// The lower limit on a weapon's probability at each queue position. It keeps all kills possible.
const LEAST_PRESENCE: f32 = 1e-8;

#[derive(Clone, Debug)]
pub(super) struct WeaponBelief {
    /// Biases that `reinforce` increases. `slot_field` has one for each queue position.
    /// `stage_field[n]` is the bias towards carrying the weapon for `n` parts of the route.
    slot_field: Slots,
    stage_field: [f32; STAGES + 1],
    /// For each part of the route, the product of the messages received since the last `update`.
    incoming: [Slots; STAGES],
    /// For each part of the route: P(weapon is at each queue position), and P(it is not carried).
    present: [Slots; STAGES],
    absent: [f32; STAGES],
    /// Entry `n` is the probability that the weapon is carried for exactly `n` parts of the route.
    lasting: [f32; STAGES + 1],
}

impl WeaponBelief {
    pub(super) fn new(slot_field: Slots) -> Self {
        let mut stage_field = [1.0; STAGES + 1];
        stage_field[0] = tuning::UNUSED_FIELD;
        Self {
            slot_field,
            stage_field,
            incoming: [Slots::ONE; STAGES],
            present: [slot_field.normalised().0; STAGES],
            absent: [0.0; STAGES],
            lasting: [0.0; STAGES + 1],
        }
    }

    #[inline(always)]
    pub(super) fn receive(&mut self, stage: usize, message: Slots) {
        self.incoming[stage] = (self.incoming[stage] * message).at_most(MAX_PRODUCT);
    }

    /// Returns the probability of each queue position in part `stage` of the route. The effect of
    /// `message` is divided out.
    #[inline(always)]
    pub(super) fn cavity(&self, stage: usize, message: Slots) -> Slots {
        let present = self.present[stage].zip(message, |present, message| present / message);
        (present * (present.sum() + self.absent[stage]).recip()).at_least(LEAST_PRESENCE)
    }

    /// Updates the probabilities from the messages received. `carrying[n]` is the weight of
    /// carrying the weapon through `n` parts of the route.
    #[inline(always)]
    pub(super) fn update(&mut self, carrying: &[f64; STAGES + 1]) {
        let (mut slots, mut scale) = (self.slot_field.normalised().0, 1.0);
        let mut weights: [f64; STAGES + 1] =
            array::from_fn(|stages| f64::from(self.stage_field[stages]) * carrying[stages]);
        for stage in 0..STAGES {
            let sum;
            (slots, sum) = (slots * self.incoming[stage]).normalised();
            scale *= f64::from(sum);
            weights[stage + 1] *= scale;
            (self.present[stage], self.incoming[stage]) = (slots, Slots::ONE);
        }
        let total: f64 = weights.iter().sum();
        self.lasting = weights.map(|weight| (weight / total).max(NEGLIGIBLE.into()) as f32);
        let mut present = Slots::ZERO;
        for stage in (0..STAGES).rev() {
            present = present + self.present[stage] * self.lasting[stage + 1];
            self.present[stage] = present;
        }
        let mut absent = 0.0;
        for stage in 0..STAGES {
            absent += self.lasting[stage];
            self.absent[stage] = absent;
        }
    }

    /// Strengthens the likely choices of where to queue this weapon and when to discard it.
    #[inline(always)]
    pub(super) fn reinforce(&mut self, rate: f32) {
        let growth = self.present[0].map(|probability| 1.0 + rate * probability);
        self.slot_field = (self.slot_field * growth).normalised().0;
        for (field, probability) in self.stage_field.iter_mut().zip(self.lasting) {
            let growth = 1.0 + tuning::STAGE_REINFORCEMENT * rate * probability;
            *field = (*field * growth).min(MAX_PRODUCT);
        }
    }

    /// Returns the expected fraction of part `stage` of the route in which Rick carries the weapon.
    #[inline(always)]
    pub(super) fn carried(&self, stage: usize) -> f32 {
        1.0 - self.absent[stage] - (1.0 - tuning::LAST_STAGE_SHARE) * self.lasting[stage + 1]
    }

    /// Returns the weapon's most likely queue position, plus a fraction that breaks ties between
    /// weapons. The fraction points towards the more likely of the two adjacent positions.
    pub(super) fn position(&self) -> f32 {
        let Slots(present) = &self.present[0];
        let slot = most_likely(present);
        let lean = present[(slot + 1) % SLOTS] - present[(slot + SLOTS - 1) % SLOTS];
        slot as f32 + lean / (2.0 * present[slot])
    }

    /// Returns the most likely number of route parts through which Rick carries the weapon.
    pub(super) fn stages(&self) -> usize {
        most_likely(&self.lasting)
    }
}

fn most_likely(probabilities: &[f32]) -> usize {
    let by_probability =
        |&one: &usize, &other: &usize| probabilities[one].total_cmp(&probabilities[other]);
    (0..probabilities.len()).max_by(by_probability).unwrap_or(0)
}
