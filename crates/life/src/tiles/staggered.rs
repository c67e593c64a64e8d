//! A tile engine with small tiles, for interpreted rules. These rules are slow, so it is worth
//! tracking more exactly which cells can be skipped.
//!
//! A tile has 16 by 16 cells, which is one vector, and needs no margin. Instead, as in Golly's
//! QuickLife, the tiles of odd generations lie one cell down and to the right of those of even
//! generations. So a tile's next generation depends on only four tiles:
//!
//! ```text
//! even to odd: the tile is at the top left          odd to even: the tile is at the bottom right
//!     +------+------+                                   +------+------+
//!     | #####|#     |                                   |      |      |
//!     | #####|#     |                                   |     #|##### |
//!     +-######------+                                   +-----#######-+
//!     |      |      |                                   |     #|##### |
//!     +------+------+                                   +------+------+
//! ```
//!
//! Each tile keeps its last even generation and its last odd one. If the cells that it depends on
//! are the same as two generations ago, it already holds its next state, so it sleeps (is skipped).

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u32x8, u64x4};

use super::board::{Board, TileId};
use super::recut::Recut;
use super::tile::{CENTRE, Directions};
use super::world::{Place, World};
use crate::kernel::{Interpreter, Lanes};
use crate::parallel;
use crate::pattern::{BLOCK_SIDE, Block, Topology};

const SIDE: usize = 16;

/// A tile's last even generation, and its last odd one.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
struct Phases([Lanes; 2]);

/// `SQUARE[generation % 2]` lists the four tiles that a tile's step reads, as indices into an
/// [`Around`](super::tile::Around). The same four tiles read the step's result in their next step.
const SQUARE: [[usize; 4]; 2] = [[CENTRE, 5, 7, 8], [0, 1, 3, CENTRE]];

/// On one thread, results are stored after this many tiles, while they are still in the cache.
const BATCH: usize = 48;

/// Stepping a tile takes at least as long as this many cell updates in the dense engine.
const UPDATES_PER_STEP: u64 = 2048;

/// A pattern on the unbounded plane, stored as staggered tiles.
pub(crate) struct Staggered {
    level: Level,
    /// One state for each thread used so far.
    states: Vec<ThreadState>,
    board: Board<Phases>,
    stepped: Vec<TileId>,
    generation: u64,
}

#[derive(Clone)]
struct ThreadState {
    interpreter: Interpreter,
    results: Vec<Lanes>,
}

impl Staggered {
    /// Creates the tiles from blocks of cells. Places are counted in blocks, and are within ±2^56.
    pub(crate) fn new(
        blocks: impl IntoIterator<Item = (Place, Block)>,
        level: Level,
        interpreter: Interpreter,
    ) -> Self {
        let mut tiles = Recut::<SIDE>::new();
        for (place, block) in blocks {
            tiles.add(place, &block);
        }
        let tiles = tiles.finish().map(|(place, rows)| {
            let even = Lanes::from_rows(rows.map(|row| row as u16));
            (place, Phases([even, Lanes::default()]))
        });
        let mut board = Board::new(World::new(Topology::Unbounded), Phases::default(), tiles);
        for id in board.ids() {
            board.wake_around(id, Directions::of(SQUARE[1]));
        }
        Self {
            level,
            states: vec![ThreadState {
                interpreter,
                results: Vec::new(),
            }],
            board,
            stepped: Vec::new(),
            generation: 0,
        }
    }

    /// Advances by `generations`. Returns the number of tile steps, as a measure of the work.
    pub(crate) fn advance(&mut self, generations: u64) -> u64 {
        let mut work = 0;
        for _ in 0..generations {
            match self.phase() {
                0 => self.step::<0>(),
                _ => self.step::<1>(),
            }
            if self.generation == 0 {
                // There is no generation -1 to compare with, so every tile must be stepped again.
                for id in self.board.ids() {
                    self.board.wake_around(id, Directions::of([CENTRE]));
                }
            }
            self.generation += 1;
            work += self.stepped.len() as u64;
            self.board.compact();
        }
        work
    }

    /// Returns `generation % 2`. In odd generations, blocks are shifted one cell down and right.
    pub(crate) fn phase(&self) -> usize {
        (self.generation % 2) as usize
    }

    /// Returns the blocks that have a live cell, row by row.
    pub(crate) fn to_blocks(&self) -> impl Iterator<Item = (Place, Block)> + use<> {
        let mut blocks = Recut::<BLOCK_SIDE>::new();
        for id in self.board.ids() {
            let rows = self.board.tile(id).0[self.phase()].to_rows();
            blocks.add(self.board.place(id), &rows.map(u64::from));
        }
        blocks.finish()
    }

    pub(crate) fn population(&self) -> u64 {
        self.board
            .count_bits(self.level, |tile| &tile.0[self.phase()].0)
    }

