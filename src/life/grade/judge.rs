//! Judges the file that one entry wrote for one test.

use parlor_report::life::check::DifferenceReport;

use super::suite::Key;
use crate::runner::{self, Failure, Run};

pub(super) type Attempt = runner::Attempt<Details>;

#[derive(Debug, serde::Serialize)]
pub(super) struct Details {
    pub(super) test: String,
    pub(super) weight: f64,
    #[serde(flatten)]
    difference: DifferenceReport,
    /// The bug that probably made the output wrong.
    #[serde(skip)]
    pub(super) cause: Option<String>,
}

pub(super) fn judge(run: &Run<'_>, key: &Key, weight: f64) -> Attempt {
    // Like the course's checker, we compare the output even if the program crashed. But a program
    // that exceeded a limit fails the test, even if its output is right.
    let has_ended = matches!(
        run.failure(),
        None | Some(Failure::Crashed { .. } | Failure::LeftChildren)
    );
    let output = run.output.as_deref().filter(|_| has_ended);
    let difference = output.and_then(|output| key.compare(output));
    let details = Details {
        test: run.test.name.clone(),
        weight,
        difference: difference.as_ref().into(),
        cause: difference.as_ref().and_then(|found| found.cause.clone()),
    };
    match (run.failure(), difference) {
        (None, None) if output.is_some() => Attempt::passed(run, details, "passed", "right".into()),
        (Some(failure), None) if output.is_some() => Attempt {
            warning: Some(format!("it {failure}")),
            ..Attempt::passed(run, details, "passed", format!("right, but it {failure}"))
        },
        (None, None) => {
            let reason = "wrote no output file; it is run as PROGRAM IN OUT";
            Attempt::rejected(run, details, "no_output", reason.into())
        }
        (Some(failure), None) => Attempt::failed(run, details, failure),
        (Some(failure), Some(found)) => Attempt {
            explanation: format!("{failure}\n{found}"),
            ..Attempt::failed(run, details, failure)
        },
        (None, Some(found)) => {
            let mut reason = format!("line {}, {}", found.line, found.summary);
            reason.extend(
                found
                    .cause
                    .iter()
                    .map(|cause| format!("; likely cause: {cause}")),
            );
            Attempt {
                explanation: found.to_string(),
                ..Attempt::rejected(run, details, "wrong", reason)
            }
        }
    }
}
