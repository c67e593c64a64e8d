//! What went wrong in a file, and where.

use std::fmt;
use std::ops::Range;

use crate::printable;

/// An error shows about this many characters of the highlighted text, and as many on each side.
const CONTEXT: usize = 60;

/// A part of one line of a file. It has its own copy of the text, so it does not borrow the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    highlight: Range<usize>,
}

impl Place {
    pub(crate) fn new(line: usize, before: &str, part: &str, after: &str) -> Self {
        let mut excerpt = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", shown(&before[cut..])),
            None => shown(before),
        };
        let start = excerpt.len();
        excerpt += &shown_head(part);
        let highlight = start..excerpt.len();
        excerpt += &shown_head(after);
        Self {
            line,
            column: before.chars().count() + 1,
            excerpt,
            highlight,
        }
    }

    /// Returns the start of the file. Use it for errors without a line, such as a damaged archive.
    pub fn start_of_file() -> Self {
        Self::new(1, "", "", "")
    }

    /// The line number, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column number, counted in characters. The first column is 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The line, shortened if it is long, and safe to print.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }

    /// The byte range of [`Self::excerpt`] to highlight.
    pub fn highlight(&self) -> Range<usize> {
        self.highlight.clone()
    }
}

fn shown(text: &str) -> String {
    printable(&text.replace('\t', " ")).into_owned()
}

fn shown_head(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}…", shown(&text[..cut])),
        None => shown(text),
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}", self.line, self.column)
    }
}

/// An error in a file, or a warning about one.
///
/// Its text is safe to print: control characters copied from the file are escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

/// The fields of a `Diagnostic`. They are boxed because a small `Result` makes parsing faster.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    place: Place,
    message: String,
    related: Option<(Place, String)>,
    help: Option<String>,
    option: Option<&'static str>,
    file: Option<String>,
}

impl Diagnostic {
    /// A diagnostic whose `message` says what was expected at `place`.
    pub fn new(place: Place, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            place,
            message: safe(message),
            related: None,
            help: None,
            option: None,
            file: None,
        }))
    }

    /// Adds a second place, such as the first of two entries that conflict.
    #[must_use]
    pub fn with_related(mut self, place: Place, label: impl Into<String>) -> Self {
        self.0.related = Some((place, safe(label)));
        self
    }

    /// Adds advice on how to fix the file.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        (self.0.help, self.0.option) = (Some(safe(help)), None);
        self
    }

    /// Adds advice that ends with the name of an `option`, such as "to choose the rule, give `rule`".
    /// `start` is the text before the name.
    #[must_use]
    pub fn with_option(self, start: &str, option: &'static str) -> Self {
        let mut advised = self.with_help(format!("{start}`{option}`"));
        advised.0.option = Some(option);
        advised
    }

    /// Records that the place is in the file `name`, which the file being read refers to.
    #[must_use]
    pub fn in_file(mut self, name: &str) -> Self {
        self.0.file = Some(safe(name));
        self
    }

    /// The name that [`Self::in_file`] recorded, if any.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The two arguments of [`Self::with_option`], so that a caller can spell the option its own way.
    pub fn option(&self) -> Option<(&str, &'static str)> {
        let (help, option) = self.help().zip(self.0.option)?;
        Some((&help[..help.len() - option.len() - "``".len()], option))
    }

    /// Adds `lines` to each line number. Use it for a text that is a later part of a file.
    #[must_use]
    pub fn moved_down(mut self, lines: usize) -> Self {
        self.0.place.line += lines;
        if let Some((place, _)) = &mut self.0.related {
            place.line += lines;
        }
        self
    }

    /// Where the problem is.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// What the problem is.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The second place and its label, if [`Self::with_related`] added one.
    pub fn related(&self) -> Option<(&Place, &str)> {
        self.0
            .related
            .as_ref()
            .map(|(place, label)| (place, label.as_str()))
    }

    /// Advice on how to fix the problem.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

fn safe(text: impl Into<String>) -> String {
    printable(&text.into()).into_owned()
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file().map(|name| format!(" of {name}"));
        let (place, file) = (self.place(), file.unwrap_or_default());
        write!(formatter, "{place}{file}: {}", self.message())?;
        match self.related() {
            Some((place, label)) => write!(formatter, " ({place}: {label})"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Diagnostic {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cut_about_its_highlight() {
        let filler = "é".repeat(10_000);
        let place = Place::new(1, &filler, "bad", &filler);
        assert_eq!(place.column(), 10_001);
        assert_eq!(&place.excerpt()[place.highlight()], "bad");
        assert!(place.excerpt().chars().count() < 3 * CONTEXT);
    }

    #[test]
    fn escapes_from_the_file_are_spelled_out() {
        let place = Place::new(2, "\x1B[2J\t", "x", "");
        assert_eq!(place.excerpt(), r"\u{1b}[2J x");
        assert_eq!(&place.excerpt()[place.highlight()], "x");

        let diagnostic = Diagnostic::new(place.clone(), "two \x07").with_related(place, "first");
        assert_eq!(
            diagnostic.to_string(),
            r"line 2, column 6: two \u{7} (line 2, column 6: first)"
        );
    }
}
