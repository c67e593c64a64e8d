//! Turns the question of a path into one of a cycle, where every vertex is like every other.
//!
//! Two vertices are added, the *hubs*. One is joined by a *spoke* to each cell where the path may
//! start, the other to each where it may finish, and the *bridge* joins the two:
//!
//! ```text
//!   start ═══ bridge ═══ finish
//!     │                    │
//!    cell ── cell ── … ── cell
//! ```
//!
//! A *tour* is a cycle through every vertex and over the bridge, and so is a path through every
//! cell. One hub would do, but with two a clause can say "the path starts or finishes about here"
//! without naming the other end's cell, and need not be learned again for each.

use crate::chain::graph::{Edge, Graph, Vertex, touching_pairs};
use crate::chain::piece::Piece;

/// A piece's cells and the two hubs, which are numbered after them.
#[derive(Debug)]
pub(super) struct Network {
    /// Each vertex lists its neighbours in ascending order.
    pub(super) graph: Graph,
    pub(super) start: Vertex,
    pub(super) finish: Vertex,
    pub(super) bridge: Edge,
}

impl Network {
    pub(super) fn of(piece: &Piece) -> Self {
        let cell_count = piece.cells.len() as u32;
        let (start, finish) = (Vertex(cell_count), Vertex(cell_count + 1));
        let mut edges = touching_pairs(&piece.cells);
        for (hub, own_end, other_end) in [
            (start, piece.entry, piece.exit),
            (finish, piece.exit, piece.entry),
        ] {
            let ends = own_end
                .map_or(0..cell_count, |end| end.0..end.0 + 1)
                .map(Vertex);
            edges.extend(
                ends.filter(|&end| Some(end) != other_end)
                    .map(|end| [end, hub]),
            );
        }
        let bridge = Edge(edges.len() as u32);
        edges.push([start, finish]);
        Self {
            graph: Graph::new(piece.cells.len() + 2, edges),
            start,
            finish,
            bridge,
        }
    }

    pub(super) fn is_cell(&self, vertex: Vertex) -> bool {
        vertex < self.start
    }

    pub(super) fn cell_count(&self) -> usize {
        self.graph.vertex_count() - 2
    }
}
