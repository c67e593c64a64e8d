//! The formats that can be written, and what each can hold.

use std::fmt;

use crate::pattern::{Pattern, Topology};
use crate::{Automaton, Edges, Rule};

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
    /// Golly's quadtree format, which alone holds patterns of astronomic size.
    Macrocell,
    /// The course's input for task 1 and no generations: the bounded grid, or else the bounding box.
    Course,
}

impl Format {
    /// Whether a file of this format would be read back with this rule.
    pub fn keeps_rule(self, rule: Rule) -> bool {
        self.keeps_automaton(&rule.into())
    }

    /// Whether a file of this format would be read back with this rule, of whatever kind.
    pub fn keeps_automaton(self, automaton: &Automaton) -> bool {
        self != Self::Course || *automaton == Automaton::default()
    }

    /// Whether a file of this format would be read back in this world.
    pub fn keeps_topology(self, topology: Topology) -> bool {
        self != Self::Course
            || matches!(topology, Topology::Bounded(grid) if grid.edges() == Edges::Dead)
    }

    /// Whether `pattern` would run differently when it is read back from this format. Only the
    /// course's format can do that: it holds only Conway's rule and a bounded plane. A pattern on
    /// the unbounded plane gets edges there, which is the purpose of that format and does not count.
    pub fn drops_rule_of(self, pattern: &Pattern) -> bool {
        let topology = pattern.topology();
        !self.keeps_automaton(pattern.automaton())
            || topology != Topology::Unbounded && !self.keeps_topology(topology)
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
