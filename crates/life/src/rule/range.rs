//! The range of isotropic rules in which a pattern evolves in the same way.
//!
//! An *isotropic* rule treats a 3 by 3 block in the same way in every orientation. A *transition*
//! is a block together with its other orientations. The smallest rule of the range has only the
//! births and survivals that the pattern uses. The largest also has every transition that never
//! occurs in the pattern.

use rustc_hash::FxHashSet;

use super::generations::Generations;
use super::hensel::letter_of;
use super::neighbourhood::Neighbourhood;
use super::table::{CENTRE, FULL, Table};
use super::two_state::{Notation, TwoState};
use super::{Kind, Rule};

impl Rule {
    /// Returns whether the rule has two states, reads a 3 by 3 block, and is the same in all eight
    /// orientations of the square grid.
    pub(crate) fn is_isotropic(&self) -> bool {
        (self.find_table()).is_some_and(|table| transitions(table, Neighbourhood::Moore) == table)
    }

    /// Returns the smallest and the largest isotropic rule that agree with this one on `blocks`.
    /// Returns `None` if this rule is not isotropic on the square or the hexagonal grid.
    ///
    /// `blocks` are those that occur in even and in odd generations, in the form in which a pattern
    /// [stores](Self::emulation) them. Under a Generations rule, they show the live cells around
    /// each cell that is not dying.
    pub(crate) fn isotropic_range(&self, [even, odd]: [Table; 2]) -> Option<[Self; 2]> {
        // Empty space occurs around every pattern. Under `B0`, the rule also needs the empty block
        // to make the background alive.
        let empty = Table::from_fn(|block| block == 0);
        let inverted = |blocks: Table| Table::from_fn(|block| (blocks | empty).get(block ^ FULL));
        let blocks = if self.has_blinking_background() {
            even | inverted(odd)
        } else if self.fills_empty_space() {
            inverted(even | odd)
        } else {
            even | odd
        };
        let table = self.live_rule()?.table();
        let mut grids = [Neighbourhood::Moore, Neighbourhood::Hexagonal].into_iter();
        let grid = grids.find(|&grid| transitions(table, grid) == table)?;
        let (used, notation) = (transitions(blocks | empty, grid), Notation::Counts(grid));
        let [least, most] = [table & used, table | !used].map(|table| {
            let alive = TwoState { table, notation };
            match self.states() {
                2 => Some(Self(Kind::TwoState(alive))),
                states => Generations::new(alive, states).ok().map(Self::new),
            }
        });
        Some([least?, most?])
    }
}

/// Returns every block that belongs to the same transition as one of `blocks`.
fn transitions(blocks: Table, grid: Neighbourhood) -> Table {
    let transition = |block| (block & CENTRE, grid.live_in(block), letter_of(grid, block));
    let blocks = (0..=FULL).filter(|&block| blocks.get(block));
    let present: FxHashSet<_> = blocks.map(transition).collect();
    Table::from_fn(|block| present.contains(&transition(block)))
}
