//! An entry, built and ready to run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use anyhow::bail;
use parlor_text::printable;
use walkdir::WalkDir;

use super::entry::{Entry, Source};
use super::failure::Failure;
use super::fingerprint::Fingerprint;
use super::language::{Recipe, argument};
use super::settings::Settings;
use super::submission::Submission;
use super::supervise::{Limits, Proceed};
use super::workspace::Workspace;
use super::{machine, tree};

/// A compiler may need more memory than a run gets, so builds have their own limit.
const MAX_BUILD_MEMORY_BYTES: u64 = 4 << 30;
const MAX_LOG_BYTES: u64 = 16 << 20;
/// Reports show only the start of a build's log, because the first errors are the most useful.
const REPORTED_LOG_BYTES: u64 = 8 << 10;
const CAUSE_LENGTH: usize = 200;
const LOG: &str = "log.txt";

/// The shell command that runs a program, or the reason why the build failed.
type Built = Result<String, Failure>;

/// One entry after its build. Only `name` and `compiler_message` are written to JSON.
#[derive(Debug, serde::Serialize)]
pub(crate) struct Program {
    pub(crate) name: String,
    /// The start of what a failed build printed.
    pub(super) compiler_message: Option<String>,
    /// The name of the entry's folder under `--keep`.
    #[serde(skip)]
    pub(super) folder: PathBuf,
    #[serde(skip)]
    pub(super) command: Built,
    /// The folder with the built files. It is `None` for an `--entry`, which is not built.
    #[serde(skip)]
    pub(super) files: Option<PathBuf>,
    /// A hash of everything that can affect the program. If it is `None`, no run is reused.
    #[serde(skip)]
    pub(super) fingerprint: Option<Fingerprint>,
    /// The parts of the submission that were not copied, because the entry may not read them.
    #[serde(skip)]
    pub(super) left_out: Vec<PathBuf>,
    #[serde(skip)]
    pub(super) uses_custom_build: bool,
}

impl Program {
    /// Builds an entry and saves the files in `folder` under `--keep`, or reuses a saved build.
    pub(super) fn build(
        entry: &Entry,
        folder: &str,
        settings: &Settings<'_>,
        proceed: Proceed<'_>,
    ) -> anyhow::Result<Self> {
        let mut program = Self {
            name: entry.name.clone(),
            folder: folder.into(),
            command: Ok(String::new()),
            files: None,
            fingerprint: None,
            left_out: Vec::new(),
            compiler_message: None,
            uses_custom_build: false,
        };
        program.command = match &entry.source {
            Source::Command(command) => Ok(command.clone()),
            Source::Submission(root) => match program.plan(root, settings) {
                Ok((submission, recipe)) => {
                    program.obtain(&submission, &recipe, settings, proceed)?
                }
                Err(error) if error.is::<io::Error>() => return Err(error),
                Err(error) => Err(build_failure(&format!("{error:#}"))),
            },
        };
        Ok(program)
    }

    /// Reads a submission, and chooses how to build it.
    fn plan(
        &mut self,
        root: &Path,
        settings: &Settings<'_>,
    ) -> anyhow::Result<(Submission, Recipe)> {
        let may_copy = |path: &Path| settings.may_copy(root, path);
        let submission = Submission::read(root, may_copy, &mut self.left_out)?;
        let recipe = match Recipe::built_in(&submission)? {
            Some(recipe) => recipe,
            None if settings.args.build.is_some() => {
                self.uses_custom_build = true;
                Recipe {
                    build: settings.args.build.clone(),
                    run: settings.args.exec.clone(),
                    sample: None,
                }
            }
            None => Recipe::ready_made(&submission)?,
        };
        Ok((submission, recipe))
    }

    /// Reuses the saved build if nothing has changed. Otherwise builds the program and saves it.
    fn obtain(
        &mut self,
        submission: &Submission,
        recipe: &Recipe,
        settings: &Settings<'_>,
        proceed: Proceed<'_>,
    ) -> anyhow::Result<Built> {
        let slot = settings.store.slot(&self.folder.join("build"));
        let files = self.files.insert(slot.folder.join("files"));
        let inputs = settings.surroundings.as_ref().map(|surroundings| {
            let timeout = settings.args.build_timeout.0;
            Fingerprint::of(&(surroundings, submission.fingerprint(), recipe, timeout))
        });
        // Reuse a saved build only if its inputs and its built files are unchanged. Never reuse a
        // failed build.
        let fingerprint = || {
            let parts = (inputs.as_ref()?, tree::fingerprint(files).ok()?);
            Some(Fingerprint::of(&parts))
        };
        self.fingerprint = fingerprint();
        if let Some(Ok(command)) = slot.recall::<Built>(self.fingerprint.as_ref()) {
            return Ok(Ok(command));
        }

        let (workspace, built) = compile(submission, recipe, settings, proceed)?;
        if let (Err(_), Some(sample)) = (&built, recipe.sample) {
            let sample = Submission::of(sample);
            let recipe = Recipe::built_in(&sample)?.expect("each sample is in a built-in language");
            if let (_, Err(failure)) = compile(&sample, &recipe, settings, proceed)? {
                bail!(
                    "the compiler does not work on this machine: even an empty program {failure}. If \
                     the compiler needs files outside the system's folders, give them to --allow"
                );
            }
        }
        slot.clear()?;
        if workspace.stdout().exists() {
            fs::write(slot.folder.join(LOG), fs::read(workspace.stdout())?)?;
        }
        if built.is_ok() {
            tree::copy(&workspace.path("files"), files)?;
        } else {
            let message = machine::read_start(&slot.folder.join(LOG), REPORTED_LOG_BYTES);
            self.compiler_message = Some(message).filter(|message| !message.is_empty());
        }
        self.fingerprint = fingerprint();
        slot.remember(self.fingerprint.clone(), &built)?;
        Ok(built)
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.command.as_ref().err()
    }

