//! The `parlor life` commands.

mod chain;
mod check;
mod course;
mod generate;
mod grade;
mod identify;
mod run;
mod search;
mod setup;
mod soup;
mod source;
mod watch;

use parlor_life::simulation::SimulationError;

use crate::interrupt::{self, Interrupted};
use crate::outcome::Outcome;
use crate::{message, output};

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Course(course::Args),
    Check(check::Args),
    Gen(generate::Args),
    Grade(grade::Args),
    Chain(chain::Args),
    Run(run::Args),
    Watch(watch::Args),
    Identify(identify::Args),
    Soup(soup::Args),
}

/// Runs a command. If it caught a signal and saved what it had, the program ends by that signal.
pub(crate) fn run(command: &Command) -> anyhow::Result<Outcome> {
    let result = match command {
        Command::Course(args) => course::run(args),
        Command::Check(args) => check::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Chain(args) => chain::run(args),
        Command::Run(args) => run::run(args).or_else(out_of_memory),
        Command::Watch(args) => watch::run(args).or_else(out_of_memory),
        Command::Identify(args) => identify::run(args),
        Command::Soup(args) => soup::run(args),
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

/// A pattern that outgrows `--memory` has met a limit, and is not bad input.
fn out_of_memory(error: anyhow::Error) -> anyhow::Result<Outcome> {
    let Some(SimulationError::OutOfMemory(_)) = error.downcast_ref() else {
        return Err(error);
    };
    message::error(&error);
    message::note("allow more with --memory");
    Ok(Outcome::LimitReached)
}
