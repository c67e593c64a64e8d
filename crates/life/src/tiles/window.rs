//! Advances four tiles at a time, each together with a margin from its neighbours.
//!
//! A tile has 48 by 48 cells. With a margin of 8 cells it forms a *window* of 64 by 64, so a row is
//! one word, and a vector holds the same row of four windows. Cells outside the window are unknown,
//! so each generation makes one more outer ring wrong. After 8 generations the tile is still right.
//!
//! Nearly all tiles are away from the grid's edges, and so have [`Frame::FULL`]. Each function that
//! takes a frame is inlined once with that constant and once for other frames, so that the compiler
//! can optimise the common case.

use std::array;

use fearless_simd::Simd;

use super::counts::TileCounts;
use super::frame::{Frame, Span, seen_by};
use super::tile::{Around, CENTRE, Directions, EMPTY, MARGIN, SIDE, Tile, bits};
use crate::grid::WORD_BITS;
use crate::kernel::{Along, Lanes, Sweep};

pub(super) const BATCH: usize = Lanes::WORDS;

/// Cell `(x, y)` of the tile is cell `(x + MARGIN, y + MARGIN)` of its window.
type Window = [u64; WORD_BITS];

/// A batch of windows. Vector `y` holds row `y` of every window, one window per word.
type Windows = [Lanes; WORD_BITS];

/// Everything that is needed to advance one tile by a round.
pub(super) struct Neighbourhood<'a> {
    pub(super) tiles: Around<&'a Tile>,
    /// The part of the tile that is inside the grid, if the tile is at an edge of a bounded grid.
    pub(super) rim: Option<Frame>,
}

/// The result of a round for one tile.
#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) cells: Tile,
    /// The tiles that must be stepped next, because a cell in them or in their margin changed.
    pub(super) disturbed: Directions,
    /// This is filled in only on request.
    pub(super) counts: TileCounts,
}

impl Outcome {
    pub(super) const NONE: Self = Self {
        cells: EMPTY,
        disturbed: Directions::NONE,
        counts: [0; MARGIN],
    };

    /// Copies the tile out of word `lane` of `windows`, and compares it with `old`.
    #[inline(always)]
    fn read(&mut self, windows: &Windows, lane: usize, old: &Tile, frame: &Frame) {
        let columns = bits(frame.across.own.clone());
        self.cells = EMPTY;
        for y in frame.down.own.clone() {
            self.cells[y] = windows[MARGIN + y].0[lane] >> MARGIN & columns;
        }
        self.disturbed = seen_by(&array::from_fn(|y| self.cells[y] ^ old[y]), frame);
    }
}

/// Counts the live cells of the tile in word `lane` of `windows`.
#[inline(always)]
fn population(windows: &Windows, lane: usize, frame: &Frame) -> u16 {
    let columns = bits(frame.across.own.clone()) << MARGIN;
    let mut count = 0;
    for y in frame.down.own.clone() {
        count += (windows[MARGIN + y].0[lane] & columns).count_ones();
    }
    count as u16
}

/// Advances the middle tile of each neighbourhood by at most [`MARGIN`] generations.
#[inline(always)]
pub(super) fn advance<S: Simd>(
    simd: S,
    rule: &mut impl Sweep,
    batch: &[Neighbourhood; BATCH],
    generations: usize,
    is_counting: bool,
    outcomes: &mut [Outcome; BATCH],
) {
    let mut separate = [[0; WORD_BITS]; BATCH];
    for (window, Neighbourhood { tiles, rim }) in separate.iter_mut().zip(batch) {
        match rim {
            None => fill(window, tiles, &Frame::FULL),
            Some(frame) => fill(window, tiles, frame),
        }
    }
    let mut windows = array::from_fn(|y| Lanes(array::from_fn(|lane| separate[lane][y])));
    let inside_grid = inside_grid(batch);

    for reach in (1..=generations).rev() {
        rule.sweep(
            simd,
            generations - reach,
            Along::Column,
            &mut windows[MARGIN - reach..MARGIN + SIDE + reach],
            #[inline(always)]
            |_, row| [row << 1, row, row >> 1],
        );
        if let Some(inside_grid) = &inside_grid {
            for (row, inside_grid) in windows.iter_mut().zip(inside_grid.iter()) {
                row.store(row.load(simd) & inside_grid.load(simd));
            }
        }
        if is_counting {
            for lane in 0..BATCH {
                outcomes[lane].counts[generations - reach] = match &batch[lane].rim {
                    None => population(&windows, lane, &Frame::FULL),
                    Some(frame) => population(&windows, lane, frame),
                };
            }
        }
    }

    for (lane, (outcome, Neighbourhood { tiles, rim })) in
        outcomes.iter_mut().zip(batch).enumerate()
    {
        match rim {
            None => outcome.read(&windows, lane, tiles[CENTRE], &Frame::FULL),
            Some(frame) => outcome.read(&windows, lane, tiles[CENTRE], frame),
        }
    }
}

/// Builds a mask of the window cells inside the grid, or `None` if no tile is at a grid edge.
fn inside_grid(batch: &[Neighbourhood; BATCH]) -> Option<Box<Windows>> {
    batch.iter().any(|tile| tile.rim.is_some()).then(|| {
        let mut windows = Box::new([Lanes::default(); WORD_BITS]);
        for (lane, tile) in batch.iter().enumerate() {
            let frame = tile.rim.as_ref().unwrap_or(&Frame::FULL);
            let columns = bits(frame.across.inside_grid());
            for row in &mut windows[frame.down.inside_grid()] {
                row.0[lane] = columns;
            }
        }
        windows
    })
}

/// Copies a tile and the margins from its neighbours into `window`, which must be all zeros.
#[inline(always)]
fn fill(window: &mut Window, tiles: &Around<&Tile>, Frame { across, down }: &Frame) {
    let rows = &mut window[down.own.start..down.own.end + 2 * MARGIN];
    let (top, rest) = rows.split_at_mut(MARGIN);
    let (middle, bottom) = rest.split_at_mut(down.own.len());
    // Outside a bounded plane the tiles are empty, so it does not matter which rows are read.
    join_rows(top, &tiles[..3], down.before.unwrap_or(0), across);
    join_rows(middle, &tiles[3..6], down.own.start, across);
    join_rows(bottom, &tiles[6..], down.after.unwrap_or(0), across);
}

/// Fills rows of a window from three tiles side by side, starting at their row `first`.
#[inline(always)]
fn join_rows(rows: &mut [u64], tiles: &[&Tile], first: usize, across: &Span) {
    let (west, middle, east) = (tiles[0], tiles[1], tiles[2]);
    for (y, row) in (first..).zip(rows) {
        *row = west[y] >> across.before.unwrap_or(0) << across.own.start
            | middle[y] << MARGIN
            | east[y] >> across.after.unwrap_or(0) << (MARGIN + across.own.end);
    }
}
