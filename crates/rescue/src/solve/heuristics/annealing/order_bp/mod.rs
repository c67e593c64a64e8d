//! Reinforced belief propagation over the order of the weapons. It proposes a queue for the
//! annealing to start from.
//!
//! F. R. Kschischang, B. J. Frey and H.-A. Loeliger, "Factor graphs and the sum-product algorithm",
//! IEEE Transactions on Information Theory 47(2), 2001. For reinforcement, A. Braunstein and
//! R. Zecchina, "Learning by message passing in networks of discrete synapses", Physical Review
//! Letters 96(3), 2006.
//!
//! Annealing works on one queue, which soon fits one route so well that no small move improves it.
//! Here neither the queue nor the route is fixed. The queue is modelled as a circle of positions,
//! called [`slots`], and the route is cut into parts, called *stages*. Each [`weapon`] has a
//! probability of being in each slot, and of being carried through each stage.
//!
//! Each (zombie, weapon) pair sends its weapon a message that says which slots make the routes
//! through that pair cheap. [`mean_field`] estimates the cost of the swaps. *Reinforcement* slowly
//! makes likely values more likely, until one queue remains.

mod mean_field;
mod slots;
#[cfg(test)]
mod tests;
mod weapon;

use std::borrow::Cow;

use fearless_simd::{Level, dispatch};
use rand::Rng;

use self::mean_field::{MeanField, stage_of};
use self::slots::Slots;
use self::weapon::WeaponBelief;
use super::queue::{Position, Queue};
use super::subgraph::{LAST_TICK, Tick};
use crate::solve::heuristics::forward_backward::{ForwardBackward, Weight};
use crate::solve::model::graph::Graph;
use crate::solve::model::itinerary::Itinerary;
use crate::solve::search::Task;
use crate::solve::tuning::order_bp::{self as tuning, SLOTS, STAGES};
use crate::solve::work::{self, Work};

/// The lower limit on `1 - probability`. The code divides by that value, so it must not be zero.
const MIN_COMPLEMENT: f32 = 1e-3;

/// Whether belief propagation is worth running: the plan `best` has at most [`SLOTS`] kills per
/// pass through the queue, and belief propagation would take at most `most_work`.
pub(super) fn suits(graph: &Graph, best: &Itinerary, most_work: Work) -> bool {
    best.kills().len() as u64 <= best.laps() * SLOTS as u64
        && sweep_work(graph) * tuning::SWEEPS as Work <= most_work
}

/// Runs belief propagation from random initial biases, and returns the queue that it converges to.
/// Each weapon that is in `guide` also has a bias towards its position there.
pub(super) fn converge(
    graph: &Graph,
    temperature: f32,
    guide: Option<&Queue>,
    task: &mut Task,
) -> Queue {
    let mean_field = MeanField::new(graph.weapons.len(), temperature, &mut task.random);
    let strength = task.random.random_range(tuning::GUIDE_FIELD);
    let fields = (0..graph.weapons.len() as u16).map(|weapon| {
        let old = guide.map(|queue| queue.placement(weapon));
        let old = old.filter(|old| old.expiry > 0);
        Slots::from_fn(|slot| {
            let pull = old.map_or(0.0, |old| strength * nearness(slot, old.position));
            pull + task.random.random_range(tuning::FIELD_NOISE)
        })
    });
    let mut beliefs = Beliefs {
        routes: ForwardBackward::new(Cow::Borrowed(graph), temperature.into()),
        weapons: fields.map(WeaponBelief::new).collect(),
        mean_field,
        messages: vec![Slots::ONE; graph.choices.len()],
        cavities: vec![Slots::ZERO; graph.choices.len()],
        demands: vec![0.0; graph.choices.len()],
    };
    for sweep in 0..tuning::SWEEPS {
        dispatch!(Level::new(), _simd => beliefs.update(sweep));
        task.meter.work += sweep_work(&beliefs.routes.graph);
        if (sweep + 1) % tuning::SWEEPS_PER_PRUNING == 0 {
            task.meter.work += beliefs.prune();
            if task.meter.must_stop() {
                break;
            }
        }
    }
    beliefs.queue()
}

/// Returns 1 if `position` is at `slot`, and less the further apart they are on the circle.
fn nearness(slot: usize, position: Position) -> f32 {
    let per_slot = (1 << Position::BITS) / SLOTS;
    let offset = position.wrapping_sub((slot * per_slot) as Position);
    let distance = f32::from(offset) / (per_slot as f32 * tuning::GUIDE_WIDTH);
    (1.0 + distance * distance).recip()
}

