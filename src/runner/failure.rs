//! The ways in which a build or a run can fail, whatever its output is.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Why a build or run failed. A number in a variant is the limit that was exceeded, in bytes.
/// Failures are saved in `record.json`, so do not rename the variants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Failure {
    /// The build failed. The string gives the cause, in one line.
    BuildFailed(String),
    Crashed {
        status: String,
        /// The last line that the program wrote to standard error.
        last_words: Option<String>,
    },
    TimedOut,
    OutOfMemory(u64),
    /// The program printed too much.
    Flooded(u64),
    /// The files in the program's own folders grew too large.
    FilledDisk(u64),
    LeftChildren,
}

impl Failure {
    /// Returns the value of `result` in JSON and CSV.
    pub(crate) fn key(&self) -> &'static str {
        match self {
            Self::BuildFailed(_) => "build_failed",
            Self::Crashed { .. } => "crashed",
            Self::TimedOut => "timed_out",
            Self::OutOfMemory(_) => "out_of_memory",
            Self::Flooded(_) | Self::FilledDisk(_) => "flooded",
            Self::LeftChildren => "left_children",
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuildFailed(cause) => write!(f, "did not build: {cause}"),
            Self::Crashed { status, last_words } => {
                write!(f, "ended with {status}")?;
                last_words
                    .iter()
                    .try_for_each(|line| write!(f, " ({line})"))
            }
            Self::TimedOut => write!(f, "ran out of time"),
            Self::OutOfMemory(limit) => write!(f, "used more than {} MiB of memory", limit >> 20),
            Self::Flooded(limit) => write!(f, "printed more than {} MiB", limit >> 20),
            Self::FilledDisk(limit) => write!(f, "wrote more than {} MiB of files", limit >> 20),
            Self::LeftChildren => write!(f, "left processes running"),
        }
    }
}
