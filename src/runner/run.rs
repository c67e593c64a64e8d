//! One program on one test.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use parlor_report::input::Input;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::args::Settings;
use super::failure::Failure;
use super::fingerprint::Fingerprint;
use super::program::Program;
use super::store::{FolderNames, Slot};
use super::supervise::{Ending, Job, Proceed, quote, supervise};
use crate::output::Destination;
use parlor_report::request::Memory;

/// What any run may print. A plan for nine million cells is under 1 MiB.
const MAX_OUTPUT_BYTES: u64 = 64 << 20;
/// What is kept of each file of a run that printed too much.
const FLOOD_SAMPLE_BYTES: u64 = 64 << 10;

const OUTPUT: &str = "output.txt";
const STDOUT: &str = "stdout.txt";
const STDERR: &str = "stderr.txt";

/// How a program is given its input, and gives its output.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) enum Calling {
    /// `PROGRAM < IN > OUT`
    Streams,
    /// `PROGRAM IN OUT`, where the right output has this many bytes.
    Files(u64),
}

/// An input, held in memory so that no entry can change what the next is given.
#[derive(Debug)]
pub(crate) struct Test {
    name: String,
    input: Input,
    calling: Calling,
    fingerprint: Fingerprint,
    folder: String,
}

impl Test {
    /// A test for each name, input and way of calling. Each gets a folder of its own.
    pub(crate) fn all(tests: impl IntoIterator<Item = (String, Input, Calling)>) -> Vec<Self> {
        let mut folders = FolderNames::default();
        let test = |(name, input, calling): (String, Input, Calling)| Self {
            folder: folders.claim(
                &Path::new(&name)
                    .file_name()
                    .unwrap_or("test".as_ref())
                    .to_string_lossy(),
            ),
            fingerprint: Fingerprint::of(&(Fingerprint::of_bytes(input.bytes()), calling)),
            name,
            input,
            calling,
        };
        tests.into_iter().map(test).collect()
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn input(&self) -> &Input {
        &self.input
    }
}

/// A run that has ended, now or in an earlier round.
#[derive(Debug, Default)]
pub(crate) struct Run {
    pub(crate) time: Duration,
    pub(crate) peak_bytes: u64,
    pub(crate) failure: Option<Failure>,
    /// None if it wrote no file, or too much.
    pub(crate) output: Option<Vec<u8>>,
    /// Where it is kept.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) is_reused: bool,
}

/// What is kept of a run, beside its files.
#[derive(Serialize, Deserialize)]
struct Kept {
    ending: Ending,
    output: Option<Fingerprint>,
}

impl Run {
    /// Runs the program, unless the same run is in the store.
    pub(super) fn obtain(
        program: &Program,
        test: &Test,
        settings: &Settings,
        proceed: Proceed<'_>,
    ) -> anyhow::Result<Self> {
        let slot = Slot(program.runs.join(&test.folder));
        let command = match &program.command {
            Ok(command) => command,
            Err(failure) => {
                // What an earlier version of the entry did must not be taken for this one's.
                let _ = fs::remove_dir_all(&slot.0);
                return Ok(Self {
                    failure: Some(failure.clone()),
                    ..Self::default()
                });
            }
        };
        let limits = (settings.timeout, settings.memory.map(|Memory(bytes)| bytes));
        let fingerprint = Fingerprint::of(&(&program.fingerprint, &test.fingerprint, limits));
        let finished = |ending: Ending, is_reused| Self {
            time: ending.time,
            peak_bytes: ending.peak_bytes,
            output: fs::read(slot.0.join(OUTPUT))
                .ok()
                .filter(|_| !matches!(ending.failure, Some(Failure::Flooded(_)))),
            failure: ending.failure,
            folder: settings.is_kept.then(|| slot.0.clone()),
            is_reused,
        };
        if let Some(Kept { ending, output }) = slot.recall(&fingerprint) {
            let run = finished(ending, true);
            if run.output_fingerprint() == output {
                return Ok(run);
            }
        }

        slot.clear()?;
        let ending = execute(command, program, test, &slot, settings, proceed)?;
        let run = finished(ending.clone(), false);
        if settings.is_kept {
            slot.remember(
                fingerprint,
                &Kept {
                    ending,
                    output: run.output_fingerprint(),
                },
            )?;
        } else {
            fs::remove_dir_all(&slot.0)?;
        }
        Ok(run)
    }

