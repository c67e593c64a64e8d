//! Rules as logic circuits, which step as many cells at once as a vector has bits.
//!
//! A cell's neighbourhood is three lines of three cells. The sum of each line is a [`Trio`], which
//! is computed once and used for three cells. A [`Circuit`] computes a cell's next state from three
//! trios and the cell itself:
//!
//! ```text
//! a b c    Trio::of(a, b, c)   outer
//! d e f    Trio::of(d, e, f)   pair[0]    circuit.next(outer, pair, e)
//! g h i    Trio::of(g, h, i)   pair[1]
//! ```
//!
//! The cell `h` uses the same `pair`, with the line below as its `outer`. The circuits start with
//! gates that depend only on the pair. When `e` and `h` are stepped together, the compiler computes
//! those gates only once.
//!
//! The gates were found by a computer search (simulated annealing), so most intermediate values
//! have no simple meaning. The tests check them on all 512 neighbourhoods.

use super::bits::Bits;
use super::term::Scratch;

/// How many of three cells are alive. This encoding needs four gates; a binary sum would need five.
#[derive(Clone, Copy)]
pub(crate) struct Trio<B> {
    /// One or three are alive.
    pub(crate) odd: B,
    /// One or two are alive.
    pub(crate) mixed: B,
}

impl<B: Bits> Trio<B> {
    #[inline(always)]
    pub(crate) fn of(first: B, second: B, third: B) -> Self {
        let differ = first ^ second;
        Self {
            odd: differ ^ third,
            mixed: differ | (second ^ third),
        }
    }

    /// Returns whether two or three of the cells are alive.
    #[inline(always)]
    pub(super) fn most(self) -> B {
        self.odd ^ self.mixed
    }
}

/// A rule as logic gates that are compiled into the program.
pub(crate) trait Circuit: Copy {
    /// Returns the next state of `cell`. `outer` and `pair` are the sums of the three lines of its
    /// 3 by 3 block. `cell` is the middle cell of one of the lines in `pair`.
    fn next<B: Bits>(&self, outer: Trio<B>, pair: [Trio<B>; 2], cell: B) -> B;

    /// Returns the next states of four adjacent `cells`: the middle cells of `trios[1..5]`.
    #[inline(always)]
    fn next_four<B: Bits>(&self, trios: [Trio<B>; 6], cells: [B; 4]) -> [B; 4] {
        let [above, first, second, third, fourth, below] = trios;
        [
            self.next(above, [first, second], cells[0]),
            self.next(third, [first, second], cells[1]),
            self.next(second, [third, fourth], cells[2]),
            self.next(below, [third, fourth], cells[3]),
        ]
    }

    /// Returns the next states of two adjacent `cells`: the middle cells of `trios[1]` and
    /// `trios[2]`. A loop should pass the same [`Scratch`] to every call.
    #[inline(always)]
    fn next_two<B: Bits>(&self, _: &mut Scratch<B>, trios: [Trio<B>; 4], cells: [B; 2]) -> [B; 2] {
        let [before, pair @ .., after] = trios;
        [
            self.next(before, pair, cells[0]),
            self.next(after, pair, cells[1]),
        ]
    }
}

/// The circuit for Conway's rule. It has 10 gates for each cell, and 6 that two cells share.
#[derive(Clone, Copy)]
pub(crate) struct Conway;

impl Circuit for Conway {
    #[inline(always)]
    fn next<B: Bits>(&self, outer: Trio<B>, [first, second]: [Trio<B>; 2], cell: B) -> B {
        let pair_odd = first.odd ^ second.odd;
        let pair_crowded = first.most() & second.most();
        let pair_twos = second.most() ^ first.mixed;

        let odd = pair_odd ^ outer.odd;
        let carry = odd ^ second.odd;
        let in_range = pair_crowded ^ (pair_twos | pair_odd | carry);
        let wrong_twos = (pair_odd & !carry) ^ pair_twos ^ outer.mixed;
        (odd | cell) & in_range & !wrong_twos
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::kernel::polynomial::Polynomial;
    use crate::{Rule, plain};

    /// Checks `circuit` on all 512 neighbourhoods, with the centre row first and second in `pair`.
    fn check(circuit: impl Circuit, rule: &Rule) {
        for cells in 0..512_u16 {
            let cell = |index: u16| cells >> index & 1 == 1;
            let [above, middle, below] =
                [0, 3, 6].map(|start| Trio::of(cell(start), cell(start + 1), cell(start + 2)));
            let neighbours = cells.count_ones() as u8 - u8::from(cell(4));
            let expected = rule.table().at_count(cell(4), neighbours);
            assert_eq!(circuit.next(above, [middle, below], cell(4)), expected);
            assert_eq!(circuit.next(below, [above, middle], cell(4)), expected);
            // The three lines are repeated, so the first and last cells both have this neighbourhood.
            let trios = [above, middle, below, above, middle, below];
            let [first, .., last] = circuit.next_four(trios, [4, 7, 1, 4].map(cell));
            assert_eq!([first, last], [expected; 2]);
        }
    }

    #[test]
    fn conways_circuit_is_right_for_every_neighbourhood() {
        check(Conway, &Rule::CONWAY);
    }

    proptest! {
        #![proptest_config(plain::seeded(2000))]

        #[test]
        fn polynomials_are_right_for_every_neighbourhood(rule in plain::any_life_like()) {
            check(Polynomial::new(&rule.table()), &rule);
        }
    }
}
