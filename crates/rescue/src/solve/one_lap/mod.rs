//! Belief propagation, for arsenals so large that the best plan is nearly one lap.
//!
//! In one lap the order of the queue is no constraint, since it is simply the order of use. What is
//! left is a shortest path on which no weapon has two runs. [`beliefs`] settles which zombie gets
//! which weapon, and [`decode`] reads off a plan, with a few more laps in its *tail* if they pay.
//!
//! Beliefs settle on whichever route they are near when reinforcement takes hold. So a trial keeps a
//! plan's route loosely in place but for one *window*, and lets the beliefs settle anew.

mod beliefs;
mod decode;
mod flow;
mod market;

use std::ops::Range;

use rand::Rng;
use rustc_hash::FxHashMap;

use self::beliefs::Beliefs;
use self::flow::Flow;
pub(super) use self::market::Market;
use super::itinerary::Itinerary;
use super::ledger::Work;
use super::lineages::{Method, Trial};
use super::network::{Network, START};

/// The share of the route in a window.
const WINDOW: Range<f32> = 0.05..0.5;

/// The share of the route in the tail: at first, if weapons are at their scarcest, and at all.
const FIRST_TAIL: Range<f32> = 0.04..0.08;
const TAIL: Range<f32> = 0.002..0.5;

/// A trial works on this many choices for each kill, and this many more for each in its window.
const LEAST_CHOICES: f32 = 7.0;
const WINDOW_CHOICES: f32 = 38.0;

/// The choices for each kill in a plan's [surroundings](Market::surroundings).
const SURROUNDING_CHOICES: usize = 10;

/// Those are the likeliest at this multiple of the temperature, when the old route outside the window
/// is this many times as attractive.
const SPREAD: f64 = 1.5;
const PULL: f64 = 2.0;
const WORK_PER_ITEM_SIFTED: Work = 35;

/// The favour that the old route starts with, outside and inside the window.
const FAVOUR_OUTSIDE: f64 = 1.5;
const FAVOUR_INSIDE: Range<f64> = 0.5..1.0;

/// Every favour is shaken by up to this ratio, so that no two trials are alike.
const SHAKE: f64 = 1.1;

/// Reinforcement grows by this much a round.
const REINFORCEMENT_STEP: f64 = 3e-5;

/// Beliefs are read after they have been found free of conflict this often, or at the last round.
const ROUNDS_PER_CHECK: usize = 10;
const CALM_CHECKS: usize = 4;
const MAX_ROUNDS: usize = 300;

/// A plan, and the share of the route that was left to its tail.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    itinerary: Itinerary,
    tail: f32,
}

impl AsRef<Itinerary> for Entry {
    fn as_ref(&self) -> &Itinerary {
        &self.itinerary
    }
}

/// A choice of a plan's route, and whether it lies in the window.
struct Anchor {
    stop: usize,
    choice: usize,
    is_in_window: bool,
}

impl Method for Market {
    type Entry = Entry;

    const ROUND_TRIALS: usize = 4;

    fn trial(&self, parent: Option<&Entry>, trial: &mut Trial) -> Entry {
        let random = &mut trial.random;
        let (window, tail, anchors) = match parent {
            None => (
                1.0,
                random.random_range(FIRST_TAIL) * self.scarcity() as f32,
                Vec::new(),
            ),
            Some(parent) => {
                let window = random.random_range(WINDOW);
                let growth = [1.0, 1.0, 0.7, 1.4][random.random_range(0..4)];
                let tail = (parent.tail * growth).clamp(TAIL.start, TAIL.end);
                let start = random.random::<f32>() - window / 2.0;
                (
                    window,
                    tail,
                    self.anchors(&parent.itinerary, start..start + window),
                )
            }
        };
        let part = self.sift(
            &anchors,
            ((LEAST_CHOICES + window * WINDOW_CHOICES) * self.kills as f32) as usize,
        );
        trial.work += self.network.size() as Work * WORK_PER_ITEM_SIFTED;

        let bidders = part.choices_before(1.0 - tail);
        let favours = self.favours(&part, bidders, &anchors, &mut trial.random);
        let mut beliefs = Beliefs::new(&part, self.temperature, favours, bidders);
        let mut calm_checks = 0;
        for round in 1..=MAX_ROUNDS {
            trial.work += beliefs.update(REINFORCEMENT_STEP * round as f64);
            calm_checks +=
                usize::from(round % ROUNDS_PER_CHECK == 0 && beliefs.excess_runs() < 1.0);
            if calm_checks == CALM_CHECKS || trial.must_stop() {
                break;
            }
        }
        let itinerary = decode::decode(&part, &beliefs.choice_prices(), &mut trial.work);
        Entry { itinerary, tail }
    }
}

