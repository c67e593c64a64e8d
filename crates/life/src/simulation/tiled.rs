//! A spell on the tile engine.

use super::ledger::Leg;
use super::trip::Trip;
use super::{Engine, Options, SimulationError};
use crate::Rule;
use crate::pattern::{Block, Cells, MAX_FLAT_LEVEL, Point, Topology};
use crate::tiles::Tiles;

/// [`Tiles::ROUND`], as a count of generations.
pub(super) const ROUND: u64 = Tiles::ROUND as u64;

/// The tiles stepped between two reports of progress: about a millisecond.
const TILES_PER_LEG: u64 = 1 << 12;

/// The most rounds in a leg. It bounds how far an explosive pattern can outgrow its memory.
const MAX_ROUNDS_PER_LEG: u64 = 16;

/// The memory that a block takes as tiles: it covers nearly two, and each has a copy while awake.
const BYTES_PER_BLOCK: u64 = 3 * size_of::<Block>() as u64;

/// Tiles are copied when they are tidied or read out, so they need their own memory over again.
const COPIES: usize = 2;

/// Puts on tiles cells that have passed [`Tiled::check`].
pub(super) fn lay_out(cells: &Cells, rule: Rule, topology: Topology, options: &Options) -> Tiles {
    let mut blocks = Vec::new();
    cells.for_each_block(|place, block| blocks.push((place, *block)));
    Tiles::new(blocks, rule, topology, options.threads)
}

/// Whether the tiles may need more bytes at once than are allowed.
pub(super) fn exceeds_memory(tiles: &Tiles, options: &Options) -> bool {
    tiles.memory().saturating_mul(COPIES) > options.memory
}

/// Tiles on the unbounded plane.
pub(super) struct Tiled {
    tiles: Tiles,
    /// The top left cell of block (0, 0).
    origin: Point,
    /// The tiles stepped in a round of the last leg, once there was one.
    awake: Option<u64>,
}

impl Tiled {
    /// Whether the tile engine can hold these cells.
    pub(super) fn check(cells: &Cells, options: &Options) -> Result<(), SimulationError> {
        if cells.level() > MAX_FLAT_LEVEL {
            Err(SimulationError::TooWideForTiles)
        } else if cells.block_count() > (options.memory / COPIES) as u64 / BYTES_PER_BLOCK {
            Err(SimulationError::OutOfMemory(Engine::Tiles))
        } else {
            Ok(())
        }
    }

    /// The cells must have passed [`Self::check`].
    pub(super) fn new(cells: &Cells, rule: Rule, options: &Options) -> Self {
        Self {
            tiles: lay_out(cells, rule, Topology::Unbounded, options),
            origin: cells.origin().clone(),
            awake: None,
        }
    }

    pub(super) fn to_cells(&self) -> Cells {
        Cells::from_blocks(&self.origin, self.tiles.to_blocks())
    }

    pub(super) fn has_outgrown(&self, options: &Options) -> bool {
        exceeds_memory(&self.tiles, options)
    }

    /// About how many blocks the cells would make.
    pub(super) fn blocks(&self) -> u64 {
        self.tiles.memory() as u64 / BYTES_PER_BLOCK
    }

    /// Goes a short way.
    pub(super) fn leg(&mut self, trip: &mut Trip) -> Leg {
        let rounds = self.awake.map_or(1, |awake| {
            (TILES_PER_LEG / awake.max(1)).clamp(1, MAX_ROUNDS_PER_LEG)
        });
        let generations = trip.next_leg(rounds * ROUND);
        let before = self.tiles.work();
        self.tiles.advance(generations);
        let stepped = self.tiles.work() - before;
        self.awake = Some(stepped / generations.div_ceil(ROUND));
        trip.pass(generations);
        if stepped == 0 && generations >= ROUND {
            // Every tile is asleep, so every round from now on ends as it began.
            trip.skip_periods(ROUND);
        }
        Leg {
            generations: generations as f64,
            cost: (stepped * ROUND) as f64,
        }
    }
}
