//! Two sizes of bitmap: the quadtree's leaves, and the blocks that are passed to and from engines.

use std::array;

/// A leaf of the quadtree is `2^LEAF_LEVEL` = 16 cells wide and 16 cells tall. At one bit per cell,
/// it fits in one 256-bit SIMD register.
pub(crate) const LEAF_LEVEL: u32 = 4;
pub(crate) const LEAF_SIDE: usize = 1 << LEAF_LEVEL;

/// A block is `2^BLOCK_LEVEL` = 64 cells wide and 64 cells tall, so each row fits in one `u64`.
pub(crate) const BLOCK_LEVEL: u32 = 6;
pub(crate) const BLOCK_SIDE: usize = 1 << BLOCK_LEVEL;

/// 64 by 64 cells: cell (x, y) is bit `x` of word `y`, counting from the least significant.
pub(crate) type Block = [u64; BLOCK_SIDE];

/// 16 by 16 cells: cell (x, y) is bit `x` of row `y`, counting from the least significant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Leaf(pub(crate) [u16; LEAF_SIDE]);

impl Leaf {
    /// Splits 16 rows of 64 cells into four leaves, and returns leaf number `column` (0 to 3).
    pub(crate) fn cut(rows: &[u64; LEAF_SIDE], column: usize) -> Self {
        Self(array::from_fn(|y| (rows[y] >> (column * LEAF_SIDE)) as u16))
    }

    pub(crate) fn population(&self) -> u64 {
        self.0.iter().map(|row| u64::from(row.count_ones())).sum()
    }

    /// Returns a mask in which bit `x` is set if column `x` has a live cell.
    pub(crate) fn live_columns(&self) -> u16 {
        self.0.iter().fold(0, |columns, row| columns | row)
    }

    /// Returns a mask in which bit `y` is set if row `y` has a live cell.
    pub(crate) fn live_rows(&self) -> u16 {
        self.0
            .iter()
            .rev()
            .fold(0, |rows, &row| rows << 1 | u16::from(row != 0))
    }
}
