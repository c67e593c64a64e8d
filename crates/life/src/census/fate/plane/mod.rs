//! A simple engine for the unbounded plane that gives the population of every generation.
//!
//! The plane is divided into tiles, and each tile keeps its last two generations. A tile is stepped
//! only if a cell in or next to it differs from two generations before. So objects of period 1 or 2
//! take no time to run.

mod inspection;

use std::{array, mem};

use fearless_simd::Simd;
use rustc_hash::FxHashMap;

use crate::census::limits::{Limit, Poller};
use crate::census::prepared::{Prepared, with_prepared};
use crate::census::shape::{Cell, Shape};
use crate::grid::set_bits;
use crate::kernel::{Along, Lanes, Sweep};

const SIDE: usize = u32::BITS as usize;

/// The top left cell of tile (0, 0), chosen so that a small object near (0, 0) fits in one tile.
const ORIGIN: Cell = Cell::new(-16, -12);

/// The cells of one tile. Cell (x, y) is bit `x` of row `y`.
pub(super) type Rows = [u32; SIDE];

/// The rows of up to four tiles, one tile in each word, with a border of their neighbours' cells.
type Line = [Lanes; SIDE + 2];

#[derive(Default)]
struct Tile {
    /// The tile's cells in the latest even generation, and in the latest odd generation.
    phases: [Rows; 2],
    populations: [u32; 2],
    envelope: Rows,
}

