//! The network as the sweeps see it, once from each end.

use super::order::sweep_order;
use super::weapons::{Extra, Label, Packed, UNREACHED};
use crate::solve::jagged::Jagged;
use crate::solve::network::Network;
use crate::solve::survey::{PARTS, Survey};

/// Which way a sweep goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Forward,
    Backward,
}

impl Heading {
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// A leg, and what taking it adds to the plain bound.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Walk {
    pub(super) to: u32,
    pub(super) extra: Extra,
}

/// A choice, and its shots beyond the fewest at its stop.
#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    pub(super) weapon: Label,
    pub(super) extra: Extra,
}

/// The stops, numbered in the order of a sweep. Most walks lead to a higher number.
#[derive(Debug)]
pub(super) struct View {
    pub(super) walks: Jagged<Walk>,
    /// In the order of the network's choices. The first and last stops have none.
    pub(super) bursts: Jagged<Burst>,
}

#[derive(Debug)]
pub(super) struct Graph {
    /// The network's number for each stop of the forward view.
    pub(super) stops: Vec<usize>,
    pub(super) packed: Packed,
    forward: View,
    backward: View,
}

impl Graph {
    /// `labels` has the label of each of the network's weapons.
    pub(super) fn new(network: &Network, plain: &Survey, labels: &[Label], packed: Packed) -> Self {
        let stops = sweep_order(network);
        let mut numbers = vec![None; network.stops()];
        for (&stop, number) in stops.iter().zip(0..) {
            numbers[stop] = Some(number);
        }
        let narrowed = |extra: u64| extra.try_into().unwrap_or(UNREACHED);
        let to_go = |stop: usize| plain.cost_after(network.spots[stop]) / PARTS;
        let numbers = &numbers;
        let walks_from = |&from: &usize| {
            network.legs[from].iter().filter_map(move |leg| {
                let stop = leg.to as usize;
                let cost = u64::from(leg.steps + network.fewest_shots(stop));
                Some(Walk {
                    to: numbers[stop]?,
                    extra: narrowed(cost + to_go(stop) - to_go(from)),
                })
            })
        };
        let bursts_at = |&stop: &usize| {
            let fewest = network.fewest_shots(stop);
            network.choices[stop].iter().map(move |choice| Burst {
                weapon: labels[choice.weapon as usize],
                extra: narrowed((choice.shots - fewest).into()),
            })
        };
        let forward = View {
            walks: stops.iter().map(walks_from).collect(),
            bursts: stops.iter().map(bursts_at).collect(),
        };
        Self {
            backward: forward.reversed(),
            forward,
            stops,
            packed,
        }
    }

    pub(super) fn view(&self, heading: Heading) -> &View {
        match heading {
            Heading::Forward => &self.forward,
            Heading::Backward => &self.backward,
        }
    }
}

impl View {
    /// The stop at which a sweep ends.
    pub(super) fn last(&self) -> usize {
        self.walks.rows() - 1
    }

    fn reversed(&self) -> Self {
        let last = self.last();
        let walks = (0..=last).flat_map(|from| {
            let to = (last - from) as u32;
            let turned = move |walk: &Walk| (last - walk.to as usize, Walk { to, ..*walk });
            self.walks[from].iter().map(turned)
        });
        let bursts = (0..=last).rev().map(|stop| self.bursts[stop].to_vec());
        Self {
            walks: Jagged::group(last + 1, walks),
            bursts: bursts.collect(),
        }
    }
}
