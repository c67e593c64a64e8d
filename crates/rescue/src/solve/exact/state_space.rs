//! The states that a pass of the dynamic programme may use, each with a completion bound.
//!
//! A *state* is a node, on arrival, together with the set of weapons that will fire again. The set
//! holds only the *tracked* and the packed weapons. The other weapons are treated as free to carry,
//! which keeps the bound valid. A state space lists the states that can be on a plan at least as
//! good as the incumbent.

use super::problem::{Heading, Problem};
use super::weapons::{Cost, Lanes, OTHER, Packed, UNREACHED, WeaponBit, WeaponSet, WideSet};
use crate::solve::model::csr::Csr;

#[derive(Debug)]
pub(super) struct StateSpace {
    /// The direction of the pass that will use these states.
    pub(super) heading: Heading,
    /// For each node, its states. Each is stored as the set of tracked weapons that fire again.
    pub(super) states: Csr<WeaponSet>,
    /// For each state, a lower bound on the cost of the rest of a path (its completion bound).
    pub(super) to_go: Vec<Lanes>,
    pub(super) tracked: WeaponSet,
    /// The weapons that a plan at least as good as the incumbent may fire.
    pub(super) usable: WideSet,
}

impl StateSpace {
    /// The initial state space: one state for each node, no tracked weapons, and bounds of 0.
    pub(super) fn root(problem: &Problem) -> Self {
        let nodes = problem.graph.nodes();
        Self {
            heading: Heading::Forward,
            states: (0..nodes).map(|_| [0]).collect(),
            to_go: vec![Lanes::default(); nodes],
            tracked: 0,
            usable: (2 << OTHER) - 1,
        }
    }

    pub(super) fn size(&self) -> usize {
        self.to_go.len()
    }

    /// A node's states, each with its index and its completion bound.
    #[inline]
    pub(super) fn at(&self, node: usize) -> impl Iterator<Item = (usize, (&WeaponSet, &Lanes))> {
        let indices = self.states.indices(node);
        let to_go = &self.to_go[indices.clone()];
        indices.zip(self.states[node].iter().zip(to_go))
    }

    /// The usable weapons that are not in `order`.
    pub(super) fn unordered(&self, order: &[WeaponBit]) -> WideSet {
        order.iter().fold(self.usable, |set, bit| set & !(1 << bit))
    }

    /// The first usable weapon that is neither tracked nor packed.
    pub(super) fn first_untracked(&self, packed: &Packed) -> Option<WeaponBit> {
        let untracked = self.usable as WeaponSet & !self.tracked & !packed.all();
        (untracked != 0).then_some(untracked.trailing_zeros() as WeaponBit)
    }

    /// Keeps the completion bounds valid for a relaxation that refunds up to `more` extra points at
    /// Rick's start. This matters only in a backward pass. There each bound includes the start and
    /// its refund, but may not include the wrap that the refund cancels.
    pub(super) fn allow_refund(&mut self, more: Cost) {
        if self.heading == Heading::Backward {
            for cost in self.to_go.iter_mut().flat_map(|lanes| &mut lanes.0) {
                *cost = cost.saturating_sub(more * Cost::from(*cost != UNREACHED));
            }
        }
    }

    /// Starts tracking `weapon`. Each state becomes two: one in which it fires again, and one not.
    pub(super) fn tracking(&self, weapon: WeaponBit) -> Self {
        let twice = |&carried: &WeaponSet| [carried | 1 << weapon, carried];
        let states = (0..self.states.rows()).map(|node| self.states[node].iter().flat_map(twice));
        Self {
            states: states.collect(),
            to_go: self.to_go.iter().flat_map(|&to_go| [to_go; 2]).collect(),
            tracked: self.tracked | 1 << weapon,
            ..*self
        }
    }
}
