//! Vectors of cells in memory.

use std::array;

use fearless_simd::{Simd, SimdBase, u64x4};

/// 256 cells, one in each bit. The alignment keeps them inside one cache line.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(32))]
pub(crate) struct Lanes(pub(crate) [u64; Self::WORDS]);

impl Lanes {
    pub(crate) const WORDS: usize = 4;

    /// Packs a square of 16 by 16 cells, given as rows, into one vector.
    pub(crate) fn from_rows(rows: [u16; 16]) -> Self {
        let bytes = rows.map(u16::to_ne_bytes);
        let (words, _) = bytes.as_flattened().as_chunks();
        Self(array::from_fn(|word| u64::from_ne_bytes(words[word])))
    }

    pub(crate) fn to_rows(self) -> [u16; 16] {
        let bytes = self.0.map(u64::to_ne_bytes);
        let (rows, _) = bytes.as_flattened().as_chunks();
        array::from_fn(|row| u16::from_ne_bytes(rows[row]))
    }

    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> u64x4<S> {
        u64x4::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(crate) fn store<S: Simd>(&mut self, vector: u64x4<S>) {
        vector.store_array(&mut self.0);
    }
}
