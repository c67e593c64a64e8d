//! One branch of the search. Decremental state-space relaxation gives it a lower bound, and then it
//! is pruned, solved or divided.
//!
//! G. Righini and M. Salani, "New dynamic programming algorithms for the resource constrained
//! elementary shortest path problem", Networks 51(3), 2008.
//!
//! Passes of the dynamic programme run forward and backward in turn, and each pass prunes states
//! with the previous pass's bounds. While few states remain, each pass *tracks* one more weapon:
//! its states also record whether Rick carries that weapon. This raises the bound without
//! branching.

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

/// The set of plans whose queue has the weapons of `order` in that cyclic order.
pub(super) struct Branch {
    order: Vec<WeaponBit>,
    /// The parent's state space and bound.
    pub(super) space: Arc<StateSpace>,
    pub(super) bound: Cost,
}

pub(super) enum Verdict {
    /// No plan in this branch is as good as the best plan so far.
    Pruned,
    /// This is the branch's best plan.
    Solved(Itinerary),
    Divided(Vec<Branch>),
    /// The branch is too large to search further. Only this lower bound is known.
    Abandoned(Cost),
}

impl Branch {
    pub(super) fn root(problem: &Problem) -> Self {
        Self {
            order: Vec::new(),
            space: Arc::new(StateSpace::root(problem)),
            bound: 0,
        }
    }

    pub(super) fn depth(&self) -> usize {
        self.order.len()
    }

    /// Prunes, solves or splits this branch. Ignores plans that cost more than `gap` points above
    /// the cheapest route with free swaps.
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
        // `order` now has every usable weapon, so `bound` is the cost of a real plan. Repeat the
        // search with `bound` as the cost limit, so that only plans with exactly that cost remain.
        loop {
            space = pass(&space, bound)?.expect("the bound is met").1;
            if space.heading == Heading::Forward {
                return tie_breaks::best_plan(problem, &space, order, meter).map(Verdict::Solved);
            }
        }
    }

    /// Creates the children: one for each place in the order where the next weapon can be inserted.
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
        // The lower bound subtracts one swap for each weapon that might precede Rick's first weapon
        // in `order`. A child branch can subtract one more swap than its parent. The exception is
        // an empty `order`: the parent subtracts none, and a child can subtract any number.
        space.allow_refund(if ordered == 0 { OFFSET } else { swap_cost(1) });
        if let Some(weapon) = tracked {
            space = space.tracking(weapon);
        }
        let space = Arc::new(space);
        // The order is cyclic, so skip position 0: it is the same as inserting at the end.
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

/// Repeats `pass` in alternating directions, as long as it removes enough states. Each repeat adds
/// one more weapon to those that the states track. Returns the last bound and state space.
fn tighten(
    inherited: &StateSpace,
    packed: &Packed,
    mut pass: impl FnMut(&StateSpace) -> Result<Option<(Cost, StateSpace)>, Stopped>,
) -> Result<Option<(Cost, StateSpace)>, Stopped> {
    let (mut size_before, mut bounded) = (inherited.size(), pass(inherited)?);
    while let Some((_, space)) = &mut bounded
        && space.size() < tuning::FEW_STATES.max(size_before / tuning::MIN_SHRINKAGE)
    {
        match space.first_untracked(packed) {
            Some(weapon) => {
                space.allow_refund(swap_cost(1 << weapon));
                *space = space.tracking(weapon);
            }
            // Run once more, so that the child branches start with a forward pass. That prunes
            // sooner, because Rick carries the most weapons, and so swaps the most, near the start.
            None if space.heading == Heading::Backward => {}
            None => break,
        }
        size_before = space.size();
        bounded = pass(space)?;
    }
    Ok(bounded)
}
