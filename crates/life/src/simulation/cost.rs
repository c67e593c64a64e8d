//! Chooses between tiles and the dense engine. Costs are in cell updates of the dense engine.

use crate::Grid;
use crate::pattern::{BLOCK_SIDE, BoundedGrid, Cells};

/// The cost of one tile for one generation, including its margins and bookkeeping.
const TILE: u64 = 5000;

/// The cost of a block of 64 by 64 cells, which covers nearly two tiles of 48 by 48.
const BLOCK: u64 = 2 * TILE;

pub(super) fn of_dense(grid: BoundedGrid) -> u64 {
    grid.width() as u64 * grid.height() as u64
}

/// Returns whether to move to the tile engine, where one generation costs `cost`. The move must
/// save at least 25%, so that a pattern does not keep switching engines.
pub(super) fn favours_tiles(cost: u64, grid: BoundedGrid) -> bool {
    cost < of_dense(grid) / 4 * 3
}

/// Returns the tile engine's worst-case cost, in which every block with a live cell changes.
pub(super) fn of_cells(cells: &Cells) -> u64 {
    cells.block_count().saturating_mul(BLOCK)
}

/// Returns the cost of one generation on the tile engine, if `awake` tiles must be stepped.
pub(super) fn of_tiles(awake: usize) -> u64 {
    awake as u64 * TILE
}

/// Estimates the tile engine's cost from the blocks that differ between `before` and `after`.
pub(super) fn of_changes(before: &Grid, after: &Grid) -> u64 {
    let stride = before.words_per_row();
    let bands = |grid| Grid::words(grid).chunks(stride * BLOCK_SIDE);
    let changed_blocks = bands(before).zip(bands(after)).map(|(before, after)| {
        let has_changed = |&column: &usize| {
            let mut words = (column..before.len()).step_by(stride);
            words.any(|word| before[word] != after[word])
        };
        (0..stride).filter(has_changed).count() as u64
    });
    changed_blocks.sum::<u64>() * BLOCK
}
