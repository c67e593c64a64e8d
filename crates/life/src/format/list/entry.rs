//! One pattern of a list, before it is parsed.

use parlor_text::{Diagnostic, Place, Text};

use crate::format::Reader;
use crate::pattern::Pattern;

/// The text of one pattern.
#[derive(Default)]
pub(crate) struct Entry {
    pub(super) text: String,
    lines_before: usize,
}

impl Entry {
    /// Adds `line`, which has `lines_before` lines before it in the list.
    pub(super) fn push(&mut self, line: &str, lines_before: usize) {
        if self.text.is_empty() {
            self.lines_before = lines_before;
        }
        self.text.extend([line, "\n"]);
    }

    pub(crate) fn len(&self) -> usize {
        self.text.len()
    }

    /// Parses the pattern. The line numbers in the error and in `warnings` are those of the list.
    pub(crate) fn read(
        &self,
        reader: &Reader,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Pattern, Diagnostic> {
        let in_list = |diagnostic: Diagnostic| diagnostic.moved_down(self.lines_before);
        let reading = reader.read(self.text.as_bytes()).map_err(in_list)?;
        warnings.extend(reading.warnings().iter().cloned().map(in_list));
        Ok(reading.into_pattern())
    }

    /// Creates an error that points at the start of this pattern.
    pub(crate) fn error(&self, message: impl Into<String>) -> Diagnostic {
        let first_line = |text: Text| text.lines().next().map(|line| line.place(line.trimmed()));
        let place = Text::decode(self.text.as_bytes()).ok().and_then(first_line);
        Diagnostic::new(place.unwrap_or_else(Place::start_of_file), message)
            .moved_down(self.lines_before)
    }
}
