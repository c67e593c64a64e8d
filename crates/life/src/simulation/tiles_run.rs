//! Runs the tile engine for a `Simulation`.

use std::ops::Range;

use num_bigint::BigInt;

use super::budget::{Budget, Work, cost_of_updates, staggered_tile_cost, tile_cost};
use super::error::SimulationError;
use super::options::{Engine, Options};
use super::request::Request;
use super::run::{Run, SliceEnd, Snapshot, TileUsage};
use crate::kernel::{AnyKernel, Gates, Interpreter};
use crate::pattern::{Block, Cells, MAX_FLAT_LEVEL, Point, Topology};
use crate::tiles::{ByteTiles, Staggered, Tiles};
use crate::{Grid, Rule};

pub(super) const ROUND: u64 = Tiles::ROUND as u64;

/// The [`Work`] between two reports of progress: a millisecond or two.
const SLICE: f64 = 65536.0;

/// The most rounds of 8 generations between two checks of the memory limit.
const MAX_ROUNDS_PER_SLICE: u64 = 16;

/// The bytes of tiles per 64 by 64 block. A block covers nearly two tiles, and a tile that changes
/// also needs a copy.
const BYTES_PER_BLOCK: u64 = 3 * size_of::<Block>() as u64;

/// Compacting or reading out the tiles copies them, which doubles their memory for a moment.
const COPIES: usize = 2;

/// Cells that fit the tile engine's limits, with their blocks aligned to the edges of the grid.
pub(super) struct Aligned(Cells);

impl Aligned {
    pub(super) fn new(
        cells: &Cells,
        kernel: &AnyKernel,
        topology: Topology,
        options: &Options,
    ) -> Result<Self, SimulationError> {
        let out_of_memory = SimulationError::OutOfMemory(Engine::Tiles);
        let edge_or = |cells: Option<Range<i64>>, origin: &BigInt| {
            cells.map_or_else(|| origin.clone(), |cells| cells.start.into())
        };
        let corner = Point::new(
            edge_or(topology.columns(), cells.origin().x()),
            edge_or(topology.rows(), cells.origin().y()),
        );
        let aligned = match topology {
            Topology::Unbounded => Ok(cells.clone()),
            _ => cells.cropped(&corner, cells.level().max(Grid::MAX_SIDE.ilog2())),
        };
        let Ok(cells) = aligned else {
            return Err(out_of_memory);
        };
        if cells.level() > MAX_FLAT_LEVEL {
            return Err(SimulationError::TooWideForTiles);
        }
        let room = (options.memory / COPIES) as u64;
        let fits = cells.block_count() <= room / BYTES_PER_BLOCK
            && match kernel {
                AnyKernel::Bits(_) => true,
                AnyKernel::Bytes(kernel) => ByteTiles::memory_for(&cells, kernel, topology) <= room,
            };
        fits.then_some(Self(cells)).ok_or(out_of_memory)
    }

    pub(super) fn cells(&self) -> &Cells {
        &self.0
    }
}

pub(super) struct TilesRun {
    layout: Layout,
    /// The top left cell of block (0, 0).
    origin: Point,
    /// The rule's [`AnyKernel::slowdown`].
    slowdown: usize,
    /// The cost of one generation in the previous call of `step`, if there was such a call.
    rate: Option<f64>,
}

enum Layout {
    Windows(Tiles),
    Staggered(Staggered),
    Bytes(ByteTiles),
}

impl TilesRun {
    pub(super) fn new(Aligned(cells): &Aligned, kernel: AnyKernel, topology: Topology) -> Self {
        let blocks = || {
            let mut blocks = Vec::new();
            cells.for_each_block(|place, block| blocks.push((place, *block)));
            blocks
        };
        let slowdown = kernel.slowdown();
        let layout = match kernel {
            AnyKernel::Bytes(kernel) => Layout::Bytes(ByteTiles::new(cells, kernel, topology)),
            AnyKernel::Bits(kernel) => match (&kernel.gates, topology) {
                (Gates::Programs(programs), Topology::Unbounded) => {
                    let interpreter = Interpreter::new(programs);
                    Layout::Staggered(Staggered::new(blocks(), kernel.level, interpreter))
                }
                _ => Layout::Windows(Tiles::new(blocks(), kernel, topology)),
            },
        };
        Self {
            layout,
            origin: cells.origin().clone(),
            slowdown,
            rate: None,
        }
    }

    /// Advances for a millisecond or two, by at most `most` generations. Returns the number of
    /// generations advanced, and the work done.
    pub(super) fn step(&mut self, most: u64) -> (u64, Work) {
        let rounds = self.rate.map_or(1, |rate| {
            ((SLICE / rate) as u64 / ROUND).clamp(1, MAX_ROUNDS_PER_SLICE)
        });
        let generations = most.min(rounds * ROUND);
        let cost = match &mut self.layout {
            Layout::Windows(tiles) => tiles.advance(generations) as f64 * tile_cost(self.slowdown),
            Layout::Staggered(tiles) => {
                tiles.advance(generations) as f64 * staggered_tile_cost(self.slowdown)
            }
            Layout::Bytes(tiles) => cost_of_updates(tiles.advance(generations)),
        };
        self.rate = Some(cost / generations.next_multiple_of(ROUND) as f64);
        let work = Work {
            generations: generations as f64,
            cost,
        };
        (generations, work)
    }
}

impl Run for TilesRun {
    fn engine(&self) -> Engine {
        Engine::Tiles
    }

    fn advance(&mut self, request: &mut Request, budget: &mut Budget, most: u64) -> SliceEnd {
        let (generations, work) = self.step(most);
        budget.record_tiles(work);
        request.record(generations);
        if work.cost == 0.0 && generations >= ROUND {
            // No tile changed in the last `ROUND` generations, so the cells repeat with that
            // period.
            return SliceEnd::Repeats(ROUND);
        }
        SliceEnd::Advanced
    }

    fn to_cells(&self) -> Cells {
        match &self.layout {
            Layout::Windows(tiles) => Cells::from_blocks(&self.origin, tiles.to_blocks()),
            Layout::Staggered(tiles) => {
                let offset = tiles.phase() as i64;
                Cells::from_blocks(&self.origin.moved(offset, offset, 0), tiles.to_blocks())
            }
            Layout::Bytes(tiles) => tiles.to_cells(&self.origin),
        }
    }

    fn population(&mut self, rule: &Rule) -> Option<u64> {
        match &mut self.layout {
            Layout::Windows(tiles) => tiles.population(),
            Layout::Staggered(tiles) => Some(tiles.population()),
            Layout::Bytes(tiles) => Some(tiles.states().map(|tile| rule.count_live(tile)).sum()),
        }
    }

    fn snapshot(&self) -> Snapshot {
        match &self.layout {
            Layout::Windows(tiles) => Snapshot::Blocks(tiles.to_blocks().collect()),
            Layout::Staggered(_) | Layout::Bytes(_) => Snapshot::Cells(self.to_cells()),
        }
    }

    fn tile_usage(&self) -> Option<TileUsage> {
        let (memory, awake, bytes_per_block) = match &self.layout {
            Layout::Windows(tiles) => (tiles.memory(), tiles.awake(), BYTES_PER_BLOCK),
            Layout::Staggered(tiles) => (tiles.memory(), 0, BYTES_PER_BLOCK),
            Layout::Bytes(tiles) => (tiles.memory(), 0, u64::from(u8::BITS) * BYTES_PER_BLOCK),
        };
        Some(TileUsage {
            blocks: memory as u64 / bytes_per_block,
            peak_memory: memory.saturating_mul(COPIES),
            awake,
        })
    }
}
