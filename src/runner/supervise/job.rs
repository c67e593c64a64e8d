//! What a supervisor is asked to run, and what it answers.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::runner::failure::Failure;
use crate::runner::sandbox::View;

/// The limit on a run's output. It is generous: a plan for nine million cells is under 1 MiB.
pub(in crate::runner) const MAX_OUTPUT_BYTES: u64 = 64 << 20;

/// A shell command and its limits.
///
/// The command's standard streams are files. With pipes, we could wait forever for a command that
/// does not read its input, or for a child process that keeps the output open.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::runner) struct Job {
    pub(in crate::runner) command: String,
    pub(in crate::runner) stdin: Option<PathBuf>,
    pub(in crate::runner) stdout: PathBuf,
    pub(in crate::runner) stderr: PathBuf,
    /// The job's environment variables. Without a sandbox, the job also inherits our variables.
    pub(in crate::runner) variables: BTreeMap<String, String>,
    pub(in crate::runner) limits: Limits,
    /// The paths that the sandbox shows, and the job's temporary folder. `None` means no sandbox.
    pub(in crate::runner) sandbox: Option<(View, PathBuf)>,
    /// The command's current folder. With a sandbox, `folder`, `output` and `own_files` are paths
    /// inside the sandbox.
    pub(in crate::runner) folder: PathBuf,
    /// A file that the command was told to write.
    pub(in crate::runner) output: Option<PathBuf>,
    /// The folder whose total size is limited.
    pub(in crate::runner) own_files: PathBuf,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::runner) struct Limits {
    pub(in crate::runner) time: Duration,
    pub(in crate::runner) memory_bytes: u64,
    /// The limit on the total size of standard output, standard error and the output file.
    pub(in crate::runner) output_bytes: u64,
}

/// How a command ended. This is saved in `record.json`, so do not rename the fields.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::runner) struct Ending {
    pub(in crate::runner) time: Duration,
    pub(in crate::runner) peak_bytes: u64,
    pub(in crate::runner) exit_code: Option<i32>,
    pub(in crate::runner) failure: Option<Failure>,
}
