//! The settings for generating a map, and their validation.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use parlor_text::quoted;

use crate::limits::{MAX_CELLS, MAX_WEAKNESSES, MAX_WEAPONS, MAX_ZOMBIES};

/// The fewest rows or columns: one floor cell with an outer wall on each side.
const MIN_SIDE: u32 = 3;

/// How the walls inside the building are arranged. As text it is `open` or `maze`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Layout {
    /// One large hall, which may have [pillars](Recipe::pillars).
    Open,
    /// A maze of passages one cell wide, which may have [loops](Recipe::loops).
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

/// Finds the item of `choices` whose `Display` text is `name`, ignoring letter case.
pub(super) fn named<T: Copy + Display>(name: &str, choices: &[T]) -> Result<T, RecipeError> {
    let names: Vec<_> = choices.iter().map(T::to_string).collect();
    let index = names.iter().position(|own| own.eq_ignore_ascii_case(name));
    index.map(|index| choices[index]).ok_or_else(|| {
        let (names, name) = (names.join(", "), quoted(name));
        RecipeError(format!("expected one of {names}, found {name}"))
    })
}

/// The number of zombies, as a fraction of the floor cells or as an exact count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ZombieCount {
    Density(f64),
    Count(u32),
}

/// The settings for generating a map. Start from a [`Preset`](super::Preset) and change what you
/// need.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Recipe {
    pub(super) rows: u32,
    pub(super) columns: u32,
    pub(super) layout: Layout,
    pub(super) loops: f64,
    pub(super) pillars: f64,
    pub(super) zombie_count: ZombieCount,
    pub(super) weapons: u32,
    pub(super) weaknesses: RangeInclusive<u32>,
    pub(super) max_impact: u32,
    pub(super) max_force: u32,
}

/// Why a map cannot be generated from a recipe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(String);

impl Recipe {
    /// Sets the number of rows, including the outer walls.
    pub fn rows(self, rows: u32) -> Self {
        Self { rows, ..self }
    }

    /// Sets the number of columns, including the outer walls.
    pub fn columns(self, columns: u32) -> Self {
        Self { columns, ..self }
    }

    /// Chooses between an open hall and a maze.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Sets the fraction of a maze's inner walls that are opened to make loops, from 0 to 1.
    pub fn loops(self, loops: f64) -> Self {
        Self { loops, ..self }
    }

    /// Sets the fraction of an open hall's cells that are pillars, from 0 to 1.
    pub fn pillars(self, pillars: f64) -> Self {
        Self { pillars, ..self }
    }

    /// Sets the fraction of the floor that has zombies, from 0 to 1. It overrides an earlier count.
    pub fn density(self, density: f64) -> Self {
        let zombie_count = ZombieCount::Density(density);
        Self {
            zombie_count,
            ..self
        }
    }

    /// Sets the exact number of zombies. It overrides an earlier density.
    pub fn zombies(self, count: u32) -> Self {
        let zombie_count = ZombieCount::Count(count);
        Self {
            zombie_count,
            ..self
        }
    }

    /// Sets the number of weapons in the arsenal.
    pub fn weapons(self, weapons: u32) -> Self {
        Self { weapons, ..self }
    }

    /// Sets how many weaknesses a zombie has: at least 1, and capped at the number of weapons.
    pub fn weaknesses(self, weaknesses: RangeInclusive<u32>) -> Self {
        Self { weaknesses, ..self }
    }

    /// Sets the highest impact. Impacts are drawn uniformly from 1 to this value.
    pub fn max_impact(self, max_impact: u32) -> Self {
        Self { max_impact, ..self }
    }

    /// Sets the highest force. Forces are drawn uniformly from 1 to this value.
    pub fn max_force(self, max_force: u32) -> Self {
        Self { max_force, ..self }
    }

    pub(super) fn weakness_counts(&self) -> RangeInclusive<u32> {
        let at_most_all = |&count: &u32| count.min(self.weapons);
        at_most_all(self.weaknesses.start())..=at_most_all(self.weaknesses.end())
    }

    /// Checks everything that can be checked before the walls are generated.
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

        let zombies = match self.zombie_count {
            ZombieCount::Count(count) => count,
            ZombieCount::Density(density) => {
                expect("the density", density, 0.0..=1.0)?;
                share_of((rows - 2) * (columns - 2), density)
            }
        };
        within_limit("zombies", zombies.into(), MAX_ZOMBIES)?;
        let weaknesses = u64::from(zombies) * u64::from(*self.weakness_counts().end());
        within_limit("weaknesses", weaknesses, MAX_WEAKNESSES)
    }

    /// The number of zombies to place, given that `free` cells are available for them.
    pub(super) fn zombies_among(&self, free: u32) -> Result<u32, RecipeError> {
        match self.zombie_count {
            ZombieCount::Density(density) => Ok(share_of(free, density)),
            ZombieCount::Count(count) if count <= free => Ok(count),
            ZombieCount::Count(count) => Err(RecipeError(format!(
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
