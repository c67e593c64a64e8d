//! Divides a jump of any number of generations among the levels of the tree.
//!
//! The most generations that a node can advance are its *full step size*, which doubles with each
//! level. A node advances in two rounds. If it must advance by more than half a full step, the first
//! round advances by exactly half, and otherwise by 0. The second round does the remainder. For 21
//! generations, if the lowest nodes can advance by 8:
//!
//! ```text
//! level 3, whose full step size is 32      21 = 16 + 5
//! level 2, whose full step size is 16       5 =  0 + 5
//! level 1, the lowest                       5
//! ```
//!
//! The remainder is the same for all nodes of a level. So a node needs only two results, for the
//! full step and for the remainder, and a jump of any length takes one pass over the tree.

use num_bigint::BigUint;

use super::squares::BASE_LEVEL;

/// How far a node is advanced.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum StepSize {
    /// By its full step size. After more generations, cells outside could affect its centre.
    #[default]
    Full,
    /// By fewer generations: the remainder that the [`Schedule`] gives for its level.
    Partial,
}

/// How far the nodes of each level advance in one jump.
#[derive(PartialEq, Eq)]
pub(super) struct Schedule {
    /// In a partial step, a level advances by `generations_minus_one % full step size + 1`.
    generations_minus_one: BigUint,
    /// The largest `k` for which the number of generations is a multiple of `2^k`.
    twos: u64,
    /// The full step size of [`BASE_LEVEL`] is `2^base_log2`.
    base_log2: u32,
}

impl Schedule {
    /// `generations` must be at least 1. The lowest nodes can advance by `2^base_log2`.
    pub(super) fn new(generations: &BigUint, base_log2: u32) -> Self {
        let generations_minus_one = generations - 1_u8;
        Self {
            twos: generations_minus_one.trailing_ones(),
            generations_minus_one,
            base_log2,
        }
    }

    /// Returns `k` if the full step size of `level` is `2^k`.
    fn full_log2(&self, level: u32) -> u64 {
        (level - BASE_LEVEL + self.base_log2).into()
    }

    /// Returns the lowest level whose full step size is at least the number of generations.
    pub(super) fn lowest_root_level(&self) -> u32 {
        (self.generations_minus_one.bits() as u32).saturating_sub(self.base_log2) + BASE_LEVEL
    }

    /// Returns the size of the last step that a node of `level` makes in this jump.
    pub(super) fn final_step_size(&self, level: u32) -> StepSize {
        if self.full_log2(level) <= self.twos {
            StepSize::Full
        } else {
            StepSize::Partial
        }
    }

    pub(super) fn first_round_advances(&self, level: u32, step_size: StepSize) -> bool {
        step_size == StepSize::Full || self.generations_minus_one.bit(self.full_log2(level - 1))
    }

    /// A node of `level` advances by `step_size` in two rounds. Returns the step size of round 2.
    pub(super) fn second_round_step_size(&self, level: u32, step_size: StepSize) -> StepSize {
        match step_size {
            StepSize::Full => StepSize::Full,
            StepSize::Partial => self.final_step_size(level - 1),
        }
    }

    /// Returns how many generations a node of [`BASE_LEVEL`] advances in one step.
    pub(super) fn base_generations(&self, step_size: StepSize) -> u32 {
        let full = 1 << self.base_log2;
        match step_size {
            StepSize::Full => full,
            StepSize::Partial => {
                let lowest_digit = self.generations_minus_one.iter_u32_digits().next();
                lowest_digit.unwrap_or(0) % full + 1
            }
        }
    }
}
