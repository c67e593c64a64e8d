//! Builds a quadtree from the bottom up, storing each distinct square once.

use std::array;
use std::cmp::Ordering;
use std::sync::Arc;

use super::cells::Cells;
use super::interner::Interner;
use super::leaf::{BLOCK_LEVEL, Block, LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::node::{NodeId, Quadrants, square_at};
use super::place::Point;
use super::stack::{MAX_PLANES, Square};
use super::tree::Tree;

/// A node with its (column, row) position. The unit is the width of the node.
pub(crate) type Placed = ((i64, i64), NodeId);

/// Like `Placed`, but column 0 and row 0 are those of the level's leftmost and topmost nodes.
type Offset = ((u64, u64), NodeId);

/// A [`Cells`] under construction. It may hold nodes that the final root does not use.
#[derive(Default)]
pub(crate) struct Builder {
    /// The distinct planes of all leaves. While `stacks` is `None`, these are the leaves.
    bitmaps: Interner<Leaf>,
    /// The leaves, as the ids of their planes. It is `None` until a cell has a state above 1.
    stacks: Option<Interner<[NodeId; MAX_PLANES]>>,
    /// One table for each level above the leaves.
    branches: Vec<Interner<Quadrants>>,
}

impl Builder {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    /// Adds a leaf whose live cells have state 1.
    #[inline]
    pub(crate) fn leaf(&mut self, leaf: Leaf) -> NodeId {
        match self.stacks {
            None => self.bitmaps.intern(leaf),
            Some(_) => self.stack(&[leaf]),
        }
    }

    /// Adds a leaf that is given as bit planes.
    pub(crate) fn stack(&mut self, stack: &[Leaf]) -> NodeId {
        if self.stacks.is_none() && Leaf::union(&stack[1..]) == Leaf::default() {
            return self.bitmaps.intern(stack[0]);
        }
        // Each leaf so far becomes a stack of one plane, and keeps its id.
        let stacks = self.stacks.get_or_insert_with(|| {
            let mut stacks = Interner::default();
            for index in 0..self.bitmaps.values.len() {
                let id = |plane| NodeId::new(if plane == 0 { index } else { 0 });
                stacks.intern(array::from_fn(id));
            }
            stacks
        });
        let mut ids = [NodeId::EMPTY; MAX_PLANES];
        for (id, &plane) in ids.iter_mut().zip(stack) {
            *id = self.bitmaps.intern(plane);
        }
        stacks.intern(ids)
    }

    /// Adds a leaf that is given as one byte for each cell.
    pub(crate) fn square(&mut self, square: &Square) -> NodeId {
        self.stack(&Leaf::planes(square))
    }

    /// Returns how many bitmaps and stacks are stored.
    pub(super) fn leaf_count(&self) -> usize {
        self.bitmaps.values.len() + self.stacks.as_ref().map_or(0, |all| all.values.len())
    }

    /// Returns the cells of the leaf `node`. No cell in the builder may have a state above 1.
    pub(super) fn bitmap(&self, node: NodeId) -> Leaf {
        debug_assert!(self.stacks.is_none());
        self.bitmaps.values[node.index()]
    }

    /// Returns the quadrants of `node`, which [`Self::branch`] made for `level`.
    pub(super) fn quadrants(&self, level: u32, node: NodeId) -> Quadrants {
        self.branches[Tree::branch_index(level)].values[node.index()]
    }

    pub(crate) fn branch(&mut self, level: u32, quadrants: Quadrants) -> NodeId {
        self.branches_of(level).intern(quadrants)
    }

    fn branches_of(&mut self, level: u32) -> &mut Interner<Quadrants> {
        let index = Tree::branch_index(level);
        if self.branches.len() <= index {
            self.branches.resize_with(index + 1, Interner::default);
        }
        &mut self.branches[index]
    }

    pub(crate) fn block(&mut self, block: &Block) -> NodeId {
        let (strips, _) = block.as_chunks::<LEAF_SIDE>();
        let leaves: [[NodeId; 4]; 4] =
            array::from_fn(|y| array::from_fn(|x| self.leaf(Leaf::cut(&strips[y], x))));
        self.join_leaves(&leaves)
    }

    /// Adds a block that is given as bit planes.
    pub(crate) fn block_stack(&mut self, blocks: &[Block]) -> NodeId {
        let mut leaf = |x, y: usize| {
            let mut stack = [Leaf::default(); MAX_PLANES];
            for (plane, block) in stack.iter_mut().zip(blocks) {
                *plane = Leaf::cut(&block.as_chunks().0[y], x);
            }
            self.stack(&stack[..blocks.len()])
        };
        let leaves = array::from_fn(|y| array::from_fn(|x| leaf(x, y)));
        self.join_leaves(&leaves)
    }

    fn join_leaves(&mut self, leaves: &[[NodeId; 4]; 4]) -> NodeId {
        let quadrants = [(0, 0), (2, 0), (0, 2), (2, 2)]
            .map(|(x, y)| self.branch(LEAF_LEVEL + 1, square_at(leaves, x, y)));
        self.branch(BLOCK_LEVEL, quadrants)
    }

    /// Builds the tree above `nodes`, which are all on level `level`. Their positions must be
    /// distinct. A position is measured from `origin`, in node widths.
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
        nodes.sort_unstable_by(|&(one, _), &(other, _)| quadrant_order(one, other));
        while nodes.len() > 1 {
            level += 1;
            nodes = self.parents(level, &nodes);
        }
        let root = nodes.first().map_or(NodeId::EMPTY, |&(_, node)| node);
        self.finish(level, root, origin)
    }

    /// Creates the nodes of `level` that contain `children`. Both lists are in [`quadrant_order`].
    fn parents(&mut self, level: u32, children: &[Offset]) -> Vec<Offset> {
        let uses = count_uses(children);
        let branches = self.branches_of(level);
        branches.reserve(children.len());
        let place_of_parent = |&((x, y), _): &Offset| (x / 2, y / 2);
        let parents = children
            .chunk_by(|one, next| place_of_parent(one) == place_of_parent(next))
            .map(|siblings| {
                let mut quadrants = Quadrants::default();
                for &((x, y), node) in siblings {
                    quadrants[(y % 2 * 2 + x % 2) as usize] = node;
                }
                // If a child appears only one time, its parent must be new, so we skip the lookup.
                let parent = if siblings.iter().any(|(_, node)| uses[node.index()] == 1) {
                    branches.add_unique(quadrants)
                } else {
                    branches.intern(quadrants)
                };
                (place_of_parent(&siblings[0]), parent)
            })
            .collect();
        // Scattered cells need nodes on dozens of levels. To save memory, free the hash table now.
        branches.shrink();
        parents
    }

    /// Finishes with `root`, a node of `level` whose top left cell is at `origin`.
    pub(crate) fn finish(mut self, mut level: u32, mut root: NodeId, origin: Point) -> Cells {
        while level < BLOCK_LEVEL {
            level += 1;
            root = self.branch(level, [root, NodeId::EMPTY, NodeId::EMPTY, NodeId::EMPTY]);
        }
        if root.is_empty() {
            level = BLOCK_LEVEL;
        }
        let mut cells = self.finish_as_it_is(level, root, origin);
        cells.shrink_to_fit();
        cells
    }

    /// Finishes without shrinking the root to fit the cells. `level` is at least [`BLOCK_LEVEL`].
    pub(super) fn finish_as_it_is(mut self, level: u32, root: NodeId, origin: Point) -> Cells {
        self.branches
            .resize_with(Tree::branch_index(level) + 1, Interner::default);
        let mut tree = Tree {
            leaves: self.bitmaps.values,
            plane_count: 1,
            planes: Vec::new(),
            edits: 0,
            branches: self
                .branches
                .into_iter()
                .map(|level| level.values)
                .collect(),
        };
        if let Some(Interner { values: stacks, .. }) = self.stacks {
            let is_used = |&plane: &usize| stacks.iter().any(|ids| !ids[plane].is_empty());
            tree.plane_count = (1..MAX_PLANES).rfind(is_used).map_or(1, |last| last + 1);
            let ids = stacks.iter().flat_map(|ids| &ids[..tree.plane_count]);
            tree.planes = ids.map(|id| tree.leaves[id.index()]).collect();
            let stacks = tree.planes.chunks_exact(tree.plane_count);
            tree.leaves = stacks.map(Leaf::union).collect();
        }
        Cells {
            tree: Arc::new(tree),
            level,
            root,
            origin,
        }
    }
}

impl Default for Cells {
    fn default() -> Self {
        Builder::new().finish(LEAF_LEVEL, NodeId::EMPTY, Point::default())
    }
}

/// Counts how often each node occurs, up to 255. The result is indexed by [`NodeId::index`].
fn count_uses(nodes: &[Offset]) -> Vec<u8> {
    let last = nodes.iter().map(|(_, node)| node.index()).max();
    let mut uses = vec![0_u8; last.map_or(0, |last| last + 1)];
    for (_, node) in nodes {
        uses[node.index()] = uses[node.index()].saturating_add(1);
    }
    uses
}

/// Compares positions in Z-order, which keeps the positions inside each quadtree node together.
///
/// Compares by x or by y, whichever differs in the higher bit. In a tie, y is used.
fn quadrant_order((x, y): (u64, u64), (other_x, other_y): (u64, u64)) -> Ordering {
    if (y ^ other_y).leading_zeros() <= (x ^ other_x).leading_zeros() {
        y.cmp(&other_y)
    } else {
        x.cmp(&other_x)
    }
}
