//! The Markov chain of the annealing. It runs in *epochs*, each at one temperature.
//!
//! Evaluating every move on the whole graph would waste most of the time on poor routes. So each
//! epoch first *sparsifies* the graph: it makes many random moves in each of several copies of the
//! weapon queue, and keeps only the kills on their best routes. Then it anneals on that subgraph.
//!
//! A *step* evaluates a different move in each SIMD lane, and makes all the moves that pass the
//! Metropolis test. This assumes that their costs add up, which they usually do. The first lane of
//! the next step has no move, so it shows the real cost. If that cost is much higher than the sum,
//! the moves are undone.

use std::array;

use rand::Rng;

use super::moves::{Made, Move, Proposer};
use super::queue::Queue;
use super::subgraph::{Burst, Cost, Subgraph};
use super::viterbi::{Batch, LANES};
use crate::solve::ablation::Part;
use crate::solve::model::graph::{Graph, START};
use crate::solve::model::itinerary::Itinerary;
use crate::solve::search::Task;
use crate::solve::tuning::annealing as tuning;
use crate::solve::work::{self, Work};

#[derive(Debug)]
pub(super) struct AnnealingInstance {
    pub(super) graph: Graph,
    pub(super) whole: Subgraph,
    /// The penalty for firing a weapon at the end of the route if it was discarded at the start.
    pub(super) penalty: Cost,
    /// Whether the graph has few routes, so that the choice of weapons matters more than the route.
    pub(super) is_narrow: bool,
}

pub(super) struct Chain<'a> {
    problem: &'a AnnealingInstance,
    queue: Queue,
    /// The kills on a recent best route, or `None` before the first epoch.
    route: Option<Vec<Burst>>,
    /// The moves of the latest step.
    made: Vec<Made>,
}

impl<'a> Chain<'a> {
    pub(super) fn new(problem: &'a AnnealingInstance, queue: Queue) -> Self {
        Self {
            problem,
            queue,
            route: None,
            made: Vec::new(),
        }
    }

    /// Anneals at one temperature, and returns the best plan seen. `whole` must be a `Batch` for
    /// the whole graph. Returns `None` if the cost of the queue overflows 16 bits.
    pub(super) fn epoch(
        &mut self,
        temperature: f32,
        whole: &mut Batch,
        task: &mut Task,
    ) -> Option<Itinerary> {
        self.queue.spread_out();
        task.meter.work += work::PER_WEAPON_IN_EPOCH * self.queue.positions.len() as Work;
        let subgraph = self.sparsify(whole, task)?;
        let batch = &mut Batch::new(&subgraph, self.problem.penalty);
        batch.fill(&self.queue);
        let sparsifying = solving_work(whole.subgraph) + keeping_work(&subgraph);
        let steps = sparsifying * tuning::ANNEALING_PER_SPARSIFYING / solving_work(&subgraph);

        let (mut best, mut limit) = ((Cost::MAX, self.queue.clone()), f32::INFINITY);
        let (mut proposer, mut next_retrace) = (None::<Proposer>, 0);
        for step in 0..steps {
            let moves = array::from_fn(|lane| match &proposer {
                Some(proposer) => proposer.any(lane, &self.queue, &mut task.random),
                None => Move::none(&self.queue),
            });
            let costs = solve(batch, &self.queue, &moves, task);
            if f32::from(costs[0]) > limit {
                for made in self.made.drain(..) {
                    batch.commit(&mut self.queue, made.undo);
                }
                limit = f32::INFINITY;
                continue;
            }
            if costs[0] < best.0 {
                best.0 = costs[0];
                best.1.clone_from(&self.queue);
            }
            if step >= next_retrace {
                next_retrace = step + tuning::STEPS_PER_RETRACE;
                task.meter.work += work::PER_BURST_TRACED * subgraph.bursts.len() as Work;
                let route = self.route.insert(batch.route()?).clone();
                proposer = Proposer::new(route, &subgraph.bursts[subgraph.real()], &self.queue);
            }
            let expected = self.accept(&moves, costs, temperature, batch, task);
            limit = expected + tuning::UNDO_MARGIN * temperature;
            if task.meter.must_stop() {
                break;
            }
        }
        let route = best_route(batch, &best.1, task)?;
        let choices = route.iter().map(|burst| burst.choice as usize);
        Some(self.problem.graph.itinerary(choices, best.1.order()))
    }

