//! The states that a pass of the dynamic programme may use, and their remaining costs.
//!
//! A *state* is a node that Rick arrives at, and the set of weapons that he will fire again. The
//! set covers only some weapons: those in `tracked`, and up to four that are *packed* into SIMD
//! lanes. Carrying any other weapon counts as free, so the cost is still a lower bound. Only states
//! that may be in a plan as good as the best plan so far are listed.

use super::problem::{Heading, Problem};
use super::weapons::{Cost, Lanes, OTHER, Packed, UNREACHED, WeaponBit, WeaponSet, WideSet};
use crate::solve::model::csr::Csr;

#[derive(Debug)]
pub(super) struct StateSpace {
    pub(super) heading: Heading,
    /// For each node, its states. A state is the subset of `tracked` that Rick will fire again.
    pub(super) states: Csr<WeaponSet>,
    /// For each state, a lower bound on the cost of the rest of a path (its completion bound).
    pub(super) to_go: Vec<Lanes>,
    pub(super) tracked: WeaponSet,
    /// The weapons that could appear in a plan that equals or beats the best plan so far.
    pub(super) usable: WideSet,
}

impl StateSpace {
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

    /// Iterates over the states of `node`, as `(index, (carried weapons, remaining cost bound))`.
    #[inline]
    pub(super) fn at(&self, node: usize) -> impl Iterator<Item = (usize, (&WeaponSet, &Lanes))> {
        let indices = self.states.indices(node);
        let to_go = &self.to_go[indices.clone()];
        indices.zip(self.states[node].iter().zip(to_go))
    }

    pub(super) fn unordered(&self, order: &[WeaponBit]) -> WideSet {
        order.iter().fold(self.usable, |set, bit| set & !(1 << bit))
    }

    /// Returns the first usable weapon that is in neither `self.tracked` nor `packed`.
    pub(super) fn first_untracked(&self, packed: &Packed) -> Option<WeaponBit> {
        let untracked = self.usable as WeaponSet & !self.tracked & !packed.all();
        (untracked != 0).then_some(untracked.trailing_zeros() as WeaponBit)
    }

    /// Subtracts `more` from each bound in `to_go`. This keeps the bounds valid when the cost at
    /// Rick's start drops by up to `more` points. A forward search needs no change, because its
    /// bounds do not include the cost at the start.
    pub(super) fn allow_refund(&mut self, more: Cost) {
        if self.heading == Heading::Backward {
            for cost in self.to_go.iter_mut().flat_map(|lanes| &mut lanes.0) {
                *cost = cost.saturating_sub(more * Cost::from(*cost != UNREACHED));
            }
        }
    }

    /// Splits each state in two: one where Rick fires `weapon` again, and one where he does not.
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
