//! Leaves with one byte for each cell, for rules with many states or a large range.
//!
//! The squares of a batch are laid side by side in one [`Window`], so that vectors are full. A
//! square gets wrong neighbours at its border, but they cannot reach its centre in time.

use std::array;
use std::iter::zip;

use super::UPDATES_PER_LOOKUP;
use super::id::Id;
use super::key::{Key, mix};
use super::leaves::Leaves;
use super::squares::Quadrants;
use super::survivors::Marks;
use super::table::{Entry, Table};
use crate::Rule;
use crate::kernel::{ByteKernel, Window};
use crate::pattern::{Builder, Cells, LEAF_SIDE, Leaf, NodeId, Square};

/// A window holds squares with this many cells in all, so that it fits in the L1 cache.
const WINDOW_AREA: usize = 1 << 13;

/// The time to fetch four leaves and to store their result, measured in table look-ups.
const STORE_WORK: usize = 2;

/// `SIDE` rows of `SIDE` states. `SIDE` is 4, 8 or 16.
type ByteLeaf<const SIDE: usize> = [[u8; SIDE]; SIDE];

impl<const SIDE: usize> Key for ByteLeaf<SIDE> {
    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        self == other
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let (pairs, _) = self.as_flattened().as_chunks();
        pairs.iter().fold(0, |hash, &pair| {
            let pair = u128::from_le_bytes(pair);
            mix(hash ^ pair as u64, (pair >> 64) as u64)
        })
    }
}

impl<const SIDE: usize> Entry for ByteLeaf<SIDE> {
    type Key = Self;

    const EMPTY: Self = [[0; SIDE]; SIDE];

    fn new(leaf: Self) -> Self {
        leaf
    }

    fn key(&self) -> &Self {
        self
    }
}

pub(super) struct ByteLeaves<const SIDE: usize> {
    table: Table<ByteLeaf<SIDE>>,
    window: Window,
    /// Scratch space for `advance`, kept here to avoid allocating on each call.
    results: Vec<ByteLeaf<SIDE>>,
}

impl<const SIDE: usize> ByteLeaves<SIDE> {
    pub(super) fn new(kernel: ByteKernel) -> Self {
        Self {
            table: Table::new(),
            window: Window::new(kernel),
            results: Vec::new(),
        }
    }

    /// Lists the top left cells of the leaves in a [`Square`], in Z-order.
    fn corners() -> impl Iterator<Item = (usize, usize)> {
        let even_bits = |index: usize| (index & 1 | index >> 1 & 2) * SIDE;
        (0..(LEAF_SIDE / SIDE).pow(2)).map(move |index| (even_bits(index), even_bits(index >> 1)))
    }
}

/// Copies the leaf that starts at `cells[0]`, in an array with rows of `stride` cells.
#[inline(always)]
fn cut<const SIDE: usize>(cells: &[u8], stride: usize) -> ByteLeaf<SIDE> {
    array::from_fn(|y| *cells[y * stride..].first_chunk().expect("a whole row"))
}

/// Does the opposite of [`cut`].
#[inline(always)]
fn paste<const SIDE: usize>(leaf: &ByteLeaf<SIDE>, cells: &mut [u8], stride: usize) {
    for (y, row) in leaf.iter().enumerate() {
        cells[y * stride..][..SIDE].copy_from_slice(row);
    }
}

impl<const SIDE: usize> Leaves for ByteLeaves<SIDE> {
    fn side_log2(&self) -> u32 {
        SIDE.ilog2()
    }

    fn generations_log2(&self) -> u32 {
        (SIDE / 2 / self.window.rule().range()).ilog2()
    }

    fn count(&self) -> usize {
        self.table.len()
    }

    fn bytes_per_leaf(&self) -> usize {
        Table::<ByteLeaf<SIDE>>::BYTES_PER_ENTRY
    }

    fn work_per_square(&self) -> usize {
        // On average, three quarters of the rows are stepped.
        let updates = (3 * SIDE * SIDE * self.window.rule().slowdown()) << self.generations_log2();
        updates.div_ceil(UPDATES_PER_LOOKUP) + STORE_WORK
    }

    fn advance(&mut self, squares: &[Quadrants], generations: u32, centres: &mut Vec<Id>) {
        (squares.as_flattened().iter()).for_each(|&id| self.table.prefetch(id));
        self.results.clear();
        for squares in squares.chunks(WINDOW_AREA / (2 * SIDE).pow(2)) {
            let stride = squares.len() * 2 * SIDE;
            let cells = self.window.reset(stride, 2 * SIDE);
            for (left, square) in zip((0..).step_by(2 * SIDE), squares) {
                for (at, &id) in square.iter().enumerate() {
                    let corner = at / 2 * SIDE * stride + at % 2 * SIDE + left;
                    paste(&self.table[id], &mut cells[corner..], stride);
                }
            }
            (0..generations).for_each(|_| self.window.step());
            let cells = &self.window.cells()[SIDE / 2 * (stride + 1)..];
            let lefts = (0..stride).step_by(2 * SIDE);
            (self.results).extend(lefts.map(|left| cut(&cells[left..], stride)));
        }
        self.table.intern_all(&self.results, centres);
    }

    fn population(&self, id: Id, rule: &Rule) -> u64 {
        rule.count_live(self.table[id].as_flattened())
    }

    fn retain(&mut self, marks: &Marks) {
        self.table.compact(|id, _| marks.contains(id));
    }

    fn import(&mut self, cells: &Cells) -> Vec<Id> {
        let mut ids = Vec::new();
        for square in cells.stacks().map(Leaf::states) {
            let part = |(x, y)| cut(&square.as_flattened()[y * LEAF_SIDE + x..], LEAF_SIDE);
            ids.extend(Self::corners().map(|corner| self.table.intern(&part(corner))));
        }
        ids
    }

    fn export(&self, parts: &[Id], builder: &mut Builder) -> NodeId {
        let mut square = Square::default();
        for ((x, y), &id) in zip(Self::corners(), parts) {
            paste(
                &self.table[id],
                &mut square.as_flattened_mut()[y * LEAF_SIDE + x..],
                LEAF_SIDE,
            );
        }
        builder.square(&square)
    }
}
