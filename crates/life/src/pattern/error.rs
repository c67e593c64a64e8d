//! Why a pattern was refused.

use super::limits::{MAX_LEVEL, MAX_NEW_SQUARES};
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
    /// Combining or shifting the cells, for example to fit a picture, would take too much memory.
    #[error(
        "the pattern is too complex: it has more than {} different squares",
        MAX_NEW_SQUARES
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
    /// A new cell is too far from the other cells.
    #[error("a cell is too far away: a pattern may be about 2^{MAX_LEVEL} cells across")]
    TooLargeToEdit,
    /// The grid is a sphere, but its width and height differ.
    #[error("a sphere is as wide as it is high, so give it one size, as in :S80")]
    SphereNotSquare,
    /// A cell has a state that the rule does not have.
    #[error("a cell has state {state}, but the rule has only the states 0 to {}", states - 1)]
    #[non_exhaustive]
    NoSuchState {
        /// The cell's state.
        state: u8,
        /// The number of states that the rule has.
        states: usize,
    },
    /// A [`Template`](super::Template) has no live cell.
    #[error("the pattern to look for has no live cell")]
    EmptyTemplate,
    /// The pattern or the halo is too large for [`Cells::components`](super::Cells::components).
    #[error("the pattern or the halo is too large to list the components")]
    TooLargeToSplit,
    /// The grid's edges would not be joined in the same way after a rotation or a reflection.
    #[error("a grid with twisted or shifted edges cannot be rotated or reflected")]
    CannotOrient,
}
