//! Node numbers in a quadtree, and helpers for a node's children and grandchildren.

use std::array;

/// A node's index in the list of its level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(u32);

impl NodeId {
    /// The square with no live cell, at every level.
    pub(crate) const EMPTY: Self = Self(0);

    pub(super) fn new(index: usize) -> Self {
        Self(u32::try_from(index).expect("a level has fewer than 2^32 nodes"))
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }
}

/// North-west, north-east, south-west and south-east.
pub(crate) type Quadrants = [NodeId; 4];

/// Arranges the 16 grandchildren of a node in four rows of four.
pub(super) fn grandchildren(children: [Quadrants; 4]) -> [[NodeId; 4]; 4] {
    array::from_fn(|y| array::from_fn(|x| children[y / 2 * 2 + x / 2][y % 2 * 2 + x % 2]))
}

/// Returns the two by two nodes that start at column `x` and row `y`.
pub(super) fn square_at(nodes: &[[NodeId; 4]; 4], x: usize, y: usize) -> Quadrants {
    [
        nodes[y][x],
        nodes[y][x + 1],
        nodes[y + 1][x],
        nodes[y + 1][x + 1],
    ]
}
