//! Rules as logic circuits, which step as many cells at once as a vector has bits.
//!
//! A cell's neighbourhood is three lines of three cells. Each line is added up once, into a
//! [`Trio`], and serves the three cells that see it. A [`Circuit`] then takes three trios and the
//! centre cell to the cell's next state:
//!
//! ```text
//! a b c    Trio::of(a, b, c)   outer
//! d e f    Trio::of(d, e, f)   pair[0]    circuit.next(outer, pair, e)
//! g h i    Trio::of(g, h, i)   pair[1]
//! ```
//!
//! The cell `h` sees the same pair, with an outer line on the other side. Both circuits do what
//! they can with the pair alone, so when the two cells are stepped together the compiler does that
//! part once.
//!
//! The gates were found by simulated annealing, and most have no meaning of their own. They are
//! exact because the tests try every neighbourhood.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::Rule;

/// A word or a vector, each bit of which is a cell.
pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<B> Bits for B where
    B: Copy + BitAnd<Output = B> + BitOr<Output = B> + BitXor<Output = B> + Not<Output = B>
{
}

/// How many of three cells are alive. This code takes four gates, where binary would take five.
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

    /// Two or three are alive.
    #[inline(always)]
    fn most(self) -> B {
        self.odd ^ self.mixed
    }
}

/// A rule in gates.
pub(crate) trait Circuit: Copy {
    /// The next state of `cell`, which is counted in one of the trios of `pair`.
    fn next<B: Bits>(&self, outer: Trio<B>, pair: [Trio<B>; 2], cell: B) -> B;
}

/// Conway's rule: six gates for the pair, and ten for each cell.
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

/// Any rule, as a polynomial over XOR and AND in the binary digits of the neighbourhood's total.
///
/// For a given total, a rule makes one of four things of the centre cell: dead, alive, the same
/// or the opposite. The polynomial's coefficients are of the same four kinds, so each is fetched
/// from a table of four vectors and costs a load but no gate.
#[derive(Clone, Copy)]
pub(crate) struct Polynomial {
    /// The coefficient of each product of the ones, twos and fours digits, indexed by those digits.
    terms: [Term; 8],
    /// Tells the totals 8 and 9 from 0 and 1, whose low digits they share.
    eights: Term,
}

impl Polynomial {
    pub(crate) fn new(rule: Rule) -> Self {
        let eights = Term::new(
            rule.is_born(0) != rule.is_born(8),
            rule.survives(0) != rule.survives(8),
        );
        let mut terms = array::from_fn(|total| match total as u8 {
            // A live cell counts itself, so its total is never 0: this entry serves its total of 8.
            0 => Term::new(
                rule.is_born(0),
                rule.survives(7) ^ rule.survives(0) ^ rule.survives(8),
            ),
            total => Term::new(rule.is_born(total), rule.survives(total - 1)),
        });
        // The Möbius transform turns a truth table into coefficients.
        for digit in [1, 2, 4] {
            for total in (0..terms.len()).filter(|total| total & digit != 0) {
                terms[total] = terms[total] ^ terms[total ^ digit];
            }
        }
        Self { terms, eights }
    }
}

impl Circuit for Polynomial {
    #[inline(always)]
    fn next<B: Bits>(&self, outer: Trio<B>, pair: [Trio<B>; 2], cell: B) -> B {
        let [ones, twos, fours, eights] = total(outer, pair);
        let values = [cell & !cell, !cell, cell, cell | !cell];
        let term = |index: usize| &values[self.terms[index] as usize];
        let low = *term(0) ^ (ones & *term(1)) ^ (twos & (*term(2) ^ (ones & *term(3))));
        let high = *term(4) ^ (ones & *term(5)) ^ (twos & (*term(6) ^ (ones & *term(7))));
        low ^ (fours & high) ^ (eights & values[self.eights as usize])
    }
}

/// The binary digits of the sum of three trios, lowest first.
#[inline(always)]
fn total<B: Bits>(outer: Trio<B>, [first, second]: [Trio<B>; 2]) -> [B; 4] {
    let pair_mixed = first.most() ^ second.odd;
    let pair_twos = pair_mixed ^ second.mixed;
    let pair_fours = first.most() & !pair_twos;

    let others_odd = outer.odd ^ second.odd;
    let with_outer = pair_twos ^ outer.mixed;
    let twos = with_outer ^ (others_odd & !(pair_mixed ^ first.mixed));
    let carry = (with_outer ^ outer.odd) & !(twos ^ pair_twos);
    [
        others_odd ^ first.odd,
        twos,
        pair_twos ^ pair_fours ^ carry,
        carry & pair_fours,
    ]
}

/// A function of the centre cell. Bit 0 is its value for a dead cell, and bit 1 for a live one.
#[derive(Clone, Copy)]
enum Term {
    Dead,
    Opposite,
    Same,
    Alive,
}

impl Term {
    fn new(if_dead: bool, if_alive: bool) -> Self {
        match (if_dead, if_alive) {
            (false, false) => Self::Dead,
            (true, false) => Self::Opposite,
            (false, true) => Self::Same,
            (true, true) => Self::Alive,
        }
    }
}

impl BitXor for Term {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        let bits = self as u8 ^ other as u8;
        Self::new(bits & 1 != 0, bits & 2 != 0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::plain;

    /// Tries all 512 neighbourhoods, with the centre in either line of the pair.
    fn check(circuit: impl Circuit, rule: Rule) {
        for cells in 0..512_u16 {
            let cell = |index: u16| cells >> index & 1 == 1;
            let [above, middle, below] =
                [0, 3, 6].map(|start| Trio::of(cell(start), cell(start + 1), cell(start + 2)));
            let neighbours = cells.count_ones() as u8 - u8::from(cell(4));
            let expected = plain::lives(rule, cell(4), neighbours);
            assert_eq!(circuit.next(above, [middle, below], cell(4)), expected);
            assert_eq!(circuit.next(below, [above, middle], cell(4)), expected);
        }
    }

    #[test]
    fn conways_circuit_is_right_for_every_neighbourhood() {
        check(Conway, Rule::CONWAY);
    }

    proptest! {
        #![proptest_config(plain::seeded(2000))]

        #[test]
        fn polynomials_are_right_for_every_neighbourhood(rule in plain::any_rule()) {
            check(Polynomial::new(rule), rule);
        }
    }
}
