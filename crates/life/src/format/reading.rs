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
    /// Whether the file has content that a [`Pattern`] cannot store.
    pub(super) is_partial: bool,
}

impl Reading {
    /// Problems in the file that did not stop it from being read.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Returns whether it is safe to [save](Format::write_with_state) the pattern over its own file
    /// in `format`. It is unsafe if the file would lose information, such as a course file's task
    /// number.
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

    /// Returns the file's pattern.
    pub fn into_pattern(self) -> Pattern {
        self.pattern
    }
}
