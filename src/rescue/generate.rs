//! `parlor rescue gen`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlor_report::rescue::{GenOptions, generate};

use crate::flags::Flags;
use crate::input::is_standard_stream;
use crate::outcome::Outcome;
use crate::output::{self, Destination};

/// The most maps that `--seeds` may write, so that a typing mistake cannot fill the disk. Even a
/// large contest needs only about 1000.
const MAX_SEEDS: u64 = 10_000;

/// Make a random map in which Carl can be reached
///
/// A preset gives every setting, and the other flags change it. The same flags give the same map
/// on every platform.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor rescue gen --preset hall --seed 2 > hall.txt
  parlor rescue gen --preset small --seeds 1..20 -o maps
  parlor rescue gen --rows 21 --columns 41 --pillars 0.2 --zombies 300 --weapons 12")]
pub(crate) struct Args {
    #[command(flatten)]
    options: Flags<GenOptions>,

    /// Write a map for each seed from A to B, including both, into the folder that -o names
    #[arg(long, value_name = "A..B", value_parser = seed_range, conflicts_with = "seed")]
    seeds: Option<RangeInclusive<u64>>,

    /// Write the map to this file. Use - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let Some(seeds) = args.seeds.clone() else {
        write(&args.options, &args.output)?;
        return Ok(Outcome::Answer);
    };
    ensure!(
        !is_standard_stream(&args.output),
        "--seeds needs -o to name a folder"
    );
    output::make_folder(&args.output)?;
    let mut options = args.options.clone();
    for seed in seeds {
        options.seed = seed;
        let name = format!("{}-{seed}.txt", options.preset);
        write(&options, &args.output.join(name))?;
    }
    Ok(Outcome::Answer)
}

fn write(options: &GenOptions, path: &Path) -> anyhow::Result<()> {
    let destination = Destination::new(path, &[])?;
    let map = generate(options)?;
    destination.write(|out| Ok(write!(out, "{map}")?))
}

fn seed_range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.parse::<u64>(), last.trim_start_matches('=').parse()) {
        (Ok(first), Ok(last)) if first <= last && last - first < MAX_SEEDS => Ok(first..=last),
        _ => Err(format!(
            "expected a rising range such as 1..20, of at most {MAX_SEEDS} seeds"
        )),
    }
}
