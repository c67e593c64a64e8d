//! Copies a square at any offset out of a quadtree, into a new quadtree.
//!
//! A square that is not aligned with the tree overlaps 2 by 2 nodes of its own size. Each of its
//! quadrants overlaps 2 by 2 of those nodes' 16 children, and so on down to the leaves, where bits
//! are shifted. All squares of one level have the same offset. So the result for each group of four
//! nodes can be cached, and a regular pattern stays small.

use std::array;

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::cells::Cells;
use super::error::PatternError;
use super::leaf::{BLOCK_LEVEL, LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::limits::MAX_NEW_SQUARES;
use super::node::{NodeId, Quadrants, grandchildren, square_at};
use super::place::Point;
use super::stack::MAX_PLANES;

impl Cells {
    /// Copies the square of side `2^level` at `corner` into a new tree, as that tree's root.
    pub(crate) fn cropped(&self, corner: &Point, level: u32) -> Result<Self, PatternError> {
        debug_assert!(level >= BLOCK_LEVEL);
        let offset = self.offset_of(corner);
        let mut cutter = Cutter {
            source: self,
            steps: Step::for_each_level(&offset, level.min(self.level)),
            builder: Builder::new(),
            shifted: FxHashMap::default(),
        };
        let root = cutter.cut(level, &offset)?;
        Ok(cutter.builder.finish_as_it_is(level, root, corner.clone()))
    }
}

/// How far the new tree's nodes are shifted from the source's nodes, on one level and one axis.
#[derive(Clone, Copy)]
struct Step {
    /// The size of the shift. It is in cells for a leaf, and in children (0 or 1) for other nodes.
    skipped: usize,
    /// Whether a new node overlaps two source nodes along this axis.
    straddles: bool,
}

impl Step {
    fn for_each_level(offset: &Point, top: u32) -> Vec<[Self; 2]> {
        let step = |offset: &BigInt, level: u32| {
            let bit = |place: u32| usize::from(offset.bit(place.into()));
            Self {
                skipped: match level {
                    LEAF_LEVEL => (0..LEAF_LEVEL).map(|place| bit(place) << place).sum(),
                    _ => bit(level - 1),
                },
                straddles: offset
                    .trailing_zeros()
                    .is_some_and(|zeros| zeros < level.into()),
            }
        };
        (LEAF_LEVEL..=top)
            .map(|level| [step(&offset.x, level), step(&offset.y, level)])
            .collect()
    }
}

struct Cutter<'a> {
    source: &'a Cells,
    steps: Vec<[Step; 2]>,
    builder: Builder,
    shifted: FxHashMap<(u32, Quadrants), NodeId>,
}

impl Cutter<'_> {
    /// Returns the square of `level` at `offset` from the source's origin.
    fn cut(&mut self, level: u32, offset: &Point) -> Result<NodeId, PatternError> {
        let (column, row) = (&offset.x >> level, &offset.y >> level);
        if level <= self.source.level {
            let four = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(x, y)| self.source.node_at(level, &(&column + x), &(&row + y)));
            return self.shift(level, four);
        }
        let misses = |start: &BigInt| {
            start + (BigInt::from(1) << level) <= BigInt::ZERO
                || start >> self.source.level > BigInt::ZERO
        };
        if misses(&offset.x) || misses(&offset.y) {
            return Ok(NodeId::EMPTY);
        }
        let mut quadrants = Quadrants::default();
        for (at, quadrant) in (0..).zip(&mut quadrants) {
            *quadrant = self.cut(level - 1, &offset.moved(at % 2, at / 2, level - 1))?;
        }
        Ok(self.builder.branch(level, quadrants))
    }

    /// Builds the new node whose top left cell lies in `four[0]`. `four` is 2 by 2 source nodes.
    fn shift(&mut self, level: u32, four: Quadrants) -> Result<NodeId, PatternError> {
        let [right, down] = self.steps[(level - LEAF_LEVEL) as usize];
        let reached = [
            true,
            right.straddles,
            down.straddles,
            right.straddles && down.straddles,
        ];
        let four: Quadrants =
            array::from_fn(|at| if reached[at] { four[at] } else { NodeId::EMPTY });
        if four == Quadrants::default() {
            return Ok(NodeId::EMPTY);
        }
        if level == LEAF_LEVEL {
            return Ok(self.shift_leaf(four, right.skipped, down.skipped));
        }
        if let Some(&node) = self.shifted.get(&(level, four)) {
            return Ok(node);
        }
        if self.shifted.len() + self.builder.leaf_count() > MAX_NEW_SQUARES {
            return Err(PatternError::TooComplex);
        }
        let children = grandchildren(four.map(|node| self.source.quadrants(level, node)));
        let mut quadrants = Quadrants::default();
        for (at, quadrant) in quadrants.iter_mut().enumerate() {
            let four = square_at(&children, right.skipped + at % 2, down.skipped + at / 2);
            *quadrant = self.shift(level - 1, four)?;
        }
        let node = self.builder.branch(level, quadrants);
        self.shifted.insert((level, four), node);
        Ok(node)
    }

    fn shift_leaf(&mut self, four: Quadrants, right: usize, down: usize) -> NodeId {
        let stacks = four.map(|node| self.source.stack(node));
        let plane = |index| shift_leaves(stacks.map(|stack| &stack[index]), right, down);
        let count = self.source.plane_count();
        if count == 1 {
            return self.builder.leaf(plane(0));
        }
        let mut stack = [Leaf::default(); MAX_PLANES];
        (0..count).for_each(|index| stack[index] = plane(index));
        self.builder.stack(&stack[..count])
    }
}

fn shift_leaves(leaves: [&Leaf; 4], right: usize, down: usize) -> Leaf {
    Leaf(array::from_fn(|y| {
        let (half, y) = ((y + down) / LEAF_SIDE * 2, (y + down) % LEAF_SIDE);
        let both = u32::from(leaves[half].0[y]) | u32::from(leaves[half + 1].0[y]) << LEAF_SIDE;
        (both >> right) as u16
    }))
}
