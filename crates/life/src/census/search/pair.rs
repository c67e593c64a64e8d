//! Steps two [windows](super::window) at once, on a processor with AVX-512.
//!
//! Each vector of 512 bits holds a vector of one window in its low half, and the same vector of
//! the other window in its high half. A step of one window is a long chain of instructions that
//! wait for each other, so a second window takes little more time.

use fearless_simd::{Avx512, Simd, SimdBase};

use super::board::Board;
use super::round::{Job, ROUND, Round};
use super::window::{BAND_ROWS, Window, each_vector};
use crate::kernel::ternary::{Sum, TernaryCircuit, Vector};

/// Advances the windows of a round in pairs, under the rule of this circuit.
pub(super) struct InPairs<C>(pub(super) C);

impl<C: TernaryCircuit> Round<Avx512> for InPairs<C> {
    const WINDOWS: usize = 2;

    #[inline(always)]
    fn begin(&self, simd: Avx512, board: &Board, jobs: &mut [Job]) {
        let (low, high) = (jobs[0].read(simd, board), jobs[1].read(simd, board));
        let mut pair = Pair(each_vector!(at => simd.combine_u32x8(low.0[at], high.0[at])));
        let mut two_before = pair;
        for _ in 0..ROUND / 2 {
            (two_before, pair) = (pair, pair.step(&self.0).step(&self.0));
        }
        let changes = each_vector!(at => pair.0[at] ^ two_before.0[at]);
        let changes = simd.split_u32x16(changes[0] | changes[1] | changes[2] | changes[3]);
        let halves = each_vector!(at => simd.split_u32x16(pair.0[at]));
        jobs[0].record(Window(each_vector!(at => halves[at].0)), changes.0);
        jobs[1].record(Window(each_vector!(at => halves[at].1)), changes.1);
    }
}

#[derive(Clone, Copy)]
struct Pair([Vector; BAND_ROWS]);

impl Pair {
    /// Returns the next generation. Its outermost cells are invalid: they have unknown neighbours.
    #[inline(always)]
    fn step(self, circuit: &impl TernaryCircuit) -> Self {
        let Self(rows) = self;
        let [first, second, third, fourth] =
            each_vector!(at => Sum::of(rows[at] << 1, rows[at], rows[at] >> 1));
        let above = Sum {
            ones: from_band_above(fourth.ones),
            twos: from_band_above(fourth.twos),
        };
        let below = Sum {
            ones: from_band_below(first.ones),
            twos: from_band_below(first.twos),
        };
        Self(circuit.next_four([above, first, second, third, fourth, below], rows))
    }
}

#[inline(always)]
fn from_band_above(rows: Vector) -> Vector {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = rows.to_array();
    Vector::load_array(rows.simd, [h, a, b, c, d, e, f, g, p, i, j, k, l, m, n, o])
}

#[inline(always)]
fn from_band_below(rows: Vector) -> Vector {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = rows.to_array();
    Vector::load_array(rows.simd, [b, c, d, e, f, g, h, a, j, k, l, m, n, o, p, i])
}
