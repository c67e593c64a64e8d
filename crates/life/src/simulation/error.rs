//! The errors of a simulation.

use num_bigint::BigUint;

use super::Simulation;
use super::options::Engine;
use crate::RuleError;
use crate::hashlife::MAX_RANGE;
use crate::pattern::PatternError;
use crate::tiles::Tiles;

/// Why a [`Simulation`] could not start, advance or be edited.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError {
    /// The requested engine supports only bounded grids.
    #[error("the {0} engine needs a bounded grid, and this pattern's grid is infinite")]
    NeedsBoundedGrid(Engine),
    /// The requested engine supports only the unbounded plane.
    #[error(
        "the {0} engine needs the unbounded plane, and this pattern is on a bounded grid or a strip"
    )]
    NeedsUnboundedPlane(Engine),
    /// [`Engine::HashLife`] was asked for, and the rule's range is too large for it.
    #[error(
        "the hashlife engine runs rules with a range of at most {MAX_RANGE}: the tiles engine can run this one"
    )]
    RangeTooLarge,
    /// [`Engine::Tiles`] was asked for, and the cells are too far apart for its 64-bit coordinates.
    #[error(
        "the cells are too far apart for the tiles engine; only the hashlife engine can hold them"
    )]
    TooWideForTiles,
    /// [`Engine::Tiles`] was asked for, and the grid is twisted, shifted or too narrow, or the
    /// rule fills it from empty space.
    #[error(
        "the tiles engine cannot run a bounded grid with twisted or shifted edges, or with \
         a side under {}, or Larger than Life with B0: the dense engine can",
        Tiles::NARROWEST_GRID
    )]
    UnsuitedToTiles,
    /// The number of generations is over the limit.
    #[error(
        "a pattern can be advanced by at most 2^{} generations at a time",
        Simulation::MAX_GENERATIONS_LOG2
    )]
    TooManyGenerations,
    /// The engine needs more memory than [`Options::memory`](super::Options::memory) allows.
    #[error("the {0} engine needs more memory than it is allowed")]
    OutOfMemory(Engine),
    /// The requested generation is before the pattern's first generation, which this error holds.
    #[error("this pattern begins at generation {0}")]
    BeforeStart(BigUint),
    /// The rule is not defined on the pattern's grid.
    #[error(transparent)]
    Rule(#[from] RuleError),
    /// An edit was refused.
    #[error(transparent)]
    Pattern(#[from] PatternError),
    /// The progress callback asked to stop.
    #[error("the simulation was cancelled")]
    Cancelled,
}
