//! A file that was read: its pattern, its warnings, and whether the pattern is all of it.

use parlor_text::Diagnostic;

use super::detect::Syntax;
use super::kind::Format;
use crate::pattern::Pattern;

/// A file that was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) pattern: Pattern,
    pub(super) warnings: Vec<Diagnostic>,
    pub(super) syntax: Syntax,
    /// Whether the file holds more than a [`Pattern`] can.
    pub(super) is_partial: bool,
}

impl Reading {
    /// What is odd about the file, though its meaning is clear.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Whether the pattern, [saved](Format::write_with_state) over its file in `format`, would keep all that the file holds,
    /// and leave a file of the same kind. A course exercise, for one, would lose its task.
    pub fn can_be_replaced_by(&self, format: Format) -> bool {
        !self.is_partial
            && match format {
                Format::Rle | Format::Macrocell => true,
                Format::Plaintext => self.syntax == Syntax::Plaintext,
                Format::Course => false,
                Format::Life106 => {
                    self.syntax == Syntax::Life106 && self.pattern.description().is_empty()
                }
            }
    }

    /// The file's pattern.
    pub fn into_pattern(self) -> Pattern {
        self.pattern
    }
}
