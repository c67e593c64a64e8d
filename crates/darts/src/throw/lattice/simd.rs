//! Dot products with SIMD instructions.
//!
//! Fused multiply-add is never used, and lanes are added in a fixed order. So every processor gives
//! exactly the same result.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

pub(super) const LANES: usize = 8;

/// The length of a [`Row`]. It is a multiple of `LANES`. A row has room for one entry per bed (62),
/// or for one entry per score of a dart (0 to 60).
pub(crate) const ROW: usize = 64;

/// A row of chances. It is aligned so that no load crosses a cache line.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [f32; ROW]);

impl Row {
    pub(crate) const ZERO: Self = Self([0.0; ROW]);

    /// Returns the dot product of this row and the first [`ROW`] entries of `value`. The row holds
    /// chances, so this is an expected value.
    #[inline(always)]
    pub(crate) fn mean_of<S: Simd>(&self, simd: S, value: &[f32]) -> f32 {
        let value = &value[..ROW];
        // There are two separate sums, so that each addition does not have to wait for the one
        // before it.
        let (mut even, mut odd) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, 0.0));
        for pair in 0..ROW / LANES / 2 {
            let at = 2 * pair * LANES;
            even += load(simd, &self.0, at) * load(simd, value, at);
            odd += load(simd, &self.0, at + LANES) * load(simd, value, at + LANES);
        }
        let (low, high) = (even + odd).split();
        let halves = (low + high).to_array();
        (halves[0] + halves[2]) + (halves[1] + halves[3])
    }
}

#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, values: &[f32], at: usize) -> f32x8<S> {
    f32x8::from_slice(simd, &values[at..at + LANES])
}

/// Returns the larger value in each lane. In WebAssembly, the method `max` takes several
/// instructions, because it also handles NaN.
#[inline(always)]
pub(super) fn max<S: Simd>(one: f32x8<S>, other: f32x8<S>) -> f32x8<S> {
    one.simd_lt(other).select(other, one)
}
