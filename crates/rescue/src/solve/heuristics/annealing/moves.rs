//! The annealing's moves. A move gives one weapon a new position and a new *expiry* (the point of
//! the route at which it is discarded), or it starts the queue at another weapon.
//!
//! Most moves try to enable a *target*: a kill of one particular zombie with one particular weapon.

use std::cmp;

use rand::Rng;

use super::queue::{Placement, Position, Queue};
use super::subgraph::{Burst, Tick};
use crate::solve::tuning::annealing as tuning;

/// A change to the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Place(Placement),
    /// Sets `Queue::rotation`.
    Rotate(Position),
}

/// A move that has been made, and the move that undoes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Made {
    change: Move,
    pub(super) undo: Move,
}

impl Move {
    /// Returns a move that leaves `queue` as it is.
    pub(super) fn none(queue: &Queue) -> Self {
        Self::Rotate(queue.rotation)
    }

    /// Checks this move against the `earlier` moves of the same step, which led to `queue`. Returns
    /// `None` if it would change nothing, or if its cost may depend on one of them.
    pub(super) fn after(self, earlier: &[Made], queue: &Queue) -> Option<Made> {
        let undo = match self {
            Self::Place(new) => Self::Place(queue.placement(new.weapon)),
            Self::Rotate(_) => Self::none(queue),
        };
        let conflicts = |other: &Made| match [self, undo, other.change, other.undo] {
            [
                Self::Place(new),
                Self::Place(old),
                Self::Place(its_new),
                Self::Place(its_old),
            ] => {
                let is_before = |own: Placement, its: Placement| {
                    i8::from(queue.rank(own.position) < queue.rank(its.position))
                };
                let crossing = |its| is_before(new, its) - is_before(old, its);
                new.weapon == its_new.weapon || crossing(its_new) != crossing(its_old)
            }
            [Self::Rotate(_), _, Self::Rotate(_), _] => true,
            _ => false,
        };
        let is_occupied = || {
            matches!([self, undo], [Self::Place(new), Self::Place(old)]
                if new.position != old.position && queue.positions.contains(&new.position))
        };
        (self != undo && !earlier.iter().any(conflicts) && !is_occupied())
            .then_some(Made { change: self, undo })
    }
}

/// A (zombie, weapon) pair that a move may try to add to the route.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    weapon: u16,
    tick: Tick,
    /// The number of the route's kills before this zombie.
    kills_before: u32,
}

/// Proposes random changes to a queue.
#[derive(Debug)]
pub(super) struct Proposer {
    /// A recently computed best route for the queue.
    route: Vec<Burst>,
    /// For each weapon, the number of its kills in `route`.
    uses: Vec<u32>,
    targets: Vec<Target>,
}

/// Draws a number below `count`. It is faster than `random_range`, and its bias is too small to matter.
fn below(count: usize, random: &mut impl Rng) -> usize {
    ((u64::from(random.next_u32()) * count as u64) >> u32::BITS) as usize
}

impl Proposer {
    /// `targets` must be in the order of the graph. Returns `None` if `route` has no kill.
    pub(super) fn new(route: Vec<Burst>, targets: &[Burst], queue: &Queue) -> Option<Self> {
        let mut uses = vec![0; queue.positions.len()];
        for kill in &route {
            uses[usize::from(kill.weapon)] += 1;
        }
        let mut before = 0;
        let targets = targets.iter().map(|&Burst { weapon, tick, .. }| {
            while route.get(before).is_some_and(|kill| kill.tick < tick) {
                before += 1;
            }
            Target {
                weapon,
                tick,
                kills_before: before as u32,
            }
        });
        let targets = targets.collect();
        (!route.is_empty()).then_some(Self {
            route,
            uses,
            targets,
        })
    }

