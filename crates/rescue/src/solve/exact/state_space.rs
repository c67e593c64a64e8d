//! The states that a pass of the dynamic programme may use, each with a completion bound.
//!
//! A *state* is a node, as a pass arrives at it, with the set of weapons that will fire again. Only
//! *tracked* and packed weapons are in that set; the others are carried for nothing. A state space
//! lists the states that a plan no worse than the incumbent can pass through.

use super::problem::{Heading, Problem};
use super::weapons::{Cost, Lanes, OTHER, Packed, UNREACHED, WeaponBit, WeaponSet, WideSet};
use crate::solve::model::csr::Csr;

#[derive(Debug)]
pub(super) struct StateSpace {
    /// The heading of the pass that this is for.
    pub(super) heading: Heading,
    /// For each node, the tracked weapons of each of its states.
    pub(super) states: Csr<WeaponSet>,
    /// The completion bounds: for each state, the least that the rest of a path adds.
    pub(super) to_go: Vec<Lanes>,
    pub(super) tracked: WeaponSet,
    /// No plan that can match the incumbent fires any other weapon.
    pub(super) usable: WideSet,
}

impl StateSpace {
    /// One state for each node, of which nothing is known.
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

    /// Readies it for a relaxation that refunds up to `more` at the start. Going backward, the start is
    /// part of each completion bound, and the wrap that makes up for the refund may not be.
    pub(super) fn allow_refund(&mut self, more: Cost) {
        if self.heading == Heading::Backward {
            for cost in self.to_go.iter_mut().flat_map(|lanes| &mut lanes.0) {
                *cost = cost.saturating_sub(more * Cost::from(*cost != UNREACHED));
            }
        }
    }

    /// Each state twice: with `weapon` to fire again, and without.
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
