//! Runs an operation on other threads, while the calling thread serves Python.
//!
//! Python runs signal handlers only on its main thread, and a callback should run on the thread
//! that gave it. So the calling thread releases the GIL, and waits for the worker's events. After
//! Ctrl-C or an exception from a callback, it returns at once. The worker then stops at its next
//! report of progress.

use std::cell::Cell;
use std::fmt::Display;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{mem, process};

use parlor_report::request::Spelling;
use parlor_report::{Observer, Warning};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyBool;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::Serialize;

/// The time between two reports of progress, and between two checks for signals.
const INTERVAL: Duration = Duration::from_millis(50);

enum Event {
    Warning(String),
    Note(String),
    /// Progress as JSON. The worker waits until the sender is dropped.
    Progress(String, Sender<()>),
}

/// The worker's observer, which passes everything on to the calling thread.
pub(crate) struct Relay {
    events: Sender<Event>,
    is_stopped: Arc<AtomicBool>,
    /// `None` if the caller does not want progress.
    next_progress: Option<Instant>,
}

impl Observer for Relay {
    fn warn(&mut self, warning: Warning) {
        let _ = self.events.send(Event::Warning(spell(warning)));
    }

    fn note(&mut self, text: &str) {
        let _ = self.events.send(Event::Note(text.to_owned()));
    }

    fn progress<P: Display + Serialize>(
        &mut self,
        progress: impl FnOnce() -> P,
    ) -> ControlFlow<()> {
        if self
            .next_progress
            .is_some_and(|next| Instant::now() >= next)
            && !self.is_stopped.load(Relaxed)
            && let Ok(json) = serde_json::to_string(&progress())
        {
            let (sender, handled) = mpsc::channel();
            let _ = self.events.send(Event::Progress(json, sender));
            let _ = handled.recv();
            self.next_progress = Some(Instant::now() + INTERVAL);
        }
        match self.is_stopped.load(Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }
}

/// Runs `work` on a pool of `threads` threads. The default is one for each core.
pub(crate) fn run<T: Send + 'static>(
    py: Python,
    threads: Option<usize>,
    on_progress: Option<&Bound<PyAny>>,
    work: impl FnOnce(&mut Relay) -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, answer) = mpsc::channel();
    run_job(
        py,
        threads,
        on_progress,
        Box::new(move |relay| {
            let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| work(relay))));
        }),
    )?;
    let answer = answer.try_recv().expect("the worker has ended");
    Ok(answer.unwrap_or_else(|panic| panic::resume_unwind(panic)))
}

fn run_job(
    py: Python,
    threads: Option<usize>,
    on_progress: Option<&Bound<PyAny>>,
    job: Box<dyn FnOnce(&mut Relay) + Send>,
) -> PyResult<()> {
    let ((sender, events), is_stopped) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
    let mut relay = Relay {
        events: sender,
        is_stopped: Arc::clone(&is_stopped),
        next_progress: on_progress.map(|_| Instant::now()),
    };
    let pool = Pool::take(threads)?;
    pool.threads.spawn(move || job(&mut relay));
    serve(py, events, on_progress, &is_stopped).inspect_err(|_| is_stopped.store(true, Relaxed))?;
    IDLE_POOL.set(Some(pool));
    Ok(())
}

/// Handles events and signals until the worker drops its relay.
fn serve(
    py: Python,
    mut events: Receiver<Event>,
    on_progress: Option<&Bound<PyAny>>,
    is_stopped: &AtomicBool,
) -> PyResult<()> {
    loop {
        let events = &mut events;
        match py.detach(move || events.recv_timeout(INTERVAL)) {
            Ok(Event::Warning(text)) => tell(py, "warn", &text)?,
            Ok(Event::Note(text)) => tell(py, "note", &text)?,
            Ok(Event::Progress(json, _handled)) => {
                let reply = on_progress.expect("it was asked for").call1((json,))?;
                is_stopped.store(reply.is(PyBool::new(py, false)), Relaxed);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        py.check_signals()?;
    }
}

fn spell(warning: Warning) -> String {
    match warning {
        Warning::File(fault) => fault.to_string(),
        Warning::Answer(message) => message.spell(Spelling::Python),
    }
}

/// Calls `warn` or `note` of the Python code.
fn tell(py: Python, function: &str, text: &str) -> PyResult<()> {
    py.import("parlor_games._errors")?
        .call_method1(function, (text,))
        .map(drop)
}

/// Runs `work`, which takes very little time, on this thread. Its warnings follow afterwards.
pub(crate) fn run_here<T>(py: Python, work: impl FnOnce(&mut Warnings) -> T) -> PyResult<T> {
    let mut warnings = Warnings(Vec::new());
    let answer = work(&mut warnings);
    (warnings.0.into_iter()).try_for_each(|warning| tell(py, "warn", &spell(warning)))?;
    Ok(answer)
}

/// An observer that only collects warnings.
pub(crate) struct Warnings(Vec<Warning>);

impl Observer for Warnings {
    fn warn(&mut self, warning: Warning) {
        self.0.push(warning);
    }

    fn progress<P: Display + Serialize>(&mut self, _: impl FnOnce() -> P) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

thread_local! {
    /// The pool of this thread's last call. A call takes it out, so a callback that calls us again
    /// gets a pool of its own.
    static IDLE_POOL: Cell<Option<Pool>> = const { Cell::new(None) };
}

struct Pool {
    threads: ThreadPool,
    size: Option<usize>,
    process: u32,
}

impl Pool {
    fn take(size: Option<usize>) -> PyResult<Self> {
        let process = process::id();
        match IDLE_POOL.take() {
            // `multiprocessing` has forked this process, and the pool's threads were not copied.
            Some(pool) if pool.process != process => mem::forget(pool),
            Some(pool) if pool.size == size => return Ok(pool),
            _ => {}
        }
        let threads = ThreadPoolBuilder::new()
            .num_threads(size.unwrap_or(0))
            .build();
        let threads = threads.map_err(|error| PyOSError::new_err(error.to_string()))?;
        Ok(Self {
            threads,
            size,
            process,
        })
    }
}
