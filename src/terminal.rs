//! Shows the warnings and progress of a running operation on the terminal, and handles Ctrl-C.

use std::fmt::Display;
use std::ops::ControlFlow;

use parlor_report::{Observer, Warning};

use crate::interrupt::Stop;
use crate::message;
use crate::progress::ProgressLine;

/// Create a new `Terminal` for each call of an operation. Dropping it clears the progress line.
#[derive(Debug, Default)]
pub(crate) struct Terminal {
    /// Set at the first progress report. Until then, a signal ends the program at once.
    work: Option<(Stop, ProgressLine)>,
}

impl Terminal {
    /// For an operation that always has an answer: even a very early signal lets it finish.
    pub(crate) fn started() -> Self {
        let work = Some((Stop::new(), ProgressLine::new()));
        Self { work }
    }

    /// Removes the progress line before the command prints. The first signal still only asks the
    /// command to stop, so it can finish saving its result.
    pub(crate) fn clear(&mut self) {
        if let Some((_, line)) = &mut self.work {
            *line = ProgressLine::new();
        }
    }
}

impl Observer for Terminal {
    fn warn(&mut self, warning: Warning) {
        match &self.work {
            Some((_, line)) => line.suspend(|| message::warn(&warning)),
            None => message::warn(&warning),
        }
    }

    fn progress<P: Display>(&mut self, progress: impl FnOnce() -> P) -> ControlFlow<()> {
        let start = || (Stop::new(), ProgressLine::new());
        let (stop, line) = self.work.get_or_insert_with(start);
        line.update(|| progress().to_string());
        stop.check()
    }
}
