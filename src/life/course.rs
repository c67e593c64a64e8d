//! `parlor life course`.

use crate::outcome::Outcome;

/// Do a course task
#[derive(Debug, clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> anyhow::Result<Outcome> {
    anyhow::bail!("this command is not built yet")
}
