//! The size of the tiles for a rule, and how they divide the grid.

use std::array;
use std::ops::Range;

use super::rectangle::Rectangle;
use crate::Edges;
use crate::pattern::{Cells, LEAF_SIDE, Topology};
use crate::rule::Automaton;
use crate::tiles::tile::Around;
use crate::tiles::world::{Place, World};

/// Tiles start at multiples of this, so that each leaf of a quadtree lies in one tile.
const UNIT: i64 = LEAF_SIDE as i64;

/// The side of a tile under a rule of range 1. With its margins, it fits in the L1 cache twice.
const SMALL_SIDE: usize = 112;

/// Under a larger range, a side is [`SIDE_PER_MARGIN`] margins long, but within these limits.
const LARGE_SIDES: [usize; 2] = [256, 2048];
const SIDE_PER_MARGIN: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The width and height of the largest tile, and the length of a row in any tile's array.
    pub(super) side: usize,
    /// The generations in a full round, which is a divisor of 8.
    pub(super) round: usize,
    /// The width and the height of the grid, where they are finite.
    lengths: [Option<i64>; 2],
    wraps: bool,
    /// Where tile (0, 0) starts on an infinite axis.
    first: [i64; 2],
}

impl Layout {
    /// Places a tile around the middle of `cells`, so that a small pattern needs only one.
    pub(super) fn new(cells: &Cells, rule: &dyn Automaton, topology: Topology) -> Self {
        let lengths = [topology.columns(), topology.rows()];
        let lengths = lengths.map(|cells| cells.map(|cells| cells.end - cells.start));
        let range = rule.range();
        // A longer round copies less often, but steps a wider margin.
        let mut round = match range {
            1 if !rule.looks_up_cells() => 8,
            1..=4 => 2,
            _ => 1,
        };
        // A margin must lie within the adjacent tile.
        while round > 1
            && lengths
                .iter()
                .flatten()
                .any(|&it| it < (round * range) as i64)
        {
            round /= 2;
        }
        let side = match range {
            1 => SMALL_SIDE,
            _ => (SIDE_PER_MARGIN * round * range).clamp(LARGE_SIDES[0], LARGE_SIDES[1]),
        };
        let side = side.next_multiple_of(LEAF_SIDE);
        let (bounds, origin) = (cells.bounds().unwrap_or_default(), cells.origin());
        let [one, other] = [bounds.top_left(), bounds.bottom_right()];
        let middle = [
            (one.x() + other.x()) / 2 - origin.x(),
            (one.y() + other.y()) / 2 - origin.y(),
        ];
        Self {
            side,
            first: middle
                .map(|at| (i64::try_from(at).unwrap_or(0) - side as i64 / 2) / UNIT * UNIT),
            round,
            lengths,
            wraps: topology.edges() == Edges::Wrapped,
        }
    }

    pub(super) fn world(&self) -> World {
        let counts = self.lengths.map(|length| Some(self.divide(length?).1));
        World::of_whole_tiles(counts, self.wraps)
    }

    /// Returns the tile that holds the cell (`x`, `y`).
    pub(super) fn tile_at(&self, (x, y): (i64, i64)) -> Place {
        let along = |axis: usize, cell: i64| match self.lengths[axis] {
            None => (cell - self.first[axis]).div_euclid(self.side as i64),
            Some(length) => {
                let (units, tiles) = self.divide(length);
                ((cell / UNIT + 1) * tiles - 1) / units
            }
        };
        (along(0, x), along(1, y))
    }

    /// Returns the position of a tile's top left cell.
    pub(super) fn corner(&self, (x, y): Place) -> (i64, i64) {
        (self.start(0, x), self.start(1, y))
    }

    /// Returns the rectangles of a tile and its neighbours. Those outside the grid are empty.
    pub(super) fn around(&self, (x, y): Place) -> Around<Rectangle> {
        let (columns, rows) = (self.spans(0, x), self.spans(1, y));
        array::from_fn(|at| Rectangle::new(columns[at % 3].clone(), rows[at / 3].clone()))
    }

    /// Returns the number of units in `length` cells, and of tiles. A finite side is divided evenly,
    /// so that no tile is narrower than a margin.
    fn divide(&self, length: i64) -> (i64, i64) {
        let ceiling = |size: i64| (length + size - 1) / size;
        (ceiling(UNIT), ceiling(self.side as i64))
    }

    fn start(&self, axis: usize, tile: i64) -> i64 {
        self.lengths[axis].map_or(self.first[axis] + tile * self.side as i64, |length| {
            let (units, tiles) = self.divide(length);
            length.min(tile * units / tiles * UNIT)
        })
    }

    /// Returns the cells of the previous tile, of `tile` and of the next tile, along one axis.
    fn spans(&self, axis: usize, tile: i64) -> [Range<i32>; 3] {
        let size = |tile: i64| {
            let Some(length) = self.lengths[axis] else {
                return self.side as i32;
            };
            let inside = tile.rem_euclid(self.divide(length).1);
            if inside == tile || self.wraps {
                (self.start(axis, inside + 1) - self.start(axis, inside)) as i32
            } else {
                0
            }
        };
        let own = size(tile);
        [-size(tile - 1)..0, 0..own, own..own + size(tile + 1)]
    }
}
