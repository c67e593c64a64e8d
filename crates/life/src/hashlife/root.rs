//! The node that holds the whole pattern, and conversion to and from [`Cells`].

use std::iter;

use rustc_hash::FxHashMap;

use super::id::Id;
use super::squares::BASE_LEVEL;
use super::store::NodeStore;
use crate::pattern::{BLOCK_LEVEL, Builder, Cells, NodeId, Point};

/// A node that contains all the live cells. Its level is at least [`BLOCK_LEVEL`].
pub(super) struct Root {
    pub(super) id: Id,
    pub(super) level: u32,
    /// The position of its top left cell.
    origin: Point,
}

impl Root {
    pub(super) fn import(store: &mut NodeStore, cells: &Cells) -> Self {
        let mut ids = Vec::new();
        store.leaves.intern_all(cells.leaves(), &mut ids);
        for level in BASE_LEVEL..=cells.level() {
            let nodes = cells.branches(level).iter();
            ids = nodes
                .map(|node| store.join(level, node.map(|part| ids[part.index()])))
                .collect();
        }
        Self {
            id: ids[cells.root().index()],
            level: cells.level(),
            origin: cells.origin().clone(),
        }
    }

    /// Copies the pattern out of `store`. Only the squares that the pattern uses are visited.
    pub(super) fn to_cells(&self, store: &NodeStore) -> Cells {
        // Going down from the root, list each level's distinct squares. Each square is stored as
        // the positions of its four quadrants in the list for the level below.
        let mut squares = vec![self.id];
        let mut levels = Vec::new();
        for level in (BASE_LEVEL..=self.level).rev() {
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

        let mut builder = Builder::new();
        let mut built: Vec<NodeId> = squares
            .iter()
            .map(|&id| builder.leaf(store.leaves[id]))
            .collect();
        for (level, nodes) in iter::zip(BASE_LEVEL.., levels.into_iter().rev()) {
            let nodes = nodes
                .iter()
                .map(|node| node.map(|position| built[position as usize]));
            built = nodes
                .map(|quadrants| builder.branch(level, quadrants))
                .collect();
        }
        builder.finish(self.level, built[0], self.origin.clone())
    }

    /// Adds empty space on all sides, so that the root becomes twice as wide and tall.
    pub(super) fn expand(&mut self, store: &mut NodeStore) {
        let quadrants = store[self.level].nodes[self.id].quadrants;
        let padded = [0, 1, 2, 3].map(|corner| {
            let mut parts = [Id::EMPTY; 4];
            parts[3 - corner] = quadrants[corner];
            store.join(self.level, parts)
        });
        *self = Self {
            id: store.join(self.level + 1, padded),
            level: self.level + 1,
            origin: self.origin.moved(-1, -1, self.level - 1),
        };
    }

    /// Replaces the root by `centre`, its middle square, which is half as wide and tall.
    pub(super) fn narrow_to(&mut self, centre: Id) {
        *self = Self {
            id: centre,
            level: self.level - 1,
            origin: self.origin.moved(1, 1, self.level - 2),
        };
    }

    /// Drops the empty space that surrounds the cells.
    pub(super) fn trim(&mut self, store: &mut NodeStore) {
        while self.level > BLOCK_LEVEL {
            let quadrants = store[self.level].nodes[self.id].quadrants;
            let grandchildren = store[self.level - 1].grandchildren(quadrants);
            if !grandchildren.has_empty_rim() {
                break;
            }
            self.narrow_to(store.join(self.level - 1, grandchildren.middle()));
        }
    }
}
