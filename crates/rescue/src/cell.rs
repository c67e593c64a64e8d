//! The cells of a map, and the four directions.

use std::fmt;

/// A position on a map, counted from 0. Files and messages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The row. The top row is 0.
    pub row: u32,
    /// The column. The leftmost column is 0.
    pub column: u32,
}

impl Cell {
    /// The cell's index in row-major order, on a map that is `columns` wide.
    pub(crate) fn index(self, columns: u32) -> usize {
        self.row as usize * columns as usize + self.column as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = [self.row, self.column].map(|index| u64::from(index) + 1);
        write!(f, "row {row}, column {column}")
    }
}

/// The direction of a step or a shot. `Display` gives the plan format's word for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Direction {
    /// Towards row 0. A plan writes it as `cima`.
    Up,
    /// Away from row 0. A plan writes it as `baixo`.
    Down,
    /// Towards column 0. A plan writes it as `esquerda`.
    Left,
    /// Away from column 0. A plan writes it as `direita`.
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Returns the next cell in this direction, or `None` if that is past the top or left edge. The
    /// caller must check the bottom and right edges.
    pub(crate) fn step(self, Cell { row, column }: Cell) -> Option<Cell> {
        let (row, column) = match self {
            Self::Up => (row.checked_sub(1)?, column),
            Self::Down => (row.checked_add(1)?, column),
            Self::Left => (row, column.checked_sub(1)?),
            Self::Right => (row, column.checked_add(1)?),
        };
        Some(Cell { row, column })
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Up => "cima",
            Self::Down => "baixo",
            Self::Left => "esquerda",
            Self::Right => "direita",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}
