//! The node that holds the whole pattern, and conversion to and from [`Cells`].

use std::iter;

use rustc_hash::FxHashMap;

use super::id::Id;
use super::squares::BASE_LEVEL;
use super::store::NodeStore;
use crate::pattern::{self, BLOCK_LEVEL, Builder, Cells, NodeId, Point};

/// A node that contains all the live cells. It is at least 64 cells wide.
pub(super) struct Root {
    pub(super) id: Id,
    pub(super) level: u32,
    /// A leaf is `2^leaf_log2` cells wide.
    leaf_log2: u32,
    /// The position of its top left cell.
    origin: Point,
}

impl Root {
    pub(super) fn import(store: &mut NodeStore, cells: &Cells) -> Self {
        let leaf_log2 = store.leaves.side_log2();
        let mut ids = store.leaves.import(cells);
        for level in BASE_LEVEL..=cells.level() - leaf_log2 {
            ids = if level + leaf_log2 <= pattern::LEAF_LEVEL {
                let (nodes, _) = ids.as_chunks();
                nodes.iter().map(|&node| store.join(level, node)).collect()
            } else {
                let nodes = cells.branches(level + leaf_log2).iter();
                nodes
                    .map(|node| store.join(level, node.map(|part| ids[part.index()])))
                    .collect()
            };
        }
        Self {
            id: ids[cells.root().index()],
            level: cells.level() - leaf_log2,
            leaf_log2,
            origin: cells.origin().clone(),
        }
    }

    /// Copies the pattern out of `store`. Only the squares that the pattern uses are visited.
    pub(super) fn to_cells(&self, store: &NodeStore) -> Cells {
        // Going down from the root, list each level's distinct squares. Each square is stored as
        // the positions of its four quadrants in the list for the level below.
        let mut squares = vec![self.id];
        let mut levels = Vec::new();
        let lowest = pattern::LEAF_LEVEL - self.leaf_log2;
        for level in (lowest + 1..=self.level).rev() {
            let mut positions = FxHashMap::default();
            let mut below = Vec::new();
            let mut position = |id| {
                *positions.entry(id).or_insert_with(|| {
                    below.push(id);
                    below.len() as u32 - 1
                })
            };
            let nodes = squares
                .iter()
                .map(|&id| store[level].nodes[id].quadrants.map(&mut position));
            levels.push(nodes.collect::<Vec<_>>());
            squares = below;
        }
        // A leaf of `Cells` may be several of our leaves.
        for level in (BASE_LEVEL..=lowest).rev() {
            let quadrants = |&id: &Id| store[level].nodes[id].quadrants;
            squares = squares.iter().flat_map(quadrants).collect();
        }

        let mut builder = Builder::new();
        let mut built: Vec<NodeId> = squares
            .chunks(4_usize.pow(lowest))
            .map(|parts| store.leaves.export(parts, &mut builder))
            .collect();
        for (level, nodes) in iter::zip(pattern::LEAF_LEVEL + 1.., levels.into_iter().rev()) {
            let nodes = nodes
                .iter()
                .map(|node| node.map(|position| built[position as usize]));
            built = nodes
                .map(|quadrants| builder.branch(level, quadrants))
                .collect();
        }
        builder.finish(self.side_log2(), built[0], self.origin.clone())
    }

    /// Returns `k` if the root is `2^k` cells wide.
    fn side_log2(&self) -> u32 {
        self.level + self.leaf_log2
    }

    /// Adds empty space on all sides, so that the root becomes twice as wide and tall.
    pub(super) fn expand(&mut self, store: &mut NodeStore) {
        *self = Self {
            id: padded(store, self.level, self.id),
            level: self.level + 1,
            origin: self.origin.moved(-1, -1, self.side_log2() - 1),
            ..*self
        };
    }

    /// Replaces the root by `centre`, its middle square, which is half as wide and tall.
    pub(super) fn narrow_to(&mut self, centre: Id) {
        *self = Self {
            id: centre,
            level: self.level - 1,
            origin: self.origin.moved(1, 1, self.side_log2() - 2),
            ..*self
        };
    }

    /// Drops the empty space that surrounds the cells.
    pub(super) fn trim(&mut self, store: &mut NodeStore) {
        while self.side_log2() > BLOCK_LEVEL {
            let quadrants = store[self.level].nodes[self.id].quadrants;
            let grandchildren = store[self.level - 1].grandchildren(quadrants);
            if !grandchildren.has_empty_rim() {
                break;
            }
            self.narrow_to(store.join(self.level - 1, grandchildren.middle()));
        }
    }
}

/// Returns the node of the next level that has `node` as its centre, and no other live cell.
pub(super) fn padded(store: &mut NodeStore, level: u32, node: Id) -> Id {
    let quadrants = store[level].nodes[node].quadrants;
    let corners = [0, 1, 2, 3].map(|corner| {
        let mut parts = [Id::EMPTY; 4];
        parts[3 - corner] = quadrants[corner];
        store.join(level, parts)
    });
    store.join(level + 1, corners)
}
