//! A rule, as it acts on the cells that differ from the background.

use crate::Automaton;
use crate::automaton::{FULL, Table};
use crate::census::prepared::Prepared;
use crate::census::symmetry::Symmetry;
use crate::kernel::Kernel;

#[derive(Clone)]
pub(super) struct Dynamics {
    pub(super) rule: Prepared,
    table: Table,
    pub(super) symmetry: Symmetry,
}

impl Dynamics {
    pub(super) fn new(automaton: &Automaton) -> Self {
        let table = automaton.table();
        Self {
            rule: Prepared::new(Kernel::against_background(automaton)),
            table,
            symmetry: Symmetry::of(table),
        }
    }

    /// The generations between those that can be compared: two where the background blinks.
    pub(super) fn stride(&self) -> u32 {
        1 + u32::from(self.has_live_background(0) != self.has_live_background(1))
    }

    /// Whether the centre of a block differs from the background in the next generation.
    pub(super) fn next_state(&self, block: u16, generation: usize) -> bool {
        let background = if self.has_live_background(generation) {
            FULL
        } else {
            0
        };
        self.table.get(block ^ background) != self.has_live_background(generation + 1)
    }

    fn has_live_background(&self, generation: usize) -> bool {
        self.table.get(0) && (self.table.get(FULL) || generation % 2 == 1)
    }
}
