//! The trail: which edges are taken or banned so far, in what order, and for what reason.
//!
//! Each edge is a Boolean variable. It is *taken* (in the tour), *banned* (not in the tour) or
//! *open* (not assigned yet). A *tour* is a cycle through all vertices.

use std::ops::Not;

use crate::chain::graph::{Edge, Graph, Key, Table, Vertex};

/// The claim that the tour uses an edge, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
    pub(super) fn take(edge: Edge) -> Self {
        Self(edge.0 << 1)
    }

    pub(super) fn ban(edge: Edge) -> Self {
        !Self::take(edge)
    }

    pub(super) fn edge(self) -> Edge {
        Edge(self.0 >> 1)
    }

    pub(super) fn takes(self) -> bool {
        self.0 & 1 == 0
    }

    fn status(self) -> Status {
        if self.takes() {
            Status::Taken
        } else {
            Status::Banned
        }
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Key for Literal {
    fn index(self) -> usize {
        self.0 as usize
    }
}

/// An OR of literals. It is true for every tour that begins with the proven steps of the path.
pub(super) type Clause = Vec<Literal>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Open,
    Taken,
    Banned,
}

/// Why an edge was assigned: taken (put in the tour) or banned (kept out of the tour).
#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    /// The solver chose this assignment, or the assignment is always true.
    Given,
    /// The edge is excluded, because one of its vertices already has these two edges in the tour.
    Saturated([Edge; 2]),
    /// The edge is in the tour, because this vertex has only two possible edges left.
    Needed(Vertex),
    /// The edge is excluded, because it would close a cycle that misses some vertices. The value is
    /// an edge of the path that would become that cycle.
    Subtour(Edge),
    /// The stored clause with this number forced the assignment: its other literals are all false.
    Clause(u32),
}

/// A decision level: the number of decisions in effect when an edge was assigned.
pub(super) type Level = u32;

/// Counts the edges at one vertex that are in the tour (`taken`), and that are not ruled out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Degree {
    pub(super) taken: u32,
    pub(super) unbanned: u32,
}

/// The current assignments, as a stack of literals. Each decision starts a new level.
#[derive(Debug)]
pub(super) struct Trail<'a> {
    pub(super) graph: &'a Graph,
    literals: Vec<Literal>,
    level_starts: Vec<usize>,
    /// Decisions up to this level are known to be right, and are never undone.
    root_level: Level,
    /// How many of the first `literals` have already been applied to the `Witness`'s chosen edges.
    synced: usize,
    status: Table<Edge, Status>,
    causes: Table<Edge, (Level, Reason)>,
    degrees: Table<Vertex, Degree>,
}

impl<'a> Trail<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let mut degrees = graph.per_vertex(Degree::default());
        for vertex in graph.vertices() {
            degrees[vertex].unbanned = graph.links(vertex).len() as u32;
        }
        let status = graph.per_edge(Status::Open);
        Self {
            graph,
            literals: Vec::with_capacity(status.values().len()),
            level_starts: Vec::new(),
            root_level: 0,
            synced: 0,
            status,
            causes: graph.per_edge((0, Reason::Given)),
            degrees,
        }
    }

    pub(super) fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub(super) fn status(&self, edge: Edge) -> Status {
        self.status[edge]
    }

    pub(super) fn is_open(&self, edge: Edge) -> bool {
        self.status[edge] == Status::Open
    }

    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.status[literal.edge()] == literal.status()
    }

    /// Returns whether the edge is assigned permanently, so that backtracking will never undo it.
    pub(super) fn is_final(&self, edge: Edge) -> bool {
        !self.is_open(edge) && self.level_of(edge) <= self.root_level
    }

    pub(super) fn level_of(&self, edge: Edge) -> Level {
        self.causes[edge].0
    }

    pub(super) fn reason(&self, edge: Edge) -> Reason {
        self.causes[edge].1
    }

    pub(super) fn degree(&self, vertex: Vertex) -> Degree {
        self.degrees[vertex]
    }

    pub(super) fn edges(&self, vertex: Vertex, status: Status) -> impl Iterator<Item = Edge> {
        let edges = self.graph.links(vertex).iter().map(|link| link.edge);
        edges.filter(move |&edge| self.status[edge] == status)
    }

    pub(super) fn level(&self) -> Level {
        self.level_starts.len() as Level
    }

    pub(super) fn root_level(&self) -> Level {
        self.root_level
    }

    /// Returns the literals assigned since [`mark_synced`](Self::mark_synced), and not undone.
    pub(super) fn unsynced(&self) -> &[Literal] {
        &self.literals[self.synced..]
    }

    pub(super) fn mark_synced(&mut self) {
        self.synced = self.literals.len();
    }

    pub(super) fn mark_unsynced_above_root(&mut self) {
        if let Some(&start) = self.level_starts.get(self.root_level as usize) {
            self.synced = self.synced.min(start);
        }
    }

    /// Starts a new level with the decision to take `edge`.
    pub(super) fn decide(&mut self, edge: Edge) {
        self.level_starts.push(self.literals.len());
        self.assign(Literal::take(edge), Reason::Given);
    }

    #[inline]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        let edge = literal.edge();
        debug_assert!(self.is_open(edge));
        self.status[edge] = literal.status();
        self.causes[edge] = (self.level(), reason);
        self.literals.push(literal);
        for end in self.graph.ends(edge) {
            self.degrees[end].taken += u32::from(literal.takes());
            self.degrees[end].unbanned -= u32::from(!literal.takes());
        }
    }

    /// Undoes every level above `level`.
    pub(super) fn backtrack_to(&mut self, level: Level) {
        debug_assert!(level >= self.root_level);
        let Some(&kept) = self.level_starts.get(level as usize) else {
            return;
        };
        self.level_starts.truncate(level as usize);
        self.synced = self.synced.min(kept);
        for literal in self.literals.drain(kept..) {
            self.status[literal.edge()] = Status::Open;
            for end in self.graph.ends(literal.edge()) {
                self.degrees[end].taken -= u32::from(literal.takes());
                self.degrees[end].unbanned += u32::from(!literal.takes());
            }
        }
    }

    /// Makes all the current assignments permanent.
    pub(super) fn commit(&mut self) {
        self.root_level = self.level();
    }
}
