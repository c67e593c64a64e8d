//! Regroups cells from squares of one size into squares of another: blocks into tiles, and back.

use std::collections::BTreeMap;
use std::ops::Range;

use super::tile::bits;
use super::world::Place;

/// Collects cells into squares of `SIDE` by `SIDE` cells.
pub(super) struct Recut<const SIDE: usize> {
    /// The key is (row, column), so that iteration visits neighbouring squares close together.
    squares: BTreeMap<(i64, i64), [u64; SIDE]>,
}

impl<const SIDE: usize> Recut<SIDE> {
    pub(super) fn new() -> Self {
        Self {
            squares: BTreeMap::new(),
        }
    }

    pub(super) fn add<const FROM: usize>(&mut self, (x, y): Place, source: &[u64; FROM]) {
        for down in Self::overlaps::<FROM>(y) {
            for across in Self::overlaps::<FROM>(x) {
                let columns = bits(0..across.source.len());
                let rows = source[down.source.clone()].iter();
                let rows = rows.map(|row| (row >> across.source.start & columns) << across.offset);
                if rows.clone().any(|row| row != 0) {
                    let square = self.squares.entry((down.square, across.square));
                    let square = square.or_insert([0; SIDE]);
                    for (cells, row) in square[down.offset..].iter_mut().zip(rows) {
                        *cells |= row;
                    }
                }
            }
        }
    }

    pub(super) fn finish(self) -> impl Iterator<Item = (Place, [u64; SIDE])> {
        let squares = self.squares.into_iter();
        squares.map(|((y, x), square)| ((x, y), square))
    }

    /// Lists the output squares that the source square at `index` overlaps, along one axis.
    fn overlaps<const FROM: usize>(index: i64) -> impl Iterator<Item = Overlap> {
        let (side, start) = (SIDE as i64, index * FROM as i64);
        let end = start + FROM as i64;
        (start.div_euclid(side)..=(end - 1).div_euclid(side)).map(move |square| {
            let shared = start.max(square * side)..end.min((square + 1) * side);
            Overlap {
                square,
                offset: (shared.start - square * side) as usize,
                source: (shared.start - start) as usize..(shared.end - start) as usize,
            }
        })
    }
}

/// A piece of a source square: its rows or columns `source` are copied to position `offset` in the
/// output square with index `square`.
struct Overlap {
    square: i64,
    offset: usize,
    source: Range<usize>,
}
