//! Decides whether helper threads are worth having, when other programs also want the cores.
//!
//! The system may stop a helper in the middle of a job, and the calling thread must then wait for
//! milliseconds. So the caller compares the time that helpers save with the time that it waits for
//! them, and works alone for a while after a loss. The clock decides only which thread does the
//! work, and never a result.

use std::time::{Duration, Instant};
use std::{hint, thread};

/// The most saved time that is remembered. It pays for occasional delays on an idle machine.
const MAX_CREDIT: Duration = Duration::from_millis(30);

/// After a loss, the caller works alone for this many times as long as the loss.
const PAUSE_FACTOR: u32 = 32;

/// The longest pause, so that one long delay does not stop the helpers for good.
const MAX_PAUSE: Duration = Duration::from_millis(500);

/// A waiting thread keeps its core for this long, which is usually enough for a job to end.
const SPIN: Duration = Duration::from_micros(100);

#[derive(Default)]
pub(super) struct Ledger {
    credit: Duration,
    paused_until: Option<Instant>,
}

impl Ledger {
    pub(super) fn wants_helpers(&self, now: Instant) -> bool {
        self.paused_until.is_none_or(|end| now >= end)
    }

    pub(super) fn record(&mut self, saved: Duration, waited: Duration, now: Instant) {
        let credit = self.credit + saved;
        let loss = waited.saturating_sub(credit);
        self.credit = credit.saturating_sub(waited).min(MAX_CREDIT);
        if loss > SPIN {
            self.paused_until = Some(now + (loss * PAUSE_FACTOR).min(MAX_PAUSE));
        }
    }
}

/// Calls `poll` until it returns a value. Adds the time that this took to `waited`.
pub(super) fn wait_for<T>(waited: &mut Duration, mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = poll() {
            *waited += start.elapsed();
            return value;
        }
        if start.elapsed() < SPIN {
            hint::spin_loop();
        } else {
            thread::yield_now();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_delay_pauses_the_helpers_only_if_they_have_not_paid_for_it() {
        let (now, millis) = (Instant::now(), Duration::from_millis);
        let mut ledger = Ledger::default();
        ledger.record(millis(5), millis(0), now);
        ledger.record(millis(0), millis(4), now);
        assert!(ledger.wants_helpers(now));
        ledger.record(millis(0), millis(4), now);
        assert!(!ledger.wants_helpers(now + millis(3)));
        assert!(ledger.wants_helpers(now + millis(3) * PAUSE_FACTOR));
    }
}