    /// Adds a file to the run, if runs are kept.
    pub(crate) fn keep(
        &self,
        name: &str,
        write: impl FnOnce(&mut (dyn Write + Send)) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        match &self.folder {
            Some(folder) => Destination::new(&folder.join(name), &[])?.write(write),
            None => Ok(()),
        }
    }

    fn output_fingerprint(&self) -> Option<Fingerprint> {
        self.output.as_deref().map(Fingerprint::of_bytes)
    }
}

/// Runs a command, and leaves its output and its standard error in the slot.
fn execute(
    command: &str,
    program: &Program,
    test: &Test,
    slot: &Slot,
    settings: &Settings,
    proceed: Proceed<'_>,
) -> anyhow::Result<Ending> {
    let scratch = TempDir::with_prefix("parlor-")?;
    let [input, output, workspace] =
        ["test.in", "test.out", "files"].map(|name| scratch.path().join(name));
    fs::write(&input, test.input.bytes())?;
    let mut job = Job {
        command: command.to_owned(),
        folder: ".".into(),
        variables: Vec::new(),
        stdin: None,
        stdout: slot.file(OUTPUT)?,
        stderr: slot.file(STDERR)?,
        output: None,
        timeout: settings.timeout,
        max_memory_bytes: settings
            .memory
            .map_or(u64::MAX, |Memory(bytes)| bytes as u64),
        max_output_bytes: MAX_OUTPUT_BYTES,
    };
    if let Some(files) = &program.files {
        mirror(files, &workspace)?;
        job.folder = workspace;
    }
    match test.calling {
        Calling::Streams => job.stdin = Some(input),
        Calling::Files(right_bytes) => {
            let [input_word, output_word] =
                [&input, &output].map(|path| quote(&path.to_string_lossy()));
            job.command = format!("{} {input_word} {output_word}", command.trim_end());
            job.stdout = slot.file(STDOUT)?;
            job.output = Some(output.clone());
            job.max_output_bytes += right_bytes;
        }
    }

    let ending = supervise(&job, proceed)?;
    if let Some(Failure::Flooded(_)) = ending.failure {
        for path in [&job.stdout, &job.stderr, &output]
            .into_iter()
            .filter(|path| path.is_file())
        {
            // The entry may have taken away our leave to write.
            let _ = shorten(path);
        }
    }
    // Reading a pipe of that name would never end.
    if output.is_file()
        && let Ok(written) = fs::read(&output)
    {
        fs::write(slot.file(OUTPUT)?, written)?;
    }
    Ok(ending)
}

fn shorten(path: &Path) -> io::Result<()> {
    let file = File::options().write(true).open(path)?;
    file.set_len(file.metadata()?.len().min(FLOOD_SAMPLE_BYTES))
}

/// Makes a folder that shows the built files, so that what a run leaves there is its own.
#[cfg(unix)]
fn mirror(files: &Path, workspace: &Path) -> io::Result<()> {
    fs::create_dir(workspace)?;
    fs::read_dir(files)?.try_for_each(|found| {
        let found = found?;
        std::os::unix::fs::symlink(found.path(), workspace.join(found.file_name()))
    })
}

/// Windows keeps symbolic links for administrators, so the files are copied.
#[cfg(not(unix))]
fn mirror(files: &Path, workspace: &Path) -> io::Result<()> {
    fs::create_dir(workspace)?;
    fs::read_dir(files)?.try_for_each(|found| {
        let found = found?;
        let (from, to) = (found.path(), workspace.join(found.file_name()));
        if from.is_dir() {
            mirror(&from, &to)
        } else {
            fs::copy(from, to).map(drop)
        }
    })
}
