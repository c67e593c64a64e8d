//! The stopping rule: the heuristics end when they have gone long enough without a gain.
//!
//! That is as long again as it took to reach the incumbent, and at least a time that grows with the
//! queue, whose orders are what there is to search, and with the gap, which is all there is to gain.

use crate::solve::ablation::Part;
use crate::solve::search::Search;
use crate::solve::tuning::{DEFAULT_WORK, patience as tuning};
use crate::solve::work::Work;

pub(super) struct Patience {
    work: Work,
    /// The work and the incumbent's total at the last gain that counted.
    last_gain: (Work, u64),
}

impl Patience {
    pub(super) fn new(search: &Search) -> Self {
        Self {
            work: 0,
            last_gain: (0, search.primal_bound()),
        }
    }

    /// The heuristics' work so far.
    pub(super) fn work(&self) -> Work {
        self.work
    }

    /// After each cycle. Gains too small to count add up until they do.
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
        let least = by_size.min(by_gap).min(tuning::MOST);
        let patience = least.max(tuning::PER_WORK_TO_GAIN * self.last_gain.0 as f64);
        // Whoever allows more than the default wants it used.
        let effort = (search.budget.whole() as f64 / DEFAULT_WORK as f64).max(1.0);
        let is_stalled = (self.work - self.last_gain.0) as f64 > effort * patience;
        is_stalled && search.settings.uses(Part::EarlyStop)
    }
}
