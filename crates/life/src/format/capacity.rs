//! Size checks that run before a file is written, and the error type for writing.

use std::io;

use num_bigint::BigUint;

use super::limits::{MAX_BLOCKS, MAX_DRAWN_CELLS};
use crate::Grid;
use crate::pattern::{Bounds, Cells, MAX_FLAT_LEVEL, PatternError, Point};

/// Why a pattern was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The pattern is too large for the format.
    #[error("its {measure} is over the limit of {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// What is too large, such as the width.
        measure: &'static str,
        /// The largest value that the format allows.
        limit: u64,
    },
    /// The format has two states, and a cell has a higher one.
    #[error("that format has only two states; RLE, macrocell and MCell have more")]
    States,
    /// The format has no way to give the pattern's grid.
    #[error("that format has only the plane and the torus; RLE and macrocell have every grid")]
    Grid,
    /// The cells could not be laid out as the format needs.
    #[error(transparent)]
    Pattern(#[from] PatternError),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(super) fn check_limit(
    measure: &'static str,
    found: &BigUint,
    limit: u64,
) -> Result<u64, WriteError> {
    u64::try_from(found)
        .ok()
        .filter(|&found| found <= limit)
        .ok_or(WriteError::TooLarge { measure, limit })
}

/// Checks that `cells` are within the reader's limit on the number of 64 by 64 blocks, when the
/// blocks are aligned to `corner`. `corner` must be near the cells.
pub(super) fn check_blocks(cells: &Cells, corner: &Point) -> Result<(), WriteError> {
    let limit = (MAX_BLOCKS / cells.plane_count()) as u64;
    // `block_count` uses the quadtree's alignment, and the count from `corner` can be up to 4 times
    // larger or smaller. Count from `corner` only if the result could be on either side of `limit`.
    let mut blocks = cells.block_count();
    if (limit / 4..=limit * 4).contains(&blocks) {
        let around = corner.moved(-1, -1, MAX_FLAT_LEVEL - 1);
        blocks = cells.cropped(&around, MAX_FLAT_LEVEL)?.block_count();
    }
    check_limit("number of live 64 by 64 blocks", &blocks.into(), limit).map(drop)
}

/// Returns the cells within `bounds` as a grid. If `bounds` is `None`, the grid is one dead cell.
pub(super) fn grid_to_draw(cells: &Cells, bounds: Option<Bounds>) -> Result<Grid, WriteError> {
    let bounds = bounds.unwrap_or_default();
    let width = check_limit("width", &bounds.width(), Grid::MAX_SIDE as u64)?;
    let height = check_limit("height", &bounds.height(), Grid::MAX_SIDE as u64)?;
    check_limit("area", &(width * height).into(), MAX_DRAWN_CELLS)?;
    let mut grid = Grid::new(width as usize, height as usize).map_err(PatternError::from)?;
    cells.copy_into(&mut grid, bounds.top_left());
    Ok(grid)
}
