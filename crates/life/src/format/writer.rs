//! Writes a pattern in a chosen format.

use std::io::Write;

use super::capacity::WriteError;
use super::kind::Format;
use super::{course, life106, macrocell, plaintext, rle};
use crate::pattern::Pattern;

impl Format {
    /// Writes a pattern. `out` should be buffered, because it gets many small writes.
    ///
    /// Under Conway's rule on the unbounded plane, `.cells` and Life 1.06 files get no extra lines
    /// for the generation or position, because some programs cannot read such lines. In all other
    /// cases this is the same as [`write_with_state`](Self::write_with_state).
    ///
    /// # Errors
    ///
    /// If the pattern is too large for this format, in which case nothing is written, or if
    /// `out` fails.
    pub fn write(self, pattern: &Pattern, mut out: impl Write) -> Result<(), WriteError> {
        self.write_to(pattern, !pattern.is_conway_on_the_plane(), &mut out)
    }

    /// Writes a pattern so that it reads back with its rule, grid, position and generation.
    /// `.cells` and Life 1.06 keep them in comments. Only the course's format cannot keep them.
    ///
    /// # Errors
    ///
    /// The same as for [`write`](Self::write).
    pub fn write_with_state(
        self,
        pattern: &Pattern,
        mut out: impl Write,
    ) -> Result<(), WriteError> {
        self.write_to(pattern, true, &mut out)
    }

    fn write_to(
        self,
        pattern: &Pattern,
        adds_state: bool,
        out: &mut dyn Write,
    ) -> Result<(), WriteError> {
        match self {
            Self::Rle => rle::write(pattern, out),
            Self::Plaintext => plaintext::write(pattern, adds_state, out),
            Self::Life106 => life106::write(pattern, adds_state, out),
            Self::Macrocell => macrocell::write(pattern, out),
            Self::Course => course::write(pattern, out),
        }
    }
}
