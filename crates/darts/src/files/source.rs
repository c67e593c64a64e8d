//! Decodes a file's text, and describes the errors and warnings that are found in it.

use parlor_text::{Diagnostic, Place, Text, quoted};

pub(crate) fn decode(bytes: &[u8], most_bytes: usize) -> Result<Text<'_>, Diagnostic> {
    if bytes.len() <= most_bytes {
        return Text::decode(bytes);
    }
    let message = format!("the file is over the limit of {} MiB", most_bytes >> 20);
    Err(Diagnostic::new(Place::start_of_file(), message))
}

/// Returns the byte offset of `part` in `whole`. `part` must be a slice of `whole`.
pub(crate) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Returns the place of the first line of `part`, which must be a slice of `text`.
pub(crate) fn place(text: &Text<'_>, part: &str) -> Place {
    let before = (text.lines()).take_while(|line| line.text().as_ptr() <= part.as_ptr());
    let part = part.split(['\r', '\n']).next().unwrap_or_default();
    (before.last()).map_or_else(Place::start_of_file, |line| line.place(part))
}

/// An error or a warning about a slice of the text. Finding its line number is slow, so that is
/// done only when it becomes a [`Diagnostic`].
#[derive(Clone, Debug)]
pub(crate) struct Issue<'a> {
    part: &'a str,
    message: String,
    help: Option<String>,
}

impl<'a> Issue<'a> {
    pub(crate) fn new(part: &'a str, message: impl Into<String>) -> Self {
        Self {
            part,
            message: message.into(),
            help: None,
        }
    }

    pub(crate) fn expected(what: &str, found: &'a str) -> Self {
        Self::new(found, format!("expected {what}, found {}", quoted(found)))
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        let help = Some(help.into());
        Self { help, ..self }
    }

    /// Returns the same issue, but located at `part`. An issue in a JSON string needs this, because
    /// the parsed string is a copy and not a slice of the file.
    pub(crate) fn moved_to(self, part: &str) -> Issue<'_> {
        let Self { message, help, .. } = self;
        Issue {
            part,
            message,
            help,
        }
    }

    pub(crate) fn in_text(self, text: &Text<'_>) -> Diagnostic {
        let diagnostic = Diagnostic::new(place(text, self.part), self.message);
        match self.help {
            Some(help) => diagnostic.with_help(help),
            None => diagnostic,
        }
    }
}
