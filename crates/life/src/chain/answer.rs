//! Cells, the chains made of them, and how the course prints one.

use std::fmt;

use super::graph::{Key, Vertex};
use crate::Grid;

/// A cell, counted from 0 at the top left. Cells are ordered by row, and then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u32,
    column: u32,
}

impl Cell {
    /// The cell in this row and column.
    pub fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The row, which grows downwards.
    pub fn row(self) -> u32 {
        self.row
    }

    /// The column, which grows to the right.
    pub fn column(self) -> u32 {
        self.column
    }

    pub(super) fn touches(self, other: Self) -> bool {
        self.row
            .abs_diff(other.row)
            .max(self.column.abs_diff(other.column))
            == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.row, self.column)
    }
}

/// The live cells of a grid, in order.
pub fn live_cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    const { assert!(Grid::MAX_SIDE <= u32::MAX as usize) };
    grid.live_cells()
        .map(|(x, y)| Cell::new(y as u32, x as u32))
}

/// A path that visits every cell of one component once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chain {
    cells: Vec<Cell>,
}

impl Chain {
    /// The only way to make a chain: `path` is checked against the `live` cells, which are sorted.
    ///
    /// # Panics
    /// If it is not a path through `size` of them, which would be a fault in the search.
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
            "the search gave a path that is no chain"
        );
        Self { cells }
    }

    /// The number of steps, which is one less than the number of cells.
    pub fn length(&self) -> usize {
        self.cells.len() - 1
    }

    /// The cells from first to last. There is at least one.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// An answer as the course prints it: a line for the length and one for the cells, or just `-1`.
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
            row.format(cell.row),
            ",",
            column.format(cell.column),
            ")",
        ]);
        opening = " (";
    }
    text + "\n"
}
