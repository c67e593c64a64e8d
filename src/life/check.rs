//! `parlor life check`.

use std::path::PathBuf;

use anyhow::ensure;
use parlor_life::course::grading;
use parlor_life::course::{self, CourseError};
use parlor_report::input::Kind;
use parlor_report::life::check::CheckReport;

use super::search::{SearchArgs, stopped};
use crate::input::{self, is_standard_stream};
use crate::outcome::Outcome;
use crate::output;
use crate::progress::ProgressLine;

/// Say whether a program's output is right, or show its first mistake and the likely cause
///
/// The course compares bytes, and so does this: any other output exits 1.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life check data1.in data1.out
  ./mine data1.in /dev/stdout | parlor life check data1.in")]
pub(crate) struct Args {
    /// A course file
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// What the program wrote for it; standard input if missing or -
    #[arg(value_name = "OUTPUT", default_value = "-", hide_default_value = true)]
    output: PathBuf,

    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    ensure!(
        !(is_standard_stream(&args.input) && is_standard_stream(&args.output)),
        "the course file and the output cannot both come from standard input"
    );
    let exercise = input::open(Some(&args.input))?.parse(Kind::Course, course::read)?;
    let written = input::open(Some(&args.output))?;

    let (stop, line) = (args.search.stop(), ProgressLine::new());
    let checked = grading::check(
        &exercise,
        args.search.components(),
        written.bytes(),
        |progress| {
            line.update(|| format!("{} of {} are right", progress.done, progress.total));
            stop.check()
        },
    );
    drop(line);
    let difference = match checked {
        Err(undecided @ CourseError::Stopped(_)) => return Ok(stopped(&stop, undecided)),
        checked => checked?,
    };

    let right = difference.is_none();
    let printed = match &difference {
        _ if args.json => output::json(&CheckReport::from(difference.as_ref())),
        Some(difference) => output::line(difference),
        None => output::line("right"),
    };
    output::despite_closed_pipe(printed)?;
    Ok(if right { Outcome::Answer } else { Outcome::No })
}
