//! Counts the live cells of a square. Each count is remembered, so that after a jump only the new
//! squares are visited.

use std::mem;

use super::id::Id;
use super::squares::LEAF_LEVEL;
use super::store::NodeStore;
use crate::Rule;

/// Counting is recursive, so a deeper tree could overflow the stack.
const MAX_LEVEL: u32 = 256;

const NOT_COUNTED: u64 = u64::MAX;

/// The population of each square, by level and then by id. A collection changes the ids, and so
/// must clear this.
pub(super) type Populations = Vec<Vec<u64>>;

impl NodeStore {
    /// Returns the population of a square, or `None` if the square or its population is too large.
    pub(super) fn population(&mut self, level: u32, id: Id, rule: &Rule) -> Option<u64> {
        if level > MAX_LEVEL {
            return None;
        }
        let mut known = mem::take(&mut self.populations);
        known.resize(known.len().max(level as usize + 1), Vec::new());
        for (level, counts) in (LEAF_LEVEL..=level).zip(&mut known) {
            counts.resize(self.count(level), NOT_COUNTED);
        }
        let population = self.count_cells(level, id, rule, &mut known);
        self.populations = known;
        population
    }

    fn count_cells(&self, level: u32, id: Id, rule: &Rule, known: &mut Populations) -> Option<u64> {
        if known[level as usize][id.index()] == NOT_COUNTED {
            known[level as usize][id.index()] = match level {
                LEAF_LEVEL => self.leaves.population(id, rule),
                _ => (self[level].nodes[id].quadrants.iter()).try_fold(0, |sum, &part| {
                    (self.count_cells(level - 1, part, rule, known)?).checked_add(sum)
                })?,
            };
        }
        Some(known[level as usize][id.index()])
    }
}
