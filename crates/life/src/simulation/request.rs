//! The state of one call of `advance`: the generations that remain, and the progress callback.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::error::SimulationError;
use super::options::Engine;

/// The progress of a call to [`Simulation::advance`](super::Simulation::advance).
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    generation: &'a BigUint,
    engine: Engine,
}

impl Progress<'_> {
    /// Returns the generation that the pattern has reached so far.
    pub fn generation(&self) -> &BigUint {
        self.generation
    }

    /// Returns the engine in use.
    pub fn engine(&self) -> Engine {
        self.engine
    }
}

pub(super) struct Request<'a> {
    generation: &'a mut BigUint,
    remaining: BigUint,
    on_progress: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
}

impl<'a> Request<'a> {
    pub(super) fn new(
        generation: &'a mut BigUint,
        remaining: BigUint,
        on_progress: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
    ) -> Self {
        Self {
            generation,
            remaining,
            on_progress,
        }
    }

    pub(super) fn generation(&self) -> &BigUint {
        self.generation
    }

    pub(super) fn remaining(&self) -> &BigUint {
        &self.remaining
    }

    pub(super) fn is_done(&self) -> bool {
        self.remaining == BigUint::ZERO
    }

    /// Returns the number of remaining generations, or `most` if that is smaller.
    pub(super) fn at_most(&self, most: u64) -> u64 {
        u64::try_from(&self.remaining).map_or(most, |remaining| remaining.min(most))
    }

    pub(super) fn record(&mut self, generations: impl Into<BigUint>) {
        let generations = generations.into();
        self.remaining -= &generations;
        *self.generation += generations;
    }

    /// Skips all remaining whole periods. The cells must repeat every `period` generations.
    pub(super) fn skip_periods(&mut self, period: u64) {
        self.record(&self.remaining - &self.remaining % period);
    }

    /// Calls the progress callback. Fails if it asks to stop while generations remain.
    pub(super) fn report(&mut self, engine: Engine) -> Result<(), SimulationError> {
        let generation = &*self.generation;
        match (self.on_progress)(&Progress { generation, engine }) {
            ControlFlow::Break(()) if !self.is_done() => Err(SimulationError::Cancelled),
            _ => Ok(()),
        }
    }
}

/// Converts a count to the nearest float, or one close to it.
pub(super) fn approximate(count: &BigUint) -> f64 {
    count
        .iter_u64_digits()
        .rfold(0.0, |high, digit| high * 2_f64.powi(64) + digit as f64)
}
