//! Tiles for rules that need one byte for each cell.
//!
//! They sleep and wake [as other tiles do](super), on the same board. But these rules are slower
//! for each cell and may have a wide margin, so the tiles are large, and each one remembers the
//! rectangle in which its cells may change. Only that rectangle and its margin are stepped.

mod layout;
mod rectangle;

use std::iter::zip;

use rustc_hash::{FxHashMap, FxHashSet};

use self::layout::Layout;
use self::rectangle::Rectangle;
use super::board::{Board, TileId};
use super::tile::{CENTRE, Directions};
use crate::kernel::{ByteKernel, Window};
use crate::parallel;
use crate::pattern::{Cells, Mosaic, Point, Topology};

/// The cost of waking a tile and of copying its rows, measured in cell updates of Conway's rule.
const UPDATES_PER_TILE: u64 = 4000;
const UPDATES_PER_ROW: u64 = 600;

/// Empty tiles are not removed while all tiles together are smaller than this.
const MIN_BYTES_TO_COMPACT: usize = 1 << 20;

#[derive(Clone, PartialEq)]
struct Tile {
    /// Rows of [`Layout::side`] cells.
    cells: Box<[u8]>,
    /// The cells that may change in the next round. It is empty if the tile is asleep.
    active: Rectangle,
}

/// A pattern on the unbounded plane, a strip, or a bounded plane or torus.
pub(crate) struct ByteTiles {
    kernel: ByteKernel,
    layout: Layout,
    board: Board<Tile>,
    /// The generations in the last round, or 0 before the first.
    last_round: usize,
    stepped: Vec<TileId>,
    /// One worker for each thread used so far.
    workers: Vec<Worker>,
}

impl ByteTiles {
    /// Returns the bytes that the tiles of `cells` need. The conditions of [`Self::new`] apply.
    pub(crate) fn memory_for(cells: &Cells, kernel: &ByteKernel, topology: Topology) -> u64 {
        let layout = Layout::new(cells, &*kernel.rule, topology);
        let places: FxHashSet<_> =
            (cells.leaf_nodes().map(|(corner, _)| layout.tile_at(corner))).collect();
        places.len() as u64 * layout.side.pow(2) as u64
    }

    /// Creates the tiles. On a bounded axis, the origin of `cells` must be at the grid's edge.
    pub(crate) fn new(cells: &Cells, kernel: ByteKernel, topology: Topology) -> Self {
        let layout = Layout::new(cells, &*kernel.rule, topology);
        let empty = Tile {
            cells: vec![0; layout.side.pow(2)].into(),
            active: Rectangle::default(),
        };
        let mut tiles = FxHashMap::default();
        cells.for_each_square(|(x, y), square| {
            let place = layout.tile_at((x, y));
            let (left, top) = layout.corner(place);
            let tile = tiles.entry(place).or_insert_with(|| empty.clone());
            let first = (y - top) as usize * layout.side + (x - left) as usize;
            for (row, states) in zip(tile.cells[first..].chunks_mut(layout.side), square) {
                row[..states.len()].copy_from_slice(states);
            }
        });
        Self {
            kernel,
            layout,
            board: Board::new(layout.world(), empty, tiles),
            last_round: 0,
            stepped: Vec::new(),
            workers: Vec::new(),
        }
    }

    /// Advances by `generations`. Returns the work done, in cell updates of Conway's rule.
    pub(crate) fn advance(&mut self, generations: u64) -> u64 {
        let round = self.layout.round as u64;
        let rounds = (0..generations).step_by(self.layout.round);
        rounds
            .map(|done| self.run_round(round.min(generations - done) as usize))
            .sum()
    }

    /// Returns the cells. `origin` is the origin of the cells that the tiles were created from.
    pub(crate) fn to_cells(&self, origin: &Point) -> Cells {
        let (mut mosaic, side) = (Mosaic::default(), self.layout.side);
        for id in self.board.ids() {
            let corner = self.layout.corner(self.board.place(id));
            mosaic.add(corner, (side, side), &self.board.tile(id).cells, side);
        }
        mosaic.finish(origin)
    }

    /// Returns the cells of each tile.
    pub(crate) fn states(&self) -> impl Iterator<Item = &[u8]> {
        self.board.ids().map(|id| &*self.board.tile(id).cells)
    }

    pub(crate) fn memory(&self) -> usize {
        self.board.memory() + self.board.ids().count() * self.layout.side.pow(2)
    }

