//! Stores the learned clauses, and finds the assignments that they force (unit propagation).
//!
//! A clause forces a literal only when all its other literals are false. So it is enough to *watch*
//! two literals that are not false, and to look at the clause only when one of them becomes false.
//! The watched literals are kept at the front of the clause. See Moskewicz, Madigan, Zhao, Zhang
//! and Malik, "Chaff: Engineering an efficient SAT solver", DAC 2001.

use super::trail::{Clause, Literal, Reason, Trail};
use crate::chain::graph::{Graph, Key};
use crate::sort::Sort;

/// No clause is deleted until this many literals are stored. That is a few thousand clauses.
const BASE_CAPACITY: usize = 200_000;
/// Extra capacity for large subproblems, in which one clause can have a literal for every vertex.
const CAPACITY_PER_VERTEX: usize = 32;
/// The capacity grows by this after each deletion of clauses, so the search cannot loop forever.
const CAPACITY_GROWTH: usize = 10_000;

/// An entry in a literal's watch list: `clause` must be checked when that literal becomes false.
#[derive(Clone, Copy, Debug)]
struct Watch {
    clause: u32,
    /// Another literal of the clause. If it is true, the clause is satisfied and need not be read.
    blocker: Literal,
}

#[derive(Debug)]
pub(super) struct ClauseDatabase {
    clauses: Vec<Clause>,
    /// The watch list of each literal. It grows on demand, as most searches learn few clauses.
    watches: Vec<Vec<Watch>>,
    /// The total number of literals in `clauses`. Above `capacity`, some clauses are deleted.
    literals: usize,
    capacity: usize,
}

impl ClauseDatabase {
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            clauses: Vec::new(),
            watches: Vec::new(),
            literals: 0,
            capacity: BASE_CAPACITY + CAPACITY_PER_VERTEX * graph.vertex_count(),
        }
    }

    pub(super) fn is_overfull(&self) -> bool {
        self.literals > self.capacity
    }

    pub(super) fn get(&self, number: u32) -> &[Literal] {
        &self.clauses[number as usize]
    }

    /// Stores a clause of two literals or more, watching the first two, and returns its number.
    pub(super) fn add(&mut self, clause: Clause) -> u32 {
        let number = self.clauses.len() as u32;
        self.watch(clause[0], number, clause[1]);
        self.watch(clause[1], number, clause[0]);
        self.literals += clause.len();
        self.clauses.push(clause);
        number
    }

    fn watch(&mut self, literal: Literal, clause: u32, blocker: Literal) {
        if self.watches.len() <= literal.index() {
            self.watches.resize_with(literal.index() + 1, Vec::new);
        }
        self.watches[literal.index()].push(Watch { clause, blocker });
    }

    /// Call this when `falsified` becomes false. Assigns the literals that are now forced, or
    /// returns a violated clause.
    #[inline]
    pub(super) fn propagate(
        &mut self,
        trail: &mut Trail<'_>,
        falsified: Literal,
    ) -> Result<(), Clause> {
        let mut position = 0;
        while let Some(&watch) = self
            .watches
            .get(falsified.index())
            .and_then(|list| list.get(position))
        {
            if trail.holds(watch.blocker) || !self.move_watch(trail, watch.clause, falsified)? {
                position += 1;
            } else {
                self.watches[falsified.index()].swap_remove(position);
            }
        }
        Ok(())
    }

    /// Tries to watch another literal instead of `falsified`, and returns whether it did. If no
    /// other literal can be watched, the clause's first literal is forced to be true.
    fn move_watch(
        &mut self,
        trail: &mut Trail<'_>,
        number: u32,
        falsified: Literal,
    ) -> Result<bool, Clause> {
        let clause = &mut self.clauses[number as usize];
        if clause[0] == falsified {
            clause.swap(0, 1);
        }
        let first = clause[0];
        if trail.holds(first) {
            return Ok(false);
        }
        if let Some(spare) = (2..clause.len()).find(|&index| !trail.holds(!clause[index])) {
            clause.swap(1, spare);
            let watched = clause[1];
            self.watch(watched, number, first);
            return Ok(true);
        }
        if trail.holds(!first) {
            return Err(clause.clone());
        }
        trail.assign(first, Reason::Clause(number));
        Ok(false)
    }

    /// Deletes satisfied clauses, and then the longest ones, until at most half are left.
    ///
    /// This changes the clause numbers that [`Reason::Clause`] refers to. So `trail` must hold only
    /// permanent assignments, because their reasons are never read.
    pub(super) fn reduce(&mut self, trail: &Trail<'_>) {
        let mut clauses = std::mem::take(&mut self.clauses);
        self.watches.clear();
        self.literals = 0;
        self.capacity += CAPACITY_GROWTH;
        let kept = clauses.len() / 2;
        clauses.retain(|clause| !clause.iter().any(|&literal| trail.holds(literal)));
        for clause in &mut clauses {
            clause.retain(|literal| trail.is_open(literal.edge()));
        }
        clauses.order_by_key(Vec::len);
        for clause in clauses.into_iter().take(kept) {
            self.add(clause);
        }
    }
}
