//! Conflict-driven clause learning (CDCL): after a contradiction, learn a clause that prevents it.
//!
//! A *conflict* is a clause whose literals are all false. The most recently assigned literal is
//! replaced by the literals that forced it, until only one literal of the last decision level is
//! left (the first unique implication point, or UIP). The new clause follows logically from the
//! existing clauses. The search then *backjumps*: it undoes decisions, back to the earliest level
//! at which the new clause forces that literal.
//!
//! The names are those of Eén and Sörensson, "An extensible SAT-solver", SAT 2003.

use std::cmp::Reverse;

use super::clauses::ClauseDatabase;
use super::degree;
use super::reduction::TourGraph;
use super::subtours::{self, SubtourElimination};
use super::trail::{Clause, Level, Literal, Reason, Status, Trail};
use crate::chain::graph::{Edge, Table};
use crate::sort::Sort;

/// `activity_increment` is multiplied by this after each conflict, so recent ones count most.
const ACTIVITY_GROWTH: f32 = 1.05;
/// When the increment exceeds this, all activities are scaled down to avoid overflow.
const MAX_ACTIVITY: f32 = 1e20;

/// It is proven that no cycle visits every vertex.
#[derive(Debug)]
pub(super) struct Unsatisfiable;

#[derive(Debug)]
pub(super) struct Cdcl<'a> {
    pub(super) trail: Trail<'a>,
    subtours: SubtourElimination,
    clauses: ClauseDatabase,
    /// How many literals at the start of the trail have been propagated.
    propagated: usize,
    /// How often each edge was involved in recent conflicts (its VSIDS score).
    activity: Table<Edge, f32>,
    activity_increment: f32,
    /// The edges met so far in analysing one conflict.
    seen: Table<Edge, bool>,
}

impl<'a> Cdcl<'a> {
    pub(super) fn new(tour_graph: &'a TourGraph) -> Result<Self, Unsatisfiable> {
        let graph = &tour_graph.graph;
        let mut trail = Trail::new(graph);
        trail.assign(Literal::take(tour_graph.dummy_edge), Reason::Given);
        for vertex in graph.vertices() {
            degree::propagate(&mut trail, vertex).map_err(|_| Unsatisfiable)?;
        }
        Ok(Self {
            trail,
            subtours: SubtourElimination::new(graph),
            clauses: ClauseDatabase::new(graph),
            propagated: 0,
            activity: graph.per_edge(0.0),
            activity_increment: 1.0,
            seen: graph.per_edge(false),
        })
    }

    /// Returns the edge that was most involved in recent conflicts. It is usually the best to try.
    pub(super) fn most_active(&self, edges: impl Iterator<Item = Edge>) -> Option<Edge> {
        edges.max_by(|&one, &other| self.activity[one].total_cmp(&self.activity[other]))
    }

    /// Assigns every edge that is forced by a learned clause or by one of two rules. The rules are
    /// that each vertex has two edges, and that a cycle must include every vertex. On a conflict,
    /// returns the violated clause.
    pub(super) fn propagate(&mut self) -> Result<(), Clause> {
        while let Some(&literal) = self.trail.literals().get(self.propagated) {
            self.propagated += 1;
            for end in self.trail.graph.ends(literal.edge()) {
                degree::propagate(&mut self.trail, end)?;
            }
            if literal.takes() {
                self.subtours.join(&mut self.trail, literal.edge())?;
            }
            self.clauses.propagate(&mut self.trail, !literal)?;
        }
        Ok(())
    }

    pub(super) fn backtrack_to(&mut self, level: Level) {
        self.trail.backtrack_to(level);
        self.subtours.follow_backtrack(&self.trail);
        self.propagated = self.propagated.min(self.trail.literals().len());
    }

    /// Undoes every decision that is not permanent.
    pub(super) fn restart(&mut self) {
        self.backtrack_to(self.trail.root_level());
    }

    pub(super) fn needs_reduction(&self) -> bool {
        self.clauses.is_overfull()
    }

    /// Restarts, and deletes some learned clauses. [`Self::propagate`] must have finished first.
    pub(super) fn reduce_database(&mut self) {
        self.restart();
        self.clauses.reduce(&self.trail);
    }

