//! Converts between [`Cells`] and lists of coordinates or of blocks (bitmaps of 64 by 64 cells).

use std::iter;

use rustc_hash::FxHashMap;

use super::builder::{Builder, Placed};
use super::cells::Cells;
use super::leaf::{BLOCK_LEVEL, BLOCK_SIDE, Block, LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::node::{NodeId, grandchildren};
use super::place::Point;

/// The highest root level at which the offset of every cell safely fits in an `i64`.
pub(crate) const MAX_FLAT_LEVEL: u32 = 62;

impl Cells {
    /// Builds cells from blocks at distinct (column, row) positions, counted in blocks from
    /// `origin`.
    pub(crate) fn from_blocks(
        origin: &Point,
        blocks: impl IntoIterator<Item = ((i64, i64), Block)>,
    ) -> Self {
        let mut builder = Builder::new();
        let nodes = blocks
            .into_iter()
            .map(|(place, block)| (place, builder.block(&block)))
            .collect();
        builder.assemble(BLOCK_LEVEL, nodes, origin)
    }

    /// Visits each block with a live cell, at its place counted in blocks from [`Cells::origin`].
    ///
    /// The root's level must be at most [`MAX_FLAT_LEVEL`]. Check [`Cells::block_count`] first,
    /// because the number of blocks can be huge.
    pub(crate) fn for_each_block(&self, mut visit: impl FnMut((i64, i64), &Block)) {
        for (place, node) in self.block_nodes() {
            visit(place, &self.block(node));
        }
    }

    /// Returns the live nodes of level [`BLOCK_LEVEL`], with their places.
    pub(super) fn block_nodes(&self) -> impl Iterator<Item = Placed> {
        assert!(
            self.level <= MAX_FLAT_LEVEL,
            "the cells are too far apart to list"
        );
        let mut pending = vec![(self.level, (0, 0), self.root)];
        iter::from_fn(move || {
            loop {
                let (level, (x, y), node) = pending.pop()?;
                if node.is_empty() {
                    continue;
                }
                if level == BLOCK_LEVEL {
                    return Some(((x, y), node));
                }
                let parts = (0..4).zip(self.quadrants(level, node));
                pending.extend(
                    parts.map(|(at, part)| (level - 1, (2 * x + at % 2, 2 * y + at / 2), part)),
                );
            }
        })
    }

    /// Returns the live cells of `node`, whose level is [`BLOCK_LEVEL`].
    pub(super) fn block(&self, node: NodeId) -> Block {
        self.join_bitmaps(node, self.leaves(), 1)
    }

    /// Returns one bit plane of `node`, whose level is [`BLOCK_LEVEL`].
    pub(super) fn block_plane(&self, node: NodeId, plane: usize) -> Block {
        if plane >= self.plane_count() {
            return [0; BLOCK_SIDE];
        }
        self.join_bitmaps(node, &self.tree.stacks()[plane..], self.plane_count())
    }

    /// Builds the block `node`, taking `bitmaps[stride * i]` for the leaf with index `i`.
    fn join_bitmaps(&self, node: NodeId, bitmaps: &[Leaf], stride: usize) -> Block {
        let children = self
            .quadrants(BLOCK_LEVEL, node)
            .map(|child| self.quadrants(LEAF_LEVEL + 1, child));
        let mut block = [0; BLOCK_SIDE];
        for (strip, leaves) in block
            .chunks_exact_mut(LEAF_SIDE)
            .zip(grandchildren(children))
        {
            let leaves = leaves.map(|node| &bitmaps[stride * node.index()]);
            for (row, word) in strip.iter_mut().enumerate() {
                *word = leaves
                    .iter()
                    .rev()
                    .fold(0, |word, leaf| word << LEAF_SIDE | u64::from(leaf.0[row]));
            }
        }
        block
    }

    /// Returns the live cells as (x, y), by row and then column. For tests, whose patterns are
    /// small.
    #[cfg(test)]
    pub(crate) fn to_vec(&self) -> Vec<(i64, i64)> {
        self.to_states().into_iter().map(|(cell, _)| cell).collect()
    }
}

/// Collects live cells given as (x, y), in any order.
impl FromIterator<(i64, i64)> for Cells {
    fn from_iter<I: IntoIterator<Item = (i64, i64)>>(cells: I) -> Self {
        let mut leaves = FxHashMap::<_, Leaf>::default();
        for (x, y) in cells {
            let leaf = leaves
                .entry((x >> LEAF_LEVEL, y >> LEAF_LEVEL))
                .or_default();
            leaf.0[y as usize % LEAF_SIDE] |= 1 << (x as usize % LEAF_SIDE);
        }
        let mut builder = Builder::new();
        let nodes = leaves
            .into_iter()
            .map(|(place, leaf)| (place, builder.leaf(leaf)))
            .collect();
        builder.assemble(LEAF_LEVEL, nodes, &Point::default())
    }
}
