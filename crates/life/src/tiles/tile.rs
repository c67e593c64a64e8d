//! One tile's cells, and the directions of its neighbours.

use std::ops::Range;

use crate::grid::{WORD_BITS, set_bits};

/// The width of the margin that a tile reads from its neighbours. Tile and margin form a *window*.
pub(super) const MARGIN: usize = 8;

/// The side of a tile, in cells. With both margins, a row of its window is exactly one word.
pub(super) const SIDE: usize = WORD_BITS - 2 * MARGIN;

/// The rows of a tile, from the top. Cell `x` of a row is bit `x`.
pub(super) type Tile = [u64; SIDE];

pub(super) const EMPTY: Tile = [0; SIDE];

/// One value for a tile and for each of its eight neighbours, row by row from the north-west.
pub(super) type Around<T> = [T; 9];

/// The index of the tile itself in an [`Around`].
pub(super) const CENTRE: usize = 4;

/// A set of indices into an [`Around`], as a bit mask.
#[derive(Clone, Copy)]
pub(super) struct Directions(pub(super) u16);

impl Directions {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn of(places: impl IntoIterator<Item = usize>) -> Self {
        Self(places.into_iter().map(|place| 1 << place).sum())
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        set_bits(self.0.into())
    }
}

/// Returns a word in which the bits of `range` are set. The range must not be empty.
#[inline(always)]
pub(super) fn bits(range: Range<usize>) -> u64 {
    u64::MAX >> (WORD_BITS - range.len()) << range.start
}
