//! Schedules the methods that raise the lower bound. Lagrangian relaxation runs once. Then a tree
//! search runs for as long as it seems able to finish within the budget.

use crate::solve::ablation::Part;
use crate::solve::bounds::branching::RouteBranching;
use crate::solve::bounds::{self, Multipliers};
use crate::solve::exact::BranchAndBound;
use crate::solve::search::Search;
use crate::solve::search::stats::Method;
use crate::solve::tuning::dual as tuning;
use crate::solve::work::Work;

#[derive(Default)]
pub(super) struct DualMethods {
    multipliers: Option<Multipliers>,
    routes: Attempt<RouteBranching>,
    orders: Attempt<BranchAndBound>,
    /// The work done beyond what was allowed. It is subtracted from the next turns' allowance.
    debt: Work,
}

impl DualMethods {
    /// Spends about `allowed` work on raising the lower bound. Does nothing until the heuristics
    /// have done a minimum amount of work. `primal_work` is their work so far.
    pub(super) fn cycle(&mut self, allowed: Work, primal_work: Work, search: &mut Search) {
        let by_size = tuning::HEAD_START_PER_CELL * search.floor.size() as Work;
        if primal_work >= by_size.min(search.budget.share(tuning::HEAD_START_SHARE)) {
            let (before, due) = (search.budget.spent(), allowed.saturating_sub(self.debt));
            self.prove(due, search);
            self.debt = (self.debt + search.budget.spent() - before).saturating_sub(allowed);
        }
    }

    /// Continues an optimality proof if it is expected to finish in time. Then briefly searches for
    /// a plan with the same total but fewer swaps or shots.
    pub(super) fn finish(&mut self, search: &mut Search) {
        self.prove(Work::MAX, search);
        if self.orders.tree.is_some() {
            search.budget.begin_overtime();
            self.prove(Work::MAX, search);
        }
        let is_wanted = search.is_optimal() && !search.are_tie_breaks_proven();
        if is_wanted
            && search.incumbent().queue().len() <= tuning::MAX_TIE_BREAK_WEAPONS
            && search.settings.uses(Part::BranchAndBound)
        {
            search.begin(Method::BranchAndBound);
            let allowed = search.budget.share(tuning::TIE_BREAK_SHARE);
            let end = search.budget.spent().saturating_add(allowed);
            let unfinished = self.orders.tree.take();
            let mut tree = unfinished.or_else(|| BranchAndBound::new(search));
            while let Some(tree) = &mut tree
                && search.has_effort_left()
                && let Some(left) = tree.work_left()
                && left < end.saturating_sub(search.budget.spent())
            {
                tree.round(allowed / 2, search);
            }
        }
    }

    fn prove(&mut self, allowed: Work, search: &mut Search) {
        let end = search.budget.spent().saturating_add(allowed);
        let settings = search.settings;
        if self.multipliers.is_none() && search.is_open() && settings.uses(Part::Lagrangian) {
            search.begin(Method::Lagrangian);
            let share = search.budget.share(tuning::ASCENT_SHARE);
            self.multipliers = Some(bounds::raise(share.min(tuning::MAX_ASCENT), search));
        }

        let plan = search.incumbent();
        let has_few_weapons = plan.queue().len() <= tuning::FEW_WEAPONS;
        let is_short = plan.kills().len() <= tuning::FEW_KILLS;
        if let Some(multipliers) = &self.multipliers
            && !has_few_weapons
            && search.gap() <= tuning::SMALL_GAP
            && settings.uses(Part::RouteBranching)
        {
            search.begin(Method::RouteBranching);
            let reach = search.budget.share(tuning::ROUTE_BRANCHING_SHARE);
            let start = |search: &mut Search| RouteBranching::new(multipliers, search);
            self.routes.run(end, search, start, |tree, search| {
                tree.round(search);
                tree.work_left().is_some_and(|left| left <= reach)
            });
        }
        if (has_few_weapons || is_short) && settings.uses(Part::BranchAndBound) {
            search.begin(Method::BranchAndBound);
            let start = BranchAndBound::new;
            self.orders.run(end, search, start, |tree, search| {
                tree.round(search.budget.share(tuning::BRANCH_SHARE), search);
                let reach = tuning::ESTIMATE_MARGIN * search.budget.left_for_proof() as f64;
                tree.work_left().is_some_and(|left| left as f64 <= reach)
            });
        }
    }
}

/// A tree search that is abandoned if it is too slow. It is tried again when the gap between the
/// best plan and the lower bound has become much smaller.
struct Attempt<Tree> {
    tree: Option<Tree>,
    gap_when_given_up: Option<u64>,
}

impl<Tree> Default for Attempt<Tree> {
    fn default() -> Self {
        Self {
            tree: None,
            gap_when_given_up: None,
        }
    }
}

impl<Tree> Attempt<Tree> {
    /// Calls `round` until the work spent reaches `end`. Drops the tree if `round` returns false.
    fn run(
        &mut self,
        end: Work,
        search: &mut Search,
        start: impl Fn(&mut Search) -> Option<Tree>,
        round: impl Fn(&mut Tree, &mut Search) -> bool,
    ) {
        while search.is_open() && search.budget.spent() < end {
            if self.tree.is_none() {
                let is_no_better = |gap| search.gap() as f64 > tuning::RETRY_GAP_SHARE * gap as f64;
                if self.gap_when_given_up.is_some_and(is_no_better) {
                    return;
                }
                self.tree = start(search);
            }
            if !self.tree.as_mut().is_some_and(|tree| round(tree, search)) {
                (self.tree, self.gap_when_given_up) = (None, Some(search.gap()));
            }
        }
    }
}
