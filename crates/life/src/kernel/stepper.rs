//! Single generations of a [`Grid`], for callers that look at every one.
//!
//! The dense engine rearranges cells, which pays only over many generations. This works on the
//! grid's own words, in two passes. The first adds each cell to its left and right neighbours.
//! The second treats those sums as one flat list, in which the sums above and below a word are a
//! row's length away, so it fills its vectors however narrow the grid is.

use fearless_simd::{Simd, SimdBase, u64x4};

use super::{Circuit, Kernel, Lanes, Trio, with_kernel};
use crate::grid::WORD_BITS;
use crate::{Grid, Rule};

/// Steps grids with dead edges by one rule. It allocates only when the size changes.
pub(crate) struct Stepper {
    kernel: Kernel,
    /// The [`Trio`] about each cell, with a dead row above the grid and one below.
    odd: Vec<u64>,
    mixed: Vec<u64>,
}

impl Stepper {
    pub(crate) fn new(rule: Rule) -> Self {
        Self {
            kernel: Kernel::new(rule),
            odd: Vec::new(),
            mixed: Vec::new(),
        }
    }

    /// Overwrites `next`, a grid of the same size, with the generation after `grid`.
    pub(crate) fn step(&mut self, grid: &Grid, next: &mut Grid) {
        assert_eq!((grid.width(), grid.height()), (next.width(), next.height()));
        if grid.words().is_empty() {
            return;
        }
        with_kernel!(self.kernel, |simd, circuit| {
            self.add_along_rows(grid);
            self.apply(simd, circuit, grid, next.words_mut());
        });
        let (stride, cells) = (next.words_per_row(), next.last_word_mask());
        for row in next.words_mut().chunks_exact_mut(stride) {
            row[stride - 1] &= cells;
        }
    }

    #[inline(always)]
    fn add_along_rows(&mut self, grid: &Grid) {
        let stride = grid.words_per_row();
        for sums in [&mut self.odd, &mut self.mixed] {
            sums.clear();
            sums.resize(grid.words().len() + 2 * stride, 0);
        }
        let odd_rows = self.odd[stride..].chunks_exact_mut(stride);
        let mixed_rows = self.mixed[stride..].chunks_exact_mut(stride);
        let rows = grid.words().chunks_exact(stride);
        for (row, (odd, mixed)) in rows.zip(odd_rows.zip(mixed_rows)) {
            let mut before = 0;
            for (index, &word) in row.iter().enumerate() {
                let after = row.get(index + 1).copied().unwrap_or(0);
                let west = word << 1 | before >> (WORD_BITS - 1);
                let east = word >> 1 | after << (WORD_BITS - 1);
                let trio = Trio::of(west, word, east);
                (odd[index], mixed[index]) = (trio.odd, trio.mixed);
                before = word;
            }
        }
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, circuit: impl Circuit, grid: &Grid, next: &mut [u64]) {
        let stride = grid.words_per_row();
        let (vectors, rest) = next.as_chunks_mut::<{ Lanes::WORDS }>();
        let rest_start = vectors.len() * Lanes::WORDS;
        for (at, vector) in (0..).step_by(Lanes::WORDS).zip(vectors) {
            let above = self.trios(simd, at);
            let middle = self.trios(simd, at + stride);
            let below = self.trios(simd, at + 2 * stride);
            let cells = load(simd, grid.words(), at);
            circuit
                .next(above, [middle, below], cells)
                .store_array(vector);
        }
        for (at, word) in (rest_start..).zip(rest) {
            let [above, middle, below] = [at, at + stride, at + 2 * stride].map(|at| Trio {
                odd: self.odd[at],
                mixed: self.mixed[at],
            });
            *word = circuit.next(above, [middle, below], grid.words()[at]);
        }
    }

    #[inline(always)]
    fn trios<S: Simd>(&self, simd: S, at: usize) -> Trio<u64x4<S>> {
        Trio {
            odd: load(simd, &self.odd, at),
            mixed: load(simd, &self.mixed, at),
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u64], at: usize) -> u64x4<S> {
    u64x4::from_slice(simd, &words[at..at + Lanes::WORDS])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Edges, plain};

    proptest! {
        #![proptest_config(plain::seeded(200))]

        #[test]
        fn agrees_with_the_plain_stepper(
            rule in plain::any_rule(),
            sizes in prop::array::uniform2((plain::any_side(), 0..12_usize)),
            seed: u64,
        ) {
            for kernel in Kernel::best_and_baseline(rule) {
                let mut stepper = Stepper { kernel, ..Stepper::new(rule) };
                for (width, height) in sizes {
                    let grid = plain::soup(width, height, 0.5, seed);
                    let mut next = grid.clone();
                    stepper.step(&grid, &mut next);
                    prop_assert_eq!(next, plain::step(&grid, rule, Edges::Dead));
                }
            }
        }
    }
}
