//! Finds a pattern's period with a [`Simulation`], which can run huge patterns.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::limits::Limit;
use super::motion::{Motion, prime_factors};
use super::shape::Cell;
use crate::pattern::Pattern;
use crate::simulation::{Options, Simulation, SimulationError};

/// Runs a pattern, and compares later generations with the first one.
pub(super) struct Runner<'a> {
    start: &'a Pattern,
    simulation: Simulation,
    on_progress: &'a mut dyn FnMut(u32) -> ControlFlow<()>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(
        start: &'a Pattern,
        on_progress: &'a mut dyn FnMut(u32) -> ControlFlow<()>,
    ) -> Self {
        Self {
            start,
            simulation: Simulation::new(start, Options::new())
                .expect("some engine runs every pattern"),
            on_progress,
        }
    }

    /// Returns the generation reached, counted from the start.
    pub(super) fn generation(&self) -> u32 {
        elapsed(self.start, self.simulation.generation())
    }

    /// Returns the pattern's motion, or `None` unless its period divides `multiple`.
    pub(super) fn motion_dividing(&mut self, multiple: u32) -> Result<Option<Motion>, Limit> {
        let Some(mut motion) = self.motion_after(multiple)? else {
            return Ok(None);
        };
        for prime in prime_factors(multiple) {
            // A shorter period must divide the displacement too. So most spaceships run only once.
            while motion.is_multiple_of(prime)
                && let Some(shorter) = self.motion_after(motion.period / prime)?
            {
                motion = shorter;
            }
        }
        Ok(Some(motion))
    }

    /// Returns the motion if generation `period` has the same shape as the start.
    fn motion_after(&mut self, period: u32) -> Result<Option<Motion>, Limit> {
        if self.start.rule().has_blinking_background() && period % 2 == 1 {
            return Ok(None);
        }
        let target = self.start.generation() + period;
        let advanced = self.simulation.advance_to(&target, |progress| {
            (self.on_progress)(elapsed(self.start, progress.generation()))
        });
        advanced.map_err(|error| match error {
            SimulationError::Cancelled => Limit::Cancelled,
            _ => Limit::Size,
        })?;
        let now = self.simulation.pattern();
        let Some(moved) = now.cells().displacement_from(self.start.cells()) else {
            return Ok(None);
        };
        let [x, y] = [moved.x(), moved.y()].map(|side| i32::try_from(side).or(Err(Limit::Size)));
        Ok(Some(Motion {
            period,
            displacement: Cell::new(x?, y?),
        }))
    }
}

fn elapsed(start: &Pattern, generation: &BigUint) -> u32 {
    u32::try_from(generation - start.generation()).expect("no run is longer than a period")
}
