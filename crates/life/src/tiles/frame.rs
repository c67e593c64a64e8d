//! Which part of a tile lies inside the grid, and which windows contain its cells. A *window* is a
//! tile with a margin of 8 cells from its neighbours. A *dead edge* has only dead cells beyond it.

use std::ops::Range;

use super::tile::{Directions, MARGIN, SIDE, Tile, bits};

/// The part of a tile that is inside the grid, and which parts of its neighbours it reads.
pub(super) struct Frame {
    pub(super) across: Span,
    pub(super) down: Span,
}

impl Frame {
    pub(super) const FULL: Self = Self {
        across: Span::FULL,
        down: Span::FULL,
    };
}

/// A [`Frame`] along one axis.
pub(super) struct Span {
    /// The tile's rows or columns that lie inside the grid.
    pub(super) own: Range<usize>,
    /// The first row or column that the window takes from the previous tile. `None` at a dead edge.
    pub(super) before: Option<usize>,
    /// The first row or column that the window takes from the next tile. `None` at a dead edge.
    pub(super) after: Option<usize>,
}

impl Span {
    const FULL: Self = Self {
        own: 0..SIDE,
        before: Some(SIDE - MARGIN),
        after: Some(0),
    };

    /// Returns the rows or columns of the window that are not beyond a dead edge.
    pub(super) fn inside_grid(&self) -> Range<usize> {
        let start = self.own.start + self.before.map_or(MARGIN, |_| 0);
        start..MARGIN + self.own.end + self.after.map_or(0, |_| MARGIN)
    }
}

/// Returns the tiles, among this one and its eight neighbours, whose window (tile plus margin)
/// contains a set bit of `cells`.
#[inline(always)]
pub(super) fn seen_by(cells: &Tile, frame: &Frame) -> Directions {
    let columns_in = |rows: Range<usize>| cells[rows].iter().fold(0, |columns, row| columns | row);
    let [north, all, south] = visible_ranges(&frame.down.own);
    let rows = [columns_in(north), columns_in(all), columns_in(south)];
    let [west, all, east] = visible_ranges(&frame.across.own);
    let columns = [bits(west), bits(all), bits(east)];
    let bit = |index: usize| u16::from(rows[index / 3] & columns[index % 3] != 0) << index;
    Directions((0..9).map(bit).sum())
}

/// Returns the tile's rows or columns that the previous tile, this tile and the next tile read.
#[inline(always)]
fn visible_ranges(&Range { start, end }: &Range<usize>) -> [Range<usize>; 3] {
    [start..start + MARGIN, start..end, end - MARGIN..end]
}
