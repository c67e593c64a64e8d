//! Helpers that all Life operations use to report progress and to check time limits.

use std::fmt::{self, Display};
use std::ops::ControlFlow;

use serde::Serialize;

use crate::{Deadline, Error, Observer};

/// A task's progress. The unit depends on the task: generations, tree nodes, or cells of a path.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct Steps {
    pub(super) done: u64,
    pub(super) total: u64,
}

/// Progress in two forms: a value that is serialised for JavaScript, and text for the terminal.
#[derive(Serialize)]
#[serde(transparent)]
struct Progress<T>(T, #[serde(skip)] String);

impl<T> Display for Progress<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.1)
    }
}

/// Reports `progress` to `observer`. Returns `Break` if the user or `deadline` stops the work.
pub(super) fn report<T: Serialize>(
    observer: &mut impl Observer,
    deadline: Deadline,
    progress: impl FnOnce() -> (T, String),
) -> ControlFlow<()> {
    observer.progress(|| {
        let (value, text) = progress();
        Progress(value, text)
    })?;
    deadline.check()
}

/// Builds the error for work that stopped without an answer. `unfinished` says what is missing.
pub(super) fn stopped(deadline: Deadline, unfinished: impl Display) -> Error {
    let cause = match deadline.check() {
        ControlFlow::Break(()) => "out of time",
        ControlFlow::Continue(()) => "interrupted",
    };
    Error::LimitReached(format!("{cause}: {unfinished}").into())
}
