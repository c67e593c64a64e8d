//! Union, intersection and difference, and rectangles.
//!
//! This is the *apply* algorithm of decision diagrams: Bryant, "Graph-based algorithms for Boolean
//! function manipulation", IEEE Transactions on Computers 35 (1986). The two trees are first given
//! the same root square. Then they are walked together, and the result for each pair of nodes is
//! remembered.

use std::array;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::pattern::limits::MAX_NEW_SQUARES;
use crate::pattern::{
    Bounds, Builder, Cells, LEAF_LEVEL, LEAF_SIDE, Leaf, MAX_LEVEL, MAX_PLANES, NodeId,
    PatternError,
};

/// Takes the live cells of a row of each operand, and returns the cells to keep from each.
type Keep = fn(u16, u16) -> [u16; 2];

/// # Errors
///
/// Each of these fails if the result is over about `2^1024` cells across, or has millions of
/// different squares.
#[expect(
    clippy::missing_errors_doc,
    reason = "they are the same for each method"
)]
impl Cells {
    /// Returns the cells that are alive in `self` or in `other`. A cell that is alive in both gets
    /// its state from `other`.
    ///
    /// ```
    /// use parlor_life::pattern::{Cells, Orientation, Point};
    ///
    /// let glider = Cells::from_iter([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
    /// let other = glider.oriented(Orientation::Rot90).translated(&Point::new(20, 3));
    /// assert_eq!(glider.union(&other)?.population(), 10_u8.into());
    /// # Ok::<(), parlor_life::pattern::PatternError>(())
    /// ```
    pub fn union(&self, other: &Self) -> Result<Self, PatternError> {
        self.covering(other)?
            .combine(other, |ours, theirs| [ours & !theirs, theirs])
    }

    /// Returns the cells that are alive in exactly one of `self` and `other`.
    pub fn symmetric_difference(&self, other: &Self) -> Result<Self, PatternError> {
        self.covering(other)?
            .combine(other, |ours, theirs| [ours & !theirs, theirs & !ours])
    }

    /// Returns the cells of `self` that are also alive in `other`.
    pub fn intersection(&self, other: &Self) -> Result<Self, PatternError> {
        self.combine(other, |ours, theirs| [ours & theirs, 0])
    }

    /// Returns the cells of `self` that are not alive in `other`.
    pub fn difference(&self, other: &Self) -> Result<Self, PatternError> {
        self.combine(other, |ours, theirs| [ours & !theirs, 0])
    }

    /// Returns the cells that lie in `bounds`. They keep their positions.
    pub fn within(&self, bounds: &Bounds) -> Result<Self, PatternError> {
        match self.square().intersection(bounds) {
            Some(common) => self.intersection(&Self::filled(&common, 1)?),
            None => Ok(Self::default()),
        }
    }

    /// Returns the rectangle `bounds`, with `state` in every cell.
    pub fn filled(bounds: &Bounds, state: u8) -> Result<Self, PatternError> {
        // The rectangle starts in the root's top left corner. So each level has only four different
        // nodes: a full one, and those that hold the last column, the last row, and both.
        let last = [bounds.width(), bounds.height()].map(|side| side - 1_u8);
        let top = last[0].bits().max(last[1].bits()).max(LEAF_LEVEL.into());
        if top > MAX_LEVEL.into() {
            return Err(PatternError::TooLargeToEdit);
        }
        let mut builder = Builder::new();
        let length = |last: &BigUint, is_last: bool| match is_last {
            true => last.iter_u32_digits().next().unwrap_or(0) as usize % LEAF_SIDE + 1,
            false => LEAF_SIDE,
        };
        let mut nodes: [NodeId; 4] = array::from_fn(|kind| {
            let (width, height) = (
                length(&last[0], kind % 2 == 1),
                length(&last[1], kind / 2 == 1),
            );
            let row = u16::MAX >> (LEAF_SIDE - width);
            let mut stack = [Leaf::default(); MAX_PLANES];
            Leaf(array::from_fn(|y| if y < height { row } else { 0 })).paint(&mut stack, state);
            builder.stack(&stack)
        });
        for level in LEAF_LEVEL + 1..=top as u32 {
            // Along one axis, a half is full (0), holds the last cell (1), or is empty.
            let halves =
                |last: &BigUint, is_last: bool| match (is_last, last.bit((level - 1).into())) {
                    (false, _) => [Some(0), Some(0)],
                    (true, true) => [Some(0), Some(1)],
                    (true, false) => [Some(1), None],
                };
            nodes = array::from_fn(|kind| {
                let (columns, rows) = (
                    halves(&last[0], kind % 2 == 1),
                    halves(&last[1], kind / 2 == 1),
                );
                let quadrant = |at: usize| Some(nodes[2 * rows[at / 2]? + columns[at % 2]?]);
                builder.branch(level, array::from_fn(|at| quadrant(at).unwrap_or_default()))
            });
        }
        Ok(builder.finish(top as u32, nodes[3], bounds.top_left.clone()))
    }
}

