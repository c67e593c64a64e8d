//! The interface between a family of rules and the engines.

use std::fmt;

use super::colour::Colour;
use super::{Rule, Table};
use crate::kernel::Pass;
use crate::pattern::Topology;

/// A family of rules that share a notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Dead and live cells on a 3 by 3 block, such as `B3/S23`.
    TwoState,
    /// A cell that dies fades through more states before it can be born again, as in `345/2/4`.
    Generations,
    /// Larger than Life and HROT, which count the live cells in a neighbourhood of any range.
    LargerThanLife,
    /// A two-state rule with a trail, marks and walls, in 7 states.
    History,
    /// History with more kinds of trails and marks, in 26 states.
    Super,
    /// A table or a tree from one of Golly's `.rule` files, or the built-in `WireWorld`.
    File,
}

/// A rule that the engines run with one byte for each cell. It prints in its canonical spelling.
///
/// To add a family, implement this trait and call its parser from `Rule::from_notation`. Every
/// engine can then run it. Empty space must stay empty, except on the grids where
/// [`Self::changes_empty_space`] is allowed.
pub(crate) trait Automaton: fmt::Display + Send + Sync {
    fn family(&self) -> Family;

    fn states(&self) -> usize;

    /// Returns how many rows or columns away a cell's farthest neighbour may be.
    fn range(&self) -> usize {
        1
    }

    /// Returns the colour of each state, or nothing if the rule has no colours of its own.
    fn colours(&self) -> &[Colour];

    /// Computes one generation of the cells in `pass`.
    fn step(&self, pass: Pass<'_>);

    /// Returns roughly how many times slower [`Self::step`] is for each cell than Conway's rule.
    fn slowdown(&self) -> usize;

    /// Returns whether [`Self::step`] looks up each cell, so that skipping cells saves much time.
    fn looks_up_cells(&self) -> bool {
        false
    }

    /// Returns the truth table, if the rule happens to have two states and a range of 1. The faster
    /// engines for two states then run it.
    fn table(&self) -> Option<Table> {
        None
    }

    /// Returns whether a cell is born in empty space. [`Self::check_topology`] must then refuse
    /// every infinite grid.
    fn changes_empty_space(&self) -> bool {
        false
    }

    /// Checks that the rule is defined on a grid. The error gives the cause.
    fn check_topology(&self, _: Topology) -> Result<(), String> {
        Ok(())
    }

    /// See [`Rule::without_marks`].
    fn without_marks(&self) -> Option<Rule> {
        None
    }

    /// See [`Rule::live_rule`].
    fn live_rule(&self) -> Option<Rule> {
        None
    }

    /// See [`Rule::file`].
    fn file(&self) -> Option<&str> {
        None
    }

    /// Returns one cell's next state in the simplest way, for tests to compare with. `cell(x, y)`
    /// is the state of the cell `x` columns to its right and `y` rows below it.
    #[cfg(test)]
    fn next_state(&self, cell: &dyn Fn(i64, i64) -> u8) -> u8;
}
