//! The five tasks of the Game of Life project in the "Proiectarea Algoritmilor" course, set by
//! George-Vlad Popescu and Andra Băltoiu.
//!
//! An input file gives a task number, a grid and a number of generations. [`read`] parses it, and
//! [`Exercise::answer`] writes exactly the bytes that the course's checker expects.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use parlor_life::{chain::Components, course};
//!
//! let exercise = course::read(b"2\n3 3\n1\n+++\nXXX\n+++\n")?;
//! let mut output = Vec::new();
//! exercise.answer(Components::default(), &mut output, |_| ControlFlow::Continue(()))?;
//! assert_eq!(output, b"1 0 1 1 0 1 2 2 1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod chains;
mod error;
pub mod grading;
mod progress;
mod reader;
mod rows;
#[cfg(test)]
mod tests;
mod tree;
mod writer;

pub use self::error::{CourseError, Unfinished};
pub use self::progress::Progress;
pub use self::reader::read;
pub(crate) use self::reader::read_grid;
pub(crate) use self::rows::is_row;
pub use self::tree::Node;
pub(crate) use self::writer::write_grid;
use crate::Grid;

/// The maximum number of cells in a grid: 16,384². Task 3 needs 1 GiB for it at `MAX_DEPTH`.
pub const MAX_CELLS: u64 = 1 << 28;

/// The maximum number of generations in tasks 1, 2 and 5.
pub const MAX_GENERATIONS: u32 = 1_000_000_000;

/// The maximum depth of the tree in tasks 3 and 4. Such a tree has two billion nodes.
pub const MAX_DEPTH: u32 = 30;

/// What a course file asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Task 1: every generation's grid.
    Generations,
    /// Task 2: the cells that change in each generation.
    Changes,
    /// Task 3: a binary tree of grids. A left child applies the course's rule B (B2/S012345678) to
    /// its parent, and a right child applies Conway's rule.
    Tree,
    /// Task 4: for each grid of task 3, the longest path that covers a connected group of cells.
    Chains,
    /// Task 5: generation 0, recovered from the last generation and the lists of changes.
    Rewind,
}

impl Task {
    pub(crate) const ALL: [Self; 5] = [
        Self::Generations,
        Self::Changes,
        Self::Tree,
        Self::Chains,
        Self::Rewind,
    ];

    fn has_tree(self) -> bool {
        matches!(self, Self::Tree | Self::Chains)
    }
}

/// A course file that has been read and checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    task: Task,
    generations: u32,
    grid: Grid,
    /// In task 5, the cells that change an odd number of times.
    net_changes: Option<Grid>,
}

impl Exercise {
    /// Returns the task on the file's first line.
    pub fn task(&self) -> Task {
        self.task
    }

    /// Returns the number of generations, which in tasks 3 and 4 is the depth of the tree.
    pub fn generations(&self) -> u32 {
        self.generations
    }

    /// Returns the file's grid: the last generation in task 5, and otherwise the first.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }
}
