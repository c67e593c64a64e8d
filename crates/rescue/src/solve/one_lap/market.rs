//! The going price of each weapon, and the network of routes that are good at those prices.
//!
//! The plain survey favours routes that lean on the few strongest weapons, which one lap cannot.
//! Beliefs that are left to swing give each weapon a mean price, and a survey with those prices in
//! its tolls finds the routes that a one-lap plan can afford.

use super::beliefs::Beliefs;
use super::decode::decode;
use crate::Weakness;
use crate::solve::floor::Floor;
use crate::solve::ledger::{Ledger, on_one_thread};
use crate::solve::network::{Charter, Network};
use crate::solve::survey::Survey;

const MAX_ZOMBIES: usize = 50_000;

/// Prices are the mean over the second half of this many rounds.
const ROUNDS: usize = 80;

/// Swinging beliefs spread the demand over many routes. One route crowds its weapons more.
const MARKUP: f64 = 1.5;

/// The part of the effort after which prices are taken as they stand.
const MAX_SHARE: f64 = 0.3;

/// No price makes a choice less likely than this, which keeps products in range.
const LEAST_FACTOR: f64 = 1e-14;

#[derive(Debug)]
pub(in crate::solve) struct Market {
    pub(super) network: Network,
    /// The cost at which a choice becomes `e` times less likely.
    pub(super) temperature: f64,
    /// By the arsenal's order.
    prices: Vec<f64>,
}

impl Market {
    pub(in crate::solve) fn new(floor: &Floor, plain: &Survey, ledger: &mut Ledger) -> Self {
        let allowance = ledger.allow(MAX_SHARE);
        let route = plain.cheapest_route(floor);
        // The gaps between a zombie's weapons grow with its shots, though more slowly.
        let mean_shots = route.score().shots() as f64 / route.kills().len().max(1) as f64;
        let mut market = Self {
            network: Charter {
                floor,
                survey: plain,
            }
            .one_way(&route, MAX_ZOMBIES, ledger),
            temperature: 0.55 * mean_shots.max(1.0).sqrt(),
            prices: vec![0.0; floor.map().arsenal().weapons().len()],
        };
        for earlier_surveys in 0..2 {
            market.revise_prices(earlier_surveys, ledger);
            if !ledger.is_open() || ledger.used_of(allowance).is_none() {
                break;
            }
            let toll = |weaknesses: &[Weakness]| {
                let cost = |weakness: &Weakness| {
                    f64::from(weakness.shots()) + market.prices[weakness.weapon().index()]
                };
                weaknesses.iter().map(cost).fold(f64::INFINITY, f64::min) as f32
            };
            let survey = Survey::new(floor, toll).expect("tolls close no way");
            ledger.spend(survey.work());
            let route = survey.cheapest_route(floor);
            market.network = Charter {
                floor,
                survey: &survey,
            }
            .one_way(&route, MAX_ZOMBIES, ledger);
        }
        market
    }

    /// How much less likely its price makes a run of one of the network's weapons.
    pub(super) fn factor(&self, weapon: u32, temperature: f64) -> f64 {
        let price = self.prices[self.network.weapons[weapon as usize].index()];
        (-price / temperature).exp().max(LEAST_FACTOR)
    }

    /// Averages the prices on this network with those of the networks before it.
    fn revise_prices(&mut self, earlier_networks: u32, ledger: &mut Ledger) {
        let network = &self.network;
        let choices = network.choices.items().len();
        let mut beliefs = Beliefs::new(network, self.temperature, vec![1.0; choices], choices);
        let mut sums = vec![0.0; network.weapons.len()];
        for round in 0..ROUNDS {
            ledger.spend(on_one_thread(beliefs.update(0.0)));
            if round >= ROUNDS / 2 {
                sums.iter_mut()
                    .zip(beliefs.weapon_prices())
                    .for_each(|(sum, price)| *sum += price);
            }
            if !ledger.is_open() {
                break;
            }
        }
        for (weapon, sum) in network.weapons.iter().zip(sums) {
            let price = &mut self.prices[weapon.index()];
            *price +=
                (MARKUP * sum / (ROUNDS / 2) as f64 - *price) / f64::from(earlier_networks + 1);
        }
        if earlier_networks == 0 {
            // A plan now, in case the effort runs out before any trial ends.
            let mut work = 0;
            let head = network.choices_before(1.0 - super::FIRST_TAIL.start);
            ledger.offer(&decode(
                network,
                &beliefs.choice_prices()[..head],
                &mut work,
            ));
            ledger.spend(on_one_thread(work));
        }
    }
}
