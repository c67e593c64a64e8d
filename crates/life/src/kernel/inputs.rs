//! Counts live neighbours, as an input for the circuits that are built at run time.
//!
//! Most rules depend mainly on this count, so a circuit that is given it needs far fewer gates.

use super::bits::Bits;

/// The number of binary digits in the neighbour count. With 3 digits, a count of 8 becomes 0.
pub(super) const DIGITS: usize = 3;

/// The sums of three cells in a line. They are computed once and used for three neighbourhoods.
#[derive(Clone, Copy)]
pub(super) struct LineSums<B> {
    /// The sum of the two outer cells, as (low bit, high bit).
    ends: (B, B),
    /// The sum of all three cells, as (low bit, high bit).
    all: (B, B),
}

impl<B: Bits> LineSums<B> {
    #[inline(always)]
    pub(super) fn of([first, middle, last]: [B; 3]) -> Self {
        Self {
            ends: (first ^ last, first & last),
            all: full_adder(first, last, middle),
        }
    }
}

/// Returns the number of live neighbours of the centre of a 3 by 3 block, in binary, lowest digit
/// first.
#[inline(always)]
pub(super) fn count<B: Bits>([before, here, after]: [LineSums<B>; 3]) -> [B; DIGITS] {
    let (ones, ones_carry) = full_adder(before.all.0, here.ends.0, after.all.0);
    let (pairs, pairs_carry) = full_adder(before.all.1, here.ends.1, after.all.1);
    [ones, pairs ^ ones_carry, pairs_carry ^ (pairs & ones_carry)]
}

#[inline(always)]
fn full_adder<B: Bits>(first: B, second: B, third: B) -> (B, B) {
    let differ = first ^ second;
    (differ ^ third, (first & second) | (differ & third))
}
