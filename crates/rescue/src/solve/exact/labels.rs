//! Storage for the dynamic programme's *labels*: the least known costs of reaching each state.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::problem::Heading;
use super::set_index::SetIndex;
use super::state_space::StateSpace;
use super::weapons::{Lanes, WeaponSet, WideSet};
use crate::solve::model::csr::Csr;

/// The index of a state's first cost, or `NOT_REACHED`. The top bit is set if a cost improved.
type Slot = u32;
const NOT_REACHED: Slot = 0;
const IMPROVED: Slot = 1 << (Slot::BITS - 1);

/// A state whose cost has decreased since its node was last visited.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Improved {
    /// The index of the state's first cost in [`Arrivals::labels`].
    pub(super) start: u32,
    pub(super) carried: WeaponSet,
}

/// The costs of arriving in each state that was reached, and the nodes that still need a visit.
#[derive(Debug, Default)]
pub(super) struct Arrivals {
    slots: Vec<Slot>,
    /// A state's costs are allocated when it is first reached, because most states are never
    /// reached.
    pub(super) labels: Vec<Lanes>,
    used: usize,
    /// One bit for each node that needs a visit. All elements before the index `word` are zero.
    due: Vec<u64>,
    word: usize,
}

impl Arrivals {
    /// Clears everything for a new pass over `space`, but keeps the allocated memory.
    pub(super) fn reset(&mut self, space: &StateSpace) {
        self.slots.clear();
        self.slots.resize(space.size(), NOT_REACHED);
        self.used = NOT_REACHED as usize + 1;
        self.due.clear();
        self.due.resize(space.states.rows().div_ceil(64), 0);
        self.word = 0;
    }

    #[inline(always)]
    pub(super) fn reserve(&mut self, labels: usize) {
        if self.labels.len() < self.used + labels {
            self.labels.resize(self.used + labels, Lanes::UNREACHED);
        }
    }

    /// Sets each cost of `state` to the minimum of itself and the matching item of `offers`.
    /// Returns whether any cost changed.
    #[inline(always)]
    pub(super) fn lower<S: Simd>(
        &mut self,
        simd: S,
        state: usize,
        offers: impl ExactSizeIterator<Item = u16x16<S>>,
    ) -> bool {
        let slot = &mut self.slots[state];
        if *slot == NOT_REACHED {
            let start = self.used;
            self.used += offers.len();
            for (label, offer) in self.labels[start..self.used].iter_mut().zip(offers) {
                *label = Lanes::of(offer);
            }
            *slot = start as Slot | IMPROVED;
            return true;
        }
        let labels = &mut self.labels[(*slot & !IMPROVED) as usize..][..offers.len()];
        let mut gains = u16x16::splat(simd, 0);
        for (label, offer) in labels.iter_mut().zip(offers) {
            gains |= label.load(simd).saturating_sub(offer);
            label.lower(offer);
        }
        let has_gained = gains.simd_eq(0).any_false();
        *slot |= Slot::from(has_gained) * IMPROVED;
        has_gained
    }

    /// Marks `node` as needing a visit, even if it was visited before.
    #[inline(always)]
    pub(super) fn schedule(&mut self, node: usize) {
        self.due[node / 64] |= 1 << (node % 64);
        self.word = self.word.min(node / 64);
    }

    /// Returns the lowest node that needs a visit, and fills `improved` with its improved states.
    #[inline(always)]
    pub(super) fn next_node(
        &mut self,
        space: &StateSpace,
        improved: &mut Vec<Improved>,
    ) -> Option<usize> {
        while *self.due.get(self.word)? == 0 {
            self.word += 1;
        }
        let bit = self.due[self.word].trailing_zeros();
        self.due[self.word] ^= 1 << bit;
        let node = self.word * 64 + bit as usize;

        let sets = &space.states[node];
        improved.resize(sets.len(), Improved::default());
        let (list, mut count) = (&mut improved[..], 0);
        for (slot, &carried) in self.slots[space.states.indices(node)].iter_mut().zip(sets) {
            let start = *slot & !IMPROVED;
            // Always write the entry, but count it only if it improved. This avoids a slow branch.
            list[count] = Improved { start, carried };
            count += usize::from(*slot != start);
            *slot = start;
        }
        improved.truncate(count);
        Some(node)
    }
}

