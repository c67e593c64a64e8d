//! Writes a pattern in a chosen format.

use std::io::Write;

use super::capacity::WriteError;
use super::kind::Format;
use super::{appendix, course, life106, macrocell, mcell, plaintext, rle};
use crate::pattern::Pattern;

impl Format {
    /// Writes a pattern. `out` should be buffered, because it gets many small writes.
    ///
    /// Under Conway's rule on the unbounded plane, `.cells` and Life 1.06 files get no extra lines
    /// for the generation or position, because some programs cannot read such lines. In all other
    /// cases this is the same as [`write_with_state`](Self::write_with_state).
    ///
    /// A two-state format gets only the live cells of a History or Super pattern. A rule file is
    /// written after the cells, unless it is [stored elsewhere](super::RuleFiles::stored).
    ///
    /// # Errors
    ///
    /// If `out` fails, or if the format cannot hold the pattern's size, states or grid. In the
    /// second case, nothing is written.
    pub fn write(self, pattern: &Pattern, mut out: impl Write) -> Result<(), WriteError> {
        self.write_to(pattern, false, &mut out)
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
        always_adds_state: bool,
        out: &mut dyn Write,
    ) -> Result<(), WriteError> {
        let unmarked = self
            .drops_marks_of(pattern)
            .then(|| pattern.without_marks());
        let pattern = &unmarked.flatten().unwrap_or_else(|| pattern.clone());
        if self.has_only_two_states() && pattern.cells().highest_state() > 1 {
            return Err(WriteError::States);
        }
        let adds_state = always_adds_state || !pattern.is_conway_on_the_plane();
        match self {
            Self::Rle => rle::write(pattern, out),
            Self::Plaintext => plaintext::write(pattern, adds_state, out),
            Self::Life106 => life106::write(pattern, adds_state, out),
            Self::Macrocell => macrocell::write(pattern, out),
            Self::Course => course::write(pattern, out),
            Self::MCell => mcell::write(pattern, out),
        }?;
        if let Some(file) = pattern.rule_file_to_write() {
            appendix::write(file, self, out)?;
        }
        Ok(())
    }
}
