//! Resubstitution: finds one gate that computes a wanted function from existing inputs and gates.

use super::network::{Gate, Operation, Signal};
use crate::rule::Table;

/// A function to be built. It must be 1 for the neighbourhoods in `on` and 0 for those in `off`.
/// Its value for the others does not matter.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) on: Table,
    pub(super) off: Table,
}

impl Goal {
    /// Creates the goal of matching `table` on the neighbourhoods in `care`.
    pub(super) fn new(table: Table, care: Table) -> Self {
        Self {
            on: table & care,
            off: !table & care,
        }
    }

    pub(super) fn care(self) -> Table {
        self.on | self.off
    }

    /// Returns the goal that a gate's first operand must meet, so that the gate meets this goal.
    /// `second` is the other operand. Returns `None` if `second` alone forces a wrong value.
    pub(super) fn first_operand(self, operation: Operation, second: Table) -> Option<Self> {
        let (decided, conflicting) = match operation {
            Operation::And => (!second, self.on),
            Operation::AndNot => (second, self.on),
            Operation::Or => (second, self.off),
            Operation::Xor => return Some(Self::new(self.on ^ second, self.care())),
        };
        (decided & conflicting)
            .is_never()
            .then(|| Self::new(self.on, self.care() & !decided))
    }

    pub(super) fn is_met_by(self, table: Table) -> bool {
        (table & self.care() ^ self.on).is_never()
    }

    /// Looks for one gate that meets the goal. `tables` are the truth tables of the signals.
    pub(super) fn resubstitute(self, tables: &[Table]) -> Option<Gate> {
        let is_met_by = |&Gate(operation, [first, second]): &Gate| {
            self.is_met_by(operation.apply(tables[first], tables[second]))
        };
        let having = |blocks: Table, value: Table| -> Vec<Signal> {
            (0..tables.len())
                .filter(|&signal| (tables[signal] & blocks ^ value).is_never())
                .collect()
        };
        let all_on = having(self.on, self.on);
        let [no_on, no_off] = [self.on, self.off].map(|blocks| having(blocks, Table::NEVER));
        for (operation, firsts, seconds) in [
            (Operation::And, &all_on, &all_on),
            (Operation::AndNot, &all_on, &no_on),
            (Operation::Or, &no_off, &no_off),
        ] {
            for &first in firsts {
                let gate = |&second: &Signal| Gate(operation, [first, second]);
                if let Some(gate) = seconds.iter().map(gate).find(is_met_by) {
                    return Some(gate);
                }
            }
        }
        // A digest is a hash with `digest(a ^ b) == digest(a) ^ digest(b)`. So comparing digests
        // quickly finds two operands whose XOR may meet the goal.
        let digest = |&table: &Table| (table & self.care()).digest();
        let (digests, wanted): (Vec<_>, _) =
            (tables.iter().map(digest).collect(), self.on.digest());
        (0..tables.len()).find_map(|first| {
            let is_match = |&digest: &u64| digest == digests[first] ^ wanted;
            let second = digests[..first].iter().position(is_match)?;
            Some(Gate(Operation::Xor, [first, second])).filter(is_met_by)
        })
    }
}
