//! Moves cells between a [`Grid`] and a [`Panel`].
//!
//! A word of the grid holds 64 columns of one strip. A word of a panel holds one column of 64
//! strips. So moving cells means transposing 64 by 64 bit matrices, four in each vector.

use std::ops::Range;

use super::panel::Panel;
use super::strips::Strips;
use crate::Grid;
use crate::grid::WORD_BITS;
use crate::kernel::Lanes;

/// Four bit matrices of 64 by 64. Word `i` of each vector is one row of matrix `i`.
type Squares = [Lanes; WORD_BITS];

pub(super) fn fill_panel(panel: &mut Panel, grid: &Grid, strips: Strips) {
    let words = words_of(panel);
    let mut buffer = vec![[Lanes::default(); WORD_BITS]; words.len()];
    for (row, vectors) in panel.rows_mut().enumerate() {
        for (y, lane) in strips.grid_rows(row) {
            for (squares, &word) in buffer.iter_mut().zip(&grid.row(y)[words.clone()]) {
                squares[lane.bit].0[lane.word] = word;
            }
        }
        buffer.iter_mut().for_each(transpose);
        vectors.copy_from_slice(&buffer.as_flattened()[..vectors.len()]);
    }
}

pub(super) fn fill_grid(grid: &mut Grid, panel: &Panel, strips: Strips) {
    let words = words_of(panel);
    let mut buffer = vec![[Lanes::default(); WORD_BITS]; words.len()];
    for (row, vectors) in panel.rows().enumerate() {
        let (cells, past_the_edge) = buffer.as_flattened_mut().split_at_mut(vectors.len());
        cells.copy_from_slice(vectors);
        past_the_edge.fill(Lanes::default());
        buffer.iter_mut().for_each(transpose);
        for (y, lane) in strips.grid_rows(row) {
            for (squares, word) in buffer.iter().zip(&mut grid.row_mut(y)[words.clone()]) {
                *word = squares[lane.bit].0[lane.word];
            }
        }
    }
}

/// Returns which words of a grid row hold the panel's columns.
fn words_of(panel: &Panel) -> Range<usize> {
    let columns = panel.columns();
    columns.start / WORD_BITS..columns.end.div_ceil(WORD_BITS)
}

/// Transposes each bit matrix: swaps its two off-diagonal quarters, then does the same inside each
/// quarter, and so on.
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
