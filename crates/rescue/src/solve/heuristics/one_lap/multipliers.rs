//! Estimates a Lagrange multiplier for each weapon, and finds the routes that are good under them.
//!
//! The plain potentials favour routes that lean on the few strongest weapons, which one lap cannot.
//! Belief propagation without reinforcement oscillates, but its mean gives each weapon a multiplier.
//! Potentials with those in their node costs show the routes that a one-lap plan can afford.
//!
//! A weapon may be in demand only on the routes that were best so far, and its multiplier then steers
//! away from just those. So multipliers are also *pooled* over the weapons of each force, which leaves
//! only the demand that any route would make.

use rustc_hash::FxHashMap;

use super::beam_search::{self, Guide};
use super::belief_propagation::BeliefPropagation;
use crate::solve::ablation::Part;
use crate::solve::model::graph::Graph;
use crate::solve::search::Search;
use crate::solve::tuning::one_lap as tuning;
use crate::solve::work::Work;
use crate::{Arsenal, Weakness, WeaponId};

/// No multiplier makes a choice less likely than this, which keeps products in range.
const LEAST_FACTOR: f64 = 1e-14;

/// What all iterations share.
#[derive(Debug)]
pub(super) struct OneLapInstance {
    pub(super) graph: Graph,
    /// The kills on the plain route.
    pub(super) kills: usize,
    pub(super) plain_bound: u64,
    pub(super) temperature: f64,
    /// In the arsenal's order.
    multipliers: Vec<f64>,
    pooled: Vec<f64>,
}

impl OneLapInstance {
    pub(super) fn new(allowed: Work, search: &mut Search) -> Self {
        let route = search.plain.cheapest_route(search.floor);
        let kills = route.kills().len().max(1);
        let mean_shots = (route.score().shots() as f64 / kills as f64).max(1.0);
        let zombies = (allowed / tuning::WORK_PER_ZOMBIE).min(tuning::MAX_ZOMBIES) as usize;
        let least = tuning::LEAST_ZOMBIES_PER_KILL * kills;
        let zombies = zombies.max(least);
        let mut problem = Self {
            graph: search.graph(search.plain, zombies),
            kills,
            plain_bound: search.plain.cheapest_total(),
            temperature: tuning::TEMPERATURE_SCALE
                * libm::pow(mean_shots, tuning::TEMPERATURE_EXPONENT),
            pooled: Vec::new(),
            multipliers: vec![0.0; search.floor.map().arsenal().weapons().len()],
        };
        let run_costs = problem.estimate_multipliers(search);
        if zombies == least {
            // A plan now, since even one iteration takes far longer than this.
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
        if problem.scarcity() > tuning::SCARCE
            && search.settings.uses(Part::Rerouting)
            && search.is_open()
            && search.potentials_work() <= allowed
            && let Some(potentials) = search.potentials(|weaknesses| problem.node_cost(weaknesses))
        {
            problem.graph = search.graph(&potentials, zombies);
        }
        problem
    }

    /// The kills for each weapon of the arsenal, up to 1.
    fn scarcity(&self) -> f64 {
        (self.kills as f64 / self.multipliers.len() as f64).min(1.0)
    }

    /// The share of the route in a new start's tail, from the shortest at 0 to the longest at 1. It
    /// holds at least the kills for which the first lap has no weapons left.
    pub(super) fn first_tail(&self, draw: f32) -> f32 {
        let between = |(first, last): (f32, f32)| first + draw * (last - first);
        let weapons_per_kill = self.multipliers.len() as f32 / self.kills as f32;
        let left_over = 1.0 - between(tuning::FIRST_LAP_KILLS_PER_WEAPON) * weapons_per_kill;
        left_over.max(between(tuning::FIRST_TAIL) * self.scarcity() as f32)
    }

    /// For each of the graph's weapons, how much less likely its multiplier makes a run.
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

    /// Gives the last sweep's cost for starting a run at each choice.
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

/// For each weapon, the mean over those of its force.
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
