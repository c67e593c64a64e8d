//! The `parlor rescue` commands.

mod check;
mod generate;
mod kit;
mod rank;
mod replay;
mod solve;

pub(crate) use self::check::fail_on_bad_usage;
use crate::outcome::Outcome;

#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Replay(replay::Args),
    Gen(generate::Args),
    Kit(kit::Args),
    Rank(Box<rank::Args>),
}

pub(crate) fn run(command: &Command) -> anyhow::Result<Outcome> {
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Check(args) => check::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Kit(args) => kit::run(args),
        Command::Rank(args) => rank::run(args),
    }
}
