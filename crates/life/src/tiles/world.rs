//! The shape of the grid, in tiles. Each axis is infinite, has dead edges, or wraps around.
//!
//! A grid's side is seldom a multiple of the tile size, so the tiles on its rim (its border) are
//! only partly used. A [`Frame`] says which part. A window reaches only into adjacent tiles, so
//! each tile must use at least [`MARGIN`] rows and columns. If the last tile would use fewer, the
//! grid is shifted by one block, so that the first and the last tile both use enough:
//!
//! ```text
//! tiles        |--------|--------|--------|--------|
//! too narrow   |########|########|#       |
//! moved                 |   #####|########|####    |
//! ```

use std::ops::Range;

use super::frame::{Frame, Span};
use super::tile::{MARGIN, SIDE, bits};
use crate::Edges;
use crate::pattern::{BLOCK_SIDE, Block, Topology};

/// The column and row of a tile or block, counted in tiles or blocks.
pub(crate) type Place = (i64, i64);

#[derive(Clone, Copy)]
pub(super) struct World {
    across: Axis,
    down: Axis,
}

impl World {
    pub(super) fn new(topology: Topology) -> Self {
        let axis = |cells: Option<Range<i64>>| {
            cells.map_or(Axis::ENDLESS, |cells| {
                Axis::new(cells.count(), topology.edges())
            })
        };
        Self {
            across: axis(topology.columns()),
            down: axis(topology.rows()),
        }
    }

    /// Creates a world with this many columns and rows of tiles, for a board that needs only
    /// [`Self::beside`]. `None` means infinitely many.
    pub(super) fn of_whole_tiles(counts: [Option<i64>; 2], wraps: bool) -> Self {
        let [across, down] = counts.map(|count| {
            count.map_or(Axis::ENDLESS, |count| Axis {
                first_tile: 0,
                last_tile: count - 1,
                wraps,
                ..Axis::ENDLESS
            })
        });
        Self { across, down }
    }

    /// If the grid wraps around after fewer than [`MARGIN`] cells, repeats the cells to reach at
    /// least that length. The wider grid behaves like several copies of the narrow grid.
    pub(super) fn unrolled(&self, mut block: Block) -> Block {
        if let Some((period, length)) = self.across.unrolling {
            for copy in (period..length).step_by(period) {
                block = block.map(|row| row | (row & bits(0..period)) << copy);
            }
        }
        if let Some((period, length)) = self.down.unrolling {
            (period..length).for_each(|y| block[y] = block[y - period]);
        }
        block
    }

    /// Returns whether [`unrolled`](Self::unrolled) repeats the cells.
    pub(super) fn is_unrolled(&self) -> bool {
        self.across.unrolling.or(self.down.unrolling).is_some()
    }

    /// Undoes [`unrolled`](Self::unrolled).
    pub(super) fn rolled_up(&self, mut block: Block) -> Block {
        if let Some((period, _)) = self.across.unrolling {
            block = block.map(|row| row & bits(0..period));
        }
        if let Some((period, _)) = self.down.unrolling {
            block[period..].fill(0);
        }
        block
    }

    /// Returns the block at which a bounded grid starts.
    pub(super) fn first_block(&self) -> Place {
        (self.across.first_block, self.down.first_block)
    }

    /// Returns the position of the adjacent tile, or `None` if it is outside the grid. `direction`
    /// is an index into an [`Around`](super::tile::Around).
    pub(super) fn beside(&self, (x, y): Place, direction: usize) -> Option<Place> {
        let direction = direction as i64;
        let x = self.across.beside(x, direction % 3 - 1)?;
        Some((x, self.down.beside(y, direction / 3 - 1)?))
    }

    /// Returns the part of a border tile that is inside the grid, or `None` for any other tile.
    #[inline]
    pub(super) fn frame(&self, (x, y): Place) -> Option<Frame> {
        (self.across.is_on_rim(x) || self.down.is_on_rim(y)).then(|| Frame {
            across: self.across.span(x),
            down: self.down.span(y),
        })
    }
}

#[derive(Clone, Copy)]
struct Axis {
    first_block: i64,
    first_tile: i64,
    last_tile: i64,
    /// The grid starts at cell `start` of the first tile, and ends before cell `end` of the last.
    start: usize,
    end: usize,
    wraps: bool,
    /// A wrapping axis shorter than [`MARGIN`] is repeated until it is at least that long. This is
    /// its (original length, repeated length), or `None` for any other axis.
    unrolling: Option<(usize, usize)>,
}

impl Axis {
    const ENDLESS: Self = Self {
        first_block: 0,
        first_tile: i64::MIN,
        last_tile: i64::MAX,
        start: 0,
        end: SIDE,
        wraps: false,
        unrolling: None,
    };

    fn new(length: usize, edges: Edges) -> Self {
        let wraps = edges == Edges::Wrapped;
        let unrolling =
            (wraps && length < MARGIN).then(|| (length, MARGIN.next_multiple_of(length)));
        let length = unrolling.map_or(length, |(_, unrolled)| unrolled);
        let first_block = usize::from((1..MARGIN).contains(&(length % SIDE)));
        let first_cell = first_block * BLOCK_SIDE;
        let last_cell = first_cell + length - 1;
        Self {
            first_block: first_block as i64,
            first_tile: (first_cell / SIDE) as i64,
            last_tile: (last_cell / SIDE) as i64,
            start: first_cell % SIDE,
            end: last_cell % SIDE + 1,
            wraps,
            unrolling,
        }
    }

    fn beside(&self, tile: i64, step: i64) -> Option<i64> {
        match step {
            -1 if tile == self.first_tile => self.wraps.then_some(self.last_tile),
            1 if tile == self.last_tile => self.wraps.then_some(self.first_tile),
            _ => Some(tile + step),
        }
    }

    /// Returns whether `tile` is the first or last on this axis. Only these two can extend outside
    /// the grid. Their neighbours need no special handling, because they read only cells inside it.
    #[inline]
    fn is_on_rim(&self, tile: i64) -> bool {
        tile == self.first_tile || tile == self.last_tile
    }

    fn span(&self, tile: i64) -> Span {
        let start = |tile| {
            if tile == self.first_tile {
                self.start
            } else {
                0
            }
        };
        let end = |tile| {
            if tile == self.last_tile {
                self.end
            } else {
                SIDE
            }
        };
        Span {
            own: start(tile)..end(tile),
            before: self.beside(tile, -1).map(|before| end(before) - MARGIN),
            after: self.beside(tile, 1).map(start),
        }
    }
}
