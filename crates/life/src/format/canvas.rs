//! Collects the live cells that a reader finds, in any order and at any distance.
//!
//! Cells are set in 64 by 64 blocks, which are kept in a hash map. A reader that goes from top to
//! bottom calls [`Canvas::move_down_to`]. Each finished row of blocks (a band) is then added to the
//! quadtree while it is still in the cache.
//!
//! A few bytes of RLE can describe millions of cells. So a full row of a block is stored as one
//! bit, and neighbouring blocks with the same full rows are added to the quadtree only once.

use parlor_text::{Diagnostic, Line};
use rustc_hash::FxHashMap;

use super::limits::MAX_BLOCKS;
use crate::grid::set_bits;
use crate::pattern::{BLOCK_LEVEL, BLOCK_SIDE, Block, Builder, Cells, NodeId, Placed, Point};

/// The error for a file whose live cells occupy more than [`MAX_BLOCKS`] blocks.
#[derive(Clone, Copy, Debug)]
pub(super) struct CanvasFull;

impl CanvasFull {
    #[cold]
    pub(super) fn at(self, line: Line<'_>, part: &str) -> Diagnostic {
        let message = format!(
            "the pattern is too large: the limit is {MAX_BLOCKS} blocks of 64 by 64 cells, or fewer with more than two states"
        );
        line.error(part, message)
            .with_help("only macrocell files can hold more")
    }
}

/// A block of 64 by 64 cells in which more live cells may still be set.
struct Patch {
    place: (i64, i64),
    /// Bit `y` is set if row `y` of plane 0 is all ones.
    solid_rows: u64,
    /// The other ones of plane 0, if there are any.
    details: Option<Box<Block>>,
    /// The planes from 1 up, as far as any cell needs them.
    upper: Vec<Block>,
}

impl Patch {
    #[inline]
    fn paint(&mut self, row: usize, bits: u64) {
        if bits == u64::MAX {
            self.solid_rows |= 1 << row;
        } else {
            self.details
                .get_or_insert_with(|| Box::new([0; BLOCK_SIDE]))[row] |= bits;
        }
    }

    fn paint_state(&mut self, row: usize, bits: u64, state: u8) {
        if state % 2 == 1 {
            self.paint(row, bits);
        }
        for plane in set_bits((state >> 1).into()) {
            if self.upper.len() <= plane {
                self.upper.resize(plane + 1, [0; BLOCK_SIDE]);
            }
            self.upper[plane][row] |= bits;
        }
    }

    fn build(mut self, builder: &mut Builder) -> NodeId {
        let mut block = self.details.map_or([0; BLOCK_SIDE], |details| *details);
        set_bits(self.solid_rows).for_each(|row| block[row] = u64::MAX);
        if self.upper.is_empty() {
            return builder.block(&block);
        }
        self.upper.insert(0, block);
        builder.block_stack(&self.upper)
    }
}

#[derive(Default)]
pub(crate) struct Canvas {
    /// The blocks that may still get more live cells, in order of creation.
    open: Vec<Patch>,
    open_indexes: FxHashMap<(i64, i64), usize>,
    last_painted: usize,
    band: i64,
    /// The number of planes after the first that the highest state so far needs.
    upper_planes: usize,
    finished: Vec<Placed>,
    builder: Builder,
}

impl Canvas {
    /// Makes up to 64 cells of row `y` alive. If bit `i` of `bits` is 1, the cell (`x + i`, `y`)
    /// becomes alive. Other cells do not change.
    #[inline]
    pub(super) fn paint(&mut self, x: i64, y: i64, bits: u64) -> Result<(), CanvasFull> {
        let straddling = u128::from(bits) << (x as u32 % u64::BITS);
        self.paint_word(x >> BLOCK_LEVEL, y, straddling as u64)?;
        self.paint_word((x >> BLOCK_LEVEL) + 1, y, (straddling >> u64::BITS) as u64)
    }

