//! Builds the first path in dictionary order, step by step. A step is correct if some *tour* (a
//! cycle through all vertices) starts with the steps so far.
//!
//! Each step goes to the smallest neighbour whose edge is not banned (ruled out). An edge is banned
//! only if no tour with the earlier steps can use it. So if one tour contains all the steps, each
//! step is the smallest possible, and they are all proven at once.
//!
//! Unproven steps are the solver's *assumptions*: its first decisions. Later decisions only help to
//! find a tour. The clauses that the solver learns stay valid when an assumption is dropped.

use super::cdcl::Cdcl;
use super::reduction::TourGraph;
use super::trail::{Level, Literal, Status, Trail};
use crate::chain::graph::{Edge, Link, Vertex};

#[derive(Debug)]
pub(super) struct Prefix<'a> {
    tour_graph: &'a TourGraph,
    steps: Vec<Link>,
    proven: usize,
    /// The solver's decision level after the last step that was a decision, not a deduction.
    level: Level,
}

impl<'a> Prefix<'a> {
    pub(super) fn new(tour_graph: &'a TourGraph) -> Self {
        Self {
            tour_graph,
            steps: Vec::with_capacity(tour_graph.cell_count()),
            proven: 0,
            level: 0,
        }
    }

    pub(super) fn proven(&self) -> impl ExactSizeIterator<Item = Vertex> {
        self.steps[..self.proven].iter().map(|step| step.to)
    }

    /// Follows the edges already in the tour, and returns the path's next unassigned edge.
    ///
    /// Returns `None` if the path is complete, if `stride` unproven decisions have been made
    /// already, or if the trail has other decisions after those of the path.
    pub(super) fn next_decision(&mut self, trail: &Trail<'_>, stride: Level) -> Option<Edge> {
        while trail.level() == self.level && self.steps.len() < self.tour_graph.cell_count() {
            let origin = Link {
                edge: self.tour_graph.dummy_edge,
                to: self.tour_graph.start,
            };
            let head = self.steps.last().unwrap_or(&origin);
            let is_usable =
                |link: &&Link| link.edge != head.edge && trail.status(link.edge) != Status::Banned;
            let step = trail.graph.links(head.to).iter().find(is_usable);
            let step = step.expect("every vertex has two edges that are not banned");
            if !trail.is_open(step.edge) {
                self.steps.push(*step);
            } else if self.level - trail.root_level() < stride {
                self.steps.push(*step);
                self.level += 1;
                return Some(step.edge);
            } else {
                break;
            }
        }
        None
    }

    /// Returns whether the path's steps are enough to cause `conflict`, without any later decision.
    pub(super) fn causes_conflict(&self, trail: &Trail<'_>, conflict: &[Literal]) -> bool {
        conflict
            .iter()
            .all(|literal| trail.level_of(literal.edge()) <= self.level)
    }

    /// If backtracking has undone a step of the path, drops all the unproven steps.
    /// [`Self::next_decision`] adds back the steps whose edges are still assigned.
    pub(super) fn follow_backtrack(&mut self, trail: &Trail<'_>) {
        if trail.level() < self.level {
            self.level = trail.level();
            self.steps.truncate(self.proven);
        }
    }

    /// Call this when a tour contains every step so far. Makes the steps permanent, and undoes the
    /// other decisions.
    pub(super) fn commit(&mut self, cdcl: &mut Cdcl<'_>) {
        cdcl.backtrack_to(self.level);
        cdcl.trail.commit();
        self.proven = self.steps.len();
    }
}
