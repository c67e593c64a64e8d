//! Breadth-first search over free floor, from one zombie to the next.

use super::floor::{Floor, Ground, Spot};
use crate::Direction;

/// A spot that a search reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reached {
    pub(super) spot: Spot,
    pub(super) steps: u32,
    /// Where the spot before it stands in the search's list. The start has itself.
    pub(super) before: u32,
}

/// A search that can be run many times, each costing only what it visits.
#[derive(Debug)]
pub(super) struct Flood<'floor> {
    floor: &'floor Floor<'floor>,
    is_reached: Vec<bool>,
    reached: Vec<Reached>,
}

impl<'floor> Flood<'floor> {
    pub(super) fn new(floor: &'floor Floor<'floor>) -> Self {
        Self {
            floor,
            is_reached: vec![false; floor.size()],
            reached: Vec::new(),
        }
    }

    /// The spots that can be reached from `start`, nearest first. The search goes up to zombies but
    /// not past them, and only where `admits(spot, steps)`.
    pub(super) fn spread(
        &mut self,
        start: Spot,
        mut admits: impl FnMut(Spot, u32) -> bool,
    ) -> &[Reached] {
        self.reached
            .drain(..)
            .for_each(|old| self.is_reached[old.spot] = false);
        self.reached.push(Reached {
            spot: start,
            steps: 0,
            before: 0,
        });
        self.is_reached[start] = true;
        let mut done = 0;
        while let Some(&Reached { spot, steps, .. }) = self.reached.get(done) {
            if spot == start || self.floor.ground(spot) == Ground::Free {
                for next in self.floor.exits(spot) {
                    if !self.is_reached[next] && admits(next, steps + 1) {
                        self.is_reached[next] = true;
                        self.reached.push(Reached {
                            spot: next,
                            steps: steps + 1,
                            before: done as u32,
                        });
                    }
                }
            }
            done += 1;
        }
        &self.reached
    }

    /// A shortest walk over free floor between two spots that have one.
    pub(super) fn walk(&mut self, from: Spot, to: Spot) -> Vec<Direction> {
        let floor = self.floor;
        let mut has_arrived = from == to;
        let reached = self.spread(from, |spot, _| {
            let is_needed = !has_arrived;
            has_arrived |= spot == to;
            is_needed
        });
        let mut here = reached[reached.len() - 1];
        assert_eq!(
            here.spot, to,
            "free floor joins each stop of a route to the next"
        );
        let mut walk = Vec::new();
        while here.spot != from {
            let before = reached[here.before as usize];
            let mut ways = Direction::ALL.into_iter().zip(floor.around(before.spot));
            walk.extend(ways.find_map(|(way, spot)| (spot == here.spot).then_some(way)));
            here = before;
        }
        walk.reverse();
        walk
    }
}
