//! Merges several cycles, which cover all vertices, into one. If that fails, it finds out where.
//!
//! Two cycles that run side by side can be merged by exchanging two edges for two others. All four
//! edges must be *open*, which means that the solver has not assigned them yet:
//!
//! ```text
//!   ==a===b==        ==a   b==
//!     .   .     →      ‖   ‖
//!   ==c===d==        ==c   d==
//! ```
//!
//! Where cells are dense this nearly always works, so the remaining cycles meet only at narrow
//! places. The edges that leave one cycle form a *cut*. A path through all the cells must use one
//! of them, which gives the solver a short clause.
//!
//! Patching is from Karp, "A patching algorithm for the nonsymmetric traveling-salesman problem",
//! SIAM Journal on Computing 8 (1979). The cuts are from Dantzig, Fulkerson and Johnson, "Solution
//! of a large-scale traveling-salesman problem", Operations Research 2 (1954).

use super::reduction::TourGraph;
use super::trail::Trail;
use super::two_factor::TwoFactor;
use super::union_find::UnionFind;
use crate::chain::graph::{Edge, Graph, Link, Table, Vertex};

/// An edge that joins two different cycles, and the vertex that represents each cycle.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    edge: Edge,
    cycles: [Vertex; 2],
}

/// Merges cycles. It remembers the unmerged cycles, because [`Self::smallest_cut`] needs them.
#[derive(Debug)]
pub(super) struct Patcher<'a> {
    tour_graph: &'a TourGraph,
    sets: UnionFind,
    visited: Table<Vertex, bool>,
    /// One vertex of each cycle.
    representatives: Vec<Vertex>,
    /// The vertices of all cycles except the longest. Every [`Crossing`] has an end among them.
    minor_vertices: Vec<Vertex>,
    crossings: Vec<Crossing>,
    open_crossings: Table<Vertex, u32>,
}

impl<'a> Patcher<'a> {
    pub(super) fn new(tour_graph: &'a TourGraph) -> Self {
        let graph = &tour_graph.graph;
        Self {
            tour_graph,
            sets: UnionFind::new(graph),
            visited: graph.per_vertex(false),
            representatives: Vec::new(),
            minor_vertices: Vec::new(),
            crossings: Vec::new(),
            open_crossings: graph.per_vertex(0),
        }
    }

    /// Merges as many cycles of `factor` as possible, and returns whether only one cycle is left.
    pub(super) fn patch(&mut self, factor: &mut TwoFactor, trail: &Trail<'_>) -> bool {
        self.label_cycles(factor, trail.graph);
        let mut count = self.representatives.len();
        loop {
            let before = count;
            for index in 0..self.minor_vertices.len() {
                if count > 1 && self.patch_at(self.minor_vertices[index], factor, trail) {
                    count -= 1;
                }
            }
            if count == 1 || count == before {
                return count == 1;
            }
        }
    }

    fn label_cycles(&mut self, factor: &TwoFactor, graph: &Graph) {
        self.visited.values_mut().fill(false);
        self.representatives.clear();
        self.minor_vertices.clear();
        let mut longest = 0..0;
        for representative in graph.vertices() {
            if self.minor_vertices.len() == graph.vertex_count() {
                break;
            }
            if self.visited[representative] {
                continue;
            }
            let start = self.minor_vertices.len();
            let (mut previous, mut vertex) = (factor.links(representative)[0].to, representative);
            while !self.visited[vertex] {
                self.visited[vertex] = true;
                self.sets.link(vertex, representative);
                self.minor_vertices.push(vertex);
                (previous, vertex) = (vertex, factor.after(previous, vertex));
            }
            self.representatives.push(representative);
            if self.minor_vertices.len() - start > longest.len() {
                longest = start..self.minor_vertices.len();
            }
        }
        self.minor_vertices.drain(longest);
    }

    /// Tries to merge the cycle through `here` with the cycle through one of its neighbours.
    fn patch_at(&mut self, here: Vertex, factor: &mut TwoFactor, trail: &Trail<'_>) -> bool {
        let cycle = self.sets.find(here);
        let links = trail.graph.links(here).iter();
        for across in links.filter(|link| trail.is_open(link.edge)) {
            let other_cycle = self.sets.find(across.to);
            if other_cycle != cycle && two_exchange(here, *across, factor, trail) {
                self.sets.link(cycle, other_cycle);
                return true;
            }
        }
        false
    }

    /// Call this when [`Self::patch`] has left several cycles. Returns the edges that leave one
    /// cycle (a *cut*), choosing the cycle that has the fewest such edges still unassigned.
    ///
    /// Edges that are permanently ruled out are omitted. Edges to the two dummy vertices are also
    /// omitted, because the path must leave the cycle on an edge that joins two real cells.
    pub(super) fn smallest_cut(&mut self, trail: &Trail<'_>) -> Vec<Edge> {
        self.list_crossings(trail);
        self.representatives
            .retain(|&representative| self.sets.find(representative) == representative);
        for &representative in &self.representatives {
            self.open_crossings[representative] = 0;
        }
        let is_open = |crossing: &&Crossing| trail.is_open(crossing.edge);
        for crossing in self.crossings.iter().filter(is_open) {
            for cycle in crossing.cycles {
                self.open_crossings[cycle] += 1;
            }
        }
        let representatives = self.representatives.iter();
        let smallest =
            representatives.min_by_key(|&&representative| self.open_crossings[representative]);
        let smallest = smallest.expect("several cycles are left");
        let crossings = self.crossings.iter();
        let cut = crossings.filter(|crossing| crossing.cycles.contains(smallest));
        cut.map(|crossing| crossing.edge).collect()
    }

    fn list_crossings(&mut self, trail: &Trail<'_>) {
        self.crossings.clear();
        let minor_vertices = self.minor_vertices.iter().copied();
        for vertex in minor_vertices.filter(|&vertex| self.tour_graph.is_cell(vertex)) {
            let cycle = self.sets.find(vertex);
            // Mark the vertex as done, so that the same crossing is not listed from its other end.
            self.visited[vertex] = false;
            for &Link { edge, to } in trail.graph.links(vertex) {
                let cycles = [cycle, self.sets.find(to)];
                if cycles[0] != cycles[1]
                    && self.tour_graph.is_cell(to)
                    && self.visited[to]
                    && !trail.is_final(edge)
                {
                    self.crossings.push(Crossing { edge, cycles });
                }
            }
        }
    }
}

/// Tries to merge two cycles. It removes one edge from each, and adds `across` and another edge.
fn two_exchange(here: Vertex, across: Link, factor: &mut TwoFactor, trail: &Trail<'_>) -> bool {
    let graph = trail.graph;
    let open_links = |vertex| {
        factor
            .links(vertex)
            .into_iter()
            .filter(|link| trail.is_open(link.edge))
    };
    let square = open_links(here).find_map(|ours| {
        open_links(across.to).find_map(|theirs| {
            let back = graph
                .edge_between(ours.to, theirs.to)
                .filter(|&edge| trail.is_open(edge))?;
            Some([ours.edge, theirs.edge, back])
        })
    });
    let Some([ours, theirs, back]) = square else {
        return false;
    };
    factor.remove(graph, ours);
    factor.remove(graph, theirs);
    factor.add(graph, across.edge);
    factor.add(graph, back);
    true
}
