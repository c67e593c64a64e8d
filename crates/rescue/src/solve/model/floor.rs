//! The cells that a route can use.
//!
//! There is always an optimal plan that visits no cell twice, and so enters no dead end. Dead ends
//! are therefore turned into walls, and so are zombies that no weapon hurts. A border of walls
//! around the map means that no search has to check for the edge.

use std::hint;

use crate::{Direction, Map, Tile, Weakness};

/// A cell's index on a [`Floor`].
pub(crate) type CellIndex = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Blocked,
    Free,
    Zombie,
}

#[derive(Debug)]
pub(crate) struct Floor<'map> {
    map: &'map Map,
    /// The length of a row plus 1. The extra cell is the border between one row and the next.
    stride: usize,
    ground: Vec<Ground>,
    pub(crate) rick: CellIndex,
    pub(crate) carl: CellIndex,
}

/// Returns whether there is enough memory for `bytes_per_cell` bytes for every cell of the map. A
/// failed allocation aborts the program, so call this before building a large table.
pub(crate) fn has_room(map: &Map, bytes_per_cell: u64) -> bool {
    let cells = (u64::from(map.rows()) + 2) * (u64::from(map.columns()) + 1);
    let mut probe = Vec::<u8>::new();
    let bytes = usize::try_from(cells * bytes_per_cell);
    let has_room = bytes.is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    hint::black_box(probe);
    has_room
}

impl<'map> Floor<'map> {
    pub(crate) fn new(map: &'map Map) -> Self {
        let (rows, columns) = (map.rows() as usize, map.columns() as usize);
        let stride = columns + 1;
        let mut ground = vec![Ground::Blocked; (rows + 2) * stride];
        for (row, cells) in ground[stride..].chunks_mut(stride).take(rows).enumerate() {
            for (column, cell) in cells[..columns].iter_mut().enumerate() {
                *cell = match map.tile_at(row * columns + column) {
                    Tile::Floor => Ground::Free,
                    Tile::Zombie(zombie) if !map.weaknesses(zombie).is_empty() => Ground::Zombie,
                    Tile::Zombie(_) | Tile::Wall => Ground::Blocked,
                };
            }
        }
        let [rick, carl] = [map.rick(), map.carl()]
            .map(|cell| (cell.row as usize + 1) * stride + cell.column as usize);
        let mut floor = Self {
            map,
            stride,
            ground,
            rick,
            carl,
        };
        floor.fill_dead_ends();
        floor
    }

    pub(crate) fn map(&self) -> &'map Map {
        self.map
    }

    /// The number of cells, including the border. Every [`CellIndex`] is less than this.
    pub(crate) fn size(&self) -> usize {
        self.ground.len()
    }

    #[inline]
    pub(crate) fn ground(&self, cell: CellIndex) -> Ground {
        self.ground[cell]
    }

    pub(crate) fn zombies(&self) -> impl Iterator<Item = CellIndex> {
        (0..self.size()).filter(|&cell| self.ground[cell] == Ground::Zombie)
    }

    /// The weapons that hurt the zombie on `cell` (empty if no zombie). `cell` must not be blocked.
    pub(crate) fn weaknesses(&self, cell: CellIndex) -> &'map [Weakness] {
        let row = cell / self.stride - 1;
        match self.map.tile_at(cell - self.stride - row) {
            Tile::Zombie(zombie) => self.map.weaknesses(zombie),
            Tile::Floor | Tile::Wall => &[],
        }
    }

    /// The four neighbours of an unblocked cell, in the order of [`Direction::ALL`].
    #[inline]
    pub(crate) fn around(&self, cell: CellIndex) -> [CellIndex; 4] {
        [cell - self.stride, cell + self.stride, cell - 1, cell + 1]
    }

    /// The cell from which a step in the direction `way` leads to `cell`.
    pub(crate) fn behind(&self, cell: CellIndex, way: Direction) -> CellIndex {
        2 * cell - self.around(cell)[way as usize]
    }

    /// The unblocked neighbours of an unblocked cell.
    #[inline]
    pub(crate) fn exits(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> {
        self.around(cell)
            .into_iter()
            .filter(|&next| self.ground[next] != Ground::Blocked)
    }

    fn fill_dead_ends(&mut self) {
        for mut cell in 0..self.size() {
            while self.ground[cell] != Ground::Blocked && cell != self.rick && cell != self.carl {
                let mut exits = self.exits(cell);
                let (Some(exit), None) = (exits.next(), exits.next()) else {
                    break;
                };
                drop(exits);
                self.ground[cell] = Ground::Blocked;
                cell = exit;
            }
        }
    }
}
