//! Unites the two sheets of a square.

use std::array;

use super::{Pair, Stop, StreamJump};
use crate::hashlife::id::Id;
use crate::hashlife::squares::LEAF_LEVEL;
use crate::pattern::Leaf;

/// The time to unite two squares whose quadrants are united, measured in look-ups.
const UNION_WORK: usize = 6;

impl StreamJump<'_> {
    /// Returns the square that has the live cells of both sheets.
    #[inline]
    pub(super) fn union(&mut self, level: u32, pair: Pair) -> Result<Id, Stop> {
        match pair {
            [only, Id::EMPTY] | [Id::EMPTY, only] => Ok(only),
            _ => self.union_of_live_sheets(level, pair),
        }
    }

    fn union_of_live_sheets(&mut self, level: u32, pair: Pair) -> Result<Id, Stop> {
        if let Some(&union) = self.cache(level).unions.get(&pair) {
            return Ok(union);
        }
        self.spend(UNION_WORK)?;
        let union = if level == LEAF_LEVEL {
            let leaves = self.leaves();
            let [first, second] = pair.map(|leaf| leaves[leaf].0);
            leaves.intern(&Leaf(array::from_fn(|y| first[y] | second[y])))
        } else {
            let [mut quadrants, others] = pair.map(|node| self.quadrants(level, node));
            for (quadrant, other) in quadrants.iter_mut().zip(others) {
                *quadrant = self.union(level - 1, [*quadrant, other])?;
            }
            self.plain.store.join(level, quadrants)
        };
        self.cache(level).unions.insert(pair, union);
        Ok(union)
    }
}
