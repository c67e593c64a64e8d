//! Runs one build, and finds the executable that it made.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::bail;
use parlor_text::printable;
use walkdir::WalkDir;

use super::failure::Failure;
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
pub(super) const REPORTED_LOG_BYTES: u64 = 8 << 10;
const CAUSE_LENGTH: usize = 200;

/// The shell command that runs a program, or the reason why the build failed.
pub(super) type Built = Result<String, Failure>;

/// Fails if `sample`, an empty program, does not build.
pub(super) fn check_compiler(
    sample: &Submission,
    settings: &Settings<'_>,
    proceed: Proceed<'_>,
) -> anyhow::Result<()> {
    let recipe = Recipe::built_in(sample)?.expect("each sample is in a built-in language");
    if let (_, Err(failure)) = compile(sample, &recipe, settings, proceed)? {
        bail!(
            "the compiler does not work on this machine: even an empty program {failure}. If the \
             compiler needs files outside the system's folders, give them to --allow"
        );
    }
    Ok(())
}

/// Copies the student's files to a temporary folder and builds them. Also returns that folder.
pub(super) fn compile<'a>(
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
        if let Some(first) = submission.program_files().next() {
            (job.variables).insert("SOURCE".into(), first.path.to_string_lossy().into());
        }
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
    } else if let Some(script) = submission.program_files().find(|file| file.is_executable) {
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

/// Whether a line of a build's log reports an error. The errors of a linker and of `make` do not
/// contain the word "error".
fn is_error(line: &str) -> bool {
    let marks = [
        "error",
        "undefined reference",
        "multiple definition",
        "  stop.",
    ];
    marks.iter().any(|mark| line.to_lowercase().contains(mark))
}

pub(super) fn build_failure(cause: &str) -> Failure {
    Failure::BuildFailed(printable(cause.trim()).chars().take(CAUSE_LENGTH).collect())
}
