//! The formats that can be written, and what each can hold.

use std::fmt;
use std::io::{self, Write};

use num_bigint::BigUint;

use super::limits::{MAX_BLOCKS, MAX_DRAWN_CELLS};
use super::{course, life106, macrocell, plaintext, rle};
use crate::pattern::{Bounds, Cells, MAX_FLAT_LEVEL, Pattern, PatternError, Point, Topology};
use crate::{Edges, Grid, Rule};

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
    /// Writes a pattern, in many small pieces, so give it a buffered writer.
    ///
    /// # Errors
    ///
    /// If the pattern is too large for this format, in which case nothing is written, or if
    /// `out` fails.
    pub fn write(self, pattern: &Pattern, mut out: impl Write) -> Result<(), WriteError> {
        match self {
            Self::Rle => rle::write(pattern, &mut out),
            Self::Plaintext => plaintext::write(pattern, &mut out),
            Self::Life106 => life106::write(pattern, &mut out),
            Self::Macrocell => macrocell::write(pattern, &mut out),
            Self::Course => course::write(pattern, &mut out),
        }
    }

    /// Whether a file of this format would be read back with this rule.
    pub fn keeps_rule(self, rule: Rule) -> bool {
        matches!(self, Self::Rle | Self::Macrocell) || rule == Rule::CONWAY
    }

    /// Whether a file of this format would be read back in this world.
    pub fn keeps_topology(self, topology: Topology) -> bool {
        match (self, topology) {
            (Self::Rle | Self::Macrocell, _) => true,
            (Self::Course, Topology::Bounded(grid)) => grid.edges() == Edges::Dead,
            (Self::Course, Topology::Unbounded) => false,
            (Self::Plaintext | Self::Life106, _) => topology == Topology::Unbounded,
        }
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

/// Why a pattern was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The pattern is too large for the format.
    #[error("its {measure} is over the limit of {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// What is too large, such as the width.
        measure: &'static str,
        /// The most that the format holds.
        limit: u64,
    },
    /// The cells could not be laid out as the format needs.
    #[error(transparent)]
    Pattern(#[from] PatternError),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub(super) fn check_limit(
    measure: &'static str,
    found: &BigUint,
    limit: u64,
) -> Result<u64, WriteError> {
    u64::try_from(found)
        .ok()
        .filter(|&found| found <= limit)
        .ok_or(WriteError::TooLarge { measure, limit })
}

/// Checks that a reader whose blocks are lined up with `corner`, which is near, could take these cells.
pub(super) fn check_blocks(cells: &Cells, corner: &Point) -> Result<(), WriteError> {
    let limit = MAX_BLOCKS as u64;
    // Lined up otherwise, a block may straddle four. Only where that matters are they counted again.
    let mut blocks = cells.block_count();
    if (limit / 4..=limit * 4).contains(&blocks) {
        let around = corner.moved(-1, -1, MAX_FLAT_LEVEL - 1);
        blocks = cells.cropped(&around, MAX_FLAT_LEVEL)?.block_count();
    }
    check_limit("number of live 64 by 64 blocks", &blocks.into(), limit).map(drop)
}

/// The cells within `bounds`, for a format that spends a byte on each. No bounds give one dead cell.
pub(super) fn grid_to_draw(cells: &Cells, bounds: Option<Bounds>) -> Result<Grid, WriteError> {
    let bounds = bounds.unwrap_or_default();
    let width = check_limit("width", &bounds.width(), Grid::MAX_SIDE as u64)?;
    let height = check_limit("height", &bounds.height(), Grid::MAX_SIDE as u64)?;
    check_limit("area", &(width * height).into(), MAX_DRAWN_CELLS)?;
    let mut grid = Grid::new(width as usize, height as usize).map_err(PatternError::from)?;
    cells.copy_into(&mut grid, bounds.top_left());
    Ok(grid)
}
