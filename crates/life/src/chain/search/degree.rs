//! Applies the rule that a tour (a cycle through all vertices) uses two edges at each vertex.
//!
//! If two edges of a vertex are *taken* (in the tour), its other edges are *banned* (not in the
//! tour). If only two of its edges are not banned, both are taken.

use super::trail::{Clause, Literal, Reason, Status, Trail};
use crate::chain::graph::Vertex;

/// Assigns the edges that are forced at `vertex`. On a conflict, returns the violated clause.
#[inline]
pub(super) fn propagate(trail: &mut Trail<'_>, vertex: Vertex) -> Result<(), Clause> {
    let degree = trail.degree(vertex);
    if degree.taken > 2 {
        let taken = trail.edges(vertex, Status::Taken);
        return Err(taken.map(Literal::ban).collect());
    }
    if degree.unbanned < 2 {
        let banned = trail.edges(vertex, Status::Banned);
        return Err(banned.map(Literal::take).collect());
    }
    if (degree.taken == 2) != (degree.unbanned == 2) {
        settle_open_edges(trail, vertex);
    }
    Ok(())
}

fn settle_open_edges(trail: &mut Trail<'_>, vertex: Vertex) {
    let full = trail.degree(vertex).taken == 2;
    let reason = if full {
        let mut taken = trail.edges(vertex, Status::Taken);
        Reason::Saturated([(); 2].map(|()| taken.next().expect("two edges are taken")))
    } else {
        Reason::Needed(vertex)
    };
    for link in trail.graph.links(vertex) {
        if trail.is_open(link.edge) {
            let literal = if full {
                Literal::ban(link.edge)
            } else {
                Literal::take(link.edge)
            };
            trail.assign(literal, reason);
        }
    }
}
