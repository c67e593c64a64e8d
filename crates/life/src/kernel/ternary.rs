//! Life-like rules as circuits of three-input gates, for processors with AVX-512.
//!
//! One instruction of AVX-512 computes any function of three bits, for 512 cells. The function is
//! given as a *table* of eight bits: its result for the inputs `a`, `b` and `c` is bit
//! `4a + 2b + c`. These circuits have the same inputs as a [`Circuit`](super::Circuit), but need
//! about half as many gates.
//!
//! A table is part of the instruction, so it must be known when Parlor is compiled. The circuit
//! for Life-like rules therefore has the instructions for all 256 tables, and jumps to those that its
//! rule needs.

#[cfg(target_arch = "x86")]
use std::arch::x86::_mm512_ternarylogic_epi32;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::_mm512_ternarylogic_epi32;

use fearless_simd::{Avx512, SimdInto, u32x16};

use super::circuit::Conway;
use super::polynomial::Polynomial;
use super::term::Term;

/// 512 cells, one in each bit.
pub(crate) type Vector = u32x16<Avx512>;

// The tables of the three inputs themselves. An expression in them gives that expression's table.
const A: i32 = 0xf0;
const B: i32 = 0xcc;
const C: i32 = 0xaa;

const ODD: i32 = A ^ B ^ C;
const MOST: i32 = A & B | A & C | B & C;

fearless_simd::kernel!(
    #[inline(always)]
    fn apply<const TABLE: i32>(simd: Avx512, a: Vector, b: Vector, c: Vector) -> Vector {
        _mm512_ternarylogic_epi32::<TABLE>(a.into(), b.into(), c.into()).simd_into(simd)
    }
);

#[inline(always)]
fn gate<const TABLE: i32>(a: Vector, b: Vector, c: Vector) -> Vector {
    apply::<TABLE>(a.simd, a, b, c)
}

/// The sum of three bits, in binary.
#[derive(Clone, Copy)]
pub(crate) struct Sum {
    pub(crate) ones: Vector,
    pub(crate) twos: Vector,
}

impl Sum {
    #[inline(always)]
    pub(crate) fn of(a: Vector, b: Vector, c: Vector) -> Self {
        Self {
            ones: gate::<ODD>(a, b, c),
            twos: gate::<MOST>(a, b, c),
        }
    }
}

/// A rule as three-input gates.
pub(crate) trait TernaryCircuit {
    /// Returns the next states of four adjacent lines of `cells`. `sums` has the sum of each cell
    /// and its two neighbours in the line, for those four lines and one more on each side.
    fn next_four(&self, sums: [Sum; 6], cells: [Vector; 4]) -> [Vector; 4];
}

/// Evaluates an expression for each of the four lines. Unlike `array::map`, it is always inlined.
macro_rules! each_line {
    ($line:ident => $value:expr) => {
        each_line!($line in 0 1 2 3 => $value)
    };
    ($line:ident in $($index:literal)* => $value:expr) => {
        [$({
            let $line = $index;
            $value
        }),*]
    };
}

/// Conway's rule takes 7 gates for each cell. The tables of the last three were found by trying all
/// circuits of three gates, so they have no simple meaning.
impl TernaryCircuit for Conway {
    #[inline(always)]
    fn next_four(&self, sums: [Sum; 6], cells: [Vector; 4]) -> [Vector; 4] {
        each_line!(at => {
            let [low, high] = add_digits([sums[at], sums[at + 1], sums[at + 2]]);
            let by_twos = gate::<0xbc>(low.twos, high.ones, high.twos);
            let by_cell = gate::<0x3a>(low.ones, high.twos, cells[at]);
            gate::<0x82>(low.ones, by_twos, by_cell)
        })
    }
}

/// Returns the sum of the three low digits, and the sum of the three high digits.
#[inline(always)]
fn add_digits([a, b, c]: [Sum; 3]) -> [Sum; 2] {
    [
        Sum::of(a.ones, b.ones, c.ones),
        Sum::of(a.twos, b.twos, c.twos),
    ]
}

/// Any Life-like rule takes 11 gates for each cell. They add up the nine cells. One gate looks up
/// the total's three low digits for a dead cell, and another for a live cell. The last gate corrects
/// the totals 8 and 9.
impl TernaryCircuit for Polynomial {
    #[inline(always)]
    fn next_four(&self, sums: [Sum; 6], cells: [Vector; 4]) -> [Vector; 4] {
        let totals = each_line!(at => Total::of([sums[at], sums[at + 1], sums[at + 2]]));
        let digits = each_line!(at => totals[at].digits);
        let born = look_up(self.tables[0], digits);
        let survives = look_up(self.tables[1], digits);
        let next = each_line!(at => gate::<{ A & B | !A & C }>(cells[at], survives[at], born[at]));
        let eights = each_line!(at => totals[at].eights);
        match self.eights {
            Term::Dead => next,
            Term::Opposite => {
                each_line!(at => gate::<{ A ^ B & !C }>(next[at], eights[at], cells[at]))
            }
            Term::Same => each_line!(at => gate::<{ A ^ B & C }>(next[at], eights[at], cells[at])),
            Term::Alive => each_line!(at => next[at] ^ eights[at]),
        }
    }
}

/// The number of live cells in a 3 by 3 block.
#[derive(Clone, Copy)]
struct Total {
    /// The three low binary digits, highest first.
    digits: [Vector; 3],
    eights: Vector,
}

impl Total {
    #[inline(always)]
    fn of(lines: [Sum; 3]) -> Self {
        let [low, high] = add_digits(lines);
        let fours = gate::<{ A ^ B & C }>(high.twos, high.ones, low.twos);
        Self {
            digits: [fours, high.ones ^ low.twos, low.ones],
            eights: gate::<{ A & B & C }>(high.twos, high.ones, low.twos),
        }
    }
}

/// Applies the gate with this `table` to four sets of inputs. The processor predicts the jump,
/// because the table is always the same.
#[inline(always)]
fn look_up(table: u8, inputs: [[Vector; 3]; 4]) -> [Vector; 4] {
    macro_rules! choose {
        ($($digit:literal)*) => {
            choose!(@ [$($digit)*] $($digit)*)
        };
        (@ $digits:tt $($high:literal)*) => {
            choose!(@@ $($high $digits)*)
        };
        (@@ $($high:literal [$($low:literal)*])*) => {
            match i32::from(table) {
                $($(table if table == 16 * $high + $low => four_gates::<{ 16 * $high + $low }>(inputs),)*)*
                _ => unreachable!("a table has eight bits"),
            }
        };
    }
    choose!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
}

#[inline(always)]
fn four_gates<const TABLE: i32>(inputs: [[Vector; 3]; 4]) -> [Vector; 4] {
    each_line!(at => gate::<TABLE>(inputs[at][0], inputs[at][1], inputs[at][2]))
}
