//! The annealing's moves: moving a block of weapons in the order (or-opt), and changing a weapon's
//! *expiry*, which is the point of the route at which it is discarded.
//!
//! Most moves try to enable a *target*: a kill of one particular zombie with one particular weapon.

use std::cmp;

use rand::Rng;

use super::queue::{Queue, Rank};
use super::subgraph::{Burst, Tick};
use crate::solve::tuning::annealing as tuning;

/// A change to the queue: two adjacent blocks of weapons trade places. If `expiry` is
/// `Some((weapon, tick))`, Rick now discards `weapon` at the point `tick` of the route.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Move {
    /// The blocks are `start..middle` and `middle..end`. Either may be empty.
    pub(super) start: Rank,
    pub(super) middle: Rank,
    pub(super) end: Rank,
    pub(super) expiry: Option<(usize, Tick)>,
}

impl Move {
    /// Moves the weapons at the queue positions `first..last` to just before the position `before`.
    pub(super) fn block(first: Rank, last: Rank, before: Rank) -> Self {
        let (start, middle, end) = if before <= first {
            (before, first, last)
        } else {
            (first, last, before.max(last))
        };
        Self {
            start,
            middle,
            end,
            expiry: None,
        }
    }

    pub(super) fn expiring(self, weapon: usize, tick: Tick) -> Self {
        let expiry = Some((weapon, tick));
        Self { expiry, ..self }
    }
}

/// Proposes random changes to `queue`. `route` is a recently computed best route for that queue.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proposer<'a> {
    pub(super) queue: &'a Queue,
    pub(super) route: &'a [Burst],
    /// For each weapon, the number of its kills in `route`.
    pub(super) uses: &'a [u32],
    /// The (zombie, weapon) pairs that a move may try to add to the route. Must not be empty.
    pub(super) targets: &'a [Burst],
}

impl Proposer<'_> {
    pub(super) fn any(self, random: &mut impl Rng) -> Move {
        // Draw two (zombie, weapon) pairs, and take the pair whose weapon has fewer kills. A move
        // of a rarely used weapon is more likely to be accepted.
        let uses = |burst: &Burst| self.uses[usize::from(burst.weapon)].min(tuning::MANY_USES);
        let target = cmp::min_by_key(self.target(random), self.target(random), uses);
        let weapon = usize::from(target.weapon);
        let (rank, count) = (self.queue.ranks[weapon], self.queue.ranks.len() as Rank);

        let [aim, aim_last, expire, shorten, all] = tuning::CUMULATIVE_MOVE_WEIGHTS;
        match random.random_range(0..all) {
            draw if draw < aim => self.aim_at(target, random),
            draw if draw < aim_last => self
                .aim_at(target, random)
                .expiring(weapon, target.tick + 1),
            draw if draw < expire => Move::default().expiring(weapon, target.tick + 1),
            draw if draw < shorten => self.shorten(random.random_range(0..count as u16)),
            // Move a random block of weapons. This can also rotate the whole queue.
            _ => {
                let last = random.random_range(rank + 1..=count);
                Move::block(rank, last, random.random_range(0..=count))
            }
        }
    }

    pub(super) fn target(self, random: &mut impl Rng) -> Burst {
        self.targets[random.random_range(0..self.targets.len())]
    }

    /// Moves the weapon of `target` in the queue, next to a weapon that is fired near `target` on
    /// the route. Also makes sure that the weapon is not discarded before `target`.
    pub(super) fn aim_at(self, target: Burst, random: &mut impl Rng) -> Move {
        let Queue { ranks, expiries } = self.queue;
        let kills_before = self.route.partition_point(|kill| kill.tick < target.tick);
        let beside = kills_before + random.random_range(0..2 * tuning::AIM_REACH);
        let before = match self.route.get(beside.wrapping_sub(tuning::AIM_REACH)) {
            Some(kill) => ranks[usize::from(kill.weapon)] + Rank::from(kill.tick < target.tick),
            None => random.random_range(0..=ranks.len() as Rank),
        };
        let weapon = usize::from(target.weapon);
        Move::block(ranks[weapon], ranks[weapon] + 1, before)
            .expiring(weapon, expiries[weapon].max(target.tick + 1))
    }

    /// Returns a move that discards `weapon` right after its last kill. If that is already the
    /// case, the move discards the weapon right after its second-to-last kill.
    fn shorten(self, weapon: u16) -> Move {
        let expiry = self.queue.expiries[usize::from(weapon)];
        let earlier = &self.route[..self.route.partition_point(|kill| kill.tick + 1 < expiry)];
        let last_use = earlier.iter().rfind(|kill| kill.weapon == weapon);
        Move::default().expiring(weapon.into(), last_use.map_or(0, |kill| kill.tick + 1))
    }
}
