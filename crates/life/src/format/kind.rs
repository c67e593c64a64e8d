//! The formats that can be written, and what each can hold.

use std::fmt;

use super::mcell;
use crate::pattern::{Pattern, Topology};
use crate::{Edges, Family, Rule};

/// A format that patterns can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, with Golly's `#CXRLE` line for the position and generation.
    Rle,
    /// The `.cells` format: the bounding box, drawn in `.` and `O`.
    Plaintext,
    /// Life 1.06: the coordinates of each live cell.
    Life106,
    /// Golly's quadtree format. It is the only one that can hold very large patterns.
    Macrocell,
    /// A course input file for task 1 with 0 generations. Its grid is the pattern's bounded grid,
    /// or else the pattern's bounding box.
    Course,
    /// The format of Mirek's Cellebration.
    MCell,
}

impl Format {
    /// Returns whether `pattern` would run differently after being saved in this format. This
    /// happens only with the course's format, which holds only Conway's rule on a bounded plane. A
    /// change from the unbounded plane to a bounded plane is intended, and does not count.
    pub fn drops_rule_of(self, pattern: &Pattern) -> bool {
        let has_dead_edges = match pattern.topology() {
            Topology::Unbounded => true,
            Topology::Bounded(grid) => grid.edges() == Edges::Dead,
            Topology::Strip(_) => false,
        };
        let rule = pattern.rule().without_marks();
        let is_conway = *rule.as_ref().unwrap_or(pattern.rule()) == Rule::CONWAY;
        self == Self::Course && !(has_dead_edges && is_conway)
    }

    /// Returns whether Golly can open `pattern` in this format, if it has the pattern's rule.
    pub fn opens_in_golly(self, pattern: &Pattern) -> bool {
        let rule = pattern.rule();
        match self {
            Self::Macrocell => {
                !rule.has_blinking_background() && rule.family() != Family::LargerThanLife
            }
            _ => self != Self::Course,
        }
    }

    /// Returns a warning for the user who saves `pattern` in this format, if one is needed.
    pub fn caveat(self, pattern: &Pattern) -> Option<String> {
        let rule = pattern.spelled_rule();
        let is_off_centre = || match (pattern.topology(), pattern.cells().bounds()) {
            (Topology::Bounded(grid), Some(live)) if grid.edges() == Edges::Dead => {
                mcell::centred(&live, grid) != *live.top_left()
            }
            _ => false,
        };
        Some(match self {
            _ if self.drops_rule_of(pattern) => {
                format!("{self} does not keep the rule {rule}; RLE does")
            }
            _ if self.drops_marks_of(pattern) => {
                format!("{self} keeps only the live cells of {rule}; RLE keeps the marks too")
            }
            Self::Macrocell if !self.opens_in_golly(pattern) => format!(
                "Golly cannot open a macrocell file under {rule}; for Golly, save the pattern as RLE"
            ),
            Self::MCell if is_off_centre() => {
                "Golly moves the cells of an MCell file to the centre of the grid; for Golly, save the pattern as RLE".to_owned()
            }
            _ => return None,
        })
    }

    pub(super) fn has_only_two_states(self) -> bool {
        matches!(self, Self::Plaintext | Self::Life106 | Self::Course)
    }

    pub(super) fn drops_marks_of(self, pattern: &Pattern) -> bool {
        self.has_only_two_states() && pattern.rule().has_marks()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Rle => "RLE",
            Self::Plaintext => "the .cells format",
            Self::Life106 => "Life 1.06",
            Self::Macrocell => "macrocell",
            Self::Course => "the course's format",
            Self::MCell => "MCell",
        })
    }
}
