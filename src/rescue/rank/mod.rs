//! `parlor rescue rank`.

mod judge;
mod page;
mod publish;
mod ranking;
mod tables;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use same_file::is_same_file;

use self::judge::judge;
use self::ranking::{Ranking, Results};
use crate::input;
use crate::outcome::Outcome;
use crate::runner::{self, Calling, Runner, Test};
use crate::terminal::Terminal;

/// The number of maps is limited because all of them stay in memory for the whole contest.
const MAX_MAPS: usize = 1000;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(600);

/// Run a contest: run each entry on each map, then rank the entries and give them marks
///
/// An entry is a program that reads a map on standard input and prints a plan. The programs in
/// --entries are built and run in a sandbox.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  parlor rescue rank --map maps --entries class --timeout 10 --keep runs -o ranking.html
  parlor rescue rank --map a.txt b.txt --special c.txt --entry ana=./ana 'bia=python3 bia.py'")]
pub(crate) struct Args {
    /// The map files, or folders of map files, that every entry runs on
    #[arg(long = "map", value_name = "MAP", required = true, num_args = 1..)]
    maps: Vec<PathBuf>,

    /// One more map, for the entries that solved all the others; it changes their marks but not
    /// their order
    #[arg(long, value_name = "MAP")]
    special: Option<PathBuf>,

    #[command(flatten)]
    runner: runner::Args,

    #[command(flatten)]
    publish: publish::Args,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let maps = args.ordinary_maps()?;
    // Every map is read before any entry runs, so that a bad map does not stop the contest halfway.
    let mut tests = Vec::new();
    for path in maps.iter().chain(&args.special) {
        let input = input::open(Some(path))?;
        parlor_report::rescue::read_map(&input, &mut Terminal::default())?;
        tests.push((input.name().to_owned(), input, Calling::Streams));
    }
    let tests = Test::all(tests);
    let (ordinary, special) = tests.split_at(maps.len());
    let paths = maps.iter().chain(&args.special).chain(&args.maps);
    let site = args
        .publish
        .open(paths.clone().chain(args.runner.paths()))?;
    // The site's folder is passed on too, so that it is never taken for an entry.
    let paths = paths.chain(&args.publish.site);
    let runner = Runner::new(&args.runner, DEFAULT_TIMEOUT, paths)?;

    let programs = runner.build()?;
    let attempts = runner.run(&programs, ordinary, |_, run| judge(run))?;
    let results = programs
        .iter()
        .zip(attempts)
        .map(|(program, runs)| Results {
            program,
            runs,
            special: None,
        });
    let mut results: Vec<_> = results.collect();
    let qualifies = |entry: &&mut Results<'_>| entry.ordinary_record().qualifies();
    let finalists: Vec<_> = results.iter_mut().filter(qualifies).collect();
    let programs = finalists.iter().map(|entry| entry.program);
    let attempts = runner.run(programs, special, |_, run| judge(run))?;
    for (entry, mut attempts) in finalists.into_iter().zip(attempts) {
        entry.special = attempts.pop();
    }
    let ranking = Ranking::new(&results);
    let published = site.map_or(Ok(()), |site| site.publish(&ranking));
    // The marks are written even if publishing failed.
    let reported = runner.report(&ranking);
    published.and(reported)
}

impl Args {
    /// Lists the map files from `--map`. Skips the `--special` map if it is in a map folder.
    fn ordinary_maps(&self) -> anyhow::Result<Vec<PathBuf>> {
        let is_special = |file: &Path| {
            let special = self.special.as_ref().filter(|special| special.is_file());
            special.is_some_and(|special| is_same_file(file, special).unwrap_or(false))
        };
        let mut maps = Vec::new();
        for path in &self.maps {
            if path.is_dir() {
                let mut files = input::list(path, 1)?;
                files.retain(|file| !file.is_dir() && !is_special(file));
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
