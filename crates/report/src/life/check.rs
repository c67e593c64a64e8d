//! Checks a student's output against the answer to a course file.

use std::io::{self, Write};

use parlor_life::course;
use parlor_life::course::grading::{self, Difference};
use serde::Serialize;

use super::course::{CourseOptions, failure, steps};
use super::progress;
use crate::input::{Input, Kind};
use crate::{Deadline, Observer, Report, Result};

/// Compares `output` with the answer to the course file `input`, byte for byte.
pub fn check(
    input: &Input,
    output: &Input,
    options: &CourseOptions,
    observer: &mut impl Observer,
) -> Result<CheckReport> {
    let exercise = input.parse(Kind::Course, course::read)?;
    let deadline = Deadline::after(options.time_limit);
    let checked = grading::check(&exercise, options.chains.component, output.bytes(), |now| {
        progress::report(observer, deadline, || steps(now, "are right"))
    });
    let found = checked.map_err(|error| failure(&error, deadline))?;
    Ok(CheckReport {
        right: found.is_none(),
        difference: found.as_ref().into(),
        text: found.map_or("right".to_owned(), |found| found.to_string()),
    })
}

/// The result of checking a student's output. If the output is wrong, it has the first mistake.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CheckReport {
    /// Whether the output has exactly the same bytes as the answer.
    pub right: bool,
    #[serde(flatten)]
    difference: DifferenceReport,
    #[serde(skip)]
    text: String,
}

/// An output's first difference from the answer. Every key is null if the output is right.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DifferenceReport {
    /// The number of the output's first wrong line.
    line: Option<usize>,
    /// What differs.
    difference: Option<String>,
    /// The differing part of the correct answer and of the output, shown side by side.
    excerpt: Option<String>,
    /// The likely mistake in the program, if a known mistake gives this output.
    cause: Option<String>,
}

impl Report for CheckReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.text)
    }
}

impl From<Option<&Difference>> for DifferenceReport {
    fn from(found: Option<&Difference>) -> Self {
        Self {
            line: found.map(|found| found.line),
            difference: found.map(|found| found.summary.clone()),
            excerpt: found.map(|found| found.excerpt.clone()),
            cause: found.and_then(|found| found.cause.clone()),
        }
    }
}
