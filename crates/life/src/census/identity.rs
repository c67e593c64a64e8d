//! The result of identifying a pattern.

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
        /// The object's identifying code, or `None` if the object is too large to encode.
        apgcode: Option<Apgcode>,
    },
    /// No cell is left.
    #[non_exhaustive]
    Dies {
        /// The first generation that is empty.
        at: u32,
    },
    /// The pattern is proven to end as separate objects that never meet again.
    #[non_exhaustive]
    Settles {
        /// The first generation from which the population repeats.
        at: u32,
        /// The objects that are left, with their counts.
        ash: Ash,
    },
    /// The population grows by the same amount in every period, as it does for a glider gun.
    #[non_exhaustive]
    Grows {
        /// The period of the population's changes. The cells may have a longer period.
        period: u32,
        /// The cells gained in a period.
        gain: u32,
        /// The last generation in which the growth was observed.
        observed_to: u32,
        /// Whether the growth is proven to continue for ever, and not only observed.
        is_proven: bool,
    },
    /// A limit was reached before there was an answer.
    #[non_exhaustive]
    Undecided {
        /// The generation reached.
        generation: u32,
        /// The limit that was reached.
        limit: Limit,
    },
}
