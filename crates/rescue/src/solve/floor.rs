//! The cells that a route can use.
//!
//! Some optimal plan never returns to a cell, so it enters no dead end. Dead ends are filled in
//! here, as are zombies that no weapon hurts. A border of wall spares every search its edge tests.

use crate::{Map, Tile, Weakness};

/// A cell's index on a [`Floor`].
pub(super) type Spot = usize;

/// What a route meets on a spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Blocked,
    Free,
    Zombie,
}

#[derive(Debug)]
pub(super) struct Floor<'map> {
    map: &'map Map,
    /// One spot of border ends each row and begins the next.
    stride: usize,
    ground: Vec<Ground>,
    pub(super) rick: Spot,
    pub(super) carl: Spot,
}

impl<'map> Floor<'map> {
    pub(super) fn new(map: &'map Map) -> Self {
        let (rows, columns) = (map.rows() as usize, map.columns() as usize);
        let stride = columns + 1;
        let mut ground = vec![Ground::Blocked; (rows + 2) * stride];
        for (row, spots) in ground[stride..].chunks_mut(stride).take(rows).enumerate() {
            for (column, spot) in spots[..columns].iter_mut().enumerate() {
                *spot = match map.tile_at(row * columns + column) {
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

    pub(super) fn map(&self) -> &'map Map {
        self.map
    }

    /// One more than the greatest spot.
    pub(super) fn size(&self) -> usize {
        self.ground.len()
    }

    #[inline]
    pub(super) fn ground(&self, spot: Spot) -> Ground {
        self.ground[spot]
    }

    /// The spots that have a zombie.
    pub(super) fn zombies(&self) -> impl Iterator<Item = Spot> {
        (0..self.size()).filter(|&spot| self.ground[spot] == Ground::Zombie)
    }

    /// The weaknesses of the zombie on an open spot, or none if it is free.
    pub(super) fn weaknesses(&self, spot: Spot) -> &'map [Weakness] {
        let row = spot / self.stride - 1;
        match self.map.tile_at(spot - self.stride - row) {
            Tile::Zombie(zombie) => self.map.weaknesses(zombie),
            Tile::Floor | Tile::Wall => &[],
        }
    }

    /// The spots around an open one, in the order of [`Direction::ALL`](crate::Direction::ALL).
    #[inline]
    pub(super) fn around(&self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride, spot + self.stride, spot - 1, spot + 1]
    }

    /// The open spots around an open one.
    #[inline]
    pub(super) fn exits(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.around(spot)
            .into_iter()
            .filter(|&next| self.ground[next] != Ground::Blocked)
    }

    fn fill_dead_ends(&mut self) {
        for mut spot in 0..self.size() {
            while self.ground[spot] != Ground::Blocked && spot != self.rick && spot != self.carl {
                let mut exits = self.exits(spot);
                let (Some(exit), None) = (exits.next(), exits.next()) else {
                    break;
                };
                drop(exits);
                self.ground[spot] = Ground::Blocked;
                spot = exit;
            }
        }
    }
}
