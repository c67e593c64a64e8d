//! Converts between [`Cells`] and rectangles with one byte for each cell, for the engines.

use super::builder::{Builder, Placed};
use super::cells::Cells;
use super::leaf::{BLOCK_LEVEL, LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::node::{NodeId, grandchildren};
use super::place::Point;
use super::stack::Square;

impl Cells {
    /// Returns the leaves with a live cell, each with the offset of its top left cell from
    /// [`Cells::origin`]. The limits of [`Cells::for_each_block`] apply.
    pub(crate) fn leaf_nodes(&self) -> impl Iterator<Item = ((i64, i64), NodeId)> {
        let leaves = self.block_nodes().flat_map(|((left, top), block)| {
            let quadrants = self.quadrants(BLOCK_LEVEL, block);
            let leaves = grandchildren(quadrants.map(|part| self.quadrants(LEAF_LEVEL + 1, part)));
            (0..)
                .zip(leaves.into_iter().flatten())
                .map(move |(at, leaf)| {
                    let (x, y) = (4 * left + at % 4, 4 * top + at / 4);
                    ((x << LEAF_LEVEL, y << LEAF_LEVEL), leaf)
                })
        });
        leaves.filter(|(_, leaf)| !leaf.is_empty())
    }

    /// Visits the states of each of [`Self::leaf_nodes`].
    pub(crate) fn for_each_square(&self, mut visit: impl FnMut((i64, i64), &Square)) {
        for (corner, leaf) in self.leaf_nodes() {
            visit(corner, &Leaf::states(self.stack(leaf)));
        }
    }

    /// Copies the states into `states`, which has rows of `stride` cells and starts at `corner`.
    /// That rectangle must be empty, and must contain all the live cells.
    pub(crate) fn copy_states(&self, states: &mut [u8], stride: usize, corner: &Point) {
        let offset = self.offset_of(corner);
        let [left, top] = [offset.x(), offset.y()].map(|at| i64::try_from(at).unwrap_or(0));
        self.for_each_square(|(x, y), square| {
            let (x, y) = (x - left, y - top);
            let columns = (-x).max(0) as usize..(stride as i64 - x).min(LEAF_SIDE as i64) as usize;
            for (y, row) in (y..).zip(square).filter(|(_, row)| **row != [0; LEAF_SIDE]) {
                let start = y as usize * stride + x.max(0) as usize;
                states[start..][..columns.len()].copy_from_slice(&row[columns.clone()]);
            }
        });
    }
}

/// Builds [`Cells`] from rectangles of states.
#[derive(Default)]
pub(crate) struct Mosaic {
    builder: Builder,
    leaves: Vec<Placed>,
}

impl Mosaic {
    /// Adds `width` by `height` cells, from `states` with rows of `stride` cells. `left` and `top`
    /// must be multiples of 16, and no two rectangles may share a square of 16 by 16 cells.
    pub(crate) fn add(
        &mut self,
        (left, top): (i64, i64),
        (width, height): (usize, usize),
        states: &[u8],
        stride: usize,
    ) {
        for y in (0..height).step_by(LEAF_SIDE) {
            for x in (0..width).step_by(LEAF_SIDE) {
                let mut square = Square::default();
                for (y, row) in (y..height).zip(&mut square) {
                    let states = &states[y * stride..][x..width];
                    match states.first_chunk() {
                        Some(whole) => *row = *whole,
                        None => row[..states.len()].copy_from_slice(states),
                    }
                }
                if square != Square::default() {
                    let place = (
                        (left + x as i64) >> LEAF_LEVEL,
                        (top + y as i64) >> LEAF_LEVEL,
                    );
                    self.leaves.push((place, self.builder.square(&square)));
                }
            }
        }
    }

    /// Returns the cells, with the rectangles' positions measured from `origin`.
    pub(crate) fn finish(self, origin: &Point) -> Cells {
        self.builder.assemble(LEAF_LEVEL, self.leaves, origin)
    }
}
