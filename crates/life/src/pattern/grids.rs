//! Converts cells to and from a [`Grid`].

use std::array;

use num_bigint::BigInt;

use super::cells::Cells;
use super::leaf::{BLOCK_LEVEL, BLOCK_SIDE};
use super::place::Point;
use super::window::Window;
use crate::Grid;

impl Cells {
    /// Returns the live cells of a grid whose top left cell is at `corner`.
    pub fn from_grid(grid: &Grid, corner: &Point) -> Self {
        let rows = 0..grid.height().div_ceil(BLOCK_SIDE);
        let places =
            rows.flat_map(|row| (0..grid.words_per_row()).map(move |column| (column, row)));
        let blocks = places.map(|(column, row)| {
            let word = |y: usize| {
                if y < grid.height() {
                    grid.row(y)[column]
                } else {
                    0
                }
            };
            (
                (column as i64, row as i64),
                array::from_fn(|y| word(row * BLOCK_SIDE + y)),
            )
        });
        Self::from_blocks(corner, blocks)
    }

    /// Copies live cells into `grid`, whose top left cell is at `corner`. No cell is cleared.
    pub(crate) fn copy_into(&self, grid: &mut Grid, corner: &Point) {
        let (words, height) = (grid.words_per_row(), grid.height());
        let (left, skipped_columns) = split_at_block(&corner.x - &self.origin.x);
        let (top, skipped_rows) = split_at_block(&corner.y - &self.origin.y);
        let window = Window {
            level: BLOCK_LEVEL,
            left,
            top,
            columns: words as u32 + 1,
            rows: (skipped_rows + height).div_ceil(BLOCK_SIDE) as u32,
        };
        self.for_each_in(&window, |(column, row), node| {
            for (y, word) in (row * BLOCK_SIDE..).zip(self.block(node)) {
                let Some(y) = y.checked_sub(skipped_rows).filter(|&y| y < height) else {
                    continue;
                };
                let straddling = u128::from(word) << (BLOCK_SIDE - skipped_columns);
                let row = grid.row_mut(y);
                if column > 0 {
                    row[column - 1] |= straddling as u64;
                }
                if column < words {
                    row[column] |= (straddling >> BLOCK_SIDE) as u64;
                }
            }
        });
        let mask = grid.last_word_mask();
        for y in 0..height {
            if let Some(last) = grid.row_mut(y).last_mut() {
                *last &= mask;
            }
        }
    }
}

/// Splits an `offset` in cells into whole blocks (rounded down) and the remaining cells.
fn split_at_block(offset: BigInt) -> (BigInt, usize) {
    let rest = &offset & BigInt::from(BLOCK_SIDE - 1);
    (
        offset >> BLOCK_LEVEL,
        usize::try_from(rest).expect("less than a block"),
    )
}
