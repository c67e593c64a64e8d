//! Subtour elimination: bans any edge that would close a cycle before it includes every vertex.
//!
//! The edges chosen so far form separate paths, called *fragments*. Each end of a fragment stores
//! the other end, so two fragments are joined in constant time. This is the *nocycle* propagator of
//! Caseau and Laburthe, "Solving small TSPs with constraints", ICLP 1997.

use super::trail::{Clause, Literal, Reason, Status, Trail};
use crate::chain::graph::{Edge, Graph, Table, Vertex};

/// A path of chosen edges. Each end vertex stores the opposite end and the number of vertices.
#[derive(Clone, Copy, Debug, Default)]
struct Fragment {
    far_end: Vertex,
    vertices: u32,
}

/// The old values to restore when backtracking removes `edge`, which joined two paths.
#[derive(Debug)]
struct Join {
    edge: Edge,
    before: [(Vertex, Fragment); 2],
}

#[derive(Debug)]
pub(super) struct SubtourElimination {
    /// Valid only at the ends of paths. A vertex with no chosen edge is a path of one vertex.
    fragments: Table<Vertex, Fragment>,
    joins: Vec<Join>,
}

impl SubtourElimination {
    pub(super) fn new(graph: &Graph) -> Self {
        let mut fragments = graph.per_vertex(Fragment::default());
        for vertex in graph.vertices() {
            fragments[vertex] = Fragment {
                far_end: vertex,
                vertices: 1,
            };
        }
        Self {
            fragments,
            joins: Vec::with_capacity(graph.vertex_count()),
        }
    }

    /// Joins the two paths that the newly chosen `edge` connects. If `edge` closes a cycle that
    /// misses a vertex, returns the violated clause.
    /// [`degree::propagate`](super::degree::propagate) must have run on both ends of `edge`.
    pub(super) fn join(&mut self, trail: &mut Trail<'_>, edge: Edge) -> Result<(), Clause> {
        let graph = trail.graph;
        let ends = graph.ends(edge);
        let [one, other] = ends.map(|end| self.fragments[end]);
        if one.far_end == ends[1] {
            if one.vertices as usize == graph.vertex_count() {
                return Ok(());
            }
            let cycle = walk(trail, edge, ends[0], [ends[1]; 2]).chain([edge]);
            return Err(cycle.map(Literal::ban).collect());
        }
        let tips = [one.far_end, other.far_end];
        let vertices = one.vertices + other.vertices;
        self.joins.push(Join {
            edge,
            before: tips.map(|tip| (tip, self.fragments[tip])),
        });
        for (tip, far_end) in [(tips[0], tips[1]), (tips[1], tips[0])] {
            self.fragments[tip] = Fragment { far_end, vertices };
        }
        if (vertices as usize) < graph.vertex_count()
            && let Some(closing) = graph.edge_between(tips[0], tips[1])
            && trail.is_open(closing)
        {
            trail.assign(Literal::ban(closing), Reason::Subtour(edge));
        }
        Ok(())
    }

    /// Call this after backtracking. Splits the paths again at each edge that is now unassigned.
    pub(super) fn follow_backtrack(&mut self, trail: &Trail<'_>) {
        while let Some(join) = self.joins.pop_if(|join| trail.is_open(join.edge)) {
            for (tip, fragment) in join.before {
                self.fragments[tip] = fragment;
            }
        }
    }
}

/// Explains why choosing the edge `joint` ruled out the edge `closing`. Returns a "not in the tour"
/// literal for each edge of the path that `closing` would have turned into a short cycle.
pub(super) fn closed_by(
    trail: &Trail<'_>,
    joint: Edge,
    closing: Edge,
) -> impl Iterator<Item = Literal> {
    let tips = trail.graph.ends(closing);
    let halves = trail
        .graph
        .ends(joint)
        .into_iter()
        .flat_map(move |end| walk(trail, joint, end, tips));
    halves.chain([joint]).map(Literal::ban)
}

/// Follows the tour's edges from vertex `from` to a vertex in `tips`. It does not use `behind`.
fn walk(
    trail: &Trail<'_>,
    mut behind: Edge,
    mut from: Vertex,
    tips: [Vertex; 2],
) -> impl Iterator<Item = Edge> {
    std::iter::from_fn(move || {
        if tips.contains(&from) {
            return None;
        }
        let mut links = trail.graph.links(from).iter();
        let next =
            links.find(|link| link.edge != behind && trail.status(link.edge) == Status::Taken)?;
        (behind, from) = (next.edge, next.to);
        Some(next.edge)
    })
}