pub(in crate::census) struct Plane {
    tiles: FxHashMap<Cell, Box<Tile>>,
    /// The tiles to step next. A tile may be listed more than once.
    awake: Vec<Cell>,
    /// The initial tiles. They have no earlier state to compare, so their second step always runs.
    fresh: Vec<Cell>,
    /// The tiles of the last step. The others have the same cells as two generations before.
    stepped: Vec<Cell>,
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
            tiles: FxHashMap::default(),
            awake: Vec::new(),
            fresh: Vec::new(),
            stepped: Vec::new(),
            parity: is_odd.into(),
            populations: [0; 2],
            last_difference: 0,
            comparison_work: 0,
        };
        let mut tiles = FxHashMap::<Cell, Rows>::default();
        for &cell in cells {
            let (place, row, bit) = locate(cell);
            tiles.entry(place).or_default()[row] |= bit;
        }
        for (place, rows) in &tiles {
            plane.write(*place, rows);
        }
        plane.fresh = tiles.into_keys().collect();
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
        let mut awake = mem::replace(&mut self.awake, mem::take(&mut self.stepped));
        self.awake.clear();
        self.awake.append(&mut self.fresh);
        awake.sort_unstable();
        awake.dedup();
        self.parity ^= 1;
        with_prepared!(rule, |simd, rule| self.step_tiles(simd, rule, &awake));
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
    fn step_tiles<S: Simd>(&mut self, simd: S, rule: &mut impl Sweep, places: &[Cell]) {
        let (before, mut line) = (self.parity ^ 1, [Lanes::default(); SIDE + 2]);
        for places in places.chunks(Lanes::WORDS) {
            self.gather(places, before, &mut line);
            rule.sweep(
                simd,
                before,
                Along::Column,
                &mut line,
                #[inline(always)]
                |_, row| [row << 1, row, row >> 1],
            );
            self.scatter(places, &line);
        }
    }

    #[inline(never)]
    fn gather(&self, places: &[Cell], parity: usize, line: &mut Line) {
        for (word, &place) in places.iter().enumerate() {
            let mut around = [[&[0; SIDE]; 3]; 3];
            for (rows, place) in around.as_flattened_mut().iter_mut().zip(place.block()) {
                if let Some(tile) = self.tiles.get(&place) {
                    *rows = &tile.phases[parity];
                }
            }
            let [above, level, below] = around;
            let row = |[west, here, east]: [&Rows; 3], y: usize| {
                u64::from(west[y] >> (SIDE - 1))
                    | u64::from(here[y]) << 1
                    | u64::from(east[y]) << (SIDE + 1)
            };
            line[0].0[word] = row(above, SIDE - 1);
            (0..SIDE).for_each(|y| line[y + 1].0[word] = row(level, y));
            line[SIDE + 1].0[word] = row(below, 0);
        }
    }

    #[inline(never)]
    fn scatter(&mut self, places: &[Cell], line: &Line) {
        for (word, &place) in places.iter().enumerate() {
            let mut rows = [0; SIDE];
            for (row, lanes) in rows.iter_mut().zip(&line[1..]) {
                *row = (lanes.0[word] >> 1) as u32;
            }
            self.write(place, &rows);
        }
    }

    /// Stores `rows` in a tile, over its cells of two generations ago. Queues the affected tiles.
    fn write(&mut self, place: Cell, rows: &Rows) {
        let tile = match self.tiles.get_mut(&place) {
            Some(tile) => tile,
            None if *rows == [0; SIDE] => return,
            None => self.tiles.entry(place).or_default(),
        };
        let old = mem::replace(&mut tile.phases[self.parity], *rows);
        let changes = |y: usize| rows[y] ^ old[y];
        let columns = (0..SIDE).fold(0, |all, y| all | changes(y));
        if columns == 0 {
            return;
        }
        let population = rows.iter().map(|row| row.count_ones()).sum();
        self.populations[self.parity] -=
            mem::replace(&mut tile.populations[self.parity], population);
        self.populations[self.parity] += population;
        tile.envelope
            .iter_mut()
            .zip(rows)
            .for_each(|(seen, row)| *seen |= row);
        for (down, changed) in [(-1, changes(0)), (0, columns), (1, changes(SIDE - 1))] {
            for (right, seen) in [(-1, 1), (0, u32::MAX), (1, 1 << (SIDE - 1))] {
                if changed & seen != 0 {
                    self.awake.push(place + Cell::new(right, down));
                }
            }
        }
    }

    pub(super) fn cells(&self) -> Shape {
        self.list(|tile| &tile.phases[self.parity])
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
        self.list(|tile| &tile.envelope)
    }

    /// Forgets which cells were alive before the last two generations, and drops the empty tiles.
    pub(super) fn restart_envelope(&mut self) {
        self.tiles.retain(|_, tile| {
            tile.envelope = array::from_fn(|y| tile.phases[0][y] | tile.phases[1][y]);
            tile.populations != [0; 2]
        });
    }

    /// Returns the offset that moves `shape` onto the live cells, or `None` if the shapes differ.
    pub(super) fn displacement_from(&mut self, shape: &[Cell]) -> Option<Cell> {
        if self.population() as usize != shape.len() {
            return None;
        }
        let live = self
            .tiles
            .iter()
            .filter(|(_, tile)| tile.populations[self.parity] > 0);
        let top = live.clone().map(|(place, _)| place.y).min()?;
        let first = live
            .filter(|(place, _)| place.y == top)
            .filter_map(|(&place, tile)| cells_of(place, &tile.phases[self.parity]).next())
            .min()?;
        let displacement = first - shape[0];
        // A cell that differed last time is likely to differ again, so the comparison starts there.
        let (before, after) = shape.split_at(self.last_difference % shape.len());
        let mut cells = after.iter().chain(before);
        let Some(matched) = cells.position(|&cell| !self.contains(cell + displacement)) else {
            return Some(displacement);
        };
        self.last_difference = before.len() + matched;
        self.comparison_work += (self.tiles.len() + matched) / 16;
        None
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        let (place, row, bit) = locate(cell);
        self.tiles
            .get(&place)
            .is_some_and(|tile| tile.phases[self.parity][row] & bit != 0)
    }

    fn list(&self, rows: impl Fn(&Tile) -> &Rows) -> Shape {
        let mut cells = Shape::new();
        for (&place, tile) in &self.tiles {
            cells_of(place, rows(tile)).for_each(|cell| cells.push(cell));
        }
        cells.sort_unstable();
        cells
    }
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
