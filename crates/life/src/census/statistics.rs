//! The standard statistics of a periodic pattern.

use crate::Rule;

/// Figures that describe a still life, an oscillator or a spaceship, over one whole period.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Statistics {
    /// The average number of cells that change in a generation.
    pub heat: f64,
    /// Of the cells that are ever alive, the fraction that change. `None` for a spaceship.
    pub volatility: Option<f64>,
    /// Of the cells that are ever alive, the fraction that change and have the pattern's full
    /// period. `None` for a spaceship.
    pub strict_volatility: Option<f64>,
    /// The pattern's *mod*: the fewest generations after which it returns in any orientation.
    pub modulus: u32,
    /// Catagolue's name for the symmetry that every phase has, such as `C1` or `D4_+2`.
    pub symmetry: &'static str,
    /// The lowest population of any phase.
    pub min_population: u32,
    /// The highest population of any phase.
    pub max_population: u32,
    /// The width and height of the box that holds every phase. For a spaceship, the box moves with
    /// the spaceship.
    pub bounding_box: [u32; 2],
    /// The isotropic rules with the fewest and the most transitions in which the pattern evolves in
    /// the same way. `None` if the pattern's own rule is not isotropic.
    pub rule_range: Option<[Rule; 2]>,
}
