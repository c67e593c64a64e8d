//! A [`Window`] in two vectors of 512 bits, which is the form in which it is stepped.
//!
//! ```text
//! even rows    0   4   8  ..  28     2   6  10  ..  30
//! odd rows     1   5   9  ..  29     3   7  11  ..  31
//! ```
//!
//! The two rows in a lane are neighbours. Each row's other neighbour is one shuffle away. A processor
//! with narrower vectors does the same work in several parts.

use fearless_simd::{Simd, SimdBase, u32x16};

use super::window::Window;
use crate::kernel::{Circuit, Trio};

#[derive(Clone, Copy)]
pub(super) struct Wide<S: Simd>([u32x16<S>; 2]);

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub(super) fn of(Window([first, second, third, fourth]): Window<S>) -> Self {
        let simd = first.simd;
        Self([
            simd.combine_u32x8(first, third),
            simd.combine_u32x8(second, fourth),
        ])
    }

    #[inline(always)]
    pub(super) fn window(self) -> Window<S> {
        let [even, odd] = self.0;
        let (first, third) = even.simd.split_u32x16(even);
        let (second, fourth) = odd.simd.split_u32x16(odd);
        Window([first, second, third, fourth])
    }

    /// Returns the next generation. Its outermost cells are invalid: they have unknown neighbours.
    #[inline(always)]
    pub(super) fn step(self, circuit: &impl Circuit) -> Self {
        let [even, odd] = self.0;
        let pair = [
            Trio::of(even << 1, even, even >> 1),
            Trio::of(odd << 1, odd, odd >> 1),
        ];
        let above = Trio {
            odd: above_even_rows(pair[1].odd),
            mixed: above_even_rows(pair[1].mixed),
        };
        let below = Trio {
            odd: below_odd_rows(pair[0].odd),
            mixed: below_odd_rows(pair[0].mixed),
        };
        let fill = |bit: bool| u32x16::splat(even.simd, u32::from(bit).wrapping_neg());
        Self([
            circuit.next_in_registers(fill, above, pair, even),
            circuit.next_in_registers(fill, below, pair, odd),
        ])
    }
}

/// Moves each odd row to the lane of the even row below it.
#[inline(always)]
fn above_even_rows<S: Simd>(odd: u32x16<S>) -> u32x16<S> {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = odd.to_array();
    u32x16::load_array(odd.simd, [p, i, j, k, l, m, n, o, a, b, c, d, e, f, g, h])
}

/// Moves each even row to the lane of the odd row above it.
#[inline(always)]
fn below_odd_rows<S: Simd>(even: u32x16<S>) -> u32x16<S> {
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = even.to_array();
    u32x16::load_array(even.simd, [i, j, k, l, m, n, o, p, b, c, d, e, f, g, h, a])
}
