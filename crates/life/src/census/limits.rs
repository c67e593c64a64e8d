//! The limits on identifying a pattern, and the counting of work.

use std::ops::ControlFlow;

/// The most blocks of 64 by 64 cells in a pattern that is run one generation at a time.
pub(super) const MAX_BLOCKS: u64 = 1 << 17;

/// Limits on the generations, work and population in [`identify`](super::identify()).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(super) generations: u32,
    /// One unit of work is advancing one tile of 32 by 32 cells by one generation.
    pub(super) work: u64,
    pub(super) population: u32,
}

impl Limits {
    /// The highest generation limit. The population of every generation is kept in memory.
    pub const MAX_GENERATIONS: u32 = 100_000_000;

    /// Sets the limits to a million generations and some seconds of work. Work is counted, not
    /// timed, so the answer is the same on every machine.
    pub fn new() -> Self {
        Self {
            work: 1 << 25,
            ..Self::generations(1_000_000)
        }
    }

    /// Sets a limit of `generations`, capped at [`Self::MAX_GENERATIONS`], and no limit on work.
    pub fn generations(generations: u32) -> Self {
        Self {
            generations: generations.min(Self::MAX_GENERATIONS),
            work: u64::MAX,
            population: 1 << 24,
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new()
    }
}

/// The reason why a pattern could not be identified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// The limit on generations was reached.
    Generations,
    /// The limit on work, set by [`Limits::new`], was reached.
    Work,
    /// The pattern has too many cells, or they lie too far apart.
    Size,
    /// The callback asked to stop.
    Cancelled,
}

/// Returns `None` for a result that needed too much work or memory. Passes a cancellation on.
pub(super) fn unless_too_large<T>(result: Result<T, Limit>) -> Result<Option<T>, Limit> {
    match result {
        Err(Limit::Size | Limit::Work) => Ok(None),
        result => result.map(Some),
    }
}

/// Counts work, and asks the caller at regular intervals whether to go on.
pub(super) struct Poller<'a> {
    callback: &'a mut dyn FnMut(u32) -> ControlFlow<()>,
    /// The generation that is passed to the callback.
    pub(super) generation: u32,
    work: u64,
    max_work: u64,
}

impl<'a> Poller<'a> {
    /// The work between two calls of the callback: a millisecond or two.
    const INTERVAL: u64 = 1 << 13;

    pub(super) fn new(callback: &'a mut dyn FnMut(u32) -> ControlFlow<()>) -> Self {
        Self {
            callback,
            generation: 0,
            work: 0,
            max_work: u64::MAX,
        }
    }

    pub(super) fn with_max_work(self, max_work: u64) -> Self {
        Self { max_work, ..self }
    }

    pub(super) fn work(&self) -> u64 {
        self.work
    }

    pub(super) fn poll(&mut self, work: usize) -> Result<(), Limit> {
        let before = self.work / Self::INTERVAL;
        self.work += work as u64;
        if self.work > self.max_work {
            return Err(Limit::Work);
        }
        if self.work / Self::INTERVAL > before && self.report().is_break() {
            return Err(Limit::Cancelled);
        }
        Ok(())
    }

    /// Calls the callback at once.
    pub(super) fn report(&mut self) -> ControlFlow<()> {
        (self.callback)(self.generation)
    }
}