    fn run_round(&mut self, generations: usize) -> u64 {
        let margin = generations * self.kernel.rule.range();
        if generations != self.last_round {
            self.wake_all(margin);
            self.last_round = generations;
        }
        self.board.take_awake(&mut self.stepped);
        let slowdown = (self.kernel.rule.slowdown() * generations) as u64;
        let cost = |&id: &TileId| {
            let window = self.board.tile(id).active.grown(margin);
            let rows = window.height() as u64;
            UPDATES_PER_TILE + rows * UPDATES_PER_ROW + window.area() as u64 * slowdown
        };
        let updates = self.stepped.iter().map(cost).sum();
        let threads = parallel::threads_for(updates);
        while self.workers.len() < threads {
            self.workers.push(Worker::new(self.kernel.clone()));
        }
        let mut workers = std::mem::take(&mut self.workers);
        parallel::for_each(&mut workers[..threads], updates, |(index, worker)| {
            for &id in self.stepped.iter().skip(index).step_by(threads) {
                worker.step(&self.board, &self.layout, id, generations);
            }
        });
        for &id in &self.stepped {
            self.board.tile_mut(id).active = Rectangle::default();
        }
        for worker in &mut workers[..threads] {
            self.apply(worker, margin);
        }
        self.workers = workers;
        (self.board).compact_above(MIN_BYTES_TO_COMPACT / self.layout.side.pow(2));
        updates
    }

    /// Moves a worker's results into the tiles, and wakes the cells within `margin` of a change.
    fn apply(&mut self, worker: &mut Worker, margin: usize) {
        let mut states = &worker.states[..];
        for (id, changed) in worker.changes.drain(..) {
            let cells = &mut self.board.tile_mut(id).cells;
            for (row, states) in zip(
                changed.rows(self.layout.side),
                states.chunks(changed.width()),
            ) {
                cells[row].copy_from_slice(states);
            }
            states = &states[changed.area()..];
            self.wake(id, changed.grown(margin));
        }
        worker.states.clear();
    }

    /// Wakes every cell within `margin` of a cell that is not in state 0.
    fn wake_all(&mut self, margin: usize) {
        let side = self.layout.side;
        let (whole, empty) = (
            Rectangle::new(0..side as i32, 0..side as i32),
            vec![0; side],
        );
        for id in self.board.ids() {
            let rows = self.board.tile(id).cells.chunks(side);
            let used = whole.changes(rows, std::iter::repeat(&empty[..]));
            if !used.is_empty() {
                self.wake(id, used.grown(margin));
            }
        }
    }

    /// Wakes `cells`, which are measured from tile `id` and may reach into its neighbours.
    fn wake(&mut self, id: TileId, cells: Rectangle) {
        let around = self.layout.around(self.board.place(id));
        let parts = around.map(|tile| cells.intersection(tile).within(tile));
        let directions = Directions::of((0..9).filter(|&direction| !parts[direction].is_empty()));
        self.board.wake_around(id, directions);
        for direction in directions.iter() {
            let tile = self.board.tile_mut(self.board.around(id)[direction]);
            tile.active = tile.active.union(parts[direction]);
        }
    }
}

/// What one thread needs to step tiles, and its results in the current round.
struct Worker {
    window: Window,
    /// The tiles that changed, each with a rectangle that holds its changes.
    changes: Vec<(TileId, Rectangle)>,
    /// The new states in those rectangles, one rectangle after another.
    states: Vec<u8>,
}

impl Worker {
    fn new(kernel: ByteKernel) -> Self {
        Self {
            window: Window::new(kernel),
            changes: Vec::new(),
            states: Vec::new(),
        }
    }

    fn step(&mut self, board: &Board<Tile>, layout: &Layout, id: TileId, generations: usize) {
        let Tile { cells: old, active } = board.tile(id);
        let frame = active.grown(generations * self.window.rule().range());
        let stride = frame.width();
        let around = layout.around(board.place(id));
        let cells = self.window.reset(stride, frame.height());
        for (&neighbour, tile) in zip(board.around(id), around) {
            let (part, source) = (frame.intersection(tile), &board.tile(neighbour).cells);
            for (to, from) in zip(
                part.within(frame).rows(stride),
                part.within(tile).rows(layout.side),
            ) {
                cells[to].copy_from_slice(&source[from]);
            }
        }
        let grid = around.into_iter().fold(around[CENTRE], Rectangle::union);
        let inside = frame.intersection(grid).within(frame);
        for _ in 0..generations {
            if inside.area() < frame.area() {
                clear_outside(self.window.cells_mut(), inside, stride);
            }
            self.window.step();
        }

        let new = |part: Rectangle| {
            let rows = part.within(frame).rows(stride);
            rows.map(|row| &self.window.cells()[row])
        };
        let changed = active.changes(active.rows(layout.side).map(|row| &old[row]), new(*active));
        if !changed.is_empty() {
            new(changed).for_each(|row| self.states.extend_from_slice(row));
            self.changes.push((id, changed));
        }
    }
}

/// Sets the cells outside the rectangle `inside` to state 0.
fn clear_outside(cells: &mut [u8], inside: Rectangle, stride: usize) {
    let mut start = 0;
    for row in inside.rows(stride) {
        cells[start..row.start].fill(0);
        start = row.end;
    }
    cells[start..].fill(0);
}
