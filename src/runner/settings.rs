//! The limits, sandbox and folders that all the builds and runs of one command share.

use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, anyhow, bail};
use tempfile::TempDir;

use super::args::Args;
use super::entry::Entry;
use super::fingerprint::Fingerprint;
use super::machine;
use super::sandbox::Sandbox;
use super::secrets::Secrets;
use super::store::Store;
use super::supervise::{Limits, MAX_OUTPUT_BYTES, quote, supervise};
use super::workspace::Workspace;

#[derive(Debug)]
pub(super) struct Settings<'a> {
    pub(super) args: &'a Args,
    /// The limits of one run.
    pub(super) limits: Limits,
    /// `None` if there is no `--entries`, or with `--no-sandbox`.
    pub(super) sandbox: Option<Sandbox>,
    /// A hash of all the files and variables in the sandbox. It is `None` without `--keep` or
    /// without a sandbox (an entry could then read anything). If it is `None`, nothing is reused.
    pub(super) surroundings: Option<Fingerprint>,
    /// The command from `--wrap`.
    pub(super) wrap: Option<String>,
    pub(super) store: Store,
    secrets: Secrets,
    /// The parent of the temporary folders of all builds and runs. Without `--keep`, the folder of
    /// `store` is here too.
    temporary: TempDir,
}

impl<'a> Settings<'a> {
    pub(super) fn new(
        args: &'a Args,
        default_timeout: Duration,
        entries: &[Entry],
        inputs: &[&Path],
    ) -> anyhow::Result<Self> {
        let temporary = private_folder()
            .with_context(|| format!("cannot write in {}", env::temp_dir().display()))?;
        let root = args.keep.clone().unwrap_or(temporary.path().join("store"));
        let store = Store::open(&root)
            .with_context(|| format!("cannot keep runs in {}", root.display()))?;
        let named = args.paths().map(PathBuf::as_path);
        let secrets = Secrets::new(
            named
                .chain(inputs.iter().copied())
                .chain([&root, temporary.path()]),
        );
        let is_confined = !args.folders.is_empty() && !args.no_sandbox;
        let sandbox = is_confined.then(|| Sandbox::new(&args.allow, &secrets));
        let sandbox = sandbox.transpose()?;
        let wrap = (args.wrap.as_ref()).map(|command| wrapper(command, sandbox.as_ref()));
        let mut settings = Self {
            wrap: wrap.transpose()?,
            limits: Limits {
                time: args.timeout.map_or(default_timeout, |seconds| seconds.0),
                memory_bytes: args.memory.0 as u64,
                output_bytes: MAX_OUTPUT_BYTES,
            },
            sandbox,
            surroundings: None,
            args,
            store,
            secrets,
            temporary,
        };
        if let Some(Sandbox { view, variables }) = &settings.sandbox {
            for path in entries.iter().flat_map(Entry::paths) {
                if path.is_symlink() && view.shows(path) {
                    bail!(
                        "{} is a link to a place that every entry can read; copy it instead",
                        path.display()
                    );
                }
            }
            settings.try_sandbox()?;
            let fingerprint = || Fingerprint::of(&(view.fingerprint(), variables));
            settings.surroundings = args.keep.is_some().then(fingerprint);
        }
        Ok(settings)
    }

    /// Creates a temporary folder for one build or run. Only a submission (from `--entries`) uses
    /// the sandbox. The teacher's own `--entry` does not.
    pub(super) fn workspace(&self, is_submission: bool) -> anyhow::Result<Workspace<'_>> {
        let sandbox = self.sandbox.as_ref().filter(|_| is_submission);
        Workspace::new(self.temporary.path(), sandbox)
    }

    /// Runs a command that does nothing, to find out whether the sandbox works on this machine.
    fn try_sandbox(&self) -> anyhow::Result<()> {
        let workspace = self.workspace(true)?;
        let limits = Limits {
            time: Duration::MAX,
            memory_bytes: u64::MAX,
            ..self.limits
        };
        let job = workspace.job("true", limits);
        let cause = match supervise(&job, &|| Ok(())).map(|ending| ending.failure) {
            Ok(None) => return Ok(()),
            Ok(Some(failure)) => anyhow!("the shell {failure}"),
            Err(error) => error,
        };
        // The sandbox may have failed because the disk is full. If so, report the full disk.
        machine::check_room(self.temporary.path(), false)?;
        bail!(
            "there is no sandbox for the entries: {cause:#}. With --no-sandbox they run anyway, and \
             can read and change all that you can, including the answers"
        )
    }

    /// Whether the file or folder at `path` may be copied as a part of the submission at `root`.
    ///
    /// Parlor can read all of the teacher's files. So it must not follow a student's link to a file
    /// that the student's program is not allowed to read.
    pub(super) fn may_copy(&self, root: &Path, path: &Path) -> bool {
        let (Ok(real_root), Ok(real), Ok(file)) =
            (root.canonicalize(), path.canonicalize(), fs::metadata(path))
        else {
            return false;
        };
        // If the root is itself a link, it could lead to another entry or to the answers.
        let is_own = real.starts_with(&real_root)
            && !self.secrets.has_file(&file)
            && !(root.is_symlink() && self.secrets.cover(&real));
        is_own
            || match &self.sandbox {
                Some(sandbox) => sandbox.view.shows(&real),
                None => !self.secrets.cover(&real) && !self.secrets.has_file(&file),
            }
    }
}

/// Returns the `--wrap` command. If it starts with the path of a program, checks that program and
/// makes the path absolute, because each run starts in the entry's own folder.
fn wrapper(command: &str, sandbox: Option<&Sandbox>) -> anyhow::Result<String> {
    let mut words = shlex::Shlex::new(command);
    let Some(program) = words
        .next()
        .filter(|word| word.contains('/') && !word.contains(['=', '$', '~']))
    else {
        return Ok(command.to_owned());
    };
    machine::require(&program, sandbox)?;
    let is_program =
        |&end: &usize| command.get(..end).and_then(shlex::split) == Some(vec![program.clone()]);
    let end = (0..=command.len())
        .rfind(is_program)
        .unwrap_or(command.len());
    let absolute = quote(&path::absolute(&program)?.to_string_lossy());
    Ok(format!("{absolute} {}", &command[end..]))
}

/// A temporary folder that other users cannot open.
fn private_folder() -> std::io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("parlor-").tempdir()
}
