//! Moves cells between a [`Grid`] and a [`Panel`].
//!
//! A word of the grid holds 64 columns of one strip, and a word of a panel holds one column of 64
//! strips. So the move is the transposition of a square of bits, four squares to a vector.

use super::panel::Panel;
use super::strips::Strips;
use crate::Grid;
use crate::grid::WORD_BITS;
use crate::kernel::Lanes;

type Squares = [Lanes; WORD_BITS];

/// Copies the panel's columns out of the grid. They start at a word's first bit.
pub(super) fn fill_panel(panel: &mut Panel, grid: &Grid, strips: Strips) {
    let first_word = panel.columns().start / WORD_BITS;
    for (row, vectors) in panel.rows_mut().enumerate() {
        for (word, vectors) in (first_word..).zip(vectors.chunks_mut(WORD_BITS)) {
            let mut squares = [Lanes::default(); WORD_BITS];
            for (y, lane) in strips.grid_rows(row) {
                squares[lane.bit].0[lane.word] = grid.row(y)[word];
            }
            transpose(&mut squares);
            vectors.copy_from_slice(&squares[..vectors.len()]);
        }
    }
}

/// Copies the panel's columns into the grid.
pub(super) fn fill_grid(grid: &mut Grid, panel: &Panel, strips: Strips) {
    let first_word = panel.columns().start / WORD_BITS;
    for (row, vectors) in panel.rows().enumerate() {
        for (word, vectors) in (first_word..).zip(vectors.chunks(WORD_BITS)) {
            let mut squares = [Lanes::default(); WORD_BITS];
            squares[..vectors.len()].copy_from_slice(vectors);
            transpose(&mut squares);
            for (y, lane) in strips.grid_rows(row) {
                grid.row_mut(y)[word] = squares[lane.bit].0[lane.word];
            }
        }
    }
}

/// Swaps the two off-diagonal quarters of each square, then those of each quarter, and so on.
fn transpose(squares: &mut Squares) {
    let mut half = WORD_BITS / 2;
    let mut low_halves = u64::MAX >> half;
    while half > 0 {
        for rows in squares.chunks_exact_mut(2 * half) {
            let (upper, lower) = rows.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
                    let difference = (*upper >> half ^ *lower) & low_halves;
                    *upper ^= difference << half;
                    *lower ^= difference;
                }
            }
        }
        half /= 2;
        low_halves ^= low_halves << half;
    }
}
