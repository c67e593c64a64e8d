//! Stores every square that HashLife has seen, each only once.

use std::ops::{Index, IndexMut};

use super::id::Id;
use super::layer::{Layer, Node};
use super::leaves::Leaves;
use super::population::Populations;
use super::squares::{BASE_LEVEL, LEAF_LEVEL, Quadrants};
use super::survivors::Marks;
use super::table::Table;

/// The leaves, and a [`Layer`] for each level above them.
pub(super) struct NodeStore {
    pub(super) leaves: Box<dyn Leaves>,
    layers: Vec<Layer>,
    pub(super) populations: Populations,
}

impl NodeStore {
    /// An upper bound on the bytes used by one node.
    pub(super) const BYTES_PER_NODE: usize = Table::<Node>::BYTES_PER_ENTRY + size_of::<Id>();

    pub(super) fn new(leaves: Box<dyn Leaves>) -> Self {
        Self {
            leaves,
            layers: vec![Layer::new()],
            populations: Populations::new(),
        }
    }

    /// Removes every square.
    pub(super) fn clear(&mut self) {
        self.leaves.retain(&Marks::new(self.leaves.count()));
        self.layers = vec![Layer::new()];
        self.populations.clear();
    }

    pub(super) fn top_level(&self) -> u32 {
        LEAF_LEVEL + self.layers.len() as u32
    }

    pub(super) fn count(&self, level: u32) -> usize {
        match level {
            LEAF_LEVEL => self.leaves.count(),
            _ => self[level].nodes.len(),
        }
    }

    /// Returns an upper bound on the bytes used by one square of `level`.
    pub(super) fn bytes_per_square(&self, level: u32) -> usize {
        match level {
            LEAF_LEVEL => self.leaves.bytes_per_leaf(),
            _ => Self::BYTES_PER_NODE,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        (LEAF_LEVEL..=self.top_level())
            .map(|level| self.count(level) * self.bytes_per_square(level))
            .sum()
    }

    /// Finds or creates the node of `level` that has these quadrants.
    pub(super) fn join(&mut self, level: u32, quadrants: Quadrants) -> Id {
        while self.top_level() < level {
            self.layers.push(Layer::new());
        }
        self[level].nodes.intern(&quadrants)
    }

    pub(super) fn forget_partial_results(&mut self) {
        for layer in &mut self.layers {
            layer.partial_results.truncate(1);
        }
    }
}

impl Index<u32> for NodeStore {
    type Output = Layer;

    #[inline]
    fn index(&self, level: u32) -> &Layer {
        &self.layers[(level - BASE_LEVEL) as usize]
    }
}

impl IndexMut<u32> for NodeStore {
    #[inline]
    fn index_mut(&mut self, level: u32) -> &mut Layer {
        &mut self.layers[(level - BASE_LEVEL) as usize]
    }
}
