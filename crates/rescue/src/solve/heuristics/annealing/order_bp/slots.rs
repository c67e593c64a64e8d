//! A weight for each position (slot) of the circular weapon queue. The loops compile to SIMD code.

use std::ops::{Add, Mul};

use crate::solve::heuristics::forward_backward::Weight;
use crate::solve::tuning::order_bp::{CONTINUATION_BONUS, SLOTS};

/// The least weight. Smaller ones would give subnormal floats when multiplied, and those are slow.
pub(super) const NEGLIGIBLE: f32 = 1e-18;

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(super) struct Slots(pub(super) [f32; SLOTS]);

impl Slots {
    #[inline(always)]
    pub(super) fn from_fn(mut weight: impl FnMut(usize) -> f32) -> Self {
        let mut slots = Self::ZERO;
        for slot in 0..SLOTS {
            slots.0[slot] = weight(slot);
        }
        slots
    }

    #[inline(always)]
    pub(super) fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self::from_fn(|slot| change(self.0[slot]))
    }

    #[inline(always)]
    pub(super) fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self::from_fn(|slot| join(self.0[slot], other.0[slot]))
    }

    #[inline(always)]
    pub(super) fn at_least(self, least: f32) -> Self {
        self.map(|weight| if weight > least { weight } else { least })
    }

    #[inline(always)]
    pub(super) fn at_most(self, most: f32) -> Self {
        self.map(|weight| if weight < most { weight } else { most })
    }

    /// Adds the weights in a fixed order, so that rounding is the same on every processor.
    #[inline(always)]
    pub(super) fn sum(self) -> f32 {
        let mut weights = self.0;
        let mut width = SLOTS;
        while width > 1 {
            width /= 2;
            for slot in 0..width {
                weights[slot] += weights[slot + width];
            }
        }
        weights[0]
    }

    /// Returns the weights scaled to a sum of 1, and their original sum.
    #[inline(always)]
    pub(super) fn normalised(self) -> (Self, f32) {
        let sum = self.sum().max(f32::MIN_POSITIVE);
        ((self * sum.recip()).at_least(NEGLIGIBLE), sum)
    }

    /// Does one step of a prefix sum by recursive doubling. Each input weight is spread over
    /// `REACH` slots, and `decay` is the factor for that distance. Returns both for `2 × REACH`
    /// slots.
    #[inline(always)]
    fn doubled<const BACK: bool, const REACH: usize>((slots, decay): (Self, f32)) -> (Self, f32) {
        let further = slots.shifted::<BACK, REACH>() * decay;
        (slots + further, decay * decay)
    }

    #[inline(always)]
    fn shifted<const BACK: bool, const BY: usize>(self) -> Self {
        Self::from_fn(|slot| self.0[(slot + if BACK { BY } else { SLOTS - BY }) % SLOTS])
    }
}

impl Weight for Slots {
    const ZERO: Self = Self([0.0; SLOTS]);
    const ONE: Self = Self([1.0; SLOTS]);
    const INITIAL: Self = {
        let mut first = Self::ZERO;
        first.0[0] = 1.0;
        first
    };
    const MAX_EXPONENT: f64 = 25.0;
    const NEGLIGIBLE_BITS: i64 = 36;
    const CONTINUATION: f64 = CONTINUATION_BONUS;

    #[inline(always)]
    fn scaled(self, factor: f64) -> Self {
        self * factor as f32
    }

    #[inline(always)]
    fn total(self) -> f64 {
        self.sum().into()
    }

    /// Adds each weight to every later slot of the circle (every earlier slot if `BACK`),
    /// multiplied by `decay^distance`. This is computed as a prefix sum, by recursive doubling.
    #[inline(always)]
    fn turned<const BACK: bool>(self, decay: f32) -> Self {
        let scan = (self.shifted::<BACK, 1>() * decay, decay);
        let scan = Self::doubled::<BACK, 2>(Self::doubled::<BACK, 1>(scan));
        let scan = Self::doubled::<BACK, 8>(Self::doubled::<BACK, 4>(scan));
        Self::doubled::<BACK, 16>(scan).0.at_least(NEGLIGIBLE)
    }
}

impl Add for Slots {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |one, other| one + other)
    }
}

impl Mul for Slots {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |one, other| one * other)
    }
}

impl Mul<f32> for Slots {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|weight| weight * factor)
    }
}
