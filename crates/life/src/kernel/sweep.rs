//! The inner loop, which advances a line of vectors by one generation.
//!
//! Bit `b` of all the vectors is one row or column of cells. So two of a cell's neighbours are the
//! same bit of the previous and the next vector. The caller supplies the cells on each side of the
//! line. Each [`Trio`] is computed once and used for three cells. Two vectors are stepped at a
//! time, because they can share some gates.

use fearless_simd::{Simd, u64x4};

use super::circuit::{Circuit, Trio};
use super::lanes::Lanes;
use super::program::Along;
use super::term::Scratch;

/// A rule in a form that can step a line: a compiled [`Circuit`], or an
/// [`Interpreter`](super::Interpreter).
pub(crate) trait Sweep {
    /// Replaces each vector of `line`, except the first and the last, with its next generation.
    /// `generation` counts from the kernel's current generation, and matters only for rules that
    /// alternate between two circuits.
    ///
    /// `across(index, line[index])` must return the cells on one side of that vector, its own
    /// cells, and those on the other side. It is called before that vector is overwritten.
    fn sweep<S: Simd>(
        &mut self,
        simd: S,
        generation: usize,
        along: Along,
        line: &mut [Lanes],
        across: impl Fn(usize, u64x4<S>) -> [u64x4<S>; 3],
    );
}

impl<C: Circuit> Sweep for C {
    #[inline(always)]
    fn sweep<S: Simd>(
        &mut self,
        simd: S,
        _: usize,
        _: Along,
        line: &mut [Lanes],
        across: impl Fn(usize, u64x4<S>) -> [u64x4<S>; 3],
    ) {
        let circuit = *self;
        let mut before = Place::new(across(0, line[0].load(simd)));
        let mut first = Place::new(across(1, line[1].load(simd)));
        let scratch = &mut Scratch::like(first.cells);
        let mut index = 3;
        while index < line.len() {
            let after = Place::new(across(index, line[index].load(simd)));
            let second = Place::new(across(index - 1, line[index - 1].load(simd)));
            let trios = [before.trio, first.trio, second.trio, after.trio];
            let next = circuit.next_two(scratch, trios, [first.cells, second.cells]);
            line[index - 2].store(next[0]);
            line[index - 1].store(next[1]);
            (before, first) = (second, after);
            index += 2;
        }
        if index == line.len() {
            let last = Place::new(across(index - 1, line[index - 1].load(simd)));
            line[index - 2].store(circuit.next(before.trio, [first.trio, last.trio], first.cells));
        }
    }
}

/// One vector of cells. `trio` is the sum of each cell and its two neighbours across the line.
struct Place<S: Simd> {
    cells: u64x4<S>,
    trio: Trio<u64x4<S>>,
}

impl<S: Simd> Place<S> {
    #[inline(always)]
    fn new([one_side, cells, other_side]: [u64x4<S>; 3]) -> Self {
        Self {
            cells,
            trio: Trio::of(one_side, cells, other_side),
        }
    }
}
