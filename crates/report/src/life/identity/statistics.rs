//! The statistics of a periodic pattern, as JSON and as text.

use parlor_life::census::Statistics;
use serde::Serialize;

use super::Row;

/// The statistics of a still life, an oscillator or a spaceship. They are null for other patterns,
/// and for a huge one.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct IdentityStatistics {
    /// The average number of cells that change in a generation.
    heat: Option<f64>,
    /// Of the cells that are ever alive, the fraction that change. Null for a spaceship.
    volatility: Option<f64>,
    /// Like `volatility`, but counts only the cells that have the pattern's full period.
    strict_volatility: Option<f64>,
    /// The fewest generations after which the pattern returns in any orientation.
    #[serde(rename = "mod")]
    modulus: Option<u32>,
    /// Catagolue's name for the pattern's symmetry, such as `C1` or `D4_+2`.
    symmetry: Option<String>,
    /// The lowest population of any phase.
    min_population: Option<u32>,
    /// The highest population of any phase.
    max_population: Option<u32>,
    /// The width and height of the box that holds every phase. A spaceship's box moves with it.
    bounding_box: Option<[u32; 2]>,
    /// The isotropic rule with the fewest transitions in which the pattern evolves in the same way.
    min_rule: Option<String>,
    /// The isotropic rule with the most transitions in which the pattern evolves in the same way.
    max_rule: Option<String>,
}

impl From<&Statistics> for IdentityStatistics {
    fn from(statistics: &Statistics) -> Self {
        let rule = |end: usize| Some(statistics.rule_range.as_ref()?[end].to_string());
        Self {
            heat: Some(statistics.heat),
            volatility: statistics.volatility,
            strict_volatility: statistics.strict_volatility,
            modulus: Some(statistics.modulus),
            symmetry: Some(statistics.symmetry.to_owned()),
            min_population: Some(statistics.min_population),
            max_population: Some(statistics.max_population),
            bounding_box: Some(statistics.bounding_box),
            min_rule: rule(0),
            max_rule: rule(1),
        }
    }
}

impl IdentityStatistics {
    /// Returns the rows of the text. For a still life, it leaves out the figures about change.
    pub(super) fn rows(&self) -> [Row; 8] {
        let changes = self.heat != Some(0.0);
        let of_change = |text: Option<String>| text.filter(|_| changes);
        let range = |(least, most)| match least == most {
            true => format!("{least}"),
            false => format!("{least} to {most}"),
        };
        let volatility = (self.volatility.zip(self.strict_volatility))
            .map(|(all, strict)| format!("{all:.3} (strict {strict:.3})"));
        let bounding_box = self
            .bounding_box
            .map(|[width, height]| format!("{width} x {height}"));
        [
            (
                "population",
                self.min_population.zip(self.max_population).map(range),
            ),
            ("box", bounding_box),
            ("symmetry", self.symmetry.clone()),
            ("mod", of_change(self.modulus.map(|it| it.to_string()))),
            (
                "heat",
                of_change(self.heat.map(|heat| format!("{heat:.2}"))),
            ),
            ("volatility", of_change(volatility)),
            ("min rule", self.min_rule.clone()),
            ("max rule", self.max_rule.clone()),
        ]
    }
}
