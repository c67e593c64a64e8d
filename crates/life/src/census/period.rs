//! Finds a pattern's period with a [`Simulation`], which can run huge patterns and every rule.
//!
//! A pattern may start to repeat only after some time. We find that with Brent's cycle detection:
//! each generation is compared with one earlier generation, which is replaced after 1, 2, 4, …
//! generations.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::identity::Identity;
use super::limits::{Limit, Limits, MAX_BLOCKS, Poller};
use super::motion::{Motion, prime_factors};
use super::shape::Cell;
use crate::pattern::{Cells, Pattern};
use crate::simulation::{Options, Simulation, SimulationError};

/// The work of looking at one generation, in the units of [`Limits`]: a fixed part, and a part for
/// each block of 64 by 64 cells.
const WORK_PER_GENERATION: usize = 64;
const WORK_PER_BLOCK: usize = 64;

/// Runs a pattern, and compares its generations. They are counted from the pattern's start.
pub(super) struct Runner<'a> {
    start: &'a Pattern,
    simulation: Simulation,
    poller: Poller<'a>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(
        start: &'a Pattern,
        on_progress: &'a mut dyn FnMut(u32) -> ControlFlow<()>,
    ) -> Result<Self, SimulationError> {
        Ok(Self {
            start,
            simulation: Simulation::new(start, Options::new())?,
            poller: Poller::new(on_progress),
        })
    }

    /// Returns the generation reached.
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

    /// Runs the pattern one generation at a time, until it dies or repeats as a whole. The rule must
    /// not have `B0`.
    pub(super) fn identity(&mut self, limits: Limits) -> Result<Identity, Limit> {
        let first = self.cells_at(0)?;
        let (mut kept, mut kept_at) = (first.clone(), 0);
        let mut populations = Vec::new();
        for generation in 0..=limits.generations {
            let cells = self.cells_at(generation)?;
            let population = u32::try_from(self.simulation.pattern().population());
            let population = population.ok().filter(|&count| count <= limits.population);
            populations.push(population.ok_or(Limit::Size)?);
            if cells.block_count() > MAX_BLOCKS {
                return Err(Limit::Size);
            }
            if population == Some(0) {
                return Ok(Identity::Dies { at: generation });
            }
            let motion_since = |earlier: u32, its_cells| {
                let may_repeat =
                    earlier < generation && population == Some(populations[earlier as usize]);
                if may_repeat {
                    motion(its_cells, &cells, generation - earlier)
                } else {
                    Ok(None)
                }
            };
            if let Some(motion) = motion_since(0, &first)? {
                return Ok(Identity::periodic(motion));
            }
            if let Some(motion) = motion_since(kept_at, &kept)? {
                return self.start_of_cycle(motion, &populations);
            }
            self.poller.generation = generation;
            self.poller
                .poll(WORK_PER_GENERATION + WORK_PER_BLOCK * cells.block_count() as usize)?;
            if self.poller.work() > limits.work {
                return Err(Limit::Work);
            }
            if generation.is_power_of_two() {
                (kept, kept_at) = (cells, generation);
            }
        }
        Err(Limit::Generations)
    }

    /// Finds when a pattern starts to repeat. The last of `populations` ends a whole period.
    fn start_of_cycle(&mut self, motion: Motion, populations: &[u32]) -> Result<Identity, Limit> {
        let mut pairs = populations
            .iter()
            .zip(&populations[motion.period as usize..]);
        let last_different = pairs.rposition(|(now, later)| now != later);
        let at = last_different.map_or(0, |generation| generation as u32 + 1);
        // A pattern that repeats from one generation also repeats from every later one. So this is
        // a binary search, whose first tries are near `at`, where the answer usually is.
        let (mut least, mut most) = (at, populations.len() as u32 - 1 - motion.period);
        while least < most {
            let tried = least + (least - at).min((most - least) / 2);
            let (now, later) = (self.cells_at(tried)?, self.cells_at(tried + motion.period)?);
            match later.displacement_from(&now) {
                Some(_) => most = tried,
                None => least = tried + 1,
            }
        }
        Ok(Identity::BecomesPeriodic {
            at,
            lifespan: least,
            motion,
        })
    }

    /// Returns the motion if generation `period` has the same shape as the start.
    fn motion_after(&mut self, period: u32) -> Result<Option<Motion>, Limit> {
        if self.start.rule().has_blinking_background() && period % 2 == 1 {
            return Ok(None);
        }
        motion(
            &self.start.cells_without_marks(),
            &self.cells_at(period)?,
            period,
        )
    }

    fn cells_at(&mut self, generation: u32) -> Result<Cells, Limit> {
        let target = self.start.generation() + generation;
        let advanced = self.simulation.advance_to(&target, |progress| {
            self.poller.generation = elapsed(self.start, progress.generation());
            self.poller.report()
        });
        advanced.map_err(|error| match error {
            SimulationError::Cancelled => Limit::Cancelled,
            _ => Limit::Size,
        })?;
        Ok(self.simulation.pattern().cells_without_marks())
    }
}

/// Returns the motion of a pattern that goes from `earlier` to `later` in `period` generations, or
/// `None` if their shapes differ.
fn motion(earlier: &Cells, later: &Cells, period: u32) -> Result<Option<Motion>, Limit> {
    let Some(moved) = later.displacement_from(earlier) else {
        return Ok(None);
    };
    let [x, y] = [moved.x(), moved.y()].map(|side| i32::try_from(side).or(Err(Limit::Size)));
    let displacement = Cell::new(x?, y?);
    Ok(Some(Motion {
        period,
        displacement,
    }))
}

fn elapsed(start: &Pattern, generation: &BigUint) -> u32 {
    u32::try_from(generation - start.generation()).expect("every target fits in a `u32`")
}
