//! Leaves of 16 by 16 bits, for two-state rules.
//!
//! The smallest node is four leaves: 32 rows of 32 cells, which fill four vectors. Row `r` goes to vector
//! `r % 4`. The rows above and below a row are then in the same lane of the neighbouring vectors,
//! and only the first and last vectors need their lanes rotated:
//!
//! ```text
//! vector 0    rows 0 4  8 … 28
//! vector 1    rows 1 5  9 … 29
//! vector 2    rows 2 6 10 … 30
//! vector 3    rows 3 7 11 … 31
//! ```
//!
//! Cells on the border get wrong neighbours, and the wrong area grows inwards by one cell per
//! generation. After eight generations the central 16 by 16 cells are still right, and only they
//! are kept.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x8};

use super::id::Id;
use super::leaf_lanes;
use super::leaves::Leaves;
use super::squares::Quadrants;
use super::survivors::Marks;
use super::table::{Entry, Table};
use crate::Rule;
use crate::kernel::{Circuit, Gates, Kernel, Trio, with_kernel};
use crate::pattern::{Builder, Cells, LEAF_LEVEL, Leaf, NodeId};

const LOW_HALF: u32 = 0x0000_FFFF;
const HIGH_HALF: u32 = 0xFFFF_0000;

/// The time to advance four leaves under Conway's rule, measured in table look-ups.
const STEP_WORK: usize = 4;
/// The time to fetch four leaves and to store their result, measured in table look-ups.
const STORE_WORK: usize = 3;

impl Entry for Leaf {
    type Key = Self;

    const EMPTY: Self = Self([0; 16]);

    fn new(leaf: Self) -> Self {
        leaf
    }

    fn key(&self) -> &Self {
        self
    }
}

pub(super) struct BitLeaves {
    table: Table<Leaf>,
    kernel: Kernel,
    /// Scratch space for `advance`, kept here to avoid allocating on each call.
    results: Vec<Leaf>,
}

impl BitLeaves {
    pub(super) fn new(kernel: Kernel) -> Self {
        Self {
            table: Table::new(),
            kernel,
            results: Vec::new(),
        }
    }
}

impl Leaves for BitLeaves {
    fn side_log2(&self) -> u32 {
        LEAF_LEVEL
    }

    fn generations_log2(&self) -> u32 {
        LEAF_LEVEL - 1
    }

    fn count(&self) -> usize {
        self.table.len()
    }

    fn bytes_per_leaf(&self) -> usize {
        Table::<Leaf>::BYTES_PER_ENTRY
    }

    fn work_per_square(&self) -> usize {
        STEP_WORK * self.kernel.slowdown() + STORE_WORK
    }

    fn advance(&mut self, squares: &[Quadrants], generations: u32, centres: &mut Vec<Id>) {
        self.results.clear();
        advance_all(
            &self.kernel,
            &self.table,
            squares,
            generations,
            &mut self.results,
        );
        self.table.intern_all(&self.results, centres);
    }

    fn population(&self, id: Id, _: &Rule) -> u64 {
        self.table[id].population()
    }

    fn retain(&mut self, marks: &Marks) {
        self.table.compact(|id, _| marks.contains(id));
    }

    fn import(&mut self, cells: &Cells) -> Vec<Id> {
        let mut ids = Vec::new();
        self.table.intern_all(cells.leaves(), &mut ids);
        ids
    }

    fn export(&self, parts: &[Id], builder: &mut Builder) -> NodeId {
        builder.leaf(self.table[parts[0]])
    }

    fn conway_table(&mut self) -> Option<&mut Table<Leaf>> {
        matches!(self.kernel.gates, Gates::Conway).then_some(&mut self.table)
    }

    fn change_parity(&mut self) -> bool {
        self.kernel.change_parity()
    }
}

/// Advances each of `squares` by `generations` (at most 8), and appends its centre to `centres`.
fn advance_all(
    kernel: &Kernel,
    leaves: &Table<Leaf>,
    squares: &[Quadrants],
    generations: u32,
    centres: &mut Vec<Leaf>,
) {
    squares
        .as_flattened()
        .iter()
        .for_each(|&id| leaves.prefetch(id));
    with_kernel!(
        *kernel,
        |simd, circuit| for square in squares {
            let mut rows = Rows::load(simd, leaves, square);
            for _ in 0..generations {
                rows = rows.step(circuit);
            }
            centres.push(rows.centre());
        },
        |rule| for squares in squares.chunks(leaf_lanes::BATCH) {
            leaf_lanes::advance(simd, rule, leaves, squares, generations as usize, centres);
        }
    );
}

#[derive(Clone, Copy)]
struct Rows<S: Simd>([u32x8<S>; 4]);

impl<S: Simd> Rows<S> {
    #[inline(always)]
    fn load(simd: S, leaves: &Table<Leaf>, square: &Quadrants) -> Self {
        let (north_even, north_odd) = side_by_side(simd, &leaves[square[0]], &leaves[square[1]]);
        let (south_even, south_odd) = side_by_side(simd, &leaves[square[2]], &leaves[square[3]]);
        let (first, third) = north_even.deinterleave(south_even);
        let (second, fourth) = north_odd.deinterleave(south_odd);
        Self([first, second, third, fourth])
    }

    #[inline(always)]
    fn step(self, circuit: impl Circuit) -> Self {
        let Self(rows) = self;
        let (first, second) = (trios(rows[0]), trios(rows[1]));
        let (third, fourth) = (trios(rows[2]), trios(rows[3]));
        let above = Trio {
            odd: fourth.odd.rotate_elements_right::<1>(),
            mixed: fourth.mixed.rotate_elements_right::<1>(),
        };
        let below = Trio {
            odd: first.odd.rotate_elements_left::<1>(),
            mixed: first.mixed.rotate_elements_left::<1>(),
        };
        Self(circuit.next_four([above, first, second, third, fourth, below], rows))
    }

    #[inline(always)]
    fn centre(self) -> Leaf {
        let Self(rows) = self;
        let (north, south) =
            middle_columns(rows[0], rows[1]).interleave(middle_columns(rows[2], rows[3]));
        let pairs = swap_rows_if_big_endian(north.slide::<4>(south));
        Leaf(pairs.bitcast::<u16x16<S>>().to_array())
    }
}

/// Joins two leaves side by side. Returns the even rows and the odd rows separately.
#[inline(always)]
fn side_by_side<S: Simd>(simd: S, west: &Leaf, east: &Leaf) -> (u32x8<S>, u32x8<S>) {
    let west = swap_rows_if_big_endian(u16x16::load_array_ref(simd, &west.0).bitcast());
    let east = swap_rows_if_big_endian(u16x16::load_array_ref(simd, &east.0).bitcast());
    (west & LOW_HALF | east << 16, west >> 16 | east & HIGH_HALF)
}

/// Puts columns 8 to 23 of `even` in the low half of each lane, and of `odd` in the high half.
#[inline(always)]
fn middle_columns<S: Simd>(even: u32x8<S>, odd: u32x8<S>) -> u32x8<S> {
    even >> 8 & LOW_HALF | odd << 8 & HIGH_HALF
}

/// A 32-bit lane holds two rows of a leaf. This makes sure that the even row is in the low half.
#[inline(always)]
fn swap_rows_if_big_endian<S: Simd>(pairs: u32x8<S>) -> u32x8<S> {
    if cfg!(target_endian = "big") {
        pairs << 16 | pairs >> 16
    } else {
        pairs
    }
}

#[inline(always)]
fn trios<S: Simd>(rows: u32x8<S>) -> Trio<u32x8<S>> {
    Trio::of(rows << 1, rows, rows >> 1)
}
