//! Finds a tour (a cycle through all vertices) that agrees with the solver's assignments. It does
//! this by repairing the previous tour.
//!
//! That tour is the *witness*: it proves that the path so far can be completed. It often contains
//! the next step already, or needs only a small change.

use super::augment::Augmenter;
use super::patching::Patcher;
use super::reduction::TourGraph;
use super::trail::{Clause, Trail};
use super::two_factor::TwoFactor;
use crate::chain::graph::Edge;

/// The result of choosing two edges at every vertex, in agreement with the solver's assignments.
#[derive(Debug)]
pub(super) enum Outcome {
    /// The chosen edges form a single cycle through all vertices.
    Tour,
    /// The chosen edges form several cycles. A tour needs one of the listed edges. None is chosen.
    Cut(Vec<Edge>),
}

#[derive(Debug)]
pub(super) struct Witness<'a> {
    /// The last tour found. It agrees with all permanent assignments.
    tour: Option<TwoFactor>,
    /// The two chosen edges at each vertex. They are equal to `tour` while `is_tour` is true.
    factor: TwoFactor,
    is_tour: bool,
    augmenter: Augmenter,
    patcher: Patcher<'a>,
}

impl<'a> Witness<'a> {
    pub(super) fn new(tour_graph: &'a TourGraph) -> Self {
        Self {
            tour: None,
            factor: TwoFactor::empty(&tour_graph.graph),
            is_tour: false,
            augmenter: Augmenter::new(&tour_graph.graph),
            patcher: Patcher::new(tour_graph),
        }
    }

    /// Changes the chosen edges to agree with `trail`. If that fails, returns a violated clause.
    pub(super) fn seek(&mut self, trail: &mut Trail<'_>) -> Result<Outcome, Clause> {
        for &literal in trail.unsynced() {
            self.is_tour &= !self.factor.conform_to(trail, literal);
        }
        trail.mark_synced();
        if !self.is_tour {
            self.augmenter.complete(&mut self.factor, trail)?;
            if !self.patcher.patch(&mut self.factor, trail) {
                return Ok(Outcome::Cut(self.patcher.smallest_cut(trail)));
            }
            match &mut self.tour {
                Some(tour) => tour.copy_from(&self.factor),
                None => self.tour = Some(self.factor.clone()),
            }
            self.is_tour = true;
        }
        Ok(Outcome::Tour)
    }

    /// Goes back to the last tour found. Call this after a step of the path has proved to be wrong.
    pub(super) fn restore(&mut self, trail: &mut Trail<'_>) {
        if let Some(tour) = self.tour.as_ref().filter(|_| !self.is_tour) {
            self.factor.copy_from(tour);
            self.is_tour = true;
            trail.mark_unsynced_above_root();
        }
    }
}
