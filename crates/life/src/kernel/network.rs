//! A circuit under construction: a list of two-input gates, with the truth table of each.

use std::array;

use super::bits::Bits;
use super::inputs::{DIGITS, LineSums, count};
use crate::rule::Table;

/// The index of a value in a [`Network`]: a constant, an input or the output of a gate.
pub(super) type Signal = usize;

const DEAD: Signal = 0;
pub(super) const ALIVE: Signal = 1;
/// Signals are in this order: 2 constants, the digits of the neighbour count, 9 cells, the gates.
pub(super) const FIRST_DIGIT: Signal = 2;
pub(super) const FIRST_CELL: Signal = FIRST_DIGIT + DIGITS;
pub(super) const FIRST_GATE: Signal = FIRST_CELL + 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    And,
    /// `first & !second`.
    AndNot,
    Or,
    Xor,
}

impl Operation {
    #[inline(always)]
    pub(super) fn apply<B: Bits>(self, first: B, second: B) -> B {
        match self {
            Self::And => first & second,
            Self::AndNot => first & !second,
            Self::Or => first | second,
            Self::Xor => first ^ second,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Gate(pub(super) Operation, pub(super) [Signal; 2]);

#[derive(Clone)]
pub(super) struct Network {
    pub(super) tables: Vec<Table>,
    pub(super) gates: Vec<Gate>,
    /// The signal that holds the cell's next state. It is the last gate, if there are any gates.
    pub(super) output: Signal,
}

impl Network {
    pub(super) fn new() -> Self {
        let cells: [_; 9] = array::from_fn(|at| Table::from_fn(|block| block >> (8 - at) & 1 == 1));
        let digits = count(array::from_fn(|row| LineSums::of(cells.as_chunks().0[row])));
        Self {
            tables: [&[Table::NEVER, !Table::NEVER][..], &digits, &cells].concat(),
            gates: Vec::new(),
            output: DEAD,
        }
    }

    pub(super) fn add(&mut self, operation: Operation, first: Signal, second: Signal) -> Signal {
        self.tables
            .push(operation.apply(self.tables[first], self.tables[second]));
        self.gates.push(Gate(operation, [first, second]));
        self.tables.len() - 1
    }
}
