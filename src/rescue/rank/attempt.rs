//! What came of one entry on one map.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use parlor_rescue::contest::Solved;
use parlor_rescue::{Map, Rejection, Score};

use super::supervise::{Ending, MAX_OUTPUT_BYTES};
use crate::rescue::verdict;

#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub(super) time: Duration,
    pub(super) result: Result<Score, Failure>,
}

/// Why an entry failed a map.
#[derive(Clone, Debug)]
pub(super) enum Failure {
    Invalid(Rejection),
    /// With the last line that it wrote to standard error.
    Crashed(ExitStatus, Option<String>),
    TimedOut,
    Flooded,
    LeftChildren,
}

impl Attempt {
    pub(super) fn judge(map: &Map, Ending { time, output }: Ending) -> Self {
        let check = |plan: Vec<u8>| parlor_rescue::check(map, &plan).map_err(Failure::Invalid);
        Self {
            time,
            result: output.and_then(check),
        }
    }

    pub(super) fn solved(&self) -> Option<Solved> {
        self.result
            .as_ref()
            .ok()
            .map(|&score| Solved::new(score, self.time))
    }
}

impl Failure {
    /// The word for it in JSON.
    pub(super) fn key(&self) -> &'static str {
        match self {
            Self::Invalid(_) => "invalid",
            Self::Crashed(..) => "crashed",
            Self::TimedOut => "timed_out",
            Self::Flooded => "flooded",
            Self::LeftChildren => "left_children",
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(fault) => write!(f, "invalid plan, {}", verdict::describe(Err(fault))),
            Self::Crashed(status, None) => write!(f, "ended with {status}"),
            Self::Crashed(status, Some(last_words)) => {
                write!(f, "ended with {status} ({last_words})")
            }
            Self::TimedOut => write!(f, "ran out of time"),
            Self::Flooded => write!(f, "printed more than {} MiB", MAX_OUTPUT_BYTES >> 20),
            Self::LeftChildren => write!(f, "left processes running"),
        }
    }
}
