//! The temporary folder of one build or one run.
//!
//! ```text
//! stdout, stderr        the command's two output streams
//! own/                  all that the command may write to; the sandbox shows it as /sandbox
//! own/files/            the command's current folder, with its own copy of the entry
//! own/tmp/, own/shm/    the sandbox's /tmp and /dev/shm
//! ```

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::TempDir;

use super::sandbox::{self, Sandbox};
use super::supervise::{Ending, Job, Limits, Proceed, supervise};
use super::{machine, tree};

pub(super) struct Workspace<'a> {
    folder: TempDir,
    sandbox: Option<&'a Sandbox>,
}

impl<'a> Workspace<'a> {
    pub(super) fn new(parent: &Path, sandbox: Option<&'a Sandbox>) -> anyhow::Result<Self> {
        let make = || {
            let folder = TempDir::new_in(parent)?;
            for name in ["own/files", "own/tmp", "own/shm"] {
                fs::create_dir_all(folder.path().join(name))?;
            }
            anyhow::Ok(Self { folder, sandbox })
        };
        make().with_context(|| format!("cannot write in {}", parent.display()))
    }

    /// Returns the real path of the file `name` in the folder that the command may write to.
    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("own").join(name)
    }

    /// Returns the same file as `path(name)`, but as the command sees it from inside the sandbox.
    pub(super) fn inner_path(&self, name: &str) -> PathBuf {
        match self.sandbox {
            Some(_) => Path::new(sandbox::WORKSPACE).join(name),
            None => self.path(name),
        }
    }

    pub(super) fn stdout(&self) -> PathBuf {
        self.folder.path().join("stdout")
    }

    /// Makes a job that runs `command` with no input, in the workspace's `own/files` folder.
    pub(super) fn job(&self, command: &str, limits: Limits) -> Job {
        Job {
            command: command.to_owned(),
            folder: self.inner_path("files"),
            variables: (self.sandbox)
                .map_or_else(BTreeMap::new, |sandbox| sandbox.variables.clone()),
            stdin: None,
            stdout: self.stdout(),
            stderr: self.folder.path().join("stderr"),
            output: None,
            own_files: self.inner_path(""),
            limits,
            sandbox: (self.sandbox)
                .map(|sandbox| (sandbox.view.clone(), self.folder.path().to_owned())),
        }
    }

    /// Runs a job. Returns an error if this machine failed, for example with a full disk, because
    /// the student must not be marked on such a run.
    pub(super) fn run(&self, job: &Job, proceed: Proceed<'_>) -> anyhow::Result<Ending> {
        let kills_before = machine::out_of_memory_kills();
        let ending = supervise(job, proceed)?;
        tree::unlock(self.folder.path());
        machine::check_resources(&ending, &job.stderr, self.folder.path(), kills_before)?;
        machine::check_programs(&ending, job, self.sandbox)?;
        Ok(ending)
    }
}

impl Drop for Workspace<'_> {
    fn drop(&mut self) {
        tree::unlock(self.folder.path());
    }
}
