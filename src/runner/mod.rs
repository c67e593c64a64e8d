//! Builds entries and runs them on tests, for `rescue rank` and `life grade`.
//!
//! This module has no rules of either game. Each command passes in a function that judges a run.

mod args;
mod attempt;
mod compile;
mod download;
mod entry;
mod failure;
mod fingerprint;
mod grade;
mod gradebook;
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

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Context, ensure};
use parlor_text::quoted;
use rayon::prelude::*;

pub(crate) use self::args::Args;
pub(crate) use self::attempt::Attempt;
use self::entry::Entry;
pub(crate) use self::failure::Failure;
pub(crate) use self::grade::Grade;
use self::gradebook::Gradebook;
pub(crate) use self::program::Program;
use self::report::{Outputs, Report, Whole};
pub(crate) use self::run::{Calling, Run, Test};
use self::settings::Settings;
use self::store::FolderNames;
use crate::interrupt::{Interrupted, Stop};
use crate::message;
use crate::outcome::Outcome;
use crate::progress::ProgressLine;

/// The students' or contestants' entries, and the settings that they run with.
pub(crate) struct Runner<'a> {
    entries: Vec<Entry>,
    settings: Settings<'a>,
    outputs: Outputs<'a>,
    gradebook: Option<Gradebook<'a>>,
    pool: rayon::ThreadPool,
    stop: Stop,
}

impl<'a> Runner<'a> {
    /// Finds the entries, checks the `-o` files, reads the grade sheet, opens `--keep` and tries
    /// the sandbox. No entry runs yet.
    ///
    /// `inputs` are the files and folders of the tests. Entries cannot read them, and `-o` cannot
    /// replace them.
    pub(crate) fn new(
        args: &'a Args,
        default_timeout: Duration,
        inputs: impl Iterator<Item = &'a PathBuf>,
    ) -> anyhow::Result<Self> {
        let inputs: Vec<_> = inputs.map(PathBuf::as_path).collect();
        let entries = args.entries(&inputs)?;
        let sheets = &args.gradebook.sheets;
        let sources = args
            .folders
            .iter()
            .chain(sheets.first())
            .map(PathBuf::as_path);
        let protected: Vec<_> = sources.chain(inputs.iter().copied()).collect();
        for path in &args.report.output {
            let is_sheet = |sheet: &PathBuf| tree::location(sheet) == tree::location(path);
            ensure!(
                !sheets.get(1).is_some_and(is_sheet),
                "-o and --gradebook would both write {}",
                path.display()
            );
        }
        Ok(Self {
            outputs: args.report.outputs(&protected)?,
            gradebook: args.gradebook.open(&entries, &protected)?,
            stop: Stop::new(),
            settings: Settings::new(args, default_timeout, &entries, &inputs)?,
            pool: rayon::ThreadPoolBuilder::new()
                .num_threads(args.jobs.count().get())
                .build()?,
            entries,
        })
    }

    /// Builds every entry. If a build fails, the result is a `Program` whose runs all fail.
    pub(crate) fn build(&self) -> anyhow::Result<Vec<Program>> {
        let mut names = FolderNames::default();
        let work: Vec<_> = (self.entries.iter())
            .map(|entry| (entry, names.claim(&entry.name)))
            .collect();
        let programs = self.each(&work, "entries built", |(entry, folder), step| {
            let name = quoted(&entry.name);
            let program = Program::build(entry, folder, &self.settings, step.proceed)
                .with_context(|| format!("cannot build {name}"))?;
            for note in &program.notes {
                step.note(format_args!("{name}: {note}"));
            }
            if let Some(failure) = program.failure() {
                step.note(format_args!("{name} {failure}"));
            }
            Ok(program)
        })?;
        let is_build_used = programs.iter().any(|program| program.uses_custom_build);
        if self.settings.args.build.is_some() && !is_build_used {
            message::warning(
                "--build was not used, because every entry is in a built-in language and has no Makefile",
            );
        }
        Ok(programs)
    }

    /// Runs each program on each test, and returns one list of attempts for each program.
    ///
    /// `judge` gets the test's index and the run.
    pub(crate) fn run<'p, T: Send>(
        &self,
        programs: impl IntoIterator<Item = &'p Program>,
        tests: &[Test],
        judge: impl Fn(usize, &Run<'_>) -> anyhow::Result<Attempt<T>> + Sync,
    ) -> anyhow::Result<Vec<Vec<Attempt<T>>>> {
        let programs = Vec::from_iter(programs);
        let pairs =
            (0..tests.len()).flat_map(|test| programs.iter().map(move |program| (test, program)));
        let reused = AtomicUsize::new(0);
        let attempts = self.each(&Vec::from_iter(pairs), "runs", |&(index, program), step| {
            let (name, test) = (quoted(&program.name), &tests[index].name);
            let run = Run::obtain(program, &tests[index], &self.settings, step.proceed)
                .with_context(|| format!("cannot run {name}"))?;
            reused.fetch_add(run.is_reused.into(), Relaxed);
            let attempt = judge(index, &run)?;
            let verdict = format!("{test}: {}\n", attempt.explanation);
            run.keep("verdict.txt", |out| Ok(out.write_all(verdict.as_bytes())?))?;
            if let (Some(reason), None) = (&attempt.reason, program.failure()) {
                step.note(format_args!("{name} failed {test}: {reason}"));
            } else if let Some(warning) = &attempt.warning {
                step.note(format_args!("{name} passed {test}, but {warning}"));
            }
            Ok(attempt)
        })?;
        if let reused @ 1.. = reused.into_inner() {
            let built = programs.iter().filter(|built| built.command.is_ok());
            let total = built.count() * tests.len();
            message::note(format_args!("reused {reused} of {total} runs"));
        }

        let mut by_program: Vec<_> = programs.iter().map(|_| Vec::new()).collect();
        for (index, attempt) in attempts.into_iter().enumerate() {
            by_program[index % programs.len()].push(attempt);
        }
        Ok(by_program)
    }

    /// Prints the marks, and writes them to each `-o` file and to the grade sheet.
    pub(crate) fn report(mut self, report: &impl Report) -> anyhow::Result<Outcome> {
        let grades = report.grades();
        let whole = Whole {
            report,
            duplicates: grade::duplicates(&grades),
            gradebook: self.gradebook.as_mut().map(|sheet| sheet.fill(&grades)),
        };
        let mut written = self.outputs.write_files(&whole);
        if !(self.gradebook.as_ref()).is_some_and(|sheet| sheet.destination.is_standard_output()) {
            written = written.and(self.outputs.print(&whole));
        }
        for names in &whole.duplicates {
            message::note(format_args!(
                "these entries are the same, apart from white space and comments: {}",
                names.join("; ")
            ));
        }
        if let (Some(sheet), Some(summary)) = (&self.gradebook, &whole.gradebook) {
            // This error comes first, because a closed pipe is not reported.
            sheet.write(summary)?;
        }
        written.map(|()| Outcome::Answer)
    }

    /// Calls `perform` on each item of `work`, with up to `--jobs` calls in parallel. The progress
    /// line uses `unit` as the word for an item.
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

/// Lets one build or run check for an interrupt, and print above the progress line.
struct Step<'a> {
    proceed: supervise::Proceed<'a>,
    line: &'a ProgressLine,
}

impl Step<'_> {
    fn note(&self, text: impl std::fmt::Display) {
        self.line.suspend(|| message::note(text));
    }
}
