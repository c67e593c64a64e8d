//! `rescue rank --publish`: a static site with every round of a contest.
//!
//! The file `rounds.json` holds all the rounds, and is replaced atomically. Every run then writes
//! all the pages from it. So a killed run loses no earlier round, and the next run mends the pages.

mod history;
mod pages;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chrono::{Local, NaiveDate};

use self::history::{History, Standing, Sums};
use super::ranking::{Ranked, Ranking};
use crate::message;
use crate::output::{self, Stored, real_path};

const HISTORY: &str = "rounds.json";

/// A run locks this file while it adds its round, so that two runs cannot lose each other's round.
const LOCK: &str = ".lock";

// This has no doc comment, because clap would show it in place of the command's description.
#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Public ranking")]
pub(super) struct Args {
    /// Add this round to the static site in this folder; the site shows no marks, plans, sources or
    /// special round
    #[arg(long = "publish", value_name = "DIR")]
    pub(super) site: Option<PathBuf>,

    /// The date of the published round [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, requires = "site")]
    date: Option<NaiveDate>,
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    // Without the second check, `01-03-27` would be a day in the year 1.
    let date = text.parse().ok();
    date.filter(|date: &NaiveDate| date.to_string() == text)
        .ok_or("expected a date such as 2027-03-01")
}

/// The folder of a public ranking, which is ready for a new round.
pub(super) struct Site<'a> {
    folder: &'a Path,
    date: NaiveDate,
}

impl Args {
    /// Checks the `--publish` folder, if there is one. It must be unused or hold a ranking, and none
    /// of the `private` paths may be inside it.
    pub(super) fn open<'p>(
        &self,
        private: impl Iterator<Item = &'p PathBuf>,
    ) -> anyhow::Result<Option<Site<'_>>> {
        let Some(folder) = &self.site else {
            return Ok(None);
        };
        let real_folder = real_path(folder)?;
        for path in private {
            // A path that cannot be followed, such as a pipe of the shell, is in no folder.
            ensure!(
                !real_path(path).is_ok_and(|real| real.starts_with(&real_folder)),
                "{} is inside --publish {}, so everyone could read it; keep it in another folder",
                path.display(),
                folder.display()
            );
        }
        let site = Site {
            folder,
            date: self.date.unwrap_or_else(|| Local::now().date_naive()),
        };
        site.history()?;
        site.lock()?;
        Ok(Some(site))
    }
}

impl Site<'_> {
    /// Adds `ranking` as a round, and writes the pages.
    pub(super) fn publish(&self, ranking: &Ranking<'_>) -> anyhow::Result<()> {
        // Entries with one name are numbered in this order, so it must not depend on their ranks.
        let mut entries = Vec::from_iter(&ranking.entries);
        entries.sort_by_key(|entry| &entry.results.program.name);

        let _lock = self.lock()?;
        let mut history = self.history()?;
        let number = history.add(self.date, entries.into_iter().map(standing).collect());
        history.save(&self.folder.join(HISTORY))?;
        pages::write(&history, self.folder)?;
        let (date, folder) = (self.date, self.folder.display());
        message::note(format_args!(
            "published round {number} ({date}) in {folder}"
        ));
        Ok(())
    }

    fn history(&self) -> anyhow::Result<History> {
        let file = self.folder.join(HISTORY);
        if output::is_unused(self.folder)? {
            return Ok(History::default());
        }
        ensure!(
            file.exists(),
            "--publish {} holds other files, and has no {HISTORY}; choose a new or empty folder",
            self.folder.display()
        );
        History::load(&file)
    }

    /// Waits until no other run holds the lock. The lock is released when the file is dropped.
    fn lock(&self) -> anyhow::Result<File> {
        output::make_folder(self.folder)?;
        let file = (File::options().append(true).create(true)).open(self.folder.join(LOCK));
        file.and_then(|file| file.lock().map(|()| file))
            .with_context(|| format!("cannot write in {}", self.folder.display()))
    }
}

/// Returns the part of an entry's result that is public.
fn standing(entry: &Ranked<'_>) -> Standing {
    let sums = Sums {
        score: entry.total.total(),
        steps: entry.total.steps(),
        swaps: entry.total.swaps(),
        shots: entry.total.shots(),
        milliseconds: (entry.time * 1000.0).round() as u64,
    };
    // Some downloads give a student only an id.
    let name = match &*entry.results.program.public_name {
        "" => "Anonymous",
        name => name,
    };
    Standing {
        rank: entry.rank,
        name: name.to_owned(),
        tag: entry.results.program.public_tag.clone(),
        solved_all: entry.failed == 0,
        sums: (entry.failed < entry.results.runs.len()).then_some(sums),
    }
}
