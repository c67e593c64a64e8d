//! The flags that give entries, and limit their runs.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use parlor_text::quoted;

use super::entry::Entry;
use crate::threads::Threads;
use parlor_report::request::{Memory, Seconds, Value};

/// The largest classes have a few hundred students.
const MAX_ENTRIES: usize = 10_000;
/// Some program in a class will eat memory, and should not take the machine with it.
const CLASS_MEMORY: Memory = Memory(1 << 31);

// A doc comment here would replace each command's own.
#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Entries")]
pub(crate) struct Args {
    /// Entries that need no building, each a name and the command that runs it
    #[arg(long = "entry", value_name = "NAME=COMMAND", num_args = 1.., required_unless_present = "folders")]
    commands: Vec<Entry>,

    /// Build and run each file or subfolder here: C, C++, Rust, Python or a Makefile
    #[arg(long = "entries", value_name = "DIR")]
    folders: Vec<PathBuf>,

    /// Build an entry in any other language with this, in a copy of its folder; it leaves one executable
    #[arg(long, value_name = "COMMAND", requires = "folders")]
    build: Option<String>,

    /// Run what --build made with this, if it leaves no executable, as in 'java Main'
    #[arg(long, value_name = "COMMAND", requires = "build")]
    exec: Option<String>,

    /// How long one build may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = Seconds::parse)]
    build_timeout: Seconds,

    /// How long one run may take [default: 600 on a map, 60 on a Life test]
    #[arg(long, value_name = "SECONDS", value_parser = Seconds::parse)]
    timeout: Option<Seconds>,

    /// The memory that one run may fill, as 512M or 8G [default: 2G with --entries, or else no limit]
    #[arg(long, value_name = "SIZE", alias = "memory-limit")]
    memory: Option<Memory>,

    /// How many builds or runs go at once; more than one makes their times less exact
    #[arg(short, long, value_name = "N", default_value = "1")]
    jobs: Threads,

    /// Keep each run's output, standard error and verdict here, and reuse those that have not changed
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
}

/// How entries are built and run.
#[derive(Debug)]
pub(super) struct Settings {
    pub(super) build: Option<String>,
    pub(super) exec: Option<String>,
    pub(super) build_timeout: Duration,
    pub(super) timeout: Duration,
    pub(super) memory: Option<Memory>,
    pub(super) is_kept: bool,
}

impl Args {
    pub(super) fn entries(&self) -> anyhow::Result<Vec<Entry>> {
        let mut entries = self.commands.clone();
        for folder in &self.folders {
            entries.extend(Entry::all_in(folder)?);
        }
        ensure!(
            entries.len() <= MAX_ENTRIES,
            "a contest is limited to {MAX_ENTRIES} entries"
        );
        let mut names = HashSet::new();
        for Entry { name, .. } in &entries {
            ensure!(names.insert(name), "two entries are named {}", quoted(name));
        }
        Ok(entries)
    }

    pub(super) fn settings(&self, default_timeout: Duration) -> Settings {
        let is_class = !self.folders.is_empty();
        Settings {
            build: self.build.clone(),
            exec: self.exec.clone(),
            build_timeout: self.build_timeout.0,
            timeout: self.timeout.map_or(default_timeout, |Seconds(time)| time),
            memory: self.memory.or(is_class.then_some(CLASS_MEMORY)),
            is_kept: self.keep.is_some(),
        }
    }

    pub(super) fn jobs(&self) -> usize {
        self.jobs.count().get()
    }

    pub(super) fn keep(&self) -> Option<&Path> {
        self.keep.as_deref()
    }
}
