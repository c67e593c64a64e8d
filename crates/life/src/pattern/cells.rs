//! The cells of a pattern, as a quadtree in which equal squares are stored once.
//!
//! A node of level `k` is a square of side `2^k`: a [`Leaf`] of bits, or four nodes of the level
//! below. Each level keeps its nodes in one list, whose first entry is the empty square:
//!
//! ```text
//! level 6   [empty, (1 0 0 2)]             the root is node 1
//! level 5   [empty, (1 1 0 0), (0 2 2 1)]
//! level 4   [empty, leaf, leaf]
//! ```
//!
//! So a value that depends only on a node's quadrants, such as its population, can be computed in
//! one pass over each list. The number of cells does not matter.
//!
//! If there are more than two states, each leaf also has a [stack](super::stack) of bit planes.
//! After an edit, a list may hold equal nodes, and nodes that the root does not use.

use std::fmt;
use std::sync::Arc;

use super::leaf::Leaf;
use super::node::{NodeId, Quadrants};
use super::place::Point;
use super::tree::Tree;

/// The states of all cells on the plane, for a pattern of any size. Clones share their storage.
///
/// A state is a number from 0 to 255. The methods that do not mention states call a cell *live* if
/// its state is not 0.
#[derive(Clone)]
pub struct Cells {
    pub(super) tree: Arc<Tree>,
    pub(super) level: u32,
    pub(super) root: NodeId,
    pub(super) origin: Point,
}

impl Cells {
    /// Returns whether no cell is alive.
    pub fn is_empty(&self) -> bool {
        self.root.is_empty()
    }

    /// Returns the root's level: the root is `2^level` cells wide. The level is at least 6. If it
    /// is above 6, it is at most 2 above the lowest level that could hold the cells.
    pub(crate) fn level(&self) -> u32 {
        self.level
    }

    /// Returns whether the two share their storage and their position, and so are equal.
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.tree, &other.tree)
            && (self.level, self.root, &self.origin) == (other.level, other.root, &other.origin)
    }

    pub(crate) fn root(&self) -> NodeId {
        self.root
    }

    /// Returns the position of the root's top left cell, which can be anywhere on the plane.
    pub(crate) fn origin(&self) -> &Point {
        &self.origin
    }

    pub(crate) fn leaf(&self, node: NodeId) -> &Leaf {
        &self.tree.leaves[node.index()]
    }

    /// Returns the number of planes in each stack. It may differ from what the rule needs.
    pub(crate) fn plane_count(&self) -> usize {
        self.tree.plane_count
    }

    /// Returns the bit planes of the leaf `node`.
    pub(crate) fn stack(&self, node: NodeId) -> &[Leaf] {
        &self.tree.stacks()[node.index() * self.plane_count()..][..self.plane_count()]
    }

    /// Returns the bit planes of all leaves, in the order of [`NodeId::index`].
    pub(crate) fn stacks(&self) -> impl ExactSizeIterator<Item = &[Leaf]> {
        self.tree.stacks().chunks_exact(self.plane_count())
    }

    /// Returns the quadrants of `node`. Its `level` must be above the leaves.
    pub(crate) fn quadrants(&self, level: u32, node: NodeId) -> Quadrants {
        self.branches(level)[node.index()]
    }

    /// Returns the live cells of all leaves, indexed by [`NodeId::index`].
    pub(crate) fn leaves(&self) -> &[Leaf] {
        &self.tree.leaves
    }

    /// Returns all nodes of a `level` above the leaves, indexed by [`NodeId::index`].
    pub(crate) fn branches(&self, level: u32) -> &[Quadrants] {
        &self.tree.branches[Tree::branch_index(level)]
    }

    /// Given a value for each node of level `from`, computes one for each node of level `to`.
    pub(super) fn fold_upwards<T>(
        &self,
        values: Vec<T>,
        from: u32,
        to: u32,
        join: impl Fn([&T; 4]) -> T,
    ) -> Vec<T> {
        (from + 1..=to).fold(values, |below, level| {
            let nodes = self.branches(level).iter();
            nodes
                .map(|node| join(node.map(|part| &below[part.index()])))
                .collect()
        })
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Cells")
            .field("population", &self.population())
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}