    /// Makes the moves that pass the Metropolis test, best first, except those that conflict with
    /// an earlier one. Returns the cost that the queue has if their costs add up.
    fn accept(
        &mut self,
        moves: &[Move; LANES],
        costs: [Cost; LANES],
        temperature: f32,
        batch: &mut Batch,
        task: &mut Task,
    ) -> f32 {
        let before = f32::from(costs[0]);
        let cutoff = (before + tuning::CUTOFF * temperature) as Cost;
        // Filter without branching: write every lane, but keep only those below the cutoff.
        let (mut candidates, mut count) = ([(0, 0); LANES], 0);
        for (lane, &cost) in costs.iter().enumerate().skip(1) {
            candidates[count] = (cost, lane);
            count += usize::from(cost <= cutoff && cost < Cost::MAX);
        }
        candidates[..count].sort_unstable();

        self.made.clear();
        let mut expected = before;
        for &(cost, lane) in &candidates[..count] {
            let loss = f32::from(cost) - before;
            if (loss <= 0.0 || task.random.random::<f32>() < libm::expf(-loss / temperature))
                && let Some(made) = moves[lane].after(&self.made, &self.queue)
            {
                batch.commit(&mut self.queue, moves[lane]);
                self.made.push(made);
                expected += loss;
            }
        }
        expected
    }

    /// Builds a small subgraph. It contains only the best routes for the current queue and for
    /// random variations of that queue.
    fn sparsify(&mut self, batch: &mut Batch, task: &mut Task) -> Option<Subgraph> {
        let (queue, whole) = (&self.queue, batch.subgraph);
        let route = (self.route.take()).or_else(|| best_route(batch, queue, task))?;
        let targets = self.bursts_beside(&route);
        batch.fill(queue);
        if let Some(proposer) = Proposer::new(route, &targets, queue) {
            let moves_each = targets.len().div_ceil(tuning::TARGETS_PER_MOVE);
            for lane in 1..tuning::SPARSIFYING_LANES {
                for _ in 0..moves_each.min(tuning::MAX_SPARSIFYING_MOVES) {
                    let target = proposer.target(&mut task.random);
                    batch.place(lane, proposer.aim_at(target, queue, &mut task.random));
                    task.meter.work += work::PER_MOVE;
                }
            }
        }
        solve(batch, queue, &[Move::none(queue); LANES], task);
        let subgraph = whole.restricted(&match task.settings.uses(Part::Sparsification) {
            true => batch.trace(tuning::SPARSIFYING_LANES)?,
            false => (0..whole.bursts.len() as u32).collect(),
        });
        task.meter.work += keeping_work(&subgraph);
        Some(subgraph)
    }

    /// Returns the (zombie, weapon) pairs of all zombies on `route` or one arc from it.
    fn bursts_beside(&self, route: &[Burst]) -> Vec<Burst> {
        let AnnealingInstance { graph, whole, .. } = self.problem;
        let node_of = |burst: &Burst| graph.choices.row_of(burst.choice as usize);
        let on_route = route.iter().map(node_of).chain([START]);
        let arcs = on_route.flat_map(|node| &graph.arcs[node]);
        let mut nodes: Vec<_> = arcs.map(|arc| arc.to as usize).collect();
        nodes.sort_unstable();
        nodes.dedup();
        let choices = nodes.iter().flat_map(|&node| graph.choices.indices(node));
        choices.map(|choice| whole.bursts[choice + 1]).collect()
    }
}

fn best_route(batch: &mut Batch, queue: &Queue, task: &mut Task) -> Option<Vec<Burst>> {
    batch.fill(queue);
    solve(batch, queue, &[Move::none(queue); LANES], task);
    batch.route()
}

fn solve(
    batch: &mut Batch,
    queue: &Queue,
    moves: &[Move; LANES],
    task: &mut Task,
) -> [Cost; LANES] {
    task.meter.work += solving_work(batch.subgraph);
    batch.solve(queue, moves)
}

fn solving_work(subgraph: &Subgraph) -> Work {
    work::PER_MOVE * LANES as Work
        + work::PER_BURST * subgraph.bursts.len() as Work
        + work::PER_TWO_TRANSITIONS * subgraph.transition_pairs as Work
}

fn keeping_work(subgraph: &Subgraph) -> Work {
    work::PER_BURST_KEPT * subgraph.bursts.len() as Work
}
