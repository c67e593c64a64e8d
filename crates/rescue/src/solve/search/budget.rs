//! How much effort a search may take, and how much is left.

use std::time::Duration;

use web_time::Instant;

use crate::solve::tuning::PROOF_OVERTIME;
use crate::solve::work::Work;

/// The limit on a search: an amount of counted work, or a time.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Work(Work),
    Time(Duration),
}

#[derive(Debug)]
pub(crate) struct Budget {
    limit: Limit,
    start: Instant,
    spent: Work,
    is_in_overtime: bool,
}

impl Budget {
    pub(crate) fn new(limit: Limit) -> Self {
        Self {
            limit,
            start: Instant::now(),
            spent: 0,
            is_in_overtime: false,
        }
    }

    pub(super) fn spend(&mut self, work: Work) {
        self.spent += work;
    }

    pub(crate) fn spent(&self) -> Work {
        self.spent
    }

    /// The whole budget in work units. A time limit is converted using the speed measured so far.
    pub(crate) fn whole(&self) -> Work {
        match self.limit {
            Limit::Work(total) => total,
            Limit::Time(_) => (self.spent as f64 / self.used()) as Work,
        }
    }

    pub(crate) fn left(&self) -> Work {
        self.whole().saturating_sub(self.spent)
    }

    /// Returns the work left for a proof. A proof can exceed a work limit, but not a time limit.
    pub(crate) fn left_for_proof(&self) -> Work {
        match self.limit {
            Limit::Work(_) => self.share(PROOF_OVERTIME).saturating_sub(self.spent),
            Limit::Time(_) => self.left(),
        }
    }

    pub(crate) fn begin_overtime(&mut self) {
        self.is_in_overtime = matches!(self.limit, Limit::Work(_));
    }

    pub(super) fn is_spent(&self) -> bool {
        match self.is_in_overtime {
            true => self.left_for_proof() == 0,
            false => self.used() >= 1.0,
        }
    }

    pub(crate) fn share(&self, share: f64) -> Work {
        (share * self.whole() as f64) as Work
    }

    /// Returns the used fraction of the budget. It can exceed 1 at the end of a search.
    pub(crate) fn used(&self) -> f64 {
        match self.limit {
            Limit::Work(0) => 1.0,
            Limit::Work(total) => self.spent as f64 / total as f64,
            Limit::Time(limit) => self.start.elapsed().div_duration_f64(limit).min(1.0),
        }
    }
}