/// Two lower bounds for a path through one state: the cost up to the state, and the cost after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Through {
    /// The least cost of reaching the state, over all positions in the weapon queue.
    pub(super) cost: Lanes,
    /// The least cost of the rest of the path, over the walks that were not pruned.
    pub(super) to_go: Lanes,
}

/// A table of the least path costs just after one node's kill. Each set of carried weapons in
/// `rows` has one row. Any other set maps to row 0, which is always `UNREACHED`.
#[derive(Debug, Default)]
pub(super) struct Departures {
    pub(super) rows: SetIndex,
    /// The costs, indexed by `row * width + position`. Unused entries are `UNREACHED`.
    pub(super) labels: Vec<Lanes>,
    width: usize,
    /// The cost bounds of each row. [`close`](Self::close) fills them in.
    pub(super) through: Vec<Through>,
}

impl Departures {
    /// Clears the costs for a new node, which has at most `most` rows of `width` costs each.
    #[inline(always)]
    pub(super) fn reset(&mut self, width: usize, most: usize) {
        self.labels[..self.through.len() * self.width].fill(Lanes::UNREACHED);
        if self.labels.len() < (most + 1) * width {
            self.labels.resize((most + 1) * width, Lanes::UNREACHED);
        }
        self.width = width;
        self.rows.clear();
    }

    /// Replaces each row with its prefix minimum, because moving to a later position in the weapon
    /// queue is free. Call this after trying every weapon on the node's zombie.
    #[inline(always)]
    pub(super) fn close<S: Simd>(&mut self, simd: S) {
        let [cost, to_go] = [Lanes::UNREACHED; 2];
        self.through.clear();
        self.through
            .resize(self.rows.sets().len() + 1, Through { cost, to_go });
        let mut labels = &mut self.labels[self.width..];
        for through in &mut self.through[1..] {
            let row;
            (row, labels) = labels.split_at_mut(self.width);
            let mut least = Lanes::UNREACHED.load(simd);
            for label in row {
                least = least.min(label.load(simd));
                *label = Lanes::of(least);
            }
            through.cost = Lanes::of(least);
        }
    }
}

/// The states that one pass of the dynamic programme did not prune. The next pass goes in the
/// opposite direction, so it uses their costs as lower bounds on the remaining cost of a path.
#[derive(Debug, Default)]
pub(super) struct Survivors {
    /// One entry for each visit to a node: the node, and the range of `sets` and `costs` that the
    /// visit added. A node can be visited several times.
    pub(super) visits: Vec<(usize, Range<usize>)>,
    pub(super) sets: Vec<WeaponSet>,
    pub(super) costs: Vec<Lanes>,
}

impl Survivors {
    pub(super) fn clear(&mut self) {
        self.visits.clear();
        self.sets.clear();
        self.costs.clear();
    }

    /// Builds the state space for the next pass from the states that were not pruned. `last` is the
    /// state space of the pass that just ended. The next pass runs in the opposite direction, so
    /// its nodes are numbered in reverse order.
    pub(super) fn state_space(&self, last: &StateSpace, usable: WideSet) -> StateSpace {
        let nodes = last.states.rows();
        let reversed = self.visits.iter().map(|(node, _)| nodes - 1 - node);
        let visits = Csr::group(nodes, reversed.zip(0_u32..));
        let indices = |&visit: &u32| self.visits[visit as usize].1.clone();
        let (mut states, mut to_go) = (Csr::new(), Vec::with_capacity(self.sets.len()));
        let mut merged = SetIndex::default();
        for node in 0..nodes {
            match &visits[node] {
                [] => states.push_row([]),
                [only] => {
                    states.push_row(self.sets[indices(only)].iter().copied());
                    to_go.extend_from_slice(&self.costs[indices(only)]);
                }
                several => {
                    let start = to_go.len();
                    merged.clear();
                    for index in several.iter().flat_map(indices) {
                        let cost = self.costs[index];
                        match to_go.get_mut(start + merged.find_or_add(self.sets[index]) - 1) {
                            Some(least) => *least = cost.least_with(least),
                            None => to_go.push(cost),
                        }
                    }
                    states.push_row(merged.sets());
                }
            }
        }
        let heading = match last.heading {
            Heading::Forward => Heading::Backward,
            Heading::Backward => Heading::Forward,
        };
        StateSpace {
            heading,
            states,
            to_go,
            tracked: last.tracked,
            usable,
        }
    }
}
