//! Disjoint sets of vertices.

use crate::chain::graph::{Graph, Table, Vertex};

/// Sets that can be merged, each named by one of its vertices.
#[derive(Debug)]
pub(super) struct Sets {
    parents: Table<Vertex, Vertex>,
}

impl Sets {
    /// A vertex must be [placed](Self::place) before it is looked up.
    pub(super) fn new(graph: &Graph) -> Self {
        Self {
            parents: graph.per_vertex(Vertex::default()),
        }
    }

    /// Puts `vertex`, with any set that it names, in the set of `name`, which may be itself.
    pub(super) fn place(&mut self, vertex: Vertex, name: Vertex) {
        self.parents[vertex] = name;
    }

    pub(super) fn name_of(&mut self, mut vertex: Vertex) -> Vertex {
        while self.parents[vertex] != vertex {
            let grandparent = self.parents[self.parents[vertex]];
            self.parents[vertex] = grandparent;
            vertex = grandparent;
        }
        vertex
    }
}
