//! Simulated annealing of the weapon queue, for plans that go through the queue many times.
//!
//! S. Kirkpatrick, C. D. Gelatt and M. P. Vecchi, "Optimization by simulated annealing", Science
//! 220(4598), 1983.
//!
//! Only the [`queue`] is annealed: the order of the weapons, and how far each one is carried. For
//! each of the [`moves`] that the [`chain`] tries, [`viterbi`] computes the best route and the best
//! weapon for each zombie.
//!
//! To build a new plan, annealing starts at a high temperature, or from a queue that [`order_bp`]
//! proposes. To improve a good plan, it starts from that plan at a medium temperature, or from its
//! [`crossover`] with another plan.

mod chain;
mod crossover;
mod moves;
mod order_bp;
mod queue;
mod soft_costs;
mod subgraph;
mod viterbi;

use std::ops::Range;

use rand::Rng;
use rustc_hash::FxHashSet;

use self::chain::{AnnealingInstance, Chain};
use self::queue::{MAX_WEAPONS, Queue};
use self::soft_costs::SoftCosts;
use self::subgraph::{Cost, Subgraph, saturated};
use self::viterbi::Batch;
use super::multi_start::{Basin, LocalSearch};
use crate::solve::ablation::Part;
use crate::solve::model::graph::Graph;
use crate::solve::model::itinerary::{Itinerary, Kill};
use crate::solve::search::{Search, Task};
use crate::solve::tuning::annealing as tuning;
use crate::solve::work::Work;

#[derive(Debug)]
pub(crate) struct Annealing {
    problem: AnnealingInstance,
    /// The plan that annealing starts from when an iteration is not given a plan to improve.
    origin: Itinerary,
    /// The unit of temperature, in points: (score of `origin` − shortest-path bound) / kills. The
    /// search must typically accept a loss of this size before it reaches a better plan.
    barrier: f32,
}

impl Annealing {
    /// Returns whether `1.25 × (best score − shortest-path bound)` fits in a 16-bit `Cost`.
    pub(crate) fn suits(search: &Search) -> bool {
        saturated(search.above_shortest() + search.above_shortest() / 4) < Cost::MAX
    }

    /// Sets up annealing on `graph`, which must contain the plan `origin`. `above_shortest` is the
    /// cost of that plan above the shortest-path bound.
    pub(super) fn on(graph: Graph, origin: Itinerary, above_shortest: u64) -> Option<Self> {
        (graph.weapons.len() <= MAX_WEAPONS).then_some(())?;
        let whole = Subgraph::whole(&graph);
        let is_narrow =
            2 * whole.transition_pairs <= tuning::NARROW_PAIRS_PER_KILL * origin.kills().len();
        Some(Self {
            problem: AnnealingInstance {
                graph,
                whole,
                penalty: saturated(origin.laps() * tuning::PENALTY_PER_LAP),
                is_narrow,
            },
            barrier: barrier(&origin, above_shortest),
            origin,
        })
    }

    /// Improves the plan `origin` by annealing at a low temperature. `length` is the allowed work.
    pub(super) fn polish(&self, length: Work, task: &mut Task) -> Option<Itinerary> {
        let queue = Queue::of(&self.origin, &self.problem.graph, &mut task.random);
        self.anneal(queue, tuning::POLISHING, length, task)
    }

    /// Returns two probabilities that belief propagation supplies the initial queue. The first
    /// applies when building a new plan, and the second when improving an existing plan.
    fn bp_chances(&self, length: Work, task: &Task) -> (f64, f64) {
        let most_work = tuning::MAX_CHAINS_PER_BP * length;
        let suits = order_bp::suits(&self.problem.graph, &self.origin, most_work);
        if !(suits && task.settings.uses(Part::OrderBp)) {
            (0.0, 0.0)
        } else if self.problem.is_narrow {
            tuning::NARROW_BP_CHANCES
        } else {
            tuning::BP_CHANCES
        }
    }

