//! Draws a [`Network`] from the part of the floor that a survey finds promising.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Choice, Leg, Network, START};
use crate::Weakness;
use crate::solve::flood::{Flood, Reached};
use crate::solve::floor::{Floor, Spot};
use crate::solve::itinerary::Itinerary;
use crate::solve::jagged::Jagged;
use crate::solve::ledger::{Ledger, Work, on_one_thread};
use crate::solve::survey::{PARTS, Survey};

/// The spots that may be flooded for one network. On a wide open floor every zombie sees every
/// other, and this is what stops the search for legs.
const MAX_FLOODED: usize = 24_000_000;
const WORK_PER_FLOODED: Work = 40;
const WORK_PER_SPOT: Work = 6;

/// The largest complete network. The exact search would get nowhere on more.
const MAX_COMPLETE_ZOMBIES: usize = 30_000;
const MAX_COMPLETE_SIZE: usize = 1_000_000;

/// A one-way network keeps only the best few legs and choices of each stop, since the heuristics
/// pair each choice with each that can follow it.
const MAX_LEGS: usize = 12;
const MAX_CHOICES: usize = 8;

/// A floor, and the survey that says which parts of it to chart.
#[derive(Clone, Copy, Debug)]
pub(in crate::solve) struct Charter<'a> {
    pub(in crate::solve) floor: &'a Floor<'a>,
    pub(in crate::solve) survey: &'a Survey,
}

