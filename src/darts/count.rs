//! `parlor darts count`.

use parlor_darts::BigUint;
use serde::Serialize;

use super::flags::CountFlags;
use crate::outcome::Outcome;
use crate::output;

/// Past this, JavaScript would round a JSON number.
const LARGEST_SAFE_NUMBER: u64 = 1 << 53;

/// Count the checkouts of one score, of every score below one, or of all
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor darts count 6
  parlor darts count --below 100
  parlor darts count 501 --darts 9 --ordered")]
pub(crate) struct Args {
    /// The score to check out [default: every score]
    score: Option<u32>,

    /// Count for every score below this one
    #[arg(long, value_name = "N", conflicts_with = "score")]
    below: Option<u32>,

    #[command(flatten)]
    flags: CountFlags,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    count: Count,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Count {
    Number(u64),
    Digits(String),
}

impl From<&BigUint> for Count {
    fn from(count: &BigUint) -> Self {
        match u64::try_from(count) {
            Ok(count) if count <= LARGEST_SAFE_NUMBER => Self::Number(count),
            _ => Self::Digits(count.to_string()),
        }
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let checkouts = args.flags.checkouts();
    let count = match (args.score, args.below) {
        (Some(score), _) => checkouts.count(score),
        (None, Some(bound)) => checkouts.count_below(bound),
        (None, None) => checkouts.count_all(),
    }?;
    if args.json {
        output::json(&Json {
            count: (&count).into(),
        })?;
    } else {
        output::line(count)?;
    }
    Ok(Outcome::Answer)
}
