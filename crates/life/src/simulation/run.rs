//! The interface between the selector and the engines.
//!
//! A *run* is the time that a pattern spends on one engine. It advances in short *slices*, so that
//! progress can be reported and the choice of engine can be reviewed between them.

use super::budget::Budget;
use super::options::Engine;
use super::request::Request;
use crate::pattern::{Block, Cells};
use crate::{Grid, Rule};

/// An engine that holds a pattern's cells. Nothing here depends on how it stores or steps them.
pub(super) trait Run: Send + Sync {
    fn engine(&self) -> Engine;

    /// Advances by one slice (the work between two progress reports). Records the generations in
    /// `request`, and the work in `budget` unless this is the dense engine. Engines other than
    /// HashLife advance by at most `most` generations.
    fn advance(&mut self, request: &mut Request, budget: &mut Budget, most: u64) -> SliceEnd;

    fn to_cells(&self) -> Cells;

    /// Counts the cells that are live under `rule`. Returns `None` if they must be copied for that.
    fn population(&mut self, rule: &Rule) -> Option<u64>;

    fn snapshot(&self) -> Snapshot {
        Snapshot::Cells(self.to_cells())
    }

    /// Returns statistics about the tiles, or `None` if the engine does not use tiles.
    fn tile_usage(&self) -> Option<TileUsage> {
        None
    }
}

/// How a slice ended. After `OverBudget`, `OutOfMemory` or `Cancelled`, the cells are unchanged.
pub(super) enum SliceEnd {
    Advanced,
    /// The slice advanced, and showed that the cells repeat with this period from now on.
    Repeats(u64),
    OverBudget,
    OutOfMemory,
    Cancelled,
}

/// A copy of the cells, in the form that their engine can produce and compare fastest.
#[derive(PartialEq, Eq)]
pub(super) enum Snapshot {
    Grid(Grid),
    Blocks(Vec<((i64, i64), Block)>),
    Cells(Cells),
}

#[derive(Clone, Copy)]
pub(super) struct TileUsage {
    /// About how many 64 by 64 blocks contain live cells.
    pub(super) blocks: u64,
    /// The most bytes that the tiles may need at one time.
    pub(super) peak_memory: usize,
    /// The number of tiles that must be stepped next. It is 0 for tiles that never lose to the
    /// dense engine: staggered tiles, and tiles of bytes.
    pub(super) awake: usize,
}
