//! Shows the warnings and progress of a running operation on the terminal, and handles Ctrl-C.

use std::fmt::Display;
use std::ops::ControlFlow;

use parlor_report::{Observer, Warning};

use crate::interrupt::Stop;
use crate::message;
use crate::progress::ProgressLine;

/// Shows the warnings and progress of one operation. Dropping it clears the progress line. Create a
/// new one for each operation.
#[derive(Debug, Default)]
pub(crate) struct Terminal {
    /// Set at the first progress report. Until then, a signal ends the program at once.
    work: Option<(Stop, ProgressLine)>,
}

impl Terminal {
    /// Makes a `Terminal` that catches signals from the start. Use it for an operation that can
    /// return an answer however early it is stopped.
    pub(crate) fn started() -> Self {
        let work = Some((Stop::new(), ProgressLine::new()));
        Self { work }
    }

    /// Removes the progress line before the command prints. Signals are still caught afterwards, so
    /// the command can finish saving its result.
    pub(crate) fn clear(&mut self) {
        if let Some((_, line)) = &mut self.work {
            *line = ProgressLine::new();
        }
    }

    /// Hides the progress line while `print` writes a message.
    fn print(&self, print: impl FnOnce()) {
        match &self.work {
            Some((_, line)) => line.suspend(print),
            None => print(),
        }
    }
}

impl Observer for Terminal {
    fn warn(&mut self, warning: Warning) {
        self.print(|| message::warn(&warning));
    }

    fn note(&mut self, text: &str) {
        self.print(|| message::note(text));
    }

    fn progress<P: Display>(&mut self, progress: impl FnOnce() -> P) -> ControlFlow<()> {
        let start = || (Stop::new(), ProgressLine::new());
        let (stop, line) = self.work.get_or_insert_with(start);
        line.update(|| progress().to_string());
        stop.check()
    }
}
