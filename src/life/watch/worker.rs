//! Advances the pattern on a thread of its own, so that a slow step never delays a key press.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::thread;

use num_bigint::BigUint;
use parlor_life::pattern::Pattern;
use parlor_life::simulation::{Progress, Simulation, SimulationError};

/// The worker answers each request with the resulting pattern.
#[derive(Debug)]
pub(super) enum Request {
    Advance(BigUint),
    Restart,
}

pub(super) struct Worker {
    requests: Sender<Request>,
    should_stop: Arc<AtomicBool>,
}

impl Worker {
    /// Starts the thread. It has nothing to clean up, so the program does not wait for it to end.
    pub(super) fn spawn(
        mut simulation: Simulation,
        answer: impl Fn(Result<Pattern, SimulationError>) + Send + 'static,
    ) -> Self {
        let (requests, received) = mpsc::channel();
        let should_stop = Arc::new(AtomicBool::new(false));
        let (stop, first) = (Arc::clone(&should_stop), simulation.generation().clone());
        let check = move |_: &Progress| match stop.load(Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        thread::spawn(move || {
            for request in received {
                let result = match request {
                    Request::Restart => simulation.advance_to(&first, &check),
                    Request::Advance(generations) => simulation.advance(generations, &check),
                };
                answer(match result {
                    Ok(()) | Err(SimulationError::Cancelled) => Ok(simulation.pattern()),
                    Err(error) => Err(error),
                });
            }
        });
        Self {
            requests,
            should_stop,
        }
    }

    /// Sends `request` to the worker thread. The worker must have answered the previous request.
    pub(super) fn give(&self, request: Request) {
        self.should_stop.store(false, Relaxed);
        self.requests
            .send(request)
            .expect("the worker runs until its requests end");
    }

    /// Asks the worker to stop early, and to send back the pattern that it has computed so far.
    pub(super) fn stop_early(&self) {
        self.should_stop.store(true, Relaxed);
    }
}
