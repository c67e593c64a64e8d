//! Shares the batches of a search among threads, and adds up their results in order.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::task::Poll;

use super::batch::Batch;
use super::runner::Runner;
use crate::census::limits::{Limit, Poller};
use crate::census::tally::Census;
use crate::{Rule, parallel};

/// The number of soups in the first batch, and in the largest batch (a few milliseconds of work).
const FIRST_BATCH: u64 = 4;
const MAX_BATCH: u64 = 512;

/// The target work for one batch. Slow soups get smaller batches, so reports stay frequent.
const WORK_PER_BATCH: u64 = 1 << 18;

/// The queue limit per thread. A long queue keeps other threads busy while one batch is slow.
const MAX_QUEUED_PER_THREAD: usize = 64;

/// Where a search gets its soups or patterns.
pub(super) trait Source {
    /// The soups of one batch.
    type Task: Send;
    /// What running a task gives, apart from the findings.
    type Report: Send;

    /// Returns up to `most` soups. `Pending` means that there are none yet, and `None` is the end.
    fn next(&mut self, most: u64) -> Poll<Option<Self::Task>>;

    /// Runs the soups of `task`, and adds them to `batch`. Any thread may call this.
    fn run(task: Self::Task, batch: &mut Batch, worker: &mut Worker)
    -> Result<Self::Report, Limit>;

    /// Tells `census` which soups a task ran. `Break` ends the search.
    fn record(&mut self, report: Self::Report, census: &mut Census) -> ControlFlow<()>;
}

/// What a thread needs to run soups.
pub(super) struct Worker<'a> {
    runner: Option<Runner>,
    poller: Poller<'a>,
}

impl<'a> Worker<'a> {
    /// Returns a runner for `rule`, and the poller that it must report to.
    pub(super) fn for_rule(&mut self, rule: &Rule) -> (&mut Runner, &mut Poller<'a>) {
        self.runner.take_if(|runner| runner.rule() != rule);
        let runner = self.runner.get_or_insert_with(|| Runner::new(rule));
        (runner, &mut self.poller)
    }
}

pub(super) struct Pool {
    /// The runners that no thread is using. They are reused, because their caches save time.
    idle_runners: Mutex<Vec<Runner>>,
    batch_size: u64,
}

impl Pool {
    pub(super) fn new() -> Self {
        Self {
            idle_runners: Mutex::default(),
            batch_size: FIRST_BATCH,
        }
    }

    /// Adds all soups of `source` to `census`. Returns `Break` if the search ended early.
    pub(super) fn run<S: Source>(
        &mut self,
        source: &mut S,
        census: &mut Census,
        on_progress: &mut dyn FnMut(&Census) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let idle_runners = || {
            self.idle_runners
                .lock()
                .expect("no soup runs under the lock")
        };
        let search = |(task, mut batch): (S::Task, Batch), poll: parallel::Poll<'_>| {
            let mut callback = |_| poll();
            let (runner, poller) = (idle_runners().pop(), Poller::new(&mut callback));
            let mut worker = Worker { runner, poller };
            let report = S::run(task, &mut batch, &mut worker);
            idle_runners().extend(worker.runner);
            Ok::<_, Limit>((report?, batch.finish(), worker.poller.work()))
        };
        let (threads, batch_size) = (parallel::threads(), &mut self.batch_size);
        // The queue starts short, so that few batches are queued before `batch_size` is tuned.
        let (mut queue_length, mut has_more) = (2 * threads - 1, true);
        parallel::with_queue(search, |queue| {
            while has_more || queue.len() > 0 {
                while has_more && queue.len() < queue_length {
                    match source.next(*batch_size) {
                        Poll::Ready(Some(task)) => {
                            queue.push((task, Batch::after(&census.findings)));
                        }
                        Poll::Ready(None) => has_more = false,
                        Poll::Pending => break,
                    }
                }
                if let Some(result) = queue.pop(&mut || on_progress(census)) {
                    let Ok((report, findings, work)) = result else {
                        return ControlFlow::Break(());
                    };
                    let before = census.soups();
                    census.findings.add(findings);
                    source.record(report, census)?;
                    let affordable = WORK_PER_BATCH * (census.soups() - before) / work.max(1);
                    *batch_size = affordable.clamp(1, MAX_BATCH.min(2 * *batch_size));
                    queue_length =
                        (queue_length + 1).min(1 + MAX_QUEUED_PER_THREAD * (threads - 1));
                }
                queue.check(&mut || on_progress(census))?;
            }
            ControlFlow::Continue(())
        })
    }
}
