//! The Lagrangian relaxation on a graph of zombies, written as a shortest-path problem.
//!
//! R. Bellman, "On a routing problem", Quarterly of Applied Mathematics 16(1), 1958.
//!
//! The network has two copies of the graph: one for Rick's first trip through the weapon queue, and
//! one for all later trips. In the first copy, an edge that starts to use a weapon is *priced*: the
//! weapon's Lagrange multiplier is added to the edge's cost. Nearly every edge leads to a
//! higher-numbered vertex, so the Bellman-Ford algorithm needs only a few sweeps.

use std::hint::select_unpredictable;

use crate::Score;
use crate::solve::model::graph::{Graph, START};
use crate::solve::work::{self, Work};

/// A cost in units of 1/[`SCALE`] of a point. Integers keep rounding errors out of the bound.
pub(super) type Cost = i64;
pub(super) const SCALE: Cost = 1 << 10;
const UNREACHED: Cost = Cost::MAX / 4;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    from: u32,
    to: u32,
    pub(super) points: u32,
    /// The weapon whose multiplier is added to this edge's cost, or `NONE`.
    priced: u32,
    /// The index in `Graph::choices` of this edge's (zombie, weapon) pair, or `NONE`.
    choice: u32,
}

impl Edge {
    fn new(from: u32, to: u32, points: u32) -> Self {
        Self {
            from,
            to,
            points,
            priced: NONE,
            choice: NONE,
        }
    }

    pub(super) fn priced(&self) -> Option<usize> {
        (self.priced != NONE).then_some(self.priced as usize)
    }

    pub(super) fn choice(&self) -> Option<usize> {
        (self.choice != NONE).then_some(self.choice as usize)
    }

    #[inline]
    fn cost(&self, multipliers: &[Cost]) -> Cost {
        Cost::from(self.points) * SCALE + multipliers.get(self.priced as usize).unwrap_or(&0)
    }
}

/// A network whose paths go from the first vertex to the last. Edges are sorted by source vertex.
#[derive(Clone, Debug)]
pub(super) struct Network {
    vertices: u32,
    pub(super) edges: Vec<Edge>,
}

impl Network {
    pub(super) fn new(graph: &Graph) -> Self {
        let successors = graph.successors();
        // Each zombie gets two vertices: before its kill and after its kill. Between them, there is
        // one more vertex for each weapon that can kill both this zombie and a next zombie.
        let (mut before, mut made, mut count) = (Vec::new(), Vec::new(), 0);
        for node in 0..graph.nodes() {
            let choices = graph.choices.indices(node);
            let goes_on = choices.map(|at| !successors[at].is_empty());
            let after = count + 1 + goes_on.clone().filter(|&goes_on| goes_on).count() as u32;
            before.push(count);
            for goes_on in goes_on {
                count += u32::from(goes_on);
                made.push(if goes_on { count } else { after });
            }
            count = after + 1;
        }

        // Each vertex `v` has two copies: `2v` for the first pass through the queue, else `2v + 1`.
        let mut edges = vec![Edge::new(0, 2, 0)];
        for node in START..graph.end() {
            let after = before[node + 1] - 1;
            if node != START {
                edges.push(Edge::new(2 * before[node], 2 * before[node] + 1, 0));
            }
            let first = edges.len();
            for lap in 0..2 {
                let edge =
                    |from: u32, to: u32, points| Edge::new(2 * from + lap, 2 * to + lap, points);
                for (index, choice) in graph.choices.indexed(node) {
                    let points = choice.shots + lap * Score::SWAP_COST as u32;
                    edges.push(Edge {
                        priced: if lap == 0 { choice.weapon } else { NONE },
                        choice: index as u32,
                        ..edge(before[node], made[index], points)
                    });
                    edges.extend((made[index] != after).then(|| edge(made[index], after, 0)));
                    edges.extend(successors[index].iter().map(|next| {
                        let (steps, choice) =
                            (graph.arcs.items()[next.arc as usize].steps, next.choice);
                        let points = steps + graph.choice(choice as usize).shots;
                        Edge {
                            choice,
                            ..edge(made[index], made[choice as usize], points)
                        }
                    }));
                }
                let arcs = graph.arcs[node].iter();
                edges.extend(arcs.map(|arc| edge(after, before[arc.to as usize], arc.steps)));
            }
            edges[first..].sort_by_key(|edge| edge.from);
        }
        let end = 2 * before[graph.end()];
        edges.push(Edge::new(end, end + 1, 0));
        Self {
            vertices: end + 2,
            edges,
        }
    }

