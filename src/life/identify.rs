//! `parlor life identify`.

use anyhow::anyhow;
use parlor_life::census::{self, Identity, Limit, Limits};
use parlor_report::life::figure::short;
use parlor_report::life::generations;
use parlor_report::life::identity::IdentityReport;

use super::source::Source;
use crate::interrupt::{Seconds, Stop};
use crate::outcome::Outcome;
use crate::progress::ProgressLine;
use crate::{message, output};

/// Say what a pattern is: its name and apgcode, or what becomes of it
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life identify acorn.rle
  parlor life identify xq4_6frc
  echo 'bo$2bo$3o!' | parlor life identify --json

Exits 3 if a limit leaves the pattern undecided.")]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,

    /// Follow it this far, however long that takes [default: 1e6, or some seconds of work]
    #[arg(short, long, value_name = "N", value_parser = parse_limit, allow_negative_numbers = true)]
    generations: Option<Limits>,

    /// Give up after this long
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Seconds>,

    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
}

fn parse_limit(text: &str) -> Result<Limits, String> {
    match u32::try_from(generations::parse(text)?) {
        Ok(count) if count <= Limits::MAX_GENERATIONS => Ok(Limits::generations(count)),
        _ => Err(format!(
            "expected at most {} generations",
            short(&Limits::MAX_GENERATIONS.into())
        )),
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let pattern = args.source.load()?.into_pattern();
    let (stop, progress) = (Stop::new(args.time_limit), ProgressLine::new());
    let identity = census::identify(
        &pattern,
        args.generations.unwrap_or_default(),
        |generation| {
            progress.update(|| format!("generation {}", short(&generation.into())));
            stop.check()
        },
    )
    .map_err(|error| anyhow!("{error}; `--rule {}:P0,0` sets it free", pattern.rule()))?;
    drop(progress);

    let report = IdentityReport::new(&identity, &pattern);
    output::despite_closed_pipe(if args.json {
        output::json(&report)
    } else {
        output::line(report)
    })?;
    let Identity::Undecided { limit, .. } = identity else {
        return Ok(Outcome::Answer);
    };
    if matches!(limit, Limit::Generations | Limit::Work) {
        message::note("follow it further with --generations");
    }
    Ok(Outcome::LimitReached)
}
