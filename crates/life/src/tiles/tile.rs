//! One tile's cells, and which of its neighbours can see them.

use std::ops::Range;

use super::world::Frame;
use crate::grid::{WORD_BITS, set_bits};

/// How far a window reaches into the neighbouring tiles.
pub(super) const MARGIN: usize = 8;

/// The cells on a tile's side.
pub(super) const SIDE: usize = WORD_BITS - 2 * MARGIN;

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
    pub(super) const NONE: Self = Self(0);

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        set_bits(self.0.into())
    }
}

/// Which of the windows [`Around`] a tile show one of these of its cells.
#[inline(always)]
pub(super) fn seen_by(cells: &Tile, frame: &Frame) -> Directions {
    let columns_in = |rows: Range<usize>| cells[rows].iter().fold(0, |columns, row| columns | row);
    let [north, all, south] = shown(&frame.down.own);
    let rows = [columns_in(north), columns_in(all), columns_in(south)];
    let [west, all, east] = shown(&frame.across.own);
    let columns = [bits(west), bits(all), bits(east)];
    let bit = |index: usize| u16::from(rows[index / 3] & columns[index % 3] != 0) << index;
    Directions((0..9).map(bit).sum())
}

/// Along one axis, the tile's cells that are in the window before, its own, and the one after.
#[inline(always)]
fn shown(&Range { start, end }: &Range<usize>) -> [Range<usize>; 3] {
    [start..start + MARGIN, start..end, end - MARGIN..end]
}

/// A word with these bits set, of which there is at least one.
#[inline(always)]
pub(super) fn bits(range: Range<usize>) -> u64 {
    u64::MAX >> (WORD_BITS - range.len()) << range.start
}
