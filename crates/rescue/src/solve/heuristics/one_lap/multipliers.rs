//! Estimates a price (Lagrange multiplier) for each weapon, and finds cheap routes at those prices.
//!
//! If swaps are free, the best routes return to the few strongest weapons many times. One pass
//! through the queue cannot do that. Belief propagation without reinforcement oscillates, but its
//! average gives each weapon a price. Shortest paths that include these prices are good routes for
//! one pass.
//!
//! A weapon may be needed only on the routes that were best so far. Its price would then make the
//! search avoid exactly those routes. So prices are also *pooled*: averaged over the weapons with
//! the same force. A pooled price reflects only the demand that all routes share.

use rustc_hash::FxHashMap;

use super::beam_search::{self, Guide};
use super::belief_propagation::BeliefPropagation;
use crate::solve::ablation::Part;
use crate::solve::model::graph::Graph;
use crate::solve::search::Search;
use crate::solve::tuning::one_lap as tuning;
use crate::solve::work::Work;
use crate::{Arsenal, Weakness, WeaponId};

/// The lower limit on `exp(-multiplier / temperature)`. It prevents underflow.
const LEAST_FACTOR: f64 = 1e-14;

#[derive(Debug)]
pub(super) struct OneLapInstance {
    pub(super) graph: Graph,
    /// The number of kills on the route that is cheapest with free swaps.
    pub(super) kills: usize,
    pub(super) shortest_bound: u64,
    pub(super) temperature: f64,
    /// Each weapon's Lagrange multiplier. `pooled` averages them over weapons of equal force.
    multipliers: Vec<f64>,
    pooled: Vec<f64>,
}

impl OneLapInstance {
    pub(super) fn new(allowed: Work, search: &mut Search) -> Self {
        let route = search.shortest.cheapest_route(search.floor);
        let kills = route.kills().len().max(1);
        let mean_shots = (route.score().shots() as f64 / kills as f64).max(1.0);
        let zombies = (allowed / tuning::WORK_PER_ZOMBIE).min(tuning::MAX_ZOMBIES) as usize;
        let least = tuning::LEAST_ZOMBIES_PER_KILL * kills;
        let zombies = zombies.max(least);
        let mut problem = Self {
            graph: search.graph(search.shortest, zombies),
            kills,
            shortest_bound: search.shortest.cheapest_total(),
            temperature: tuning::TEMPERATURE_SCALE
                * libm::pow(mean_shots, tuning::TEMPERATURE_EXPONENT),
            pooled: Vec::new(),
            multipliers: vec![0.0; search.floor.map().arsenal().weapons().len()],
        };
        let run_costs = problem.estimate_multipliers(search);
        if zombies == least {
            // Report a quick plan now, because even one full iteration takes much longer.
            let (graph, tail) = (&problem.graph, problem.first_tail(0.0));
            let head = &run_costs[..graph.choices_before(1.0 - tail)];
            let guide = Guide {
                prices: head,
                width: tuning::LEAST_WIDTH,
                kills,
            };
            let plan = search.serially(|meter| beam_search::decode(graph, &guide, meter));
            search.offer(&plan);
        }
        if problem.scarcity() > tuning::REBUILD_SCARCITY
            && search.settings.uses(Part::Rerouting)
            && search.is_open()
            && search.potentials_work() <= allowed
            && let Some(potentials) = search.potentials(|weaknesses| problem.node_cost(weaknesses))
        {
            problem.graph = search.graph(&potentials, zombies);
        }
        problem
    }

    /// Returns the number of kills divided by the number of weapons, capped at 1.
    fn scarcity(&self) -> f64 {
        (self.kills as f64 / self.multipliers.len() as f64).min(1.0)
    }

    /// Returns the length of a new plan's *tail*: the final fraction of the route, where Rick may
    /// go through the queue again. The tail includes all kills after the unused weapons run out.
    /// `draw` selects a length, from 0 (shortest) to 1 (longest).
    pub(super) fn first_tail(&self, draw: f32) -> f32 {
        let between = |(first, last): (f32, f32)| first + draw * (last - first);
        let weapons_per_kill = self.multipliers.len() as f32 / self.kills as f32;
        let left_over = 1.0 - between(tuning::FIRST_LAP_KILLS_PER_WEAPON) * weapons_per_kill;
        left_over.max(between(tuning::FIRST_TAIL) * self.scarcity() as f32)
    }

    /// Returns the weight `exp(-multiplier / temperature)` of changing to each weapon of the graph.
    pub(super) fn factors(&self, temperature: f64, is_pooled: bool) -> Vec<f64> {
        let by_weapon = if is_pooled {
            &self.pooled
        } else {
            &self.multipliers
        };
        let factor = |weapon: &WeaponId| libm::exp(-by_weapon[weapon.index()] / temperature);
        let factors = self.graph.weapons.iter().map(factor);
        factors.map(|factor| factor.max(LEAST_FACTOR)).collect()
    }

    fn node_cost(&self, weaknesses: &[Weakness]) -> f32 {
        let cost = |weakness: &Weakness| {
            f64::from(weakness.shots()) + self.pooled[weakness.weapon().index()]
        };
        weaknesses.iter().map(cost).fold(f64::INFINITY, f64::min) as f32
    }

    /// Sets the multipliers. Returns the price of changing weapon at each (zombie, weapon) pair.
    fn estimate_multipliers(&mut self, search: &mut Search) -> Vec<f64> {
        let (graph, choices, scarcity) = (&self.graph, self.graph.choices.len(), self.scarcity());
        let mut beliefs =
            BeliefPropagation::new(graph, self.temperature, vec![1.0; choices], choices);
        let crowding = scarcity * scarcity;
        let weight = (1.0 + tuning::SCARCITY_MARKUP * crowding) / tuning::AVERAGED_SWEEPS as f64;
        self.multipliers.fill(tuning::SCARCITY_POINTS * crowding);
        for sweep in 0..2 * tuning::AVERAGED_SWEEPS {
            search.spend_serial(beliefs.update(0.0, tuning::ESTIMATE_STEP));
            if sweep >= tuning::AVERAGED_SWEEPS {
                for (weapon, points) in graph.weapons.iter().zip(beliefs.multipliers()) {
                    self.multipliers[weapon.index()] += weight * points;
                }
            }
            if !search.is_open() {
                break;
            }
        }
        self.pooled = match search.settings.uses(Part::Pooling) {
            true => pooled(&self.multipliers, search.floor.map().arsenal()),
            false => self.multipliers.clone(),
        };
        beliefs.prices()
    }
}

/// Returns, for each weapon, the mean multiplier of all weapons that have the same force.
fn pooled(multipliers: &[f64], arsenal: &Arsenal) -> Vec<f64> {
    let forces = arsenal.weapons().iter().map(|weapon| weapon.force());
    let mut pools = FxHashMap::<_, (f64, f64)>::default();
    for (force, multiplier) in forces.clone().zip(multipliers) {
        let (sum, count) = pools.entry(force).or_default();
        (*sum, *count) = (*sum + multiplier, *count + 1.0);
    }
    forces
        .map(|force| pools[&force].0 / pools[&force].1)
        .collect()
}
