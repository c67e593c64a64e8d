//! The rules, played one command at a time. This is their only copy: checking, ranking and
//! replaying all step through a [`Game`].

use std::collections::VecDeque;
use std::mem;

use rustc_hash::FxHashMap;

use crate::{Cell, Command, Direction, ENERGY, Foul, Map, Score, Tile, WeaponId, ZombieId};

/// A game under way. A command that breaks a rule leaves it unchanged.
#[derive(Debug)]
pub(crate) struct Game<'map> {
    map: &'map Map,
    rick: Cell,
    /// The held weapon is at the front.
    queue: VecDeque<WeaponId>,
    /// The energy left to each zombie that has been hurt.
    wounded: FxHashMap<ZombieId, u32>,
    score: Score,
}

impl<'map> Game<'map> {
    pub(crate) fn start(map: &'map Map, queue: &[WeaponId]) -> Result<Self, Foul> {
        if queue.is_empty() {
            return Err(Foul::EmptyQueue);
        }
        let mut queued = vec![false; map.arsenal().weapons().len()];
        for &weapon in queue {
            let already = queued.get_mut(weapon.index()).ok_or(Foul::UnknownWeapon)?;
            if mem::replace(already, true) {
                return Err(Foul::RepeatedWeapon(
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

    pub(crate) fn play(&mut self, command: Command) -> Result<(), Foul> {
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

    /// The score, if the game may end here.
    pub(crate) fn finish(&self) -> Result<Score, Foul> {
        let (rick, carl) = (self.rick, self.map.carl());
        if rick == carl {
            Ok(self.score)
        } else {
            Err(Foul::MissesCarl { rick, carl })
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

    fn step(&mut self, direction: Direction) -> Result<(), Foul> {
        let next = self.map.neighbour(self.rick, direction);
        let cell = next.ok_or(Foul::OffTheMap(self.rick))?;
        match self.map.tile(cell) {
            Tile::Wall => Err(Foul::IntoWall(cell)),
            Tile::Zombie(zombie) if self.energy(zombie) > 0 => Err(Foul::IntoZombie {
                cell,
                energy: self.energy(zombie),
            }),
            Tile::Floor | Tile::Zombie(_) => {
                self.rick = cell;
                Ok(())
            }
        }
    }

    fn put_down(&mut self) -> Result<WeaponId, Foul> {
        self.queue.pop_front().ok_or(Foul::Unarmed)
    }

    fn fire(&mut self, shots: u32, direction: Direction) -> Result<(), Foul> {
        let &held = self.queue.front().ok_or(Foul::Unarmed)?;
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
