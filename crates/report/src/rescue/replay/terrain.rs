//! What each cell looks like before the first move.

use parlor_rescue::{Cell, Map, Tile};

/// What is drawn in a cell. The number is a palette index, both in Rust and in the page's script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// An empty cell.
    Floor = 0,
    /// A cell that cannot be entered.
    Wall = 1,
    /// A zombie that can be killed.
    Zombie = 2,
    /// A zombie that no weapon hurts.
    Immune = 3,
}

impl Terrain {
    /// The cells of one row, from the left.
    pub fn of_row(map: &Map, row: u32) -> impl Iterator<Item = Self> {
        (0..map.columns()).map(move |column| match map.tile(Cell { row, column }) {
            Tile::Floor => Self::Floor,
            Tile::Wall => Self::Wall,
            Tile::Zombie(zombie) if map.weaknesses(zombie).is_empty() => Self::Immune,
            Tile::Zombie(_) => Self::Zombie,
        })
    }

    /// Every cell, row after row.
    pub fn of_map(map: &Map) -> impl Iterator<Item = Self> {
        (0..map.rows()).flat_map(|row| Self::of_row(map, row))
    }
}
