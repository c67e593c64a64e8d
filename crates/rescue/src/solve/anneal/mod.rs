//! Simulated annealing of the queue, for plans of many laps.
//!
//! Only the [`queue`] is annealed: the order of the weapons, and how far each is carried. The route
//! and the weapon for each zombie are not guessed, but solved afresh for every queue that is tried,
//! in a [`batch`] of sixteen.
//!
//! An order soon fits its route so well that no small change can leave it. So a trial bars a stretch
//! of the route, and anneals a way round before the stretch opens again.

mod batch;
mod chain;
mod course;
mod propose;
mod queue;

use std::ops::Range;

use rand::Rng;

use self::chain::Chain;
use self::course::{Cost, Course, Unit};
use self::queue::MAX_WEAPONS;
use super::itinerary::Itinerary;
use super::ledger::Work;
use super::lineages::{Method, Trial};
use super::network::{Network, random_stretch};

/// A weapon fired a lap late is fined twice its real cost, or the fines would be gamed.
const FINE_PER_LAP: u64 = 4;

/// How a kind of trial runs. Temperatures are in [`Annealing::heat`].
struct Schedule {
    /// The work, for each kill on the route.
    work_per_kill: Work,
    first_temperature: Range<f32>,
    /// The share of the route that is barred.
    barred: Range<f32>,
}

const LAST_TEMPERATURE: f32 = 0.15;

/// The part of a trial for which the stretch stays barred.
const BARRED_FOR: f32 = 0.6;

/// The whole network, at some cost for each leg.
struct Terrain {
    leg_extras: Vec<u64>,
    whole: Course,
}

#[derive(Debug)]
pub(super) struct Annealing {
    network: Network,
    leg_extras: Vec<u64>,
    /// What new lineages start from.
    origin: Itinerary,
    unit: Unit,
    /// What the queue adds to the cost of each kill, which is the scale of the search's obstacles.
    heat: f32,
    /// For firing a weapon a whole route late.
    fine: Cost,
    /// The most work for one trial.
    longest_trial: Work,
}

impl Annealing {
    /// `origin` is a plan in `network`, with a total of `extra` above the plain bound. `None` if the
    /// network has too many weapons.
    pub(super) fn new(
        network: Network,
        origin: Itinerary,
        best: &Itinerary,
        plain_bound: u64,
        longest_trial: Work,
    ) -> Option<Self> {
        let unit = Unit::fitting(origin.score().total() - plain_bound);
        let extra = best.score().total() - plain_bound;
        (network.weapons.len() <= MAX_WEAPONS).then(|| Self {
            leg_extras: network.leg_extras(),
            network,
            unit,
            heat: extra as f32 / best.kills().len().max(1) as f32 / (1_u64 << unit.shift) as f32,
            fine: unit.cost(best.laps() * FINE_PER_LAP),
            origin,
            longest_trial,
        })
    }

    fn terrain(&self, leg_extras: Vec<u64>) -> Terrain {
        let everything = vec![true; self.network.choices.items().len()];
        Terrain {
            whole: Course::new(&self.network, &leg_extras, self.unit, &everything),
            leg_extras,
        }
    }

    /// The network with a fine on the stops of a random stretch of a plan.
    fn barring(&self, plan: &Itinerary, share: f32, random: &mut impl Rng) -> Vec<u64> {
        let network = &self.network;
        let stretch = random_stretch(share, random);
        let stops = network
            .route_of(plan)
            .into_iter()
            .map(|place| network.choices.row_of(place));
        let mut is_barred = vec![false; network.stops()];
        for stop in stops.filter(|&stop| stretch.contains(&network.progress[stop])) {
            is_barred[stop] = true;
        }
        let toll = (self.heat * 3.0) as u64 * (1 << self.unit.shift);
        let legs = network.legs.items().iter().zip(&self.leg_extras);
        let extras: Vec<_> = legs
            .map(|(leg, extra)| extra + toll * u64::from(is_barred[leg.to as usize]))
            .collect();
        extras
    }
}

impl Method for Annealing {
    type Entry = Itinerary;

    fn trial(&self, parent: Option<&Itinerary>, trial: &mut Trial) -> Itinerary {
        let schedule = match parent {
            None => Schedule {
                work_per_kill: 800000,
                first_temperature: 1.2..1.2 * 1.2,
                barred: 0.0..0.001,
            },
            Some(_) => Schedule {
                work_per_kill: 150000,
                first_temperature: 0.3..1.2,
                barred: 0.0..0.2,
            },
        };
        let start = parent.unwrap_or(&self.origin);
        let allowed =
            (schedule.work_per_kill * start.kills().len() as Work).min(self.longest_trial);
        let hot = trial.random.random_range(schedule.first_temperature);
        let share = trial.random.random_range(schedule.barred);
        let barred = self.terrain(self.barring(start, share, &mut trial.random));
        let whole = self.terrain(self.leg_extras.clone());
        trial.work += self.network.size() as Work * 60;

        let work_before = trial.work;
        let mut chain = Chain::new(self, start, trial);
        let mut best: Option<Itinerary> = None;
        let mut used = 0.0;
        while used < 1.0 {
            let temperature = self.heat * (hot + (LAST_TEMPERATURE - hot) * used);
            let found = chain.spell(
                if used < BARRED_FOR { &barred } else { &whole },
                temperature,
            );
            best = best.into_iter().chain(found).min_by_key(Itinerary::score);
            used = (chain.trial().work - work_before) as f32 / allowed as f32;
            if chain.trial().deadline.has_passed() {
                break;
            }
        }
        let best = best.unwrap_or_else(|| start.clone());
        best
    }
}
