//! Random choices that are the same for a given seed on every platform and in every release.
//!
//! The `ChaCha` stream of bits never changes. The `rand` crate may change how it turns those bits
//! into numbers in a range, so this module does that step itself.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

#[derive(Clone, Debug)]
pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A random number in `0..bound`. It scales 64 random bits, so the bias is below 2⁻³².
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> u64::BITS) as u32
    }

    /// Returns a random number in `range`. The range must start above 0, so its length fits a
    /// `u32`.
    pub(super) fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub(super) fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * (f64::from(u32::MAX) + 1.0)
    }

    /// Picks `count` different items at random, moves them to the front, and returns them.
    pub(super) fn draw<'a, T>(&mut self, items: &'a mut [T], count: u32) -> &'a [T] {
        for drawn in 0..count {
            let pick = drawn + self.below(items.len() as u32 - drawn);
            items.swap(drawn as usize, pick as usize);
        }
        &items[..count as usize]
    }
}
