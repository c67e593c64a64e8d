//! A plain solver for larger maps: Dijkstra's algorithm over Rick's cell and his queue.
//!
//! It assumes only that each zombie dies in one burst and is not met again, which
//! [`literal`](super::literal) checks on maps small enough for both.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::literal::queues;
use crate::{Direction, Map, Score, Tile};

/// The best score, tie-breaks included. `None` if no plan exists.
pub(super) fn best_score(map: &Map) -> Option<Score> {
    let start = |queue| Reverse((Score::default(), map.rick(), queue));
    let mut open: BinaryHeap<_> = queues(map).into_iter().map(start).collect();
    let mut seen = BTreeSet::new();
    while let Some(Reverse((score, cell, queue))) = open.pop() {
        if cell == map.carl() {
            return Some(score);
        }
        if !seen.insert((cell, queue.clone())) {
            continue;
        }
        if let Some((&held, rest)) = queue.split_first() {
            open.push(Reverse((score, cell, rest.to_vec())));
            open.push(Reverse((
                score + Score::new(0, 1, 0),
                cell,
                [rest, &[held]].concat(),
            )));
        }
        for next in Direction::ALL
            .into_iter()
            .filter_map(|way| map.neighbour(cell, way))
        {
            let shots = match map.tile(next) {
                Tile::Wall => None,
                Tile::Floor => Some(0),
                Tile::Zombie(zombie) => {
                    let mut weaknesses = map.weaknesses(zombie).iter();
                    let held =
                        weaknesses.find(|weakness| Some(&weakness.weapon()) == queue.first());
                    held.map(|weakness| weakness.shots().into())
                }
            };
            open.extend(
                shots.map(|shots| Reverse((score + Score::new(1, 0, shots), next, queue.clone()))),
            );
        }
    }
    None
}
