//! The kernel for rules that need one byte for each cell: those with more than two states, or with
//! a range over 1. A vector holds 64 cells.
//!
//! A rectangle of cells is one flat array, row after row. A cell's neighbours are then at fixed
//! distances from it, and one loop steps all the rows. The cells near the left and right sides get
//! wrong neighbours from the adjacent rows, so engines add a margin and discard it afterwards.

use std::mem;
use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, mask8x64, u8x16, u8x64};

use crate::rule::{Automaton, Rule, Table};

/// The cells in one vector.
pub(crate) const LANES: usize = 64;

/// A rule that is ready to run on bytes, on this processor.
#[derive(Clone)]
pub(crate) struct ByteKernel {
    pub(crate) level: Level,
    pub(crate) rule: Arc<dyn Automaton>,
}

impl ByteKernel {
    /// Returns `None` if `rule` is only a truth table.
    pub(crate) fn new(rule: &Rule) -> Option<Self> {
        Some(Self {
            level: Level::new(),
            rule: rule.automaton()?.clone(),
        })
    }

    /// Returns the distance in a flat array from a cell to its farthest neighbour.
    pub(crate) fn reach(&self, stride: usize) -> usize {
        self.rule.range() * (stride + 1)
    }

    /// Fills `next`, whose length is a multiple of [`LANES`], as described for a [`Pass`].
    pub(crate) fn step(&self, cells: &[u8], stride: usize, next: &mut [u8], scratch: &mut Vec<u8>) {
        self.rule.step(Pass {
            level: self.level,
            cells: &cells[..next.len() + 2 * self.reach(stride)],
            stride,
            next,
            scratch,
        });
    }
}

/// One generation to compute. `next[i]` must become the next state of `cells[i + reach]`, where
/// `reach` is `range * (stride + 1)`.
pub(crate) struct Pass<'a> {
    pub(crate) level: Level,
    /// This is `2 * reach` longer than `next`.
    pub(crate) cells: &'a [u8],
    /// The length of a row.
    pub(crate) stride: usize,
    /// The length is a multiple of [`LANES`].
    pub(crate) next: &'a mut [u8],
    /// Memory that the rule may use, and that is kept between passes.
    pub(crate) scratch: &'a mut Vec<u8>,
}

impl Pass<'_> {
    /// Runs a rule of range 1. `next_states` gets the 3 by 3 blocks of 64 cells, row by row.
    #[inline(always)]
    pub(crate) fn map_blocks<S: Simd>(
        self,
        simd: S,
        next_states: impl Fn(&[u8x64<S>; 9]) -> u8x64<S>,
    ) {
        let (next, _) = self.next.as_chunks_mut::<LANES>();
        for (index, next) in next.iter_mut().enumerate() {
            let mut block = [u8x64::splat(simd, 0); 9];
            for (y, row) in block.as_chunks_mut::<3>().0.iter_mut().enumerate() {
                let cells = &self.cells[index * LANES + y * self.stride..][..LANES + 2];
                for (x, vector) in row.iter_mut().enumerate() {
                    *vector = u8x64::from_slice(simd, &cells[x..x + LANES]);
                }
            }
            next_states(&block).store_array(next);
        }
    }
}

/// A two-state rule's truth table in one vector, where byte shuffles can look it up.
pub(crate) struct VectorTable<S: Simd>(u8x64<S>);

impl<S: Simd> VectorTable<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, table: &Table) -> Self {
        Self(u8x64::load_array(simd, table.to_bytes()))
    }

    /// Looks up 64 blocks of 3 by 3 cells. The top two rows choose a byte of the table, and the
    /// bottom row chooses a bit.
    #[inline(always)]
    pub(crate) fn get(
        &self,
        block: &[u8x64<S>; 9],
        is_alive: impl Fn(u8x64<S>) -> mask8x64<S>,
    ) -> mask8x64<S> {
        let simd = self.0.token();
        let zero = u8x64::splat(simd, 0);
        let mut indices = [zero; 2];
        for (at, &cells) in block.iter().enumerate() {
            let bit = u8x64::splat(simd, [32, 16, 8, 4, 2, 1, 4, 2, 1][at]);
            indices[at / 6] |= is_alive(cells).select(bit, zero);
        }
        let bits = u8x16::load_array(simd, [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
        let bit = u8x64::block_splat(bits).swizzle_dyn_within_blocks(indices[1]);
        (self.0.swizzle_dyn(indices[0]) & bit).simd_eq(bit)
    }
}

/// A rectangle of cells that is stepped without knowing the cells around it. So each generation
/// makes `range` more rows and columns wrong on every side.
pub(crate) struct Window {
    kernel: ByteKernel,
    /// The cells, and spare room for a vector. Even the wrong cells are states of the rule.
    cells: Vec<u8>,
    next: Vec<u8>,
    scratch: Vec<u8>,
    width: usize,
    area: usize,
    /// The number of cells at each end of the array that are no longer stepped.
    stale: usize,
}

impl Window {
    pub(crate) fn new(kernel: ByteKernel) -> Self {
        Self {
            kernel,
            cells: Vec::new(),
            next: Vec::new(),
            scratch: Vec::new(),
            width: 0,
            area: 0,
            stale: 0,
        }
    }

    pub(crate) fn rule(&self) -> &dyn Automaton {
        &*self.kernel.rule
    }

    /// Starts a new rectangle, and returns its cells for the caller to overwrite.
    pub(crate) fn reset(&mut self, width: usize, height: usize) -> &mut [u8] {
        (self.width, self.area, self.stale) = (width, width * height, 0);
        if self.cells.len() < self.area + LANES {
            self.cells.resize(self.area + LANES, 0);
            self.next.resize(self.area + LANES, 0);
        }
        self.cells_mut()
    }

    /// Advances by one generation. Some cell must still be right afterwards.
    pub(crate) fn step(&mut self) {
        let first = self.stale + self.kernel.reach(self.width);
        let next = &mut self.next[first..][..(self.area - 2 * first).next_multiple_of(LANES)];
        (self.kernel).step(
            &self.cells[self.stale..],
            self.width,
            next,
            &mut self.scratch,
        );
        mem::swap(&mut self.cells, &mut self.next);
        self.stale = first;
    }

    pub(crate) fn cells(&self) -> &[u8] {
        &self.cells[..self.area]
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [u8] {
        &mut self.cells[..self.area]
    }
}