    /// Proposes a move for `lane`. Each kind of move has its own lanes, and lane 0 has no move.
    pub(super) fn any(&self, lane: usize, queue: &Queue, random: &mut impl Rng) -> Move {
        // Draw two targets, and take the one whose weapon has fewer kills. A move of a rarely used
        // weapon is more likely to be accepted.
        let uses = |target: &Target| self.uses[usize::from(target.weapon)].min(tuning::MANY_USES);
        let target = cmp::min_by_key(self.target(random), self.target(random), uses);
        let last_fired_there = |placement| Placement {
            expiry: target.tick + 1,
            ..placement
        };
        let [aim, aim_last, expire, shorten] = tuning::LANES_OF_MOVES;
        Move::Place(match lane {
            0 => return Move::none(queue),
            _ if lane < aim => self.aim_at(target, queue, random),
            _ if lane < aim_last => last_fired_there(self.aim_at(target, queue, random)),
            _ if lane < expire => last_fired_there(queue.placement(target.weapon)),
            _ if lane < shorten => self.shorten(below(self.uses.len(), random) as u16, queue),
            _ => {
                let first = below(self.targets.len().min(tuning::FIRST_TARGETS), random);
                let position = queue.placement(self.targets[first].weapon).position;
                return Move::Rotate(Position::MIN.wrapping_sub(position));
            }
        })
    }

    pub(super) fn target(&self, random: &mut impl Rng) -> Target {
        self.targets[below(self.targets.len(), random)]
    }

    /// Places the weapon of `target` between the weapons of two consecutive kills near `target`.
    /// Also makes sure that the weapon is not discarded before `target`.
    pub(super) fn aim_at(&self, target: Target, queue: &Queue, random: &mut impl Rng) -> Placement {
        // One draw gives both the kill and the position.
        let bits = random.next_u32();
        let (high, low) = (bits >> 16, bits & 0xFFFF);
        let offset = (high * (2 * tuning::AIM_REACH + 1)) >> 16;
        let next_kill = (target.kills_before + offset).wrapping_sub(tuning::AIM_REACH) as usize;
        let position_of =
            |kill: usize| Some(queue.placement(self.route.get(kill)?.weapon).position);
        let position = match (
            position_of(next_kill.wrapping_sub(1)),
            position_of(next_kill),
        ) {
            (Some(from), Some(to)) if from != to => {
                let gap = u32::from(to.wrapping_sub(from) as u16);
                from.wrapping_add(((low * gap) >> 16) as Position)
            }
            _ => low as Position,
        };
        let old = queue.placement(target.weapon);
        Placement {
            position,
            expiry: old.expiry.max(target.tick + 1),
            ..old
        }
    }

    /// Discards `weapon` right after its last kill. If that is already the case, discards the
    /// weapon right after its second-to-last kill.
    fn shorten(&self, weapon: u16, queue: &Queue) -> Placement {
        let old = queue.placement(weapon);
        let earlier = (self.route).partition_point(|kill| kill.tick + 1 < old.expiry);
        let last_use = (self.route[..earlier].iter()).rfind(|kill| kill.weapon == weapon);
        Placement {
            expiry: last_use.map_or(0, |kill| kill.tick + 1),
            ..old
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_dropped_if_it_changes_nothing_or_conflicts_with_an_earlier_one() {
        let mut queue = Queue {
            positions: vec![100, 200, 300, 400],
            rotation: 0,
            expiries: vec![1; 4],
        };
        let place = |weapon, position| {
            Move::Place(Placement {
                weapon,
                position,
                expiry: 1,
            })
        };
        let earlier = [place(0, 250).after(&[], &queue).unwrap()];
        assert_eq!(earlier[0].undo, place(0, 100));
        queue.positions[0] = 250;

        let is_made = |change: Move| change.after(&earlier, &queue).is_some();
        assert!(is_made(place(2, 500)), "it passes only weapon 3");
        assert!(is_made(place(3, 50)), "it passes both places of weapon 0");
        assert!(!is_made(place(2, 220)), "it passes only the new place");
        assert!(!is_made(place(0, 260)), "the weapon has just moved");
        assert!(!is_made(place(2, 400)), "the place is taken");
        assert!(!is_made(place(2, 300)) && !is_made(Move::none(&queue)));

        let rotated = [Move::Rotate(7).after(&[], &queue).unwrap()];
        assert!(Move::Rotate(9).after(&rotated, &queue).is_none());
    }
}
