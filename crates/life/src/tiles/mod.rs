//! The tile engine: divides space into tiles, and steps only the tiles in which something changes.
//!
//! Time passes in *rounds* of eight generations. A tile's state after a round depends only on its
//! [`window`]: the tile and a margin of eight cells around it. If a round leaves a window
//! unchanged, the next round cannot change that tile, so the tile *sleeps*: it is skipped. A change
//! wakes every tile whose window contains it. Only the start and the end of a round are compared,
//! so oscillators of period 2, 4 or 8 sleep too.
//!
//! This reasoning holds only for rounds of equal length, so a round of a different length wakes
//! every tile. All new tiles are computed before any old tile is overwritten, so the order of the
//! tiles and the number of threads do not affect the result.
//!
//! A caller that often asks for the population gets it from [`counts`].
//!
//! On the unbounded plane, an interpreted rule uses the smaller [`staggered`] tiles instead. Rules
//! with many states or a large range use tiles of [`bytes`].

mod board;
mod bytes;
mod counts;
mod frame;
mod recut;
mod staggered;
#[cfg(test)]
mod tests;
mod tile;
mod window;
mod world;

use std::{array, mem};

use self::board::{Board, TileId};
pub(crate) use self::bytes::ByteTiles;
use self::counts::Counts;
use self::recut::Recut;
pub(crate) use self::staggered::Staggered;
use self::tile::{EMPTY, Tile};
use self::window::{BATCH, Outcome};
use self::world::{Place, World};
use crate::kernel::{Kernel, with_kernel};
use crate::parallel;
use crate::pattern::{BLOCK_SIDE, Block, Topology};

/// A thread takes this many batches of tiles per job. Jobs are large because each may have to
/// create an interpreter.
const BATCHES_PER_JOB: usize = 32;

/// A pattern stored as tiles, on the unbounded plane, a strip or a bounded grid.
#[derive(Clone)]
pub(crate) struct Tiles {
    kernel: Kernel,
    board: Board<Tile>,
    /// The generations in the last round, or 0 before the first.
    last_round: usize,
    /// The tiles stepped in the last round. `outcomes` has their results in the same order.
    stepped: Vec<TileId>,
    outcomes: Vec<[Outcome; BATCH]>,
    /// If this is `Some`, every round is a full round, and its cells are counted.
    counts: Option<Counts>,
    /// How many generations the caller is ahead of `board`. If this is not 0, then `outcomes` has
    /// the end of the caller's round.
    lead: usize,
}

impl Tiles {
    /// The generations in a full round.
    pub(crate) const ROUND: usize = tile::MARGIN;

    /// The minimum side of a bounded grid. A tile's margin must lie within the adjacent tiles.
    pub(crate) const NARROWEST_GRID: usize = tile::MARGIN;

    /// Returns whether this engine supports the grid. A bounded grid must have dead edges or be a
    /// torus without a shift, and its sides must be at least `NARROWEST_GRID`.
    pub(crate) fn can_run(topology: Topology) -> bool {
        !matches!(topology, Topology::Bounded(grid)
            if !grid.is_plane_or_torus() || grid.width().min(grid.height()) < Self::NARROWEST_GRID)
    }

    /// Creates the tiles from blocks of 64 by 64 cells. A `Place` is a column and a row, counted in
    /// blocks. On a bounded axis it counts from the grid's edge. On an unbounded axis it counts
    /// from any origin that is at most 2^56 blocks away.
    pub(crate) fn new(
        blocks: impl IntoIterator<Item = (Place, Block)>,
        kernel: impl Into<Kernel>,
        topology: Topology,
    ) -> Self {
        let kernel = kernel.into();
        assert!(Self::can_run(topology));
        let world = World::new(topology);
        let (left, top) = world.first_block();
        let mut tiles = Recut::new();
        for ((x, y), block) in blocks {
            tiles.add((x + left, y + top), &world.unrolled(block));
        }
        let board = Board::new(world, EMPTY, tiles.finish());
        Self {
            kernel,
            board,
            last_round: 0,
            stepped: Vec::new(),
            outcomes: Vec::new(),
            counts: None,
            lead: 0,
        }
    }

