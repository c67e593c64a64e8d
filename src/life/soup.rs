//! `parlor life soup`.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use parlor_report::Report;
use parlor_report::life::census::{self, CensusAnswer, ListError, SoupOptions, SoupSearch};

use super::ThreadFlag;
use super::census_files::{CensusFiles, OutputFlags};
use crate::flags::Flags;
use crate::input::Stream;
use crate::message;
use crate::outcome::Outcome;
use crate::terminal::Terminal;

/// Run many random patterns (soups), and count the objects that they leave
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor life soup --count 1e6 -o census.html
  parlor life soup --seed mine --rule B36/S23 --time-limit 60
  parlor life soup --seed mine --symmetry D8_1 --count 1e9 --save night.json
  parlor life soup --patterns ships.sss
  parlor life watch soup:D8_1/mine1961

A seed gives the same soups as in apgsearch and Catagolue. Nothing is uploaded.
Ctrl-C prints the census of the soups searched so far.")]
pub(crate) struct Args {
    #[command(flatten)]
    options: Flags<SoupOptions>,

    /// Save the search to this file as it goes. If the file exists, go on from where it stopped,
    /// until it has --count soups in all
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Run the patterns in this file instead of soups, each in its own rule unless --rule is given.
    /// It may hold RLE, apgcodes, .cells pictures or .sss lines. Use - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["save", "haul"])]
    patterns: Option<PathBuf>,

    #[command(flatten)]
    outputs: OutputFlags,

    #[command(flatten)]
    threads: ThreadFlag,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let inputs: Vec<_> = args.patterns.as_deref().into_iter().collect();
    let files = CensusFiles::new(&args.outputs, args.save.as_deref(), &inputs)?;
    args.threads.install()?;
    let mut terminal = Terminal::default();
    let search = match &args.patterns {
        Some(list) => run_patterns(list, args, &mut terminal)?,
        None => run_soups(args, &files, &mut terminal)?,
    };
    terminal.clear();
    if let Some(shortfall) = search.shortfall() {
        message::warning(shortfall);
    }
    files.finish(search.answer())
}

fn run_soups(
    args: &Args,
    files: &CensusFiles,
    terminal: &mut Terminal,
) -> anyhow::Result<SoupSearch> {
    let mut search = SoupSearch::open(&args.options, files.read_saved()?.as_ref(), terminal)?;
    files.check_haul(search.answer())?;
    let mut failure = None;
    let save = &mut |answer: CensusAnswer| {
        failure = files.save(answer).err();
        failure
            .as_ref()
            .map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    };
    search.finish(&args.options, terminal, Some(save))?;
    // `CensusFiles::finish` tries to save once more, and prints the census even if that fails too.
    if let Some(failure) = failure {
        terminal.clear();
        message::warning(format_args!("the search was stopped: {failure:#}"));
    }
    Ok(search)
}

fn run_patterns(path: &Path, args: &Args, terminal: &mut Terminal) -> anyhow::Result<SoupSearch> {
    let (name, mut list) = Stream::open(path)?;
    census::patterns(&name, &mut list, &args.options, terminal).map_err(
        |ListError { error, before }| {
            terminal.clear();
            if let Some(before) = before.filter(|_| !path.is_file()) {
                message::note("this is the census of the patterns before the error");
                let _ = before.answer().write_text(&mut io::stderr());
            }
            error.into()
        },
    )
}
