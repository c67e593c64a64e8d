//! A cycle cover: two chosen edges at every vertex. A tour is a cover that has just one cycle.

use super::trail::{Literal, Status, Trail};
use crate::chain::graph::{Edge, Graph, Link, Table, Vertex};

/// Stands where a vertex lacks an edge.
const GAP: Link = Link {
    edge: Edge(u32::MAX),
    to: Vertex(u32::MAX),
};

/// At most two chosen edges at each vertex: a cycle cover, or one under repair.
#[derive(Clone, Debug)]
pub(super) struct Cover {
    chosen: Table<Vertex, [Link; 2]>,
    /// Every vertex with a gap, among others whose gaps have since been filled.
    suspects: Vec<Vertex>,
}

impl Cover {
    pub(super) fn empty(graph: &Graph) -> Self {
        let mut suspects: Vec<_> = graph.vertices().collect();
        suspects.reverse();
        Self {
            chosen: graph.per_vertex([GAP; 2]),
            suspects,
        }
    }

    /// Becomes a copy of a cover that has no gaps.
    pub(super) fn copy_from(&mut self, whole: &Self) {
        self.chosen
            .values_mut()
            .copy_from_slice(whole.chosen.values());
        self.suspects.clear();
    }

    /// Both links of a vertex that has no gap.
    pub(super) fn links(&self, vertex: Vertex) -> [Link; 2] {
        self.chosen[vertex]
    }

    /// The vertex that follows `vertex` on its cycle, coming from `previous`.
    pub(super) fn after(&self, previous: Vertex, vertex: Vertex) -> Vertex {
        let [one, other] = self.chosen[vertex];
        Vertex(one.to.0 ^ other.to.0 ^ previous.0)
    }

    pub(super) fn has(&self, end: Vertex, edge: Edge) -> bool {
        self.chosen[end].iter().any(|link| link.edge == edge)
    }

    pub(super) fn gaps(&self, vertex: Vertex) -> usize {
        self.chosen[vertex]
            .iter()
            .filter(|link| link.edge == GAP.edge)
            .count()
    }

    pub(super) fn vertex_with_gap(&mut self) -> Option<Vertex> {
        while let Some(&suspect) = self.suspects.last() {
            if self.gaps(suspect) > 0 {
                return Some(suspect);
            }
            self.suspects.pop();
        }
        None
    }

    /// Some vertices that have gaps, those that got them last coming first. One may come twice.
    pub(super) fn recent_gaps(&self) -> impl Iterator<Item = Vertex> {
        self.suspects
            .iter()
            .rev()
            .copied()
            .filter(|&suspect| self.gaps(suspect) > 0)
    }

    /// Chooses an edge whose ends both have a gap.
    pub(super) fn add(&mut self, graph: &Graph, edge: Edge) {
        let [low, high] = graph.ends(edge);
        self.replace(low, GAP.edge, Link { edge, to: high });
        self.replace(high, GAP.edge, Link { edge, to: low });
    }

    pub(super) fn remove(&mut self, graph: &Graph, edge: Edge) {
        for end in graph.ends(edge) {
            self.replace(end, edge, GAP);
            self.suspects.push(end);
        }
    }

    fn replace(&mut self, vertex: Vertex, old: Edge, new: Link) {
        let links = &mut self.chosen[vertex];
        let slot = usize::from(links[0].edge != old);
        debug_assert_eq!(links[slot].edge, old);
        links[slot] = new;
    }

    /// Comes to agree with a literal of the trail, leaving gaps. Returns whether anything changed.
    pub(super) fn obey(&mut self, trail: &Trail<'_>, literal: Literal) -> bool {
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
            if self.gaps(end) == 0 {
                // An edge that is banned must go anyway, and one that is taken must stay.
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
