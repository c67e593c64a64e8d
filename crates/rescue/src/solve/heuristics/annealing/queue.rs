//! The weapon queue, which is the state that simulated annealing changes. It holds the order of the
//! weapons, and the point on the route at which the player (Rick) discards each weapon.

use rand::Rng;
use rustc_hash::FxHashMap;

use super::subgraph::{Tick, tick_of};
use crate::solve::model::graph::Graph;
use crate::solve::model::itinerary::Itinerary;

/// A weapon's position in the queue, counted from 0.
pub(super) type Rank = i16;

/// The limit on weapons. Swapping past all of them (2 points each) must cost at most `i16::MAX`.
pub(super) const MAX_WEAPONS: usize = i16::MAX as usize / 2;

/// A weapon queue. Both lists are indexed by the graph's weapon numbers.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    pub(super) ranks: Vec<Rank>,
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

    pub(super) fn new(order: &[usize], expiries: Vec<Tick>) -> Self {
        let mut ranks = vec![0; order.len()];
        for (&weapon, rank) in order.iter().zip(0..) {
            ranks[weapon] = rank;
        }
        Self { ranks, expiries }
    }

    pub(super) fn order(&self) -> Vec<usize> {
        let mut order = vec![0; self.ranks.len()];
        for (weapon, &rank) in self.ranks.iter().enumerate() {
            order[rank as usize] = weapon;
        }
        order
    }
}
