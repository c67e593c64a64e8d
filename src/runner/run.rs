//! Runs one program on one test.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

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

/// If a run writes too much, we save only this many bytes of each output file.
const FLOOD_SAMPLE_BYTES: u64 = 64 << 10;

const OUTPUT: &str = "output.txt";
const STDOUT: &str = "stdout.txt";
const STDERR: &str = "stderr.txt";

/// How a program gets its input and returns its output.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) enum Calling {
    /// `PROGRAM < IN > OUT`
    Streams,
    /// `PROGRAM IN OUT`. The number is the size of the right output, in bytes.
    Files(u64),
}

/// One test's input. It stays in memory, so an entry cannot change what later entries read.
#[derive(Debug)]
pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) input: Input,
    calling: Calling,
    fingerprint: Fingerprint,
    /// The name of the folder that holds an entry's run on this test.
    folder: String,
}

impl Test {
    /// Makes the tests from their names and inputs, and gives each a different folder name.
    pub(crate) fn all(tests: impl IntoIterator<Item = (String, Input, Calling)>) -> Vec<Self> {
        let mut folders = FolderNames::default();
        let test = |(name, input, calling): (String, Input, Calling)| {
            let file_name = Path::new(&name).file_name().unwrap_or("test".as_ref());
            Self {
                folder: folders.claim(&file_name.to_string_lossy()),
                fingerprint: Fingerprint::of(&(Fingerprint::of_bytes(input.bytes()), calling)),
                name,
                input,
                calling,
            }
        };
        tests.into_iter().map(test).collect()
    }
}

/// A run that has ended, either just now or in an earlier command.
#[derive(Debug)]
pub(crate) struct Run<'a> {
    pub(crate) program: &'a Program,
    pub(crate) test: &'a Test,
    /// `None` if the program wrote no output file, or wrote too much.
    pub(crate) output: Option<Vec<u8>>,
    /// The run's folder under `--keep`. It is `None` without `--keep`.
    pub(crate) folder: Option<PathBuf>,
    pub(super) ending: Ending,
    pub(super) is_reused: bool,
}

/// What we save about a run in its `record.json`.
#[derive(Serialize, Deserialize)]
struct Kept {
    ending: Ending,
    output: Option<Fingerprint>,
}

impl<'a> Run<'a> {
    /// Runs the program on the test, or reuses the same run from the `--keep` folder.
    pub(super) fn obtain(
        program: &'a Program,
        test: &'a Test,
        settings: &Settings<'_>,
        proceed: Proceed<'_>,
    ) -> anyhow::Result<Self> {
        let path = program.folder.join("runs").join(&test.folder);
        let slot = settings.store.slot(&path);
        let is_kept = settings.args.keep.is_some() && program.command.is_ok();
        let finished = |ending: Ending, is_reused| Self {
            program,
            test,
            output: fs::read(slot.folder.join(OUTPUT))
                .ok()
                .filter(|_| !is_flood(&ending)),
            folder: is_kept.then(|| slot.folder.clone()),
            ending,
            is_reused,
        };
        let Ok(command) = &program.command else {
            // The build failed. Remove any run that was saved for an earlier version of the entry.
            slot.remove()?;
            let failure = program.failure().cloned();
            let ending = Ending {
                failure,
                ..Ending::default()
            };
            return Ok(finished(ending, false));
        };
        let fingerprint = program.fingerprint.as_ref().map(|program| {
            let plain = Fingerprint::of(&(program, &test.fingerprint, settings.limits));
            (settings.wrap.iter()).fold(plain, |plain, wrap| Fingerprint::of(&(plain, wrap)))
        });
        if let Some(Kept { ending, output }) = slot.recall(fingerprint.as_ref()) {
            let run = finished(ending, true);
            if run.output_fingerprint() == output {
                return Ok(run);
            }
        }

        let ending = execute(command, program, test, &slot, settings, proceed)?;
        let run = finished(ending.clone(), false);
        if is_kept {
            let output = run.output_fingerprint();
            slot.remember(fingerprint, &Kept { ending, output })?;
        } else {
            slot.remove()?;
        }
        Ok(run)
    }

    pub(crate) fn failure(&self) -> Option<&Failure> {
        self.ending.failure.as_ref()
    }

    /// Adds a file to the run's folder, if runs are kept.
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

/// Runs `command`, and copies its output files to the run's folder, `slot`. After a failure of the
/// machine, such as a full disk, the old files in `slot` stay unchanged.
fn execute(
    command: &str,
    program: &Program,
    test: &Test,
    slot: &Slot,
    settings: &Settings<'_>,
    proceed: Proceed<'_>,
) -> anyhow::Result<Ending> {
    let workspace = settings.workspace(program.files.is_some())?;
    let wrapped = (settings.wrap.as_ref()).map(|wrap| format!("{wrap} {command}"));
    let command = wrapped.as_deref().unwrap_or(command);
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
        // Copy only a regular file. A link could point to the answer file, and reading a pipe could
        // block forever.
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
