//! Shortest-path potentials: the cost from Rick to every cell, and from every cell to Carl.
//!
//! E. W. Dijkstra, "A note on two problems in connexion with graphs", Numerische Mathematik 1, 1959.
//!
//! A step costs 1, and each zombie has a fixed *node cost*. A cell's *detour* is the cost of the
//! cheapest route through that cell, minus the cost of the cheapest route overall.
//!
//! In [`Potentials::shortest`], a node cost is the fewest shots that kill the zombie, and swaps are
//! free. No plan pays less, so the cheapest route gives a lower bound: the *shortest-path bound*. A
//! plan within `gap` points of that bound uses only cells whose detour is at most `gap`. Other node
//! costs are used only to guide the heuristics.

use std::{iter, mem};

use rayon::prelude::*;

use super::bucket_queue::BucketQueue;
use super::floor::{CellIndex, Floor, Ground};
use super::itinerary::{Itinerary, Kill};
use crate::{ENERGY, Weakness};

/// Potentials are in units of 1/`PARTS` of a point, so that node costs can be fractions.
pub(crate) const PARTS: u64 = 16;

/// The highest cost of one zombie, in points: up to `ENERGY` shots + up to `ENERGY` of penalty.
const MAX_NODE_COST: u64 = 2 * ENERGY as u64;

const UNREACHED: u64 = u64::MAX;

/// The value in `node_costs` for a cell that is blocked, or that the search has already entered.
const CLOSED: u16 = u16::MAX;

/// The peak memory per cell for computing `Potentials`, plus a small margin for later searches.
pub(crate) const BYTES_PER_CELL: u64 = 26;

#[derive(Debug)]
pub(crate) struct Potentials {
    node_costs: Vec<u16>,
    /// Each cell's least cost from Rick and to Carl, without the cost of a zombie on that cell.
    from_rick: Vec<u64>,
    to_carl: Vec<u64>,
    cheapest: u64,
}

impl Potentials {
    /// Computes shortest paths, using each zombie's best weapon. `None` if Carl is unreachable.
    pub(crate) fn shortest(floor: &Floor) -> Option<Self> {
        Self::new(floor, |weaknesses| best_of(weaknesses).shots() as f32)
    }

    /// Computes shortest paths with `node_cost` points per zombie. `None` if Carl is unreachable.
    pub(crate) fn new(
        floor: &Floor,
        node_cost: impl Fn(&[Weakness]) -> f32 + Sync,
    ) -> Option<Self> {
        if floor.ground(floor.carl) == Ground::Blocked {
            return None;
        }
        let cost_of = |cell| match floor.ground(cell) {
            Ground::Blocked => CLOSED,
            Ground::Free => 0,
            Ground::Zombie => {
                let points = node_cost(floor.weaknesses(cell)).min(MAX_NODE_COST as f32);
                (points * PARTS as f32) as u16
            }
        };
        let node_costs: Vec<_> = (0..floor.size()).into_par_iter().map(cost_of).collect();
        let (from_rick, to_carl) = rayon::join(
            || distances(floor, &node_costs, floor.rick),
            || distances(floor, &node_costs, floor.carl),
        );
        let cheapest = to_carl[floor.rick];
        (cheapest != UNREACHED).then_some(Self {
            node_costs,
            from_rick,
            to_carl,
            cheapest,
        })
    }

    /// The cost of the cheapest route, in units of 1/[`PARTS`] of a point.
    pub(crate) fn cheapest(&self) -> u64 {
        self.cheapest
    }

    pub(crate) fn cheapest_total(&self) -> u64 {
        self.cheapest / PARTS
    }

    /// The least cost from Rick to `cell`, including the cost of any zombie on `cell`.
    pub(crate) fn cost_up_to(&self, cell: CellIndex) -> u64 {
        self.from_rick[cell].saturating_add(self.node_costs[cell].into())
    }

    /// The least cost from `cell` to Carl, without the cost of any zombie on `cell`.
    pub(crate) fn cost_after(&self, cell: CellIndex) -> u64 {
        self.to_carl[cell]
    }

    /// The least cost from `cell` to Carl, including the cost of any zombie on `cell`.
    pub(crate) fn cost_from(&self, cell: CellIndex) -> u64 {
        self.to_carl[cell].saturating_add(self.node_costs[cell].into())
    }

    /// How much more a route costs if it must visit `cell`. `None` if Rick cannot reach `cell`.
    pub(crate) fn detour(&self, cell: CellIndex) -> Option<u64> {
        Some(self.from_rick[cell].checked_add(self.cost_from(cell))? - self.cheapest)
    }

    /// How far `cell` is on the way to Carl. The value never decreases along a cheapest route.
    pub(crate) fn progress(&self, cell: CellIndex) -> i64 {
        self.from_rick[cell] as i64 - self.to_carl[cell] as i64
    }

    /// Builds a plan for the cheapest route. Each zombie is killed by its best weapon, and weapons
    /// are queued in order of first use. If routes tie, a cell is entered from its lowest-numbered
    /// neighbour.
    pub(crate) fn cheapest_route(&self, floor: &Floor) -> Itinerary {
        let before = |&cell: &CellIndex| {
            let exits = floor.exits(cell).filter(|_| cell != floor.rick);
            exits.min_by_key(|&before| (self.cost_up_to(before), before))
        };
        let cells: Vec<_> = iter::successors(Some(floor.carl), before).collect();
        let (mut kills, mut steps) = (Vec::new(), 0);
        for &cell in cells.iter().rev().skip(1) {
            steps += 1;
            if floor.ground(cell) == Ground::Zombie {
                let weakness = best_of(floor.weaknesses(cell));
                kills.push(Kill {
                    cell,
                    steps: mem::take(&mut steps),
                    weapon: weakness.weapon(),
                    shots: weakness.shots(),
                });
            }
        }
        Itinerary::in_order_of_use(kills, steps)
    }
}

fn best_of(weaknesses: &[Weakness]) -> Weakness {
    let best = weaknesses
        .iter()
        .min_by_key(|weakness| (weakness.shots(), weakness.weapon()));
    *best.expect("a zombie on the floor can be killed")
}

/// Dijkstra's algorithm from `source`. A cell's priority includes `node_costs[cell]`, so the first
/// path that reaches a cell is the cheapest, and each cell is queued only once.
fn distances(floor: &Floor, node_costs: &[u16], source: CellIndex) -> Vec<u64> {
    let mut distances = vec![UNREACHED; floor.size()];
    let mut unentered = node_costs.to_vec();
    let mut queue = BucketQueue::new((MAX_NODE_COST + 1) * PARTS);
    (distances[source], unentered[source]) = (0, CLOSED);
    queue.push(node_costs[source].into(), source as u32);
    let mut entered = Vec::new();
    while let Some((leaving, cells)) = queue.take_least() {
        // This loop has no `if`, so the processor can overlap its cache misses on a large map.
        entered.resize(4 * cells.len(), (0, 0));
        let mut count = 0;
        for cell in cells {
            for next in floor.around(cell as CellIndex) {
                let node_cost = mem::replace(&mut unentered[next], CLOSED);
                entered[count] = (next as u32, node_cost);
                count += usize::from(node_cost != CLOSED);
            }
        }
        for &(cell, node_cost) in &entered[..count] {
            distances[cell as CellIndex] = leaving + PARTS;
            queue.push(leaving + PARTS + u64::from(node_cost), cell);
        }
    }
    distances
}
