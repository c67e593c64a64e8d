//! Reports progress to the caller's callback. Any thread can do this, even during a long task.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::solve::model::floor::Floor;
use crate::solve::model::itinerary::Itinerary;
use crate::{Plan, Score};

/// The state of a running search, which is passed to the progress callback.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    /// The score of the best plan so far.
    pub score: Score,
    /// No plan has a lower total than this.
    pub lower_bound: u64,
    /// The used fraction of the work or time limit, from 0 to 1. A search can finish early.
    pub effort_used: f64,
    pub(super) floor: &'a Floor<'a>,
    pub(super) itinerary: &'a Itinerary,
}

impl Progress<'_> {
    /// The best plan so far. It is valid, and scores no worse than [`score`](Self::score). `None`
    /// if it is longer than [`MAX_PLAN_LENGTH`](crate::limits::MAX_PLAN_LENGTH).
    ///
    /// Building the plan takes time in proportion to its length, so call this only when the score
    /// has changed.
    pub fn best_plan(&self) -> Option<Plan> {
        self.itinerary.to_plan(self.floor)
    }
}

pub(crate) type Callback<'a> = dyn FnMut(Progress) -> ControlFlow<()> + Send + 'a;

pub(super) struct Observer<'a> {
    callback: Mutex<&'a mut Callback<'a>>,
    is_cancelled: AtomicBool,
}

impl<'a> Observer<'a> {
    pub(super) fn new(callback: &'a mut Callback<'a>) -> Self {
        Self {
            callback: Mutex::new(callback),
            is_cancelled: AtomicBool::new(false),
        }
    }

    /// Calls the callback. Does nothing if another thread is calling it, or after a cancellation.
    pub(super) fn report(&self, progress: Progress) {
        if let Ok(mut callback) = self.callback.try_lock()
            && !self.is_cancelled()
            && callback(progress).is_break()
        {
            self.is_cancelled.store(true, Relaxed);
        }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}
