//! Compares and hashes squares.

use std::array;
use std::iter::zip;

use super::squares::Quadrants;
use crate::pattern::Leaf;

/// A key of a hash table.
pub(super) trait Key: Copy {
    fn equals(&self, other: &Self) -> bool;
    fn hash(&self) -> u64;
}

/// A key that is compared and hashed as an array of 64-bit words, which is fast.
pub(super) trait Words: Copy {
    /// The array's length must be even, because `hash` takes the words in pairs.
    type Words: AsRef<[u64]>;

    fn words(&self) -> Self::Words;
}

impl<T: Words> Key for T {
    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.words(), other.words());
        zip(ours.as_ref(), theirs.as_ref())
            .fold(0, |differences, (our, their)| differences | our ^ their)
            == 0
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let words = self.words();
        let (pairs, _) = words.as_ref().as_chunks();
        pairs
            .iter()
            .fold(0, |hash, [first, second]| mix(hash ^ first, *second))
    }
}

impl Words for Quadrants {
    type Words = [u64; 2];

    #[inline(always)]
    fn words(&self) -> [u64; 2] {
        let half = |west: usize| u64::from(self[west].0) | u64::from(self[west + 1].0) << 32;
        [half(0), half(2)]
    }
}

impl Words for Leaf {
    type Words = [u64; 4];

    #[inline(always)]
    fn words(&self) -> [u64; 4] {
        let (strips, _) = self.0.as_chunks::<4>();
        array::from_fn(|strip| {
            strips[strip]
                .iter()
                .rfold(0, |word, &row| word << 16 | u64::from(row))
        })
    }
}

/// Hashes two words by multiplying, and then XORs the two halves of the product.
#[inline(always)]
pub(super) fn mix(first: u64, second: u64) -> u64 {
    // Any irregular odd constants work. These are the fractional parts of the golden ratio and of √3.
    const PHI: u64 = 0x9E37_79B9_7F4A_7C15;
    const ROOT: u64 = 0xBB67_AE85_84CA_A73B;

    // In WebAssembly a 128-bit product takes a function call, so two 64-bit products are faster.
    if cfg!(target_family = "wasm") {
        let half = first.wrapping_mul(PHI).rotate_left(32);
        let whole = (half ^ second).wrapping_mul(ROOT);
        return whole ^ whole >> 32;
    }
    let product = u128::from(first ^ PHI) * u128::from(second ^ ROOT);
    (product >> 64) as u64 ^ product as u64
}
