//! Builds a quadtree from the bottom up, storing each distinct square once.

use std::array;
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cells::{Cells, NodeId, Quadrants, Tree, grandchildren, square_at};
use super::leaf::{BLOCK_LEVEL, Block, LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::place::Point;

/// A full table grows this many times, rounded up to a power of two. Its entries are small.
const GROWTH: usize = 3;

/// A node, at a column and row counted in nodes of its own level.
pub(crate) type Placed = ((i64, i64), NodeId);

/// A [`Cells`] under construction. Nodes that the root does not reach do no harm.
#[derive(Default)]
pub(crate) struct Builder {
    leaves: Interner<Leaf>,
    /// One table for each level above the leaves.
    branches: Vec<Interner<Quadrants>>,
}

impl Builder {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// The node of level [`LEAF_LEVEL`] that holds these cells.
    pub(crate) fn leaf(&mut self, leaf: Leaf) -> NodeId {
        self.leaves.intern(leaf)
    }

    pub(super) fn leaf_count(&self) -> usize {
        self.leaves.values.len()
    }

    /// The node of `level` whose quadrants are these nodes of the level below.
    pub(crate) fn branch(&mut self, level: u32, quadrants: Quadrants) -> NodeId {
        let index = Tree::branch_index(level);
        if self.branches.len() <= index {
            self.branches.resize_with(index + 1, Interner::default);
        }
        self.branches[index].intern(quadrants)
    }

    /// The node of level [`BLOCK_LEVEL`] that holds these cells.
    pub(crate) fn block(&mut self, block: &Block) -> NodeId {
        let (strips, _) = block.as_chunks::<LEAF_SIDE>();
        let leaves: [[NodeId; 4]; 4] =
            array::from_fn(|y| array::from_fn(|x| self.leaf(Leaf::cut(&strips[y], x))));
        let quadrants = [(0, 0), (2, 0), (0, 2), (2, 2)]
            .map(|(x, y)| self.branch(LEAF_LEVEL + 1, square_at(&leaves, x, y)));
        self.branch(BLOCK_LEVEL, quadrants)
    }

    /// Finishes with nodes of one level at distinct places; place (0, 0) starts at `origin`.
    pub(crate) fn assemble(
        mut self,
        mut level: u32,
        mut nodes: Vec<Placed>,
        origin: &Point,
    ) -> Cells {
        nodes.retain(|(_, node)| !node.is_empty());
        let left = nodes.iter().map(|((x, _), _)| *x).min().unwrap_or(0);
        let top = nodes.iter().map(|((_, y), _)| *y).min().unwrap_or(0);
        let origin = origin.moved(left, top, level);
        let mut nodes: Vec<_> = nodes
            .into_iter()
            .map(|((x, y), node)| ((x.abs_diff(left), y.abs_diff(top)), node))
            .collect();
        while nodes.len() > 1 {
            let mut parents = FxHashMap::<_, Quadrants>::default();
            for ((x, y), node) in nodes {
                parents.entry((x / 2, y / 2)).or_default()[(y % 2 * 2 + x % 2) as usize] = node;
            }
            level += 1;
            nodes = parents
                .into_iter()
                .map(|(place, quadrants)| (place, self.branch(level, quadrants)))
                .collect();
        }
        let root = nodes.first().map_or(NodeId::EMPTY, |&(_, node)| node);
        self.finish(level, root, origin)
    }

    /// Finishes with `root`, a node of `level` whose top left cell is at `origin`.
    pub(crate) fn finish(mut self, mut level: u32, mut root: NodeId, mut origin: Point) -> Cells {
        while level < BLOCK_LEVEL {
            level += 1;
            root = self.branch(level, [root, NodeId::EMPTY, NodeId::EMPTY, NodeId::EMPTY]);
        }
        if root.is_empty() {
            level = BLOCK_LEVEL;
        }
        while level > BLOCK_LEVEL
            && let Some(((x, y), smaller)) = self.shrink(level, root)
        {
            origin = origin.moved(x, y, level - 2);
            (level, root) = (level - 1, smaller);
        }
        self.finish_as_it_is(level, root, origin)
    }

    /// Finishes without fitting the root to the cells. Its level is at least a block's.
    pub(super) fn finish_as_it_is(mut self, level: u32, root: NodeId, origin: Point) -> Cells {
        self.branches
            .resize_with(Tree::branch_index(level) + 1, Interner::default);
        let tree = Tree {
            leaves: self.leaves.values,
            branches: self
                .branches
                .into_iter()
                .map(|level| level.values)
                .collect(),
        };
        Cells {
            tree: Arc::new(tree),
            level,
            root,
            origin,
        }
    }

    /// Two by two of a node's 16 grandchildren that hold all its cells, if there are such.
    fn shrink(&mut self, level: u32, node: NodeId) -> Option<Placed> {
        let quadrants =
            |level, node: NodeId| self.branches[Tree::branch_index(level)].values[node.index()];
        let grandchildren =
            grandchildren(quadrants(level, node).map(|child| quadrants(level - 1, child)));
        let live = |nodes: &[NodeId]| nodes.iter().filter(|node| !node.is_empty()).count();
        // Even offsets come first, as they keep the nodes that the tree already has.
        let (x, y) = [0, 2, 1]
            .into_iter()
            .flat_map(|y| [0, 2, 1].map(|x| (x, y)))
            .find(|&(x, y)| {
                live(&square_at(&grandchildren, x, y)) == live(grandchildren.as_flattened())
            })?;
        Some((
            (x as i64, y as i64),
            self.branch(level - 1, square_at(&grandchildren, x, y)),
        ))
    }
}

/// Numbers distinct values in order of arrival. The default value is number 0, the empty node.
struct Interner<T> {
    values: Vec<T>,
    ids: HashTable<NodeId>,
}

impl<T: Default> Default for Interner<T> {
    fn default() -> Self {
        Self {
            values: vec![T::default()],
            ids: HashTable::new(),
        }
    }
}

impl<T: Copy + Default + Eq + Hash> Interner<T> {
    #[inline]
    fn intern(&mut self, value: T) -> NodeId {
        if value == T::default() {
            return NodeId::EMPTY;
        }
        let hash = FxBuildHasher.hash_one(value);
        if let Some(&id) = self.ids.find(hash, |id| self.values[id.index()] == value) {
            return id;
        }
        if self.ids.len() == self.ids.capacity() {
            self.grow();
        }
        let id = NodeId::new(self.values.len());
        self.values.push(value);
        self.enter(hash, id);
        id
    }

    /// The table would grow by itself, but would visit the values in an order that misses the cache.
    #[cold]
    fn grow(&mut self) {
        self.ids = HashTable::with_capacity(GROWTH * self.values.len());
        for index in 1..self.values.len() {
            self.enter(
                FxBuildHasher.hash_one(self.values[index]),
                NodeId::new(index),
            );
        }
    }

    #[inline]
    fn enter(&mut self, hash: u64, id: NodeId) {
        self.ids.insert_unique(hash, id, |id| {
            FxBuildHasher.hash_one(self.values[id.index()])
        });
    }
}
