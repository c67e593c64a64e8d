//! A simple engine for the unbounded plane that gives the population of every generation.
//!
//! The plane is divided into tiles, and each tile keeps its last two generations. A tile is stepped
//! only if a cell in or next to it differs from two generations before. So objects of period 1 or 2
//! take no time to run.
//!
//! The engine runs two-state rules and Generations rules. Dying cells count towards the population.

mod arena;
mod inspection;
pub(super) mod tile;

use std::{array, iter, mem};

use fearless_simd::Simd;
use rustc_hash::FxHashMap;

use self::arena::{Arena, Index};
use self::tile::{EMPTY, Phase, Rows, SIDE, Tile, columns, count, or};
use crate::census::limits::{Limit, Poller};
use crate::census::prepared::{Prepared, with_prepared};
use crate::census::shape::{Cell, Shape, states};
use crate::grid::set_bits;
use crate::kernel::{Along, Lanes, Sweep};

/// The top left cell of tile (0, 0), chosen so that a small object near (0, 0) fits in one tile.
const ORIGIN: Cell = Cell::new(-16, -12);

/// The rows of up to four tiles, one tile in each word, with a border of their neighbours' cells.
type Line = [Lanes; SIDE + 2];

pub(in crate::census) struct Plane {
    tiles: Arena,
    /// The initial tiles. They have no earlier state to compare, so their second step always runs.
    fresh: Vec<Cell>,
    /// The tiles of the last step. The others have the same cells as two generations before.
    stepped: Vec<Index>,
    parity: usize,
    populations: [u32; 2],
    /// The index of the cell at which [`Self::displacement_from`] last found a difference.
    last_difference: usize,
    /// The work done by `displacement_from` since the last step.
    comparison_work: usize,
}

impl Plane {
    pub(in crate::census) fn new(cells: &[Cell], is_odd: bool) -> Self {
        let mut plane = Self {
            tiles: Arena::new(),
            fresh: Vec::new(),
            stepped: Vec::new(),
            parity: is_odd.into(),
            populations: [0; 2],
            last_difference: 0,
            comparison_work: 0,
        };
        let mut phases = FxHashMap::<Cell, Phase>::default();
        for (cell, state) in states(cells) {
            let (place, row, bit) = locate(cell);
            phases.entry(place).or_default().add(row, bit, state);
        }
        for (place, phase) in phases {
            plane.fresh.push(place);
            let index = plane.tiles.find_or_add(place);
            plane.write(index, |tile| {
                let cells = phase.cells;
                tile.phases[usize::from(is_odd)] = phase;
                cells
            });
        }
        plane
    }

    pub(in crate::census) fn population(&self) -> u32 {
        self.populations[self.parity]
    }

    pub(in crate::census) fn is_odd(&self) -> bool {
        self.parity == 1
    }

    pub(super) fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// Advances one generation. Returns the work since the last call. One unit is one tile's step.
    pub(in crate::census) fn step(&mut self, rule: &mut Prepared) -> usize {
        let mut awake = mem::take(&mut self.stepped);
        self.tiles.take_awake(&mut awake);
        for place in self.fresh.drain(..) {
            self.tiles.wake(self.tiles.find(place), Cell::default());
        }
        self.parity ^= 1;
        let states = rule.states;
        with_prepared!(rule, |simd, rule| self
            .step_tiles(simd, rule, states, &awake));
        self.stepped = awake;
        self.stepped.len() + mem::take(&mut self.comparison_work)
    }

    pub(super) fn advance(
        &mut self,
        rule: &mut Prepared,
        generations: u32,
        poller: &mut Poller,
    ) -> Result<(), Limit> {
        (0..generations).try_for_each(|_| poller.poll(self.step(rule) + 1))
    }

    #[inline(always)]
    fn step_tiles<S: Simd>(
        &mut self,
        simd: S,
        rule: &mut impl Sweep,
        states: usize,
        indices: &[Index],
    ) {
        let (before, mut line) = (self.parity ^ 1, [Lanes::default(); SIDE + 2]);
        for indices in indices.chunks(Lanes::WORDS) {
            self.gather_with(simd, indices, before, &mut line);
            rule.sweep(
                simd,
                before,
                Along::Column,
                &mut line,
                #[inline(always)]
                |_, row| [row << 1, row, row >> 1],
            );
            self.scatter_with(simd, indices, &line, states);
        }
    }

    // These two are compiled once for each instruction set, and not again for each kind of rule.
    #[inline(never)]
    fn gather_with<S: Simd>(&self, simd: S, indices: &[Index], parity: usize, line: &mut Line) {
        simd.vectorize(
            #[inline(always)]
            || self.gather(indices, parity, line),
        );
    }

    #[inline(never)]
    fn scatter_with<S: Simd>(&mut self, simd: S, indices: &[Index], line: &Line, states: usize) {
        simd.vectorize(
            #[inline(always)]
            || self.scatter(indices, line, states),
        );
    }

    #[inline(always)]
    fn gather(&self, indices: &[Index], parity: usize, line: &mut Line) {
        let mut columns = [[0; SIDE + 2]; Lanes::WORDS];
        for (column, &index) in iter::zip(&mut columns, indices) {
            let mut around = [[&EMPTY; 3]; 3];
            for (rows, index) in iter::zip(around.as_flattened_mut(), self.tiles.slot(index).around)
            {
                *rows = self.tiles.slot(index).tile.phases[parity].alive();
            }
            let [above, level, below] = around;
            column[0] = bordered_row(above, SIDE - 1);
            for y in 0..SIDE {
                column[y + 1] = bordered_row(level, y);
            }
            column[SIDE + 1] = bordered_row(below, 0);
        }
        for (y, lanes) in line.iter_mut().enumerate() {
            lanes.0 = array::from_fn(|word| columns[word][y]);
        }
    }

