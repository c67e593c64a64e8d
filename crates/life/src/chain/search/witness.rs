//! Looks for a tour that agrees with the trail, by mending the last one found.

use super::cover::Cover;
use super::cycles::Cycles;
use super::network::Network;
use super::repair::Repairer;
use super::trail::{Clause, Trail};
use crate::chain::graph::Edge;

/// What came of a cover that agrees with the trail.
#[derive(Debug)]
pub(super) enum Outcome {
    /// It is one cycle.
    Tour,
    /// It is several. Every tour uses one of these edges, and the cover uses none.
    Border(Vec<Edge>),
}

#[derive(Debug)]
pub(super) struct Witness<'a> {
    /// The last tour found. It agrees with everything that is final.
    tour: Option<Cover>,
    /// The cover being worked on, and whether it is still that tour.
    cover: Cover,
    is_intact: bool,
    repairer: Repairer,
    cycles: Cycles<'a>,
}

impl<'a> Witness<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        Self {
            tour: None,
            cover: Cover::empty(&network.graph),
            is_intact: false,
            repairer: Repairer::new(&network.graph),
            cycles: Cycles::new(network),
        }
    }

    /// Brings the cover into line with the trail. An error is a clause that the trail breaks.
    pub(super) fn seek(&mut self, trail: &mut Trail<'_>) -> Result<Outcome, Clause> {
        for &literal in trail.unseen() {
            self.is_intact &= !self.cover.obey(trail, literal);
        }
        trail.mark_seen();
        if !self.is_intact {
            self.repairer.repair(&mut self.cover, trail)?;
            if !self.cycles.splice(&mut self.cover, trail) {
                return Ok(Outcome::Border(self.cycles.narrowest_border(trail)));
            }
            match &mut self.tour {
                Some(tour) => tour.copy_from(&self.cover),
                None => self.tour = Some(self.cover.clone()),
            }
            self.is_intact = true;
        }
        Ok(Outcome::Tour)
    }

    /// Goes back to the last tour, as the changes since were made for a step that was wrong.
    pub(super) fn restore(&mut self, trail: &mut Trail<'_>) {
        if let Some(tour) = self.tour.as_ref().filter(|_| !self.is_intact) {
            self.cover.copy_from(tour);
            self.is_intact = true;
            trail.mark_unseen_above_floor();
        }
    }
}
