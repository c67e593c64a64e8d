//! The `parlor` command. It parses arguments, handles files, calls the libraries and shows results.

mod cli;
mod darts;
mod flags;
mod input;
mod interrupt;
mod kit;
mod life;
mod manual;
mod message;
mod outcome;
mod output;
mod pixels;
mod progress;
mod rescue;
mod runner;
mod terminal;
mod threads;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use crate::cli::Cli;
use crate::interrupt::Interrupted;
use crate::outcome::Outcome;
use crate::runner::supervise::supervisor;

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    match run() {
        Ok(outcome) => outcome.end(),
        Err(error) if error.is::<Interrupted>() => Outcome::Interrupted.end(),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            message::error(&error);
            match error.downcast_ref() {
                Some(parlor_report::Error::LimitReached(_)) => Outcome::LimitReached.end(),
                _ => BAD_INPUT.into(),
            }
        }
    }
}

fn run() -> anyhow::Result<Outcome> {
    if supervisor::is_asked_for() {
        return supervisor::run();
    }
    let matches = Cli::command().try_get_matches();
    match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli.run(),
        Err(error) => Ok(rescue::fail_on_bad_usage(&error).unwrap_or_else(|| error.exit())),
    }
}
