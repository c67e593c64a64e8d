//! Builds entries and runs them on tests, for `rescue rank` and `life grade`.
//!
//! The runner knows no game. It hands each run's output to a judge, and keeps what it is told.

mod args;
mod entry;
mod failure;
mod fingerprint;
mod language;
mod machine;
mod program;
pub(crate) mod report;
mod run;
mod sandbox;
mod secrets;
mod settings;
mod store;
mod submission;
pub(crate) mod supervise;
mod tree;
mod workspace;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Context;
use parlor_text::quoted;
use rayon::prelude::*;

pub(crate) use self::args::Args;
use self::entry::Entry;
pub(crate) use self::failure::Failure;
pub(crate) use self::program::Program;
pub(crate) use self::run::{Calling, Run, Test};
use self::settings::Settings;
use self::store::FolderNames;
use crate::interrupt::{Interrupted, Stop};
use crate::message;
use crate::progress::ProgressLine;

/// What a game makes of a run.
pub(crate) trait Verdict: Send {
    /// Why the run failed, in one line, if it did.
    fn fault(&self) -> Option<&str>;

    /// What went wrong in a run that passed anyway, in one line.
    fn warning(&self) -> Option<&str> {
        None
    }

    /// The whole verdict, as it is kept for an appeal.
    fn explanation(&self) -> String;
}

/// A class's entries, and the settings that they run with.
pub(crate) struct Runner<'a> {
    entries: Vec<Entry>,
    settings: Settings<'a>,
    pool: rayon::ThreadPool,
    stop: Stop,
}

impl<'a> Runner<'a> {
    /// Finds the entries, opens `--keep` and tries the sandbox. No entry runs yet.
    ///
    /// `secrets` are the files and folders, such as the answers, that no entry may read.
    pub(crate) fn new(
        args: &'a Args,
        default_timeout: Duration,
        secrets: &[&Path],
    ) -> anyhow::Result<Self> {
        let entries = args.entries()?;
        Ok(Self {
            stop: Stop::new(),
            settings: Settings::new(args, default_timeout, &entries, secrets)?,
            pool: rayon::ThreadPoolBuilder::new()
                .num_threads(args.jobs.count().get())
                .build()?,
            entries,
        })
    }

    /// Builds every entry. One that does not build still becomes a program, which fails each run.
    pub(crate) fn build(&self) -> anyhow::Result<Vec<Program>> {
        let mut names = FolderNames::default();
        let work: Vec<_> = (self.entries.iter())
            .map(|entry| (entry, names.claim(&entry.name)))
            .collect();
        let programs = self.each(&work, "entries built", |(entry, folder), step| {
            let name = quoted(&entry.name);
            let program = Program::build(entry, folder, &self.settings, step.proceed)
                .with_context(|| format!("cannot build {name}"))?;
            for path in &program.left_out {
                step.note(format_args!(
                    "{} is left out of {name}: it is, or links to, a file that entries may not read",
                    path.display()
                ));
            }
            if let Some(failure) = program.failure() {
                step.note(format_args!("{name} {failure}"));
            }
            Ok(program)
        })?;
        if self.settings.args.build.is_some() && !programs.iter().any(Program::uses_custom_build) {
            message::warning(
                "no entry needed --build, which is for languages that are not built in",
            );
        }
        Ok(programs)
    }

    /// Runs each program on each test. The verdicts come by program, and then by test.
    ///
    /// `judge` gets the program, the test's index and the run.
    pub(crate) fn run<V: Verdict>(
        &self,
        programs: &[&Program],
        tests: &[Test],
        judge: impl Fn(&Program, usize, &Run) -> anyhow::Result<V> + Sync,
    ) -> anyhow::Result<Vec<Vec<V>>> {
        let pairs =
            (0..tests.len()).flat_map(|test| programs.iter().map(move |program| (test, program)));
        let work: Vec<_> = pairs.collect();
        let reused = AtomicUsize::new(0);
        let verdicts = self.each(&work, "runs", |&(index, program), step| {
            let (name, test) = (quoted(program.name()), &tests[index]);
            let run = Run::obtain(program, test, &self.settings, step.proceed)
                .with_context(|| format!("cannot run {name}"))?;
            reused.fetch_add(run.is_reused.into(), Relaxed);
            let verdict = judge(program, index, &run)?;
            run.keep("verdict.txt", |out| {
                Ok(writeln!(out, "{}: {}", test.name(), verdict.explanation())?)
            })?;
            if let (Some(fault), None) = (verdict.fault(), program.failure()) {
                step.note(format_args!("{name} failed {}: {fault}", test.name()));
            }
            if let Some(warning) = verdict.warning() {
                step.note(format_args!("{name} passed {}, but {warning}", test.name()));
            }
            Ok(verdict)
        })?;
        if let reused @ 1.. = reused.into_inner() {
            let built = programs
                .iter()
                .filter(|program| program.failure().is_none());
            message::note(format_args!(
                "reused {reused} of {} runs",
                built.count() * tests.len()
            ));
        }

        let mut by_program: Vec<_> = programs.iter().map(|_| Vec::new()).collect();
        for (index, verdict) in verdicts.into_iter().enumerate() {
            by_program[index % programs.len()].push(verdict);
        }
        Ok(by_program)
    }

    /// Does the work `--jobs` items at a time, with progress, until it is done or interrupted.
    fn each<T: Sync, R: Send>(
        &self,
        work: &[T],
        unit: &str,
        perform: impl Fn(&T, &Step<'_>) -> anyhow::Result<R> + Sync,
    ) -> anyhow::Result<Vec<R>> {
        let (line, done) = (ProgressLine::new(), AtomicUsize::new(0));
        let proceed = || {
            line.update(|| format!("{} of {} {unit}", done.load(Relaxed), work.len()));
            if self.stop.was_interrupted() {
                Err(Interrupted)
            } else {
                Ok(())
            }
        };
        let step = Step {
            proceed: &proceed,
            line: &line,
        };
        let perform = |item| {
            proceed()?;
            let result = perform(item, &step)?;
            done.fetch_add(1, Relaxed);
            Ok(result)
        };
        self.pool
            .install(|| work.par_iter().with_max_len(1).map(perform).collect())
    }
}

/// What one build or run has of the whole.
struct Step<'a> {
    proceed: supervise::Proceed<'a>,
    line: &'a ProgressLine,
}

impl Step<'_> {
    fn note(&self, text: impl std::fmt::Display) {
        self.line.suspend(|| message::note(text));
    }
}
