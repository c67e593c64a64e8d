//! A spell on HashLife, in jumps that double.
//!
//! One jump would do, but a jump that is stopped gets nowhere. Doubling costs little more, as each
//! jump builds on the outcomes that the last one left, and it gives a generation to report, to stop
//! at, and to judge the engine by.

use std::ops::ControlFlow::{Break, Continue};

use num_bigint::BigUint;

use super::ledger::Leg;
use super::trip::{Trip, approximate};
use super::{Engine, Options};
use crate::Rule;
use crate::hashlife::{HashLife, OutOfMemory};
use crate::pattern::Cells;

/// A shorter jump would not take even the lowest nodes at their full pace.
const FIRST_STRIDE: u8 = 8;

/// A jump doubles once the spell is this many times as long. So jumps end at powers of two, and a
/// count that is one needs no last, short jump, which would have to visit the whole pattern.
const JUMPS_TO_DOUBLE: u8 = 2;

/// The look-ups in a jump that keeps someone waiting: about a second.
const SLOW_JUMP: u64 = 1 << 25;

/// A slow jump waits longer, so that little is lost by a stop, and progress is seen to be made.
const SLOW_JUMPS_TO_DOUBLE: u8 = 8;

/// How a jump ended. Unless it arrived, the cells are as they were.
pub(super) enum Ending {
    Arrived,
    Overspent,
    OutOfMemory,
    Cancelled,
}

pub(super) struct Hashed {
    engine: HashLife,
    /// The length of the next jump, if the trip is that long.
    stride: BigUint,
    /// The generations of the whole spell.
    travelled: BigUint,
}

impl Hashed {
    pub(super) fn new(cells: &Cells, rule: Rule, options: &Options) -> Self {
        Self {
            engine: HashLife::new(cells, rule, options.memory),
            stride: FIRST_STRIDE.into(),
            travelled: BigUint::ZERO,
        }
    }

    pub(super) fn to_cells(&self) -> Cells {
        self.engine.to_cells()
    }

    /// The generations in the next leg.
    pub(super) fn next_leg(&self, trip: &Trip) -> f64 {
        approximate(trip.remaining().min(&self.stride))
    }

    /// Makes one jump, unless it would take more look-ups than `allowance`.
    pub(super) fn leg(&mut self, trip: &mut Trip, allowance: f64) -> (Leg, Ending) {
        let generations = trip.remaining().min(&self.stride).clone();
        let before = self.engine.work();
        let ending = self.jump(&generations, trip, allowance);
        let work = self.engine.work() - before;
        let mut leg = Leg {
            generations: 0.0,
            cost: work as f64,
        };
        if let Ending::Arrived = ending {
            leg.generations = approximate(&generations);
            self.travelled += &generations;
            let patience = if work < SLOW_JUMP {
                JUMPS_TO_DOUBLE
            } else {
                SLOW_JUMPS_TO_DOUBLE
            };
            if generations == self.stride && self.travelled >= &self.stride * patience {
                self.stride <<= 1;
            }
            trip.pass(generations);
        }
        (leg, ending)
    }

    fn jump(&mut self, generations: &BigUint, trip: &mut Trip, allowance: f64) -> Ending {
        let check = |work| match trip.report(Engine::HashLife) {
            Err(_) => Break(Ending::Cancelled),
            Ok(()) if work as f64 > allowance => Break(Ending::Overspent),
            Ok(()) => Continue(()),
        };
        // A short jump would be over before its first check.
        if allowance < 0.0 {
            return Ending::Overspent;
        }
        match self.engine.jump(generations, check) {
            Ok(Continue(())) => Ending::Arrived,
            Ok(Break(ending)) => ending,
            Err(OutOfMemory) => Ending::OutOfMemory,
        }
    }
}
