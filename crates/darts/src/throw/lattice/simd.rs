//! Sums of products in vector registers.
//!
//! Products are never fused with sums, and lanes are added in a fixed order, so every processor
//! gives the same bits.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

/// The numbers in one vector.
pub(super) const LANES: usize = 8;

/// Whole vectors that hold one number for each bed, or for each score of one dart.
pub(crate) const ROW: usize = 64;

/// Chances, aligned so that no load straddles two cache lines.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [f32; ROW]);

impl Row {
    pub(crate) const ZERO: Self = Self([0.0; ROW]);

    /// The mean of the first [`ROW`] entries of `value`.
    #[inline(always)]
    pub(crate) fn mean_of<S: Simd>(&self, simd: S, value: &[f32]) -> f32 {
        let value = &value[..ROW];
        // Two sums, so that one addition need not wait for the last.
        let mut sums = [f32x8::splat(simd, 0.0); 2];
        for vector in 0..ROW / LANES {
            let at = vector * LANES;
            sums[vector % 2] += load(simd, &self.0, at) * load(simd, value, at);
        }
        let (low, high) = (sums[0] + sums[1]).split();
        let halves = (low + high).to_array();
        (halves[0] + halves[2]) + (halves[1] + halves[3])
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, values: &[f32], at: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &values[at..at + LANES])
}
