//! The chance of each choice, when every route is drawn in proportion to its weight.
//!
//! A route's weight is `exp(-cost / temperature)`, times a factor for each run of a weapon that it
//! starts. A sweep back from the end sums the weights of all ways to finish from each choice, and a
//! sweep forward shares out the chance accordingly: the forward-backward algorithm.
//!
//! The sums outgrow any float on a long route, so each stop keeps its own power of two.

use std::borrow::Cow;

use crate::solve::jagged::Jagged;
use crate::solve::network::{Network, START, Sequel};

/// No single cost lowers a weight by more than `exp` of this, which keeps products in range.
const MAX_EXPONENT: f64 = 100.0;

/// The chances of a route, by the places of the network's choices and legs.
#[derive(Clone, Debug)]
pub(super) struct Chances {
    /// That a run starts at the choice.
    pub(super) starts: Vec<f64>,
    /// That the choice is made, at the start of a run or within one.
    pub(super) choices: Vec<f64>,
    pub(super) legs: Vec<f64>,
}

#[derive(Clone, Debug)]
pub(super) struct Flow<'network> {
    pub(super) network: Cow<'network, Network>,
    pub(super) temperature: f64,
    sequels: Jagged<Sequel>,
    leg_weights: Vec<f64>,
    choice_weights: Vec<f64>,
    /// Each leg's weight, times what converts from the units of its end to those of its start.
    leg_scales: Vec<f64>,
    /// The weight of all ways to finish, from arriving at each stop and from making each choice.
    from_stop: Vec<f64>,
    from_choice: Vec<f64>,
    chances: Chances,
}

impl<'network> Flow<'network> {
    pub(super) fn new(network: Cow<'network, Network>, temperature: f64) -> Self {
        let (legs, choices) = (network.legs.items().len(), network.choices.items().len());
        let weight = |extra: u64| (-(extra as f64 / temperature).min(MAX_EXPONENT)).exp();
        Self {
            temperature,
            sequels: network.sequels(),
            leg_weights: network.leg_extras().into_iter().map(weight).collect(),
            choice_weights: network.choice_extras().map(weight).collect(),
            leg_scales: vec![0.0; legs],
            from_stop: vec![0.0; network.stops()],
            from_choice: vec![0.0; choices],
            chances: Chances {
                starts: vec![0.0; choices],
                choices: vec![0.0; choices],
                legs: vec![0.0; legs],
            },
            network,
        }
    }

    /// Works out every chance, given the factor for starting a run at each choice.
    pub(super) fn chances(&mut self, factors: &[f64]) -> &Chances {
        self.sweep_back(factors);
        self.sweep_forward(factors);
        &self.chances
    }

    /// The chances that were last worked out.
    pub(super) fn last(&self) -> &Chances {
        &self.chances
    }

    fn sweep_back(&mut self, factors: &[f64]) {
        let network = &*self.network;
        // `from_stop` is in units of 2^unit, and its own exponent added to that is its magnitude.
        let mut units = vec![(0, 0); network.stops()];
        self.from_stop[network.end()] = 1.0;
        for stop in (START..network.end()).rev() {
            let magnitudes = network.legs[stop]
                .iter()
                .map(|leg| units[leg.to as usize].1);
            let unit = magnitudes.max().unwrap_or(0);
            let mut onward = 0.0;
            for (place, leg) in network.legs.placed(stop) {
                let scale = self.leg_weights[place] * power_of_two(units[leg.to as usize].0 - unit);
                self.leg_scales[place] = scale;
                onward += scale * self.from_stop[leg.to as usize];
            }
            let mut total = if stop == START { onward } else { 0.0 };
            for place in network.choices.places(stop) {
                let by_sequels = self.sequels[place]
                    .iter()
                    .map(|sequel| self.by_sequel(sequel));
                let weight = self.choice_weights[place] * by_sequels.fold(onward, |a, b| a + b);
                self.from_choice[place] = weight;
                total += factors[place] * weight;
            }
            self.from_stop[stop] = total;
            units[stop] = (unit, unit + exponent_of(total));
        }
    }

    fn sweep_forward(&mut self, factors: &[f64]) {
        let network = &*self.network;
        // Weights of the ways to get somewhere, scaled so that times the ways on they are chances.
        let mut to_stop = vec![0.0; network.stops()];
        self.chances.choices.fill(0.0);
        for stop in START..network.end() {
            let mut leaving = if stop == START {
                1.0 / self.from_stop[START]
            } else {
                0.0
            };
            for place in network.choices.places(stop) {
                let starting = to_stop[stop] * factors[place];
                let making = starting + self.chances.choices[place];
                self.chances.starts[place] = starting * self.from_choice[place];
                self.chances.choices[place] = making * self.from_choice[place];
                let made = making * self.choice_weights[place];
                for sequel in &self.sequels[place] {
                    self.chances.choices[sequel.choice as usize] +=
                        made * self.leg_scales[sequel.leg as usize];
                }
                leaving += made;
            }
            for (place, leg) in network.legs.placed(stop) {
                let arriving = leaving * self.leg_scales[place];
                to_stop[leg.to as usize] += arriving;
                self.chances.legs[place] = arriving * self.from_stop[leg.to as usize];
            }
        }
    }

    fn by_sequel(&self, sequel: &Sequel) -> f64 {
        self.leg_scales[sequel.leg as usize] * self.from_choice[sequel.choice as usize]
    }
}

const EXPONENT_BIAS: i64 = 1023;
const MANTISSA_BITS: u32 = f64::MANTISSA_DIGITS - 1;

fn exponent_of(value: f64) -> i64 {
    (value.to_bits() >> MANTISSA_BITS) as i64 - EXPONENT_BIAS
}

/// Zero if it is too small for a float.
fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((exponent + EXPONENT_BIAS).clamp(0, 2 * EXPONENT_BIAS) as u64) << MANTISSA_BITS)
}
