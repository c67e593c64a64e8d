//! The two ways in which the crate uses threads. Both use rayon's current thread pool.
//!
//! [`for_each`] is for the engines, whose jobs are short. [`with_queue`] is for long jobs, during
//! which the calling thread must report progress and be able to cancel.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use rayon::prelude::*;

/// A thread is woken only for at least this many cell updates (some tens of microseconds).
const SMALLEST_SHARE: u64 = 1 << 22;

/// How often the calling thread reports progress while it waits for other threads.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Returns the number of threads in the pool. For WebAssembly this is the constant 1, which lets
/// the compiler leave out rayon's code.
pub(crate) fn threads() -> usize {
    if cfg!(target_family = "wasm") {
        1
    } else {
        rayon::current_num_threads()
    }
}

/// Chooses the number of threads for `updates` cell updates. Small jobs do not start the pool.
pub(crate) fn threads_for(updates: u64) -> usize {
    match updates / SMALLEST_SHARE {
        0 | 1 => 1,
        shares => shares.min(threads() as u64) as usize,
    }
}

/// Calls `job` with each item and its index. `updates` is the total work, in cell updates.
pub(crate) fn for_each<T: Send>(
    items: &mut [T],
    updates: u64,
    job: impl Fn((usize, &mut T)) + Send + Sync,
) {
    match threads_for(updates) {
        1 => items.iter_mut().enumerate().for_each(job),
        _ => items.par_iter_mut().enumerate().for_each(job),
    }
}

/// A callback that a long job calls regularly. It returns `Break` if the job should stop.
pub(crate) type Poll<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// Gives `body` a [`Queue`] whose tasks are done by `job`. When `body` returns, the tasks that are
/// left are cancelled.
pub(crate) fn with_queue<T: Send, R: Send, Output>(
    job: impl Fn(T, Poll<'_>) -> R + Sync,
    body: impl FnOnce(&mut Queue<'_, T, R>) -> Output,
) -> Output {
    let shared = &Shared {
        job: &job,
        unstarted: Mutex::default(),
        is_stopped: AtomicBool::new(false),
    };
    let run = |spawn: &dyn Fn(), caller_works| {
        body(&mut Queue {
            shared,
            spawn,
            caller_works,
            results: VecDeque::new(),
        })
    };
    if threads() == 1 {
        return run(&|| (), true);
    }
    rayon::in_place_scope(|scope| {
        let spawn = || scope.spawn(|_| _ = shared.run_next(&mut || ControlFlow::Continue(())));
        // If the caller is a pool thread, it must run tasks too, or the pool could deadlock.
        run(&spawn, rayon::current_thread_index().is_some())
    })
}

/// Tasks that run in parallel, and whose results come out in the order that the tasks went in.
pub(crate) struct Queue<'a, T, R> {
    shared: &'a Shared<'a, T, R>,
    /// Asks the pool to run one more task.
    spawn: &'a dyn Fn(),
    caller_works: bool,
    results: VecDeque<Receiver<R>>,
}

impl<T, R> Queue<'_, T, R> {
    pub(crate) fn push(&mut self, task: T) {
        let (sender, receiver) = mpsc::sync_channel(1);
        self.shared.unstarted().push_back((task, sender));
        self.results.push_back(receiver);
        (self.spawn)();
    }

    /// Waits for the result of the oldest task, and calls `poll` meanwhile. If `poll` returns
    /// `Break`, all jobs are told to stop, and the result is whatever the stopped job returns.
    pub(crate) fn pop(&mut self, poll: Poll<'_>) -> Option<R> {
        let receiver = self.results.pop_front()?;
        loop {
            if let Ok(result) = receiver.try_recv() {
                return Some(result);
            }
            if !(self.caller_works && self.shared.run_next(poll)) {
                match receiver.recv_timeout(POLL_INTERVAL) {
                    Err(RecvTimeoutError::Timeout) => _ = self.shared.check(poll),
                    received => return Some(received.expect("a job has panicked")),
                }
            }
        }
    }

    /// Calls `poll`, and returns `Break` if it or an earlier callback has asked to stop.
    pub(crate) fn check(&self, poll: Poll<'_>) -> ControlFlow<()> {
        self.shared.check(poll)
    }

    pub(crate) fn len(&self) -> usize {
        self.results.len()
    }
}

impl<T, R> Drop for Queue<'_, T, R> {
    fn drop(&mut self) {
        self.shared.is_stopped.store(true, Relaxed);
        self.shared.unstarted().clear();
    }
}

struct Shared<'a, T, R> {
    job: &'a (dyn Fn(T, Poll<'_>) -> R + Sync),
    unstarted: Mutex<VecDeque<(T, SyncSender<R>)>>,
    is_stopped: AtomicBool,
}

impl<T, R> Shared<'_, T, R> {
    fn unstarted(&self) -> MutexGuard<'_, VecDeque<(T, SyncSender<R>)>> {
        self.unstarted.lock().expect("no job runs under the lock")
    }

    /// Runs the oldest task that has not been started, and returns whether there was one.
    fn run_next(&self, poll: Poll<'_>) -> bool {
        let Some((task, sender)) = self.unstarted().pop_front() else {
            return false;
        };
        // Sending fails only if the queue is gone, and then nobody wants the result.
        let _ = sender.send((self.job)(task, &mut || self.check(poll)));
        true
    }

    fn check(&self, poll: Poll<'_>) -> ControlFlow<()> {
        if self.is_stopped.load(Relaxed) || poll().is_break() {
            self.is_stopped.store(true, Relaxed);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plain;

    #[test]
    fn queues_keep_their_order_even_when_every_thread_of_the_pool_has_one() {
        let squares = |_| {
            with_queue(
                |number: u32, _| number * number,
                |queue| {
                    (0..50).for_each(|number| queue.push(number));
                    (0..50).all(|number| {
                        queue.pop(&mut || ControlFlow::Continue(())) == Some(number * number)
                    })
                },
            )
        };
        assert!(plain::on_threads(2, || (0..8).into_par_iter().all(squares)));
    }
}