    /// Gives `state` to a row of `length` dead cells. The row starts at (x, y) and extends to the right.
    pub(super) fn paint_run(
        &mut self,
        mut x: i64,
        y: i64,
        length: i64,
        state: u8,
    ) -> Result<(), CanvasFull> {
        if state > 1 {
            self.upper_planes = self.upper_planes.max(state.ilog2() as usize);
            if !self.has_room_for(0) {
                return Err(CanvasFull);
            }
        }
        if length >> BLOCK_LEVEL > MAX_BLOCKS as i64 {
            return Err(CanvasFull);
        }
        let (end, side) = (x + length, BLOCK_SIDE as i64);
        while x < end {
            let skipped = x.rem_euclid(side);
            let cells = (end - x).min(side - skipped);
            let (patch, bits) = (
                self.patch(x >> BLOCK_LEVEL, y)?,
                u64::MAX >> (side - cells) << skipped,
            );
            patch.paint_state(y as usize % BLOCK_SIDE, bits, state);
            x += cells;
        }
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.open.is_empty() && self.finished.is_empty()
    }

    /// Tells the canvas that the caller will set no more cells in the rows above `y`.
    pub(super) fn move_down_to(&mut self, y: i64) {
        if y >> BLOCK_LEVEL > self.band {
            self.band = y >> BLOCK_LEVEL;
            self.finish_band();
        }
    }

    /// Returns the painted cells, with the canvas's (0, 0) at `origin`.
    pub(super) fn finish(mut self, origin: &Point) -> Cells {
        self.finish_band();
        drop((self.open, self.open_indexes));
        self.builder.assemble(BLOCK_LEVEL, self.finished, origin)
    }

    #[inline]
    fn paint_word(&mut self, column: i64, y: i64, bits: u64) -> Result<(), CanvasFull> {
        if bits != 0 {
            self.patch(column, y)?.paint(y as usize % BLOCK_SIDE, bits);
        }
        Ok(())
    }

    /// Returns the block in `column` that holds row `y`.
    #[inline(always)]
    fn patch(&mut self, column: i64, y: i64) -> Result<&mut Patch, CanvasFull> {
        let place = (column, y >> BLOCK_LEVEL);
        // In a dense pattern, the wanted block is nearly always `last_painted` or the next block.
        let is_at = |index: usize| {
            self.open
                .get(index)
                .is_some_and(|patch| patch.place == place)
        };
        let guess = self.last_painted + usize::from(!is_at(self.last_painted));
        self.last_painted = if is_at(guess) {
            guess
        } else {
            self.find_or_add(place)?
        };
        Ok(&mut self.open[self.last_painted])
    }

    #[inline(never)]
    fn find_or_add(&mut self, place: (i64, i64)) -> Result<usize, CanvasFull> {
        let index = *self.open_indexes.entry(place).or_insert(self.open.len());
        if index == self.open.len() {
            if !self.has_room_for(1) {
                return Err(CanvasFull);
            }
            self.open.push(Patch {
                place,
                solid_rows: 0,
                details: None,
                upper: Vec::new(),
            });
        }
        Ok(index)
    }

    fn has_room_for(&self, more: usize) -> bool {
        (self.open.len() + self.finished.len() + more) * (1 + self.upper_planes) <= MAX_BLOCKS
    }

    fn finish_band(&mut self) {
        // `clear` takes time in proportion to the map's capacity, so also free unused capacity.
        self.open_indexes.clear();
        self.open_indexes.shrink_to(self.open.len());
        let mut last_stripes: Option<(u64, NodeId)> = None;
        for patch in self.open.drain(..) {
            let place = patch.place;
            let has_details = patch.details.is_some() || !patch.upper.is_empty();
            let stripes = (!has_details).then_some(patch.solid_rows);
            let node = match last_stripes {
                Some((rows, node)) if stripes == Some(rows) => node,
                _ => patch.build(&mut self.builder),
            };
            last_stripes = stripes.map(|rows| (rows, node));
            self.finished.push((place, node));
        }
    }
}
