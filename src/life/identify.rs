//! `parlor life identify`.

use parlor_report::life::identify::{IdentifyOptions, identify};

use super::source::Source;
use crate::flags::Flags;
use crate::message;
use crate::outcome::Outcome;
use crate::terminal::Terminal;

/// Say what a pattern is: its name and apgcode (standard object code), or what it becomes
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life identify acorn.rle
  parlor life identify xq4_6frc
  echo 'bo$2bo$3o!' | parlor life identify --json

An apgcode is the standard code of a still life, an oscillator or a spaceship.
Exits 3 if a limit is reached before there is an answer.")]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    options: Flags<IdentifyOptions>,

    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let report = identify(
        &args.source.open()?,
        &args.options,
        &mut Terminal::default(),
    )?;
    super::print(&report, args.json, &[])?;
    if report.needs_more_generations() {
        message::note("use --generations to run the pattern for longer");
    }
    Ok(if report.is_undecided() {
        Outcome::LimitReached
    } else {
        Outcome::Answer
    })
}
