//! Random choices that a seed fixes for ever.
//!
//! The `ChaCha` stream is the same on every platform and in every release. The ways in which a
//! library turns a stream into choices are not, so those few lines are here.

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

    /// A number in `0..bound`. Scaling 64 random bits leaves a bias under 2⁻³².
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> u64::BITS) as u32
    }

    /// A number in a range that starts above 0.
    pub(super) fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True with this probability.
    pub(super) fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * (f64::from(u32::MAX) + 1.0)
    }

    /// `count` different items, shuffled to the front of `items`.
    pub(super) fn draw<'a, T>(&mut self, items: &'a mut [T], count: u32) -> &'a [T] {
        for drawn in 0..count {
            let pick = drawn + self.below(items.len() as u32 - drawn);
            items.swap(drawn as usize, pick as usize);
        }
        &items[..count as usize]
    }
}
