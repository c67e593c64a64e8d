//! Seeded random maps.

use rand::seq::index::sample;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Map;

/// A kind of random map. Rick and Carl are in opposite corners, and Carl may have a zombie on him.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) walls: f64,
    pub(super) zombies: f64,
    pub(super) weapons: usize,
    /// Each zombie is weak to one weapon or more, up to this many.
    pub(super) weaknesses: usize,
    /// Every force is 10.
    pub(super) impacts: &'static [u32],
}

/// Zombies die in a few shots, so that the literal game is small and ties are common.
pub(super) const TINY: Kind = Kind {
    rows: 2,
    columns: 4,
    walls: 0.15,
    zombies: 0.8,
    weapons: 3,
    weaknesses: 2,
    impacts: &[0, 25, 50, 100, 100],
};
pub(super) const SMALL: Kind = Kind {
    rows: 4,
    columns: 9,
    walls: 0.15,
    zombies: 0.8,
    weapons: 5,
    weaknesses: 3,
    impacts: &[5, 10, 20, 25, 50, 100],
};
pub(super) const LARGE: Kind = Kind {
    rows: 25,
    columns: 25,
    walls: 0.0,
    zombies: 1.0,
    weapons: 40,
    ..SMALL
};

impl Kind {
    pub(super) fn map(self, seed: u64) -> Map {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let Self {
            rows,
            columns,
            weapons,
            ..
        } = self;
        let (mut grid, mut zombies) = (String::new(), Vec::new());
        for cell in 0..rows * columns {
            let is_wall = cell != 0 && cell != rows * columns - 1 && random.random_bool(self.walls);
            grid += if is_wall { "#" } else { "." };
            grid += if (cell + 1) % columns == 0 { "\n" } else { "" };
            if !is_wall && cell != 0 && random.random_bool(self.zombies) {
                let count = random.random_range(1..=self.weaknesses);
                let chosen = sample(&mut random, weapons, count);
                let weaknesses = list(chosen, || {
                    self.impacts[random.random_range(0..self.impacts.len())]
                });
                zombies.push(format!(
                    "{} {} {weaknesses}\n",
                    cell / columns + 1,
                    cell % columns + 1
                ));
            }
        }
        let (count, zombies, arsenal) = (zombies.len(), zombies.concat(), list(0..weapons, || 10));
        read(&format!(
            "{rows} {columns}\n{grid}1 1\n{rows} {columns}\n{count}\n{zombies}{arsenal}"
        ))
    }
}

fn list(weapons: impl IntoIterator<Item = usize>, mut value: impl FnMut() -> u32) -> String {
    let entries: Vec<_> = weapons
        .into_iter()
        .map(|weapon| format!("w{weapon}: {}", value()))
        .collect();
    format!("[ {} ]", entries.join(", "))
}

pub(super) fn read(text: &str) -> Map {
    Map::read(text.as_bytes()).unwrap()
}
