//! Looks for a tour that agrees with the current assignments, by repairing the last tour found.
//!
//! That tour is the *witness*: it proves that the path so far can be completed. It often contains
//! the next step already, or needs only a small change.

use super::augment::Augmenter;
use super::patching::Patcher;
use super::reduction::TourGraph;
use super::trail::{Clause, Trail};
use super::two_factor::TwoFactor;
use crate::chain::graph::Edge;

/// The result of finding a 2-factor that agrees with the trail.
#[derive(Debug)]
pub(super) enum Outcome {
    /// It is a single cycle.
    Tour,
    /// It has several cycles. Every tour uses one of these edges, but this 2-factor uses none.
    Cut(Vec<Edge>),
}

#[derive(Debug)]
pub(super) struct Witness<'a> {
    /// The last tour found. It agrees with all permanent assignments.
    tour: Option<TwoFactor>,
    /// The 2-factor being repaired. It equals `tour` while `is_tour` is true.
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

    /// Changes the 2-factor to agree with the trail, or returns a violated clause if it cannot.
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

    /// Goes back to the last tour. Use this when the changes since then were made for a wrong step.
    pub(super) fn restore(&mut self, trail: &mut Trail<'_>) {
        if let Some(tour) = self.tour.as_ref().filter(|_| !self.is_tour) {
            self.factor.copy_from(tour);
            self.is_tour = true;
            trail.mark_unsynced_above_root();
        }
    }
}
