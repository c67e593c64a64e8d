//! Stores the states of 16 by 16 cells as bit planes.
//!
//! A *stack* is a slice of bitmaps. Bitmap `k` holds bit `k` of each cell's state, and is called
//! plane `k`. A plane that the stack does not have is all zeros.

use std::{array, iter};

use super::leaf::{LEAF_SIDE, Leaf};
use crate::grid::set_bits;

/// The most planes in a stack. They can hold 256 states.
pub(crate) const MAX_PLANES: usize = u8::BITS as usize;

/// The states of 16 by 16 cells, by row and then column.
pub(crate) type Square = [[u8; LEAF_SIDE]; LEAF_SIDE];

/// The lowest bit of each byte.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Moves bit `i` of `bits` to the lowest bit of byte `i`.
fn spread(bits: u8) -> u64 {
    // Byte `i` keeps bit `i` of its copy of `bits`. Adding 127 carries that bit to the byte's top.
    let kept = (u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201;
    (kept + 127 * LOW_BITS) >> 7 & LOW_BITS
}

/// Moves the lowest bit of byte `i` to bit `i`. The product adds these bits up in its top byte.
fn gather(bytes: u64) -> u8 {
    ((bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

impl Leaf {
    /// Returns the cells of `stack` whose state is not 0.
    pub(crate) fn union(stack: &[Self]) -> Self {
        Self(array::from_fn(|y| {
            stack.iter().fold(0, |row, plane| row | plane.0[y])
        }))
    }

    /// Returns the state of the cell in column `x` and row `y` of `stack`.
    pub(super) fn state(stack: &[Self], x: usize, y: usize) -> u8 {
        let bits = stack.iter().rev().map(|plane| plane.0[y] >> x & 1);
        bits.fold(0, |state, bit| state << 1 | bit as u8)
    }

    /// Returns the state of every cell of `stack`.
    pub(crate) fn states(stack: &[Self]) -> Square {
        let mut square = Square::default();
        for (bit, plane) in stack.iter().enumerate() {
            for (states, row) in square.iter_mut().zip(plane.0) {
                let [left, right] = row.to_le_bytes().map(spread);
                let bits = u128::from(left << bit) | u128::from(right << bit) << u64::BITS;
                *states = (u128::from_le_bytes(*states) | bits).to_le_bytes();
            }
        }
        square
    }

    /// Splits the states of `square` into planes.
    pub(super) fn planes(square: &Square) -> [Self; MAX_PLANES] {
        let used = square
            .as_flattened()
            .iter()
            .fold(0, |used, state| used | state);
        let mut stack = [Self::default(); MAX_PLANES];
        for bit in set_bits(used.into()) {
            for (row, states) in stack[bit].0.iter_mut().zip(square) {
                let bits = u128::from_le_bytes(*states) >> bit;
                *row = u16::from_le_bytes([bits as u64, (bits >> u64::BITS) as u64].map(gather));
            }
        }
        stack
    }

    /// Returns each state other than 0 that occurs in `stack`, with the cells that have it.
    pub(super) fn by_state(stack: &[Self]) -> impl Iterator<Item = (u8, Self)> {
        let mut left = Self::union(stack);
        iter::from_fn(move || {
            let y = left.0.iter().position(|&row| row != 0)?;
            let state = Self::state(stack, left.0[y].trailing_zeros() as usize, y);
            let mut same = left;
            for (bit, plane) in stack.iter().enumerate() {
                let flip = if state >> bit & 1 == 1 { 0 } else { u16::MAX };
                same = Self(array::from_fn(|y| same.0[y] & (plane.0[y] ^ flip)));
            }
            left = Self(array::from_fn(|y| left.0[y] ^ same.0[y]));
            Some((state, same))
        })
    }

    /// Gives `state` to these cells of `stack`, which must have enough planes for it.
    pub(super) fn paint(&self, stack: &mut [Self], state: u8) {
        for (bit, plane) in stack.iter_mut().enumerate() {
            let ink = if state >> bit & 1 == 1 { u16::MAX } else { 0 };
            *plane = Self(array::from_fn(|y| {
                plane.0[y] & !self.0[y] | self.0[y] & ink
            }));
        }
    }

    /// Returns a bitmap of the one cell in column `x` and row `y`.
    pub(super) fn of_cell(x: usize, y: usize) -> Self {
        let mut leaf = Self::default();
        leaf.0[y] = 1 << x;
        leaf
    }
}
