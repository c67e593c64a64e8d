//! Chooses between plain HashLife and StreamLife, its variant for streams of spaceships that pass
//! each other. All work is counted in look-ups, since the start of the run on HashLife.
//!
//! Each time the work has doubled, plain HashLife has a *review*: a sample of its newest nodes
//! shows whether StreamLife would have avoided most of them. If so, StreamLife takes over. It hands
//! back after a long series of jumps that were not worth making by StreamLife.

use num_bigint::BigUint;

use crate::hashlife::HashLife;

/// Shorter jumps always use plain HashLife, because the streams hardly move in them.
const MIN_GENERATIONS: u32 = 256;

/// The work before the first review: about a tenth of a second.
const FIRST_REVIEW: u64 = 1 << 22;

/// A review may add at most `1 / REVIEW_SHARE` to the work.
const REVIEW_SHARE: u64 = 32;

/// A jump that costs this many times all the earlier work is interrupted for a review. This is also
/// how much StreamLife may spend on a series of jumps that are not worth it.
const SURGE: u64 = 3;

/// StreamLife is worth it only if two sheets pass each other at least once in this many look-ups.
const WORK_PER_PASS: u64 = 1000;

/// After a jump of StreamLife has run out of memory, jumps are shorter by this factor.
const SHORTENING: u8 = 4;

pub(super) enum Method {
    Plain {
        /// The work at which the next review is due.
        next_review: u64,
    },
    Streams {
        /// What one generation cost plain HashLife, just before StreamLife took over.
        plain_rate: f64,
        /// The work at which StreamLife hands back, unless it makes a jump that is worth it.
        deadline: u64,
        /// The longest jump that is expected to fit in the memory, if one has failed.
        longest: Option<BigUint>,
    },
}

impl Method {
    pub(super) const START: Self = Self::Plain {
        next_review: FIRST_REVIEW,
    };

    /// Returns whether a jump of `generations` should use StreamLife.
    pub(super) fn uses_streams(&self, generations: &BigUint) -> bool {
        matches!(self, Self::Streams { .. }) && is_long(generations)
    }

    /// Returns the work after which a jump of `generations` should be interrupted for a review.
    pub(super) fn patience(&self, engine: &HashLife, generations: &BigUint) -> u64 {
        match self {
            Self::Plain { .. } if is_long(generations) && engine.can_stream() => {
                (SURGE * engine.work()).max(FIRST_REVIEW)
            }
            _ => u64::MAX,
        }
    }

    pub(super) fn longest_jump(&self) -> Option<&BigUint> {
        match self {
            Self::Plain { .. } => None,
            Self::Streams { longest, .. } => longest.as_ref(),
        }
    }

    /// Chooses the method for the next jump, after a jump of `generations`. `rate` is its cost for
    /// each generation, which is infinite if the jump was interrupted.
    pub(super) fn review(
        &mut self,
        engine: &mut HashLife,
        generations: &BigUint,
        work: u64,
        rate: f64,
    ) {
        let total = engine.work();
        match self {
            _ if !is_long(generations) => {}
            Self::Plain { next_review } if total < *next_review => {}
            Self::Plain { .. } if engine.suits_streams(total / REVIEW_SHARE) => {
                *self = Self::Streams {
                    plain_rate: rate,
                    deadline: SURGE * total,
                    longest: None,
                };
            }
            Self::Streams {
                plain_rate,
                deadline,
                ..
            } if rate < *plain_rate && work < WORK_PER_PASS * engine.passes() => {
                *deadline = SURGE * total;
            }
            Self::Streams { deadline, .. } if total < *deadline => {}
            _ => *self = Self::plain_after(total),
        }
    }

    /// Reacts to a jump of StreamLife that ran out of memory.
    pub(super) fn shorten(&mut self, engine: &HashLife, generations: &BigUint) {
        let shorter = generations / SHORTENING;
        match self {
            Self::Streams { longest, .. } if is_long(&shorter) => *longest = Some(shorter),
            _ => *self = Self::plain_after(engine.work()),
        }
    }

    fn plain_after(work: u64) -> Self {
        Self::Plain {
            next_review: 2 * work,
        }
    }
}

fn is_long(generations: &BigUint) -> bool {
    *generations >= MIN_GENERATIONS.into()
}