    /// Anneals `queue` for `allowed` work, and returns the best plan seen. The temperature falls
    /// linearly from a random value in the range `first`.
    fn anneal(
        &self,
        queue: Queue,
        first: Range<f32>,
        allowed: Work,
        task: &mut Task,
    ) -> Option<Itinerary> {
        let AnnealingInstance { whole, penalty, .. } = &self.problem;
        let (first, work_before) = (task.random.random_range(first), task.meter.work);
        let temperature = |used: f32| self.barrier * (first + (tuning::COLD - first) * used);
        let mut chain = Chain::new(&self.problem, queue);
        let mut batch = Batch::new(whole, *penalty);
        let (mut best, mut used) = (None::<Itinerary>, 0.0);
        while let Some(found) = chain.epoch(temperature(used), &mut batch, task) {
            best = [found].into_iter().chain(best).min_by_key(Itinerary::score);
            used = (task.meter.work - work_before) as f32 / allowed as f32;
            if used >= 1.0 || task.meter.must_stop() {
                break;
            }
        }
        best
    }
}

fn barrier(plan: &Itinerary, above_shortest: u64) -> f32 {
    above_shortest as f32 / plan.kills().len().max(1) as f32
}

impl LocalSearch for Annealing {
    type Plan = Itinerary;

    const RESTARTS: f64 = tuning::RESTARTS;
    const FULL_SET_UP: Work = tuning::WORK_PER_ZOMBIE * tuning::MAX_ZOMBIES;

    /// Builds a graph around the best plan's route. Returns `None` if the graph has more than
    /// [`MAX_WEAPONS`] weapons.
    fn set_up(allowed: Work, search: &mut Search) -> Option<Self> {
        let zombies = (allowed / tuning::WORK_PER_ZOMBIE).min(tuning::MAX_ZOMBIES);
        let mut graph = search.graph(search.shortest, zombies as usize);
        if zombies == tuning::MAX_ZOMBIES
            && search.potentials_work() <= allowed
            && search.settings.uses(Part::SoftCosts)
        {
            let barrier = barrier(search.incumbent(), search.above_shortest());
            let temperature = tuning::SOFT_COST_TEMPERATURE * barrier;
            let costs = SoftCosts::new(&graph, search.floor.map().arsenal(), temperature);
            if let Some(potentials) = search.potentials(|weaknesses| costs.of(weaknesses)) {
                graph = search.graph(&potentials, zombies as usize);
            }
        }
        Self::on(graph, search.incumbent().clone(), search.above_shortest())
    }

    fn adopt(&self, plan: &Itinerary) -> Option<Itinerary> {
        self.problem.graph.route_of(plan).map(|_| plan.clone())
    }

    fn full_length(&self) -> Work {
        let (kills, weapons) = (self.origin.kills().len(), self.origin.queue().len());
        let size = (kills * weapons).max(1) as Work;
        (tuning::WORK_PER_KILL_AND_WEAPON * size).min(tuning::MAX_LENGTH)
    }

    fn iterate(
        &self,
        parents: Option<[&Itinerary; 2]>,
        length: Work,
        task: &mut Task,
    ) -> (Itinerary, Basin) {
        let graph = &self.problem.graph;
        let start = parents.map_or(&self.origin, |[parent, _]| parent);
        let queue = Queue::of(start, graph, &mut task.random);
        let (for_new, for_later) = self.bp_chances(length, task);
        let bp_chance = match parents {
            None => for_new,
            Some(_) if task.settings.uses(Part::Crossover) => for_later,
            Some(_) => 0.0,
        };
        let temperature = self.barrier * task.random.random_range(tuning::BP_TEMPERATURE);
        let (queue, first, length) = match (task.random.random_bool(bp_chance), parents) {
            (true, None) => {
                let queue = order_bp::converge(graph, temperature, None, task);
                (queue, tuning::AFTER_BP, length)
            }
            (true, Some(parents)) => {
                let steered = crossover::steered(graph, parents, self.barrier, &mut task.random);
                let queue = order_bp::converge(&steered, temperature, Some(&queue), task);
                (queue, tuning::AFTER_BP, length)
            }
            (false, None) => (queue, tuning::HOT, tuning::HOT_CHAIN_LENGTH * length),
            (false, Some(_)) => (queue, tuning::REHEATED, length),
        };
        let found = self.anneal(queue, first, length, task);
        (found.unwrap_or_else(|| start.clone()), Basin::New)
    }

    /// Plans that share most of their kills are duplicates. A crossover needs parents that differ.
    fn are_duplicates(one: &Itinerary, other: &Itinerary) -> bool {
        let key = |kill: &Kill| (kill.cell, kill.weapon);
        let kills: FxHashSet<_> = one.kills().iter().map(key).collect();
        let common = (other.kills().iter()).filter(|kill| kills.contains(&key(kill)));
        common.count() as f32 >= tuning::DUPLICATE_SHARE * kills.len() as f32
    }
}
