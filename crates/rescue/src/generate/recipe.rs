//! The settings for generating a map, and their validation.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::limits::{MAX_CELLS, MAX_WEAKNESSES, MAX_WEAPONS, MAX_ZOMBIES};

/// The fewest rows or columns: one floor cell with an outer wall on each side.
const MIN_SIDE: u32 = 3;

/// How the walls inside the building are arranged.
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

/// How many zombies a map gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zombies {
    /// The fraction of floor cells that have a zombie, from 0 to 1.
    Density(f64),
    /// The exact number of zombies.
    Count(u32),
}

/// The settings for generating a map. Start from a [`Preset`](super::Preset) and edit the fields.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// The number of rows, including the outer walls.
    pub rows: u32,
    /// The number of columns, including the outer walls.
    pub columns: u32,
    /// Whether the building is an open hall or a maze.
    pub layout: Layout,
    /// The fraction of a maze's inner walls that are opened to make loops, from 0 to 1.
    pub loops: f64,
    /// The fraction of cells that are pillars (single walls) in `Layout::Open`, from 0 to 1.
    pub pillars: f64,
    /// How many zombies there are.
    pub zombies: Zombies,
    /// The number of weapons in the arsenal.
    pub weapons: u32,
    /// How many weapons hurt each zombie: at least 1, and capped at the number of weapons.
    pub weaknesses: RangeInclusive<u32>,
    /// Each impact (a zombie's damage factor for a weapon) is drawn uniformly from 1 to this value.
    pub max_impact: u32,
    /// Each force (a weapon's strength) is uniformly random from 1 to this value.
    pub max_force: u32,
}

/// Why a map cannot be generated from a recipe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(String);

impl Recipe {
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

        let zombies = match self.zombies {
            Zombies::Count(count) => count,
            Zombies::Density(density) => {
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
        match self.zombies {
            Zombies::Density(density) => Ok(share_of(free, density)),
            Zombies::Count(count) if count <= free => Ok(count),
            Zombies::Count(count) => Err(RecipeError(format!(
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
