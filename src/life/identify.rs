//! `parlor life identify`.

use parlor_report::life::identify::{IdentifyOptions, identify};

use super::source::Source;
use crate::flags::Flags;
use crate::message;
use crate::outcome::Outcome;
use crate::terminal::Terminal;

/// Say what a pattern is: its name, apgcode (standard object code) and statistics, or what it becomes
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life identify acorn.rle
  parlor life identify xq4_6frc
  parlor life identify demonoid.mc.gz --period 438852
  echo 'bo$2bo$3o!' | parlor life identify --json

An apgcode is the standard code of a still life, an oscillator or a spaceship.
Exits 1 if the pattern does not repeat after the given --period.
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
        message::note(
            "use --generations to run the pattern for longer, or --period if you know its period",
        );
    }
    Ok(if report.is_undecided() {
        Outcome::LimitReached
    } else if report.lacks_the_period() {
        Outcome::No
    } else {
        Outcome::Answer
    })
}
