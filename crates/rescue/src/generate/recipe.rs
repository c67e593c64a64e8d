//! What kind of map to make, and whether it can be made.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use parlor_text::quoted;

use crate::limits::{MAX_CELLS, MAX_WEAKNESSES, MAX_WEAPONS, MAX_ZOMBIES};

/// An outer wall on both sides of one cell.
const MIN_SIDE: u32 = 3;

/// How the walls inside the building stand. It is displayed and parsed as `open` or `maze`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Layout {
    /// One hall, with as many [pillars](Recipe::pillars) as asked for.
    Open,
    /// Passages one cell wide, with as many [loops](Recipe::loops) as asked for.
    Maze,
}

impl Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Open => "open",
            Self::Maze => "maze",
        })
    }
}

impl FromStr for Layout {
    type Err = RecipeError;

    fn from_str(name: &str) -> Result<Self, RecipeError> {
        named(name, &[Self::Open, Self::Maze])
    }
}

/// The choice that is displayed as `name`, in either letter case.
pub(super) fn named<T: Copy + Display>(name: &str, choices: &[T]) -> Result<T, RecipeError> {
    let names: Vec<_> = choices.iter().map(T::to_string).collect();
    let index = names.iter().position(|own| own.eq_ignore_ascii_case(name));
    index.map(|index| choices[index]).ok_or_else(|| {
        let (names, name) = (names.join(", "), quoted(name));
        RecipeError(format!("expected one of {names}, found {name}"))
    })
}

/// How many zombies there are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Crowd {
    Density(f64),
    Count(u32),
}

/// A kind of map. Start from a [`Preset`](super::Preset), and change what should differ.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Recipe {
    pub(super) rows: u32,
    pub(super) columns: u32,
    pub(super) layout: Layout,
    pub(super) loops: f64,
    pub(super) pillars: f64,
    pub(super) crowd: Crowd,
    pub(super) weapons: u32,
    pub(super) weaknesses: RangeInclusive<u32>,
    pub(super) max_impact: u32,
    pub(super) max_force: u32,
}

/// Why a recipe gives no map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(String);

impl Recipe {
    /// The height, outer walls included.
    pub fn rows(self, rows: u32) -> Self {
        Self { rows, ..self }
    }

    /// The width, outer walls included.
    pub fn columns(self, columns: u32) -> Self {
        Self { columns, ..self }
    }

    /// A hall or a maze.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// The share of the walls between a maze's rooms that are knocked through, from 0 to 1.
    pub fn loops(self, loops: f64) -> Self {
        Self { loops, ..self }
    }

    /// The share of an open hall's cells that are pillars, from 0 to 1.
    pub fn pillars(self, pillars: f64) -> Self {
        Self { pillars, ..self }
    }

    /// The share of the floor that zombies stand on, from 0 to 1. It replaces a number of zombies.
    pub fn density(self, density: f64) -> Self {
        let crowd = Crowd::Density(density);
        Self { crowd, ..self }
    }

    /// The number of zombies. It replaces a density.
    pub fn zombies(self, count: u32) -> Self {
        let crowd = Crowd::Count(count);
        Self { crowd, ..self }
    }

    /// The size of the arsenal.
    pub fn weapons(self, weapons: u32) -> Self {
        Self { weapons, ..self }
    }

    /// How many weaknesses a zombie has: at least 1, and never more than there are weapons.
    pub fn weaknesses(self, weaknesses: RangeInclusive<u32>) -> Self {
        Self { weaknesses, ..self }
    }

    /// The highest impact. Impacts are drawn evenly from 1 up to it.
    pub fn max_impact(self, max_impact: u32) -> Self {
        Self { max_impact, ..self }
    }

    /// The highest force. Forces are drawn evenly from 1 up to it.
    pub fn max_force(self, max_force: u32) -> Self {
        Self { max_force, ..self }
    }

    pub(super) fn weakness_counts(&self) -> RangeInclusive<u32> {
        let at_most_all = |&count: &u32| count.min(self.weapons);
        at_most_all(self.weaknesses.start())..=at_most_all(self.weaknesses.end())
    }

    /// Checks all that can be checked before the walls are laid out.
    pub(super) fn validate(&self) -> Result<(), RecipeError> {
        let Self { rows, columns, .. } = *self;
        expect("the number of rows", rows, MIN_SIDE..=MAX_CELLS)?;
        expect("the number of columns", columns, MIN_SIDE..=MAX_CELLS)?;
        within_limit("cells", u64::from(rows) * u64::from(columns), MAX_CELLS)?;
        expect("the share of loops", self.loops, 0.0..=1.0)?;
        expect("the share of pillars", self.pillars, 0.0..=1.0)?;
        expect("the number of weapons", self.weapons, 1..=MAX_WEAPONS)?;
        let (&fewest, &most) = (self.weaknesses.start(), self.weaknesses.end());
        expect("the fewest weaknesses", fewest, 1..=MAX_WEAPONS)?;
        expect("the most weaknesses", most, fewest..=MAX_WEAPONS)?;
        expect("the highest impact", self.max_impact, 1..=u32::MAX)?;
        expect("the highest force", self.max_force, 1..=u32::MAX)?;

        let zombies = match self.crowd {
            Crowd::Count(count) => count,
            Crowd::Density(density) => {
                expect("the density", density, 0.0..=1.0)?;
                share_of((rows - 2) * (columns - 2), density)
            }
        };
        within_limit("zombies", zombies.into(), MAX_ZOMBIES)?;
        let weaknesses = u64::from(zombies) * u64::from(*self.weakness_counts().end());
        within_limit("weaknesses", weaknesses, MAX_WEAKNESSES)
    }

    /// The number of zombies, once it is known how many cells are free for them.
    pub(super) fn zombies_among(&self, free: u32) -> Result<u32, RecipeError> {
        match self.crowd {
            Crowd::Density(density) => Ok(share_of(free, density)),
            Crowd::Count(count) if count <= free => Ok(count),
            Crowd::Count(count) => Err(RecipeError(format!(
                "too many zombies: the floor has room for {free}, not {count}"
            ))),
        }
    }
}

fn share_of(whole: u32, share: f64) -> u32 {
    (f64::from(whole) * share).round() as u32
}

fn expect<T>(what: &str, value: T, range: RangeInclusive<T>) -> Result<(), RecipeError>
where
    T: Copy + PartialOrd + Display,
{
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(RecipeError(format!(
        "expected {what} from {least} to {most}, found {value}"
    )))
}

fn within_limit(what: &str, count: u64, limit: u32) -> Result<(), RecipeError> {
    if count <= limit.into() {
        return Ok(());
    }
    Err(RecipeError(format!(
        "the map could have {count} {what}, past the limit of {limit}"
    )))
}
