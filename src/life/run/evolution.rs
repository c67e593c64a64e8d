//! A run from the file's generation to the one asked for, with its progress and its ways to stop.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use parlor_life::pattern::Pattern;
use parlor_life::simulation::{Options, Simulation, SimulationError};
use parlor_report::life::figure::short;

use crate::progress::ProgressLine;

#[derive(Clone, Debug)]
pub(super) struct Evolution {
    pub(super) start: Pattern,
    pub(super) options: Options,
    pub(super) generations: BigUint,
    /// The generations between samples. The last interval may be shorter.
    pub(super) stride: BigUint,
}

/// What is done with each sample.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Pattern) -> anyhow::Result<()>;

impl Evolution {
    pub(super) fn last_generation(&self) -> BigUint {
        self.start.generation() + &self.generations
    }

    /// Visits the start and each sample, up to the generation `last` or until `check` breaks, and
    /// returns the pattern that it visited last.
    pub(super) fn for_each_sample(
        &self,
        last: &BigUint,
        check: impl Fn() -> ControlFlow<()>,
        visit: Visit,
    ) -> anyhow::Result<Pattern> {
        visit(&self.start)?;
        if self.start.generation() == last {
            return Ok(self.start.clone());
        }
        let line = ProgressLine::new();
        let mut simulation = Simulation::new(&self.start, self.options.clone())?;
        loop {
            let before = simulation.generation().clone();
            let interval = (last - &before).min(self.stride.clone());
            let result = simulation.advance(interval, |progress| {
                line.update(|| {
                    format!(
                        "generation {} of {}, by {}",
                        short(progress.generation()),
                        short(last),
                        progress.engine()
                    )
                });
                check()
            });
            if let Err(error) = result
                && error != SimulationError::Cancelled
            {
                let reached = format!("stopped at generation {}", simulation.generation());
                return Err(anyhow::Error::new(error).context(reached));
            }
            let pattern = simulation.pattern();
            if *pattern.generation() != before {
                visit(&pattern)?;
            }
            if pattern.generation() == last || check().is_break() {
                return Ok(pattern);
            }
        }
    }
}
