//! The nodes of one level, and what is known of their future.

use super::schedule::Pace;
use super::squares::{Quadrants, Sixteenths};
use super::table::{Entry, Id, Table};

/// The outcome of a node that has not been advanced.
pub(super) const UNKNOWN: Id = Id(u32::MAX);
/// The outcome of a node that is waiting to be advanced.
pub(super) const QUEUED: Id = Id(u32::MAX - 1);

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) quadrants: Quadrants,
    /// The centre at [`Pace::Full`], a square of the level below.
    pub(super) outcome: Id,
}

impl Entry for Node {
    type Key = Quadrants;

    const EMPTY: Self = Self {
        quadrants: [Id::EMPTY; 4],
        outcome: Id::EMPTY,
    };

    fn new(quadrants: Quadrants) -> Self {
        Self {
            quadrants,
            outcome: UNKNOWN,
        }
    }

    fn key(&self) -> &Quadrants {
        &self.quadrants
    }
}

/// The nodes of one level.
pub(super) struct Layer {
    pub(super) nodes: Table<Node>,
    /// Outcomes at [`Pace::Partial`]. Most jumps need none on the crowded low levels, so they are
    /// kept apart from the nodes, and the list grows only when it is used.
    pub(super) partial_outcomes: Vec<Id>,
}

impl Layer {
    pub(super) fn new() -> Self {
        Self {
            nodes: Table::new(),
            partial_outcomes: vec![Id::EMPTY],
        }
    }

    /// Visits the outcome of each of `ids`, along with its position in that list.
    #[inline(always)]
    pub(super) fn visit_outcomes(
        &mut self,
        ids: &[Id],
        pace: Pace,
        mut visit: impl FnMut(usize, &mut Id),
    ) {
        let ids = ids.iter().enumerate();
        match pace {
            Pace::Full => {
                let nodes = self.nodes.entries_mut();
                ids.for_each(|(position, id)| visit(position, &mut nodes[id.index()].outcome));
            }
            Pace::Partial => {
                self.partial_outcomes.resize(self.nodes.len(), UNKNOWN);
                ids.for_each(|(position, id)| {
                    visit(position, &mut self.partial_outcomes[id.index()]);
                });
            }
        }
    }

    pub(super) fn known_outcome(&self, id: Id, pace: Pace) -> Option<Id> {
        let outcome = match pace {
            Pace::Full => self.nodes[id].outcome,
            Pace::Partial => *self.partial_outcomes.get(id.index())?,
        };
        (outcome != UNKNOWN && outcome != QUEUED).then_some(outcome)
    }

    #[inline]
    pub(super) fn sixteenths(&self, quadrants: Quadrants) -> Sixteenths {
        let child = |quadrant: usize| self.nodes[quadrants[quadrant]].quadrants;
        Sixteenths::new([child(0), child(1), child(2), child(3)])
    }
}
