//! `parlor life watch`.

use crate::outcome::Outcome;

/// Watch a pattern
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Outcome> {
    anyhow::bail!("this command is not built yet")
}
