//! Solves the course's five tasks, and writes tests for them.

use std::io::Write;

use parlor_life::chain::Components;
use parlor_life::course::{self, CourseError, Task, grading};
use serde::Serialize;

use super::progress::{self, Steps};
use crate::input::{Input, Kind};
use crate::request::{Request, Seconds, choices};
use crate::{Deadline, Error, Observer, Result};

/// Which connected groups of live cells are searched for the longest path.
#[derive(Debug, Request)]
pub struct ComponentOptions {
    /// Which components (connected groups of live cells) may hold the chain
    #[option(value_name = "WHICH", default = "all")]
    pub component: Components,
}

choices!(Components {
    "all" => Components::All, "Use the largest component that has a chain, as the course's published tests do";
    "largest" => Components::Largest, "Try only the components of the greatest size";
});

/// How to search for chains, and for how long.
#[derive(Debug, Request)]
pub struct CourseOptions {
    /// Which groups of live cells may contain the chain
    #[option(flatten)]
    pub(super) chains: ComponentOptions,

    /// Give up after this many seconds, with an error that says what is unfinished
    #[option(value_name = "SECONDS")]
    pub(super) time_limit: Option<Seconds>,
}

/// Writes the answer to a course file. If the work stops early, the partial output is correct.
pub fn course(
    input: &Input,
    options: &CourseOptions,
    out: &mut dyn Write,
    observer: &mut impl Observer,
) -> Result<()> {
    let exercise = input.parse(Kind::Course, course::read)?;
    let unit = match exercise.task() {
        Task::Tree | Task::Chains => "nodes",
        _ => "generations",
    };
    let deadline = Deadline::after(options.time_limit);
    let written = exercise.answer(options.chains.component, out, |now| {
        progress::report(observer, deadline, || steps(now, unit))
    });
    written.map_err(|error| failure(&error, deadline))
}

/// Returns `progress` in two forms: as numbers, and as text such as "3 of 7 generations".
pub(super) fn steps(progress: &course::Progress, unit: &str) -> (Steps, String) {
    let (done, total) = (progress.done, progress.total);
    (Steps { done, total }, format!("{done} of {total} {unit}"))
}

pub(super) fn failure(error: &CourseError, deadline: Deadline) -> Error {
    match error {
        CourseError::Stopped(_) => progress::stopped(deadline, error),
        _ => Error::refused(error),
    }
}

/// Which tests to write.
#[derive(Debug, Request)]
pub struct GenOptions {
    /// The seed for the random grids
    #[option(value_name = "N", default = "1")]
    seed: u64,

    /// Which groups of live cells may contain the chain
    #[option(flatten)]
    chains: ComponentOptions,
}

/// One test of the course.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CourseTest {
    /// A file name that says what the test checks.
    pub name: String,
    /// The `.in` file.
    pub input: String,
    /// The `.ref` file.
    pub answer: String,
}

/// Makes tests for all five tasks.
pub fn generate(options: &GenOptions) -> Vec<CourseTest> {
    let tests = grading::suite(options.seed, options.chains.component).into_iter();
    let tests = tests.map(|test| CourseTest {
        name: test.name,
        input: test.input,
        answer: test.answer,
    });
    tests.collect()
}
