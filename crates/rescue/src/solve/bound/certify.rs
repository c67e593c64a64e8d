//! The cheapest route over the whole floor at given prices.
//!
//! This is A* with the plain survey as its estimate, so costs are extras over the plain bound. A
//! *walker* stands on a spot, before any kill there, in the first lap or a later one. He may hold a
//! weapon whose run he has paid for. He is dropped once an empty-handed walker got to his spot
//! cheaply enough to pay for that run afresh, so only a few ever share a spot.
//!
//! No route costs less than the cheapest walker still queued, so stopping early leaves a true bound.

use rustc_hash::FxHashSet;

use super::MAX_PRICE;
use crate::solve::buckets::Buckets;
use crate::solve::floor::{Floor, Ground, Spot};
use crate::solve::ledger::{Ledger, Work, on_one_thread};
use crate::solve::survey::{PARTS, Survey};
use crate::{ENERGY, Score, WeaponId};

/// The most that one step can add: its shots and price, and twice a step and a toll for turning back.
const MAX_STEP: u64 = (3 * ENERGY as u64 + MAX_PRICE as u64 + 2) * PARTS;

/// The search ends at this many armed walkers, or about 400 MB.
const MAX_ARMED: usize = 12_000_000;

const WORK_PER_STEP: Work = 70;
const ROUND_WORK: Work = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Lap {
    First,
    Later,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Walker {
    spot: u32,
    lap: Lap,
    held: Option<WeaponId>,
}

/// Raises the ledger's bound by `prices`, which are in parts of a point and by the arsenal's order.
pub(super) fn certify(floor: &Floor, plain: &Survey, prices: &[u32], ledger: &mut Ledger) {
    let refund: u64 = prices.iter().copied().map(u64::from).sum();
    let bound_at = |extra: u64| {
        (plain.cheapest() + extra)
            .saturating_sub(refund)
            .div_ceil(PARTS)
    };
    let mut search = Search {
        floor,
        plain,
        prices,
        queue: Buckets::new(MAX_STEP),
        empty_handed: vec![[u32::MAX; 2]; floor.size()],
        armed: FxHashSet::default(),
        finish: u32::MAX.into(),
        work: 0,
    };
    search.send(
        Walker {
            spot: floor.rick as u32,
            lap: Lap::First,
            held: None,
        },
        0,
    );
    while let Some((extra, walkers)) = search.queue.take_least()
        && extra < search.finish
    {
        ledger.raise_bound(bound_at(extra));
        for walker in walkers {
            search.advance(walker, extra);
            if search.work >= ROUND_WORK {
                ledger.spend(on_one_thread(std::mem::take(&mut search.work)));
                if !ledger.is_open() || search.armed.len() > MAX_ARMED {
                    return;
                }
            }
        }
    }
    ledger.raise_bound(bound_at(search.finish));
    ledger.spend(on_one_thread(search.work));
}

struct Search<'a> {
    floor: &'a Floor<'a>,
    plain: &'a Survey,
    prices: &'a [u32],
    queue: Buckets<Walker>,
    /// The least extra of a walker with no weapon, by spot and lap.
    empty_handed: Vec<[u32; 2]>,
    /// The walkers with a weapon that have advanced.
    armed: FxHashSet<Walker>,
    /// The least extra of a finished route.
    finish: u64,
    work: Work,
}

impl Search<'_> {
    /// What a run of `held` costs to start.
    fn charge(&self, lap: Lap, held: Option<WeaponId>) -> u64 {
        held.map_or(0, |weapon| match lap {
            Lap::First => self.prices[weapon.index()].into(),
            Lap::Later => Score::SWAP_COST * PARTS,
        })
    }

    /// What a walker must cost less than, to be of any use. One in the first lap can end it at will.
    fn rival(&self, Walker { spot, lap, held }: Walker) -> u64 {
        let [first, later] = self.empty_handed[spot as usize];
        let least = if lap == Lap::First {
            first
        } else {
            first.min(later)
        };
        u64::from(least) + self.charge(lap, held)
    }

    fn send(&mut self, walker: Walker, extra: u64) {
        self.work += WORK_PER_STEP;
        if extra < self.rival(walker) {
            if walker.held.is_none() {
                self.empty_handed[walker.spot as usize][walker.lap as usize] = extra as u32;
            }
            self.queue.push(extra, walker);
        }
    }

    fn advance(&mut self, walker: Walker, extra: u64) {
        let is_useful = match walker.held {
            None => extra == self.rival(walker),
            Some(_) => extra < self.rival(walker) && self.armed.insert(walker),
        };
        if !is_useful {
            return;
        }
        if self.floor.ground(walker.spot as Spot) == Ground::Free {
            return self.leave(walker, extra);
        }
        self.kill(walker, extra);
        if walker.held.is_none() && walker.lap == Lap::First {
            self.kill(
                Walker {
                    lap: Lap::Later,
                    ..walker
                },
                extra,
            );
        }
    }

    /// Kills the zombie on a walker's spot, with the weapon he holds or else with each that can.
    fn kill(&mut self, walker: Walker, extra: u64) {
        let spot = walker.spot as Spot;
        let toll = self.plain.cost_from(spot) - self.plain.cost_after(spot);
        let mut least = None;
        for weakness in self.floor.weaknesses(spot) {
            self.work += 1;
            let held = Some(weakness.weapon());
            let charge = match walker.held {
                None => self.charge(walker.lap, held),
                Some(_) if walker.held == held => 0,
                Some(_) => continue,
            };
            let extra = extra + charge + u64::from(weakness.shots()) * PARTS - toll;
            if least.is_none_or(|least| extra < least + self.charge(walker.lap, held)) {
                self.leave(Walker { held, ..walker }, extra);
            }
            least = Some(least.map_or(extra, |least: u64| least.min(extra)));
        }
        if let Some(least) = least {
            self.leave(
                Walker {
                    held: None,
                    ..walker
                },
                least,
            );
        }
    }

    /// Sends a walker whose spot is clear on to each of its neighbours.
    fn leave(&mut self, walker: Walker, extra: u64) {
        let spot = walker.spot as Spot;
        if spot == self.floor.carl {
            self.finish = self.finish.min(extra);
        }
        for next in self.floor.exits(spot) {
            let detour = PARTS + self.plain.cost_from(next) - self.plain.cost_after(spot);
            self.send(
                Walker {
                    spot: next as u32,
                    ..walker
                },
                extra + detour,
            );
        }
    }
}
