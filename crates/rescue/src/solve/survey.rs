//! The cheapest route through every cell, when each zombie has a fixed toll.
//!
//! Dijkstra's algorithm runs once from Rick and once from Carl. A spot's *detour* is how much more
//! than the cheapest route the cheapest one through that spot costs.
//!
//! In the *plain* survey a toll is the fewest shots that kill the zombie, and swaps are free. No
//! plan pays less, so its cheapest route is a lower bound, and a plan within `gap` of that bound
//! uses only spots whose detour is at most `gap`. Other tolls only guide the heuristics.

use super::buckets::Buckets;
use super::floor::{Floor, Ground, Spot};
use super::itinerary::{Itinerary, Kill};
use super::ledger::Work;
use crate::{ENERGY, Weakness};

/// A survey counts in parts of a point, so that tolls need not be whole.
pub(super) const PARTS: u64 = 16;

/// The dearest toll, in points: the most shots that a zombie can need, and as much again in price.
const MAX_TOLL: u64 = 2 * ENERGY as u64;

const UNREACHED: u64 = u64::MAX;
const WORK_PER_SPOT: Work = 130;

#[derive(Debug)]
pub(super) struct Survey {
    tolls: Vec<u16>,
    /// The cost from Rick to each spot, without that spot's own toll.
    from_rick: Vec<u64>,
    /// The cost from each spot to Carl, without that spot's own toll.
    to_carl: Vec<u64>,
    cheapest: u64,
}

impl Survey {
    /// The survey in which each zombie falls to its best weapon. `None` if Carl is out of reach.
    pub(super) fn plain(floor: &Floor) -> Option<Self> {
        Self::new(floor, |weaknesses| best_of(weaknesses).shots() as f32)
    }

    /// `None` if Carl is out of reach, which does not depend on the tolls.
    pub(super) fn new(floor: &Floor, toll: impl Fn(&[Weakness]) -> f32) -> Option<Self> {
        if floor.ground(floor.carl) == Ground::Blocked {
            return None;
        }
        let mut tolls = vec![0; floor.size()];
        for spot in floor.zombies() {
            tolls[spot] = (toll(floor.weaknesses(spot)).min(MAX_TOLL as f32) * PARTS as f32) as u16;
        }
        let (from_rick, to_carl) = rayon::join(
            || distances(floor, &tolls, floor.rick),
            || distances(floor, &tolls, floor.carl),
        );
        let cheapest = to_carl[floor.rick];
        (cheapest != UNREACHED).then_some(Self {
            tolls,
            from_rick,
            to_carl,
            cheapest,
        })
    }

    /// What making the survey took.
    pub(super) fn work(&self) -> Work {
        self.tolls.len() as Work * WORK_PER_SPOT
    }

    /// The cost of the cheapest route.
    pub(super) fn cheapest(&self) -> u64 {
        self.cheapest
    }

    /// The same in whole points. For the plain survey this is the plain bound.
    pub(super) fn cheapest_total(&self) -> u64 {
        self.cheapest / PARTS
    }

    /// The least cost from Rick up to standing on a spot, its toll paid.
    pub(super) fn cost_up_to(&self, spot: Spot) -> u64 {
        self.from_rick[spot].saturating_add(self.tolls[spot].into())
    }

    /// The least cost from standing on a spot to Carl.
    pub(super) fn cost_after(&self, spot: Spot) -> u64 {
        self.to_carl[spot]
    }

    /// The least cost from a spot to Carl, its toll still to pay.
    pub(super) fn cost_from(&self, spot: Spot) -> u64 {
        self.to_carl[spot].saturating_add(self.tolls[spot].into())
    }

    /// How much dearer than the cheapest is the cheapest route through a spot that Rick can reach.
    pub(super) fn detour(&self, spot: Spot) -> Option<u64> {
        Some(self.from_rick[spot].checked_add(self.cost_from(spot))? - self.cheapest)
    }

    /// How far along a spot is. This never falls along the cheapest route through any spot.
    pub(super) fn progress(&self, spot: Spot) -> i64 {
        self.from_rick[spot] as i64 - self.to_carl[spot] as i64
    }

    /// The cheapest route, with the best weapon for each zombie, queued in order of first use.
    pub(super) fn cheapest_route(&self, floor: &Floor) -> Itinerary {
        let mut kills = Vec::new();
        let (mut spot, mut steps) = (floor.rick, 0);
        while spot != floor.carl {
            // Where routes tie, put off shooting: a plan with no shots wins every tie-break.
            let onward = floor
                .exits(spot)
                .min_by_key(|&next| (self.cost_from(next), self.tolls[next]));
            spot = onward.expect("the spot is on the way to Carl");
            steps += 1;
            if floor.ground(spot) == Ground::Zombie {
                let weakness = best_of(floor.weaknesses(spot));
                kills.push(Kill {
                    spot,
                    steps,
                    weapon: weakness.weapon(),
                    shots: weakness.shots(),
                });
                steps = 0;
            }
        }
        Itinerary::in_order_of_use(kills, steps)
    }
}

fn best_of(weaknesses: &[Weakness]) -> Weakness {
    let best = weaknesses
        .iter()
        .min_by_key(|weakness| (weakness.shots(), weakness.weapon()));
    *best.expect("a zombie on the floor can be killed")
}

/// Spots are queued by the cost of leaving them, so the first way found into each is the best.
fn distances(floor: &Floor, tolls: &[u16], source: Spot) -> Vec<u64> {
    let mut distances = vec![UNREACHED; floor.size()];
    let mut queue = Buckets::new((MAX_TOLL + 1) * PARTS);
    distances[source] = 0;
    queue.push(tolls[source].into(), source);
    while let Some((leaving, spots)) = queue.take_least() {
        for next in spots.into_iter().flat_map(|spot| floor.exits(spot)) {
            if distances[next] == UNREACHED {
                distances[next] = leaving + PARTS;
                queue.push(distances[next] + u64::from(tolls[next]), next);
            }
        }
    }
    distances
}
