//! The graph of zombies, prepared for the dynamic programme in both directions. Each cost is the
//! excess over the cheapest route with free swaps.

use std::cmp::Reverse;

use super::weapons::{Cost, OTHER, Packed, UNREACHED, WeaponBit};
use crate::solve::ablation::Part;
use crate::solve::model::csr::Csr;
use crate::solve::model::graph::Graph;
use crate::solve::model::potentials::PARTS;
use crate::solve::search::Search;

/// The direction of a pass: from Rick to Carl, or from Carl to Rick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Forward,
    Backward,
}

/// A walk to the node `to`. `cost` is how much this walk adds to the least cost of reaching Carl.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Walk {
    pub(super) to: u32,
    pub(super) cost: Cost,
}

/// A way to kill a node's zombie. `cost` = shots with `weapon` − shots with the best weapon.
#[derive(Clone, Copy, Debug)]
pub(super) struct Burst {
    pub(super) weapon: WeaponBit,
    pub(super) cost: Cost,
}

/// The graph as seen in one search direction. The search starts at node 0. Most walks lead to a
/// node with a higher number.
#[derive(Debug)]
pub(super) struct View {
    pub(super) walks: Csr<Walk>,
    pub(super) bursts: Csr<Burst>,
}

#[derive(Debug)]
pub(super) struct Problem {
    pub(super) graph: Graph,
    /// The graph's weapon for each [`WeaponBit`].
    pub(super) weapons: Vec<usize>,
    pub(super) packed: Packed,
    /// The graph from Rick to Carl. It uses the same indices as `graph`.
    pub(super) forward: View,
    pub(super) backward: View,
}

impl Problem {
    /// `graph` must contain every plan that is as good as the best plan so far.
    ///
    /// A weapon's rank is the number of zombies on the best plan's route for which it is the best
    /// weapon. The lower bound stays weak until the high-ranked weapons have fixed places in the
    /// queue, even if the plan does not use them. So the search fixes those places first.
    pub(super) fn new(graph: Graph, search: &Search) -> Self {
        let mut route_wins = vec![0; search.floor.map().arsenal().weapons().len()];
        for kill in search.incumbent().kills() {
            let weaknesses = search.floor.weaknesses(kill.cell);
            let fewest = weaknesses.iter().map(|weakness| weakness.shots()).min();
            for weakness in weaknesses {
                route_wins[weakness.weapon().index()] +=
                    usize::from(Some(weakness.shots()) == fewest);
            }
        }
        let route_wins = |weapon: usize| route_wins[graph.weapons[weapon].index()];
        let (mut weapons, wins) = (Vec::from_iter(0..graph.weapons.len()), graph.wins());
        weapons.sort_by_key(|&weapon| Reverse((route_wins(weapon), wins[weapon])));
        let mut bits = vec![OTHER; weapons.len()];
        for (bit, &weapon) in (0..OTHER).zip(&weapons) {
            bits[weapon] = bit;
        }
        // Choose the weapons to handle in SIMD lanes: the lowest-ranked ones that are still the
        // best against some zombie. For these weapons it is hardest to tell if they are worth
        // carrying.
        let packs = |&weapon: &usize| route_wins(weapon) > 0 && search.settings.uses(Part::Packing);
        let packed = Packed::below(weapons.partition_point(packs));

        let to_go = |node: usize| search.shortest.cost_after(graph.cells[node]) / PARTS;
        let forward = View::new(&graph, &bits, to_go);
        Self {
            backward: forward.reversed(),
            forward,
            graph,
            weapons,
            packed,
        }
    }
}

impl View {
    fn new(graph: &Graph, bits: &[WeaponBit], to_go: impl Fn(usize) -> u64 + Copy) -> Self {
        let narrowed = |cost: u64| cost.try_into().unwrap_or(UNREACHED);
        let walks_from = |from: usize| {
            graph.arcs[from].iter().map(move |arc| {
                let paid = u64::from(arc.steps + graph.fewest_shots(arc.to as usize));
                let cost = narrowed(paid + to_go(arc.to as usize) - to_go(from));
                Walk { to: arc.to, cost }
            })
        };
        let bursts_at = |node: usize| {
            let fewest = graph.fewest_shots(node);
            graph.choices[node].iter().map(move |choice| Burst {
                weapon: bits[choice.weapon as usize],
                cost: narrowed((choice.shots - fewest).into()),
            })
        };
        Self {
            walks: (0..graph.nodes()).map(walks_from).collect(),
            bursts: (0..graph.nodes()).map(bursts_at).collect(),
        }
    }

    pub(super) fn last(&self) -> usize {
        self.walks.rows() - 1
    }

    fn reversed(&self) -> Self {
        let last = self.last();
        let walks = (0..=last).flat_map(|from| {
            let to = (last - from) as u32;
            let turned = move |walk: &Walk| (last - walk.to as usize, Walk { to, ..*walk });
            self.walks[from].iter().map(turned)
        });
        let bursts = (0..=last).rev().map(|node| self.bursts[node].to_vec());
        Self {
            walks: Csr::group(last + 1, walks),
            bursts: bursts.collect(),
        }
    }
}
