//! Turns the search for a path into a search for a cycle, where every vertex has two edges.
//!
//! Two dummy vertices are added. `start` is joined to each cell where the path may start, and
//! `finish` to each cell where the path may finish. A dummy edge joins `start` and `finish`:
//!
//! ```text
//!   start ═ dummy edge ═ finish
//!     │                    │
//!    cell ── cell ── … ── cell
//! ```
//!
//! A *tour* is a cycle through every vertex that uses the dummy edge. Without the dummies, it is a
//! path through every cell. One dummy would be enough, but two give more general clauses: a clause
//! can be about one end of the path without depending on where the other end is.

use crate::chain::graph::{Edge, Graph, Vertex, touching_pairs};
use crate::chain::subproblem::Subproblem;

/// A graph with a vertex for each cell. Two extra (dummy) vertices turn a path into a cycle.
#[derive(Debug)]
pub(super) struct TourGraph {
    /// Each vertex lists its neighbours in ascending order.
    pub(super) graph: Graph,
    pub(super) start: Vertex,
    pub(super) finish: Vertex,
    pub(super) dummy_edge: Edge,
}

impl TourGraph {
    pub(super) fn of(subproblem: &Subproblem) -> Self {
        let cell_count = subproblem.cells.len() as u32;
        let (start, finish) = (Vertex(cell_count), Vertex(cell_count + 1));
        let mut edges = touching_pairs(&subproblem.cells);
        for (dummy, own_end, other_end) in [
            (start, subproblem.entry, subproblem.exit),
            (finish, subproblem.exit, subproblem.entry),
        ] {
            let ends = own_end
                .map_or(0..cell_count, |end| end.0..end.0 + 1)
                .map(Vertex);
            edges.extend(
                ends.filter(|&end| Some(end) != other_end)
                    .map(|end| [end, dummy]),
            );
        }
        let dummy_edge = Edge(edges.len() as u32);
        edges.push([start, finish]);
        Self {
            graph: Graph::new(subproblem.cells.len() + 2, edges),
            start,
            finish,
            dummy_edge,
        }
    }

    pub(super) fn is_cell(&self, vertex: Vertex) -> bool {
        vertex < self.start
    }

    pub(super) fn cell_count(&self) -> usize {
        self.graph.vertex_count() - 2
    }
}
