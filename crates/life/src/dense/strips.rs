//! The dense engine's layout. The grid is cut into 256 horizontal strips, and each strip is stored
//! in one bit position (lane) of the vectors.
//!
//! ```text
//! strip 0   row 0   a a a a a
//!           row 1   b b b b b          row 0   [a c e ..] [a c e ..] ..
//! strip 1   row 0   c c c c c    ->    row 1   [b d f ..] [b d f ..] ..
//!           row 1   d d d d d
//! strip 2   ..
//! ```
//!
//! The result is a short, wide grid of vectors. A cell's eight neighbours are in the same lane of
//! the eight vectors around it, so no bits need shifting. The exceptions are the rows just above
//! and below a strip. They are in the next lane, and [`Strips::join`] copies them to spare rows.
//! Lanes past the grid's last row hold garbage, and `join` keeps it from reaching real cells.

use fearless_simd::{Simd, SimdBase, u64x4};

use crate::Edges;
use crate::grid::WORD_BITS;
use crate::kernel::Lanes;

/// The number of horizontal strips in the grid. There is one for each bit of a vector.
const STRIPS: usize = Lanes::WORDS * WORD_BITS;

/// One row from every strip, all at the same height within their strips. One vector per column.
pub(super) type Row = Box<[Lanes]>;

/// How the rows of a grid are divided among the strips.
#[derive(Clone, Copy)]
pub(super) struct Strips {
    grid_height: usize,
    edges: Edges,
}

impl Strips {
    pub(super) fn new(grid_height: usize, edges: Edges) -> Self {
        Self { grid_height, edges }
    }

    pub(super) fn height(self) -> usize {
        self.grid_height.div_ceil(STRIPS)
    }

    /// Returns the height of the grid, rounded up to fill all the strips.
    pub(super) fn padded_height(self) -> usize {
        self.height() * STRIPS
    }

    /// Finds row `row` of each strip. Returns (its y coordinate in the grid, the strip's lane).
    pub(super) fn grid_rows(self, row: usize) -> impl Iterator<Item = (usize, Lane)> {
        let grid_rows = (row..self.grid_height).step_by(self.height());
        grid_rows.zip((0..).map(Lane::of_strip))
    }

    /// Fills the first and last items of `rows` with the rows just above and below each strip.
    #[inline(always)]
    pub(super) fn join<S: Simd>(self, simd: S, rows: &mut [Row]) {
        let height = self.height();
        let [above, last] = two_rows(rows, 0, height);
        for (above, last) in above.iter_mut().zip(last) {
            let last = last.load(simd);
            above.store((last << 1).slide::<3>(last));
        }
        let [below, first] = two_rows(rows, height + 1, 1);
        for (below, first) in below.iter_mut().zip(first) {
            let first = first.load(simd);
            below.store(first.slide::<1>(first >> 1));
        }

        let top = Lane::of_strip(0);
        let bottom = Lane::of_strip((self.grid_height - 1) / height);
        let bottom_row = (self.grid_height - 1) % height + 1;
        match self.edges {
            // The shift has already put dead cells above the top strip.
            Edges::Dead => bottom.clear(simd, &mut rows[bottom_row + 1]),
            _ => {
                let [above_grid, last] = two_rows(rows, 0, bottom_row);
                top.copy(simd, above_grid, bottom, last);
                let [below_grid, first] = two_rows(rows, bottom_row + 1, 1);
                bottom.copy(simd, below_grid, top, first);
            }
        }
    }
}

#[inline(always)]
fn two_rows(rows: &mut [Row], one: usize, other: usize) -> [&mut [Lanes]; 2] {
    let pair = rows.get_disjoint_mut([one, other]);
    pair.expect("two different rows").map(|row| &mut **row)
}

/// One bit of a vector.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    pub(super) word: usize,
    pub(super) bit: usize,
}

impl Lane {
    /// Returns the lane that stores `strip`. Consecutive strips are in consecutive words of a
    /// vector. So moving all strips by one lane needs a bit shift in only one word.
    fn of_strip(strip: usize) -> Self {
        Self {
            word: strip % Lanes::WORDS,
            bit: strip / Lanes::WORDS,
        }
    }

    #[inline(always)]
    fn mask<S: Simd>(self, simd: S) -> u64x4<S> {
        u64x4::from_fn(simd, |word| u64::from(word == self.word) << self.bit)
    }

    #[inline(always)]
    fn clear<S: Simd>(self, simd: S, row: &mut [Lanes]) {
        let others = !self.mask(simd);
        for vector in row {
            vector.store(vector.load(simd) & others);
        }
    }

    /// Overwrites this lane of `row` with the lane `from` of `source`.
    #[inline(always)]
    fn copy<S: Simd>(self, simd: S, row: &mut [Lanes], from: Self, source: &[Lanes]) {
        let mask = self.mask(simd);
        for (vector, source) in row.iter_mut().zip(source) {
            let word = u64x4::splat(simd, source.0[from.word]);
            let moved = (word >> from.bit as u32) << self.bit as u32;
            vector.store((vector.load(simd) & !mask) | (moved & mask));
        }
    }
}
