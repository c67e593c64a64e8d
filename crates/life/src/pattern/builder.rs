//! Builds a quadtree from the bottom up, storing each distinct square once.

use std::array;
use std::cmp::Ordering;
use std::sync::Arc;

use super::cells::{Cells, Tree};
use super::interner::Interner;
use super::leaf::{BLOCK_LEVEL, Block, LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::node::{NodeId, Quadrants, grandchildren, square_at};
use super::place::Point;

/// A node with its (column, row) position. The unit is the width of the node.
pub(crate) type Placed = ((i64, i64), NodeId);

/// Like `Placed`, but column 0 and row 0 are those of the level's leftmost and topmost nodes.
type Offset = ((u64, u64), NodeId);

/// A [`Cells`] under construction. It may hold nodes that the final root does not use.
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

    pub(crate) fn leaf(&mut self, leaf: Leaf) -> NodeId {
        self.leaves.intern(leaf)
    }

    pub(super) fn leaf_count(&self) -> usize {
        self.leaves.values.len()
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
        let quadrants = [(0, 0), (2, 0), (0, 2), (2, 2)]
            .map(|(x, y)| self.branch(LEAF_LEVEL + 1, square_at(&leaves, x, y)));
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

    /// Finishes without shrinking the root to fit the cells. `level` is at least [`BLOCK_LEVEL`].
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

    /// If all live cells of `node` lie in a 2 by 2 group of its 16 grandchildren, returns the
    /// group's position and a half-size node made from the group.
    fn shrink(&mut self, level: u32, node: NodeId) -> Option<Placed> {
        let quadrants =
            |level, node: NodeId| self.branches[Tree::branch_index(level)].values[node.index()];
        let grandchildren =
            grandchildren(quadrants(level, node).map(|child| quadrants(level - 1, child)));
        let live = |nodes: &[NodeId]| nodes.iter().filter(|node| !node.is_empty()).count();
        // Try even offsets first, because they reuse existing nodes.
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
