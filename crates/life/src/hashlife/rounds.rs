//! Lists the squares of the two rounds in [`jump`](super::jump)'s diagram, for one piece of a batch.
//!
//! The nine squares of the first round, and so their centres, are listed in two parts: first the
//! four corners of every node of the piece, then the other five squares of every node.

use std::iter::zip;

use super::id::Id;
use super::layer::Layer;
use super::squares::Quadrants;

/// The most nodes in a piece. A piece must be large enough for many memory reads to overlap, and
/// small enough to fit in the L1 cache.
pub(super) const PIECE: usize = 128;

/// Lists the corner squares of `nodes`. They are the nodes' own quadrants, and need no look-up.
#[inline(always)]
pub(super) fn corners(layer: &Layer, below: &Layer, nodes: &[Id], corners: &mut Vec<Id>) {
    (nodes.iter()).for_each(|&id| corners.extend(layer.nodes[id].quadrants));
    corners.iter().for_each(|&id| below.nodes.prefetch(id));
}

/// Lists the five squares that lie between each four `corners`.
#[inline(always)]
pub(super) fn straddling_squares(below: &Layer, corners: &[Id], squares: &mut Vec<Quadrants>) {
    for &quadrants in corners.as_chunks().0 {
        squares.extend(below.grandchildren(quadrants).straddling_squares());
    }
}

/// Joins each node's 3 by 3 `centres` into the four squares of the second round.
#[inline(always)]
pub(super) fn overlapping_squares(centres: &[Id], squares: &mut Vec<Quadrants>) {
    let (corners, others) = centres.split_at(centres.len() / 9 * 4);
    for (&[a, c, g, i], &[b, d, e, f, h]) in zip(corners.as_chunks().0, others.as_chunks().0) {
        squares.extend([[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]);
    }
}
