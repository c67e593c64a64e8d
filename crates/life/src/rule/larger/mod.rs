//! Larger than Life and HROT (higher-range outer-totalistic) rules.
//!
//! Evans, "Larger than Life: it's so nonlinear", thesis, University of Wisconsin–Madison (1996).
//!
//! A cell counts the live cells in a neighbourhood of any [`shape`] and range, and is born or
//! survives if the count is in one of the rule's intervals. With more than two states, a cell that
//! does not survive fades away as in a [Generations](super::generations) rule. [`stencil`] makes the
//! cost of counting almost independent of the range.

mod notation;
mod shape;
mod stencil;
mod sums;

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use self::shape::Shape;
use self::stencil::Stencil;
use super::Table;
use super::automaton::{Automaton, Family};
use super::colour::Colour;
use super::generations::decay_one;
use crate::kernel::Pass;
use crate::pattern::Topology;

/// Counts of neighbours, as sorted intervals with gaps between them.
type Counts = Vec<RangeInclusive<u32>>;

pub(super) struct LargerThanLife {
    spelling: String,
    range: usize,
    states: usize,
    shape: Shape,
    /// Whether a live cell counts itself.
    counts_itself: bool,
    /// What a neighbour in each state counts as. If this is empty, only state 1 counts, as 1.
    state_weights: Vec<u8>,
    birth: Counts,
    survival: Counts,
    /// The lowest and the highest count that is possible.
    extremes: (i64, i64),
    colours: Vec<Colour>,
    /// This is built on first use, because that takes many milliseconds for a large range.
    stencil: OnceLock<Stencil>,
}

impl LargerThanLife {
    /// Returns the weight of the neighbour that is `x` columns to the right and `y` rows below.
    fn weight(&self, x: i64, y: i64) -> i32 {
        self.shape.weight(self.range as i64, x, y)
            + i32::from(self.counts_itself && (x, y) == (0, 0))
    }

    /// Lists the places in the square that holds the neighbourhood, row by row.
    fn places(&self) -> impl Iterator<Item = (i64, i64)> + use<> {
        let range = self.range as i64;
        (-range..=range).flat_map(move |y| (-range..=range).map(move |x| (x, y)))
    }

    fn state_weight(&self, state: u8) -> u8 {
        let listed = self.state_weights.get(usize::from(state));
        listed.copied().unwrap_or((state == 1).into())
    }

    fn stencil(&self) -> &Stencil {
        self.stencil.get_or_init(|| Stencil::new(self))
    }

    /// Returns a cell's next state, by counting each neighbour. `cell(x, y)` is a neighbour's state.
    fn count_one_by_one(&self, cell: &dyn Fn(i64, i64) -> u8) -> u8 {
        let weigh =
            |(x, y)| i64::from(self.weight(x, y)) * i64::from(self.state_weight(cell(x, y)));
        let count = u32::try_from(self.places().map(weigh).sum::<i64>());
        let counts = match cell(0, 0) {
            0 => &self.birth,
            _ => &self.survival,
        };
        let lives = count.is_ok_and(|count| counts.iter().any(|counts| counts.contains(&count)));
        decay_one(cell(0, 0), lives, self.states)
    }
}

impl Automaton for LargerThanLife {
    fn family(&self) -> Family {
        Family::LargerThanLife
    }

    fn states(&self) -> usize {
        self.states
    }

    fn range(&self) -> usize {
        self.range
    }

    fn colours(&self) -> &[Colour] {
        &self.colours
    }

    fn step(&self, pass: Pass<'_>) {
        sums::step(self, pass);
    }

    fn slowdown(&self) -> usize {
        self.bytes_per_count() * (8 + self.stencil().cost() / 4)
    }

    fn table(&self) -> Option<Table> {
        (self.range == 1 && self.states == 2 && !self.changes_empty_space())
            .then(|| Table::of_rule(|cell| self.count_one_by_one(cell)))
    }

    fn changes_empty_space(&self) -> bool {
        match self.state_weight(0) {
            0 => self.birth.first().is_some_and(|counts| counts.contains(&0)),
            _ => self.count_one_by_one(&|_, _| 0) != 0,
        }
    }

    /// Allows only the grids on which Golly runs these rules.
    fn check_topology(&self, topology: Topology) -> Result<(), String> {
        let least = 2 * self.range;
        match topology {
            Topology::Unbounded if self.changes_empty_space() => {
                Err("Larger than Life with B0 needs a bounded grid, such as :T100,100".into())
            }
            Topology::Unbounded => Ok(()),
            Topology::Bounded(grid) if grid.is_plane_or_torus() => {
                if grid.width().min(grid.height()) < least {
                    return Err(format!(
                        "each side of the grid must be at least {least}, which is twice the range"
                    ));
                }
                Ok(())
            }
            _ => Err("Larger than Life runs only on the unbounded plane, a bounded plane or a torus without a shift".into()),
        }
    }

    #[cfg(test)]
    fn next_state(&self, cell: &dyn Fn(i64, i64) -> u8) -> u8 {
        self.count_one_by_one(cell)
    }
}

impl fmt::Display for LargerThanLife {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.spelling)
    }
}
