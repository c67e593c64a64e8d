//! A range of columns, small enough to stay in the cache for several generations.
//!
//! A panel keeps a copy of its neighbours' nearest columns, called a margin. A change spreads one
//! cell in each generation, so each generation makes one more column of the margin wrong. The
//! panel's own columns stay right for as many generations as the margin is wide (`#` is right):
//!
//! ```text
//! margin | own columns | margin
//!  # # #   # # # # # #   # # #     generation 0
//!    # #   # # # # # #   # #       generation 1
//!      #   # # # # # #   #         generation 2
//!          # # # # # #             generation 3
//! ```
//!
//! At an edge of a bounded plane, the margin is never written, so its cells stay dead.

use std::ops::Range;

use fearless_simd::Simd;

use super::strips::{Row, Strips};
use crate::kernel::{Along, Lanes, Sweep};

#[derive(Clone, Copy, Default)]
pub(super) struct Sides<T> {
    pub(super) west: T,
    pub(super) east: T,
}

pub(super) struct Panel {
    columns: Range<usize>,
    margin: usize,
    /// The index of the panel on each side, or `None` at the edge of a bounded plane.
    neighbours: Sides<Option<usize>>,
    /// The rows of the strips, with one spare row before them and one after.
    rows: Vec<Row>,
}

/// Copies of a panel's outermost columns, row by row, for its neighbours' margins.
pub(super) type Borders = Sides<Vec<Lanes>>;

impl Panel {
    pub(super) fn new(
        columns: Range<usize>,
        margin: usize,
        neighbours: Sides<Option<usize>>,
        strips: Strips,
    ) -> Self {
        let row = vec![Lanes::default(); columns.len() + 2 * margin];
        Self {
            columns,
            margin,
            neighbours,
            rows: vec![row.into(); strips.height() + 2],
        }
    }

    pub(super) fn columns(&self) -> Range<usize> {
        self.columns.clone()
    }

    /// Returns each row of the strips, without the margins.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[Lanes]> {
        let rows = &self.rows[1..self.rows.len() - 1];
        rows.iter().map(|row| &row[self.own()])
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Lanes]> {
        let (own, last) = (self.own(), self.rows.len() - 1);
        let rows = self.rows[1..last].iter_mut();
        rows.map(move |row| &mut row[own.clone()])
    }

    pub(super) fn write_borders(&self, borders: &mut Borders) {
        borders.west.clear();
        borders.east.clear();
        for row in self.rows() {
            borders.west.extend(&row[..self.margin]);
            borders.east.extend(&row[row.len() - self.margin..]);
        }
    }

    /// Fills the margins from the borders of all the panels.
    pub(super) fn read_margins(&mut self, borders: &[Borders]) {
        if let Some(west) = self.neighbours.west {
            self.fill_margin(0, &borders[west].east);
        }
        if let Some(east) = self.neighbours.east {
            self.fill_margin(self.own().end, &borders[east].west);
        }
    }

    fn fill_margin(&mut self, start: usize, border: &[Lanes]) {
        let rows = self.rows[1..].iter_mut();
        for (row, cells) in rows.zip(border.chunks_exact(self.margin)) {
            row[start..][..cells.len()].copy_from_slice(cells);
        }
    }

    /// Advances the panel by `generations`, which must not exceed the width of the margin.
    #[inline(always)]
    pub(super) fn advance<S: Simd>(
        &mut self,
        simd: S,
        rule: &mut impl Sweep,
        strips: Strips,
        generations: usize,
    ) {
        for generation in 0..generations {
            let left = generations - 1 - generation;
            let (own, reach) = (self.own(), self.neighbours);
            let start = own.start - reach.west.map_or(0, |_| left);
            let end = own.end + reach.east.map_or(0, |_| left);
            strips.join(simd, &mut self.rows);
            self.step(simd, rule, generation, start - 1..end + 1);
        }
    }

    /// Advances the columns of `span`, except its first and last, by one generation.
    ///
    /// Each new row overwrites the old row above it, which is no longer needed and is in the cache.
    #[inline(always)]
    fn step<S: Simd>(
        &mut self,
        simd: S,
        rule: &mut impl Sweep,
        generation: usize,
        span: Range<usize>,
    ) {
        let mut rows = &mut self.rows[..];
        while let [above, rest @ ..] = rows
            && let [middle, below, ..] = rest
        {
            let (middle, below) = (&middle[span.clone()], &below[span.clone()]);
            rule.sweep(
                simd,
                generation,
                Along::Row,
                &mut above[span.clone()],
                #[inline(always)]
                |x, above| [above, middle[x].load(simd), below[x].load(simd)],
            );
            rows = rest;
        }
        self.rows.rotate_right(1);
    }

    fn own(&self) -> Range<usize> {
        self.margin..self.margin + self.columns.len()
    }
}
