//! Guessing, drawing the consequences, and learning from each dead end.
//!
//! A dead end is a clause whose literals are all false. Each is replaced by its causes, latest
//! first, until just one is left from the last guess that had a part in it. The result follows
//! from true clauses by resolution, so it is true. The search then jumps back to where the new
//! clause first forces its one late literal, past any guesses that had nothing to do with it.

use std::cmp::Reverse;

use super::clauses::Clauses;
use super::degree;
use super::network::Network;
use super::strands::{self, Strands};
use super::trail::{Clause, Level, Literal, Reason, Status, Trail};
use crate::chain::graph::{Edge, Table};

/// Each dead end weighs this much more than the last, so that blame follows the search around.
const BLAME_GROWTH: f32 = 1.05;
/// All blame is scaled down when a share passes this, well short of overflow.
const MAX_BLAME: f32 = 1e20;

/// It is proven that there is no tour.
#[derive(Debug)]
pub(super) struct Refuted;

#[derive(Debug)]
pub(super) struct Logic<'a> {
    pub(super) trail: Trail<'a>,
    strands: Strands,
    clauses: Clauses,
    /// How many literals of the trail have had their consequences drawn.
    propagated: usize,
    /// How much each edge had to do with recent dead ends.
    blame: Table<Edge, f32>,
    blame_share: f32,
    /// The edges met so far in tracing one dead end.
    traced: Table<Edge, bool>,
}

impl<'a> Logic<'a> {
    pub(super) fn new(network: &'a Network) -> Result<Self, Refuted> {
        let graph = &network.graph;
        let mut trail = Trail::new(graph);
        trail.assign(Literal::take(network.bridge), Reason::Given);
        for vertex in graph.vertices() {
            degree::enforce(&mut trail, vertex).map_err(|_| Refuted)?;
        }
        Ok(Self {
            trail,
            strands: Strands::new(graph),
            clauses: Clauses::new(graph),
            propagated: 0,
            blame: graph.per_edge(0.0),
            blame_share: 1.0,
            traced: graph.per_edge(false),
        })
    }

    /// The best edge to guess: to settle it is most likely to settle the present trouble.
    pub(super) fn most_blamed(&self, edges: impl Iterator<Item = Edge>) -> Option<Edge> {
        edges.max_by(|&one, &other| self.blame[one].total_cmp(&self.blame[other]))
    }

    /// Assigns all that degrees, strands and clauses force, or gives a clause that is broken.
    pub(super) fn propagate(&mut self) -> Result<(), Clause> {
        while let Some(&literal) = self.trail.literals().get(self.propagated) {
            self.propagated += 1;
            for end in self.trail.graph.ends(literal.edge()) {
                degree::enforce(&mut self.trail, end)?;
            }
            if literal.takes() {
                self.strands.join(&mut self.trail, literal.edge())?;
            }
            self.clauses.enforce(&mut self.trail, !literal)?;
        }
        Ok(())
    }

    pub(super) fn undo_to(&mut self, level: Level) {
        self.trail.undo_to(level);
        self.strands.follow_undo(&self.trail);
        self.propagated = self.propagated.min(self.trail.literals().len());
    }

    /// Undoes every guess that is not final.
    pub(super) fn restart(&mut self) {
        self.undo_to(self.trail.floor());
    }

    pub(super) fn knows_too_much(&self) -> bool {
        self.clauses.is_overfull()
    }

    /// Restarts with fewer clauses. All consequences must have been drawn.
    pub(super) fn forget(&mut self) {
        self.restart();
        self.clauses.forget_half(&self.trail);
    }

    /// Learns from a clause whose literals are all false, and jumps back.
    pub(super) fn learn(&mut self, mut broken: Clause) -> Result<(), Refuted> {
        broken.retain(|literal| !self.trail.is_final(literal.edge()));
        let levels = broken
            .iter()
            .map(|literal| self.trail.level_of(literal.edge()));
        self.undo_to(levels.max().ok_or(Refuted)?);
        let learned = self.trace(broken);
        self.assert_first(learned);
        self.blame_share *= BLAME_GROWTH;
        if self.blame_share > MAX_BLAME {
            self.blame_share /= MAX_BLAME;
            self.blame
                .values_mut()
                .iter_mut()
                .for_each(|blame| *blame /= MAX_BLAME);
        }
        Ok(())
    }

    /// Jumps back to where all the clause's other literals became false, and makes its first hold.
    pub(super) fn assert_first(&mut self, mut clause: Clause) {
        clause[1..].sort_by_key(|literal| Reverse(self.trail.level_of(literal.edge())));
        let forced = clause[0];
        if let Some(latest) = clause.get(1) {
            self.undo_to(self.trail.level_of(latest.edge()));
            let number = self.clauses.add(clause);
            self.trail.assign(forced, Reason::Clause(number));
        } else {
            self.undo_to(self.trail.floor());
            self.trail.assign(forced, Reason::Given);
        }
    }

    /// Resolves `broken` until its first literal is the only one of the current level.
    fn trace(&mut self, broken: Clause) -> Clause {
        let mut causes = broken;
        let mut earlier = Clause::new();
        let mut unresolved = 0;
        let mut position = self.trail.literals().len();
        let turning_point = loop {
            for cause in causes.drain(..) {
                let edge = cause.edge();
                if !self.traced[edge] && !self.trail.is_final(edge) {
                    self.traced[edge] = true;
                    self.blame[edge] += self.blame_share;
                    if self.trail.level_of(edge) == self.trail.level() {
                        unresolved += 1;
                    } else {
                        earlier.push(cause);
                    }
                }
            }
            let untraced = &self.trail.literals()[..position];
            position = (untraced
                .iter()
                .rposition(|literal| self.traced[literal.edge()]))
            .expect("a literal of this level is unresolved");
            let latest = untraced[position];
            self.traced[latest.edge()] = false;
            unresolved -= 1;
            if unresolved == 0 {
                break latest;
            }
            self.list_causes(latest.edge(), &mut causes);
        };
        let mut learned = vec![!turning_point];
        learned.extend(
            earlier
                .iter()
                .filter(|literal| !self.is_redundant(literal.edge(), &mut causes)),
        );
        for literal in earlier {
            self.traced[literal.edge()] = false;
        }
        learned
    }

    /// Whether the other traced literals already force this edge.
    fn is_redundant(&self, edge: Edge, causes: &mut Clause) -> bool {
        self.list_causes(edge, causes);
        let is_known =
            |cause: &Literal| self.traced[cause.edge()] || self.trail.is_final(cause.edge());
        !matches!(self.trail.reason(edge), Reason::Given) && causes.iter().all(is_known)
    }

    /// Fills `causes` with the false literals of the clause that settled `edge`.
    fn list_causes(&self, edge: Edge, causes: &mut Clause) {
        causes.clear();
        match self.trail.reason(edge) {
            Reason::Given => {}
            Reason::Full(taken) => causes.extend(taken.map(Literal::ban)),
            Reason::Starved(vertex) => {
                causes.extend(self.trail.edges(vertex, Status::Banned).map(Literal::take));
            }
            Reason::Closes(joint) => causes.extend(strands::closed_by(&self.trail, joint, edge)),
            Reason::Clause(number) => causes.extend(&self.clauses.get(number)[1..]),
        }
    }
}
