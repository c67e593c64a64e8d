//! A run that has been judged, as the reports show it.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::failure::Failure;
use super::run::Run;

/// The result of one entry on one test. It serialises to the JSON of a run.
#[derive(Debug, Serialize)]
pub(crate) struct Attempt<T> {
    /// What only this game reports.
    #[serde(flatten)]
    pub(crate) details: T,
    /// The word for the result in JSON and CSV.
    pub(crate) result: &'static str,
    /// Why the run failed, in one line, if it did.
    pub(crate) reason: Option<String>,
    /// What went wrong in a run that passed anyway, in one line.
    pub(crate) warning: Option<String>,
    /// The whole verdict, which is saved for an appeal.
    #[serde(skip)]
    pub(crate) explanation: String,
    #[serde(serialize_with = "in_seconds")]
    pub(crate) time: Duration,
    /// The peak memory in MiB, rounded up.
    pub(crate) memory: u64,
    /// Where the run is kept, if it is.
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

    /// A run whose output is wrong.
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

    /// A run that did not end properly.
    pub(crate) fn failed(run: &Run<'_>, details: T, failure: &Failure) -> Self {
        Self::rejected(run, details, failure.key(), failure.to_string())
    }

    /// The reason or the warning. It is empty if nothing went wrong.
    pub(crate) fn problem(&self) -> &str {
        let problem = self.reason.as_ref().or(self.warning.as_ref());
        problem.map_or("", String::as_str)
    }
}

fn in_seconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_secs_f64())
}
