//! Why a pattern was refused.

use super::limits::{MAX_EDITED_BLOCKS, MAX_SHIFTED_SQUARES};
use super::place::Bounds;
use super::topology::{BoundedGrid, Strip};
use super::view::View;
use crate::{Grid, GridTooLarge};

/// Why a [`Pattern`](super::Pattern) cannot be made, turned into a [`Grid`] or viewed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// A live cell is outside the bounded grid.
    #[error("some live cells are outside the bounded grid, which is {} wide and {} high", .0.width(), .0.height())]
    OutsideGrid(BoundedGrid),
    /// A side of the bounded grid is zero.
    #[error("a bounded grid needs at least one row and one column")]
    ZeroSide,
    /// The bounded grid is too large.
    #[error(transparent)]
    GridTooLarge(#[from] GridTooLarge),
    /// The live cells span more than a [`Grid`] can hold.
    #[error(
        "the pattern is {} wide and {} high, too large for a grid: the limits are {} cells a side and {} in all",
        .0.width(), .0.height(), Grid::MAX_SIDE, Grid::MAX_CELLS
    )]
    TooWide(Box<Bounds>),
    /// Shifting the cells to fit a picture or a macrocell file would take too much memory.
    #[error(
        "the pattern is too complex: it has more than {} different squares",
        MAX_SHIFTED_SQUARES
    )]
    TooComplex,
    /// The [`View`] has too many pixels on a side, or its zoom is too large.
    #[error(
        "a view may have up to {} pixels a side, and a zoom of up to {}",
        View::MAX_SIDE,
        View::MAX_ZOOM
    )]
    ViewTooLarge,
    /// A live cell is outside the strip.
    #[error("some live cells are outside the strip, which is {} across", .0.width.max(.0.height))]
    OutsideStrip(Strip),
    /// The pattern, or the distance to an edited cell, is too large for editing.
    #[error(
        "the pattern is too large to edit: the limits are {} blocks of 64 by 64 cells, and about 2^60 cells across",
        MAX_EDITED_BLOCKS
    )]
    TooLargeToEdit,
    /// The grid is a sphere, but its width and height differ.
    #[error("a sphere is as wide as it is high, so give it one size, as in :S80")]
    SphereNotSquare,
}
