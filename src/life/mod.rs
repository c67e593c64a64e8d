//! The `parlor life` commands.

mod census_files;
mod chain;
mod check;
mod course;
mod generate;
mod grade;
mod identify;
mod kit;
mod merge;
mod run;
mod soup;
mod source;
mod watch;

use std::io::{self, Write};
use std::path::Path;

use parlor_report::{Report, escape};

use crate::interrupt::{self, Interrupted};
use crate::outcome::Outcome;
use crate::output::Destination;
use crate::threads::Threads;
use crate::{message, output};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Course(course::Args),
    Check(check::Args),
    Gen(generate::Args),
    Kit(kit::Args),
    Grade(grade::Args),
    Chain(chain::Args),
    Run(Box<run::Args>),
    Watch(watch::Args),
    Identify(identify::Args),
    Soup(soup::Args),
    Merge(merge::Args),
}

/// Runs a command. Returns `Outcome::Interrupted` if a signal made the command stop early.
pub(crate) fn run(command: &Command) -> anyhow::Result<Outcome> {
    let result = match command {
        Command::Course(args) => course::run(args),
        Command::Check(args) => check::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Kit(args) => kit::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Chain(args) => chain::run(args),
        Command::Run(args) => run::run(args),
        Command::Watch(args) => watch::run(args),
        Command::Identify(args) => identify::run(args),
        Command::Soup(args) => soup::run(args),
        Command::Merge(args) => merge::run(args),
    };
    if !interrupt::has_signal_come() {
        return result;
    }
    if let Err(error) = output::despite_closed_pipe(result.map(drop))
        && !error.is::<Interrupted>()
    {
        message::error(&error);
    }
    Ok(Outcome::Interrupted)
}

#[derive(Debug, clap::Args)]
struct ThreadFlag {
    /// How many threads to use; this never changes the answer [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Threads>,
}

impl ThreadFlag {
    fn install(&self) -> anyhow::Result<()> {
        self.threads.map_or(Ok(()), Threads::install)
    }
}

/// Checks that the `-o` path, if given, is writable, has one of `extensions`, and is not an input.
fn destination(
    path: Option<&Path>,
    extensions: &[(&str, ())],
    inputs: &[&Path],
) -> anyhow::Result<Option<Destination>> {
    let Some(path) = path else { return Ok(None) };
    let destination = Destination::new(path, inputs)?;
    destination.format(extensions).map(|()| Some(destination))
}

/// Prints `report`. Uses standard error if one of `files` is being written to standard output.
fn print(
    report: &impl Report,
    as_json: bool,
    files: &[Option<&Destination>],
) -> anyhow::Result<()> {
    if !files.iter().flatten().any(|file| file.is_standard_output()) {
        output::despite_closed_pipe(output::report(report, as_json))
    } else if as_json {
        Ok(writeln!(io::stderr(), "{}", escape::json(report)?)?)
    } else {
        Ok(report.write_text(&mut io::stderr())?)
    }
}
