//! Advances a pattern, and reports its generation, population and bounds.

use std::io::{self, Write};

use num_bigint::BigUint;
use parlor_life::pattern::Pattern;
use parlor_life::simulation::{Options, Simulation};

use super::simulation::{SimulationOptions, go_to};
use crate::input::Input;
use crate::request::{Request, Seconds};
use crate::{Deadline, Error, Observer, Report, Result};

/// How far to advance a pattern, and how.
#[derive(Debug, Request)]
pub struct RunOptions {
    /// How many generations to advance, such as 1000, 1e9 or 2^40
    #[option(short = 'g', value_name = "N", default = "0")]
    pub generations: BigUint,

    /// Stop after this many seconds, and report the generation reached
    #[option(value_name = "SECONDS")]
    time_limit: Option<Seconds>,

    /// How to read and run the pattern
    #[option(flatten)]
    pub simulation: SimulationOptions,
}

/// Advances a pattern. If it is stopped early, the report describes the generation reached.
pub fn run(input: &Input, options: &RunOptions, observer: &mut impl Observer) -> Result<RunReport> {
    let start = options
        .simulation
        .pattern
        .read(input, observer)?
        .into_pattern();
    let run = Run::new(start, options);
    let end = run.for_each_sample(observer, |_| Ok::<_, Error>(()))?;
    Ok(RunReport::new(&end, &run.last))
}

/// The settings of a run. The command uses this type to record intermediate generations.
#[derive(Clone, Debug)]
pub struct Run {
    /// The first pattern.
    pub start: Pattern,
    /// The generation to reach.
    pub last: BigUint,
    /// The number of generations between two samples. The last interval may be shorter.
    pub stride: BigUint,
    /// When to stop early.
    pub deadline: Deadline,
    /// The simulation algorithm to use, and its memory limit.
    pub engine: Options,
}

impl Run {
    /// Creates a run and starts its timer. By default, only the first and last generations are
    /// visited.
    pub fn new(start: Pattern, options: &RunOptions) -> Self {
        Self {
            last: start.generation() + &options.generations,
            start,
            stride: options.generations.clone(),
            deadline: Deadline::after(options.time_limit),
            engine: options.simulation.engine(),
        }
    }

    /// Runs the pattern, and calls `visit` at the start and after every `stride` generations.
    /// Returns the last pattern visited.
    pub fn for_each_sample<E: From<Error>>(
        &self,
        observer: &mut impl Observer,
        mut visit: impl FnMut(&Pattern) -> Result<(), E>,
    ) -> Result<Pattern, E> {
        visit(&self.start)?;
        if *self.start.generation() == self.last {
            return Ok(self.start.clone());
        }
        let mut simulation =
            Simulation::new(&self.start, self.engine.clone()).map_err(Error::from)?;
        loop {
            let before = simulation.generation().clone();
            let target = (&before + &self.stride).min(self.last.clone());
            let flow = go_to(
                &mut simulation,
                &target,
                &self.last,
                self.deadline,
                observer,
            )?;
            let pattern = simulation.pattern();
            if *pattern.generation() != before {
                visit(&pattern)?;
            }
            if flow.is_break() {
                return Ok(pattern);
            }
        }
    }
}

/// The final state of a run. Numbers are decimal strings, because they may be too large for JSON.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunReport {
    generation: String,
    population: String,
    /// The smallest rectangle that holds the live cells, or null if no cell is alive.
    bounds: Option<BoundsReport>,
    /// The rule and its grid, as Golly writes them.
    rule: String,
    /// Whether the run reached the generation that was asked for.
    complete: bool,
}

#[derive(Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct BoundsReport {
    left: String,
    top: String,
    right: String,
    bottom: String,
    width: String,
    height: String,
}

impl RunReport {
    /// Builds the report of a run. `pattern` is where the run ended, and `last` is the generation
    /// that was requested.
    pub fn new(pattern: &Pattern, last: &BigUint) -> Self {
        Self {
            generation: pattern.generation().to_string(),
            population: pattern.population().to_string(),
            bounds: pattern.live_cells().bounds().map(|bounds| BoundsReport {
                left: bounds.top_left().x().to_string(),
                top: bounds.top_left().y().to_string(),
                right: bounds.bottom_right().x().to_string(),
                bottom: bounds.bottom_right().y().to_string(),
                width: bounds.width().to_string(),
                height: bounds.height().to_string(),
            }),
            rule: pattern.spelled_rule(),
            complete: pattern.generation() == last,
        }
    }
}

impl Report for RunReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "generation  {}", self.generation)?;
        writeln!(out, "population  {}", self.population)?;
        match &self.bounds {
            Some(area) => writeln!(
                out,
                "bounds      {} x {}, from ({}, {}) to ({}, {})",
                area.width, area.height, area.left, area.top, area.right, area.bottom
            )?,
            None => writeln!(out, "bounds      none")?,
        }
        writeln!(out, "rule        {}", self.rule)
    }
}
