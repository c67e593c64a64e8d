//! The quadtree nodes of one level, and their cached results (their centres in a later generation).

use super::id::Id;
use super::schedule::StepSize;
use super::squares::{Grandchildren, Quadrants};
use super::table::{Entry, Table};

/// Marks a result that has not been computed.
pub(super) const UNKNOWN: Id = Id(u32::MAX);
/// Marks a result that is waiting in a queue to be computed.
pub(super) const QUEUED: Id = Id(u32::MAX - 1);

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) quadrants: Quadrants,
    /// The node's centre after a [`StepSize::Full`] step. It is a square of the level below.
    pub(super) result: Id,
}

impl Entry for Node {
    type Key = Quadrants;

    const EMPTY: Self = Self {
        quadrants: [Id::EMPTY; 4],
        result: Id::EMPTY,
    };

    fn new(quadrants: Quadrants) -> Self {
        Self {
            quadrants,
            result: UNKNOWN,
        }
    }

    fn key(&self) -> &Quadrants {
        &self.quadrants
    }
}

pub(super) struct Layer {
    pub(super) nodes: Table<Node>,
    /// Each node's result for a step shorter than the full step. Most nodes are on low levels,
    /// which seldom take such steps. So this is a separate list that grows only when it is used.
    pub(super) partial_results: Vec<Id>,
}

impl Layer {
    pub(super) fn new() -> Self {
        Self {
            nodes: Table::new(),
            partial_results: vec![Id::EMPTY],
        }
    }

    /// Calls `visit(position in ids, result)` for each node in `ids`.
    #[inline(always)]
    pub(super) fn visit_results(
        &mut self,
        ids: &[Id],
        step_size: StepSize,
        mut visit: impl FnMut(usize, &mut Id),
    ) {
        let ids = ids.iter().enumerate();
        match step_size {
            StepSize::Full => {
                let nodes = self.nodes.entries_mut();
                ids.for_each(|(position, id)| visit(position, &mut nodes[id.index()].result));
            }
            StepSize::Partial => {
                self.partial_results.resize(self.nodes.len(), UNKNOWN);
                ids.for_each(|(position, id)| {
                    visit(position, &mut self.partial_results[id.index()]);
                });
            }
        }
    }

    pub(super) fn known_result(&self, id: Id, step_size: StepSize) -> Option<Id> {
        let result = match step_size {
            StepSize::Full => self.nodes[id].result,
            StepSize::Partial => *self.partial_results.get(id.index())?,
        };
        (result != UNKNOWN && result != QUEUED).then_some(result)
    }

    #[inline]
    pub(super) fn grandchildren(&self, quadrants: Quadrants) -> Grandchildren {
        let child = |quadrant: usize| self.nodes[quadrants[quadrant]].quadrants;
        Grandchildren::new([child(0), child(1), child(2), child(3)])
    }
}
