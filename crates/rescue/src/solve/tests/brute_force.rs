//! Two brute-force solvers to compare the real one with. Both use Dijkstra's algorithm on game states.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::Add;

use crate::{Cell, Direction, ENERGY, Map, Score, Tile, Weakness, WeaponId};

/// The best score, found by playing the game exactly as the rules state it. `None` if no plan exists.
///
/// This assumes nothing about good plans. Rick may start with any queue, walk back and forth, and
/// fire any weapon one shot at a time, so that damage adds up across weapons.
pub(super) fn best_by_rules(map: &Map) -> Option<Score> {
    let start = |queue| (map.rick(), (queue, vec![ENERGY; map.zombies().len()]));
    least_cost(map, queues(map).map(start), |rick, (queue, energies)| {
        let changed = |(cost, queue)| (cost, rick, (queue, energies.clone()));
        let mut moves: Vec<_> = queue_changes(queue).map(changed).collect();
        for next in open_neighbours(map, rick) {
            let mut energies = energies.clone();
            if let Tile::Zombie(zombie) = map.tile(next)
                && let energy @ 1.. = &mut energies[zombie.index()]
            {
                if let Some(weakness) = weakness_to(queue.first().copied(), map, next) {
                    *energy = energy.saturating_sub(weakness.damage());
                    moves.push((Score::new(0, 0, 1), rick, (queue.clone(), energies)));
                }
            } else {
                moves.push((Score::new(1, 0, 0), next, (queue.clone(), energies)));
            }
        }
        moves
    })
}

/// Finds the best score, assuming that Rick kills each zombie with one weapon and never revisits
/// it. This handles larger maps than [`best_by_rules`], which checks the assumption on small maps.
pub(super) fn best_by_bursts(map: &Map) -> Option<Score> {
    let starts = queues(map).map(|queue| (map.rick(), queue));
    least_cost(map, starts, |rick, queue| {
        let changes = queue_changes(queue).map(|(cost, queue)| (cost, rick, queue));
        let steps = steps(map, rick, queue.first().copied());
        let steps = steps.map(|(cost, next)| (cost, next, queue.clone()));
        changes.chain(steps).collect()
    })
}

/// The least cost of reaching Carl from any of `starts`. A state is Rick's cell and a `Rest`.
/// `moves` lists the cost of each move from a state, and the state that it leads to.
pub(crate) fn least_cost<Rest: Clone + Ord, Cost: Copy + Default + Ord + Add<Output = Cost>>(
    map: &Map,
    starts: impl IntoIterator<Item = (Cell, Rest)>,
    moves: impl Fn(Cell, &Rest) -> Vec<(Cost, Cell, Rest)>,
) -> Option<Cost> {
    let free = |(cell, rest)| Reverse((Cost::default(), cell, rest));
    let mut open: BinaryHeap<_> = starts.into_iter().map(free).collect();
    let mut seen = BTreeSet::new();
    loop {
        let Reverse((cost, cell, rest)) = open.pop()?;
        if cell == map.carl() {
            return Some(cost);
        }
        if seen.insert((cell, rest.clone())) {
            let after = |(more, cell, rest)| Reverse((cost + more, cell, rest));
            open.extend(moves(cell, &rest).into_iter().map(after));
        }
    }
}

/// Lists the steps that Rick can take from `cell` with the weapon `held`. Costs include shots.
pub(crate) fn steps(
    map: &Map,
    cell: Cell,
    held: Option<WeaponId>,
) -> impl Iterator<Item = (Score, Cell)> {
    open_neighbours(map, cell).filter_map(move |next| {
        let shots = match map.tile(next) {
            Tile::Floor => 0,
            _ => weakness_to(held, map, next)?.shots(),
        };
        Some((Score::new(1, 0, shots.into()), next))
    })
}

pub(super) fn open_neighbours(map: &Map, cell: Cell) -> impl Iterator<Item = Cell> {
    let around = Direction::ALL
        .map(|way| map.neighbour(cell, way))
        .into_iter();
    around
        .flatten()
        .filter(|&next| map.tile(next) != Tile::Wall)
}

pub(super) fn weaknesses(map: &Map, cell: Cell) -> Option<&[Weakness]> {
    match map.tile(cell) {
        Tile::Zombie(zombie) => Some(map.weaknesses(zombie)),
        Tile::Floor | Tile::Wall => None,
    }
}

fn weakness_to(held: Option<WeaponId>, map: &Map, cell: Cell) -> Option<&Weakness> {
    let mut weaknesses = weaknesses(map, cell)?.iter();
    weaknesses.find(|weakness| Some(weakness.weapon()) == held)
}

/// Lists the two ways to change weapon (discard and swap), each as `(cost, resulting queue)`.
fn queue_changes(queue: &[WeaponId]) -> impl Iterator<Item = (Score, Vec<WeaponId>)> {
    queue.split_first().into_iter().flat_map(|(&held, rest)| {
        let swap = (Score::new(0, 1, 0), [rest, &[held]].concat());
        [(Score::default(), rest.to_vec()), swap]
    })
}

/// All permutations of the weapons. Subsets are not needed, because discarding a weapon is free.
fn queues(map: &Map) -> impl Iterator<Item = Vec<WeaponId>> {
    let mut queues = vec![Vec::new()];
    for weapon in map.arsenal().ids() {
        let with_weapon = |queue: &[_], at| [&queue[..at], &[weapon], &queue[at..]].concat();
        let longer = |queue: Vec<_>| (0..=queue.len()).map(move |at| with_weapon(&queue, at));
        queues = queues.into_iter().flat_map(longer).collect();
    }
    queues.into_iter()
}
