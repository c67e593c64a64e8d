//! The rules that say which beds can start the scoring, and which can end a leg.

use std::fmt;
use std::str::FromStr;

use crate::{Bed, Error, Ring};

/// What the first or the last scoring dart of a leg must hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Rule {
    /// Any bed.
    Straight,
    /// A double, or the inner bull.
    Double,
    /// A double, a treble, or the inner bull.
    Master,
}

impl Rule {
    /// Returns whether a dart in `bed` meets this rule.
    pub fn allows(self, bed: Bed) -> bool {
        match self {
            Self::Straight => true,
            Self::Double => bed.ring() == Ring::Double,
            Self::Master => bed.ring() != Ring::Single,
        }
    }
}

impl FromStr for Rule {
    type Err = Error;

    /// Reads `straight` or `single`, `double`, or `master`.
    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_ascii_lowercase().as_str() {
            "straight" | "single" => Ok(Self::Straight),
            "double" => Ok(Self::Double),
            "master" => Ok(Self::Master),
            _ => Err(Error::spelling("straight, double or master", text)),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Straight => "straight",
            Self::Double => "double",
            Self::Master => "master",
        })
    }
}

/// The rules of a leg. By default, scoring starts with any bed, the last dart must be a double, and
/// the outer bull scores 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rules {
    in_rule: Rule,
    out_rule: Rule,
    fat_bull: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            in_rule: Rule::Straight,
            out_rule: Rule::Double,
            fat_bull: false,
        }
    }
}

impl Rules {
    /// Sets the in rule: what a player must hit to start scoring. Earlier darts score nothing.
    #[must_use]
    pub fn with_in(self, in_rule: Rule) -> Self {
        Self { in_rule, ..self }
    }

    /// Sets what the finishing dart must hit.
    #[must_use]
    pub fn with_out(self, out_rule: Rule) -> Self {
        Self { out_rule, ..self }
    }

    /// Sets the "fat bull" rule. With it, both rings of the bull count as a double worth 50.
    #[must_use]
    pub fn with_fat_bull(self, fat_bull: bool) -> Self {
        Self { fat_bull, ..self }
    }

    /// Returns the in rule: what a player must hit to start scoring.
    pub fn in_rule(self) -> Rule {
        self.in_rule
    }

    /// Returns the out rule: what the dart that ends the leg must hit.
    pub fn out_rule(self) -> Rule {
        self.out_rule
    }

    /// Returns whether both rings of the bull are one bed.
    pub fn has_fat_bull(self) -> bool {
        self.fat_bull
    }

    /// Returns the bed that `bed` is scored as. With `fat_bull`, S25 becomes D25. Other beds do not
    /// change.
    pub fn counts_as(self, bed: Bed) -> Bed {
        if self.fat_bull && bed.is_bull() {
            Bed::INNER_BULL
        } else {
            bed
        }
    }

    /// Returns the beds in order. There are 62, or 61 if both rings of the bull are one bed.
    pub fn beds(self) -> impl Iterator<Item = Bed> + Clone {
        Bed::all().filter(move |&bed| self.counts_as(bed) == bed)
    }

    /// Returns whether a player on `score` is *on a double*, which means that one bed other than
    /// the bull finishes the score. Under double-out, these are the even scores from 2 to 40.
    pub fn is_on_double(self, score: u32) -> bool {
        let finishes = |bed: Bed| bed.points() == score && self.out_rule.allows(bed);
        let bed = |ring: Ring| Bed::new(ring, score / ring as u32);
        (Ring::ALL.into_iter().filter_map(bed)).any(|bed| !bed.is_bull() && finishes(bed))
    }

    /// Returns the lowest score that can be finished. A dart that leaves less is a bust, unless it
    /// finishes.
    pub fn lowest_score(self) -> u32 {
        match self.out_rule {
            Rule::Straight => 1,
            Rule::Double | Rule::Master => 2,
        }
    }
}
