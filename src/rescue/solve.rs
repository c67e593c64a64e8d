//! `parlor rescue solve`.

use crate::outcome::Outcome;

/// Find the cheapest plan for a map
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Outcome> {
    anyhow::bail!("this command is not built yet")
}
