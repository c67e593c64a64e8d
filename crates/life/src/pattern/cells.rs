//! The live cells of a pattern, as a quadtree in which equal squares are stored once.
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

use std::fmt;
use std::sync::Arc;

use super::leaf::{LEAF_LEVEL, Leaf};
use super::node::{NodeId, Quadrants};
use super::place::Point;

pub(super) struct Tree {
    pub(super) leaves: Vec<Leaf>,
    pub(super) branches: Vec<Vec<Quadrants>>,
}

impl Tree {
    pub(super) fn branch_index(level: u32) -> usize {
        (level - LEAF_LEVEL - 1) as usize
    }
}

/// A set of live cells, of any size and anywhere on the plane. Clones share their storage.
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

    /// Returns the quadrants of `node`. Its `level` must be above the leaves.
    pub(crate) fn quadrants(&self, level: u32, node: NodeId) -> Quadrants {
        self.branches(level)[node.index()]
    }

    /// Returns all distinct leaves, indexed by [`NodeId::index`].
    pub(crate) fn leaves(&self) -> &[Leaf] {
        &self.tree.leaves
    }

    /// Returns all distinct nodes of a `level` above the leaves, indexed by [`NodeId::index`].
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
