//! One program on one test.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use parlor_report::input::Input;
use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::fingerprint::Fingerprint;
use super::program::Program;
use super::settings::Settings;
use super::store::{FolderNames, Slot};
use super::supervise::{Ending, Proceed, quote};
use super::tree;
use crate::output::Destination;

/// How much is kept of each file of a run that wrote too much.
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

/// What the record of a kept run holds.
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
        settings: &Settings<'_>,
        proceed: Proceed<'_>,
    ) -> anyhow::Result<Self> {
        let slot = settings
            .store
            .slot(&program.folder.join("runs").join(&test.folder));
        let command = match &program.command {
            Ok(command) => command,
            Err(failure) => {
                // A run of an earlier version of the entry must not look like a run of this one.
                slot.remove()?;
                return Ok(Self {
                    failure: Some(failure.clone()),
                    ..Self::default()
                });
            }
        };
        let fingerprint = (program.fingerprint.as_ref())
            .map(|program| Fingerprint::of(&(program, &test.fingerprint, settings.limits)));
        let finished = |ending: Ending, is_reused| Self {
            time: ending.time,
            peak_bytes: ending.peak_bytes,
            output: fs::read(slot.folder.join(OUTPUT))
                .ok()
                .filter(|_| !is_flood(&ending)),
            failure: ending.failure,
            folder: settings.args.keep.is_some().then(|| slot.folder.clone()),
            is_reused,
        };
        if let Some(Kept { ending, output }) = slot.recall(fingerprint.as_ref()) {
            let run = finished(ending, true);
            if run.output_fingerprint() == output {
                return Ok(run);
            }
        }

        let ending = execute(command, program, test, &slot, settings, proceed)?;
        let run = finished(ending.clone(), false);
        if run.folder.is_some() {
            let output = run.output_fingerprint();
            slot.remember(fingerprint, &Kept { ending, output })?;
        } else {
            slot.remove()?;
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

/// Runs a command, and saves what it wrote in the slot. If this machine fails, the slot is not touched.
fn execute(
    command: &str,
    program: &Program,
    test: &Test,
    slot: &Slot,
    settings: &Settings<'_>,
    proceed: Proceed<'_>,
) -> anyhow::Result<Ending> {
    let workspace = settings.workspace(program.files.is_some())?;
    let mut job = workspace.job(command, settings.limits);
    fs::write(workspace.path("test.in"), test.input.bytes())?;
    match &program.files {
        Some(files) => tree::copy(files, &workspace.path("files"))?,
        None => job.folder = ".".into(),
    }
    let mut results = vec![(job.stderr.clone(), STDERR)];
    match test.calling {
        Calling::Streams => {
            job.stdin = Some(workspace.path("test.in"));
            results.push((workspace.stdout(), OUTPUT));
        }
        Calling::Files(right_bytes) => {
            let [input, output] = ["test.in", "test.out"]
                .map(|name| quote(&workspace.inner_path(name).to_string_lossy()));
            job.command = format!("{} {input} {output}", command.trim_end());
            job.output = Some(workspace.inner_path("test.out"));
            job.limits.output_bytes += right_bytes;
            results.extend([
                (workspace.stdout(), STDOUT),
                (workspace.path("test.out"), OUTPUT),
            ]);
        }
    }

    let ending = workspace.run(&job, proceed)?;
    let limit = if is_flood(&ending) {
        FLOOD_SAMPLE_BYTES
    } else {
        job.limits.output_bytes
    };
    slot.clear()?;
    for (path, name) in results {
        // Only a regular file counts. A link could lead to the answer, and reading a pipe never ends.
        if path.symlink_metadata().is_ok_and(|file| file.is_file()) {
            let mut saved = File::create(slot.folder.join(name))?;
            io::copy(&mut File::open(path)?.take(limit), &mut saved)?;
        }
    }
    Ok(ending)
}

fn is_flood(ending: &Ending) -> bool {
    matches!(
        ending.failure,
        Some(Failure::Flooded(_) | Failure::FilledDisk(_))
    )
}
