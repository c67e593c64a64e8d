//! One branch: bounded by decremental state-space relaxation, then pruned, solved or divided.
//!
//! G. Righini and M. Salani, "New dynamic programming algorithms for the resource constrained
//! elementary shortest path problem", Networks 51(3), 2008.
//!
//! Passes go to and fro, each pruned by the one before. While that keeps the state space small, each
//! tracks one more weapon, which tightens the bound without branching.

use std::sync::Arc;

use super::dp::{self, Scratch};
use super::problem::{Heading, Problem};
use super::relaxation::OFFSET;
use super::state_space::StateSpace;
use super::tie_breaks;
use super::weapons::{Cost, OTHER, Packed, WeaponBit, swap_cost};
use crate::solve::ablation::Part;
use crate::solve::model::itinerary::Itinerary;
use crate::solve::search::Task;
use crate::solve::tuning::exact as tuning;
use crate::solve::work::Stopped;

/// The plans that keep some weapons in one cyclic order.
pub(super) struct Branch {
    order: Vec<WeaponBit>,
    /// The parent's state space and bound.
    pub(super) space: Arc<StateSpace>,
    pub(super) bound: Cost,
}

pub(super) enum Verdict {
    /// No plan here matches the incumbent.
    Pruned,
    /// This is the branch's best plan.
    Solved(Itinerary),
    Divided(Vec<Branch>),
    /// The branch is too large to go on with, and this bound is all that is known.
    Abandoned(Cost),
}

impl Branch {
    /// The branch of all plans.
    pub(super) fn root(problem: &Problem) -> Self {
        Self {
            order: Vec::new(),
            space: Arc::new(StateSpace::root(problem)),
            bound: 0,
        }
    }

    /// How many weapons are ordered.
    pub(super) fn depth(&self) -> usize {
        self.order.len()
    }

    /// Only plans within `gap` of the plain bound matter.
    pub(super) fn examine(
        &self,
        problem: &Problem,
        gap: Cost,
        scratch: &mut Scratch,
        task: &mut Task,
    ) -> Result<Verdict, Stopped> {
        let (order, meter) = (&self.order, &mut task.meter);
        let mut pass =
            |space: &StateSpace, gap| dp::pass(problem, space, order, gap, scratch, meter);
        let bounded = if task.settings.uses(Part::Tightening) {
            tighten(&self.space, &problem.packed, |space| pass(space, gap))?
        } else {
            pass(&self.space, gap)?
        };
        let Some((bound, mut space)) = bounded else {
            return Ok(Verdict::Pruned);
        };
        if space.unordered(order) != 0 {
            return Ok(self.divide(space, bound.max(self.bound), &problem.packed));
        }
        // The bound is now a plan's cost. Passes at that limit leave only the plans that tie with it.
        loop {
            space = pass(&space, bound)?.expect("the bound is met").1;
            if space.heading == Heading::Forward {
                return tie_breaks::best_plan(problem, &space, order, meter).map(Verdict::Solved);
            }
        }
    }

    /// Puts the first of the unordered weapons in each gap of the order.
    fn divide(&self, mut space: StateSpace, bound: Cost, packed: &Packed) -> Verdict {
        let next = space.unordered(&self.order).trailing_zeros() as WeaponBit;
        let ordered = self.order.len();
        let tracked = space
            .first_untracked(packed)
            .filter(|&weapon| weapon == next);
        let labels = (space.size() << u32::from(tracked.is_some())) * (ordered + 1);
        if next == OTHER || labels > tuning::MAX_PASS_LABELS {
            return Verdict::Abandoned(bound);
        }
        // The new weapon may add one to those refunded. With only one position before, none was.
        space.allow_refund(if ordered == 1 { OFFSET } else { swap_cost(1) });
        if let Some(weapon) = tracked {
            space = space.tracking(weapon);
        }
        let space = Arc::new(space);
        // A cyclic order has no gap before its first weapon but the one after its last.
        let children = (ordered.min(1)..=ordered).map(|position| {
            let (mut order, space) = (self.order.clone(), Arc::clone(&space));
            order.insert(position, next);
            Self {
                order,
                space,
                bound,
            }
        });
        Verdict::Divided(children.collect())
    }
}

/// Passes to and fro for as long as that pays, tracking one more weapon each time.
fn tighten(
    inherited: &StateSpace,
    packed: &Packed,
    mut pass: impl FnMut(&StateSpace) -> Result<Option<(Cost, StateSpace)>, Stopped>,
) -> Result<Option<(Cost, StateSpace)>, Stopped> {
    let (mut size_before, mut bounded) = (inherited.size(), pass(inherited)?);
    while let Some((_, space)) = &mut bounded
        && space.size() < tuning::FEW_STATES.max(size_before / tuning::PAYING_SHRINKAGE)
    {
        match space.first_untracked(packed) {
            Some(weapon) => {
                space.allow_refund(swap_cost(1 << weapon));
                *space = space.tracking(weapon);
            }
            // Children are pruned sooner going forward, where the dearest wraps come first.
            None if space.heading == Heading::Backward => {}
            None => break,
        }
        size_before = space.size();
        bounded = pass(space)?;
    }
    Ok(bounded)
}
