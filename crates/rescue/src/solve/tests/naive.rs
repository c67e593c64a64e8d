//! The naive plan. The solver's plan must never be worse.
//!
//! It follows the route that is cheapest if swaps are free. Its queue has every weapon that hurts a
//! zombie on that route, in the arsenal's order. It never discards, and picks the best weapon for
//! each kill under those rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::brute_force::{open_neighbours, weaknesses};
use crate::{Cell, Map, Weakness};

/// The total of the naive plan. `None` if no plan exists.
pub(super) fn total(map: &Map) -> Option<u64> {
    let route = cheapest_route(map)?;
    let kills = route.iter().filter_map(|&cell| weaknesses(map, cell));
    let carried = BTreeSet::from_iter(kills.clone().flatten().map(|one| one.weapon()));
    let mut by_place = vec![(0, 0)];
    for kill in kills {
        let after = |weakness: &Weakness| {
            let place = carried.range(..weakness.weapon()).count();
            let turned =
                |&(from, cost)| cost + 2 * ((place + carried.len() - from) % carried.len()) as u64;
            let least = by_place.iter().map(turned).min().unwrap();
            (place, least + u64::from(weakness.shots()))
        };
        by_place = kill.iter().map(after).collect();
    }
    Some(route.len() as u64 + by_place.iter().map(|&(_, cost)| cost).min()?)
}

/// The cells of the cheapest route with free swaps, not including Rick's start.
fn cheapest_route(map: &Map) -> Option<Vec<Cell>> {
    let mut open = BinaryHeap::from([Reverse((0, map.rick(), map.rick()))]);
    let mut came_from = BTreeMap::new();
    while !came_from.contains_key(&map.carl()) {
        let Reverse((cost, cell, before)) = open.pop()?;
        if came_from.contains_key(&cell) {
            continue;
        }
        came_from.insert(cell, before);
        for next in open_neighbours(map, cell) {
            let shots = weaknesses(map, next)
                .map_or(Some(0), |all| all.iter().map(|one| one.shots()).min());
            open.extend(shots.map(|shots| Reverse((cost + 1 + shots, next, cell))));
        }
    }
    let back = std::iter::successors(Some(map.carl()), |cell| Some(came_from[cell]));
    let mut route: Vec<_> = back.take_while(|&cell| cell != map.rick()).collect();
    route.reverse();
    Some(route)
}
