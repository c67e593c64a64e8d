//! The route's side of the beliefs: the forward-backward algorithm over stops and slots.
//!
//! A route's weight is `exp(-cost / temperature)`, times the chance that each weapon is at the slot
//! where the route fires it. Those weights outgrow any float, so each stop keeps its own scale.

use super::ring::{Ring, SLOTS};
use super::weapons::Weapons;
use super::{Dial, STAGES};
use crate::solve::network::{Network, START};

/// No cost lowers a weight by more than `exp` of this, which keeps products in range.
pub(super) const MAX_EXPONENT: f32 = 25.0;

/// The chance that a route can do without a choice is taken to be at least this.
const LEAST_DOUBT: f32 = 1e-3;

/// The most that a bid changes in one round, as a share of itself.
const DAMPING: f32 = 0.66;

/// Firing one weapon twice running needs no luck with the order, so it is worth more than it seems.
const SEQUEL_BONUS: f32 = 1.3;

/// The relative change of fading by which the turning of the dial is measured.
const NUDGE: f32 = 0.02;

#[derive(Clone, Debug)]
struct ChoiceBelief {
    /// How much likelier the route is if the weapon is here, at each slot, than if it is not.
    bid: Ring,
    /// The weight of all ways to finish that start with this choice.
    onward: Ring,
    /// The weight of the ways to get here with its weapon in hand.
    in_hand: Ring,
    /// The chance that the weapon is here, at each slot, going by its other choices alone.
    presence: Ring,
    /// The most that the route has lately wanted it.
    demand: f32,
    is_live: bool,
}

#[derive(Clone, Debug)]
struct StopBelief {
    /// The weight of all ways to finish from arriving here, scaled to a sum of 1.
    onward: Ring,
    arriving: Ring,
    /// What `onward` was scaled by, and the logarithm of all its scaling.
    scale: f32,
    magnitude: f32,
    is_live: bool,
}

pub(super) struct Routes<'a> {
    dial: &'a Dial,
    network: &'a Network,
    choices: Vec<ChoiceBelief>,
    stops: Vec<StopBelief>,
    /// Each leg's weight, times what converts from the scale of its end to that of its start.
    legs: Vec<f32>,
}

impl<'a> Routes<'a> {
    pub(super) fn new(dial: &'a Dial, network: &'a Network) -> Self {
        let choice = ChoiceBelief {
            bid: Ring::ONE,
            onward: Ring::ZERO,
            in_hand: Ring::ZERO,
            presence: Ring::ZERO,
            demand: 0.0,
            is_live: true,
        };
        let stop = StopBelief {
            onward: Ring::ONE,
            arriving: Ring::ZERO,
            scale: 1.0,
            magnitude: 0.0,
            is_live: true,
        };
        Self {
            dial,
            network,
            choices: vec![choice; network.choices.items().len()],
            stops: vec![stop; network.stops()],
            legs: vec![0.0; dial.leg_costs.len()],
        }
    }

    /// Gives up the choices that have been wanted less than this, and counts the rest.
    pub(super) fn prune(&mut self, least_demand: f32) -> usize {
        for choice in &mut self.choices {
            choice.is_live &= std::mem::take(&mut choice.demand) >= least_demand;
        }
        self.choices.iter().filter(|choice| choice.is_live).count()
    }

    /// `fadings` are the weights of turning by one slot. False if pruning has left no route.
    #[inline(always)]
    pub(super) fn sweep_back(&mut self, weapons: &Weapons, fadings: &[f32; STAGES]) -> bool {
        let (dial, network) = (self.dial, self.network);
        for stop in (START..network.end()).rev() {
            let places = network.choices.places(stop);
            let is_wanted = stop == START
                || self.choices[places.clone()]
                    .iter()
                    .any(|choice| choice.is_live);
            let beyond = if is_wanted { self.beyond(stop) } else { None };
            let Some((magnitude, beyond)) = beyond else {
                self.stops[stop].is_live = false;
                self.choices[places]
                    .iter_mut()
                    .for_each(|choice| choice.is_live = false);
                continue;
            };
            let stage = dial.stages[stop];
            let turned = beyond.turned::<true>(fadings[stage]);
            let mut total = if stop == START { turned } else { Ring::ZERO };
            for (place, choice) in network.choices.placed(stop) {
                if !self.choices[place].is_live {
                    continue;
                }
                let mut onward = turned;
                for sequel in &dial.sequels[place] {
                    let next = &self.choices[sequel.choice as usize];
                    if next.is_live {
                        onward += next.onward * self.sequel_weight(sequel.leg as usize);
                    }
                }
                let belief = &mut self.choices[place];
                belief.onward = onward * dial.choice_weights[place];
                belief.presence = weapons.presence(choice.weapon, stage, belief.bid);
                belief.in_hand = Ring::ZERO;
                total += belief.onward * belief.presence;
            }
            let (onward, sum) = total.normalised();
            self.stops[stop] = StopBelief {
                onward,
                arriving: Ring::ZERO,
                scale: sum.recip(),
                magnitude: magnitude + sum.ln(),
                is_live: true,
            };
        }
        self.stops[START].is_live
    }

