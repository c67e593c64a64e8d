//! The limits on identifying a pattern, and the counting of work.

use std::ops::ControlFlow;

/// How far [`identify`](super::identify()) may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(super) generations: u32,
    /// The unit of work is one tile stepped by one generation.
    pub(super) work: u64,
    pub(super) population: u32,
}

impl Limits {
    /// The most generations that can be asked for. Each takes memory, because its population is
    /// kept.
    pub const MAX_GENERATIONS: u32 = 100_000_000;

    /// A million generations, or some seconds of work if that comes first. Work is counted, not
    /// timed, so the answer is the same on every machine.
    pub fn new() -> Self {
        Self {
            work: 1 << 25,
            ..Self::generations(1_000_000)
        }
    }

    /// A limit of `generations`, at most [`Self::MAX_GENERATIONS`], and no limit on work.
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

/// What left a pattern undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// All the generations allowed were run.
    Generations,
    /// The work that [`Limits::new`] allows was done.
    Work,
    /// The pattern has too many cells, or they lie too far apart.
    Size,
    /// The callback asked to stop.
    Cancelled,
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

    /// Makes [`poll`](Self::poll) fail once more than `max_work` has been done.
    pub(super) fn with_max_work(self, max_work: u64) -> Self {
        Self { max_work, ..self }
    }

    /// The total work passed to [`poll`](Self::poll).
    pub(super) fn work(&self) -> u64 {
        self.work
    }

    pub(super) fn poll(&mut self, work: usize) -> Result<(), Limit> {
        let before = self.work / Self::INTERVAL;
        self.work += work as u64;
        if self.work > self.max_work {
            return Err(Limit::Work);
        }
        if self.work / Self::INTERVAL > before && (self.callback)(self.generation).is_break() {
            return Err(Limit::Cancelled);
        }
        Ok(())
    }
}
