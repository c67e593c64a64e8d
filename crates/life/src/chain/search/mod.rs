//! The smallest path that covers one piece.
//!
//! Two questions are kept apart. The *decision* is whether any tour begins with a given prefix.
//! The *smallest path* is then grown a cell at a time: step to the smallest neighbour that is not
//! ruled out, and keep the step if a tour still exists. Often the last tour found, the *witness*,
//! already takes that step, or does after a small repair.
//!
//! The decision is a search that guesses only where it must:
//!
//! | Step | Module | Outcome |
//! |---|---|---|
//! | Draw what is forced | [`degree`], [`strands`], [`clauses`] | more edges settled, or a dead end |
//! | Give every vertex two edges | [`repair`] | a cover by cycles, or a dead end |
//! | Splice the cycles | [`cycles`] | a tour, or a border that must be crossed |
//! | Guess an edge across that border | here | back to the top |
//! | Learn from a dead end | [`logic`] | a new clause, or proof that there is no tour |
//!
//! It is exact because a "yes" comes with a tour, and a "no" follows from clauses that every tour
//! obeys. It ends because each round settles one more edge or learns one more clause. What
//! [`pace`] decides changes the order of the work, and never the answer.

mod clauses;
mod cover;
mod cycles;
mod degree;
mod logic;
mod network;
mod pace;
mod prefix;
mod repair;
mod sets;
mod strands;
#[cfg(test)]
mod tests;
mod trail;
mod witness;

use std::mem;
use std::ops::ControlFlow;

use self::logic::{Logic, Refuted};
use self::network::Network;
use self::pace::Pace;
use self::prefix::Prefix;
use self::trail::{Clause, Literal, Status};
use self::witness::{Outcome, Witness};
use super::Effort;
use super::graph::Edge;
use super::piece::{Answer, Piece};

/// Solves a piece of two cells or more, unless `after_round` stops it.
///
/// That is given the number of cells whose place is proven, and the effort of the round.
pub(super) fn smallest_path(
    piece: &Piece,
    after_round: &mut dyn FnMut(usize, Effort) -> ControlFlow<()>,
) -> ControlFlow<(), Answer> {
    let network = Network::of(piece);
    let Ok(mut search) = Search::new(&network) else {
        return ControlFlow::Continue(None);
    };
    while search.prefix.proven().len() < piece.cells.len() {
        let round = search.round();
        after_round(search.prefix.proven().len(), mem::take(&mut search.effort))?;
        if round.is_err() {
            return ControlFlow::Continue(None);
        }
    }
    ControlFlow::Continue(Some(search.prefix.proven().collect()))
}

struct Search<'a> {
    network: &'a Network,
    logic: Logic<'a>,
    prefix: Prefix<'a>,
    witness: Witness<'a>,
    pace: Pace,
    effort: Effort,
}

impl<'a> Search<'a> {
    fn new(network: &'a Network) -> Result<Self, Refuted> {
        Ok(Self {
            network,
            logic: Logic::new(network)?,
            prefix: Prefix::new(network),
            witness: Witness::new(network),
            pace: Pace::default(),
            effort: Effort::default(),
        })
    }

    /// Makes one advance, or learns from the dead end that prevents it.
    fn round(&mut self) -> Result<(), Refuted> {
        let Err(broken) = self.advance() else {
            return Ok(());
        };
        self.effort.dead_ends += 1;
        let prefix_is_wrong = self.prefix.is_to_blame(&self.logic.trail, &broken);
        self.logic.learn(broken)?;
        self.pace.met_dead_end(prefix_is_wrong);
        if prefix_is_wrong {
            self.witness.restore(&mut self.logic.trail);
        }
        Ok(())
    }

    /// Proves the prefix right or settles one more edge. An error is a clause that is broken.
    fn advance(&mut self) -> Result<(), Clause> {
        self.prefix.follow_undo(&self.logic.trail);
        self.logic.propagate()?;
        if self.logic.knows_too_much() {
            self.logic.forget();
            return Ok(());
        }
        if self.pace.take_restart() {
            self.logic.restart();
            return Ok(());
        }
        while let Some(step) = self
            .prefix
            .next_guess(&self.logic.trail, self.pace.stride())
        {
            self.guess(step)?;
        }
        if self.pace.pins_the_finish() {
            let spokes = self.logic.trail.edges(self.network.finish, Status::Open);
            if let Some(spoke) = self.logic.most_blamed(spokes) {
                self.guess(spoke)?;
            }
        }
        match self.witness.seek(&mut self.logic.trail)? {
            Outcome::Tour => {
                self.prefix.commit(&mut self.logic);
                self.pace.found_tour();
                Ok(())
            }
            Outcome::Border(border) => self.cross(border),
        }
    }

    /// Takes one of the `border` edges, of which every tour uses at least one.
    fn cross(&mut self, mut border: Vec<Edge>) -> Result<(), Clause> {
        let trail = &self.logic.trail;
        border.sort_by_key(|&edge| !trail.is_open(edge));
        let open = &border[..border.partition_point(|&edge| trail.is_open(edge))];
        let clause = || border.iter().copied().map(Literal::take).collect();
        match self.logic.most_blamed(open.iter().copied()) {
            None => Err(clause()),
            Some(_) if open.len() == 1 => {
                self.logic.assert_first(clause());
                Ok(())
            }
            Some(edge) => self.guess(edge),
        }
    }

    fn guess(&mut self, edge: Edge) -> Result<(), Clause> {
        self.effort.guesses += 1;
        self.logic.trail.guess(edge);
        self.logic.propagate()
    }
}
