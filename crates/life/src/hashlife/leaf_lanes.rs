//! Advances HashLife's smallest nodes, for rules that run on the kernel's interpreter.
//!
//! The interpreter is fast only on long lines of vectors. So eight squares of 32 by 32 cells are
//! advanced together: each vector holds the same row of all eight, and the 32 rows form the line.
//! Each generation makes one more row wrong at the top and bottom, and those rows are then skipped.

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::squares::Quadrants;
use super::table::Table;
use crate::kernel::{Along, Lanes, Sweep};
use crate::pattern::Leaf;

const SIDE: usize = 16;
const MARGIN: usize = SIDE / 2;

/// The number of squares that are advanced together.
pub(super) const BATCH: usize = 8;

/// A row of 32 cells is two 16-bit lanes. This is the index of the lane that holds its west half.
const WEST: usize = cfg!(target_endian = "big") as usize;

/// Advances each of `squares` by `generations` (at most 8), and appends its centre to `centres`.
#[inline(always)]
pub(super) fn advance<S: Simd>(
    simd: S,
    rule: &mut impl Sweep,
    leaves: &Table<Leaf>,
    squares: &[Quadrants],
    generations: usize,
    centres: &mut Vec<Leaf>,
) {
    let mut rows = [Lanes::default(); 2 * SIDE];
    let mut vectors = [u16x16::splat(simd, 0); SIDE];
    for (half, rows) in rows.chunks_exact_mut(SIDE).enumerate() {
        for (pair, square) in vectors.chunks_exact_mut(2).zip(squares) {
            pair[WEST] = u16x16::load_array_ref(simd, &leaves[square[2 * half]].0);
            pair[1 - WEST] = u16x16::load_array_ref(simd, &leaves[square[2 * half + 1]].0);
        }
        for (row, vector) in rows.iter_mut().zip(&transposed(vectors)) {
            row.store::<S>(vector.bitcast());
        }
    }
    for reach in (1..=generations).rev() {
        rule.sweep(
            simd,
            generations - reach,
            Along::Column,
            &mut rows[MARGIN - reach..MARGIN + SIDE + reach],
            #[inline(always)]
            |_, row| [row << 1, row, row >> 1],
        );
    }
    for (vector, row) in vectors.iter_mut().zip(&rows[MARGIN..]) {
        *vector = (row.load(simd) >> MARGIN as u32).bitcast();
    }
    for pair in transposed(vectors).chunks_exact(2).take(squares.len()) {
        centres.push(Leaf(pair[WEST].to_array()));
    }
}

/// Transposes a 16 by 16 matrix, by interleaving its two halves four times.
#[inline(always)]
fn transposed<S: Simd>(mut vectors: [u16x16<S>; SIDE]) -> [u16x16<S>; SIDE] {
    for _ in 0..SIDE.ilog2() {
        let old = vectors;
        for (index, pair) in vectors.chunks_exact_mut(2).enumerate() {
            (pair[0], pair[1]) = old[index].interleave(old[index + SIDE / 2]);
        }
    }
    vectors
}
