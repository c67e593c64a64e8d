//! `parlor life check`.

use std::path::PathBuf;

use parlor_report::life::check::check;
use parlor_report::life::course::CourseOptions;

use crate::flags::Flags;
use crate::input;
use crate::outcome::Outcome;
use crate::terminal::Terminal;

/// Say whether a program's output is right, or show its first mistake and the likely cause
///
/// Like the course's checker, this compares bytes. It exits 1 if the output differs in any way.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life check data1.in data1.out
  ./mine data1.in /dev/stdout | parlor life check data1.in")]
pub(crate) struct Args {
    /// The input file of one of the course's tasks
    #[arg(value_name = "IN")]
    input: PathBuf,

    /// The program's output for that file [default: standard input]
    #[arg(value_name = "OUTPUT", default_value = "-", hide_default_value = true)]
    output: PathBuf,

    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    options: Flags<CourseOptions>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let [input, output] = input::open_both(&args.input, &args.output)?;
    let report = check(&input, &output, &args.options, &mut Terminal::default())?;
    super::print(&report, args.json, &[])?;
    Ok(if report.right {
        Outcome::Answer
    } else {
        Outcome::No
    })
}
