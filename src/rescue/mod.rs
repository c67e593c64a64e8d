//! The `parlor rescue` commands.

mod load;
mod solve;

use crate::outcome::Outcome;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Args),
}

pub(crate) fn run(command: &Command) -> anyhow::Result<Outcome> {
    match command {
        Command::Solve(args) => solve::run(args),
    }
}
