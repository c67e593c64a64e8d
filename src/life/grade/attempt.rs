//! What came of one entry on one test.

use std::path::PathBuf;
use std::time::Duration;

use parlor_life::chain::Components;
use parlor_life::course::grading::Difference;

use super::suite::Key;
use crate::runner::{Failure, Run, Verdict};

#[derive(Debug)]
pub(super) struct Attempt {
    pub(super) test: String,
    pub(super) time: Duration,
    pub(super) peak_bytes: u64,
    /// The word for the result in JSON and CSV.
    pub(super) result: &'static str,
    reason: Option<String>,
    /// How the program failed after it wrote the right output.
    warning: Option<String>,
    pub(super) difference: Option<Difference>,
    /// Where the run is kept.
    pub(super) folder: Option<PathBuf>,
}

impl Attempt {
    pub(super) fn judge(test: &str, key: &Key, components: Components, run: &Run) -> Self {
        let attempt = |result, reason, difference| Self {
            test: test.to_owned(),
            time: run.time,
            peak_bytes: run.peak_bytes,
            result,
            reason,
            warning: None,
            difference,
            folder: run.folder.clone(),
        };
        // The course's checker looks at the bytes alone, however the program ended by itself.
        let has_ended = matches!(
            run.failure,
            None | Some(Failure::Crashed { .. } | Failure::LeftChildren)
        );
        let output = run.output.as_deref().filter(|_| has_ended);
        let compared = output.map(|output| key.compare(output, components));
        match (compared, &run.failure) {
            (Some(None), failure) => Self {
                warning: failure.as_ref().map(|failure| format!("it {failure}")),
                ..attempt("passed", None, None)
            },
            (compared, Some(failure)) => {
                attempt(failure.key(), Some(failure.to_string()), compared.flatten())
            }
            (None, None) => attempt(
                "no_output",
                Some("wrote no output file; it is run as PROGRAM IN OUT".into()),
                None,
            ),
            (Some(Some(found)), None) => {
                let cause = found
                    .cause
                    .iter()
                    .map(|cause| format!("; likely cause: {cause}"));
                let reason = format!(
                    "line {}, {}{}",
                    found.line,
                    found.summary,
                    cause.collect::<String>()
                );
                attempt("wrong", Some(reason), Some(found))
            }
        }
    }
}

impl Verdict for Attempt {
    fn fault(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    fn explanation(&self) -> String {
        match (&self.reason, &self.difference) {
            (None, _) => match &self.warning {
                Some(warning) => format!("right, but {warning}"),
                None => "right".to_owned(),
            },
            (Some(reason), None) => reason.clone(),
            (_, Some(difference)) if self.result == "wrong" => difference.to_string(),
            (Some(reason), Some(difference)) => format!("{reason}\n{difference}"),
        }
    }
}
