//! A 2-factor: a choice of two edges at every vertex. The chosen edges form one or more cycles, and
//! if there is only one cycle, it is a tour through all vertices.
//!
//! While a 2-factor is being built, a vertex may be *deficient*: it has a *gap*, or missing edge.

use super::trail::{Literal, Status, Trail};
use crate::chain::graph::{Edge, Graph, Link, Table, Vertex};

const MISSING: Link = Link {
    edge: Edge(u32::MAX),
    to: Vertex(u32::MAX),
};

/// Up to two chosen edges at each vertex. When every vertex has two, they form a 2-factor.
#[derive(Clone, Debug)]
pub(super) struct TwoFactor {
    chosen: Table<Vertex, [Link; 2]>,
    /// Every vertex with fewer than two chosen edges. It may also list vertices that now have two.
    suspects: Vec<Vertex>,
}

impl TwoFactor {
    pub(super) fn empty(graph: &Graph) -> Self {
        let mut suspects: Vec<_> = graph.vertices().collect();
        suspects.reverse();
        Self {
            chosen: graph.per_vertex([MISSING; 2]),
            suspects,
        }
    }

    /// Overwrites this 2-factor with `whole`, which must have two edges at every vertex.
    pub(super) fn copy_from(&mut self, whole: &Self) {
        self.chosen
            .values_mut()
            .copy_from_slice(whole.chosen.values());
        self.suspects.clear();
    }

    /// Returns the two chosen edges at `vertex`. A missing edge is returned as `MISSING`.
    pub(super) fn links(&self, vertex: Vertex) -> [Link; 2] {
        self.chosen[vertex]
    }

    /// Returns the vertex that follows `vertex` on its cycle, coming from `previous`.
    pub(super) fn after(&self, previous: Vertex, vertex: Vertex) -> Vertex {
        let [one, other] = self.chosen[vertex];
        Vertex(one.to.0 ^ other.to.0 ^ previous.0)
    }

    pub(super) fn has(&self, end: Vertex, edge: Edge) -> bool {
        self.chosen[end].iter().any(|link| link.edge == edge)
    }

    pub(super) fn deficiency(&self, vertex: Vertex) -> usize {
        self.chosen[vertex]
            .iter()
            .filter(|link| link.edge == MISSING.edge)
            .count()
    }

    pub(super) fn deficient_vertex(&mut self) -> Option<Vertex> {
        while let Some(&suspect) = self.suspects.last() {
            if self.deficiency(suspect) > 0 {
                return Some(suspect);
            }
            self.suspects.pop();
        }
        None
    }

    /// Lists the vertices with fewer than two chosen edges, most recent first. A vertex may repeat.
    pub(super) fn recently_deficient(&self) -> impl Iterator<Item = Vertex> {
        self.suspects
            .iter()
            .rev()
            .copied()
            .filter(|&suspect| self.deficiency(suspect) > 0)
    }

    /// Chooses `edge`. Both of its ends must have fewer than two chosen edges.
    pub(super) fn add(&mut self, graph: &Graph, edge: Edge) {
        let [low, high] = graph.ends(edge);
        self.replace(low, MISSING.edge, Link { edge, to: high });
        self.replace(high, MISSING.edge, Link { edge, to: low });
    }

    pub(super) fn remove(&mut self, graph: &Graph, edge: Edge) {
        for end in graph.ends(edge) {
            self.replace(end, edge, MISSING);
            self.suspects.push(end);
        }
    }

    fn replace(&mut self, vertex: Vertex, old: Edge, new: Link) {
        let links = &mut self.chosen[vertex];
        let slot = usize::from(links[0].edge != old);
        debug_assert_eq!(links[slot].edge, old);
        links[slot] = new;
    }

    /// Adds or removes an edge to make `literal` true. Other vertices may lose an edge as a result.
    /// Returns whether anything changed.
    pub(super) fn conform_to(&mut self, trail: &Trail<'_>, literal: Literal) -> bool {
        let (graph, edge) = (trail.graph, literal.edge());
        let ends = graph.ends(edge);
        if self.has(ends[0], edge) == literal.takes() {
            return false;
        }
        if !literal.takes() {
            self.remove(graph, edge);
            return true;
        }
        for end in ends {
            if self.deficiency(end) == 0 {
                // Remove an edge to make room, preferably a ruled-out one. Keep a required edge.
                let [one, other] = self.chosen[end].map(|link| link.edge);
                let keep_one =
                    trail.status(one) == Status::Taken || trail.status(other) == Status::Banned;
                self.remove(graph, if keep_one { other } else { one });
            }
        }
        self.add(graph, edge);
        true
    }
}