    /// Scales the legs out of a stop, and sums the ways on by them. `None` if they all lead nowhere.
    #[inline(always)]
    fn beyond(&mut self, stop: usize) -> Option<(f32, Ring)> {
        let ways = self.network.legs.placed(stop).filter_map(|(place, leg)| {
            let next = &self.stops[leg.to as usize];
            next.is_live
                .then(|| (place, next, next.magnitude - self.dial.leg_costs[place]))
        });
        let top = ways
            .clone()
            .map(|(_, _, magnitude)| magnitude)
            .reduce(f32::max)?;
        let mut sum = Ring::ZERO;
        for (place, next, magnitude) in ways {
            self.legs[place] = (magnitude - top).max(-MAX_EXPONENT).exp();
            sum += next.onward * self.legs[place];
        }
        Some((top, sum))
    }

    /// Places each choice's bid with its weapon. Gives the laps in each stage, if `counts_laps`.
    #[inline(always)]
    pub(super) fn sweep_forward(
        &mut self,
        weapons: &mut Weapons,
        fadings: &[f32; STAGES],
        counts_laps: bool,
    ) -> [f32; STAGES] {
        let (dial, network) = (self.dial, self.network);
        let mut laps = [0.0; STAGES];
        for stop in START..network.end() {
            if !self.stops[stop].is_live {
                continue;
            }
            let (stage, scale) = (dial.stages[stop], self.stops[stop].scale);
            let arriving = self.stops[stop].arriving * scale;
            let mut leaving = Ring::ZERO;
            if stop == START {
                leaving.0[0] = scale / self.stops[START].onward.0[0];
            }
            for (place, choice) in network.choices.placed(stop) {
                let belief = &mut self.choices[place];
                if !belief.is_live {
                    continue;
                }
                belief.revise(arriving);
                weapons.bid(choice.weapon, stage, belief.bid);
                let made =
                    (arriving * belief.presence + belief.in_hand) * dial.choice_weights[place];
                for sequel in &dial.sequels[place] {
                    let weight = self.sequel_weight(sequel.leg as usize);
                    self.choices[sequel.choice as usize].in_hand += made * weight;
                }
                leaving += made;
            }
            let turned = leaving.turned::<false>(fadings[stage]);
            let mut beyond = Ring::ZERO;
            for (place, leg) in network.legs.placed(stop) {
                let next = &mut self.stops[leg.to as usize];
                if next.is_live {
                    next.arriving += turned * self.legs[place];
                    beyond += next.onward * self.legs[place];
                }
            }
            if counts_laps {
                // A route's weight changes with the fading in proportion to the slots that it passes.
                let nudged = leaving.turned::<false>(fadings[stage] * (1.0 - NUDGE));
                let change = (turned.zip(nudged, |one, other| one - other) * beyond).sum();
                laps[stage] += change / (NUDGE * SLOTS as f32);
            }
        }
        laps
    }

    #[inline(always)]
    fn sequel_weight(&self, leg: usize) -> f32 {
        let to = self.network.legs.items()[leg].to as usize;
        SEQUEL_BONUS * self.legs[leg] * self.stops[to].scale
    }
}

impl ChoiceBelief {
    /// Moves the bid toward what the routes that start a run here, and those that do not, now weigh.
    #[inline(always)]
    fn revise(&mut self, arriving: Ring) {
        let wanted = arriving * self.onward;
        let chance = (wanted * self.presence).sum();
        let demand = (wanted * (SLOTS as f32).recip() + self.in_hand * self.onward).sum();
        self.demand = self.demand.max(demand);
        let odds = (1.0 - chance).max(LEAST_DOUBT).recip();
        self.bid = self.bid.zip(wanted, |old, wanted| {
            let new = 1.0 + wanted * odds;
            old * (1.0 + DAMPING * (new - old) / (new + old))
        });
    }
}
