//! Simulated annealing that moves many weapons at once, for routes with many kills per weapon.
//!
//! T. Schiavinotto and T. Stützle, "The linear ordering problem: instances, search space analysis and
//! algorithms", Journal of Mathematical Modelling and Algorithms 3(4), 2004.
//!
//! On a long route, it is too slow to evaluate the whole route for each move. But there the kills
//! of one weapon are far apart, and hardly affect each other. So one computation of the
//! [`min_marginals`] gives each weapon a [`profile`]: the estimated cost of the plan with that
//! weapon at each queue position. Each *step* moves some of the weapons. For each one, it draws
//! where to queue the weapon and when to discard it, using the Boltzmann distribution of the
//! profile.

mod min_marginals;
mod profile;
#[cfg(test)]
mod tests;

use rand::Rng;
use rand::seq::SliceRandom;
use rustc_hash::FxHashMap;

use self::min_marginals::{Cost, MinMarginals, Queue, Trellis};
use self::profile::Profile;
use super::multi_start::{Basin, LocalSearch};
use crate::solve::model::itinerary::Itinerary;
use crate::solve::search::{Search, Task};
use crate::solve::tuning::insertion as tuning;
use crate::solve::work::Work;

pub(crate) struct Insertion {
    trellis: Trellis,
    origin: Itinerary,
    /// The unit of temperature, in points.
    barrier: f64,
}

impl Insertion {
    /// Builds the queue of `plan`, and appends the unused weapons. `plan` must be in the graph.
    fn queue_of(&self, plan: &Itinerary) -> Queue {
        let weapons = &self.trellis.graph.weapons;
        let ranks: FxHashMap<_, _> = plan.queue().iter().zip(0..).collect();
        Queue::by_key(weapons.len(), |weapon| {
            ranks.get(&weapons[weapon]).copied().unwrap_or(u32::MAX)
        })
    }

    /// Draws a new queue position for each of `weapons`, assuming that no other weapon moves.
    fn step(
        &self,
        weapons: &[usize],
        labels: &mut MinMarginals,
        temperature: f64,
        task: &mut Task,
    ) {
        let ranks = labels.queue.ranks.iter();
        let mut places: Vec<_> = ranks.map(|&rank| (rank, u32::MAX)).collect();
        let mut expiries = labels.expiries.clone();
        let mut profile = Profile::default();
        for &weapon in weapons {
            task.meter.work += profile.measure(weapon, labels);
            let place;
            (place, expiries[weapon]) = profile.draw(weapon, labels, temperature, task);
            places[weapon] = (place, task.random.random());
        }
        labels.queue = Queue::by_key(places.len(), |weapon| places[weapon]);
        labels.expiries = expiries;
    }
}

impl LocalSearch for Insertion {
    type Plan = Itinerary;

    /// Restarts are not needed, because a high initial temperature already shuffles the queue.
    const RESTARTS: f64 = 0.0;
    const FULL_SET_UP: Work = tuning::WORK_PER_ZOMBIE * tuning::MAX_ZOMBIES;

    /// Builds a graph around the route of the best plan so far.
    fn set_up(allowed: Work, search: &mut Search) -> Option<Self> {
        let origin = search.incumbent().clone();
        let kills = origin.kills().len().max(1);
        let most = (tuning::ZOMBIES_PER_KILL * kills as Work).min(tuning::MAX_ZOMBIES);
        let zombies = (allowed / tuning::WORK_PER_ZOMBIE).min(most);
        // Moving a weapon changes the cost of each of its kills by a random amount. The sum of
        // these changes grows like `sqrt(kills per weapon)`, so the temperature does too.
        let kills_per_weapon = kills as f64 / origin.queue().len().max(1) as f64;
        Some(Self {
            trellis: Trellis::new(search.graph(search.shortest, zombies as usize)),
            barrier: search.above_shortest() as f64 / kills as f64 * kills_per_weapon.sqrt(),
            origin,
        })
    }

    fn adopt(&self, plan: &Itinerary) -> Option<Itinerary> {
        self.trellis.graph.route_of(plan).map(|_| plan.clone())
    }

    fn full_length(&self) -> Work {
        tuning::MAX_STEPS * self.trellis.pass_work
    }

    fn iterate(
        &self,
        parents: Option<[&Itinerary; 2]>,
        length: Work,
        task: &mut Task,
    ) -> (Itinerary, Basin) {
        let parent = parents.map(|[parent, _]| parent);
        let (graph, start) = (&self.trellis.graph, parent.unwrap_or(&self.origin));
        let route = graph.route_of(start).expect("the graph holds every start");
        let mut labels = MinMarginals::new(&self.trellis, self.queue_of(start), &route);
        let heat = task.random.random_range(tuning::FIRST_TEMPERATURE);
        let share = task.random.random_range(tuning::MOVED_SHARE);
        let mut weapons: Vec<_> = (0..graph.weapons.len()).collect();
        let (mut best, mut least) = (None, Cost::MAX);
        task.meter.work += labels.solve();
        while task.meter.work < length && !task.meter.must_stop() {
            let left = 1.0 - task.meter.work as f64 / length as f64;
            let count = (share * left.sqrt() * weapons.len() as f64).ceil() as usize;
            let (moved, _) = weapons.partial_shuffle(&mut task.random, count);
            self.step(moved, &mut labels, self.barrier * heat * left, task);
            task.meter.work += labels.solve();
            if labels.total < least {
                least = labels.total;
                best = Some((labels.route.clone(), labels.queue.order.clone()));
            }
        }
        let found = best.map(|(route, order)| graph.itinerary(route, order));
        (found.unwrap_or_else(|| start.clone()), Basin::Same)
    }
}
