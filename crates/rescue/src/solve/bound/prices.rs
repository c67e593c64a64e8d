//! Finds prices by subgradient ascent.
//!
//! Each round takes the cheapest route at the present prices. A weapon that it starts more than
//! once in the first lap gets dearer, and one that it never starts gets cheaper. The route jumps
//! about from round to round, so the prices follow a running mean of the demand, in ever smaller
//! steps.
//!
//! On a map far larger than the network, prices that fit the network's routes closely are dodged by
//! routes outside it. There the costs are shaken each round, and the prices kept low and averaged.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::MAX_PRICE;
use crate::Score;
use crate::solve::jagged::Jagged;
use crate::solve::ledger::{Ledger, Work, on_one_thread};
use crate::solve::network::{Network, START, Sequel};

const MAX_ROUNDS: Work = 1000;
const WORK_PER_ITEM: Work = 8;

/// The size of the first and last steps, in points for each unit of excess demand.
const FIRST_STEP: f32 = 0.5;
const LAST_STEP: f32 = 0.01;

/// The weight of earlier rounds in the mean demand, and the most runs that one round counts.
const MEMORY: f32 = 0.7;
const MAX_DEMAND: u32 = 4;

/// On a network that misses most of the map: the most that shaking adds to a kill, the dearest
/// price, and the part of the rounds after which prices are averaged.
const SHAKE: f32 = 3.0;
const MAX_WARY_PRICE: f32 = 3.5;
const SETTLING: f64 = 0.3;

/// The first lap and all later ones.
const FIRST: usize = 0;
const LATER: usize = 1;

/// Good prices, by the network's numbers for the weapons.
pub(super) fn tune(
    network: &Network,
    sees_most: bool,
    share: f64,
    ledger: &mut Ledger,
) -> Vec<f32> {
    let round_work = on_one_thread(network.size() as Work * WORK_PER_ITEM);
    let allowance = ledger.allow(share).at_most(MAX_ROUNDS * round_work);
    let max_price = if sees_most { MAX_PRICE } else { MAX_WARY_PRICE };
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut routes = Routes::new(network);
    let mut prices = vec![1.0; network.weapons.len()];
    let mut excess_demands = vec![0.0; prices.len()];
    let (mut kept, mut best_bound, mut averaged) = (prices.clone(), f32::MIN, 0.0);
    while let Some(used) = ledger.used_of(allowance) {
        if !sees_most {
            routes.shake(&mut random);
        }
        let bound = routes.sweep(&prices) - prices.iter().sum::<f32>();
        if sees_most && bound > best_bound {
            (kept, best_bound) = (prices.clone(), bound);
        } else if !sees_most && used > SETTLING {
            averaged += 1.0;
            kept.iter_mut()
                .zip(&prices)
                .for_each(|(mean, price)| *mean += (price - *mean) / averaged);
        }
        let step = FIRST_STEP * (LAST_STEP / FIRST_STEP).powf(used as f32);
        let demands = routes.first_lap_runs(&prices);
        for ((price, excess), demand) in prices.iter_mut().zip(&mut excess_demands).zip(demands) {
            *excess = MEMORY * *excess + (1.0 - MEMORY) * (demand.min(MAX_DEMAND) as f32 - 1.0);
            *price = (*price + step * *excess).clamp(0.0, max_price);
        }
        ledger.spend(round_work);
    }
    kept
}

/// The cheapest ways to finish, as extras over the plain route, in the first lap and in later ones.
struct Routes<'network> {
    network: &'network Network,
    sequels: Jagged<Sequel>,
    leg_extras: Vec<f32>,
    choice_extras: Vec<f32>,
    /// From arriving at a stop with no weapon in hand.
    from_stop: Vec<[f32; 2]>,
    /// From making a choice whose run is paid for.
    from_choice: Vec<[f32; 2]>,
}

impl<'network> Routes<'network> {
    fn new(network: &'network Network) -> Self {
        Self {
            network,
            sequels: network.sequels(),
            leg_extras: network
                .leg_extras()
                .into_iter()
                .map(|extra| extra as f32)
                .collect(),
            choice_extras: network.choice_extras().map(|extra| extra as f32).collect(),
            from_stop: vec![[0.0; 2]; network.stops()],
            from_choice: vec![[0.0; 2]; network.choices.items().len()],
        }
    }

    fn shake(&mut self, random: &mut impl Rng) {
        let shaken = self
            .network
            .choice_extras()
            .map(|extra| extra as f32 + SHAKE * random.random::<f32>());
        self.choice_extras = shaken.collect();
    }

    /// The cost of the cheapest route.
    fn sweep(&mut self, prices: &[f32]) -> f32 {
        let network = self.network;
        let least = |best: [f32; 2], costs: [f32; 2], extra: [f32; 2]| {
            [FIRST, LATER].map(|lap| lesser(best[lap], costs[lap] + extra[lap]))
        };
        for stop in (START..network.end()).rev() {
            let mut onward = [f32::INFINITY; 2];
            for (place, leg) in network.legs.placed(stop) {
                onward = least(
                    onward,
                    self.from_stop[leg.to as usize],
                    [self.leg_extras[place]; 2],
                );
            }
            let mut arriving = if stop == START {
                onward
            } else {
                [f32::INFINITY; 2]
            };
            for (place, choice) in network.choices.placed(stop) {
                let mut after = onward;
                for sequel in &self.sequels[place] {
                    let extra = self.leg_extras[sequel.leg as usize];
                    after = least(after, self.from_choice[sequel.choice as usize], [extra; 2]);
                }
                self.from_choice[place] = after.map(|cost| cost + self.choice_extras[place]);
                let charges = [prices[choice.weapon as usize], Score::SWAP_COST as f32];
                arriving = least(arriving, self.from_choice[place], charges);
            }
            self.from_stop[stop] = [lesser(arriving[FIRST], arriving[LATER]), arriving[LATER]];
        }
        self.from_stop[START][FIRST]
    }

    /// How many runs of each weapon the cheapest route of the last sweep has in its first lap.
    fn first_lap_runs(&self, prices: &[f32]) -> Vec<u32> {
        let network = self.network;
        let mut runs = vec![0; prices.len()];
        let (mut stop, mut held) = (START, None);
        loop {
            // The cost, and the stop and weapon that go on with the first lap, if any do.
            let mut best = (f32::INFINITY, None);
            for (leg_place, leg) in network.legs.placed(stop) {
                let (next, extra) = (leg.to as usize, self.leg_extras[leg_place]);
                let mut consider = |cost: f32, sequel| {
                    if extra + cost < best.0 {
                        best = (extra + cost, sequel);
                    }
                };
                consider(self.from_stop[next][LATER], None);
                for (place, choice) in network.choices.placed(next) {
                    let weapon = choice.weapon as usize;
                    let price = if held == Some(weapon) {
                        0.0
                    } else {
                        prices[weapon]
                    };
                    consider(self.from_choice[place][FIRST] + price, Some((next, weapon)));
                }
            }
            let Some((next, weapon)) = best.1 else {
                return runs;
            };
            runs[weapon] += u32::from(held != Some(weapon));
            (stop, held) = (next, Some(weapon));
        }
    }
}

/// Faster than [`f32::min`], which also minds NaN.
fn lesser(one: f32, other: f32) -> f32 {
    if other < one { other } else { one }
}