    /// Returns the cost of the cheapest path, and the indices of its edges from last to first. The
    /// caller must subtract the sum of `multipliers` from that cost to get a lower bound.
    pub(super) fn cheapest_path(
        &self,
        multipliers: &[Cost],
        work: &mut Work,
    ) -> Option<(Cost, Vec<usize>)> {
        let labels = self.costs_from_start(multipliers, work);
        let &(cost, mut edge) = labels.last().filter(|&&(cost, _)| cost < UNREACHED)?;
        let mut path = Vec::new();
        while edge != NONE {
            path.push(edge as usize);
            edge = labels[self.edges[edge as usize].from as usize].1;
        }
        Some((cost, path))
    }

    /// Reduced-cost fixing: keeps only the edges on some path that costs at most `limit`.
    pub(super) fn within(&self, limit: Cost, multipliers: &[Cost], work: &mut Work) -> Self {
        let from_start = self.costs_from_start(multipliers, work);
        let to_end = self.costs_to_end(multipliers, work);
        let is_within = |edge: &&Edge| {
            from_start[edge.from as usize].0 + edge.cost(multipliers) + to_end[edge.to as usize]
                <= limit
        };
        let mut edges: Vec<_> = self.edges.iter().filter(is_within).copied().collect();
        let (mut numbers, mut vertices) = (Vec::new(), 0);
        for (vertex, ((from_start, _), to_end)) in from_start.iter().zip(&to_end).enumerate() {
            numbers.push(vertices);
            let is_terminal = vertex == 0 || vertex + 1 == self.vertices as usize;
            vertices += u32::from(from_start + to_end <= limit || is_terminal);
        }
        for edge in &mut edges {
            (edge.from, edge.to) = (numbers[edge.from as usize], numbers[edge.to as usize]);
        }
        *work += work::PER_EDGE_COPIED * self.edges.len() as Work;
        Self { vertices, edges }
    }

    pub(super) fn avoiding(&self, index: usize) -> Self {
        let mut network = self.clone();
        network.edges.remove(index);
        network
    }

    /// Builds a network in which every path uses the edge at `index`. It has two copies of this
    /// network, joined only by that edge. Deleting the edges that bypass it is not enough, because
    /// some edges lead backward. [`within`](Self::within) later removes about half of the result.
    pub(super) fn through(&self, index: usize) -> Self {
        let (offset, bridge) = (self.vertices, self.edges[index]);
        let second = self.avoiding(index).edges.into_iter().map(|edge| Edge {
            from: edge.from + offset,
            to: edge.to + offset,
            ..edge
        });
        let mut edges = self.edges.clone();
        edges[index].to = bridge.to + offset;
        edges.extend(second);
        Self {
            vertices: 2 * offset,
            edges,
        }
    }

    /// Returns, for each vertex, the cost and the last edge of the cheapest path from the start.
    fn costs_from_start(&self, multipliers: &[Cost], work: &mut Work) -> Vec<(Cost, u32)> {
        let mut labels = vec![(UNREACHED, NONE); self.vertices as usize];
        labels[0].0 = 0;
        let mut is_settled = false;
        while !is_settled {
            is_settled = true;
            for (edge, index) in self.edges.iter().zip(0..) {
                let cost = labels[edge.from as usize].0 + edge.cost(multipliers);
                let label = &mut labels[edge.to as usize];
                is_settled &= (edge.to > edge.from) | (cost >= label.0);
                *label = select_unpredictable(cost < label.0, (cost, index), *label);
            }
            *work += work::PER_EDGE_RELAXED * self.edges.len() as Work;
        }
        labels
    }

    fn costs_to_end(&self, multipliers: &[Cost], work: &mut Work) -> Vec<Cost> {
        let mut costs = vec![UNREACHED; self.vertices as usize];
        costs[self.vertices as usize - 1] = 0;
        let leads_back = |edge: &&Edge| edge.to < edge.from;
        loop {
            for edge in self.edges.iter().rev() {
                let cost = costs[edge.to as usize] + edge.cost(multipliers);
                costs[edge.from as usize] = costs[edge.from as usize].min(cost);
            }
            *work += work::PER_EDGE_RELAXED * self.edges.len() as Work;
            let is_slack = |edge: &Edge| {
                costs[edge.from as usize] <= costs[edge.to as usize] + edge.cost(multipliers)
            };
            if self.edges.iter().filter(leads_back).all(is_slack) {
                return costs;
            }
        }
    }
}
