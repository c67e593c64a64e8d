//! The map as a graph of zombies.
//!
//! Between two kills Rick only walks, so only the number of steps matters. A *node* is a zombie, or
//! Rick's start, or the end of the plan. An *arc* is a shortest walk from one node to another over
//! free floor. A *choice* is a weapon that kills a node's zombie. A *run* is a series of
//! consecutive kills with one weapon.
//!
//! Nodes are numbered in order of progress from Rick to Carl. The exact search needs every arc. The
//! other methods use an *acyclic* graph, whose arcs all lead to a higher number, so that one pass over
//! the nodes finds a best route.

use std::ops::Range;

use super::csr::Csr;
use super::floor::CellIndex;
use super::itinerary::{Itinerary, Kill};
use crate::WeaponId;

pub(crate) const START: usize = 0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Arc {
    pub(crate) to: u32,
    pub(crate) steps: u32,
}

impl Arc {
    pub(crate) fn new(to: usize, steps: u32) -> Self {
        let to = to as u32;
        Self { to, steps }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    /// An index into [`Graph::weapons`].
    pub(crate) weapon: u32,
    pub(crate) shots: u32,
}

/// A way to kill the next zombie with the same weapon: indices into `Graph::arcs` and `choices`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Successor {
    pub(crate) arc: u32,
    pub(crate) choice: u32,
}

/// A graph whose nodes are zombies. Other code refers to `arcs` and `choices` by item index.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub(crate) cells: Vec<CellIndex>,
    /// How far each node is on the way from Rick (0) to Carl (1). The values are in rising order.
    pub(crate) progress: Vec<f32>,
    pub(crate) arcs: Csr<Arc>,
    /// For each node, the weapons that can kill its zombie. The first and last nodes have none.
    pub(crate) choices: Csr<Choice>,
    pub(crate) weapons: Vec<WeaponId>,
}

