//! Why a simulation did not start, or stopped short.

use super::options::Engine;
use crate::tiles::Tiles;

pub(super) const MAX_GENERATIONS_LOG2: u32 = 1000;

/// Why a [`Simulation`](super::Simulation) did not start, or stopped short.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// The engine asked for runs only bounded grids.
    #[error("the {0} engine needs a bounded grid, and this pattern's world is endless")]
    NeedsBoundedGrid(Engine),
    /// The engine asked for runs only the unbounded plane.
    #[error(
        "the {0} engine needs the unbounded plane, and this pattern is on a bounded grid or a strip"
    )]
    NeedsUnboundedPlane(Engine),
    /// [`Engine::Tiles`] was asked for, and cannot number the places of cells so far apart.
    #[error("the cells are too far apart for the tiles engine: the hashlife engine can run them")]
    TooWideForTiles,
    /// [`Engine::Tiles`] was asked for, and the grid is twisted, shifted or too narrow.
    #[error(
        "the tiles engine cannot run a bounded grid with twisted or shifted edges, or with \
         a side under {}: the dense engine can",
        Tiles::NARROWEST_GRID
    )]
    UnsuitedToTiles,
    /// The count is above the limit.
    #[error(
        "a pattern can be advanced by at most 2^{} generations at a time",
        MAX_GENERATIONS_LOG2
    )]
    TooManyGenerations,
    /// The engine cannot go on within [`Options::memory`](super::Options::memory).
    #[error("the {0} engine needs more memory than it is allowed")]
    OutOfMemory(Engine),
    /// The progress callback asked to stop.
    #[error("the simulation was cancelled")]
    Cancelled,
}
