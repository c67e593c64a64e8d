//! The result of reading a file.

use parlor_text::Diagnostic;

use super::detect::Syntax;
use super::kind::Format;
use crate::pattern::Pattern;

/// A pattern that was read from a file, and the warnings about that file.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) pattern: Pattern,
    pub(super) warnings: Vec<Diagnostic>,
    pub(super) syntax: Syntax,
    /// Describes content of the file that a [`Pattern`] cannot store, if there is any.
    pub(super) dropped: Option<&'static str>,
}

impl Reading {
    /// Problems in the file that did not stop it from being read.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Describes what the file would lose, such as "its comments", if the pattern were
    /// [saved](Format::write_with_state) over it in `format`. Returns `None` if that is safe.
    pub fn loss_if_replaced_by(&self, format: Format) -> Option<&'static str> {
        self.dropped.or(match (format, self.syntax) {
            (Format::Rle | Format::Macrocell, _) | (Format::MCell, Syntax::MCell) => None,
            _ if format.drops_marks_of(&self.pattern) => Some("its marks"),
            (Format::Plaintext, Syntax::Plaintext) => None,
            (Format::Life106, _) if !self.pattern.description().is_empty() => Some("its comments"),
            (Format::Life106, Syntax::Life106) => None,
            (Format::Course, _) => Some("its format, and any rule, position or comments"),
            _ => Some("its original format"),
        })
    }

    /// Returns the file's pattern.
    pub fn into_pattern(self) -> Pattern {
        self.pattern
    }
}
