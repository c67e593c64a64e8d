//! The part of the market's network that one trial works on.

use std::borrow::Cow;
use std::ops::Range;

use super::flow::Flow;
use super::market::Market;
use crate::solve::itinerary::Itinerary;
use crate::solve::network::{Network, START};

/// The choices kept are the likeliest at this multiple of the temperature, when the old route outside
/// the window is this many times as attractive.
const SPREAD: f64 = 1.5;
const PULL: f64 = 2.0;

/// The tail can come back to any weapon for a few swaps, so no price there is above this.
const MAX_TAIL_PRICE: f64 = 5.0;

/// The order of the queue rules out most of the tail's choices, so it keeps any this likely.
const LEAST_TAIL_CHANCE: f64 = 1e-4;

/// The choices for each kill in a plan's [surroundings](Market::surroundings).
const SURROUNDING_CHOICES: usize = 10;

/// A choice of a plan's route, and whether it lies in the window.
pub(super) struct Anchor {
    pub(super) stop: usize,
    pub(super) choice: usize,
    pub(super) is_in_window: bool,
}

impl Market {
    /// A network of one of this market's plans, and what lies near it.
    pub(in crate::solve) fn surroundings(&self, entry: &super::Entry) -> Network {
        let anchors = self.anchors(&entry.itinerary, 0.0..0.0);
        self.sift(&anchors, SURROUNDING_CHOICES * self.kills, entry.tail)
    }

    /// A plan's choices, given the window as a range of progress.
    pub(super) fn anchors(&self, plan: &Itinerary, window: Range<f32>) -> Vec<Anchor> {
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
    /// `tail` is the share of the route that may have more laps.
    pub(super) fn sift(&self, anchors: &[Anchor], count: usize, tail: f32) -> Network {
        let network = &self.network;
        let temperature = SPREAD * self.temperature;
        let head = network.stops_before(1.0 - tail);
        let (head_choices, head_legs) = (
            network.choices.places(head).start,
            network.legs.places(head).start,
        );

        let choices = network.choices.items().iter();
        let mut factors: Vec<_> = choices
            .map(|choice| self.factor(choice.weapon, temperature))
            .collect();
        let tail_factor = (-MAX_TAIL_PRICE / temperature).exp();
        for factor in &mut factors[head_choices..] {
            *factor = factor.max(tail_factor);
        }
        for anchor in anchors
            .iter()
            .filter(|anchor| !anchor.is_in_window && anchor.stop < head)
        {
            factors[anchor.choice] = factors[anchor.choice].sqrt() * PULL;
        }
        let mut flow = Flow::new(Cow::Borrowed(network), temperature);
        let chances = flow.chances(&factors);

        let least = nth_largest(&chances.choices, count);
        let is_likely = |chances: &[f64], head: usize| {
            let least_at = |place| {
                if place < head {
                    least
                } else {
                    least.min(LEAST_TAIL_CHANCE)
                }
            };
            let places = chances.iter().enumerate();
            places
                .map(|(place, &chance)| chance >= least_at(place))
                .collect::<Vec<_>>()
        };
        let mut keeps_leg = is_likely(&chances.legs, head_legs);
        let mut keeps_choice = is_likely(&chances.choices, head_choices);
        for anchor in anchors {
            keeps_choice[anchor.choice] = true;
        }
        for stop in anchors.iter().map(|anchor| anchor.stop).chain([START]) {
            keeps_leg[network.legs.places(stop)].fill(true);
        }
        // Where very many routes tie, the likeliest choices need not join up.
        let sifted = network.keeping(|leg| keeps_leg[leg], |choice| keeps_choice[choice]);
        sifted.map_or_else(|| network.clone(), |(part, _)| part)
    }
}

/// Counting from 0, or else nothing.
fn nth_largest(chances: &[f64], rank: usize) -> f64 {
    if rank >= chances.len() {
        return 0.0;
    }
    *chances
        .to_vec()
        .select_nth_unstable_by(rank, |one, other| other.total_cmp(one))
        .1
}
