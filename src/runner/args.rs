//! The flags that give entries, and limit their runs.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::ensure;
use parlor_report::request::{Memory, Seconds, Value};
use parlor_text::quoted;

use super::entry::Entry;
use crate::threads::Threads;

/// The largest classes have a few hundred students.
const MAX_ENTRIES: usize = 10_000;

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
    pub(super) folders: Vec<PathBuf>,

    /// Build an entry in any other language with this, in a copy of its folder; it leaves one executable
    #[arg(long, value_name = "COMMAND", requires = "folders")]
    pub(super) build: Option<String>,

    /// Run what --build made with this, if it leaves no executable, as in 'java Main'
    #[arg(long, value_name = "COMMAND", requires = "build")]
    pub(super) exec: Option<String>,

    /// How long one build may take
    #[arg(long, value_name = "SECONDS", value_parser = Seconds::parse, default_value = "60")]
    pub(super) build_timeout: Seconds,

    /// How long one run may take [default: 600 on a map, 60 on a Life test]
    #[arg(long, value_name = "SECONDS", value_parser = Seconds::parse)]
    pub(super) timeout: Option<Seconds>,

    /// How much memory one run may use, such as 512M or 8G
    #[arg(
        long,
        value_name = "SIZE",
        alias = "memory-limit",
        default_value = "2G"
    )]
    pub(super) memory: Memory,

    /// Let --entries read and run what is under this path; may be repeated
    #[arg(long, value_name = "PATH")]
    pub(super) allow: Vec<PathBuf>,

    /// Run --entries without the sandbox, so that they can do all that you can
    #[arg(long)]
    pub(super) no_sandbox: bool,

    /// How many builds or runs go at once; more than one makes their times less exact
    #[arg(short, long, value_name = "N", default_value = "1")]
    pub(super) jobs: Threads,

    /// Keep each run's output, standard error and verdict here, and reuse those that have not changed
    #[arg(long, value_name = "DIR")]
    pub(super) keep: Option<PathBuf>,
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
}
