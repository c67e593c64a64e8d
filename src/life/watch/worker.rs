//! Advances the pattern on a thread of its own, so that a slow step never holds up a key.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use num_bigint::BigUint;
use parlor_life::pattern::Pattern;
use parlor_life::simulation::{Options, Simulation, SimulationError};

/// Each order is answered with the pattern that it leads to.
#[derive(Debug)]
pub(super) enum Order {
    Advance(BigUint),
    Restart,
}

pub(super) struct Worker {
    orders: Sender<Order>,
    is_hurried: Arc<AtomicBool>,
}

impl Worker {
    /// The thread holds nothing that needs putting away, so nobody waits for it to end.
    pub(super) fn spawn(
        start: Pattern,
        options: Options,
        answer: impl Fn(Result<Pattern, SimulationError>) + Send + 'static,
    ) -> Self {
        let (orders, received) = mpsc::channel();
        let is_hurried = Arc::new(AtomicBool::new(false));
        let hurry = Arc::clone(&is_hurried);
        thread::spawn(move || {
            if let Err(error) = obey(&received, &start, &options, &hurry, &answer) {
                answer(Err(error));
            }
        });
        Self { orders, is_hurried }
    }

    /// Gives an order to the worker, which has answered the last.
    pub(super) fn give(&self, order: Order) {
        self.is_hurried.store(false, Relaxed);
        // A worker that has ended has already answered with its error.
        let _ = self.orders.send(order);
    }

    /// Asks it to answer with the generation it has reached.
    pub(super) fn hurry(&self) {
        self.is_hurried.store(true, Relaxed);
    }
}

fn obey(
    orders: &Receiver<Order>,
    start: &Pattern,
    options: &Options,
    is_hurried: &AtomicBool,
    answer: impl Fn(Result<Pattern, SimulationError>),
) -> Result<(), SimulationError> {
    let mut simulation = Simulation::new(start, options.clone())?;
    for order in orders {
        match order {
            Order::Restart => simulation = Simulation::new(start, options.clone())?,
            Order::Advance(generations) => {
                let check = || {
                    if is_hurried.load(Relaxed) {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                };
                match simulation.advance(generations, |_| check()) {
                    Ok(()) | Err(SimulationError::Cancelled) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        answer(Ok(simulation.pattern()));
    }
    Ok(())
}
