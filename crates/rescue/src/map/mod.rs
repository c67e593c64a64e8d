//! A validated map, stored in a few flat arrays.
//!
//! Each cell is one `u32`, which means wall, floor or the index of a zombie. The weaknesses of all
//! zombies share one list, so even a map with millions of zombies needs only a few allocations.

pub(crate) mod build;
mod read;
pub(crate) mod write;

use parlor_text::{Diagnostic, Encoding};

use crate::{Arsenal, Cell, Direction, Weakness};

/// The index of a zombie in its map, in the order of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ZombieId(u32);

impl ZombieId {
    pub(crate) fn new(index: usize) -> Self {
        debug_assert!(index < PackedTile::FLOOR.0 as usize);
        Self(index as u32)
    }

    /// The zombie's index, counted from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What stands on a cell when the game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A wall, which Rick cannot enter.
    Wall,
    /// Empty floor.
    Floor,
    /// Floor that is blocked until this zombie dies.
    Zombie(ZombieId),
}

/// A [`Tile`] packed into four bytes: a zombie's index, or one of two special values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PackedTile(u32);

impl PackedTile {
    const WALL: Self = Self(u32::MAX);
    const FLOOR: Self = Self(u32::MAX - 1);

    fn unpack(self) -> Tile {
        match self {
            Self::WALL => Tile::Wall,
            Self::FLOOR => Tile::Floor,
            Self(zombie) => Tile::Zombie(ZombieId(zombie)),
        }
    }
}

/// A building, the zombies in it and the weapons to fight them with.
///
/// Rick starts on empty floor. Carl may share his cell with Rick or with a zombie, and may be out
/// of reach. The building need not have an outer wall.
///
/// `Display` and `FromStr` use the contest's format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    rows: u32,
    columns: u32,
    tiles: Vec<PackedTile>,
    rick: Cell,
    carl: Cell,
    zombie_cells: Vec<Cell>,
    /// Zombie `z` owns `weaknesses[weakness_starts[z]..weakness_starts[z + 1]]`.
    weakness_starts: Vec<u32>,
    weaknesses: Vec<Weakness>,
    arsenal: Arsenal,
    encoding: Encoding,
    warnings: Vec<Diagnostic>,
}

impl Map {
    /// The number of rows, at least 1.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns, at least 1.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// Where Rick starts.
    pub fn rick(&self) -> Cell {
        self.rick
    }

    /// Where Rick must end.
    pub fn carl(&self) -> Cell {
        self.carl
    }

    /// The weapons that a plan may choose from.
    pub fn arsenal(&self) -> &Arsenal {
        &self.arsenal
    }

    /// What is on a cell. Any cell outside the map counts as a wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) {
            self.tile_at(cell.index(self.columns))
        } else {
            Tile::Wall
        }
    }

    /// The next cell in a direction, or `None` off the map.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        direction.step(cell).filter(|&next| self.contains(next))
    }

    /// Every zombie, except those that the file placed inside a wall, which are ignored.
    pub fn zombies(&self) -> impl ExactSizeIterator<Item = ZombieId> + use<> {
        (0..self.zombie_cells.len()).map(ZombieId::new)
    }

    /// Where a zombie stands.
    ///
    /// # Panics
    /// If `zombie` does not belong to this map.
    pub fn zombie_cell(&self, zombie: ZombieId) -> Cell {
        self.zombie_cells[zombie.index()]
    }

    /// Returns the weapons that hurt `zombie`, sorted by id. If there are none, it blocks like a
    /// wall.
    ///
    /// # Panics
    /// If `zombie` does not belong to this map.
    pub fn weaknesses(&self, zombie: ZombieId) -> &[Weakness] {
        let start = self.weakness_starts[zombie.index()] as usize;
        let end = self.weakness_starts[zombie.index() + 1] as usize;
        &self.weaknesses[start..end]
    }

    /// Warnings about likely mistakes in the file. Only the first few of each kind are kept.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The text encoding of the map file. It decides how a plan encodes the weapons' names.
    pub(crate) fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// What is on the cell with this index, in row-major order.
    pub(crate) fn tile_at(&self, index: usize) -> Tile {
        self.tiles[index].unpack()
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }
}
