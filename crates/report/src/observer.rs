//! How a running operation reports warnings and progress, and how it learns that it must stop.

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::Serialize;
use web_time::Instant;

use crate::Warning;
use crate::request::Seconds;

/// Receives an operation's warnings and progress. The command and the JavaScript API implement it.
pub trait Observer: Send {
    /// Shows a warning. It is called as soon as the problem is found, not at the end of the work.
    fn warn(&mut self, warning: Warning);

    /// Shows news that is not a problem, such as a rare find. An observer may ignore it.
    fn note(&mut self, _text: &str) {}

    /// Reports progress, and returns `Break` if the user wants to stop.
    ///
    /// This method is called very often, so it should run the `progress` closure only when it will
    /// show the result. The command line shows a line of text, and JavaScript receives JSON.
    fn progress<P: Display + Serialize>(&mut self, progress: impl FnOnce() -> P)
    -> ControlFlow<()>;
}

/// The moment at which a time limit ends, if there is one.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// The deadline that is `time_limit` from now. `None` gives a deadline that never passes.
    pub fn after(time_limit: Option<Seconds>) -> Self {
        Self(time_limit.map(|Seconds(limit)| Instant::now() + limit))
    }

    /// Returns `Break` once the time is up.
    pub fn check(self) -> ControlFlow<()> {
        match self.0 {
            Some(end) if Instant::now() >= end => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }
}
