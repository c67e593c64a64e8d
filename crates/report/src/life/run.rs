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
        mut visit: impl FnMut(&mut Sample) -> Result<(), E>,
    ) -> Result<Pattern, E> {
        visit(&mut Sample::Start(&self.start))?;
        if *self.start.generation() == self.last {
            return Ok(self.start.clone());
        }
        let mut simulation =
            Simulation::new(&self.start, self.engine.clone()).map_err(Error::from)?;
        let (mut before, mut target) = (BigUint::ZERO, self.start.generation().clone());
        loop {
            before.clone_from(simulation.generation());
            target += &self.stride;
            let flow = go_to(
                &mut simulation,
                (&target).min(&self.last),
                &self.last,
                self.deadline,
                observer,
            )?;
            if *simulation.generation() != before {
                visit(&mut Sample::Later(&mut simulation))?;
            }
            if flow.is_break() {
                return Ok(simulation.pattern());
            }
        }
    }
}

/// One generation of a [`Run`]. Its cells are copied only if they are asked for.
#[derive(Debug)]
pub enum Sample<'a> {
    /// The first generation, before an engine has started.
    Start(&'a Pattern),
    /// A later generation.
    Later(&'a mut Simulation),
}

impl Sample<'_> {
    /// Returns the generation and its population.
    pub fn count(&mut self) -> (&BigUint, BigUint) {
        match self {
            Self::Start(pattern) => (pattern.generation(), pattern.population()),
            Self::Later(simulation) => {
                let population = simulation.population();
                (simulation.generation(), population)
            }
        }
    }

    /// Returns the pattern.
    pub fn pattern(&self) -> Pattern {
        match self {
            Self::Start(pattern) => (*pattern).clone(),
            Self::Later(simulation) => simulation.pattern(),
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
