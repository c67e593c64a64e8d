//! How a jump of any length is shared out among the levels.
//!
//! A node advances in two rounds, each of up to half its full pace. If it must go no further than
//! that half, its first round takes no time; otherwise the first round goes at full pace. The
//! second round does the rest:
//!
//! ```text
//! level 7, whose full pace is 32      21 = 16 + 5
//! level 6, whose full pace is 16       5 =  0 + 5
//! level 5, the base                    5
//! ```
//!
//! That rest is the same for every node of a level. So a node has only two outcomes to remember,
//! and a jump by any count takes one pass over the tree, not one for each of the count's bits.

use num_bigint::BigUint;

use super::forest::BASE_LEVEL;

/// How far a node of level `k` is advanced.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Pace {
    /// By `2^(k-2)` generations, which is as far as its own cells decide its middle.
    #[default]
    Full,
    /// By fewer: the rest that the [`Schedule`] leaves for its level.
    Partial,
}

/// The length of a jump, and what it asks of each level.
#[derive(PartialEq, Eq)]
pub(super) struct Schedule {
    /// One less than the generations. The rest for level `k` is one more than its low `k - 2` bits.
    last: BigUint,
    /// The highest level whose full pace divides the jump.
    highest_full_level: u64,
}

impl Schedule {
    /// The schedule for at least one generation.
    pub(super) fn new(generations: &BigUint) -> Self {
        let last = generations - 1_u8;
        Self {
            highest_full_level: last.trailing_ones() + 2,
            last,
        }
    }

    /// The lowest level whose full pace covers the jump.
    pub(super) fn lowest_root_level(&self) -> u32 {
        self.last.bits() as u32 + 2
    }

    /// The pace of the nodes of `level` that reach the end of the jump.
    pub(super) fn final_pace(&self, level: u32) -> Pace {
        if u64::from(level) <= self.highest_full_level {
            Pace::Full
        } else {
            Pace::Partial
        }
    }

    pub(super) fn first_round_takes_time(&self, level: u32, pace: Pace) -> bool {
        pace == Pace::Full || self.last.bit(u64::from(level) - 3)
    }

    /// The pace that a node of `level` asks of the level below in its second round.
    pub(super) fn second_round_pace(&self, level: u32, pace: Pace) -> Pace {
        match pace {
            Pace::Full => Pace::Full,
            Pace::Partial => self.final_pace(level - 1),
        }
    }

    /// The generations by which a node of [`BASE_LEVEL`] advances.
    pub(super) fn base_generations(&self, pace: Pace) -> u32 {
        const FULL: u32 = 1 << (BASE_LEVEL - 2);
        match pace {
            Pace::Full => FULL,
            Pace::Partial => self.last.iter_u32_digits().next().unwrap_or(0) % FULL + 1,
        }
    }
}