    /// Returns the note that a table shows if the build failed.
    pub(crate) fn note(&self) -> Option<&'static str> {
        self.failure().map(|_| "did not build")
    }
}

/// Copies the student's files to a temporary folder and builds them. Also returns that folder.
fn compile<'a>(
    submission: &Submission,
    recipe: &Recipe,
    settings: &'a Settings<'_>,
    proceed: Proceed<'_>,
) -> anyhow::Result<(Workspace<'a>, Built)> {
    let workspace = settings.workspace(true)?;
    let files = workspace.path("files");
    submission.copy_to(&files)?;
    let before = executables(&files);
    if let Some(command) = &recipe.build {
        let limits = Limits {
            time: settings.args.build_timeout.0,
            memory_bytes: MAX_BUILD_MEMORY_BYTES,
            output_bytes: MAX_LOG_BYTES,
        };
        let mut job = workspace.job(command, limits);
        let first_file = submission.files[0].path.to_string_lossy();
        job.variables.insert("SOURCE".into(), first_file.into());
        job.stderr = workspace.stdout();
        // A build tool may leave a server running, so leftover processes do not fail a build.
        let failure = workspace.run(&job, proceed)?.failure;
        if let Some(failure) = failure.filter(|failure| *failure != Failure::LeftChildren) {
            let message = machine::read_start(&job.stdout, REPORTED_LOG_BYTES);
            let cause = match (&failure, message.lines().find(|line| is_error(line))) {
                (Failure::Crashed { .. }, Some(first_error)) => build_failure(first_error),
                _ => build_failure(&format!("the build {failure}")),
            };
            return Ok((workspace, Err(cause)));
        }
    } else if let Some(script) = submission.files.iter().find(|file| file.is_executable) {
        machine::check_interpreter(&script.content, settings.sandbox.as_ref())?;
    }
    let built = recipe
        .run
        .clone()
        .map_or_else(|| choose_executable(&files, &before), Ok);
    Ok((workspace, built))
}

/// Chooses the executable to run. We prefer one that the build has just made, then one in an outer
/// folder (build tools keep their helper programs deeper down), and then one named `main`.
fn choose_executable(files: &Path, before: &Executables) -> Built {
    let after = executables(files);
    let rank = |path: &PathBuf| {
        let is_old = before.get(path) == after.get(path);
        let is_main = path.file_stem() == Some("main".as_ref());
        (is_old, path.components().count(), !is_main)
    };
    let best = after.keys().map(rank).min();
    let found: Vec<_> = after
        .keys()
        .filter(|path| Some(rank(path)) == best)
        .map(|path| argument(path))
        .collect();
    match &found[..] {
        [only] => Ok(only.clone()),
        [] => Err(build_failure("the build made no executable")),
        many => Err(build_failure(&format!(
            "the build made several executables ({}); name the one to run `main`",
            many.join(", ")
        ))),
    }
}

/// The executables in a folder: each one's path within it, and its modification time.
type Executables = BTreeMap<PathBuf, SystemTime>;

fn executables(folder: &Path) -> Executables {
    let found = WalkDir::new(folder).into_iter().flatten();
    let dated = found.filter_map(|found| {
        let path = found.path().strip_prefix(folder).ok()?;
        let (file, extension) = (found.metadata().ok()?, path.extension());
        let is_library = extension.is_some_and(|kind| kind == "so" || kind == "dylib");
        let is_program = tree::is_executable(path, &file) && !is_library;
        is_program.then_some((path.to_owned(), file.modified().ok()?))
    });
    dated.collect()
}

/// Whether a line of a build's log reports an error. A linker's errors do not contain the word
/// "error".
fn is_error(line: &str) -> bool {
    let marks = ["error", "undefined reference", "multiple definition"];
    marks.iter().any(|mark| line.to_lowercase().contains(mark))
}

fn build_failure(cause: &str) -> Failure {
    Failure::BuildFailed(printable(cause.trim()).chars().take(CAUSE_LENGTH).collect())
}