    /// Learns a clause from `conflict`, whose literals are all false, and undoes some decisions.
    pub(super) fn learn(&mut self, mut conflict: Clause) -> Result<(), Unsatisfiable> {
        conflict.retain(|literal| !self.trail.is_final(literal.edge()));
        let levels = conflict
            .iter()
            .map(|literal| self.trail.level_of(literal.edge()));
        self.backtrack_to(levels.max().ok_or(Unsatisfiable)?);
        let learned = self.analyze(conflict);
        self.add_asserting_clause(learned);
        self.activity_increment *= ACTIVITY_GROWTH;
        if self.activity_increment > MAX_ACTIVITY {
            self.activity_increment /= MAX_ACTIVITY;
            self.activity
                .values_mut()
                .iter_mut()
                .for_each(|activity| *activity /= MAX_ACTIVITY);
        }
        Ok(())
    }

    /// Adds a clause whose literals are all false except possibly the first. Backtracks to the
    /// earliest level at which the others are still false, and makes the first true.
    pub(super) fn add_asserting_clause(&mut self, mut clause: Clause) {
        clause[1..].order_by_key(|literal| Reverse(self.trail.level_of(literal.edge())));
        let forced = clause[0];
        if let Some(latest) = clause.get(1) {
            self.backtrack_to(self.trail.level_of(latest.edge()));
            let number = self.clauses.add(clause);
            self.trail.assign(forced, Reason::Clause(number));
        } else {
            self.backtrack_to(self.trail.root_level());
            self.trail.assign(forced, Reason::Given);
        }
    }

    /// Derives the clause to learn. Only its first literal is from the current decision level.
    fn analyze(&mut self, conflict: Clause) -> Clause {
        let mut causes = conflict;
        let mut earlier = Clause::new();
        let mut unresolved = 0;
        let mut position = self.trail.literals().len();
        let first_uip = loop {
            for cause in causes.drain(..) {
                let edge = cause.edge();
                if !self.seen[edge] && !self.trail.is_final(edge) {
                    self.seen[edge] = true;
                    self.activity[edge] += self.activity_increment;
                    if self.trail.level_of(edge) == self.trail.level() {
                        unresolved += 1;
                    } else {
                        earlier.push(cause);
                    }
                }
            }
            let earlier_literals = &self.trail.literals()[..position];
            position = (earlier_literals
                .iter()
                .rposition(|literal| self.seen[literal.edge()]))
            .expect("a literal of this level is unresolved");
            let latest = earlier_literals[position];
            self.seen[latest.edge()] = false;
            unresolved -= 1;
            if unresolved == 0 {
                break latest;
            }
            self.explain(latest.edge(), &mut causes);
        };
        let mut learned = vec![!first_uip];
        learned.extend(
            earlier
                .iter()
                .filter(|literal| !self.is_redundant(literal.edge(), &mut causes)),
        );
        for literal in earlier {
            self.seen[literal.edge()] = false;
        }
        learned
    }

    /// Returns whether the learned clause can omit `edge`, because its other literals force `edge`.
    fn is_redundant(&self, edge: Edge, causes: &mut Clause) -> bool {
        self.explain(edge, causes);
        let is_known =
            |cause: &Literal| self.seen[cause.edge()] || self.trail.is_final(cause.edge());
        !matches!(self.trail.reason(edge), Reason::Given) && causes.iter().all(is_known)
    }

    /// Sets `causes` to the false literals that forced the assignment of `edge`.
    fn explain(&self, edge: Edge, causes: &mut Clause) {
        causes.clear();
        match self.trail.reason(edge) {
            Reason::Given => {}
            Reason::Saturated(taken) => causes.extend(taken.map(Literal::ban)),
            Reason::Needed(vertex) => {
                causes.extend(self.trail.edges(vertex, Status::Banned).map(Literal::take));
            }
            Reason::Subtour(joint) => causes.extend(subtours::closed_by(&self.trail, joint, edge)),
            Reason::Clause(number) => causes.extend(&self.clauses.get(number)[1..]),
        }
    }
}
