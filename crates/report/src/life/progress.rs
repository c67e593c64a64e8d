//! Progress and time limits, as every Life operation handles them.

use std::fmt::{self, Display};
use std::ops::ControlFlow;

use serde::Serialize;

use crate::{Deadline, Error, Observer};

/// How far a task has come, in generations, nodes of the tree or cells of a chain.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct Steps {
    pub(super) done: u64,
    pub(super) total: u64,
}

/// JavaScript gets the value, and the command shows the text.
#[derive(Serialize)]
#[serde(transparent)]
struct Progress<T>(T, #[serde(skip)] String);

impl<T> Display for Progress<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.1)
    }
}

/// Offers a value and a line of text to the observer. Returns `Break` if the work must stop.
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

/// The error for work that was stopped before it had an answer. `unfinished` says what is missing.
pub(super) fn stopped(deadline: Deadline, unfinished: impl Display) -> Error {
    let cause = match deadline.check() {
        ControlFlow::Break(()) => "out of time",
        ControlFlow::Continue(()) => "interrupted",
    };
    Error::LimitReached(format!("{cause}: {unfinished}").into())
}
