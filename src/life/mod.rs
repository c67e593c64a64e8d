//! The `parlor life` commands.

mod chain;
mod course;
mod figure;
mod run;
mod search;
mod setup;
mod threads;
mod watch;

use crate::outcome::Outcome;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Course(course::Args),
    Chain(chain::Args),
    Run(run::Args),
    Watch(watch::Args),
}

pub(crate) fn run(command: &Command) -> anyhow::Result<Outcome> {
    match command {
        Command::Course(args) => course::run(args),
        Command::Chain(args) => chain::run(args),
        Command::Run(args) => run::run(args),
        Command::Watch(args) => watch::run(args),
    }
}
