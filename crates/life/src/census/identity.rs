//! What a pattern turns out to be.

use std::collections::BTreeMap;

use super::limits::Limit;
use super::motion::Motion;
use crate::apgcode::Apgcode;

/// What a pattern leaves behind: how many there are of each object.
///
/// Objects are split into the smallest parts that behave the same alone, so a traffic light is four
/// blinkers. Spaceships that escape are included.
pub type Ash = BTreeMap<Apgcode, u64>;

/// What a pattern is. Generations are counted from the pattern's starting generation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Identity {
    /// It repeats its starting shape: it is a still life, an oscillator or a spaceship.
    #[non_exhaustive]
    Periodic {
        /// Its period and displacement.
        motion: Motion,
        /// Its code, unless it is too large for one.
        apgcode: Option<Apgcode>,
    },
    /// No cell is left.
    #[non_exhaustive]
    Dies {
        /// The first generation that is empty.
        at: u32,
    },
    /// It is proven to end as objects that never meet again.
    #[non_exhaustive]
    Settles {
        /// The first generation from which the population repeats.
        at: u32,
        /// The objects.
        ash: Ash,
    },
    /// Its population gains the same amount in every period, as a gun's or a puffer's does.
    #[non_exhaustive]
    Grows {
        /// The period of the population's changes, which may be less than that of the cells.
        period: u32,
        /// The cells gained in a period.
        gain: u32,
        /// The generation to which this was observed.
        observed_to: u32,
        /// Whether it is also proven to go on for ever.
        is_proven: bool,
    },
    /// A limit was reached before there was an answer.
    #[non_exhaustive]
    Undecided {
        /// The generation reached.
        generation: u32,
        /// Which limit.
        limit: Limit,
    },
}