    /// Advances by `generations`. A multiple of [`Self::ROUND`] is fastest, because a shorter round
    /// cannot skip unchanged tiles. Returns the work: the tiles stepped, times the generations.
    pub(crate) fn advance(&mut self, mut generations: u64) -> u64 {
        let mut work = 0;
        while generations > 0 {
            let step = generations.min((Self::ROUND - self.lead) as u64) as usize;
            let round = if self.counts.is_some() {
                Self::ROUND
            } else {
                step
            };
            if self.lead == 0 {
                self.start_round(round);
            }
            self.lead += step;
            if self.lead == round {
                self.finish_round();
            }
            // A short round costs nearly as much as a full one.
            work += (self.stepped.len() * step * Self::ROUND / round) as u64;
            generations -= step as u64;
            if self.stepped.is_empty() {
                generations %= Self::ROUND as u64;
            }
        }
        work
    }

    /// Returns the number of live cells, or `None` on a strip that is narrower than a margin. If the
    /// last round was short, later rounds count their cells as they go.
    pub(crate) fn population(&mut self) -> Option<u64> {
        if self.board.world().is_unrolled() {
            return None;
        }
        match (&self.counts, self.last_round) {
            (Some(counts), Self::ROUND) => return Some(counts.population(self.lead)),
            (None, 1..Self::ROUND) => self.counts = Some(Counts::default()),
            _ => {}
        }
        Some(self.board.count_bits(self.kernel.level, |tile| tile))
    }

    /// Returns the blocks that have a live cell, row by row.
    pub(crate) fn to_blocks(&self) -> impl Iterator<Item = (Place, Block)> + use<> {
        let caught_up = (self.lead > 0).then(|| {
            let mut copy = self.clone();
            (copy.counts, copy.lead) = (None, 0);
            copy.advance(self.lead as u64);
            copy.board
        });
        let board = caught_up.as_ref().unwrap_or(&self.board);
        let mut blocks = Recut::<BLOCK_SIDE>::new();
        for id in board.ids() {
            blocks.add(board.place(id), board.tile(id));
        }
        let world = *self.board.world();
        let (left, top) = world.first_block();
        blocks
            .finish()
            .map(move |((x, y), block)| ((x - left, y - top), world.rolled_up(block)))
    }

    /// Returns the number of tiles that must be stepped in the next round.
    pub(crate) fn awake(&self) -> usize {
        self.board.awake_count()
    }

    pub(crate) fn memory(&self) -> usize {
        self.board.memory() + size_of_val(&self.outcomes[..])
    }

    fn start_round(&mut self, generations: usize) {
        if generations != self.last_round {
            self.board.wake_all();
            self.last_round = generations;
        }
        self.board.take_awake(&mut self.stepped);
        self.find_outcomes(generations);
        if let Some(counts) = &mut self.counts {
            for (&id, outcome) in self.stepped.iter().zip(self.outcomes.as_flattened()) {
                counts.update(self.board.place(id), outcome.counts);
            }
        }
    }

    fn finish_round(&mut self) {
        self.apply_outcomes();
        if mem::take(&mut self.lead) % 2 == 1 && self.kernel.change_parity() {
            // This rule differs in even and odd generations, so the next round steps every tile.
            self.last_round = 0;
        }
        self.board.compact();
    }

    fn find_outcomes(&mut self, generations: usize) {
        let batches = self.stepped.len().div_ceil(BATCH);
        if self.outcomes.len() < batches {
            self.outcomes.resize(batches, [Outcome::NONE; BATCH]);
        }
        let updates = self.stepped.len() as u64 * (tile::SIDE * tile::SIDE * generations) as u64;
        let is_counting = self.counts.is_some();
        let mut jobs: Vec<_> = self.outcomes[..batches]
            .chunks_mut(BATCHES_PER_JOB)
            .zip(self.stepped.chunks(BATCHES_PER_JOB * BATCH))
            .collect();
        parallel::for_each(&mut jobs, updates, |(_, (outcomes, ids))| {
            with_kernel!(self.kernel, |simd, rule| {
                for (outcomes, ids) in outcomes.iter_mut().zip(ids.chunks(BATCH)) {
                    let tiles =
                        array::from_fn(|lane| self.board.neighbourhood(ids.get(lane).copied()));
                    window::advance(simd, rule, &tiles, generations, is_counting, outcomes);
                }
            });
        });
    }

    fn apply_outcomes(&mut self) {
        for (&id, outcome) in self.stepped.iter().zip(self.outcomes.as_flattened()) {
            if !outcome.disturbed.is_empty() {
                *self.board.tile_mut(id) = outcome.cells;
                self.board.wake_around(id, outcome.disturbed);
            }
        }
    }
}
