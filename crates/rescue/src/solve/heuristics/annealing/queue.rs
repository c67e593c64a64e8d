//! The weapon queue, which is the state that simulated annealing changes. It holds the order of the
//! weapons, and the point on the route at which the player (Rick) discards each weapon.
//!
//! The weapons stand on a circle of 2¹⁶ positions, with wide gaps between them. So a weapon can
//! move without shifting any other weapon.

use std::mem;

use rand::Rng;
use rustc_hash::FxHashMap;

use super::subgraph::{Tick, tick_of};
use crate::solve::model::graph::Graph;
use crate::solve::model::itinerary::Itinerary;

/// A place on the circle. Arithmetic on positions wraps around.
pub(super) type Position = i16;

/// The limit on weapons. Swapping past all of them (2 points each) must cost at most `i16::MAX`.
pub(super) const MAX_WEAPONS: usize = i16::MAX as usize / 2;

/// Where one weapon is in the queue, and when it is discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub(super) weapon: u16,
    pub(super) position: Position,
    pub(super) expiry: Tick,
}

/// A weapon queue. Both lists are indexed by the graph's weapon numbers.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    /// No two weapons have the same position.
    pub(super) positions: Vec<Position>,
    /// The queue starts with the weapon whose `position + rotation` is lowest.
    pub(super) rotation: Position,
    /// For each weapon, the first point of the route at which Rick no longer has it. 0 means that
    /// the weapon is left out of the queue.
    pub(super) expiries: Vec<Tick>,
}

impl Queue {
    /// Builds the queue of `itinerary`, a plan in `graph`. Unused weapons get random positions.
    pub(super) fn of(itinerary: &Itinerary, graph: &Graph, random: &mut impl Rng) -> Self {
        let mut expiries = vec![0; graph.weapons.len()];
        for index in graph.route_of(itinerary).into_iter().flatten() {
            let node = graph.choices.row_of(index);
            expiries[graph.choice(index).weapon as usize] = tick_of(graph, node) + 1;
        }
        let used: FxHashMap<_, _> = itinerary.queue().iter().zip(0_u32..).collect();
        let mut order: Vec<_> = (0..graph.weapons.len()).collect();
        order.sort_by_cached_key(|&weapon| match used.get(&graph.weapons[weapon]) {
            Some(&rank) => (rank, u32::MAX),
            None => (random.random_range(0..=used.len() as u32), random.random()),
        });
        Self::new(&order, expiries)
    }

    /// Spreads the weapons of `order` evenly around the circle.
    pub(super) fn new(order: &[usize], expiries: Vec<Tick>) -> Self {
        let mut positions = vec![0; order.len()];
        for (rank, &weapon) in order.iter().enumerate() {
            positions[weapon] =
                (((2 * rank + 1) << (Position::BITS - 1)) / order.len()) as Position;
        }
        Self {
            positions,
            rotation: Position::MIN,
            expiries,
        }
    }

    /// Makes the gaps between the weapons equal again, without changing their order.
    pub(super) fn spread_out(&mut self) {
        *self = Self::new(&self.order(), mem::take(&mut self.expiries));
    }

    pub(super) fn placement(&self, weapon: u16) -> Placement {
        Placement {
            weapon,
            position: self.positions[usize::from(weapon)],
            expiry: self.expiries[usize::from(weapon)],
        }
    }

    /// Returns a number that sorts `position` into the order of the queue.
    pub(super) fn rank(&self, position: Position) -> i16 {
        position.wrapping_add(self.rotation)
    }

    pub(super) fn order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.positions.len()).collect();
        order.sort_by_key(|&weapon| self.rank(self.positions[weapon]));
        order
    }
}
