//! What came of one entry on one test.

use std::path::PathBuf;
use std::time::Duration;

use parlor_life::chain::Components;
use parlor_life::course::Exercise;
use parlor_life::course::grading::{self, Difference};
use parlor_report::input::Input;

use crate::runner::{Failure, Run, Verdict};

/// What a test asks, and its `.ref` file.
pub(super) struct Key {
    pub(super) exercise: Exercise,
    pub(super) answer: Input,
}

#[derive(Debug)]
pub(super) struct Attempt {
    pub(super) test: String,
    pub(super) time: Duration,
    pub(super) peak_bytes: u64,
    /// The word for the result in JSON and CSV.
    pub(super) result: &'static str,
    reason: Option<String>,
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
            difference,
            folder: run.folder.clone(),
        };
        // The course's checker looks at the bytes alone, however the program ended by itself.
        let has_ended = matches!(
            run.failure,
            None | Some(Failure::Crashed { .. } | Failure::LeftChildren)
        );
        let output = run.output.as_deref().filter(|_| has_ended);
        let compared = output
            .map(|output| grading::compare(&key.exercise, components, key.answer.bytes(), output));
        match (compared, &run.failure) {
            (Some(None), _) => attempt("passed", None, None),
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

    fn explanation(&self) -> String {
        match (&self.reason, &self.difference) {
            (None, _) => "right".to_owned(),
            (Some(reason), None) => reason.clone(),
            (_, Some(difference)) if self.result == "wrong" => difference.to_string(),
            (Some(reason), Some(difference)) => format!("{reason}\n{difference}"),
        }
    }
}
