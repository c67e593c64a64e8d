//! The longest chain of live cells, found exactly.
//!
//! Each live cell touches its live neighbours, diagonals included. A *chain* is a path that visits
//! every cell of one connected component exactly once. The longest is wanted, and among equally
//! long ones the smallest list of (row, column) in dictionary order.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use parlor_life::chain::{self, Cell, Finder};
//!
//! let glider = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)].map(|(row, column)| Cell::new(row, column));
//! let longest = Finder::new().longest(glider, |_| ControlFlow::Continue(()))?;
//! assert_eq!(chain::report(longest.as_ref()), "4\n(0,1) (1,2) (2,2) (2,1) (2,0)\n");
//! # Ok::<(), chain::ChainError>(())
//! ```
//!
//! The problem is NP-hard, so some inputs take very long, but an answer is never a guess. A
//! component is split at its cut cells, each shape is solved once, and what remains goes to a
//! complete search that learns from its dead ends.

mod answer;
mod blocks;
mod finder;
mod graph;
mod piece;
mod progress;
mod search;
#[cfg(test)]
mod tests;

pub use self::answer::{Cell, Chain, live_cells, report};
pub use self::finder::{ChainError, Components, Finder, MAX_CELLS};
pub use self::progress::{Effort, Progress};
