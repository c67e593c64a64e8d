//! Population and bounding box. The time taken depends on the number of nodes, not of cells.

use num_bigint::{BigInt, BigUint};

use super::cells::Cells;
use super::leaf::{BLOCK_LEVEL, LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::place::{Bounds, Point};

/// The highest level whose `4^level` cells can be counted in a `u128`.
const MAX_WORD_LEVEL: u32 = 63;

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    /// Returns the two quadrants along this side, and the two along the opposite one.
    fn near_and_far(self) -> ([usize; 2], [usize; 2]) {
        match self {
            Self::Left => ([0, 2], [1, 3]),
            Self::Right => ([1, 3], [0, 2]),
            Self::Top => ([0, 1], [2, 3]),
            Self::Bottom => ([2, 3], [0, 1]),
        }
    }

    fn margin_of(self, leaf: &Leaf) -> u32 {
        match self {
            Self::Left => leaf.live_columns().trailing_zeros(),
            Self::Right => leaf.live_columns().leading_zeros(),
            Self::Top => leaf.live_rows().trailing_zeros(),
            Self::Bottom => leaf.live_rows().leading_zeros(),
        }
    }
}

impl Cells {
    /// Estimates the size of the quadtree in bytes. Clones share this memory.
    pub fn memory(&self) -> usize {
        let branches = self.tree.branches.iter();
        let levels = branches.map(|level| size_of_val(level) + size_of_val(&level[..]));
        size_of_val(self.leaves()) + size_of_val(&self.tree.planes[..]) + levels.sum::<usize>()
    }

    /// Returns the number of live cells.
    pub fn population(&self) -> BigUint {
        self.sum(
            self.leaves()
                .iter()
                .map(|leaf| leaf.population().into())
                .collect(),
        )
    }

    /// Returns the number of live cells whose state `is_counted`.
    pub(super) fn count(&self, is_counted: &dyn Fn(u8) -> bool) -> BigUint {
        if (1..1_u16 << self.plane_count()).all(|state| is_counted(state as u8)) {
            return self.population();
        }
        let count = |stack| {
            let parts = Leaf::by_state(stack).filter(|&(state, _)| is_counted(state));
            parts.map(|(_, cells)| u128::from(cells.population())).sum()
        };
        self.sum(self.stacks().map(count).collect())
    }

    /// Given a number of cells for each of the distinct `leaves`, returns the total for the root.
    fn sum(&self, leaves: Vec<u128>) -> BigUint {
        let word_level = self.level.min(MAX_WORD_LEVEL);
        let words = self.fold_upwards(leaves, LEAF_LEVEL, word_level, |parts| {
            parts.into_iter().sum::<u128>()
        });
        let big = words.into_iter().map(BigUint::from).collect();
        self.fold_upwards(big, word_level, self.level, |parts| parts.into_iter().sum())
            .swap_remove(self.root.index())
    }

    /// Returns the smallest rectangle that holds every live cell, if there is one.
    pub fn bounds(&self) -> Option<Bounds> {
        if self.is_empty() {
            return None;
        }
        let Point { x, y } = &self.origin;
        if self.level == BLOCK_LEVEL {
            let rows = self.block(self.root);
            let columns = rows.iter().fold(0, |columns, row| columns | row);
            let top = rows.iter().position(|&row| row != 0)?;
            let bottom = rows.iter().rposition(|&row| row != 0)?;
            return Some(Bounds {
                top_left: Point::new(x + columns.trailing_zeros(), y + top),
                bottom_right: Point::new(x + columns.ilog2(), y + bottom),
            });
        }
        let last = (BigInt::from(1) << self.level) - 1;
        Some(Bounds {
            top_left: Point::new(x + self.margin(Side::Left), y + self.margin(Side::Top)),
            bottom_right: Point::new(
                x + &last - self.margin(Side::Right),
                y + &last - self.margin(Side::Bottom),
            ),
        })
    }

    /// Returns how many blocks [`Cells::for_each_block`] would visit, or `u64::MAX` if more.
    pub(crate) fn block_count(&self) -> u64 {
        let blocks = (0..self.branches(BLOCK_LEVEL).len()).map(|index| u64::from(index != 0));
        let counts = self.fold_upwards(blocks.collect(), BLOCK_LEVEL, self.level, |parts| {
            parts.into_iter().copied().fold(0, u64::saturating_add)
        });
        counts[self.root.index()]
    }

    /// Counts the empty rows or columns along one `side` of the root. The root must not be empty.
    ///
    /// The loop goes down one level at a time, and `frontier` holds the live nodes nearest to
    /// `side`. If any of these nodes has live cells in its half nearer to `side`, the loop
    /// continues in the near halves. Otherwise it adds half a node's side to the margin, and
    /// continues in the far halves.
    fn margin(&self, side: Side) -> BigInt {
        let (near, far) = side.near_and_far();
        let mut margin = BigInt::ZERO;
        let mut frontier = vec![self.root];
        for level in (LEAF_LEVEL + 1..=self.level).rev() {
            let live_in = |half: [usize; 2]| -> Vec<_> {
                let nodes = frontier.iter().map(|&node| self.quadrants(level, node));
                nodes
                    .flat_map(|node| half.map(|part| node[part]))
                    .filter(|part| !part.is_empty())
                    .collect()
            };
            let mut next = live_in(near);
            if next.is_empty() {
                margin.set_bit(u64::from(level - 1), true);
                next = live_in(far);
            }
            next.sort_unstable();
            next.dedup();
            frontier = next;
        }
        let margins = frontier.iter().map(|&node| side.margin_of(self.leaf(node)));
        margin + margins.fold(LEAF_SIDE as u32, u32::min)
    }
}
