//! Creates random patterns, and changes single cells of a pattern.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashMap;

use super::leaf::{BLOCK_LEVEL, BLOCK_SIDE};
use super::limits::MAX_EDITED_BLOCKS;
use super::{Cells, MAX_FLAT_LEVEL, Pattern, PatternError, Point, Topology};
use crate::{Grid, Rule};

impl Pattern {
    /// Creates a square of `side` by `side` cells under Conway's rule, with its top left cell at
    /// (0, 0). Each cell is alive with probability one half. A seed always gives the same cells.
    ///
    /// # Errors
    ///
    /// If the square is larger than a [`Grid`] can be.
    pub fn random(side: usize, seed: u64) -> Result<Self, PatternError> {
        let (mut grid, mut random) = (Grid::new(side, side)?, ChaCha8Rng::seed_from_u64(seed));
        for y in 0..side {
            (0..side).for_each(|x| grid.set(x, y, random.random()));
        }
        let cells = Cells::from_grid(&grid, &Point::default());
        Self::new(cells, Rule::CONWAY, Topology::Unbounded)
    }

    /// Returns a copy in which `cells` are all alive, or all dead. Everything else stays the same.
    ///
    /// # Errors
    ///
    /// If a live cell would be outside the grid, or the pattern is too large to edit.
    pub fn with_cells_set(
        &self,
        cells: impl IntoIterator<Item = Point>,
        alive: bool,
    ) -> Result<Self, PatternError> {
        if self.cells.level() > MAX_FLAT_LEVEL || self.cells.block_count() > MAX_EDITED_BLOCKS {
            return Err(PatternError::TooLargeToEdit);
        }
        let (origin, mut blocks) = (self.cells.origin(), FxHashMap::default());
        self.cells
            .for_each_block(|place, block| _ = blocks.insert(place, *block));
        for cell in cells {
            let offset =
                |from_origin| i64::try_from(from_origin).or(Err(PatternError::TooLargeToEdit));
            let (x, y) = (offset(cell.x - &origin.x)?, offset(cell.y - &origin.y)?);
            let block = blocks
                .entry((x >> BLOCK_LEVEL, y >> BLOCK_LEVEL))
                .or_insert([0; BLOCK_SIDE]);
            let (row, bit) = (
                &mut block[y as usize % BLOCK_SIDE],
                1 << (x as usize % BLOCK_SIDE),
            );
            *row = if alive { *row | bit } else { *row & !bit };
        }
        let edited = Self::new(
            Cells::from_blocks(origin, blocks),
            self.rule.clone(),
            self.topology,
        )?;
        Ok(self.advanced(edited.cells, self.generation.clone()))
    }
}
