//! Grows and shrinks the root of a quadtree. The cells do not change.

use std::sync::Arc;

use num_bigint::{BigInt, Sign};

use super::cells::Cells;
use super::error::PatternError;
use super::leaf::BLOCK_LEVEL;
use super::limits::MAX_LEVEL;
use super::node::{NodeId, Quadrants, grandchildren, square_at};
use super::place::Point;
use super::tree::Tree;

impl Cells {
    /// Returns how far `cell` is from the root's top left cell.
    pub(super) fn offset_of(&self, cell: &Point) -> Point {
        Point::new(&cell.x - &self.origin.x, &cell.y - &self.origin.y)
    }

    /// Returns whether the root's square holds the cell at `offset` from its top left cell.
    pub(super) fn covers(&self, offset: &Point) -> bool {
        let is_within = |at: &BigInt| at.sign() != Sign::Minus && at.bits() <= self.level.into();
        is_within(&offset.x) && is_within(&offset.y)
    }

    /// Doubles the root's side until the root covers `cell`.
    pub(super) fn grow_to_cover(&mut self, cell: &Point) -> Result<(), PatternError> {
        loop {
            match self.offset_of(cell) {
                offset if self.covers(&offset) => return Ok(()),
                _ if self.level >= MAX_LEVEL => return Err(PatternError::TooLargeToEdit),
                offset => self.grow_towards(&offset),
            }
        }
    }

    /// Removes the nodes that the root does not use.
    pub(super) fn compact(&mut self) {
        match self.cropped(&self.origin, self.level) {
            Ok(copy) => *self = copy,
            // The tree is too large to copy, so do not try again soon.
            Err(_) => Arc::make_mut(&mut self.tree).edits = 0,
        }
    }

    /// Doubles the root's side, in the direction of the cell at `offset` from its top left cell.
    fn grow_towards(&mut self, offset: &Point) {
        let [x, y] = [&offset.x, &offset.y].map(|at| i64::from(at.sign() == Sign::Minus));
        let mut quadrants = Quadrants::default();
        quadrants[(2 * y + x) as usize] = self.root;
        self.origin = self.origin.moved(-x, -y, self.level);
        self.level += 1;
        self.root = Arc::make_mut(&mut self.tree).put_branch(self.level, quadrants, None);
    }

    /// Halves the root's side for as long as that leaves out only empty space.
    pub(super) fn shrink_to_fit(&mut self) {
        while self.level > BLOCK_LEVEL && self.shrink().is_some() {}
        let levels = Tree::branch_index(self.level) + 1;
        Arc::make_mut(&mut self.tree).branches.truncate(levels);
    }

    /// If all live cells lie in a 2 by 2 group of the root's 16 grandchildren, makes that group the
    /// root.
    fn shrink(&mut self) -> Option<()> {
        let children = self.quadrants(self.level, self.root);
        let nodes = grandchildren(children.map(|child| self.quadrants(self.level - 1, child)));
        let live = |nodes: &[NodeId]| nodes.iter().filter(|node| !node.is_empty()).count();
        // Try even offsets first, because they reuse existing nodes.
        let (x, y) = [0, 2, 1]
            .into_iter()
            .flat_map(|y| [0, 2, 1].map(|x| (x, y)))
            .find(|&(x, y)| live(&square_at(&nodes, x, y)) == live(nodes.as_flattened()))?;
        self.origin = self.origin.moved(x as i64, y as i64, self.level - 2);
        self.level -= 1;
        self.root = if x % 2 == 0 && y % 2 == 0 {
            children[y + x / 2]
        } else {
            Arc::make_mut(&mut self.tree).put_branch(self.level, square_at(&nodes, x, y), None)
        };
        Some(())
    }
}
