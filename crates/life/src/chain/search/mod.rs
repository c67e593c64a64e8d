//! Finds the first path, in dictionary order, that visits every cell of one block.
//!
//! The path is found as a *tour*: a cycle through every vertex. The search is a SAT solver with one
//! variable for each edge, which says whether the tour uses it. The rules for a tour are written as
//! code (*propagators*), which produces a clause only when the solver must explain a deduction. See
//! Ohrimenko, Stuckey and Codish, "Propagation via lazy clause generation", Constraints 14 (2009).
//!
//! | Step | Method | Module |
//! |---|---|---|
//! | Turn the path into a tour | two dummy vertices | [`reduction`] |
//! | Assume the smallest next steps | self-reduction | [`prefix`] |
//! | Deduce which edges are forced | degree constraints, subtour elimination, watched literals | [`degree`], [`subtours`], [`clauses`] |
//! | Choose two edges at every vertex (a 2-factor) | Edmonds's augmenting paths | [`witness`], [`two_factor`], [`augment`] |
//! | Merge the 2-factor's cycles | Karp's patching | [`patching`] |
//! | If several cycles remain, try an edge between them | subtour cuts, VSIDS | here |
//! | Learn from a conflict | first-UIP clause learning | [`cdcl`], [`trail`] |
//! | Start again if stuck | restarts | [`restarts`] |
//!
//! To add a deduction rule, write a module like [`degree`], and give it a [`Reason`](trail::Reason)
//! that [`cdcl`] can explain. Tuning constants are at the top of the module that uses them.
//!
//! The search is exact: a "yes" comes with a tour, and a "no" follows from clauses that hold for
//! every tour. It always ends, because each round assigns one more edge or learns one more clause.
//! Restarts change only the order of the work, never the answer.

mod augment;
mod cdcl;
mod clauses;
mod degree;
mod patching;
mod prefix;
mod reduction;
mod restarts;
mod subtours;
#[cfg(test)]
mod tests;
mod trail;
mod two_factor;
mod union_find;
mod witness;

use std::mem;
use std::ops::ControlFlow;

use self::cdcl::{Cdcl, Unsatisfiable};
use self::prefix::Prefix;
use self::reduction::TourGraph;
use self::restarts::RestartPolicy;
use self::trail::{Clause, Literal, Status};
use self::witness::{Outcome, Witness};
use super::Effort;
use super::graph::Edge;
use super::subproblem::{Answer, Subproblem};
use crate::sort::Sort;

/// Finds the first path, in dictionary order, through all of a subproblem's two or more cells.
///
/// `after_round` is called after each step of the solver, and may stop the search. It gets the
/// number of cells whose position in the path is proven, and the effort of that step.
pub(super) fn smallest_path(
    subproblem: &Subproblem,
    after_round: &mut dyn FnMut(usize, Effort) -> ControlFlow<()>,
) -> ControlFlow<(), Answer> {
    let tour_graph = TourGraph::of(subproblem);
    let Ok(mut search) = Search::new(&tour_graph) else {
        return ControlFlow::Continue(None);
    };
    while search.prefix.proven().len() < subproblem.cells.len() {
        let round = search.round();
        after_round(search.prefix.proven().len(), mem::take(&mut search.effort))?;
        if round.is_err() {
            return ControlFlow::Continue(None);
        }
    }
    ControlFlow::Continue(Some(search.prefix.proven().collect()))
}

struct Search<'a> {
    tour_graph: &'a TourGraph,
    cdcl: Cdcl<'a>,
    prefix: Prefix<'a>,
    witness: Witness<'a>,
    policy: RestartPolicy,
    effort: Effort,
}

impl<'a> Search<'a> {
    fn new(tour_graph: &'a TourGraph) -> Result<Self, Unsatisfiable> {
        Ok(Self {
            tour_graph,
            cdcl: Cdcl::new(tour_graph)?,
            prefix: Prefix::new(tour_graph),
            witness: Witness::new(tour_graph),
            policy: RestartPolicy::default(),
            effort: Effort::default(),
        })
    }

    /// Calls [`Self::advance`] once, and learns a clause if that ends in a conflict.
    fn round(&mut self) -> Result<(), Unsatisfiable> {
        let Err(conflict) = self.advance() else {
            return Ok(());
        };
        self.effort.dead_ends += 1;
        let prefix_is_wrong = self.prefix.causes_conflict(&self.cdcl.trail, &conflict);
        self.cdcl.learn(conflict)?;
        self.policy.met_conflict(prefix_is_wrong);
        if prefix_is_wrong {
            self.witness.restore(&mut self.cdcl.trail);
        }
        Ok(())
    }

    /// Makes progress: usually proves the next steps of the path, or assigns one more edge. On a
    /// conflict, returns the clause that is violated.
    fn advance(&mut self) -> Result<(), Clause> {
        self.prefix.follow_backtrack(&self.cdcl.trail);
        self.cdcl.propagate()?;
        if self.cdcl.needs_reduction() {
            self.cdcl.reduce_database();
            return Ok(());
        }
        if self.policy.take_restart() {
            self.cdcl.restart();
            return Ok(());
        }
        while let Some(step) = self
            .prefix
            .next_decision(&self.cdcl.trail, self.policy.stride())
        {
            self.decide(step)?;
        }
        if self.policy.fixes_both_ends() {
            let end_edges = self.cdcl.trail.edges(self.tour_graph.finish, Status::Open);
            if let Some(end_edge) = self.cdcl.most_active(end_edges) {
                self.decide(end_edge)?;
            }
        }
        match self.witness.seek(&mut self.cdcl.trail)? {
            Outcome::Tour => {
                self.prefix.commit(&mut self.cdcl);
                self.policy.found_tour();
                Ok(())
            }
            Outcome::Cut(cut) => self.cross_cut(cut),
        }
    }

    /// Adds one of the `cut` edges to the tour. If all are ruled out, returns a violated clause.
    fn cross_cut(&mut self, mut cut: Vec<Edge>) -> Result<(), Clause> {
        let trail = &self.cdcl.trail;
        cut.order_by_key(|&edge| !trail.is_open(edge));
        let open = &cut[..cut.partition_point(|&edge| trail.is_open(edge))];
        let clause = || cut.iter().copied().map(Literal::take).collect();
        match self.cdcl.most_active(open.iter().copied()) {
            None => Err(clause()),
            Some(_) if open.len() == 1 => {
                self.cdcl.add_asserting_clause(clause());
                Ok(())
            }
            Some(edge) => self.decide(edge),
        }
    }

    fn decide(&mut self, edge: Edge) -> Result<(), Clause> {
        self.effort.guesses += 1;
        self.cdcl.trail.decide(edge);
        self.cdcl.propagate()
    }
}
