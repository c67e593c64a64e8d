//! Probability matching: each heuristic's share of the work depends on its recent gains.
//!
//! D. Thierens, "An adaptive pursuit strategy for allocating operator probabilities", GECCO 2005.

use crate::solve::tuning::portfolio as tuning;
use crate::solve::work::Work;

/// The recent results of one heuristic, and how far it has exceeded its work allowance.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Account {
    /// The sum of `sqrt(points gained / work)` over the heuristic's turns, with older turns
    /// weighted less. The square root is used because the ratios differ by orders of magnitude.
    quality: f64,
    /// The number of turns since the heuristic last improved the plan.
    failures: u32,
    /// How much more work the heuristic has done than it was allowed.
    debt: Work,
}

impl Account {
    /// Returns whether the heuristic may run now. If `debt > allowed / 2`, it must skip this turn,
    /// and `allowed` is subtracted from `debt`.
    pub(super) fn receive(&mut self, allowed: Work) -> bool {
        let is_due = self.debt <= allowed / 2;
        self.debt -= if is_due { 0 } else { allowed.min(self.debt) };
        is_due
    }

    pub(super) fn record(&mut self, allowed: Work, spent: Work, gain: u64) {
        self.debt = (self.debt + spent).saturating_sub(allowed);
        self.quality =
            tuning::GAIN_DECAY * self.quality + (gain as f64 / spent.max(1) as f64).sqrt();
        self.failures = if gain > 0 { 0 } else { self.failures + 1 };
    }
}

/// Returns each heuristic's fraction of the work. Every heuristic gets a minimum share, because it
/// might succeed later. That minimum shrinks with every turn that brings no improvement.
pub(super) fn shares(accounts: &[Account]) -> Vec<f64> {
    let qualities: f64 = accounts.iter().map(|account| account.quality).sum();
    let weight = |account: &Account| {
        let least = tuning::LEAST_SHARE / f64::from(1 + account.failures);
        least + account.quality / qualities.max(f64::MIN_POSITIVE)
    };
    let weights = accounts.iter().map(weight);
    let total: f64 = weights.clone().sum();
    weights.map(|weight| weight / total).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_effort_follows_the_gains() {
        let mut accounts = [Account::default(); 2];
        assert_eq!(shares(&accounts), [0.5, 0.5]);
        for gaining in [0, 1] {
            for _ in 0..5 {
                accounts[gaining].record(100, 100, 7);
                accounts[1 - gaining].record(100, 100, 0);
            }
            assert!((0.9..1.0).contains(&shares(&accounts)[gaining]));
        }
    }

    #[test]
    fn an_overrun_is_paid_back_before_the_next_turn() {
        let mut account = Account::default();
        account.record(100, 300, 0);
        assert_eq!([(); 3].map(|()| account.receive(100)), [false, false, true]);
    }
}
