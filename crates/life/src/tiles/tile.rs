//! One tile's cells, and how four tiles at a time are advanced.
//!
//! A tile is 48 cells a side. With 8 cells of its neighbours all round, it makes a window of 64, so
//! a row is one word, and a vector holds the same row of four windows. Each generation spoils one
//! more ring of the window, so after up to 8 the tile in the middle is still exact.

use std::array;

use fearless_simd::Simd;

use crate::grid::{WORD_BITS, set_bits};
use crate::kernel::{Circuit, Lanes, sweep};

/// How far a window reaches into the neighbouring tiles.
pub(super) const MARGIN: usize = 8;

/// The cells on a tile's side.
pub(super) const SIDE: usize = WORD_BITS - 2 * MARGIN;

/// The tiles that are advanced together.
pub(super) const BATCH: usize = Lanes::WORDS;

const ALL_COLUMNS: u64 = (1 << SIDE) - 1;
const WEST_COLUMNS: u64 = (1 << MARGIN) - 1;
const EAST_COLUMNS: u64 = WEST_COLUMNS << (SIDE - MARGIN);

/// Rows from the top; cell `x` is bit `x`.
pub(super) type Tile = [u64; SIDE];

pub(super) const EMPTY: Tile = [0; SIDE];

/// Something for a tile and each of its eight neighbours, row by row from the north-west.
pub(super) type Around<T> = [T; 9];

/// The place of the tile itself in an [`Around`].
pub(super) const CENTRE: usize = 4;

/// Some of the places in an [`Around`], a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Directions(u16);

impl Directions {
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        set_bits(self.0.into())
    }
}

/// Which of the windows [`Around`] a tile show one of these of its cells.
#[inline(always)]
pub(super) fn seen_by(cells: &Tile) -> Directions {
    let columns_in = |rows: &[u64]| rows.iter().fold(0, |columns, row| columns | row);
    let north = columns_in(&cells[..MARGIN]);
    let south = columns_in(&cells[SIDE - MARGIN..]);
    let rows = [north, columns_in(cells), south];
    let columns = [WEST_COLUMNS, ALL_COLUMNS, EAST_COLUMNS];
    let bit = |index: usize| u16::from(rows[index / 3] & columns[index % 3] != 0) << index;
    Directions((0..9).map(bit).sum())
}

/// What became of a tile.
#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) cells: Tile,
    /// The windows in which something changed.
    pub(super) disturbed: Directions,
}

impl Outcome {
    pub(super) const NONE: Self = Self {
        cells: EMPTY,
        disturbed: Directions(0),
    };
}

/// Advances the middle tile of each neighbourhood by at most [`MARGIN`] generations.
#[inline(always)]
pub(super) fn advance<S: Simd>(
    simd: S,
    circuit: impl Circuit,
    neighbourhoods: &[Around<&Tile>; BATCH],
    generations: usize,
    outcomes: &mut [Outcome; BATCH],
) {
    let mut separate = [[0; WORD_BITS]; BATCH];
    for (window, tiles) in separate.iter_mut().zip(neighbourhoods) {
        fill_window(window, tiles);
    }
    let mut windows: [Lanes; WORD_BITS] =
        array::from_fn(|y| Lanes(array::from_fn(|lane| separate[lane][y])));

    for reach in (1..=generations).rev() {
        sweep(
            simd,
            circuit,
            &mut windows[MARGIN - reach..MARGIN + SIDE + reach],
            #[inline(always)]
            |_, row| [row << 1, row, row >> 1],
        );
    }

    for (lane, (outcome, tiles)) in outcomes.iter_mut().zip(neighbourhoods).enumerate() {
        outcome.cells = array::from_fn(|y| windows[MARGIN + y].0[lane] >> MARGIN & ALL_COLUMNS);
        outcome.disturbed = seen_by(&array::from_fn(|y| outcome.cells[y] ^ tiles[CENTRE][y]));
    }
}

#[inline(always)]
fn fill_window(window: &mut [u64; WORD_BITS], tiles: &Around<&Tile>) {
    let (top, rest) = window.split_at_mut(MARGIN);
    let (middle, bottom) = rest.split_at_mut(SIDE);
    join_rows(top, &tiles[..3], SIDE - MARGIN);
    join_rows(middle, &tiles[3..6], 0);
    join_rows(bottom, &tiles[6..], 0);
}

/// Fills rows of a window from three tiles side by side, starting at their row `first`.
#[inline(always)]
fn join_rows(rows: &mut [u64], tiles: &[&Tile], first: usize) {
    let (west, middle, east) = (tiles[0], tiles[1], tiles[2]);
    for (y, row) in (first..).zip(rows) {
        *row = west[y] >> (SIDE - MARGIN) | middle[y] << MARGIN | east[y] << (SIDE + MARGIN);
    }
}
