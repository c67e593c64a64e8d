//! Splices the cycles of a cover into one, or finds the border that keeps them apart.
//!
//! Two cycles that run side by side become one by trading two open edges for two others:
//!
//! ```text
//!   ==a===b==        ==a   b==
//!     .   .     →      ‖   ‖
//!   ==c===d==        ==c   d==
//! ```
//!
//! Among crowded cells this nearly always works, so the cycles that remain meet only at narrow
//! places. A path through all the cells crosses the border of each, and that is a short clause.

use super::cover::Cover;
use super::network::Network;
use super::sets::Sets;
use super::trail::Trail;
use crate::chain::graph::{Edge, Graph, Link, Table, Vertex};

/// An edge between cells of two cycles, with the names of those cycles.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    edge: Edge,
    cycles: [Vertex; 2],
}

/// The cycles of the cover last spliced.
#[derive(Debug)]
pub(super) struct Cycles<'a> {
    network: &'a Network,
    sets: Sets,
    visited: Table<Vertex, bool>,
    /// One vertex of each cycle.
    names: Vec<Vertex>,
    /// The vertices of all cycles but the longest: every crossing has an end among them.
    strays: Vec<Vertex>,
    crossings: Vec<Crossing>,
    open_crossings: Table<Vertex, u32>,
}

impl<'a> Cycles<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        let graph = &network.graph;
        Self {
            network,
            sets: Sets::new(graph),
            visited: graph.per_vertex(false),
            names: Vec::new(),
            strays: Vec::new(),
            crossings: Vec::new(),
            open_crossings: graph.per_vertex(0),
        }
    }

    /// Splices what cycles it can, and returns whether the cover is now a tour.
    pub(super) fn splice(&mut self, cover: &mut Cover, trail: &Trail<'_>) -> bool {
        self.label(cover, trail.graph);
        let mut count = self.names.len();
        loop {
            let before = count;
            for index in 0..self.strays.len() {
                if count > 1 && self.splice_at(self.strays[index], cover, trail) {
                    count -= 1;
                }
            }
            if count == 1 || count == before {
                return count == 1;
            }
        }
    }

    fn label(&mut self, cover: &Cover, graph: &Graph) {
        self.visited.values_mut().fill(false);
        self.names.clear();
        self.strays.clear();
        let mut longest = 0..0;
        for name in graph.vertices() {
            if self.strays.len() == graph.vertex_count() {
                break;
            }
            if self.visited[name] {
                continue;
            }
            let start = self.strays.len();
            let (mut previous, mut vertex) = (cover.links(name)[0].to, name);
            while !self.visited[vertex] {
                self.visited[vertex] = true;
                self.sets.place(vertex, name);
                self.strays.push(vertex);
                (previous, vertex) = (vertex, cover.after(previous, vertex));
            }
            self.names.push(name);
            if self.strays.len() - start > longest.len() {
                longest = start..self.strays.len();
            }
        }
        self.strays.drain(longest);
    }

    /// Tries to splice the cycle of `here` with that of one of its neighbours.
    fn splice_at(&mut self, here: Vertex, cover: &mut Cover, trail: &Trail<'_>) -> bool {
        let cycle = self.sets.name_of(here);
        let links = trail.graph.links(here).iter();
        for across in links.filter(|link| trail.is_open(link.edge)) {
            let other_cycle = self.sets.name_of(across.to);
            if other_cycle != cycle && trade(here, *across, cover, trail) {
                self.sets.place(cycle, other_cycle);
                return true;
            }
        }
        false
    }

    /// After a splice that left several cycles: the border with the fewest open edges.
    ///
    /// Edges banned for good are left out. So are spokes, as the path itself must cross.
    pub(super) fn narrowest_border(&mut self, trail: &Trail<'_>) -> Vec<Edge> {
        self.list_crossings(trail);
        self.names.retain(|&name| self.sets.name_of(name) == name);
        for &name in &self.names {
            self.open_crossings[name] = 0;
        }
        let is_open = |crossing: &&Crossing| trail.is_open(crossing.edge);
        for crossing in self.crossings.iter().filter(is_open) {
            for cycle in crossing.cycles {
                self.open_crossings[cycle] += 1;
            }
        }
        let names = self.names.iter();
        let narrowest = names.min_by_key(|&&name| self.open_crossings[name]);
        let narrowest = narrowest.expect("several cycles are left");
        let crossings = self.crossings.iter();
        let border = crossings.filter(|crossing| crossing.cycles.contains(narrowest));
        border.map(|crossing| crossing.edge).collect()
    }

    fn list_crossings(&mut self, trail: &Trail<'_>) {
        self.crossings.clear();
        let strays = self.strays.iter().copied();
        for stray in strays.filter(|&stray| self.network.is_cell(stray)) {
            let cycle = self.sets.name_of(stray);
            // Marks the stray as done, so that a crossing between two is listed once.
            self.visited[stray] = false;
            for &Link { edge, to } in trail.graph.links(stray) {
                let cycles = [cycle, self.sets.name_of(to)];
                if cycles[0] != cycles[1]
                    && self.network.is_cell(to)
                    && self.visited[to]
                    && !trail.is_final(edge)
                {
                    self.crossings.push(Crossing { edge, cycles });
                }
            }
        }
    }
}

/// Looks for a square of open edges that has `across` as a side, and flips it.
fn trade(here: Vertex, across: Link, cover: &mut Cover, trail: &Trail<'_>) -> bool {
    let graph = trail.graph;
    let open_links = |vertex| {
        cover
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
    cover.remove(graph, ours);
    cover.remove(graph, theirs);
    cover.add(graph, across.edge);
    cover.add(graph, back);
    true
}
