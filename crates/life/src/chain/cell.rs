//! A cell's position, as a row and a column.

use std::fmt;

use crate::Grid;

/// A cell, counted from 0 at the top left. Cells are ordered by row, and then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u32,
    column: u32,
}

impl Cell {
    /// Creates the position (`row`, `column`).
    pub fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Returns the row, which grows downwards.
    pub fn row(self) -> u32 {
        self.row
    }

    /// Returns the column, which grows to the right.
    pub fn column(self) -> u32 {
        self.column
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        let rows = self.row.abs_diff(other.row);
        rows.max(self.column.abs_diff(other.column)) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.row, self.column)
    }
}

/// Returns the live cells of a grid, by row and then column.
pub fn live_cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    const { assert!(Grid::MAX_SIDE <= u32::MAX as usize) };
    grid.live_cells()
        .map(|(x, y)| Cell::new(y as u32, x as u32))
}
