//! `parlor life merge`.

use std::path::PathBuf;

use parlor_report::life::census::merge;

use super::ThreadFlag;
use super::census_files::{CensusFiles, OutputFlags};
use crate::input;
use crate::outcome::Outcome;
use crate::terminal::Terminal;

/// Add up saved soup searches and apgsearch's hauls, and count each soup once
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life merge first.json second.json -o census.html
  parlor life merge total.json log.*.txt --save total.json

The files must have the same rule and symmetry. They may have different seeds.")]
pub(crate) struct Args {
    /// Files from `soup --save`, `soup --json` or `soup --haul`, or hauls from apgsearch
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// Also save the sum to this file. It may be one of the files that are merged
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    outputs: OutputFlags,

    #[command(flatten)]
    threads: ThreadFlag,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let inputs: Vec<_> = args.files.iter().map(PathBuf::as_path).collect();
    let files = CensusFiles::new(&args.outputs, args.save.as_deref(), &inputs)?;
    args.threads.install()?;
    let mut terminal = Terminal::default();
    let total = merge(
        inputs.iter().map(|path| input::open(Some(path))),
        &mut terminal,
    )?;
    terminal.clear();
    if let Some(old) = files.read_saved()? {
        total.check_contains(&old)?;
    }
    files.check_haul(total.answer())?;
    files.finish(total.answer())
}
