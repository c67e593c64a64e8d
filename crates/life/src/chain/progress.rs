//! Progress reports from a search.

use std::ops::AddAssign;

use super::Cell;

/// How far a [`Finder`](super::Finder) has got with one set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The first cell, by row and then column, of the connected group that is being searched.
    pub component: Cell,
    /// The number of cells in that component.
    pub size: usize,
    /// How many of its cells have been given their position in the path so far.
    pub placed: usize,
    /// The work so far, on all components.
    pub effort: Effort,
}

/// The work done by a search. The counts are the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The number of decisions: times that the search had a choice of steps and tried one.
    pub guesses: u64,
    /// The number of conflicts: times that the search reached a contradiction and had to go back.
    pub dead_ends: u64,
}

impl AddAssign for Effort {
    fn add_assign(&mut self, other: Self) {
        self.guesses += other.guesses;
        self.dead_ends += other.dead_ends;
    }
}
