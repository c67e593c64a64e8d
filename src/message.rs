//! Prints notes, warnings and errors to standard error. Colour is used only on a terminal.
//!
//! Errors in input files are shown in the style of Rust's compiler. We do not use a crate for this:
//! those crates would report the wrong column when we show only part of a long line.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use parlor_report::input::{FileFault, Kind};
use parlor_report::request::Spelling;
use parlor_report::{Error, Warning};
use parlor_text::{Place, printable};
use unicode_width::UnicodeWidthStr;

const MARGIN: Style = AnsiColor::BrightBlue.on_default().bold();

#[derive(Clone, Copy, Debug)]
struct Level(&'static str, Style);

const ERROR: Level = Level("error", AnsiColor::Red.on_default().bold());
const WARNING: Level = Level("warning", AnsiColor::Yellow.on_default().bold());
const NOTE: Level = Level("note", AnsiColor::Green.on_default().bold());
const HELP: Level = Level("help", AnsiColor::Cyan.on_default().bold());

/// Prints `error` with its causes. For an error in an input file, also prints the file's line.
pub(crate) fn error(error: &anyhow::Error) {
    match error.downcast_ref::<Error>() {
        Some(Error::File(fault)) => show_fault(fault, ERROR),
        Some(error) => titled(ERROR, error.spell(Spelling::Flag)),
        None => titled(ERROR, format_args!("{error:#}")),
    }
}

pub(crate) fn warn(warning: &Warning) {
    match warning {
        Warning::File(fault) => show_fault(fault, WARNING),
        Warning::Answer(message) => titled(WARNING, message.spell(Spelling::Flag)),
    }
}

pub(crate) fn warning(text: impl Display) {
    titled(WARNING, text);
}

pub(crate) fn note(text: impl Display) {
    titled(NOTE, text);
}

/// Prints a line unescaped. The caller must first escape any untrusted text with `printable`.
pub(crate) fn plain(text: impl Display) {
    // If standard error cannot be written, there is nowhere else to report it.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

fn titled(Level(name, style): Level, text: impl Display) {
    plain(format_args!(
        "{style}{name}:{style:#} {}",
        printable(&text.to_string())
    ));
}

fn show_fault(fault: &FileFault, level: Level) {
    titled(level, fault.diagnostic.message());
    point_at(&fault.file, fault.diagnostic.place(), level);
    if let Some((place, label)) = fault.diagnostic.related() {
        titled(NOTE, label);
        point_at(&fault.file, place, NOTE);
    }
    if let Some(mut help) = fault.help(Spelling::Flag) {
        help.extend(
            fault
                .looks_like
                .map(|kind| format!("; try `parlor {}`", command_for(kind))),
        );
        titled(HELP, help);
    }
}

fn command_for(kind: Kind) -> &'static str {
    match kind {
        Kind::Map => "rescue solve MAP",
        Kind::Plan => "rescue check MAP PLAN",
        Kind::Course => "life course FILE",
        Kind::Pattern => "life run FILE",
        Kind::Throws => "darts fit FILE",
        Kind::Chart => "darts grade FILE",
        Kind::Roster => "darts handicap FILE",
    }
}

fn point_at(file: &str, place: &Place, Level(_, style): Level) {
    let (line, column) = (place.line(), place.column());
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