impl Market {
    /// A network of one of this market's plans, and what lies near it.
    pub(super) fn surroundings(&self, plan: &Itinerary) -> Network {
        self.sift(
            &self.anchors(plan, 0.0..0.0),
            SURROUNDING_CHOICES * self.kills,
        )
    }

    /// A plan's choices, given the window as a range of progress.
    fn anchors(&self, plan: &Itinerary, window: Range<f32>) -> Vec<Anchor> {
        let anchor = |choice: usize| {
            let stop = self.network.choices.row_of(choice);
            Anchor {
                stop,
                choice,
                is_in_window: window.contains(&self.network.progress[stop]),
            }
        };
        self.network
            .route_of(plan)
            .into_iter()
            .map(anchor)
            .collect()
    }

    /// About `count` choices: the old route, those near it, and all that is promising in the window.
    fn sift(&self, anchors: &[Anchor], count: usize) -> Network {
        let temperature = SPREAD * self.temperature;
        let choices = self.network.choices.items().iter();
        let mut factors: Vec<_> = choices
            .map(|choice| self.factor(choice.weapon, temperature))
            .collect();
        for anchor in anchors.iter().filter(|anchor| !anchor.is_in_window) {
            factors[anchor.choice] = factors[anchor.choice].sqrt() * PULL;
        }
        let mut flow = Flow::new(&self.network, temperature);
        let chances = flow.chances(&factors);
        let mut ranked = chances.choices.clone();
        let least = match ranked.get(count) {
            Some(_) => {
                *ranked
                    .select_nth_unstable_by(count, |one, other| other.total_cmp(one))
                    .1
            }
            None => 0.0,
        };
        let is_likely = |chances: &[f64]| chances.iter().map(|&chance| chance >= least).collect();
        let mut keeps_leg: Vec<_> = is_likely(&chances.legs);
        let mut keeps_choice: Vec<_> = is_likely(&chances.choices);
        anchors
            .iter()
            .for_each(|anchor| keeps_choice[anchor.choice] = true);
        for stop in anchors.iter().map(|anchor| anchor.stop).chain([START]) {
            keeps_leg[self.network.legs.places(stop)].fill(true);
        }
        // Where very many routes tie, the likeliest choices need not join up.
        let sifted = self
            .network
            .keeping(|leg| keeps_leg[leg], |choice| keeps_choice[choice]);
        sifted.unwrap_or_else(|| self.network.clone())
    }

    /// The favour that each choice of `part` starts with. One in the tail just pays the going price.
    fn favours(
        &self,
        part: &Network,
        bidders: usize,
        anchors: &[Anchor],
        random: &mut impl Rng,
    ) -> Vec<f64> {
        let inside = random.random_range(FAVOUR_INSIDE);
        let favour_of = |anchor: &Anchor| {
            let kill = (
                self.network.spots[anchor.stop],
                self.network.choice(anchor.choice).weapon,
            );
            (
                kill,
                if anchor.is_in_window {
                    inside
                } else {
                    FAVOUR_OUTSIDE
                },
            )
        };
        let old_kills: FxHashMap<_, _> = anchors.iter().map(favour_of).collect();
        let mut favours = Vec::new();
        for stop in part.zombies() {
            favours.extend(part.choices.placed(stop).map(|(place, choice)| {
                let old = old_kills.get(&(part.spots[stop], choice.weapon));
                if place < bidders {
                    old.unwrap_or(&1.0) * random.random_range(1.0..SHAKE)
                } else {
                    self.factor(choice.weapon, self.temperature)
                }
            }));
        }
        favours
    }
}