struct Beliefs<'a> {
    routes: ForwardBackward<'a, Slots>,
    weapons: Vec<WeaponBelief>,
    mean_field: MeanField,
    /// One message for each (zombie, weapon) pair. A message holds a weight for each queue
    /// position. A high weight means: if the weapon has this position, then the routes that kill
    /// this zombie with this weapon are cheap.
    messages: Vec<Slots>,
    /// For each (zombie, weapon) pair, the probability that the weapon is at each queue position,
    /// based only on the messages from other pairs (the cavity distribution).
    cavities: Vec<Slots>,
    /// For each (zombie, weapon) pair, a measure of how much the routes use the pair. This is the
    /// highest value seen since the last call to `prune`.
    demands: Vec<f32>,
}

impl Beliefs<'_> {
    /// Updates all messages once: from weapons to zombies, along the routes, and back to weapons.
    #[inline(always)]
    fn update(&mut self, sweep: usize) {
        let done = sweep as f32 / tuning::SWEEPS as f32;
        let graph = &self.routes.graph;
        for node in graph.zombies() {
            let stage = stage_of(graph.progress[node]);
            for (index, choice) in graph.choices.indexed(node) {
                let weapon = &self.weapons[choice.weapon as usize];
                self.cavities[index] = weapon.cavity(stage, self.messages[index]);
            }
        }

        self.routes.decays = self.mean_field.decays(&graph.progress, done);
        self.routes.run(&self.cavities);
        if sweep.is_multiple_of(tuning::SWEEPS_PER_LAP_COUNT) {
            self.mean_field.count_laps(&self.routes);
        }
        self.send_messages();

        let (carrying, mut carried) = (self.mean_field.carrying(), [0.0; STAGES]);
        for weapon in &mut self.weapons {
            weapon.update(&carrying);
            weapon.reinforce(tuning::LAST_REINFORCEMENT * done);
            for (stage, count) in carried.iter_mut().enumerate() {
                *count += weapon.carried(stage);
            }
        }
        self.mean_field.count_carried(carried);
    }

    /// Moves the message of each (zombie, weapon) pair towards its new value. That value is based
    /// on the odds that a route changes to this weapon at this zombie.
    #[inline(always)]
    fn send_messages(&mut self) {
        let (routes, graph) = (&self.routes, &*self.routes.graph);
        for node in graph.zombies() {
            let stage = stage_of(graph.progress[node]);
            for (index, choice) in graph.choices.indexed(node) {
                let (starting, message) = (routes.starting[index], &mut self.messages[index]);
                let demand = (starting * (SLOTS as f32).recip() + routes.continuing[index]).sum();
                self.demands[index] = self.demands[index].max(demand);
                let marginal = (starting * self.cavities[index]).sum();
                let odds = (1.0 - marginal).max(MIN_COMPLEMENT).recip();
                *message = message.zip(starting, |old, starting| {
                    let new = 1.0 + starting * odds;
                    old * (1.0 + tuning::MESSAGE_STEP * (new - old) / (new + old))
                });
                self.weapons[choice.weapon as usize].receive(stage, *message);
            }
        }
    }

    /// Removes the (zombie, weapon) pairs that almost no route has used since the previous call.
    /// Returns the work done.
    fn prune(&mut self) -> Work {
        let size = self.routes.graph.size();
        let is_wanted = |index: usize| self.demands[index] >= tuning::LEAST_DEMAND;
        if let Some(kept) = self.routes.restrict(is_wanted) {
            self.messages = kept.iter().map(|&index| self.messages[index]).collect();
            self.cavities.truncate(kept.len());
        }
        self.demands = vec![0.0; self.messages.len()];
        work::PER_ITEM_PRUNED * size as Work
    }

    /// Builds a queue from each weapon's most likely position and most likely carrying distance.
    fn queue(&self) -> Queue {
        let positions: Vec<_> = self.weapons.iter().map(WeaponBelief::position).collect();
        let mut order: Vec<_> = (0..positions.len()).collect();
        order.sort_by(|&one, &other| positions[one].total_cmp(&positions[other]));
        let expiry =
            |weapon: &WeaponBelief| (weapon.stages() * (LAST_TICK as usize + 1) / STAGES) as Tick;
        Queue::new(&order, self.weapons.iter().map(expiry).collect())
    }
}

fn sweep_work(graph: &Graph) -> Work {
    work::PER_SLOTTED_CHOICE * graph.choices.len() as Work
        + work::PER_SLOTTED_NODE * graph.nodes() as Work
        + work::PER_SLOTTED_WEAPON * graph.weapons.len() as Work
}
