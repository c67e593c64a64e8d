//! A run on HashLife, as a series of jumps that double in length.
//!
//! A *jump* advances many generations at once. A single jump would work, but a cancelled jump makes
//! no progress. Doubling costs little more, because each jump reuses the results of the previous
//! jump. After each jump we can report progress, stop, or change engines.

use std::ops::ControlFlow::{Break, Continue};

use num_bigint::BigUint;

use super::budget::{Budget, Work};
use super::options::{Engine, Options};
use super::request::{Request, approximate};
use super::run::{Run, SliceEnd};
use super::streams::Method;
use crate::Rule;
use crate::hashlife::{HashLife, OutOfMemory};
use crate::kernel::AnyKernel;
use crate::pattern::Cells;

/// The generations in the first jump. The smallest nodes never advance by more in one step.
const FIRST_STRIDE: u8 = 8;

/// `stride` doubles once `generations >= JUMPS_TO_DOUBLE * stride`. Jumps then end at powers of
/// two. So a request for a power of two needs no short final jump, which would visit every node.
const JUMPS_TO_DOUBLE: u8 = 2;

/// A jump with this many lookups, about a second's worth, counts as slow.
const SLOW_JUMP: u64 = 1 << 25;

/// This is used instead of `JUMPS_TO_DOUBLE` after a jump that reached `SLOW_JUMP` or was slower
/// than the tile engine. Jumps then stay shorter, so a cancelled jump loses less work.
const SLOW_JUMPS_TO_DOUBLE: u8 = 8;

pub(super) struct HashLifeRun {
    engine: HashLife,
    method: Method,
    /// The length of the next jump, unless fewer generations remain.
    stride: BigUint,
    /// The generations advanced since this engine started.
    generations: BigUint,
}

impl HashLifeRun {
    pub(super) fn new(cells: &Cells, kernel: AnyKernel, options: &Options) -> Self {
        Self {
            engine: HashLife::new(cells, kernel, options.memory),
            method: Method::START,
            stride: FIRST_STRIDE.into(),
            generations: BigUint::ZERO,
        }
    }

    /// Returns `None` if the jump was abandoned, and the next jump should use another method or
    /// length.
    fn jump(
        &mut self,
        generations: &BigUint,
        request: &mut Request,
        allowance: f64,
    ) -> Option<SliceEnd> {
        let patience = self.method.patience(&self.engine, generations);
        let check = |work| match request.report(Engine::HashLife) {
            Err(_) => Break(Some(SliceEnd::Cancelled)),
            Ok(()) if work as f64 > allowance => Break(Some(SliceEnd::OverBudget)),
            Ok(()) if work > patience => Break(None),
            Ok(()) => Continue(()),
        };
        // Check the budget now, because a short jump would end before it calls `check`.
        if allowance < 0.0 {
            return Some(SliceEnd::OverBudget);
        }
        let (before, uses_streams) = (self.engine.work(), self.method.uses_streams(generations));
        let flow = if uses_streams {
            self.engine.stream_jump(generations, check)
        } else {
            self.engine.jump(generations, check)
        };
        let work = self.engine.work() - before;
        let (end, rate) = match flow {
            Ok(Continue(())) => (
                Some(SliceEnd::Advanced),
                work as f64 / approximate(generations),
            ),
            Ok(Break(None)) => (None, f64::INFINITY),
            Ok(Break(end)) => return end,
            Err(OutOfMemory) if uses_streams => {
                self.method.shorten(&self.engine, generations);
                return None;
            }
            Err(OutOfMemory) => return Some(SliceEnd::OutOfMemory),
        };
        self.method
            .review(&mut self.engine, generations, work, rate);
        end
    }
}

impl Run for HashLifeRun {
    fn engine(&self) -> Engine {
        Engine::HashLife
    }

    fn to_cells(&self) -> Cells {
        self.engine.to_cells()
    }

    fn population(&mut self, rule: &Rule) -> Option<u64> {
        self.engine.population(rule)
    }

    /// Makes one jump. Cancels the jump if it needs more lookups than `budget` allows.
    fn advance(&mut self, request: &mut Request, budget: &mut Budget, _: u64) -> SliceEnd {
        if let Some(longest) = self.method.longest_jump() {
            self.stride = longest.min(&self.stride).clone();
        }
        let generations = request.remaining().min(&self.stride).clone();
        let length = approximate(&generations);
        let before = self.engine.work();
        let end = self.jump(&generations, request, budget.allowance(length));
        let work = self.engine.work() - before;
        let mut done = Work {
            generations: 0.0,
            cost: work as f64,
        };
        if let Some(SliceEnd::Advanced) = end {
            done.generations = length;
            self.generations += &generations;
            let jumps_to_double = if work < SLOW_JUMP && done.cost < budget.tile_rate() * length {
                JUMPS_TO_DOUBLE
            } else {
                SLOW_JUMPS_TO_DOUBLE
            };
            if generations == self.stride && self.generations >= &self.stride * jumps_to_double {
                self.stride <<= 1;
            }
            request.record(generations);
        }
        budget.record_jump(done);
        end.unwrap_or(SliceEnd::Advanced)
    }
}

#[cfg(test)]
mod tests;
