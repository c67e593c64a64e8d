//! Divides a jump of any number of generations among the levels of the tree.
//!
//! A node of level `k` can advance by at most `2^(k-2)` generations, its *full step size*. It does
//! so in two rounds. If it must advance by more than half a full step, the first round advances by
//! exactly half, and otherwise by 0. The second round does the remainder. For 21 generations:
//!
//! ```text
//! level 7, whose full step size is 32      21 = 16 + 5
//! level 6, whose full step size is 16       5 =  0 + 5
//! level 5, the lowest                       5
//! ```
//!
//! The remainder is the same for all nodes of a level. So a node needs only two results, for the
//! full step and for the remainder, and a jump of any length takes one pass over the tree.

use num_bigint::BigUint;

use super::squares::BASE_LEVEL;

/// How far a node of level `k` is advanced.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum StepSize {
    /// By `2^(k-2)` generations. After more generations, cells outside could affect its centre.
    #[default]
    Full,
    /// By fewer generations: the remainder that the [`Schedule`] gives for level `k`.
    Partial,
}

/// How far the nodes of each level advance in one jump.
#[derive(PartialEq, Eq)]
pub(super) struct Schedule {
    /// In a partial step, level `k` advances by `generations_minus_one % 2^(k-2) + 1` generations.
    generations_minus_one: BigUint,
    /// The highest level `k` for which the number of generations is a multiple of `2^(k-2)`.
    highest_full_level: u64,
}

impl Schedule {
    /// `generations` must be at least 1.
    pub(super) fn new(generations: &BigUint) -> Self {
        let generations_minus_one = generations - 1_u8;
        Self {
            highest_full_level: generations_minus_one.trailing_ones() + 2,
            generations_minus_one,
        }
    }

    /// Returns the lowest level `k` for which `2^(k-2)` is at least the number of generations.
    pub(super) fn lowest_root_level(&self) -> u32 {
        self.generations_minus_one.bits() as u32 + 2
    }

    /// Returns the size of the last step that a node of `level` makes in this jump.
    pub(super) fn final_step_size(&self, level: u32) -> StepSize {
        if u64::from(level) <= self.highest_full_level {
            StepSize::Full
        } else {
            StepSize::Partial
        }
    }

    pub(super) fn first_round_advances(&self, level: u32, step_size: StepSize) -> bool {
        step_size == StepSize::Full || self.generations_minus_one.bit(u64::from(level) - 3)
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
        const FULL: u32 = 1 << (BASE_LEVEL - 2);
        match step_size {
            StepSize::Full => FULL,
            StepSize::Partial => {
                self.generations_minus_one
                    .iter_u32_digits()
                    .next()
                    .unwrap_or(0)
                    % FULL
                    + 1
            }
        }
    }
}
