//! The going price of each weapon, and the network of routes that are good at those prices.
//!
//! The plain survey favours routes that lean on the few strongest weapons, which one lap cannot.
//! Beliefs that are left to swing give each weapon a mean price, and a survey with those prices in
//! its tolls finds the routes that a one-lap plan can afford.

use super::beliefs::Beliefs;
use super::decode::decode;
use crate::Weakness;

use crate::solve::ledger::{Ledger, on_one_thread};
use crate::solve::network::{Charter, Network};
use crate::solve::survey::Survey;

const MAX_ZOMBIES: usize = 45_000;

/// Prices are the mean over the second half of this many rounds.
const ROUNDS: usize = 80;
const DAMPING: f64 = 0.3;

/// Swinging beliefs spread the demand over many routes, and one route crowds its weapons more. With
/// a weapon for each kill, prices are raised by this share and then by this many points.
const SCARCITY_MARKUP: f64 = 0.6;
const SCARCITY_PRICE: f64 = 2.0;

/// Below this scarcity the plain survey's routes can be afforded. Prices would only steer away from
/// the best of them, since it is their weapons that are bid for.
const SCARCE: f64 = 0.5;

/// The temperature goes by the mean shots of a kill. The gaps between good routes grow with those,
/// though far more slowly.
const TEMPERATURE_SCALE: f64 = 1.1;
const TEMPERATURE_EXPONENT: f64 = 0.3;

/// The part of the effort after which prices are taken as they stand.
const MAX_SHARE: f64 = 0.3;

/// No price makes a choice less likely than this, which keeps products in range.
const LEAST_FACTOR: f64 = 1e-14;

#[derive(Debug)]
pub(in crate::solve) struct Market {
    pub(super) network: Network,
    /// The kills on the plain survey's route.
    pub(super) kills: usize,
    /// The cost at which a choice becomes `e` times less likely.
    pub(super) temperature: f64,
    /// By the arsenal's order.
    prices: Vec<f64>,
}

impl Market {
    /// `plain` has the plain survey.
    pub(in crate::solve) fn new(plain: Charter, ledger: &mut Ledger) -> Self {
        let allowance = ledger.allow(MAX_SHARE);
        let floor = plain.floor;
        let route = plain.survey.cheapest_route(floor);
        let kills = route.kills().len().max(1);
        let mean_shots = route.score().shots() as f64 / kills as f64;
        let mut market = Self {
            network: plain.one_way(&route, MAX_ZOMBIES, ledger),
            kills,
            temperature: TEMPERATURE_SCALE * mean_shots.max(1.0).powf(TEMPERATURE_EXPONENT),
            prices: vec![0.0; floor.map().arsenal().weapons().len()],
        };
        market.set_prices(ledger);
        if market.scarcity() > SCARCE && ledger.is_open() && ledger.used_of(allowance).is_some() {
            let survey = Survey::new(floor, |weaknesses| market.toll(weaknesses));
            let survey = survey.expect("tolls close no way");
            ledger.spend(survey.work());
            let charter = Charter {
                floor,
                survey: &survey,
            };
            market.network = charter.one_way(&survey.cheapest_route(floor), MAX_ZOMBIES, ledger);
        }
        market
    }

    /// The kills for each weapon of the arsenal, up to 1.
    pub(super) fn scarcity(&self) -> f64 {
        (self.kills as f64 / self.prices.len() as f64).min(1.0)
    }

    fn toll(&self, weaknesses: &[Weakness]) -> f32 {
        let cost = |weakness: &Weakness| {
            f64::from(weakness.shots()) + self.prices[weakness.weapon().index()]
        };
        weaknesses.iter().map(cost).fold(f64::INFINITY, f64::min) as f32
    }

    /// How much less likely its price makes a run of one of the network's weapons.
    pub(super) fn factor(&self, weapon: u32, temperature: f64) -> f64 {
        let price = self.prices[self.network.weapons[weapon as usize].index()];
        (-price / temperature).exp().max(LEAST_FACTOR)
    }

    fn set_prices(&mut self, ledger: &mut Ledger) {
        let network = &self.network;
        let choices = network.choices.items().len();
        let mut beliefs = Beliefs::new(network, self.temperature, vec![1.0; choices], choices);
        let mut sums = vec![0.0; network.weapons.len()];
        for round in 0..ROUNDS {
            ledger.spend(on_one_thread(beliefs.update(0.0, DAMPING)));
            if round >= ROUNDS / 2 {
                sums.iter_mut()
                    .zip(beliefs.weapon_prices())
                    .for_each(|(sum, price)| *sum += price);
            }
            if !ledger.is_open() {
                break;
            }
        }
        let scarcity = self.scarcity();
        self.prices.fill(SCARCITY_PRICE * scarcity * scarcity);
        for (weapon, sum) in network.weapons.iter().zip(sums) {
            self.prices[weapon.index()] +=
                (1.0 + SCARCITY_MARKUP * scarcity * scarcity) * sum / (ROUNDS / 2) as f64;
        }

        // A plan now, in case the effort runs out before any trial ends.
        let mut work = 0;
        let head = network.choices_before(1.0 - super::FIRST_TAIL.start * scarcity as f32);
        ledger.offer(&decode(
            network,
            &beliefs.choice_prices()[..head],
            &mut work,
        ));
        ledger.spend(on_one_thread(work));
    }
}
