//! The rules of the game, applied one command at a time. They are written only here: checking,
//! ranking and replaying a plan all use a [`Game`].

use std::collections::VecDeque;
use std::mem;

use rustc_hash::FxHashMap;

use crate::{Cell, Command, Direction, ENERGY, Map, Score, Tile, Violation, WeaponId, ZombieId};

/// A game in progress. A command that breaks a rule leaves the state unchanged.
#[derive(Debug)]
pub(crate) struct Game<'map> {
    map: &'map Map,
    rick: Cell,
    /// The held weapon is at the front.
    queue: VecDeque<WeaponId>,
    /// The remaining energy of each zombie that has been hit.
    wounded: FxHashMap<ZombieId, u32>,
    score: Score,
}

impl<'map> Game<'map> {
    pub(crate) fn start(map: &'map Map, queue: &[WeaponId]) -> Result<Self, Violation> {
        if queue.is_empty() {
            return Err(Violation::EmptyQueue);
        }
        let mut queued = vec![false; map.arsenal().weapons().len()];
        for &weapon in queue {
            let already = queued
                .get_mut(weapon.index())
                .ok_or(Violation::UnknownWeapon)?;
            if mem::replace(already, true) {
                return Err(Violation::RepeatedWeapon(
                    map.arsenal()[weapon].name().to_owned(),
                ));
            }
        }
        Ok(Self {
            map,
            rick: map.rick(),
            queue: queue.iter().copied().collect(),
            wounded: FxHashMap::default(),
            score: Score::default(),
        })
    }

    pub(crate) fn play(&mut self, command: Command) -> Result<(), Violation> {
        match command {
            Command::Step(direction) => self.step(direction)?,
            Command::Swap => {
                let held = self.put_down()?;
                self.queue.push_back(held);
            }
            Command::Discard => _ = self.put_down()?,
            Command::Fire { shots, direction } => self.fire(shots, direction)?,
        }
        self.score = self.score + command.cost();
        Ok(())
    }

    /// Returns the final score, or an error if Rick is not on Carl's cell.
    pub(crate) fn finish(&self) -> Result<Score, Violation> {
        let (rick, carl) = (self.rick, self.map.carl());
        if rick == carl {
            Ok(self.score)
        } else {
            Err(Violation::MissesCarl { rick, carl })
        }
    }

    pub(crate) fn rick(&self) -> Cell {
        self.rick
    }

    pub(crate) fn score(&self) -> Score {
        self.score
    }

    pub(crate) fn queue(&self) -> &VecDeque<WeaponId> {
        &self.queue
    }

    pub(crate) fn energy(&self, zombie: ZombieId) -> u32 {
        self.wounded.get(&zombie).copied().unwrap_or(ENERGY)
    }

    fn step(&mut self, direction: Direction) -> Result<(), Violation> {
        let next = self.map.neighbour(self.rick, direction);
        let cell = next.ok_or(Violation::OffTheMap(self.rick))?;
        match self.map.tile(cell) {
            Tile::Wall => Err(Violation::IntoWall(cell)),
            Tile::Zombie(zombie) if self.energy(zombie) > 0 => Err(Violation::IntoZombie {
                cell,
                energy: self.energy(zombie),
            }),
            Tile::Floor | Tile::Zombie(_) => {
                self.rick = cell;
                Ok(())
            }
        }
    }

    fn put_down(&mut self) -> Result<WeaponId, Violation> {
        self.queue.pop_front().ok_or(Violation::Unarmed)
    }

    fn fire(&mut self, shots: u32, direction: Direction) -> Result<(), Violation> {
        let &held = self.queue.front().ok_or(Violation::Unarmed)?;
        if let Some(cell) = self.map.neighbour(self.rick, direction)
            && let Tile::Zombie(zombie) = self.map.tile(cell)
            && let weaknesses = self.map.weaknesses(zombie)
            && let Ok(found) = weaknesses.binary_search_by_key(&held, |weakness| weakness.weapon())
        {
            let damage = shots.saturating_mul(weaknesses[found].damage());
            self.wounded
                .insert(zombie, self.energy(zombie).saturating_sub(damage));
        }
        Ok(())
    }
}
