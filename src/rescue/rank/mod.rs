//! `parlor rescue rank`.

mod attempt;
mod ranking;
mod report;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use parlor_report::input::Input;

use self::attempt::Attempt;
use self::ranking::{Ranking, Sheet};
use crate::input;
use crate::outcome::Outcome;
use crate::runner::{self, Calling, Program, Runner, Test};
use crate::terminal::Terminal;

/// Every map's file is held in memory for the whole contest.
const MAX_MAPS: usize = 1000;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(600);

/// Run a contest: judge entries on maps, then rank and mark them
///
/// An entry reads a map on standard input and prints a plan. The entries in --entries are built and
/// run in a sandbox.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor rescue rank --map maps --entries class --timeout 10 --keep runs -o ranking.html
  parlor rescue rank --map a.txt b.txt --special c.txt --entry ana=./ana 'bia=python3 bia.py'")]
pub(crate) struct Args {
    /// The maps that every entry runs, or folders of them
    #[arg(long = "map", value_name = "MAP", required = true, num_args = 1..)]
    maps: Vec<PathBuf>,

    /// One more map, for the entries that failed none; it changes marks only
    #[arg(long, value_name = "MAP")]
    special: Option<PathBuf>,

    #[command(flatten)]
    entries: runner::Args,

    #[command(flatten)]
    report: runner::report::Args,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let maps = args.ordinary_maps()?;
    let paths: Vec<_> = maps
        .iter()
        .chain(&args.special)
        .map(PathBuf::as_path)
        .collect();
    // Every map is read before any entry runs, so that a bad one stops nothing half way.
    let tests = Test::all(
        paths
            .iter()
            .copied()
            .map(open)
            .collect::<anyhow::Result<Vec<_>>>()?,
    );
    let (ordinary, special) = tests.split_at(maps.len());
    let outputs = args.report.outputs(&paths)?;
    let folders = args.maps.iter().map(PathBuf::as_path);
    let secrets: Vec<_> = (paths
        .iter()
        .copied()
        .chain(folders)
        .chain(args.report.files()))
    .collect();
    let runner = Runner::new(&args.entries, DEFAULT_TIMEOUT, &secrets)?;

    let programs = runner.build()?;
    let play = |programs: &[&Program], maps: &[Test]| {
        runner.run(programs, maps, |program, map, run| {
            Attempt::judge(program, &maps[map], run)
        })
    };
    let attempts = play(&programs.iter().collect::<Vec<_>>(), ordinary)?;
    let mut sheets: Vec<_> = programs.iter().zip(attempts).map(Sheet::from).collect();

    let finalists: Vec<_> = sheets
        .iter_mut()
        .filter(|sheet| sheet.record().qualifies())
        .collect();
    let attempts = play(
        &finalists
            .iter()
            .map(|sheet| sheet.program)
            .collect::<Vec<_>>(),
        special,
    )?;
    for (sheet, mut attempts) in finalists.into_iter().zip(attempts) {
        sheet.special = attempts.pop();
    }
    outputs.write(&Ranking::new(sheets))?;
    Ok(Outcome::Answer)
}

fn open(path: &Path) -> anyhow::Result<(String, Input, Calling)> {
    let input = input::open(Some(path))?;
    parlor_report::rescue::read_map(&input, &mut Terminal::default())?;
    Ok((input.name().to_owned(), input, Calling::Streams))
}

impl Args {
    /// The special map may lie in a folder with the others, and is still played only as that.
    fn ordinary_maps(&self) -> anyhow::Result<Vec<PathBuf>> {
        let special = self
            .special
            .as_ref()
            .and_then(|path| path.canonicalize().ok());
        let mut maps = Vec::new();
        for path in &self.maps {
            if path.is_dir() {
                let mut files = input::list(path, 1)?;
                files.retain(|file| {
                    !file.is_dir() && (special.is_none() || file.canonicalize().ok() != special)
                });
                ensure!(!files.is_empty(), "{} holds no map", path.display());
                maps.extend(files);
            } else {
                maps.push(path.clone());
            }
        }
        ensure!(
            maps.len() <= MAX_MAPS,
            "a contest is limited to {MAX_MAPS} maps"
        );
        Ok(maps)
    }
}
