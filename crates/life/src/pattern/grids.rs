//! Converts cells to and from a [`Grid`].

use std::slice;

use num_bigint::BigInt;

use super::builder::Builder;
use super::cells::Cells;
use super::leaf::{BLOCK_LEVEL, BLOCK_SIDE, Block};
use super::node::NodeId;
use super::place::Point;
use super::window::Window;
use crate::Grid;

impl Cells {
    /// Returns the live cells of a grid whose top left cell is at `corner`.
    pub fn from_grid(grid: &Grid, corner: &Point) -> Self {
        Self::from_grids(slice::from_ref(grid), corner)
    }

    /// Returns the cells whose bit planes are `grids`. The grids all have the same size.
    pub(crate) fn from_grids(grids: &[Grid], corner: &Point) -> Self {
        let (words, height) = (grids[0].words_per_row(), grids[0].height());
        let (mut builder, mut nodes) = (Builder::new(), Vec::new());
        let mut stack = vec![[0; BLOCK_SIDE]; grids.len()];
        for row in 0..height.div_ceil(BLOCK_SIDE) {
            for column in 0..words {
                for (block, grid) in stack.iter_mut().zip(grids) {
                    for (y, word) in (row * BLOCK_SIDE..).zip(block) {
                        *word = if y < height { grid.row(y)[column] } else { 0 };
                    }
                }
                nodes.push(((column as i64, row as i64), builder.block_stack(&stack)));
            }
        }
        builder.assemble(BLOCK_LEVEL, nodes, corner)
    }

    /// Copies live cells into `grid`, whose top left cell is at `corner`. No cell is cleared.
    pub(crate) fn copy_into(&self, grid: &mut Grid, corner: &Point) {
        self.copy_blocks(grid, corner, &|node| self.block(node));
    }

    /// Copies each bit plane into one of `grids`, as [`Cells::copy_into`] does.
    pub(crate) fn copy_into_grids(&self, grids: &mut [Grid], corner: &Point) {
        for (plane, grid) in (0..self.plane_count()).zip(grids) {
            self.copy_blocks(grid, corner, &|node| self.block_plane(node, plane));
        }
    }

    fn copy_blocks(&self, grid: &mut Grid, corner: &Point, block: &dyn Fn(NodeId) -> Block) {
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
            for (y, word) in (row * BLOCK_SIDE..).zip(block(node)) {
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
