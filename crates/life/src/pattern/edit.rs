//! Creates random patterns, and changes single cells of a pattern.

use std::iter;
use std::sync::Arc;

use num_bigint::BigInt;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Bounds, Cells, LEAF_LEVEL, Leaf, NodeId, Pattern, PatternError, Point, Topology, check_inside,
    check_state,
};
use crate::{Grid, Rule};

const EDITS_WITHOUT_COMPACTING: usize = 64;

impl Pattern {
    /// Creates a square of `side` by `side` cells under Conway's rule, with its top left cell at
    /// (0, 0). Each cell is alive with probability one half. A seed always gives the same cells.
    ///
    /// # Errors
    ///
    /// If the square is larger than a [`Grid`] can be.
    pub fn random(side: usize, seed: u64) -> Result<Self, PatternError> {
        let (mut grid, mut random) = (Grid::new(side, side)?, ChaCha8Rng::seed_from_u64(seed));
        for y in 0..side {
            (0..side).for_each(|x| grid.set(x, y, random.random()));
        }
        let cells = Cells::from_grid(&grid, &Point::default());
        Self::new(cells, Rule::CONWAY, Topology::Unbounded)
    }

    /// Returns a copy in which `cells` all have `state`. `true` is state 1, and `false` is state 0.
    ///
    /// # Errors
    ///
    /// If the rule does not have `state`, or a live cell would be outside the grid or too far away.
    pub fn with_cells_set(
        &self,
        cells: impl IntoIterator<Item = Point>,
        state: impl Into<u8>,
    ) -> Result<Self, PatternError> {
        let mut edited = self.clone();
        edited.set_cells(cells, state).map(|()| edited)
    }

    /// Does the same as [`with_cells_set`](Self::with_cells_set) in place, as fast as [`Cells::set`].
    ///
    /// # Errors
    ///
    /// The same as for `with_cells_set`. Nothing is changed then.
    pub fn set_cells(
        &mut self,
        cells: impl IntoIterator<Item = Point>,
        state: impl Into<u8>,
    ) -> Result<(), PatternError> {
        let (cells, state) = (Vec::from_iter(cells), state.into());
        check_state(state, &self.rule)?;
        for cell in cells.iter().filter(|_| state != 0) {
            check_inside(self.topology, || Some(Bounds::new(cell, cell)))?;
        }
        self.cells.set(cells, state)
    }
}

impl Cells {
    /// Gives `state` to each of `cells`.
    ///
    /// On average, each cell takes time in proportion to the depth of the quadtree. If a clone
    /// shares the storage, the storage is copied first.
    ///
    /// # Errors
    ///
    /// If the pattern would be over about `2^1024` cells across. Nothing is changed then.
    pub fn set(
        &mut self,
        cells: impl IntoIterator<Item = Point>,
        state: u8,
    ) -> Result<(), PatternError> {
        let cells = Vec::from_iter(cells);
        if let Some(first) = cells.first().filter(|_| self.is_empty()) {
            self.origin = first.clone();
        }
        let tree = Arc::make_mut(&mut self.tree);
        tree.make_room_for(state);
        let lengths = iter::once(tree.leaves.len()).chain(tree.branches.iter().map(Vec::len));
        let edit = Edit {
            state,
            old_nodes: lengths.collect(),
        };
        let grown =
            (cells.iter().filter(|_| state != 0)).try_for_each(|cell| self.grow_to_cover(cell));
        if grown.is_ok() {
            cells.iter().for_each(|cell| edit.apply(self, cell));
        }
        self.shrink_to_fit();
        // Each edit leaves the old path unused. Removing unused nodes takes time in proportion to
        // the tree, so it is done only when their number may be as large.
        let tree = Arc::make_mut(&mut self.tree);
        tree.edits += cells.len();
        if 2 * tree.edits > tree.leaves.len() + EDITS_WITHOUT_COMPACTING {
            self.compact();
        }
        grown
    }
}

/// Sets cells by *path copying*: a node may occur in many places, so the nodes from the root down to
/// the cell are replaced by changed copies. A copy occurs in one place, so it is changed in place
/// if a later cell of the same edit lies in it.
struct Edit {
    state: u8,
    /// For each level from the leaves up, the number of nodes before the edit.
    old_nodes: Vec<usize>,
}

impl Edit {
    fn apply(&self, cells: &mut Cells, cell: &Point) {
        let offset = cells.offset_of(cell);
        if !cells.covers(&offset) {
            return;
        }
        let (mut node, mut path) = (cells.root, Vec::new());
        for level in (LEAF_LEVEL + 1..=cells.level).rev() {
            let bit = |at: &BigInt| usize::from(at.bit(u64::from(level - 1)));
            let (quadrants, at) = (
                cells.quadrants(level, node),
                2 * bit(&offset.y) + bit(&offset.x),
            );
            path.push((level, node, quadrants, at));
            node = quadrants[at];
        }
        let (mut stack, (x, y)) = (cells.stack(node).to_vec(), offset.within_leaf());
        Leaf::of_cell(x, y).paint(&mut stack, self.state);
        let tree = Arc::make_mut(&mut cells.tree);
        node = tree.put_leaf(&stack, self.copy(LEAF_LEVEL, node));
        for (level, parent, mut quadrants, at) in path.into_iter().rev() {
            quadrants[at] = node;
            node = tree.put_branch(level, quadrants, self.copy(level, parent));
        }
        cells.root = node;
    }

    /// Returns `node` if this edit created it.
    fn copy(&self, level: u32, node: NodeId) -> Option<NodeId> {
        let old_nodes = self.old_nodes.get((level - LEAF_LEVEL) as usize);
        (node.index() >= old_nodes.copied().unwrap_or(1)).then_some(node)
    }
}