impl Cells {
    /// Returns the root's square.
    fn square(&self) -> Bounds {
        Bounds {
            top_left: self.origin.clone(),
            bottom_right: self.origin.moved(1, 1, self.level).moved(-1, -1, 0),
        }
    }

    /// Returns the same cells, with a root that also covers the cells of `other`.
    fn covering(&self, other: &Self) -> Result<Self, PatternError> {
        let mut grown = self.clone();
        if let Some(Bounds {
            top_left,
            bottom_right,
        }) = other.bounds()
        {
            if self.is_empty() {
                grown.origin = other.origin.clone();
            }
            grown.grow_to_cover(&top_left)?;
            grown.grow_to_cover(&bottom_right)?;
        }
        Ok(grown)
    }

    /// Combines `self` with the part of `other` that the root of `self` covers.
    fn combine(&self, other: &Self, keep: Keep) -> Result<Self, PatternError> {
        let mut combiner = Combiner {
            operands: [self, &other.cropped(&self.origin, self.level)?],
            keep,
            builder: Builder::new(),
            known: FxHashMap::default(),
        };
        let root = combiner.combine(self.level, combiner.operands.map(Self::root))?;
        Ok(combiner
            .builder
            .finish(self.level, root, self.origin.clone()))
    }
}

struct Combiner<'a> {
    /// Their roots cover the same square.
    operands: [&'a Cells; 2],
    keep: Keep,
    builder: Builder,
    known: FxHashMap<(u32, [NodeId; 2]), NodeId>,
}

impl Combiner<'_> {
    fn combine(&mut self, level: u32, pair: [NodeId; 2]) -> Result<NodeId, PatternError> {
        // Bits 0 to 2 stand for the kinds of live cell that can occur: only ours, only theirs, both.
        let [ours, theirs] = pair.map(|node| if node.is_empty() { 0 } else { u16::MAX });
        if (self.keep)(0b101 & ours, 0b110 & theirs) == [0, 0] {
            return Ok(NodeId::EMPTY);
        }
        if level == LEAF_LEVEL {
            return Ok(self.combine_leaves(pair));
        }
        if let Some(&node) = self.known.get(&(level, pair)) {
            return Ok(node);
        }
        if self.known.len() + self.builder.leaf_count() > MAX_NEW_SQUARES {
            return Err(PatternError::TooComplex);
        }
        let [ours, theirs] = [0, 1].map(|side| self.operands[side].quadrants(level, pair[side]));
        let mut quadrants = [NodeId::EMPTY; 4];
        for (at, quadrant) in quadrants.iter_mut().enumerate() {
            *quadrant = self.combine(level - 1, [ours[at], theirs[at]])?;
        }
        let node = self.builder.branch(level, quadrants);
        self.known.insert((level, pair), node);
        Ok(node)
    }

    fn combine_leaves(&mut self, pair: [NodeId; 2]) -> NodeId {
        let [ours, theirs] = [0, 1].map(|side| self.operands[side].leaf(pair[side]));
        let kept: [_; LEAF_SIDE] = array::from_fn(|y| (self.keep)(ours.0[y], theirs.0[y]));
        let mut stack = [Leaf::default(); MAX_PLANES];
        for side in 0..2 {
            for (new, old) in stack.iter_mut().zip(self.operands[side].stack(pair[side])) {
                *new = Leaf(array::from_fn(|y| new.0[y] | old.0[y] & kept[y][side]));
            }
        }
        let planes = self.operands[0]
            .plane_count()
            .max(self.operands[1].plane_count());
        self.builder.stack(&stack[..planes])
    }
}
