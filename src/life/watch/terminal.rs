//! Puts the terminal in full-screen mode. Restores it on every kind of exit, even after a panic.

use std::io::{self, Write};
use std::panic;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// The size to assume if the terminal does not report one.
const USUAL_SIZE: Size = Size {
    columns: 80,
    rows: 24,
};

/// The most columns or rows that we draw. A character shows up to 2 by 4 dots, and the total number
/// of dots must fit in a `View`.
const MAX_SIDE: u16 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) columns: usize,
    pub(super) rows: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Plain(String),
    Reversed(String),
}

/// While this value exists, the terminal is in raw mode and shows its alternate screen.
pub(super) struct Terminal {
    shown: Vec<Row>,
}

impl Terminal {
    pub(super) fn take_over() -> io::Result<Self> {
        // Restore the terminal before a panic's message is printed, or the message would be lost with
        // the alternate screen.
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        let terminal = Self { shown: Vec::new() };
        execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap)?;
        Ok(terminal)
    }

    pub(super) fn size() -> Size {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => Size {
                columns: columns.min(MAX_SIDE).into(),
                rows: rows.min(MAX_SIDE).into(),
            },
            _ => USUAL_SIZE,
        }
    }

    /// Makes the next [`show`](Self::show) draw every row. This is needed after a resize.
    pub(super) fn forget(&mut self) {
        self.shown.clear();
    }

    /// Draws the rows that changed, in one write, so that nothing flickers.
    pub(super) fn show(&mut self, rows: Vec<Row>) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (number, row) in (0..).zip(&rows) {
            if self.shown.get(usize::from(number)) == Some(row) {
                continue;
            }
            queue!(bytes, MoveTo(0, number), Clear(ClearType::CurrentLine))?;
            match row {
                Row::Plain(text) => queue!(bytes, Print(text.trim_end()))?,
                Row::Reversed(text) => queue!(
                    bytes,
                    SetAttribute(Attribute::Reverse),
                    Print(text),
                    SetAttribute(Attribute::Reset)
                )?,
            }
        }
        self.shown = rows;
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Leaves full-screen mode. Errors are ignored, because they mean that the terminal was closed.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), EnableLineWrap, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
