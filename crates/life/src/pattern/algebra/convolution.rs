//! Convolution, which is also called the Minkowski sum or dilation, by divide and conquer.
//!
//! The sum of two squares is twice as wide as they are. It is the union of the 16 sums of one
//! quadrant from each. Those are half as wide, and overlap like tiles on a roof:
//!
//! ```text
//! columns of the result    0   1   2   3
//! left + left              -----
//! left + right                 -----          and so is right + left
//! right + right                    -----
//! ```
//!
//! The sum and the union of each pair of nodes are remembered.

use std::array;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::grid::set_bits;
use crate::pattern::limits::MAX_NEW_SQUARES;
use crate::pattern::node::square_at;
use crate::pattern::{
    Builder, Cells, LEAF_LEVEL, LEAF_SIDE, Leaf, MAX_LEVEL, NodeId, PatternError,
};

/// A larger result is copied, to remove the partial sums that it does not use.
const MAX_LEAVES_UNCOMPACTED: usize = 32;

/// What happens where two copies overlap.
#[derive(Clone, Copy)]
pub(super) enum Join {
    Or,
    Xor,
}

impl Join {
    fn of(self, one: u16, other: u16) -> u16 {
        match self {
            Self::Or => one | other,
            Self::Xor => one ^ other,
        }
    }
}

impl Cells {
    /// Puts a copy of `other` at each live cell, and returns the union of the copies. The copy at
    /// (x, y) is `other` moved by (x, y). Where copies overlap, the highest state wins.
    ///
    /// # Errors
    ///
    /// If the result is over about `2^1024` cells across, or needs millions of different squares.
    pub fn convolve(&self, other: &Self) -> Result<Self, PatternError> {
        if other.plane_count() == 1 {
            return self.dilated(other);
        }
        other
            .layers()
            .try_fold(Self::default(), |all, (state, layer)| {
                all.union(&self.dilated(&layer)?.map_states(|_| state))
            })
    }

    /// Returns the cells that an odd number of the copies of [`convolve`](Self::convolve) cover.
    /// They all get state 1.
    ///
    /// # Errors
    ///
    /// The same as for `convolve`.
    pub fn convolve_exclusive(&self, other: &Self) -> Result<Self, PatternError> {
        self.sum_with(other, Join::Xor)
    }

    /// Does the same as `convolve`, but gives every cell state 1.
    pub(super) fn dilated(&self, other: &Self) -> Result<Self, PatternError> {
        self.sum_with(other, Join::Or)
    }

    /// Returns each state that occurs, from the lowest up, with the cells that have it.
    pub(super) fn layers(&self) -> impl Iterator<Item = (u8, Self)> {
        let states = self
            .stacks()
            .flat_map(Leaf::by_state)
            .map(|(state, _)| state);
        let layers = BTreeSet::from_iter(states)
            .into_iter()
            .map(|state| (state, self.in_state(state)));
        layers.filter(|(_, layer)| !layer.is_empty())
    }

    /// Returns the cells that have `state`. They all get state 1.
    pub(super) fn in_state(&self, state: u8) -> Self {
        match (self.plane_count(), state) {
            (1, 1) => self.clone(),
            _ => self.map_states(|other| (other == state).into()),
        }
    }

    fn sum_with(&self, other: &Self, join: Join) -> Result<Self, PatternError> {
        let level = self.level.max(other.level);
        if level >= MAX_LEVEL {
            return Err(PatternError::TooLargeToEdit);
        }
        let mut adder = Adder {
            operands: [self, other],
            join,
            builder: Builder::new(),
            sums: FxHashMap::default(),
            overlays: FxHashMap::default(),
        };
        let root = adder.sum(level, [self.root, other.root])?;
        let mut sum = adder.builder.finish(level + 1, root, self.origin.clone());
        if sum.leaves().len() > MAX_LEAVES_UNCOMPACTED {
            sum.compact();
        }
        Ok(sum.translated(&other.origin))
    }
}

struct Adder<'a> {
    operands: [&'a Cells; 2],
    join: Join,
    builder: Builder,
    sums: FxHashMap<(u32, [NodeId; 2]), NodeId>,
    overlays: FxHashMap<(u32, [NodeId; 2]), NodeId>,
}

