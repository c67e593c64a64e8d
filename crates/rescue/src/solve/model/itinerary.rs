//! A plan as the solver stores it: which zombies die, by which weapons, and the order of the queue.
//!
//! Rick goes through the queue in *laps*, always in the same order. A new lap starts whenever the
//! next weapon to fire is earlier in that order than the previous one. A weapon is swapped once in
//! every lap before the last lap in which it fires. Then it is discarded, which is free. With laps
//! counted from 0:
//!
//! ```text
//! queue   A B C       kills   A C | B C | B       last laps   A 0, B 2, C 1: three swaps
//! ```

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bfs::Bfs;
use super::floor::{CellIndex, Floor};
use crate::limits::MAX_PLAN_LENGTH;
use crate::{Command, Commands, Plan, Score, WeaponId};

/// One zombie on the route, and how it is killed with a single fire command (`dispara`).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kill {
    pub(crate) cell: CellIndex,
    /// The steps to this cell from the previous kill, or from Rick's start.
    pub(crate) steps: u32,
    pub(crate) weapon: WeaponId,
    pub(crate) shots: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Itinerary {
    kills: Vec<Kill>,
    /// The steps from the last kill to Carl.
    last_steps: u32,
    /// The queue. It holds only weapons that are fired.
    queue: Vec<WeaponId>,
    score: Score,
    laps: u64,
}

impl AsRef<Self> for Itinerary {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Itinerary {
    /// `order` gives the order of the weapon queue. Weapons in it that are never fired are dropped.
    /// It must include every weapon of `kills`.
    pub(crate) fn new(
        kills: Vec<Kill>,
        last_steps: u32,
        order: impl IntoIterator<Item = WeaponId>,
    ) -> Self {
        let mut unqueued: FxHashSet<_> = kills.iter().map(|kill| kill.weapon).collect();
        let queue: Vec<_> = order
            .into_iter()
            .filter(|weapon| unqueued.remove(weapon))
            .collect();
        let ranks: FxHashMap<_, _> = queue.iter().copied().zip(0..).collect();
        let mut last_laps = vec![0; queue.len()];
        let (mut lap, mut held) = (0, 0);
        for kill in &kills {
            let rank: usize = ranks[&kill.weapon];
            lap += u64::from(rank < held);
            (last_laps[rank], held) = (lap, rank);
        }
        let steps: u64 = kills.iter().map(|kill| u64::from(kill.steps)).sum();
        let shots = kills.iter().map(|kill| u64::from(kill.shots)).sum();
        let score = Score::new(steps + u64::from(last_steps), last_laps.iter().sum(), shots);
        Self {
            kills,
            last_steps,
            queue,
            score,
            laps: lap + 1,
        }
    }

    pub(crate) fn in_order_of_use(kills: Vec<Kill>, last_steps: u32) -> Self {
        let order: Vec<_> = kills.iter().map(|kill| kill.weapon).collect();
        Self::new(kills, last_steps, order)
    }

    pub(crate) fn kills(&self) -> &[Kill] {
        &self.kills
    }

    pub(crate) fn last_steps(&self) -> u32 {
        self.last_steps
    }

    pub(crate) fn queue(&self) -> &[WeaponId] {
        &self.queue
    }

    pub(crate) fn score(&self) -> Score {
        self.score
    }

    pub(crate) fn laps(&self) -> u64 {
        self.laps
    }

    /// Expands the itinerary into commands. `None` if that would exceed [`MAX_PLAN_LENGTH`].
    ///
    /// Each walk between kills is a shortest one, so the plan scores no worse than the itinerary.
    pub(crate) fn to_plan(&self, floor: &Floor) -> Option<Plan> {
        if self.score.steps() + self.score.swaps() > MAX_PLAN_LENGTH {
            return None;
        }
        let mut last_kills = vec![0; floor.map().arsenal().weapons().len()];
        for (turn, kill) in self.kills.iter().enumerate() {
            last_kills[kill.weapon.index()] = turn;
        }
        let mut queue = VecDeque::from(self.queue.clone());
        let mut bfs = Bfs::new(floor);
        let mut commands = Commands::default();
        let mut cell = floor.rick;
        for (turn, kill) in self.kills.iter().enumerate() {
            let mut walk = bfs.walk(cell, kill.cell);
            let direction = walk.pop().expect("no zombie stands where Rick does");
            for way in walk {
                commands.push(Command::Step(way));
            }
            while let Some(held) = queue.pop_front_if(|held| *held != kill.weapon) {
                if last_kills[held.index()] > turn {
                    queue.push_back(held);
                    commands.push(Command::Swap);
                } else {
                    commands.push(Command::Discard);
                }
            }
            let shots = kill.shots;
            commands.push(Command::Fire { shots, direction });
            commands.push(Command::Step(direction));
            cell = kill.cell;
        }
        for way in bfs.walk(cell, floor.carl) {
            commands.push(Command::Step(way));
        }
        let mut queue = self.queue.clone();
        if queue.is_empty() {
            // The rules require a weapon in the queue, even if none is fired.
            queue.push(WeaponId::new(0));
        }
        Some(Plan::new(queue, commands))
    }
}
