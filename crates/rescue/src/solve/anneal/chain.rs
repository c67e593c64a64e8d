//! One run of the annealing, in *spells* at falling temperatures.
//!
//! Sweeping the whole network for every change would waste most of the time on routes that cannot
//! win. So each spell first sends out *scouts*: queues with many changes each, whose best routes
//! show what is within reach. The spell then anneals on those routes alone.

use std::array;

use rand::Rng;

use super::batch::{Batch, LANES, Wraps};
use super::course::{Burst, Cost, Course};
use super::propose::Proposer;
use super::queue::Queue;
use super::{Annealing, Terrain};
use crate::solve::itinerary::Itinerary;
use crate::solve::ledger::Work;
use crate::solve::lineages::Trial;

/// Each scout makes one change for this many targets.
const TARGETS_PER_CHANGE: usize = 48;

/// A spell anneals for this many times as long as it scouts.
const ANNEALING_PER_SCOUTING: Work = 3;

/// The steps after which the route that proposals go by is found afresh.
const STEPS_PER_RETRACE: Work = 128;

/// A change that costs this many times the temperature has no real chance.
const HOPELESS: f32 = 12.0;

pub(super) struct Chain<'a> {
    annealing: &'a Annealing,
    trial: &'a mut Trial,
    batch: Batch,
    queue: Queue,
    /// The queue's cost, and a route that was lately its best.
    cost: Cost,
    route: Vec<Burst>,
}

impl<'a> Chain<'a> {
    pub(super) fn new(annealing: &'a Annealing, start: &Itinerary, trial: &'a mut Trial) -> Self {
        let queue = Queue::of(start, &annealing.network, &mut trial.random);
        let batch = Batch::new(annealing.fine);
        Self {
            annealing,
            trial,
            batch,
            queue,
            cost: Cost::MAX,
            route: Vec::new(),
        }
    }

    pub(super) fn trial(&self) -> &Trial {
        self.trial
    }

    /// Anneals on part of the terrain, and gives the best plan met. `None` if no route is open.
    pub(super) fn spell(&mut self, terrain: &Terrain, temperature: f32) -> Option<Itinerary> {
        let work_before = self.trial.work;
        let course = self.scout(terrain)?;
        let steps =
            (self.trial.work - work_before) * ANNEALING_PER_SCOUTING / self.sweep_work(&course);
        self.batch.change_course();
        let mut best = (Cost::MAX, self.queue.clone());
        for step in 0..steps {
            if step % STEPS_PER_RETRACE == 0 {
                self.retrace(&course)?;
            }
            self.step(&course, temperature);
            if self.cost < best.0 {
                best.0 = self.cost;
                best.1.clone_from(&self.queue);
            }
        }
        self.batch.fill(&best.1, &course);
        self.sweep(&course, Wraps::AtCost);
        let network = &self.annealing.network;
        let route = self.batch.route(&course, 0)?;
        let (kills, last_steps) = network.kills(route.iter().map(|burst| burst.choice as usize));
        Some(Itinerary::new(kills, last_steps, best.1.order(network)))
    }

    /// Tries sixteen changes, and takes the best once each is given a random allowance, if that
    /// one then beats no change at all.
    fn step(&mut self, course: &Course, temperature: f32) {
        let proposer = Proposer {
            queue: &self.queue,
            route: &self.route,
            targets: course.real_bursts(),
        };
        self.batch.fill(&self.queue, course);
        self.batch
            .apply(&array::from_fn(|_| proposer.any(&mut self.trial.random)));
        let costs = self.sweep(course, Wraps::AtCost);
        let (mut chosen, mut least) = (None, f32::from(self.cost));
        for (lane, &cost) in costs.iter().enumerate() {
            if cost < Cost::MAX && f32::from(cost) <= least + HOPELESS * temperature {
                let merit = f32::from(cost) + temperature * self.trial.random.random::<f32>().ln();
                if merit <= least {
                    (chosen, least) = (Some(lane), merit);
                }
            }
        }
        if let Some(lane) = chosen {
            self.batch.read(lane, &mut self.queue);
            self.cost = costs[lane];
        }
    }

    /// The part of the terrain that the queue's best route and its scouts' use.
    fn scout(&mut self, Terrain { leg_extras, whole }: &Terrain) -> Option<Course> {
        self.batch.change_course();
        self.retrace(whole)?;
        let mut is_kept = vec![false; self.annealing.network.choices.items().len()];
        self.route
            .iter()
            .for_each(|burst| is_kept[burst.choice as usize] = true);
        let targets = self.bursts_beside_route(whole);
        let changes = targets.len().div_ceil(TARGETS_PER_CHANGE);
        for wraps in [Wraps::Cheap, Wraps::AtCost] {
            let proposer = Proposer {
                queue: &self.queue,
                route: &self.route,
                targets: &targets,
            };
            self.batch.fill(&self.queue, whole);
            for _ in 0..changes {
                self.batch
                    .apply(&array::from_fn(|_| proposer.aim(&mut self.trial.random)));
            }
            self.sweep(whole, wraps);
            for burst in (0..LANES)
                .filter_map(|lane| self.batch.route(whole, lane))
                .flatten()
            {
                is_kept[burst.choice as usize] = true;
            }
            let tracing = LANES * (whole.stops() + 20 * self.route.len());
            self.trial.work +=
                (changes * (600 + 2 * self.queue.ranks.len()) + tracing + 2 * whole.pairs) as Work;
        }
        Some(Course::new(
            &self.annealing.network,
            leg_extras,
            whole.unit,
            &is_kept,
        ))
    }

    /// The bursts at the route's stops, and at those one leg from it.
    fn bursts_beside_route(&self, whole: &Course) -> Vec<Burst> {
        let network = &self.annealing.network;
        let mut is_beside = vec![false; network.choices.items().len()];
        let stops = self
            .route
            .iter()
            .map(|burst| network.choices.row_of(burst.choice as usize));
        for leg in stops.chain([0]).flat_map(|stop| &network.legs[stop]) {
            is_beside[network.choices.places(leg.to as usize)].fill(true);
        }
        whole
            .real_bursts()
            .iter()
            .filter(|burst| is_beside[burst.choice as usize])
            .copied()
            .collect()
    }

    /// Finds the queue's cost and best route. `None` if it has none, or one without a kill.
    fn retrace(&mut self, course: &Course) -> Option<()> {
        self.batch.fill(&self.queue, course);
        self.cost = self.sweep(course, Wraps::AtCost)[0];
        self.route = self.batch.route(course, 0)?;
        self.route.first().map(drop)
    }

    fn sweep(&mut self, course: &Course, wraps: Wraps) -> [Cost; LANES] {
        self.trial.work += self.sweep_work(course);
        self.batch.sweep(course, wraps)
    }

    fn sweep_work(&self, course: &Course) -> Work {
        (800 + 5 * self.queue.ranks.len() + 4 * course.bursts.items().len() + course.pairs) as Work
    }
}
