//! Finds the longest chain of live cells in a grid.
//!
//! Live cells that touch, also diagonally, form connected components. A *chain* is a path that
//! visits every cell of one component exactly once (a Hamiltonian path). This module finds the
//! longest chain. Among equally long ones, it takes the list of (row, column) that comes first in
//! dictionary order.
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
//! The problem is NP-hard, so some inputs take a very long time. The answer is always exact.
//!
//! | Step | Method | Module |
//! |---|---|---|
//! | Choose the component, and join the paths through its blocks | largest first | `finder` |
//! | Split a component into blocks | block-cut tree | `blocks` |
//! | Solve each shape once | memoisation | `subproblem` |
//! | Find a block's smallest Hamiltonian path | conflict-driven clause learning over a 2-factor relaxation | `search` |
//! | Check the path against the grid | direct check | `answer` |

mod answer;
mod blocks;
mod cell;
mod finder;
mod graph;
mod progress;
mod search;
mod subproblem;
#[cfg(test)]
mod tests;

pub use self::answer::{Chain, report};
pub use self::cell::{Cell, live_cells};
pub use self::finder::{ChainError, Components, Finder, MAX_CELLS};
pub use self::progress::{Effort, Progress};
