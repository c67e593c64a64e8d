//! A watch for the cycle that every finite grid falls into.
//!
//! The watch is Brent's: keep one earlier state, compare each new one with it, and replace it after
//! twice as long each time. A grid that equals an earlier one repeats for ever, so all the whole
//! periods that remain can be skipped. States are compared cell by cell, so this is exact. They are
//! compared only now and then, which finds a multiple of the period; that serves as well.

pub(super) struct CycleWatch<State> {
    looks: u64,
    /// An earlier state, and the look that saw it.
    kept: Option<(State, u64)>,
}

impl<State: Eq> CycleWatch<State> {
    pub(super) fn new() -> Self {
        Self {
            looks: 0,
            kept: None,
        }
    }

    /// How many looks ago this same state was seen, if it is the one that was kept.
    pub(super) fn look(&mut self, state: State) -> Option<u64> {
        self.looks += 1;
        if let Some((kept, look)) = &self.kept
            && *kept == state
        {
            return Some(self.looks - look);
        }
        if self.looks.is_power_of_two() {
            self.kept = Some((state, self.looks));
        }
        None
    }
}
