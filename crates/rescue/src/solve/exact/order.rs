//! An order of the stops in which nearly every useful leg leads forward.
//!
//! A sweep must go back for every improvement that arrives from a later state. The network's own
//! order goes by place alone, so a loop that doubles back would be swept again at each of its
//! stops. Here a stop's key is its cost from the start less its cost to the end, along the legs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::solve::jagged::Jagged;
use crate::solve::network::{Network, START};

/// The stops that lie on some route, with the start first and the end last.
pub(super) fn sweep_order(network: &Network) -> Vec<usize> {
    let legs = (0..network.stops()).flat_map(|from| {
        network.legs[from].iter().map(move |leg| {
            let to = leg.to as usize;
            (
                from,
                to,
                i64::from(leg.steps) + i64::from(network.fewest_shots(to)),
            )
        })
    });
    let forward = legs.clone().map(|(from, to, cost)| (from, (to, cost)));
    let backward = legs.map(|(from, to, cost)| (to, (from, cost)));
    let from_start = distances(&Jagged::group(network.stops(), forward), START);
    let to_end = distances(&Jagged::group(network.stops(), backward), network.end());
    let keyed = |stop: usize| Some((from_start[stop]? - to_end[stop]?, stop));
    let mut stops: Vec<_> = network.zombies().filter_map(keyed).collect();
    stops.sort_unstable();
    let zombies = stops.into_iter().map(|(_, stop)| stop);
    [START]
        .into_iter()
        .chain(zombies)
        .chain([network.end()])
        .collect()
}

/// Dijkstra's algorithm.
fn distances(legs: &Jagged<(usize, i64)>, source: usize) -> Vec<Option<i64>> {
    let mut distances = vec![None; legs.rows()];
    let mut queue = BinaryHeap::from([(Reverse(0), source)]);
    while let Some((Reverse(distance), stop)) = queue.pop() {
        if distances[stop].is_none() {
            distances[stop] = Some(distance);
            queue.extend(
                legs[stop]
                    .iter()
                    .map(|&(to, cost)| (Reverse(distance + cost), to)),
            );
        }
    }
    distances
}
