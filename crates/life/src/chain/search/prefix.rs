//! The beginning of the smallest path: the part that is proven, and a guess at what follows.
//!
//! Each step goes to the smallest neighbour whose edge is not banned. Only an edge that no tour
//! with the earlier steps can use is ever banned. So if some tour takes all the steps, each is the
//! smallest possible, and a whole run of them is proven at once.
//!
//! These guesses are the lowest levels of the trail. All others serve only to find that tour.

use super::logic::Logic;
use super::network::Network;
use super::trail::{Level, Literal, Status, Trail};
use crate::chain::graph::{Edge, Link, Vertex};

#[derive(Debug)]
pub(super) struct Prefix<'a> {
    network: &'a Network,
    steps: Vec<Link>,
    proven: usize,
    /// The level of the last step that was guessed.
    level: Level,
}

impl<'a> Prefix<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        Self {
            network,
            steps: Vec::with_capacity(network.cell_count()),
            proven: 0,
            level: 0,
        }
    }

    pub(super) fn proven(&self) -> impl ExactSizeIterator<Item = Vertex> {
        self.steps[..self.proven].iter().map(|step| step.to)
    }

    /// Follows the edges already taken, and gives the next step for the caller to guess.
    ///
    /// There is none at the last cell, after `stride` unproven guesses, or above other guesses.
    pub(super) fn next_guess(&mut self, trail: &Trail<'_>, stride: Level) -> Option<Edge> {
        while trail.level() == self.level && self.steps.len() < self.network.cell_count() {
            let origin = Link {
                edge: self.network.bridge,
                to: self.network.start,
            };
            let head = self.steps.last().unwrap_or(&origin);
            let is_way_on =
                |link: &&Link| link.edge != head.edge && trail.status(link.edge) != Status::Banned;
            let step = trail.graph.links(head.to).iter().find(is_way_on);
            let step = step.expect("every vertex has two edges that are not banned");
            if !trail.is_open(step.edge) {
                self.steps.push(*step);
            } else if self.level - trail.floor() < stride {
                self.steps.push(*step);
                self.level += 1;
                return Some(step.edge);
            } else {
                break;
            }
        }
        None
    }

    /// Whether the steps alone break this clause, with no help from other guesses.
    pub(super) fn is_to_blame(&self, trail: &Trail<'_>, broken: &[Literal]) -> bool {
        broken
            .iter()
            .all(|literal| trail.level_of(literal.edge()) <= self.level)
    }

    /// Drops the unproven steps if the trail has undone one. Those that stand are followed again.
    pub(super) fn follow_undo(&mut self, trail: &Trail<'_>) {
        if trail.level() < self.level {
            self.level = trail.level();
            self.steps.truncate(self.proven);
        }
    }

    /// A tour takes every step so far: makes them final, and undoes the guesses that found it.
    pub(super) fn commit(&mut self, logic: &mut Logic<'_>) {
        logic.undo_to(self.level);
        logic.trail.commit();
        self.proven = self.steps.len();
    }
}