impl Adder<'_> {
    /// Returns the sum of one node of `level` from each operand. It is a node of `level + 1`.
    fn sum(&mut self, level: u32, pair: [NodeId; 2]) -> Result<NodeId, PatternError> {
        if pair.contains(&NodeId::EMPTY) {
            return Ok(NodeId::EMPTY);
        }
        if level == LEAF_LEVEL {
            let [ours, theirs] = [0, 1].map(|side| self.operands[side].leaf(pair[side]));
            let leaves = ours
                .convolve(theirs, self.join)
                .map(|leaf| self.builder.leaf(leaf));
            return Ok(self.builder.branch(level + 1, leaves));
        }
        if let Some(&node) = self.sums.get(&(level, pair)) {
            return Ok(node);
        }
        let [ours, theirs] = [0, 1].map(|side| match self.operands[side] {
            // The smaller root lies in the top left corner of the larger one's square.
            cells if level > cells.level => {
                [pair[side], NodeId::EMPTY, NodeId::EMPTY, NodeId::EMPTY]
            }
            cells => cells.quadrants(level, pair[side]),
        });
        let mut grid = [[NodeId::EMPTY; 4]; 4];
        for (one, other) in (0..16).map(|at| (at / 4, at % 4)) {
            let sum = self.sum(level - 1, [ours[one], theirs[other]])?;
            if sum.is_empty() {
                continue;
            }
            for (at, part) in self.builder.quadrants(level, sum).into_iter().enumerate() {
                let node = &mut grid[one / 2 + other / 2 + at / 2][one % 2 + other % 2 + at % 2];
                *node = self.overlay(level - 1, [*node, part])?;
            }
        }
        let quadrants = [(0, 0), (2, 0), (0, 2), (2, 2)]
            .map(|(x, y)| self.builder.branch(level, square_at(&grid, x, y)));
        let node = self.builder.branch(level + 1, quadrants);
        self.sums.insert((level, pair), node);
        self.check_size().map(|()| node)
    }

    /// Joins two nodes of the builder that cover the same square.
    fn overlay(&mut self, level: u32, pair: [NodeId; 2]) -> Result<NodeId, PatternError> {
        if let [NodeId::EMPTY, node] | [node, NodeId::EMPTY] = pair {
            return Ok(node);
        }
        if level == LEAF_LEVEL {
            let [one, other] = pair.map(|node| self.builder.bitmap(node));
            let rows = array::from_fn(|y| self.join.of(one.0[y], other.0[y]));
            return Ok(self.builder.leaf(Leaf(rows)));
        }
        if let Some(&node) = self.overlays.get(&(level, pair)) {
            return Ok(node);
        }
        let [mut quadrants, other] = pair.map(|node| self.builder.quadrants(level, node));
        for (quadrant, other) in quadrants.iter_mut().zip(other) {
            *quadrant = self.overlay(level - 1, [*quadrant, other])?;
        }
        let node = self.builder.branch(level, quadrants);
        self.overlays.insert((level, pair), node);
        self.check_size().map(|()| node)
    }

    fn check_size(&self) -> Result<(), PatternError> {
        let size = self.sums.len() + self.overlays.len() + self.builder.leaf_count();
        (size <= MAX_NEW_SQUARES)
            .then_some(())
            .ok_or(PatternError::TooComplex)
    }
}

impl Leaf {
    /// Returns the sum of two leaves, as the four quadrants of a square of side 32.
    pub(super) fn convolve(&self, other: &Self, join: Join) -> [Self; 4] {
        let mut by_population = [self, other];
        by_population.sort_by_key(|leaf| leaf.population());
        let [sparse, dense] = by_population;
        let mut halves = [[0; 2 * LEAF_SIDE]; 2];
        for (y, &row) in sparse.0.iter().enumerate() {
            for x in set_bits(row.into()) {
                for (y, &row) in (y..).zip(&dense.0) {
                    let moved = u32::from(row) << x;
                    halves[0][y] = join.of(halves[0][y], moved as u16);
                    halves[1][y] = join.of(halves[1][y], (moved >> LEAF_SIDE) as u16);
                }
            }
        }
        array::from_fn(|at| Self(halves[at % 2].as_chunks().0[at / 2]))
    }
}
