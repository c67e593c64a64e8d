//! What a generation costs on tiles, in the dense engine's cell updates.

use crate::Grid;
use crate::pattern::{BLOCK_SIDE, Cells};
use crate::tiles::Tiles;

/// A generation of one tile takes as long as so many, with its margins and its bookkeeping.
const TILE: u64 = 5000;

/// A block of 64² cells covers nearly two tiles of 48².
const BLOCK: u64 = 2 * TILE;

/// At worst, when every block that has a live cell is busy.
pub(super) fn of_cells(cells: &Cells) -> u64 {
    cells.block_count().saturating_mul(BLOCK)
}

/// For tiles that have run a round.
pub(super) fn of_tiles(tiles: &Tiles) -> u64 {
    tiles.awake() as u64 * TILE
}

/// For a grid that went from `before` to `after` in one round: tiles sleep where the two agree.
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
