//! What a supervisor is asked to run, and what it answers.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::runner::failure::Failure;
use crate::runner::sandbox::View;

/// What any run may print. A plan for nine million cells is under 1 MiB.
pub(in crate::runner) const MAX_OUTPUT_BYTES: u64 = 64 << 20;

/// A shell command and its limits.
///
/// Its streams are files, not pipes. So it cannot block us by not reading its input, or keep us
/// waiting by passing its output on to a child process.
#[derive(Debug, Serialize, Deserialize)]
pub(in crate::runner) struct Job {
    pub(in crate::runner) command: String,
    pub(in crate::runner) stdin: Option<PathBuf>,
    pub(in crate::runner) stdout: PathBuf,
    pub(in crate::runner) stderr: PathBuf,
    /// Added to our environment. In the sandbox they replace it.
    pub(in crate::runner) variables: BTreeMap<String, String>,
    pub(in crate::runner) limits: Limits,
    /// What the sandbox shows, and the workspace's folder. `None` runs the command unconfined.
    pub(in crate::runner) sandbox: Option<(View, PathBuf)>,
    /// The command's current folder. This path and the next two are as the command sees them.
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
    /// For both output streams and the output file together.
    pub(in crate::runner) output_bytes: u64,
}

/// How a command ended. It is saved with a kept run, so it is part of that format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::runner) struct Ending {
    pub(in crate::runner) time: Duration,
    pub(in crate::runner) peak_bytes: u64,
    pub(in crate::runner) exit_code: Option<i32>,
    pub(in crate::runner) failure: Option<Failure>,
}
