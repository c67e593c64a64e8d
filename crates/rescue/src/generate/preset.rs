//! Ready-made recipes. Each one tests a different ability of a solver.

use std::fmt;

use super::recipe::{Layout, Recipe, Zombies};

/// A named kind of map. Convert it with [`Recipe::from`]. `Display` gives its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Preset {
    /// A 7 × 13 maze and 4 weapons: small enough to solve on paper.
    Tiny,
    /// A 15 × 21 maze and 7 weapons: small enough to try every queue.
    Small,
    /// A single corridor of 400 cells and 24 weapons. Only the choice of queue matters.
    Corridor,
    /// A 201 × 201 maze and 10 weapons.
    Maze,
    /// A 100 × 100 hall full of zombies and 80 weapons: route and queue both matter.
    Hall,
    /// A 497 × 498 hall full of zombies and 4,000 weapons: about the size of the contest's final.
    Final,
    /// A 3001 × 3001 maze and 500 weapons: nine million cells.
    City,
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl From<Preset> for Recipe {
    fn from(preset: Preset) -> Self {
        use Layout::{Maze, Open};
        #[rustfmt::skip]
        let (rows, columns, layout, loops, density, weapons, weaknesses, max_value) = match preset {
            Preset::Tiny     => (   7,   13, Maze, 0.25, 0.6,     4, 1..=2, 30),
            Preset::Small    => (  15,   21, Maze, 0.15, 0.35,    7, 1..=3, 30),
            Preset::Corridor => (   3,  402, Open, 0.0,  1.0,    24, 2..=5, 30),
            Preset::Maze     => ( 201,  201, Maze, 0.08, 0.3,    10, 2..=4, 30),
            Preset::Hall     => ( 100,  100, Open, 0.0,  1.0,    80, 1..=6, 15),
            Preset::Final    => ( 497,  498, Open, 0.0,  1.0,  4000, 1..=6,  7),
            Preset::City     => (3001, 3001, Maze, 0.3,  0.2,   500, 1..=4, 20),
        };
        Self {
            rows,
            columns,
            layout,
            loops,
            pillars: 0.0,
            zombies: Zombies::Density(density),
            weapons,
            weaknesses,
            max_impact: max_value,
            max_force: max_value,
        }
    }
}
