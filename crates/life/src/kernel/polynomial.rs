//! One circuit that can run any Life-like rule, by writing the rule as a polynomial.
//!
//! Add up the nine cells of a neighbourhood. For each total, the rule does one of four things to
//! the centre cell: it kills it, makes it alive, keeps it or flips it. Any such table can be
//! written with XOR and AND on the binary digits of the total (its algebraic normal form). Each
//! coefficient `t` is one of four values: 0, 1, `centre` or `!centre`.
//!
//! ```text
//! next = t0 ^ (ones & t1) ^ (twos & t2) ^ (twos & ones & t3) ^ (fours & t4) ^ ..
//! ```
//!
//! So all rules use the same gates. A rule only decides which of four vectors is loaded for each
//! coefficient, and a load needs no gate. [`Circuit::next_four`] instead has code for each value of
//! the coefficients, and jumps to the code that the rule needs.

use std::array;

use super::bits::{Bits, Four};
use super::circuit::{Circuit, Trio};
use super::term::{Scratch, Term};
use crate::rule::Table;

/// The circuit for a Life-like rule. It has 27 gates for each cell, and 6 that two cells share.
#[derive(Clone, Copy)]
pub(crate) struct Polynomial {
    /// The coefficients. Bits 0, 1 and 2 of the index say whether the product has `ones`, `twos`
    /// and `fours` as a factor.
    terms: [Term; 8],
    /// An extra term for the totals 8 and 9, which have the same three low bits as 0 and 1.
    pub(super) eights: Term,
    /// The next state of a dead cell and of a live cell. Bit `n` is for the total `n`.
    #[cfg_attr(
        not(any(target_arch = "x86", target_arch = "x86_64")),
        expect(dead_code, reason = "only the circuit for AVX-512 reads it")
    )]
    pub(super) tables: [u8; 2],
}

impl Polynomial {
    pub(crate) fn new(rule: &Table) -> Self {
        let is_born = |neighbours| rule.at_count(false, neighbours);
        let survives = |neighbours| rule.at_count(true, neighbours);
        let eights = Term::new(is_born(0) != is_born(8), survives(0) != survives(8));
        let mut terms: [Term; 8] = array::from_fn(|total| match total as u8 {
            // The total includes the centre, so a live cell never has total 0. But total 8 also
            // reads entry 0, and then XORs it with `eights`. So the value for a live cell is chosen
            // to make total 8 correct.
            0 => Term::new(is_born(0), survives(7) ^ survives(0) ^ survives(8)),
            total => Term::new(is_born(total), survives(total - 1)),
        });
        let tables = [0, 1].map(|state| {
            let bits = terms.iter().map(|&term| term as u8 >> state & 1);
            bits.rfold(0, |table, bit| table << 1 | bit)
        });
        // The Möbius transform turns a truth table into coefficients.
        for digit in [1, 2, 4] {
            for total in (0..terms.len()).filter(|total| total & digit != 0) {
                terms[total] = terms[total] ^ terms[total ^ digit];
            }
        }
        Self {
            terms,
            eights,
            tables,
        }
    }

    /// Returns the next state of cell number `cell` (0 or 1) in `scratch`. `total` is the number of
    /// live cells in its 3 by 3 block, in binary.
    #[inline(always)]
    fn evaluate<B: Bits>(&self, scratch: &Scratch<B>, cell: usize, total: [B; 4]) -> B {
        let [ones, twos, fours, eights] = total;
        let value = |term: Term| scratch.0[term as usize][cell];
        let [t0, t1, t2, t3, t4, t5, t6, t7] = self.terms;
        let low = value(t0) ^ (ones & value(t1)) ^ (twos & (value(t2) ^ (ones & value(t3))));
        let high = value(t4) ^ (ones & value(t5)) ^ (twos & (value(t6) ^ (ones & value(t7))));
        low ^ (fours & high) ^ (eights & value(self.eights))
    }
}

impl Circuit for Polynomial {
    #[inline(always)]
    fn next<B: Bits>(&self, outer: Trio<B>, pair: [Trio<B>; 2], cell: B) -> B {
        let mut scratch = Scratch::like(cell);
        scratch.set(0, cell);
        self.evaluate(&scratch, 0, total(outer, pair))
    }

    /// Loading the coefficients is slow if the next step needs the result at once. So this method
    /// jumps to the gates for the rule's own coefficients. Four cells share the cost of each jump.
    #[inline(always)]
    fn next_four<B: Bits>(&self, trios: [Trio<B>; 6], cells: [B; 4]) -> [B; 4] {
        let [above, first, second, third, fourth, below] = trios;
        let [a, b, c, d] = [
            total(above, [first, second]),
            total(third, [first, second]),
            total(second, [third, fourth]),
            total(below, [third, fourth]),
        ];
        let digit = |at: usize| Four([a[at], b[at], c[at], d[at]]);
        let (ones, twos, fours, eights) = (digit(0), digit(1), digit(2), digit(3));
        let ([t0, t1, t2, t3, t4, t5, t6, t7], cells) = (self.terms, Four(cells));
        let zero = cells & !cells;
        let next = add_product(zero, eights, [self.eights, Term::Dead], cells, ones);
        let next = add_product(next, fours & twos, [t6, t7], cells, ones);
        let next = add_product(next, fours, [t4, t5], cells, ones);
        let next = add_product(next, twos, [t2, t3], cells, ones);
        add_product(next, !zero, [t0, t1], cells, ones).0
    }

    #[inline(always)]
    fn next_two<B: Bits>(
        &self,
        scratch: &mut Scratch<B>,
        trios: [Trio<B>; 4],
        cells: [B; 2],
    ) -> [B; 2] {
        let [before, pair @ .., after] = trios;
        scratch.set(0, cells[0]);
        scratch.set(1, cells[1]);
        [
            self.evaluate(scratch, 0, total(before, pair)),
            self.evaluate(scratch, 1, total(after, pair)),
        ]
    }
}

/// Returns `sum ^ (factor & (even ^ (ones & odd)))`. The coefficients `even` and `odd` are functions
/// of `cell`. Each of their 16 pairs has its own `match` arm, so the compiler can simplify its gates.
#[inline(always)]
fn add_product<B: Bits>(sum: B, factor: B, [even, odd]: [Term; 2], cell: B, ones: B) -> B {
    macro_rules! choose {
        ($($pair:literal)*) => {
            match 4 * even as u8 + odd as u8 {
                $($pair => {
                    let [even, odd] = const { [Term::ALL[$pair / 4], Term::ALL[$pair % 4]] };
                    sum ^ (factor & (even.value(cell) ^ (ones & odd.value(cell))))
                })*
                _ => unreachable!("there are four kinds of term"),
            }
        };
    }
    choose!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
}

/// Returns the number of live cells in three lines of three cells, as binary digits, lowest first.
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