    #[inline(always)]
    fn scatter(&mut self, indices: &[Index], line: &Line, states: usize) {
        let (parity, mut tiles) = (self.parity, [EMPTY; Lanes::WORDS]);
        for y in 0..SIDE {
            for (rows, word) in iter::zip(&mut tiles, line[y + 1].0) {
                rows[y] = (word >> 1) as u32;
            }
        }
        for (rows, &index) in iter::zip(&tiles, indices) {
            if self.tiles.slot(index).is_used || columns(rows) != 0 {
                self.write(
                    index,
                    #[inline(always)]
                    |tile| tile.advance(parity, rows, states),
                );
            }
        }
    }

    /// Lets `overwrite` replace a tile's cells of two generations ago. It must return the cells that
    /// it has changed. Updates the population, and queues the affected tiles.
    #[inline(always)]
    fn write(&mut self, index: Index, overwrite: impl FnOnce(&mut Tile) -> Rows) {
        let tile = self.tiles.tile_mut(index);
        let changes = overwrite(tile);
        let columns = columns(&changes);
        if columns == 0 {
            return;
        }
        let phase = &mut tile.phases[self.parity];
        self.populations[self.parity] -= mem::replace(&mut phase.population, count(&phase.cells));
        self.populations[self.parity] += phase.population;
        tile.envelope = or(&tile.envelope, &phase.cells);
        for (down, changed) in [(-1, changes[0]), (0, columns), (1, changes[SIDE - 1])] {
            for (right, seen) in [(-1, 1), (0, u32::MAX), (1, 1 << (SIDE - 1))] {
                if changed & seen != 0 {
                    self.tiles.wake(index, Cell::new(right, down));
                }
            }
        }
    }

    pub(super) fn cells(&self) -> Shape {
        let mut cells = Shape::new();
        for (place, tile) in self.tiles.iter() {
            let phase = &tile.phases[self.parity];
            for cell in cells_of(place, &phase.cells) {
                let (_, row, bit) = locate(cell);
                cells.extend(iter::repeat_n(cell, phase.state(row, bit).into()));
            }
        }
        cells.sort_unstable();
        cells
    }

    /// Advances one generation if the current one is odd, and returns the cells.
    pub(super) fn cells_when_even(&mut self, rule: &mut Prepared) -> Shape {
        if self.is_odd() {
            self.step(rule);
        }
        self.cells()
    }

    /// Returns all cells that were alive at any time since [`Self::restart_envelope`] was called,
    /// or in the generation before that call.
    pub(in crate::census) fn envelope(&self) -> Shape {
        let mut cells = Shape::new();
        for (place, tile) in self.tiles.iter() {
            cells_of(place, &tile.envelope).for_each(|cell| cells.push(cell));
        }
        cells.sort_unstable();
        cells
    }

    /// Forgets which cells were alive before the last two generations, and drops the empty tiles.
    pub(super) fn restart_envelope(&mut self) {
        self.stepped.clear();
        self.tiles.retain(|tile| {
            let [even, odd] = &tile.phases;
            tile.envelope = or(&even.cells, &odd.cells);
            even.population + odd.population > 0
        });
    }

    /// Returns the offset that moves `shape` onto the live cells, or `None` if the shapes differ.
    /// `shape` must have the same population, and must be the same in every call.
    pub(super) fn displacement_from(&mut self, shape: &[Cell]) -> Option<Cell> {
        let live = self
            .tiles
            .iter()
            .filter(|(_, tile)| tile.phases[self.parity].population > 0);
        let top = live.clone().map(|(place, _)| place.y).min()?;
        let first = live
            .filter(|(place, _)| place.y == top)
            .filter_map(|(place, tile)| cells_of(place, &tile.phases[self.parity].cells).next())
            .min()?;
        let displacement = first - shape[0];
        // A cell that differed last time is likely to differ again, so the comparison starts there.
        let (before, after) = shape.split_at(self.last_difference);
        let mut matched = 0;
        for (cell, state) in states(after).chain(states(before)) {
            if self.state(cell + displacement) != state {
                self.last_difference = (before.len() + matched) % shape.len();
                self.comparison_work += (self.tiles.len() + matched) / 16;
                return None;
            }
            matched += usize::from(state);
        }
        Some(displacement)
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.state(cell) != 0
    }

    fn state(&self, cell: Cell) -> u8 {
        let (place, row, bit) = locate(cell);
        self.phase(place, self.parity).state(row, bit)
    }

    fn phase(&self, place: Cell, parity: usize) -> &Phase {
        &self.tiles.slot(self.tiles.find(place)).tile.phases[parity]
    }
}

/// Returns row `y` of the middle tile, with one more cell from each of the other two tiles.
#[inline(always)]
fn bordered_row([west, here, east]: [&Rows; 3], y: usize) -> u64 {
    u64::from(west[y] >> (SIDE - 1)) | u64::from(here[y]) << 1 | u64::from(east[y]) << (SIDE + 1)
}

/// Returns (the tile that holds `cell`, the row in that tile, the cell's bit mask in that row).
fn locate(cell: Cell) -> (Cell, usize, u32) {
    let (Cell { x, y }, side) = (cell - ORIGIN, SIDE as i32);
    let place = Cell::new(x.div_euclid(side), y.div_euclid(side));
    (place, y.rem_euclid(side) as usize, 1 << x.rem_euclid(side))
}

fn cells_of(place: Cell, rows: &Rows) -> impl Iterator<Item = Cell> {
    let corner = ORIGIN + place * SIDE as i32;
    (0..).zip(rows).flat_map(move |(y, &row)| {
        set_bits(row.into()).map(move |x| corner + Cell::new(x as i32, y))
    })
}
