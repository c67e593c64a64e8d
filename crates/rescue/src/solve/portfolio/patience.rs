//! The stopping rule: the heuristics stop when they have worked long enough without improving.
//!
//! After finding the best plan, they do the same amount of work again, and at least a minimum
//! amount. A longer queue raises the minimum, because there are more orders to try. So does a
//! larger gap to the lower bound, because there is more to gain.

use crate::solve::ablation::Part;
use crate::solve::search::Search;
use crate::solve::tuning::{DEFAULT_WORK, patience as tuning};
use crate::solve::work::Work;

pub(super) struct Patience {
    work: Work,
    /// `(work done, best plan's total)` at the time of the last significant improvement.
    last_gain: (Work, u64),
}

impl Patience {
    pub(super) fn new(search: &Search) -> Self {
        Self {
            work: 0,
            last_gain: (0, search.primal_bound()),
        }
    }

    pub(super) fn work(&self) -> Work {
        self.work
    }

    /// Call this after each cycle. Small improvements add up until together they are significant.
    pub(super) fn record(&mut self, work: Work, search: &Search) {
        self.work += work;
        let gain = self.last_gain.1 - search.primal_bound();
        if gain as f64 > tuning::LEAST_GAIN * search.primal_bound() as f64 {
            self.last_gain = (self.work, search.primal_bound());
        }
    }

    pub(super) fn has_run_out(&self, search: &Search) -> bool {
        let plan = search.incumbent();
        let kills = plan.kills().len().max(1) as f64;
        let weapons = plan.queue().len().max(1) as f64;
        let by_size = tuning::PER_KILL_AND_PAIR * kills * weapons * weapons;
        let by_gap = tuning::PER_GAP * search.gap() as f64 / search.primal_bound() as f64;
        let least = by_size.min(by_gap).min(tuning::CAP);
        let patience = least.max(tuning::PER_WORK_TO_GAIN * self.last_gain.0 as f64);
        // If the user allowed `effort` times the default work, wait `effort` times as long.
        let effort = (search.budget.whole() as f64 / DEFAULT_WORK as f64).max(1.0);
        let is_stalled = (self.work - self.last_gain.0) as f64 > effort * patience;
        is_stalled && search.settings.uses(Part::EarlyStop)
    }
}
