//! The result of identifying a pattern.

use std::collections::BTreeMap;

use super::limits::Limit;
use super::motion::Motion;
use super::statistics::Statistics;
use crate::apgcode::Apgcode;
use crate::pattern::Point;

/// What a pattern leaves behind: how many there are of each object.
///
/// Objects are split into the smallest parts that behave the same alone, so a traffic light is four
/// blinkers. Spaceships that escape are included.
pub type Ash = BTreeMap<Apgcode, u64>;

/// One still life, oscillator or spaceship in a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object {
    /// The object's identifying code.
    pub apgcode: Apgcode,
    /// The top left corner of the object's bounding box, in the pattern's coordinates.
    pub top_left: Point,
    /// The object's own period and displacement.
    pub motion: Motion,
}

/// What a pattern is. Generations are counted from the pattern's starting generation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Identity {
    /// It repeats its starting shape: it is a still life, an oscillator or a spaceship. Under a rule
    /// that [has no apgcodes](super::has_apgcodes), only `motion` is given.
    #[non_exhaustive]
    Periodic {
        /// Its period and displacement.
        motion: Motion,
        /// The code of the whole pattern, or `None` if the pattern is too large to encode.
        apgcode: Option<Apgcode>,
        /// The separate objects that the pattern consists of, in reading order. `None` if one of
        /// them is too large to encode.
        objects: Option<Vec<Object>>,
        /// `None` if the pattern is too large to run through its period one generation at a time.
        statistics: Option<Box<Statistics>>,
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
        /// The first generation from which the pattern consists only of its final objects. It is at
        /// least `at`.
        lifespan: u32,
        /// The objects that are left, at their places in generation `lifespan`, in reading order.
        objects: Vec<Object>,
    },
    /// The whole pattern starts to repeat after some generations. This is the answer in place of
    /// `Settles` under a rule that [has no apgcodes](super::has_apgcodes).
    #[non_exhaustive]
    BecomesPeriodic {
        /// The first generation from which the population repeats.
        at: u32,
        /// The first generation from which the cells repeat.
        lifespan: u32,
        /// The period and displacement from then on.
        motion: Motion,
    },
    /// The population grows by the same amount in every period, as it does for a glider gun.
    #[non_exhaustive]
    Grows {
        /// For a gun, the period of the gun's own cells. For other patterns, the period of the
        /// population's changes.
        period: u32,
        /// The cells gained in a period, on average. It can be a fraction if a gun's spaceships
        /// have a population that varies.
        gain: f64,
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

impl Identity {
    /// Returns the identity of a periodic pattern of which only the motion is known.
    pub(super) fn periodic(motion: Motion) -> Self {
        Self::Periodic {
            motion,
            apgcode: None,
            objects: None,
            statistics: None,
        }
    }

    /// Returns the separate objects of a pattern that repeats or settles.
    pub fn objects(&self) -> Option<&[Object]> {
        match self {
            Self::Periodic { objects, .. } => objects.as_deref(),
            Self::Settles { objects, .. } => Some(objects),
            _ => None,
        }
    }

    /// Counts the [objects](Self::objects) of each kind.
    pub fn ash(&self) -> Option<Ash> {
        let mut ash = Ash::new();
        for object in self.objects()? {
            *ash.entry(object.apgcode.clone()).or_default() += 1;
        }
        Some(ash)
    }
}
