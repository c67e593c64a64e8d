//! Advances a [`Grid`] one generation at a time, for callers that need to see every generation.
//!
//! The dense engine first rearranges the cells, which is worth the cost only for many generations.
//! This module works directly on the grid's words, in two passes. The first adds each cell to its
//! left and right neighbours. The second combines each of those sums with the sums above and below
//! it. It treats the grid as one long array, so vectors are full even when the grid is narrow. For
//! an interpreted rule, the second pass goes down the columns instead.

use fearless_simd::{Simd, SimdBase, u64x4};

use super::circuit::{Circuit, Trio};
use super::interpreter::Interpreter;
use super::lanes::Lanes;
use super::program::Along;
use super::sweep::Sweep;
use super::variant::{Kernel, with_kernel};
use crate::Grid;
use crate::grid::WORD_BITS;

/// Advances grids, treating all cells outside as dead. It keeps its buffers between calls.
pub(crate) struct Stepper {
    kernel: Kernel,
    buffers: Buffers,
}

/// The output of the first pass, with an extra dead row above and below the grid. For a compiled
/// rule, the buffers hold the two fields of a [`Trio`]. For an interpreted rule, they hold the
/// west, centre and east cells.
#[derive(Default)]
struct Buffers([Vec<u64>; 3]);

impl Stepper {
    pub(crate) fn new(kernel: impl Into<Kernel>) -> Self {
        Self {
            kernel: kernel.into(),
            buffers: Buffers::default(),
        }
    }

    /// Writes the generation after `grid` to `next`, which has the same size. Some `B0` rules have
    /// different circuits for even and odd generations; successive calls alternate between them.
    pub(crate) fn step(&mut self, grid: &Grid, next: &mut Grid) {
        assert_eq!((grid.width(), grid.height()), (next.width(), next.height()));
        if grid.words().is_empty() {
            return;
        }
        let (buffers, words) = (&mut self.buffers, next.words_mut());
        with_kernel!(
            self.kernel,
            |simd, circuit| buffers.run_circuit(simd, circuit, grid, words),
            |interpreter| buffers.run_program(simd, interpreter, grid, words)
        );
        let (stride, cells) = (next.words_per_row(), next.last_word_mask());
        for row in next.words_mut().chunks_exact_mut(stride) {
            row[stride - 1] &= cells;
        }
        self.kernel.change_parity();
    }
}

impl Buffers {
    /// The first pass: fills `N` buffers with `combine([west, centre, east])` for each word.
    #[inline(always)]
    fn fill<const N: usize>(&mut self, grid: &Grid, combine: impl Fn([u64; 3]) -> [u64; N]) {
        let (stride, length) = (grid.words_per_row(), grid.words().len());
        let buffers = self
            .0
            .first_chunk_mut::<N>()
            .expect("at most three buffers");
        let mut buffers = buffers.each_mut().map(|buffer| {
            buffer.clear();
            // The last vector may reach past the last row.
            buffer.resize(length + 2 * stride + Lanes::WORDS, 0);
            &mut buffer[stride..][..length]
        });
        for (start, row) in (0..).step_by(stride).zip(grid.words().chunks_exact(stride)) {
            let mut rows = buffers
                .each_mut()
                .map(|buffer| &mut buffer[start..][..row.len()]);
            let mut before = 0;
            for (index, &word) in row.iter().enumerate() {
                let after = row.get(index + 1).copied().unwrap_or(0);
                let west = word << 1 | before >> (WORD_BITS - 1);
                let east = word >> 1 | after << (WORD_BITS - 1);
                for (output, value) in rows.iter_mut().zip(combine([west, word, east])) {
                    output[index] = value;
                }
                before = word;
            }
        }
    }

    #[inline(always)]
    fn run_program<S: Simd>(
        &mut self,
        simd: S,
        interpreter: &mut Interpreter,
        grid: &Grid,
        next: &mut [u64],
    ) {
        self.fill(grid, |cells| cells);
        let stride = grid.words_per_row();
        let mut line = vec![Lanes::default(); grid.height() + 2];
        for column in (0..stride).step_by(Lanes::WORDS) {
            let [west, middle, east] = self.0.each_ref().map(|words| &words[column..]);
            interpreter.sweep(
                simd,
                0,
                Along::Column,
                &mut line,
                #[inline(always)]
                |y, _| {
                    let at = y * stride;
                    [
                        load(simd, west, at),
                        load(simd, middle, at),
                        load(simd, east, at),
                    ]
                },
            );
            for (row, Lanes(words)) in next.chunks_exact_mut(stride).zip(&line[1..]) {
                for (word, &value) in row[column..].iter_mut().zip(words) {
                    *word = value;
                }
            }
        }
    }

    #[inline(always)]
    fn run_circuit<S: Simd>(
        &mut self,
        simd: S,
        circuit: impl Circuit,
        grid: &Grid,
        next: &mut [u64],
    ) {
        self.fill(grid, |[west, word, east]| {
            let trio = Trio::of(west, word, east);
            [trio.odd, trio.mixed]
        });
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
                odd: self.0[0][at],
                mixed: self.0[1][at],
            });
            *word = circuit.next(above, [middle, below], grid.words()[at]);
        }
    }

    #[inline(always)]
    fn trios<S: Simd>(&self, simd: S, at: usize) -> Trio<u64x4<S>> {
        Trio {
            odd: load(simd, &self.0[0], at),
            mixed: load(simd, &self.0[1], at),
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
            rule in plain::any_life_like(),
            sizes in prop::array::uniform2((plain::any_side(), 0..12_usize)),
            seed: u64,
        ) {
            for kernel in Kernel::best_and_baseline(&rule) {
                let mut stepper = Stepper::new(kernel);
                for (width, height) in sizes {
                    let grid = plain::soup(width, height, 0.5, seed);
                    let mut next = grid.clone();
                    stepper.step(&grid, &mut next);
                    prop_assert_eq!(next, plain::step(&grid, &rule, Edges::Dead));
                }
            }
        }
    }
}
