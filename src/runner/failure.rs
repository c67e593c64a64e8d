//! The ways in which an entry fails whatever it prints.

use std::fmt;

use serde::{Deserialize, Serialize};

/// It is kept with a run, so it is part of that format. Limits are in bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Failure {
    /// With the cause, in one line.
    BuildFailed(String),
    Crashed {
        status: String,
        /// The last line that it wrote to standard error.
        last_words: Option<String>,
    },
    TimedOut,
    OutOfMemory(u64),
    Flooded(u64),
    FilledDisk(u64),
    LeftChildren,
}

impl Failure {
    /// The word for it in JSON and CSV.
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
            Self::Crashed {
                status,
                last_words: None,
            } => write!(f, "ended with {status}"),
            Self::Crashed {
                status,
                last_words: Some(words),
            } => write!(f, "ended with {status} ({words})"),
            Self::TimedOut => write!(f, "ran out of time"),
            Self::OutOfMemory(limit) => write!(f, "used more than {} MiB of memory", limit >> 20),
            Self::Flooded(limit) => write!(f, "printed more than {} MiB", limit >> 20),
            Self::FilledDisk(limit) => write!(f, "wrote more than {} MiB of files", limit >> 20),
            Self::LeftChildren => write!(f, "left processes running"),
        }
    }
}
