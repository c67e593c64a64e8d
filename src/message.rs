//! What goes to standard error: notes, warnings and errors, in colour only on a terminal.
//!
//! A fault in a file is drawn as Rust's compiler draws one. The usual crates for that count the
//! column from the text that they are given, which is wrong for the excerpt of a long line.

use std::fmt::{self, Display};
use std::io::Write;

use anstyle::{AnsiColor, Style};
use parlor_text::{Diagnostic, Place, printable};
use unicode_width::UnicodeWidthStr;

const MARGIN: Style = AnsiColor::BrightBlue.on_default().bold();

#[derive(Clone, Copy, Debug)]
struct Level(&'static str, Style);

const ERROR: Level = Level("error", AnsiColor::Red.on_default().bold());
const WARNING: Level = Level("warning", AnsiColor::Yellow.on_default().bold());
const NOTE: Level = Level("note", AnsiColor::Green.on_default().bold());
const HELP: Level = Level("help", AnsiColor::Cyan.on_default().bold());

/// A diagnostic, with the name of the file that it is about.
#[derive(Debug)]
pub(crate) struct FileFault {
    file: String,
    diagnostic: Diagnostic,
}

impl FileFault {
    pub(crate) fn new(file: &str, diagnostic: Diagnostic) -> Self {
        let file = printable(file).into_owned();
        Self { file, diagnostic }
    }

    pub(crate) fn warn(&self) {
        self.show(WARNING);
    }

    fn show(&self, level: Level) {
        titled(level, self.diagnostic.message());
        self.point_at(self.diagnostic.place(), level);
        if let Some((place, label)) = self.diagnostic.related() {
            titled(NOTE, label);
            self.point_at(place, NOTE);
        }
        if let Some(help) = self.diagnostic.help() {
            titled(HELP, help);
        }
    }

    fn point_at(&self, place: &Place, Level(_, style): Level) {
        let (file, line, column) = (&self.file, place.line(), place.column());
        let (excerpt, highlight) = (place.excerpt(), place.highlight());
        let gutter = " ".repeat(line.to_string().len());
        plain(format_args!(
            "{gutter}{MARGIN}-->{MARGIN:#} {file}:{line}:{column}"
        ));
        if excerpt.is_empty() {
            return;
        }
        let indent = " ".repeat(excerpt[..highlight.start].width());
        let carets = "^".repeat(excerpt[highlight].width().max(1));
        plain(format_args!("{gutter} {MARGIN}|{MARGIN:#}"));
        plain(format_args!("{MARGIN}{line} |{MARGIN:#} {excerpt}"));
        plain(format_args!(
            "{gutter} {MARGIN}|{MARGIN:#} {indent}{style}{carets}{style:#}"
        ));
    }
}

impl Display for FileFault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.file, self.diagnostic)
    }
}

impl std::error::Error for FileFault {}

/// Shows an error with its causes, or with its line if it is a fault in a file.
pub(crate) fn error(error: &anyhow::Error) {
    match error.downcast_ref::<FileFault>() {
        Some(fault) => fault.show(ERROR),
        None => titled(ERROR, format_args!("{error:#}")),
    }
}

pub(crate) fn warning(text: impl Display) {
    titled(WARNING, text);
}

pub(crate) fn note(text: impl Display) {
    titled(NOTE, text);
}

/// Shows a line as it is, so the caller makes any user's text in it printable.
pub(crate) fn plain(text: impl Display) {
    // Standard error is the last resort: there is nowhere to report that it failed.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

fn titled(Level(name, style): Level, text: impl Display) {
    plain(format_args!(
        "{style}{name}:{style:#} {}",
        printable(&text.to_string())
    ));
}