    pub(crate) fn memory(&self) -> usize {
        self.board.memory() + self.stepped.len() * size_of::<Lanes>()
    }

    fn step<const PHASE: usize>(&mut self) {
        self.board.take_awake(&mut self.stepped);
        let updates = self.stepped.len() as u64 * UPDATES_PER_STEP;
        let threads = parallel::threads_for(updates);
        while self.states.len() < threads {
            self.states.push(self.states[0].clone());
        }
        let states = &mut self.states[..threads];
        let length = match threads {
            1 => BATCH,
            _ => self.stepped.len().div_ceil(threads),
        };
        for ids in self.stepped.chunks(threads * length) {
            let part = |index| ids.chunks(length).nth(index).unwrap_or_default();
            parallel::for_each(states, updates, |(index, state)| {
                dispatch!(self.level, simd => state.compute::<_, PHASE>(simd, &self.board, part(index)));
            });
            for (index, state) in states.iter().enumerate() {
                dispatch!(self.level, simd => state.apply::<_, PHASE>(simd, &mut self.board, part(index)));
            }
        }
    }
}

impl ThreadState {
    /// Computes the next generation of the tiles `ids`, into `self.results`.
    #[inline(always)]
    fn compute<S: Simd, const PHASE: usize>(
        &mut self,
        simd: S,
        board: &Board<Phases>,
        ids: &[TileId],
    ) {
        self.results.resize(ids.len(), Lanes::default());
        self.interpreter.step_apart(
            simd,
            PHASE,
            &mut self.results,
            #[inline(always)]
            |index| {
                let around = board.around(ids[index]);
                let mut square = [u16x16::splat(simd, 0); 4];
                for (cells, direction) in square.iter_mut().zip(SQUARE[PHASE]) {
                    *cells = board.tile(around[direction]).0[PHASE].load(simd).bitcast();
                }
                let north = columns::<S, PHASE>(square[0], square[1]);
                let south = columns::<S, PHASE>(square[2], square[3]);
                let [a, d, g] = rows::<S, PHASE>(north[0], south[0]);
                let [b, e, h] = rows::<S, PHASE>(north[1], south[1]);
                let [c, f, i] = rows::<S, PHASE>(north[2], south[2]);
                [a, b, c, d, e, f, g, h, i]
            },
        );
    }

    /// Stores the results. If a cell differs from two generations ago, wakes the tiles that read
    /// this cell, so that they are stepped next.
    #[inline(always)]
    fn apply<S: Simd, const PHASE: usize>(
        &self,
        simd: S,
        board: &mut Board<Phases>,
        ids: &[TileId],
    ) {
        // Masks for the two rows and two columns that other tiles read. A 32-bit lane is two rows.
        let (near_rows, near_columns) = [(0x80, 0xC000_C000), (0x01, 0x0003_0003)][PHASE];
        for (&id, result) in ids.iter().zip(&self.results) {
            let cells = &mut board.tile_mut(id).0[1 - PHASE];
            let changes: u32x8<S> = (cells.load(simd) ^ result.load(simd)).bitcast();
            *cells = *result;
            let anywhere = changes.simd_eq(0).to_bitmask() ^ 0xFF;
            let at_side = (changes & near_columns).simd_eq(0).to_bitmask() ^ 0xFF;
            let [own, beside] = [anywhere != 0, at_side != 0];
            let [vertical, diagonal] = [anywhere & near_rows != 0, at_side & near_rows != 0];
            let seen = [
                [own, beside, vertical, diagonal],
                [diagonal, vertical, beside, own],
            ];
            board.wake_some(id, SQUARE[PHASE], seen[PHASE]);
        }
    }
}

/// Given two tiles side by side, returns three vectors: the west neighbours of the cells being
/// stepped, the cells themselves, and their east neighbours.
#[inline(always)]
fn columns<S: Simd, const PHASE: usize>(west: u16x16<S>, east: u16x16<S>) -> [u16x16<S>; 3] {
    match PHASE {
        0 => [west, west >> 1 | east << 15, west >> 2 | east << 14],
        _ => [west >> 14 | east << 2, west >> 15 | east << 1, east],
    }
}

/// Takes a tile, `north`, and the tile below it, `south`. Returns three vectors: the cells one row
/// above the cells being stepped, the cells being stepped, and the cells one row below them.
#[inline(always)]
fn rows<S: Simd, const PHASE: usize>(north: u16x16<S>, south: u16x16<S>) -> [u64x4<S>; 3] {
    let [above, middle, below] = match PHASE {
        0 => [north, north.slide::<1>(south), north.slide::<2>(south)],
        _ => [north.slide::<14>(south), north.slide::<15>(south), south],
    };
    [above.bitcast(), middle.bitcast(), below.bitcast()]
}
