//! Simulated annealing of the queue, for plans of many laps.
//!
//! Only the [`queue`] is annealed: the order of the weapons, and how far each is carried. The route
//! and the weapon for each zombie are not guessed, but solved afresh for every queue that is tried,
//! in a [`batch`] of sixteen.
//!
//! An order soon fits its route so well that no small change can leave it, and runs from one start
//! end far apart. So many lineages start hot, and later trials only warm the good ones.

mod batch;
mod chain;
mod course;
mod outlook;
mod propose;
mod queue;

use std::ops::Range;

use rand::Rng;

use self::chain::Chain;
use self::course::{Cost, Course, Unit};
use self::queue::MAX_WEAPONS;
use super::itinerary::Itinerary;
use super::ledger::{Ledger, Work};
use super::lineages::{Method, Trial};
use super::network::{Charter, Network};
use super::survey::Survey;

/// The zombies off the starting route that may be used. More would mostly slow the scouts.
const MAX_ZOMBIES: usize = 1500;

/// A weapon fired a lap late is fined twice its real cost, or the fines would be gamed.
const FINE_PER_LAP: u64 = 4;

/// The temperatures at which a new lineage and a later trial start, and at which both end. They are
/// multiples of the [`heat`].
const HOT: Range<f32> = 1.1..1.6;
const WARM: Range<f32> = 0.25..1.0;
const COLD: f32 = 0.06;

/// Up to this many kills for each weapon, the heat alone sets the temperature. The cap keeps [`COLD`]
/// cold on very long routes.
const SUPPLE_KILLS: f32 = 3.5;
const MAX_STIFFNESS: f32 = 3.0;

/// The softness of the [`outlook`], as a multiple of the heat.
const SOFTNESS: f32 = 0.4;

/// A trial that warms a lineage is this many times shorter than one that starts it.
const WARM_TRIALS_PER_HOT: Work = 3;

/// What the queue adds to each kill of the best plan, which is the size of the obstacles to a better.
fn heat(plain: &Survey, best: &Itinerary) -> f32 {
    (best.score().total() - plain.cheapest_total()) as f32 / best.kills().len().max(1) as f32
}

/// Moving a weapon upsets each of its kills at random, so obstacles grow with the root of those.
fn stiffness(best: &Itinerary) -> f32 {
    let kills_per_weapon = best.kills().len() as f32 / best.queue().len().max(1) as f32;
    (kills_per_weapon / SUPPLE_KILLS)
        .sqrt()
        .clamp(1.0, MAX_STIFFNESS)
}

#[derive(Debug)]
pub(super) struct Annealing {
    network: Network,
    leg_extras: Vec<u64>,
    /// The whole network.
    whole: Course,
    /// What new lineages start from.
    origin: Itinerary,
    /// In the course's unit.
    heat: f32,
    /// For firing a weapon a whole route late.
    fine: Cost,
    hot_trial_work: Work,
}

impl Annealing {
    /// About the best plan's route. `None` if too many weapons are near it.
    pub(super) fn of_best(
        plain: Charter,
        hot_trial_work: Work,
        ledger: &mut Ledger,
    ) -> Option<Self> {
        let origin = ledger.best().clone();
        let network = plain.one_way(&origin, MAX_ZOMBIES, ledger);
        Self::new(network, origin, plain.survey, ledger.best(), hot_trial_work)
    }

    /// About the route with the best outlook. `None` if too many weapons are near it.
    pub(super) fn afresh(
        plain: Charter,
        hot_trial_work: Work,
        ledger: &mut Ledger,
    ) -> Option<Self> {
        let sample = plain.one_way(
            &plain.survey.cheapest_route(plain.floor),
            MAX_ZOMBIES,
            ledger,
        );
        let survey = outlook::survey(
            plain.floor,
            &sample,
            SOFTNESS * heat(plain.survey, ledger.best()),
        );
        ledger.spend(survey.work());
        let origin = survey.cheapest_route(plain.floor);
        let network = Charter {
            survey: &survey,
            ..plain
        }
        .one_way(&origin, MAX_ZOMBIES, ledger);
        Self::new(network, origin, plain.survey, ledger.best(), hot_trial_work)
    }

    /// From `origin`, which `network` holds. `None` if that has too many weapons.
    pub(super) fn new(
        network: Network,
        origin: Itinerary,
        plain: &Survey,
        best: &Itinerary,
        hot_trial_work: Work,
    ) -> Option<Self> {
        if network.weapons.len() > MAX_WEAPONS {
            return None;
        }
        let unit = Unit::fitting(origin.score().total() - plain.cheapest_total());
        let leg_extras = network.leg_extras();
        let everything = vec![true; network.choices.items().len()];
        Some(Self {
            whole: Course::new(&network, &leg_extras, unit, &everything),
            network,
            leg_extras,
            origin,
            heat: heat(plain, best) * stiffness(best) / (1_u64 << unit.shift) as f32,
            fine: unit.cost(best.laps() * FINE_PER_LAP),
            hot_trial_work,
        })
    }
}

impl Method for Annealing {
    type Entry = Itinerary;

    const ROUND_TRIALS: usize = 8;

    fn trial(&self, parent: Option<&Itinerary>, trial: &mut Trial) -> Itinerary {
        let (start, first_temperatures, allowed) = match parent {
            None => (&self.origin, HOT, self.hot_trial_work),
            Some(parent) => (parent, WARM, self.hot_trial_work / WARM_TRIALS_PER_HOT),
        };
        let first = trial.random.random_range(first_temperatures);
        let mut chain = Chain::new(self, start, trial);
        let mut best = start.clone();
        let mut used = 0.0;
        while let Some(found) = chain.spell(self.heat * (first + (COLD - first) * used), trial) {
            if found.score() <= best.score() {
                best = found;
            }
            used = trial.work as f32 / allowed as f32;
            if used >= 1.0 || trial.must_stop() {
                break;
            }
        }
        best
    }
}
