//! The formats that can be written, and what each can hold.

use std::fmt;

use crate::pattern::{Pattern, Topology};
use crate::{Edges, Rule};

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
        self == Self::Course && !(has_dead_edges && *pattern.rule() == Rule::CONWAY)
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
        })
    }
}
