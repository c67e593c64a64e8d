//! Finds the nodes in a small window of a quadtree that may be extremely large.
//!
//! The window lies within 2 by 2 nodes of a higher level. We find these four nodes by following the
//! bits of their big-integer coordinates down from the root. Inside them, every offset fits in an
//! `i64`.

use std::ops::Range;

use num_bigint::BigInt;

use super::cells::Cells;
use super::node::NodeId;

/// A window is less than `2^WINDOW_LEVELS` nodes wide and tall.
const WINDOW_LEVELS: u32 = 32;

/// A rectangle of nodes of one level, counted from the tree's origin.
pub(super) struct Window {
    pub(super) level: u32,
    pub(super) left: BigInt,
    pub(super) top: BigInt,
    pub(super) columns: u32,
    pub(super) rows: u32,
}

impl Cells {
    /// Calls `visit` for each live node in `window`, with the node's column and row in the window.
    /// The window's level must not be above the root's level.
    pub(super) fn for_each_in(
        &self,
        window: &Window,
        mut visit: impl FnMut((usize, usize), NodeId),
    ) {
        let depth = WINDOW_LEVELS.min(self.level - window.level);
        let squares = |start: &BigInt, length: u32| -> Vec<(BigInt, i64)> {
            let first = (start >> depth).max(BigInt::ZERO);
            let offsets = [first.clone(), first + 1].into_iter().filter_map(|square| {
                let offset = i64::try_from((&square << depth) - start).ok()?;
                (offset < i64::from(length)).then_some((square, offset))
            });
            offsets.collect()
        };
        let mut pending = Vec::new();
        for (row, y) in squares(&window.top, window.rows) {
            for (column, x) in squares(&window.left, window.columns) {
                pending.push((
                    depth,
                    x,
                    y,
                    self.node_at(window.level + depth, &column, &row),
                ));
            }
        }
        while let Some((depth, x, y, node)) = pending.pop() {
            let meets =
                |span: Range<i64>, length: u32| span.end > 0 && span.start < i64::from(length);
            let side = 1 << depth;
            if node.is_empty()
                || !meets(x..x + side, window.columns)
                || !meets(y..y + side, window.rows)
            {
                continue;
            }
            if depth == 0 {
                visit((x as usize, y as usize), node);
                continue;
            }
            let parts = (0..4).zip(self.quadrants(window.level + depth, node));
            pending.extend(parts.map(|(at, part)| {
                (
                    depth - 1,
                    x + at % 2 * side / 2,
                    y + at / 2 * side / 2,
                    part,
                )
            }));
        }
    }

    /// Returns the node of `level` at `column` and `row`. Outside the root, all nodes are empty.
    pub(super) fn node_at(&self, level: u32, column: &BigInt, row: &BigInt) -> NodeId {
        let depth = self.level - level;
        if column >> depth != BigInt::ZERO || row >> depth != BigInt::ZERO {
            return NodeId::EMPTY;
        }
        (0..depth).rev().fold(self.root, |node, bit| {
            let at = 2 * usize::from(row.bit(bit.into())) + usize::from(column.bit(bit.into()));
            self.quadrants(level + bit + 1, node)[at]
        })
    }
}
