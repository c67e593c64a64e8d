//! What goes to standard error: notes, warnings and errors, in colour only on a terminal.

use std::fmt::{self, Display};
use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use parlor_text::{Diagnostic, Place, printable};

/// A diagnostic, with the name of the file that it is about.
#[derive(Debug)]
pub(crate) struct FileFault {
    file: String,
    diagnostic: Diagnostic,
}

impl FileFault {
    pub(crate) fn new(file: &str, diagnostic: Diagnostic) -> Self {
        Self {
            file: printable(file).into_owned(),
            diagnostic,
        }
    }

    pub(crate) fn warn(&self) {
        self.show(Level::WARNING);
    }

    fn show(&self, level: Level<'_>) {
        let diagnostic = &self.diagnostic;
        let mut groups = vec![self.group(level, diagnostic.message(), diagnostic.place())];
        groups.extend(
            diagnostic
                .related()
                .map(|(place, label)| self.group(Level::NOTE, label, place)),
        );
        groups.extend(
            diagnostic
                .help()
                .map(|help| Group::with_title(Level::HELP.secondary_title(help))),
        );
        plain(Renderer::styled().render(&groups));
    }

    fn group<'a>(&'a self, level: Level<'a>, title: &'a str, place: &'a Place) -> Group<'a> {
        // The excerpt of a long line starts part way, so the column cannot be counted from it.
        let origin = Origin::path(&self.file)
            .line(place.line())
            .char_column(place.column());
        let snippet = Snippet::source(place.excerpt())
            .line_start(place.line())
            .annotation(AnnotationKind::Primary.span(place.highlight()));
        level.primary_title(title).element(origin).element(snippet)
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
        Some(fault) => fault.show(Level::ERROR),
        None => titled(Level::ERROR, format_args!("{error:#}")),
    }
}

pub(crate) fn warning(text: impl Display) {
    titled(Level::WARNING, text);
}

pub(crate) fn note(text: impl Display) {
    titled(Level::NOTE, text);
}

/// Shows a line as it is, so the caller makes any user's text in it printable.
pub(crate) fn plain(text: impl Display) {
    // Standard error is the last resort: there is nowhere to report that it failed.
    let _ = writeln!(anstream::stderr(), "{text}");
}

fn titled(level: Level<'_>, text: impl Display) {
    let text = text.to_string();
    let title = level.primary_title(printable(&text));
    plain(Renderer::styled().render(&[Group::with_title(title)]));
}
