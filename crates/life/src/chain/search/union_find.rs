//! Union-find on vertices, with path halving.

use crate::chain::graph::{Graph, Table, Vertex};

#[derive(Debug)]
pub(super) struct UnionFind {
    parents: Table<Vertex, Vertex>,
}

impl UnionFind {
    /// Creates the table. A vertex must be [linked](Self::link) before it is looked up.
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            parents: graph.per_vertex(Vertex::default()),
        }
    }

    /// Sets the parent of `vertex`, which merges its set into that of `representative`. Linking a
    /// vertex to itself starts a new set.
    pub(super) fn link(&mut self, vertex: Vertex, representative: Vertex) {
        self.parents[vertex] = representative;
    }

    pub(super) fn find(&mut self, mut vertex: Vertex) -> Vertex {
        while self.parents[vertex] != vertex {
            let grandparent = self.parents[self.parents[vertex]];
            self.parents[vertex] = grandparent;
            vertex = grandparent;
        }
        vertex
    }
}
