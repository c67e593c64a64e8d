//! Brent's cycle detection. Every finite grid repeats eventually.
//!
//! Brent, "An improved Monte Carlo factorization algorithm", BIT 20 (1980).
//!
//! We keep one earlier state and compare each new state with it. The kept state is replaced after
//! 1, 2, 4, … samples. A grid that equals an earlier one repeats for ever, so all remaining whole
//! periods can be skipped. States are compared cell by cell, so this is exact. Since not every
//! generation is sampled, we may find a multiple of the period, which works just as well.

pub(super) struct CycleDetector<State> {
    samples: u64,
    /// An earlier state, and its sample number.
    kept: Option<(State, u64)>,
}

impl<State: Eq> CycleDetector<State> {
    pub(super) fn new() -> Self {
        Self {
            samples: 0,
            kept: None,
        }
    }

    /// If `state` equals the kept state, returns the number of samples between them.
    pub(super) fn sample(&mut self, state: State) -> Option<u64> {
        self.samples += 1;
        if let Some((kept, sample)) = &self.kept
            && *kept == state
        {
            return Some(self.samples - sample);
        }
        if self.samples.is_power_of_two() {
            self.kept = Some((state, self.samples));
        }
        None
    }
}
