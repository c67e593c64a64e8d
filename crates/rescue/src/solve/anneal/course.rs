//! Part of a one-way network, laid out for scoring queues on it in 16-bit lanes.

use crate::solve::jagged::Jagged;
use crate::solve::network::{Network, START};

/// A cost above the network's cheapest route, in [`Unit`]s. It saturates.
pub(super) type Cost = i16;

/// How far along a stop is, from 0 to [`LAST_TICK`].
pub(super) type Tick = i16;
pub(super) const LAST_TICK: Tick = 1 << 14;

pub(super) fn tick_of(network: &Network, stop: usize) -> Tick {
    (network.progress[stop] * f32::from(LAST_TICK)) as Tick
}

/// The power of two of points that a [`Cost`] counts in. It is one point on all but enormous
/// routes, where costs are rounded. They only guide the search: plans are scored apart.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unit {
    pub(super) shift: u32,
}

impl Unit {
    /// For plans of up to `extra` points above the cheapest route, with room to spare.
    pub(super) fn fitting(extra: u64) -> Self {
        Self {
            shift: ((extra + extra / 2) / Cost::MAX as u64 + 1)
                .next_power_of_two()
                .ilog2(),
        }
    }

    pub(super) fn cost(self, points: u64) -> Cost {
        ((points + (1 << self.shift >> 1)) >> self.shift)
            .try_into()
            .unwrap_or(Cost::MAX)
    }
}

/// A choice of the network.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Burst {
    /// Its place in the network.
    pub(super) choice: u32,
    pub(super) weapon: u16,
    pub(super) tick: Tick,
    pub(super) cost: Cost,
}

/// A burst that can come next, and the cost of the walk to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) burst: u32,
    pub(super) cost: Cost,
}

/// The first and last stops each have one burst, which fires nothing.
#[derive(Debug)]
pub(super) struct Course {
    pub(super) unit: Unit,
    ticks: Vec<Tick>,
    pub(super) bursts: Jagged<Burst>,
    pub(super) links: Jagged<Link>,
    /// The pairs of a burst and a link, which is what a sweep costs.
    pub(super) pairs: usize,
}

impl Course {
    /// The choices that are kept, given the network's [leg extras](Network::leg_extras).
    pub(super) fn new(network: &Network, leg_extras: &[u64], unit: Unit, is_kept: &[bool]) -> Self {
        let has_kept = |&stop: &usize| is_kept[network.choices.places(stop)].contains(&true);
        let mut stops = vec![START];
        stops.extend(network.zombies().filter(has_kept));
        stops.push(network.end());

        let mut bursts = Jagged::new();
        let mut places = vec![0..0; network.stops()];
        for (row, &stop) in stops.iter().enumerate() {
            let fewest = network.fewest_shots(stop);
            let kept = network
                .choices
                .placed(stop)
                .filter(|&(place, _)| is_kept[place]);
            let real = kept.map(|(place, choice)| Burst {
                choice: place as u32,
                weapon: choice.weapon as u16,
                tick: tick_of(network, stop),
                cost: unit.cost((choice.shots - fewest).into()),
            });
            bursts.push_row(real.chain(network.choices[stop].is_empty().then(Burst::default)));
            places[stop] = bursts.places(row);
        }
        let links_from = |&stop: &usize| {
            network.legs.placed(stop).flat_map(|(place, leg)| {
                let cost = unit.cost(leg_extras[place]);
                places[leg.to as usize].clone().map(move |burst| Link {
                    burst: burst as u32,
                    cost,
                })
            })
        };
        let links: Jagged<_> = stops.iter().map(links_from).collect();
        let pairs = (0..stops.len())
            .map(|row| bursts[row].len() * links[row].len())
            .sum();
        let ticks = stops.iter().map(|&stop| tick_of(network, stop)).collect();
        Self {
            unit,
            ticks,
            bursts,
            links,
            pairs,
        }
    }

    pub(super) fn stops(&self) -> usize {
        self.ticks.len()
    }

    pub(super) fn stops_before(&self, tick: Tick) -> usize {
        self.ticks.partition_point(|&own| own < tick)
    }

    /// Every burst but those of the first and last stops.
    pub(super) fn real_bursts(&self) -> &[Burst] {
        let bursts = self.bursts.items();
        &bursts[1..bursts.len() - 1]
    }
}