impl Charter<'_> {
    /// Everything that a plan can use whose total is within `gap` of the cheapest route, which must
    /// be that of the plain survey. `None` if that is too much.
    ///
    /// A zombie has a stop for each side that it is entered from, and no leg leaves by that side. No
    /// best plan turns back, and ruling that out removes the side passages that lead nowhere good.
    pub(in crate::solve) fn complete(self, gap: u64, ledger: &mut Ledger) -> Option<Network> {
        let max_detour = gap * PARTS;
        let near = self.detours().filter(|&(detour, _)| detour <= max_detour);
        let mut zombies: Vec<_> = near
            .map(|(_, spot)| spot)
            .take(MAX_COMPLETE_ZOMBIES)
            .collect();
        if zombies.len() == MAX_COMPLETE_ZOMBIES {
            return None;
        }
        zombies.sort_by_key(|&spot| self.survey.progress(spot));
        let sides = |&spot: &Spot| self.floor.exits(spot).map(move |side| (spot, Some(side)));
        let (zombies, entries): (Vec<_>, Vec<_>) = zombies.iter().flat_map(sides).unzip();
        let spots = self.with_ends(zombies);
        let entry_of = |stop: usize| entries.get(stop.checked_sub(1)?).copied()?;
        let legs = self.legs(&spots, entry_of, max_detour, ledger, |_, _| {})?;
        let network = self.network(spots, legs, |spot, weaknesses| {
            let fewest = weaknesses
                .iter()
                .map(|weakness| weakness.shots())
                .min()
                .unwrap_or(0);
            let spare = (max_detour - self.survey.detour(spot).unwrap_or(0)) / PARTS;
            weaknesses.retain(|weakness| u64::from(weakness.shots() - fewest) <= spare);
        });
        (network.size() <= MAX_COMPLETE_SIZE).then_some(network)
    }

    /// A one-way network that holds the route `best`, and up to `most_zombies` others.
    pub(in crate::solve) fn one_way(
        self,
        best: &Itinerary,
        most_zombies: usize,
        ledger: &mut Ledger,
    ) -> Network {
        ledger.spend(on_one_thread(self.floor.size() as Work * WORK_PER_SPOT));
        let used: FxHashMap<_, _> = best
            .kills()
            .iter()
            .map(|kill| (kill.spot, kill.weapon))
            .collect();
        let mut others: Vec<_> = self
            .detours()
            .filter(|(_, spot)| !used.contains_key(spot))
            .collect();
        let mut count = most_zombies;
        let (spots, legs) = loop {
            let mut max_detour = u64::MAX;
            if others.len() > count {
                // Scatter ties, or a wall of equal zombies would crowd out the walls behind it.
                let key = |&(detour, spot): &(u64, Spot)| (detour, FxBuildHasher.hash_one(spot));
                max_detour = others.select_nth_unstable_by_key(count, key).1.0;
                others.truncate(count);
            }
            let spots = self.order_around(best, others.iter().map(|&(_, spot)| spot));
            if let Some(legs) = self.one_way_legs(&spots, best, max_detour, ledger) {
                break (spots, legs);
            }
            count = others.len() / 8;
        };
        let network = self.network(spots, legs, |spot, weaknesses| {
            weaknesses.sort_unstable_by_key(|weakness| {
                (
                    used.get(&spot) != Some(&weakness.weapon()),
                    weakness.shots(),
                    weakness.weapon(),
                )
            });
            weaknesses.truncate(MAX_CHOICES);
        });
        network
            .keeping(|_| true, |_| true)
            .expect("the route is there")
            .0
    }

    fn detours(self) -> impl Iterator<Item = (u64, Spot)> {
        self.floor
            .zombies()
            .filter_map(move |spot| Some((self.survey.detour(spot)?, spot)))
    }

    fn with_ends(self, zombies: Vec<Spot>) -> Vec<Spot> {
        [self.floor.rick]
            .into_iter()
            .chain(zombies)
            .chain([self.floor.carl])
            .collect()
    }

    /// Sorts the stops by progress, but keeps those of `route` in the order in which it meets them.
    fn order_around(self, route: &Itinerary, others: impl Iterator<Item = Spot>) -> Vec<Spot> {
        let on_route = route.kills().iter().map(|kill| kill.spot);
        let mut keys: Vec<_> = on_route
            .clone()
            .map(|spot| self.survey.progress(spot))
            .collect();
        keys.sort_unstable();
        let mut zombies: Vec<_> = keys.into_iter().zip(on_route).collect();
        zombies.extend(others.map(|spot| (self.survey.progress(spot), spot)));
        zombies.sort_by_key(|&(progress, _)| progress);
        self.with_ends(zombies.into_iter().map(|(_, spot)| spot).collect())
    }

    /// The best few forward legs of each stop, and those of `route` in any case.
    fn one_way_legs(
        self,
        spots: &[Spot],
        route: &Itinerary,
        max_detour: u64,
        ledger: &mut Ledger,
    ) -> Option<Jagged<Leg>> {
        let mut route_legs = vec![None; spots.len()];
        let mut from = START;
        for kill in route.kills() {
            let ahead = spots[from..].iter().position(|&spot| spot == kill.spot);
            let to = from + ahead.expect("the stops are in the route's order");
            route_legs[from] = Some(Leg {
                to: to as u32,
                steps: kill.steps,
            });
            from = to;
        }
        let end = spots.len() - 1;
        route_legs[from] = Some(Leg {
            to: end as u32,
            steps: route.last_steps(),
        });
        if spots.len() == route.kills().len() + 2 {
            return Some(route_legs.into_iter().collect());
        }
        self.legs(
            spots,
            |_| None,
            max_detour,
            ledger,
            |stop, legs| {
                legs.retain(|leg| leg.to as usize > stop);
                legs.sort_by_key(|leg| {
                    u64::from(leg.steps) * PARTS + self.survey.cost_from(spots[leg.to as usize])
                });
                legs.truncate(MAX_LEGS);
                let missing =
                    route_legs[stop].filter(|own| legs.iter().all(|leg| leg.to != own.to));
                legs.extend(missing);
            },
        )
    }

    /// The legs within `max_detour`, as edited for each stop, given the side that each stop is entered
    /// from if that is fixed.
    /// `None` if they take too long to find.
    fn legs(
        self,
        spots: &[Spot],
        entry_of: impl Fn(usize) -> Option<Spot>,
        max_detour: u64,
        ledger: &mut Ledger,
        edit: impl Fn(usize, &mut Vec<Leg>),
    ) -> Option<Jagged<Leg>> {
        let end = spots.len() - 1;
        let zombies: FxHashMap<_, _> = (START + 1..end)
            .map(|stop| ((spots[stop], entry_of(stop)), stop))
            .collect();
        let max_cost = self.survey.cheapest().saturating_add(max_detour);
        let mut flood = Flood::new(self.floor);
        let mut all_legs = Jagged::new();
        let mut flooded = 0;
        for (stop, &from) in spots[..end].iter().enumerate() {
            let cost_so_far = self.survey.cost_up_to(from);
            let reached = flood.spread(from, |spot, steps| {
                Some(spot) != entry_of(stop)
                    && cost_so_far + u64::from(steps) * PARTS + self.survey.cost_from(spot)
                        <= max_cost
            });
            let mut legs = Vec::new();
            for &Reached {
                spot,
                steps,
                before,
            } in reached
            {
                let by_side = zombies.get(&(spot, Some(reached[before as usize].spot)));
                match by_side.or_else(|| zombies.get(&(spot, None))) {
                    Some(&to) if spot != from => legs.push(Leg {
                        to: to as u32,
                        steps,
                    }),
                    _ if spot == self.floor.carl && self.is_clear(spot, from) => {
                        legs.push(Leg {
                            to: end as u32,
                            steps,
                        });
                    }
                    _ => {}
                }
            }
            flooded += reached.len() + legs.len();
            edit(stop, &mut legs);
            all_legs.push_row(legs);
            if flooded > MAX_FLOODED {
                break;
            }
        }
        ledger.spend(on_one_thread(flooded as Work * WORK_PER_FLOODED));
        all_legs.push_row([]);
        (all_legs.rows() == spots.len()).then_some(all_legs)
    }

    /// Whether Rick, coming from `from`, can stand on `spot` without another kill.
    fn is_clear(self, spot: Spot, from: Spot) -> bool {
        spot == from || self.floor.weaknesses(spot).is_empty()
    }

    /// Gives each zombie its weaknesses as edited, and numbers the weapons.
    fn network(
        self,
        spots: Vec<Spot>,
        legs: Jagged<Leg>,
        edit: impl Fn(Spot, &mut Vec<Weakness>),
    ) -> Network {
        let mut weapons = Vec::new();
        let mut numbers = FxHashMap::default();
        let mut choices = Jagged::new();
        choices.push_row([]);
        for &spot in &spots[START + 1..spots.len() - 1] {
            let mut weaknesses = self.floor.weaknesses(spot).to_vec();
            edit(spot, &mut weaknesses);
            choices.push_row(weaknesses.iter().map(|weakness| {
                let weapon = *numbers.entry(weakness.weapon()).or_insert_with(|| {
                    weapons.push(weakness.weapon());
                    weapons.len() as u32 - 1
                });
                Choice {
                    weapon,
                    shots: weakness.shots(),
                }
            }));
        }
        choices.push_row([]);
        let whole = self.survey.cheapest() as f32;
        let share = |&spot: &Spot| {
            (0.5 + self.survey.progress(spot) as f32 / (2.0 * whole)).clamp(0.0, 1.0)
        };
        let mut progress: Vec<_> = spots.iter().map(share).collect();
        progress.sort_by(f32::total_cmp);
        Network {
            spots,
            progress,
            legs,
            choices,
            weapons,
        }
    }
}
