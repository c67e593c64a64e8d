//! The Markov chain of the annealing. It runs in *epochs*, each at one temperature.
//!
//! Evaluating every move on the whole graph would waste most of the time on poor routes. So each
//! epoch first *sparsifies* the graph: it makes many random moves in each of 16 copies of the
//! weapon queue, and keeps only the kills on their best routes. Then it anneals on that subgraph.

use std::array;

use rand::Rng;

use super::moves::Proposer;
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
    pub(super) arc_costs: Vec<u64>,
    pub(super) whole: Subgraph,
    /// The penalty for firing a weapon at the end of the route if it was discarded at the start.
    pub(super) penalty: Cost,
    /// Whether the graph has few routes, so that the choice of weapons matters more than the route.
    pub(super) is_narrow: bool,
}

pub(super) struct Chain<'a> {
    problem: &'a AnnealingInstance,
    queue: Queue,
    cost: Cost,
    /// The kills on the best route for `queue`, as last computed. `uses` counts these kills for
    /// each weapon.
    route: Vec<Burst>,
    uses: Vec<u32>,
}

impl<'a> Chain<'a> {
    pub(super) fn new(problem: &'a AnnealingInstance, queue: Queue) -> Self {
        Self {
            problem,
            uses: vec![0; queue.ranks.len()],
            queue,
            cost: Cost::MAX,
            route: Vec::new(),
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
        let work_before = task.meter.work;
        let subgraph = self.sparsify(whole, task)?;
        let batch = &mut Batch::new(&subgraph, self.problem.penalty);
        let allowed = (task.meter.work - work_before) * tuning::ANNEALING_PER_SPARSIFYING;
        let mut best = (self.cost, self.queue.clone());
        for step in 0..allowed / self.solving_work(&subgraph) {
            if task.meter.must_stop() {
                break;
            }
            if step % tuning::STEPS_PER_RETRACE == 0 {
                self.retrace(batch, task)?;
            }
            if !self.route.is_empty() {
                self.step(batch, temperature, task);
            }
            if self.cost < best.0 {
                best.0 = self.cost;
                best.1.clone_from(&self.queue);
            }
        }
        batch.fill(&best.1);
        self.solve(batch, task);
        let bursts = batch.route(0)?;
        let route = bursts.iter().map(|burst| burst.choice as usize);
        Some(self.problem.graph.itinerary(route, best.1.order()))
    }

    /// Evaluates 16 random moves at once. Of the moves that pass the Metropolis acceptance test, it
    /// applies the one that passes by the largest margin. This is greedier than standard annealing.
    fn step(&mut self, batch: &mut Batch, temperature: f32, task: &mut Task) {
        let proposer = self.proposer(batch.subgraph.real_bursts());
        let moves = array::from_fn(|_| proposer.any(&mut task.random));
        batch.fill(&self.queue);
        batch.apply(&moves);
        let costs = self.solve(batch, task);
        let (mut chosen, mut least) = (None, f32::from(self.cost));
        for (lane, &cost) in costs.iter().enumerate() {
            if cost < Cost::MAX && f32::from(cost) <= least + tuning::CUTOFF * temperature {
                let noisy_cost = f32::from(cost) + temperature * libm::logf(task.random.random());
                if noisy_cost <= least {
                    (chosen, least) = (Some(lane), noisy_cost);
                }
            }
        }
        if let Some(lane) = chosen {
            batch.read(lane, &mut self.queue);
            self.cost = costs[lane];
        }
    }

    /// Builds a small subgraph. It contains only the best routes for the current queue and for 16
    /// random variations of that queue.
    fn sparsify(&mut self, batch: &mut Batch, task: &mut Task) -> Option<Subgraph> {
        let AnnealingInstance { graph, whole, .. } = self.problem;
        self.retrace(batch, task)?;
        let targets = self.bursts_beside_route();
        let proposer = self.proposer(&targets);
        let moves_each = targets.len().div_ceil(tuning::TARGETS_PER_MOVE);
        for _ in 0..moves_each.min(tuning::MAX_SPARSIFYING_MOVES) {
            let random = &mut task.random;
            batch.apply(&array::from_fn(|_| {
                proposer.aim_at(proposer.target(random), random)
            }));
            task.meter.work += work::PER_MOVE * LANES as Work + self.uses.len() as Work;
        }
        self.solve(batch, task);

        let mut is_kept = vec![!task.settings.uses(Part::Sparsification); graph.choices.len()];
        let nearby = (0..LANES).filter_map(|lane| batch.route(lane)).flatten();
        for burst in nearby.chain(self.route.iter().copied()) {
            is_kept[burst.choice as usize] = true;
        }
        let tracing = whole.nodes() as Work + work::PER_KILL_TRACED * self.route.len() as Work;
        task.meter.work += tracing * LANES as Work + work::PER_BURST * graph.size() as Work;
        Some(Subgraph::new(graph, &self.problem.arc_costs, &is_kept))
    }

    /// Returns the (zombie, weapon) pairs of all zombies on the current route or one arc from it.
    fn bursts_beside_route(&self) -> Vec<Burst> {
        let AnnealingInstance { graph, whole, .. } = self.problem;
        let mut is_beside = vec![false; graph.choices.len()];
        let node_of = |burst: &Burst| graph.choices.row_of(burst.choice as usize);
        for node in self.route.iter().map(node_of).chain([START]) {
            for arc in &graph.arcs[node] {
                is_beside[graph.choices.indices(arc.to as usize)].fill(true);
            }
        }
        let mut bursts = whole.real_bursts().to_vec();
        bursts.retain(|burst| is_beside[burst.choice as usize]);
        bursts
    }

    fn proposer<'p>(&'p self, targets: &'p [Burst]) -> Proposer<'p> {
        Proposer {
            queue: &self.queue,
            route: &self.route,
            uses: &self.uses,
            targets,
        }
    }

    /// Recomputes `cost`, `route` and `uses`. Afterwards, every lane of `batch` holds `self.queue`.
    fn retrace(&mut self, batch: &mut Batch, task: &mut Task) -> Option<()> {
        batch.fill(&self.queue);
        self.cost = self.solve(batch, task)[0];
        self.route = batch.route(0)?;
        self.uses.fill(0);
        for burst in &self.route {
            self.uses[usize::from(burst.weapon)] += 1;
        }
        Some(())
    }

    fn solve(&self, batch: &mut Batch, task: &mut Task) -> [Cost; LANES] {
        task.meter.work += self.solving_work(batch.subgraph);
        batch.solve()
    }

    fn solving_work(&self, subgraph: &Subgraph) -> Work {
        work::PER_MOVE * LANES as Work
            + work::PER_WEAPON_QUEUED * self.uses.len() as Work
            + work::PER_NODE_DECODED * subgraph.nodes() as Work
            + work::PER_BURST * subgraph.bursts.len() as Work
            + subgraph.pairs as Work
    }
}