impl Graph {
    pub(crate) fn nodes(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn end(&self) -> usize {
        self.nodes() - 1
    }

    pub(crate) fn zombies(&self) -> Range<usize> {
        START + 1..self.end()
    }

    /// The number of arcs plus (zombie, weapon) pairs. Scanning the graph takes proportional time.
    pub(crate) fn size(&self) -> usize {
        self.arcs.len() + self.choices.len()
    }

    /// The number of nodes with `self.progress[node] < progress`, not counting the end node.
    pub(crate) fn nodes_before(&self, progress: f32) -> usize {
        self.progress
            .partition_point(|&own| own < progress)
            .min(self.end())
    }

    /// The number of (zombie, weapon) pairs at nodes with `self.progress[node] < progress`.
    pub(crate) fn choices_before(&self, progress: f32) -> usize {
        self.choices.indices(self.nodes_before(progress)).start
    }

    pub(crate) fn choice(&self, index: usize) -> Choice {
        self.choices.items()[index]
    }

    pub(crate) fn fewest_shots(&self, node: usize) -> u32 {
        let shots = self.choices[node].iter().map(|choice| choice.shots);
        shots.min().unwrap_or(0)
    }

    /// Returns, for each arc, how much taking it adds to the least cost of reaching the end. Swaps
    /// count as free. These values stay small even on a long route. The graph must be acyclic.
    pub(crate) fn reduced_arc_costs(&self) -> Vec<u64> {
        let mut costs_from = vec![0; self.nodes()];
        let mut reduced = vec![0; self.arcs.len()];
        for node in (START..self.end()).rev() {
            let cost_by = |arc: &Arc| u64::from(arc.steps) + costs_from[arc.to as usize];
            let least = self.arcs[node].iter().map(cost_by).min();
            let least = least.expect("no node is a dead end");
            for (index, arc) in self.arcs.indexed(node) {
                reduced[index] = cost_by(arc) - least;
            }
            costs_from[node] = least + u64::from(self.fewest_shots(node));
        }
        reduced
    }

    /// Returns how many more shots each (zombie, weapon) pair needs than that zombie's best weapon.
    pub(crate) fn reduced_choice_costs(&self) -> impl Iterator<Item = u64> {
        self.zombies().flat_map(|node| {
            let fewest = self.fewest_shots(node);
            let choices = self.choices[node].iter();
            choices.map(move |choice| u64::from(choice.shots - fewest))
        })
    }

    /// Counts, for each weapon, the zombies that no other weapon kills with fewer shots.
    pub(crate) fn wins(&self) -> Vec<usize> {
        let mut wins = vec![0; self.weapons.len()];
        for (choice, cost) in self.choices.items().iter().zip(self.reduced_choice_costs()) {
            wins[choice.weapon as usize] += usize::from(cost == 0);
        }
        wins
    }

    /// Lists, for each (zombie, weapon) pair, the ways to kill a next zombie with the same weapon.
    pub(crate) fn successors(&self) -> Csr<Successor> {
        let mut successors = Csr::new();
        for node in self.zombies() {
            for choice in &self.choices[node] {
                successors.push_row(self.arcs.indexed(node).filter_map(|(index, arc)| {
                    let mut next_choices = self.choices.indexed(arc.to as usize);
                    let (next, _) = next_choices.find(|(_, next)| next.weapon == choice.weapon)?;
                    let (arc, choice) = (index as u32, next as u32);
                    Some(Successor { arc, choice })
                }));
            }
        }
        successors
    }

    /// Builds a plan from `route` (an index into `choices` for each kill) and the queue `order`.
    pub(crate) fn itinerary(
        &self,
        route: impl IntoIterator<Item = usize>,
        order: impl IntoIterator<Item = usize>,
    ) -> Itinerary {
        let mut from = START;
        let mut steps_to = |node: usize| {
            let arc = self.arcs[from].iter().find(|arc| arc.to as usize == node);
            from = node;
            arc.expect("a route follows arcs").steps
        };
        let kills = route.into_iter().map(|index| {
            let (node, Choice { weapon, shots }) = (self.choices.row_of(index), self.choice(index));
            Kill {
                cell: self.cells[node],
                steps: steps_to(node),
                weapon: self.weapons[weapon as usize],
                shots,
            }
        });
        let order = order.into_iter().map(|weapon| self.weapons[weapon]);
        Itinerary::new(kills.collect(), steps_to(self.end()), order)
    }

    /// Returns each kill of `itinerary` as an index into `choices`, or `None` if it leaves the
    /// graph.
    pub(crate) fn route_of(&self, itinerary: &Itinerary) -> Option<Vec<usize>> {
        let mut node = START;
        let index_of = |kill: &Kill| {
            let mut nodes = self.arcs[node].iter().map(|arc| arc.to as usize);
            node = nodes.find(|&next| next != self.end() && self.cells[next] == kill.cell)?;
            let weapon_of = |index| self.weapons[self.choice(index).weapon as usize];
            let mut choices = self.choices.indices(node);
            choices.find(|&index| weapon_of(index) == kill.weapon)
        };
        let route: Option<_> = itinerary.kills().iter().map(index_of).collect();
        let is_last = |arc: &Arc| arc.to as usize == self.end();
        route.filter(|_| self.arcs[node].iter().any(is_last))
    }

    /// Builds the subgraph of the start-to-end routes that `keeps_arc` and `keeps_choice` allow.
    /// Also returns the old index of each item in the new `choices`. Returns `None` if no route is
    /// left. `self` must be acyclic.
    pub(crate) fn restricted(
        &self,
        keeps_arc: impl Fn(usize) -> bool,
        keeps_choice: impl Fn(usize) -> bool,
    ) -> Option<(Self, Vec<usize>)> {
        let arcs_from = |node| {
            let arcs = self.arcs.indexed(node);
            let kept = arcs.filter(|&(index, _)| keeps_arc(index));
            kept.map(|(_, arc)| (arc.to as usize, arc.steps))
        };
        let choices_at = |&node: &usize| self.choices.indices(node).filter(|&at| keeps_choice(at));
        let mut leads_on = vec![true; self.nodes()];
        for node in self.zombies().rev() {
            leads_on[node] =
                choices_at(&node).next().is_some() && arcs_from(node).any(|(to, _)| leads_on[to]);
        }
        let mut is_reached = vec![false; self.nodes()];
        is_reached[START] = true;
        let mut numbers = vec![0; self.nodes()];
        let mut kept = Vec::new();
        for node in 0..self.nodes() {
            if is_reached[node] && leads_on[node] {
                arcs_from(node).for_each(|(to, _)| is_reached[to] = true);
                numbers[node] = kept.len();
                kept.push(node);
            }
        }
        let arcs = kept.iter().map(|&node| {
            let useful = arcs_from(node).filter(|&(to, _)| leads_on[to]);
            useful.map(|(to, steps)| Arc::new(numbers[to], steps))
        });
        let choices = kept
            .iter()
            .map(|node| choices_at(node).map(|index| self.choice(index)));
        let part = Self {
            cells: kept.iter().map(|&node| self.cells[node]).collect(),
            progress: kept.iter().map(|&node| self.progress[node]).collect(),
            arcs: arcs.collect(),
            choices: choices.collect(),
            weapons: self.weapons.clone(),
        };
        (kept.len() > 1).then(|| (part, kept.iter().flat_map(choices_at).collect()))
    }
}
