//! A run that has been judged, as the reports show it.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::failure::Failure;
use super::run::Run;

/// The result of one entry on one test. It serialises to the JSON of a run.
#[derive(Debug, Serialize)]
pub(crate) struct Attempt<T> {
    /// The fields that are specific to one game, such as the score of a rescue plan.
    #[serde(flatten)]
    pub(crate) details: T,
    /// The result as a keyword, such as `crashed`, for JSON and CSV.
    pub(crate) result: &'static str,
    /// Why the run failed, in one line, if it did.
    pub(crate) reason: Option<String>,
    /// What went wrong in a run that passed anyway, in one line.
    pub(crate) warning: Option<String>,
    /// The full explanation of the result. It is saved as `verdict.txt` in the run's folder.
    #[serde(skip)]
    pub(crate) explanation: String,
    #[serde(serialize_with = "in_seconds")]
    pub(crate) time: Duration,
    /// The peak memory in MiB, rounded up.
    pub(crate) memory: u64,
    /// The run's folder under `--keep`. It is `None` without `--keep`.
    pub(crate) folder: Option<PathBuf>,
}

impl<T> Attempt<T> {
    pub(crate) fn passed(
        run: &Run<'_>,
        details: T,
        result: &'static str,
        explanation: String,
    ) -> Self {
        Self {
            details,
            result,
            reason: None,
            warning: None,
            explanation,
            time: run.ending.time,
            memory: run.ending.peak_bytes.div_ceil(1 << 20),
            folder: run.folder.clone(),
        }
    }

    /// Records a run whose output is wrong.
    pub(crate) fn rejected(
        run: &Run<'_>,
        details: T,
        result: &'static str,
        reason: String,
    ) -> Self {
        Self {
            reason: Some(reason.clone()),
            ..Self::passed(run, details, result, reason)
        }
    }

    /// Records a run that crashed, exceeded a limit, or could not start because the build failed.
    pub(crate) fn failed(run: &Run<'_>, details: T, failure: &Failure) -> Self {
        Self::rejected(run, details, failure.key(), failure.to_string())
    }

    /// Returns why the run failed, or else its warning. Returns "" if nothing went wrong.
    pub(crate) fn problem(&self) -> &str {
        let problem = self.reason.as_ref().or(self.warning.as_ref());
        problem.map_or("", String::as_str)
    }
}

fn in_seconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_secs_f64())
}
