//! `parlor darts count`.

use crate::outcome::Outcome;

/// Count checkouts
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Outcome> {
    anyhow::bail!("this command is not built yet")
}
