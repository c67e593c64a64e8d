//! The plainest solver: Dijkstra's algorithm over the game as the rules state it.
//!
//! It assumes nothing about good plans. Rick may start with any queue, walk back and forth, and
//! fire any weapon one shot at a time, so that damage adds up across weapons.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use crate::{Cell, Command, Direction, ENERGY, Map, Score, Tile, WeaponId};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Game {
    rick: Cell,
    queue: Vec<WeaponId>,
    energies: Vec<u32>,
}

/// The best score, tie-breaks included. `None` if no plan exists.
pub(super) fn best_score(map: &Map) -> Option<Score> {
    let energies = vec![ENERGY; map.zombies().len()];
    let start = |queue| Game {
        rick: map.rick(),
        queue,
        energies: energies.clone(),
    };
    let starts = queues(map)
        .into_iter()
        .map(|queue| Reverse((Score::default(), start(queue))));
    let mut open: BinaryHeap<_> = starts.collect();
    let mut seen = BTreeSet::new();
    let shot = |direction| Command::Fire {
        shots: 1,
        direction,
    };
    let commands = [
        &Direction::ALL.map(Command::Step)[..],
        &Direction::ALL.map(shot),
        &[Command::Swap, Command::Discard],
    ]
    .concat();
    while let Some(Reverse((score, game))) = open.pop() {
        if game.rick == map.carl() {
            return Some(score);
        }
        if seen.insert(game.clone()) {
            let after = |&command| {
                Some(Reverse((
                    score + Command::cost(command),
                    play(map, &game, command)?,
                )))
            };
            open.extend(commands.iter().filter_map(after));
        }
    }
    None
}

/// Every order of the whole arsenal. Leaving a weapon at home is the same as discarding it.
pub(super) fn queues(map: &Map) -> Vec<Vec<WeaponId>> {
    map.arsenal()
        .ids()
        .fold(vec![Vec::new()], |shorter, weapon| {
            let with_weapon = |queue: &Vec<_>, at| [&queue[..at], &[weapon], &queue[at..]].concat();
            shorter
                .iter()
                .flat_map(|queue| (0..=queue.len()).map(move |at| with_weapon(queue, at)))
                .collect()
        })
}

/// `None` if the command is illegal or does nothing.
fn play(map: &Map, game: &Game, command: Command) -> Option<Game> {
    let mut game = game.clone();
    match command {
        Command::Step(direction) => {
            game.rick = map.neighbour(game.rick, direction)?;
            match map.tile(game.rick) {
                Tile::Wall => return None,
                Tile::Zombie(zombie) if game.energies[zombie.index()] > 0 => return None,
                Tile::Zombie(_) | Tile::Floor => {}
            }
        }
        Command::Swap | Command::Discard => {
            let held = (!game.queue.is_empty()).then(|| game.queue.remove(0))?;
            game.queue
                .extend((command == Command::Swap).then_some(held));
        }
        Command::Fire { direction, .. } => {
            let Tile::Zombie(zombie) = map.tile(map.neighbour(game.rick, direction)?) else {
                return None;
            };
            let held = *game.queue.first()?;
            let weakness = map
                .weaknesses(zombie)
                .iter()
                .find(|weakness| weakness.weapon() == held)?;
            let energy = &mut game.energies[zombie.index()];
            *energy = energy.saturating_sub(weakness.damage());
        }
    }
    Some(game)
}
