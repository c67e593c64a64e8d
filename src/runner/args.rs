//! The flags that `rescue rank` and `life grade` share.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use parlor_report::request::{Memory, Seconds, Value};
use parlor_text::quoted;

use super::entry::Entry;
use super::{download, tree};
use crate::threads::Threads;

/// This limit is far above the size of a real class, which has at most a few hundred students.
const MAX_ENTRIES: usize = 10_000;

// This has no doc comment, because clap would show it in place of each command's description.
#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Entries")]
pub(crate) struct Args {
    /// A program that you trust: a name, and the shell command that runs it outside the sandbox
    #[arg(long = "entry", value_name = "NAME=COMMAND", num_args = 1.., required_unless_present = "folders")]
    commands: Vec<Entry>,

    /// A download from Moodle or Canvas, or a folder or zip file in which each file or subfolder is
    /// one entry; in C, C++, Rust or Python, or with a Makefile
    #[arg(long = "entries", value_name = "DIR|FILE.zip")]
    pub(super) folders: Vec<PathBuf>,

    /// The command that builds an entry with a Makefile, or in any other language; it runs in a
    /// copy of the entry's folder
    #[arg(long, value_name = "COMMAND", requires = "folders")]
    pub(super) build: Option<String>,

    /// The command that runs what --build made, such as 'java Main' [default: the executable that
    /// it made]
    #[arg(long, value_name = "COMMAND", requires = "build")]
    pub(super) exec: Option<String>,

    /// A command to put before the program in each run, such as 'valgrind -q'
    #[arg(long, value_name = "COMMAND")]
    pub(super) wrap: Option<String>,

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

    /// Run --entries without the sandbox, so that they can read and change everything that you can
    #[arg(long)]
    pub(super) no_sandbox: bool,

    /// How many builds or runs happen at the same time; more than one makes the measured times less
    /// exact
    #[arg(short, long, value_name = "N", default_value = "1")]
    pub(super) jobs: Threads,

    /// Save each run's output, errors and verdict in this folder, and reuse the runs that have not
    /// changed
    #[arg(long, value_name = "DIR")]
    pub(super) keep: Option<PathBuf>,

    #[command(flatten)]
    pub(super) report: super::report::Args,

    #[command(flatten)]
    pub(super) gradebook: super::gradebook::Args,
}

impl Args {
    /// Returns every path that holds students' programs, their runs or their marks.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        let reports = self.report.output.iter().chain(&self.gradebook.sheets);
        self.folders.iter().chain(&self.keep).chain(reports)
    }

    pub(super) fn entries(&self, inputs: &[&Path]) -> anyhow::Result<Vec<Entry>> {
        let named = (self.paths().map(PathBuf::as_path)).chain(inputs.iter().copied());
        let places = named.flat_map(|path| [tree::location(path), path.canonicalize().ok()]);
        let reserved: Vec<_> = places.flatten().collect();
        let mut entries = self.commands.clone();
        for folder in &self.folders {
            entries.extend(download::entries(folder, &reserved)?);
        }
        ensure!(
            entries.len() <= MAX_ENTRIES,
            "a contest is limited to {MAX_ENTRIES} entries"
        );
        add_ids_to_equal_names(&mut entries);
        let mut names = HashSet::new();
        for Entry { name, .. } in &entries {
            ensure!(names.insert(name), "two entries are named {}", quoted(name));
        }
        Ok(entries)
    }
}

/// Adds the course site's id to the name of each student who shares that name, or has none.
fn add_ids_to_equal_names(entries: &mut [Entry]) {
    let mut counts = HashMap::<_, usize>::new();
    for entry in &*entries {
        *counts.entry(entry.name.clone()).or_default() += 1;
    }
    for Entry { name, student, .. } in entries {
        if let Some(student) = student
            && (counts[name] > 1 || name.is_empty())
        {
            *name = format!("{name} ({})", student.id).trim_start().to_owned();
        }
    }
}
