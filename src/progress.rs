//! A line on the terminal that shows the progress of a long computation.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// The line appears only after this long, so a quick command shows nothing.
const QUIET_START: Duration = Duration::from_millis(300);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// A progress line. It is drawn on standard error if that is a terminal, and cleared when dropped.
#[derive(Debug)]
pub(crate) struct ProgressLine {
    bar: Option<ProgressBar>,
    next_draw: Mutex<Instant>,
}

impl ProgressLine {
    pub(crate) fn new() -> Self {
        let bar = io::stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
            ProgressBar::new_spinner().with_style(style.expect("the template is well formed"))
        });
        Self {
            bar,
            next_draw: Mutex::new(Instant::now() + QUIET_START),
        }
    }

    /// Hides the line while `print` writes to the terminal.
    pub(crate) fn suspend(&self, print: impl FnOnce()) {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    /// Shows the text from `describe`, which is called only when a redraw is due. So it is cheap to
    /// call this often, from any thread.
    pub(crate) fn update(&self, describe: impl FnOnce() -> String) {
        if let Some(bar) = &self.bar
            && let Ok(mut next_draw) = self.next_draw.try_lock()
            && Instant::now() >= *next_draw
        {
            *next_draw = Instant::now() + REDRAW_INTERVAL;
            bar.set_message(describe());
            bar.tick();
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
