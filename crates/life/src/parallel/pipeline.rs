//! A pipeline with two stages: any thread *produces* an item, and the calling thread *consumes* the
//! items in order. It suits a long series of runs that each take well under a millisecond.
//!
//! ```text
//! caller    produce 0   consume 0   consume 1   produce 3   consume 2   consume 3
//! helper      produce 1       produce 2         produce 4       produce 5
//! ```
//!
//! Waking a thread takes as long as a short run. So a helper stays awake for a moment after each
//! run, and the caller never waits for a helper to arrive: it produces items itself whenever the
//! next one is not ready. A scoped thread would have to be waited for. That is why a run owns the
//! data that it shares, and gives it back at the end.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::ledger::{Ledger, wait_for};
use super::threads_for_shares;

/// A run uses one thread for every this many items.
const ITEMS_PER_THREAD: usize = 2;

/// A helper goes back to the pool after looking for a new run this many times. Between two looks it
/// offers its core to other programs.
const LOOKS: usize = 500;

/// The link between a calling thread and its helpers. They leave when it is dropped.
#[derive(Default)]
pub(crate) struct Pipeline {
    board: Arc<Board>,
    ledger: Ledger,
}

impl Pipeline {
    /// For each index below `count`, calls `produce` to overwrite an item, and then `consume` with
    /// that item. The calls of `consume` are in order of index. Returns `shared`.
    pub(crate) fn run<S: Send + Sync + 'static, T: Default + Send + 'static>(
        &mut self,
        shared: S,
        count: usize,
        produce: impl Fn(&S, usize, &mut T) + Send + Sync + 'static,
        mut consume: impl FnMut(&S, &mut T),
    ) -> S {
        let threads = threads_for_shares(count / ITEMS_PER_THREAD);
        if threads == 1 || !self.ledger.wants_helpers(Instant::now()) {
            let mut item = T::default();
            for index in 0..count {
                produce(&shared, index, &mut item);
                consume(&shared, &mut item);
            }
            return shared;
        }

        let (start, mut waited, mut own_items) = (Instant::now(), Duration::ZERO, 0);
        let run = Arc::new(Run {
            shared,
            produce,
            started: OwnCacheLine::default(),
            ready: (0..count).map(|_| Mutex::new(None)).collect(),
            spare: OwnCacheLine::default(),
        });
        self.post(Arc::downgrade(&run) as _, threads - 1);
        for slot in &run.ready {
            let mut item = loop {
                if let Some(item) = lock(slot).take() {
                    break item;
                }
                if !run.produce_next() {
                    break wait_for(&mut waited, || lock(slot).take());
                }
                own_items += 1;
            };
            consume(&run.shared, &mut item);
            lock(&run.spare.0).push(item);
        }
        let mut run = Some(run);
        let shared = wait_for(&mut waited, || {
            Arc::try_unwrap(run.take()?)
                .map_err(|in_use| run = Some(in_use))
                .ok()
        })
        .shared;
        let now = Instant::now();
        let saved =
            (now - start).saturating_sub(waited) * (count - own_items) as u32 / count as u32;
        self.ledger.record(saved, waited, now);
        shared
    }

    /// Announces `run`, and asks the pool for more helpers if there are fewer than `helpers`.
    fn post(&self, run: Weak<dyn Producer>, helpers: usize) {
        *lock(&self.board.run) = Some(run);
        self.board.runs.fetch_add(1, Relaxed);
        for _ in self.board.helpers.fetch_max(helpers, Relaxed)..helpers {
            let board = Arc::downgrade(&self.board);
            // If a helper panics, rayon aborts. So the caller cannot wait for ever for an item.
            rayon::spawn(move || help(&board));
        }
    }
}

/// Where helpers look for work.
#[derive(Default)]
struct Board {
    /// The latest run. It cannot be upgraded once it is over.
    run: Mutex<Option<Weak<dyn Producer>>>,
    /// The number of runs so far.
    runs: AtomicUsize,
    /// The number of helpers that have been asked for and have not left.
    helpers: AtomicUsize,
}

/// Helps with each new run, until there has been none for a while.
fn help(board: &Weak<Board>) {
    let (mut seen, mut looks) = (0, 0);
    while let Some(board) = board.upgrade() {
        let runs = board.runs.load(Relaxed);
        if runs != seen {
            (seen, looks) = (runs, 0);
            let run = lock(&board.run).as_ref().and_then(Weak::upgrade);
            if let Some(run) = run {
                while run.produce_next() {}
            }
        } else if looks == LOOKS {
            board.helpers.fetch_sub(1, Relaxed);
            return;
        }
        looks += 1;
        thread::yield_now();
    }
}

/// One call of [`Pipeline::run`].
struct Run<S, T, F> {
    shared: S,
    produce: F,
    /// The index of the next item to produce.
    started: OwnCacheLine<AtomicUsize>,
    /// The items that have been produced and not yet consumed, by index.
    ready: Vec<Mutex<Option<T>>>,
    /// Consumed items, whose memory is used again.
    spare: OwnCacheLine<Mutex<Vec<T>>>,
}

/// Keeps a value that threads often write away from the values that they only read.
#[derive(Default)]
#[repr(align(128))]
struct OwnCacheLine<T>(T);

/// A [`Run`] of any type.
trait Producer: Send + Sync {
    /// Produces the first item that no thread has started, and returns whether there was one.
    fn produce_next(&self) -> bool;
}

impl<S, T, F> Producer for Run<S, T, F>
where
    S: Send + Sync,
    T: Default + Send,
    F: Fn(&S, usize, &mut T) + Send + Sync,
{
    fn produce_next(&self) -> bool {
        let index = self.started.0.fetch_add(1, Relaxed);
        let Some(slot) = self.ready.get(index) else {
            return false;
        };
        let mut item = lock(&self.spare.0).pop().unwrap_or_default();
        (self.produce)(&self.shared, index, &mut item);
        *lock(slot) = Some(item);
        true
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no job runs under the lock")
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::plain;

    #[test]
    fn items_are_consumed_in_order_whether_or_not_helpers_are_free() {
        let is_in_order = |_| {
            let mut pipeline = Pipeline::default();
            (0..60).all(|count| {
                let mut items = Vec::new();
                let factor = pipeline.run(
                    7,
                    count,
                    |factor, index, item| *item = factor * index,
                    |_, item| items.push(*item),
                );
                items.into_iter().eq((0..count).map(|index| factor * index))
            })
        };
        for callers in [1, 8] {
            assert!(plain::on_threads(3, || (0..callers)
                .into_par_iter()
                .all(is_in_order)));
        }
    }
}
