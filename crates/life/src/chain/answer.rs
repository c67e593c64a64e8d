//! The result of a search, and its text in the course's format.

use super::cell::Cell;
use super::graph::{Key, Vertex};

/// A path that visits every cell of one component (connected group of live cells) exactly once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chain {
    cells: Vec<Cell>,
}

impl Chain {
    /// Creates a chain, after checking `path` against the sorted `live` cells. There is no other
    /// constructor, so every chain has been checked.
    ///
    /// # Panics
    /// If `path` is not a path through `size` different cells. That would be a bug in the search.
    pub(super) fn checked(path: &[Vertex], size: usize, live: &[Cell]) -> Self {
        let mut visited = vec![false; live.len()];
        let is_simple = path
            .iter()
            .all(|step| !std::mem::replace(&mut visited[step.index()], true));
        let cells: Vec<_> = path.iter().map(|step| live[step.index()]).collect();
        let is_joined = cells
            .array_windows()
            .all(|&[cell, next]| cell.touches(next));
        assert!(
            is_simple && is_joined && cells.len() == size,
            "the search returned a path that is not a valid chain"
        );
        Self { cells }
    }

    /// Returns the number of steps, which is one less than the number of cells.
    pub fn length(&self) -> usize {
        self.cells.len() - 1
    }

    /// Returns the cells from first to last. There is at least one.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// Formats an answer for the course: a line with the length and a line with the cells, or `-1`.
pub fn report(chain: Option<&Chain>) -> String {
    let Some(chain) = chain else {
        return "-1\n".to_owned();
    };
    let (mut row, mut column) = (itoa::Buffer::new(), itoa::Buffer::new());
    let mut text = chain.length().to_string();
    let mut opening = "\n(";
    for cell in chain.cells() {
        text.extend([
            opening,
            row.format(cell.row()),
            ",",
            column.format(cell.column()),
            ")",
        ]);
        opening = " (";
    }
    text + "\n"
}
