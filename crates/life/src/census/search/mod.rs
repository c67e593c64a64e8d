//! Runs many soups (random 16 by 16 patterns), and counts the objects that they leave.
//!
//! | Module | Job |
//! |---|---|
//! | [`batch`], [`runner`] | search a batch of soups; run one soup |
//! | [`escapees`], [`recogniser`] | take isolated spaceships off the board; recognise clusters by their bitmaps |
//! | [`arena`], [`round`] | choose the windows to step; step them |
//! | [`board`], [`window`] | store the cells in memory; hold 32 by 32 of them in registers |

mod arena;
mod batch;
mod board;
mod escapees;
mod recogniser;
mod round;
mod runner;
mod window;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Mutex;

use self::batch::Settings;
use self::runner::Runner;
use super::limits::{Limit, Poller};
use super::tally::Census;
use crate::{Rule, parallel};

/// The number of soups in the first batch, and in the largest batch (a few milliseconds of work).
const FIRST_BATCH: u64 = 4;
const MAX_BATCH: u64 = 128;

/// The target work for one batch. Slow soups get smaller batches, so reports stay frequent.
const WORK_PER_BATCH: u64 = 1 << 18;

/// The queue limit per thread. A long queue keeps other threads busy while one batch is slow.
const MAX_QUEUED_PER_THREAD: usize = 128;

/// A search of one seed's [soups](super::soup()), in order from soup 0.
///
/// The census is the same on any number of threads, and however the soups are divided among calls
/// of [`run`](Self::run).
pub struct Search {
    census: Census,
    /// The runners that no thread is using. They are reused, because their caches save time.
    idle_runners: Mutex<Vec<Runner>>,
    batch_size: u64,
}

impl Search {
    /// Creates a search that starts at soup 0.
    pub fn new(seed: &str, rule: Rule) -> Self {
        Self::resume(Census::new(seed.to_owned(), rule))
    }

    /// Creates a search that continues after the last soup of `census`.
    pub fn resume(census: Census) -> Self {
        Self {
            census,
            idle_runners: Mutex::default(),
            batch_size: FIRST_BATCH,
        }
    }

    /// Makes the search also record [each soup's objects](Census::each). This takes more memory.
    #[must_use]
    pub fn keep_each(mut self) -> Self {
        self.census.keeps_each = true;
        self
    }

    /// Returns the census so far.
    pub fn census(&self) -> &Census {
        &self.census
    }

    /// Searches the next `count` soups. `on_progress` is called on the caller's thread every few
    /// milliseconds, and can return `Break` to stop early. A later call goes on from there.
    pub fn run(&mut self, count: u64, mut on_progress: impl FnMut(&Census) -> ControlFlow<()>) {
        let (census, batch_size) = (&mut self.census, &mut self.batch_size);
        let idle_runners = &self.idle_runners;
        let (settings, rule) = (Settings::of(census), census.rule().clone());
        let idle_runners = || idle_runners.lock().expect("no soup runs under the lock");
        let search = |(soups, record), poll: parallel::Poll<'_>| {
            let idle = idle_runners().pop();
            let mut runner = idle.unwrap_or_else(|| Runner::new(&rule));
            let mut callback = |_| poll();
            let mut poller = Poller::new(&mut callback);
            let findings = settings.search(&mut runner, soups, record, &mut poller);
            idle_runners().push(runner);
            Ok::<_, Limit>((findings?, poller.work()))
        };
        let threads = parallel::threads();
        let (mut next, end) = (census.soups(), census.soups().saturating_add(count));
        // The queue starts short, so that few batches are queued before `batch_size` is tuned.
        let mut queue_length = 2 * threads - 1;
        parallel::with_queue(search, |queue| {
            loop {
                while queue.len() < queue_length && next < end {
                    // Batches shrink near the end, so that the threads finish together.
                    let size = (end - next)
                        .div_ceil(2 * threads as u64 - 1)
                        .min(*batch_size);
                    let record = census.longest_lived().map(|longest| longest.settles_at);
                    queue.push((next..next + size, record));
                    next += size;
                }
                let Some(Ok((findings, work))) = queue.pop(&mut || on_progress(census)) else {
                    return;
                };
                let affordable = WORK_PER_BATCH * findings.soups / work.max(1);
                *batch_size = affordable.clamp(1, MAX_BATCH.min(2 * *batch_size));
                queue_length = (queue_length + 1).min(1 + MAX_QUEUED_PER_THREAD * (threads - 1));
                census.findings.append(findings);
                if queue.check(&mut || on_progress(census)).is_break() {
                    return;
                }
            }
        });
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Search")
            .field("census", &self.census)
            .finish_non_exhaustive()
    }
}
