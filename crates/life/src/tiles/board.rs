//! Stores the tiles, with their positions and neighbours. A tile is *awake* if it must be stepped,
//! and *asleep* if it can be skipped.
//!
//! Each tile stores the ids of its neighbours, so the hash table is needed only to add a tile. A
//! missing neighbour has the id [`VOID`], a tile that is always empty, so reading it needs no
//! branch.

use std::iter::zip;
use std::{array, mem};

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;

use super::frame::{Frame, seen_by};
use super::tile::{Around, CENTRE, Directions, Tile};
use super::window::Neighbourhood;
use super::world::{Place, World};
use crate::grid::{WORD_BITS, set_bits};
use crate::sort::Sort;

/// A tile's index on the board. Memory runs out long before 32 bits overflow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TileId(u32);

const VOID: TileId = TileId(0);

/// A board with no more tiles than this fits in the cache, so compacting it would gain nothing.
const MIN_TILES_TO_COMPACT: usize = 256;

impl TileId {
    fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone)]
pub(super) struct Board<T> {
    world: World,
    tiles: Vec<T>,
    places: Vec<Place>,
    neighbours: Vec<Around<TileId>>,
    by_place: FxHashMap<Place, TileId>,
    /// A bit set of the awake tiles. Unlike a list, it gives them in memory order, which is faster.
    awake: Vec<u64>,
    /// The number of tiles just after the last call of `compact` that rebuilt the board.
    compacted_size: usize,
}

impl<T: Clone + PartialEq> Board<T> {
    /// Creates a board in which all tiles are asleep. The tiles' positions must be distinct.
    pub(super) fn new(world: World, empty: T, tiles: impl IntoIterator<Item = (Place, T)>) -> Self {
        let mut board = Self {
            world,
            tiles: vec![empty],
            places: vec![(0, 0)],
            neighbours: vec![[VOID; 9]],
            by_place: FxHashMap::default(),
            awake: vec![0],
            compacted_size: 0,
        };
        for (place, tile) in tiles {
            board.add(place, tile);
        }
        board.compacted_size = board.len();
        board
    }

    pub(super) fn memory(&self) -> usize {
        self.len() * (size_of::<T>() + size_of::<(Place, Around<TileId>, (Place, TileId))>())
    }

    fn len(&self) -> usize {
        self.by_place.len()
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = TileId> + use<T> {
        (1..=self.len() as u32).map(TileId)
    }

    pub(super) fn place(&self, id: TileId) -> Place {
        self.places[id.index()]
    }

    pub(super) fn tile(&self, id: TileId) -> &T {
        &self.tiles[id.index()]
    }

    pub(super) fn tile_mut(&mut self, id: TileId) -> &mut T {
        &mut self.tiles[id.index()]
    }

    pub(super) fn world(&self) -> &World {
        &self.world
    }

    #[inline(always)]
    pub(super) fn around(&self, id: TileId) -> &Around<TileId> {
        &self.neighbours[id.index()]
    }

    /// Counts the set bits in the `words` of every tile.
    pub(super) fn count_bits(&self, level: Level, words: impl Fn(&T) -> &[u64]) -> u64 {
        let mut count = 0;
        dispatch!(level, _ => for tile in &self.tiles {
            for word in words(tile) {
                count += u64::from(word.count_ones());
            }
        });
        count
    }

    pub(super) fn awake_count(&self) -> usize {
        self.awake
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// Moves the ids of the awake tiles (the tiles to step) to `batch`, and marks them as asleep.
    pub(super) fn take_awake(&mut self, batch: &mut Vec<TileId>) {
        batch.clear();
        for (first, word) in (0..).step_by(WORD_BITS).zip(&mut self.awake) {
            batch.extend(set_bits(mem::take(word)).map(|bit| TileId((first + bit) as u32)));
        }
    }

    /// Wakes the tiles in the `chosen` directions from `id`, and creates those that are missing.
    pub(super) fn wake_around(&mut self, id: TileId, chosen: Directions) {
        for direction in chosen.iter() {
            let neighbour = self.around(id)[direction];
            if neighbour != VOID {
                self.wake_if(neighbour, true);
            } else if let Some(place) = self.world.beside(self.place(id), direction) {
                let added = self.add(place, self.tile(VOID).clone());
                self.wake_if(added, true);
            }
        }
    }

    /// Like [`Self::wake_around`], for each `directions[i]` whose `conditions[i]` is true. It does
    /// not branch on the conditions, unless a tile must be added.
    #[inline(always)]
    pub(super) fn wake_some(&mut self, id: TileId, directions: [usize; 4], conditions: [bool; 4]) {
        let around = *self.around(id);
        for (direction, condition) in zip(directions, conditions) {
            self.wake_if(around[direction], condition);
        }
        if self.is_awake(VOID) {
            self.awake[0] &= !1;
            let chosen = zip(directions, conditions).filter(|&(_, condition)| condition);
            self.wake_around(id, Directions::of(chosen.map(|(direction, _)| direction)));
        }
    }

    #[inline(always)]
    fn wake_if(&mut self, id: TileId, condition: bool) {
        self.awake[id.index() / WORD_BITS] |= u64::from(condition) << (id.index() % WORD_BITS);
    }

    #[inline(always)]
    fn is_awake(&self, id: TileId) -> bool {
        self.awake[id.index() / WORD_BITS] >> (id.index() % WORD_BITS) & 1 == 1
    }

    #[cold]
    fn add(&mut self, place: Place, tile: T) -> TileId {
        let id = TileId(u32::try_from(self.tiles.len()).expect("fewer than 2^32 tiles"));
        self.by_place.insert(place, id);
        let around: Around<_> = array::from_fn(|direction| {
            let beside = self.world.beside(place, direction);
            *beside
                .and_then(|place| self.by_place.get(&place))
                .unwrap_or(&VOID)
        });
        self.tiles.push(tile);
        self.places.push(place);
        self.neighbours.push(around);
        self.awake.resize(self.tiles.len().div_ceil(WORD_BITS), 0);
        for (direction, neighbour) in around.into_iter().enumerate() {
            if neighbour != VOID {
                self.neighbours[neighbour.index()][2 * CENTRE - direction] = id;
            }
        }
        id
    }

    /// Removes the tiles that are empty and asleep, such as those behind a spaceship, and sorts the
    /// rest by position. To keep the average cost low, it does nothing until the board has doubled.
    pub(super) fn compact(&mut self) {
        self.compact_above(MIN_TILES_TO_COMPACT);
    }

    /// Does the same as [`Self::compact`], if there are more than `least` tiles.
    pub(super) fn compact_above(&mut self, least: usize) {
        if self.len() <= least.max(2 * self.compacted_size) {
            return;
        }
        let mut board = Self::new(self.world, self.tile(VOID).clone(), []);
        let is_kept = |&id: &TileId| self.is_awake(id) || self.tile(id) != self.tile(VOID);
        let mut kept: Vec<_> = self.ids().filter(is_kept).collect();
        kept.order_by_key(|&id| (self.place(id).1, self.place(id).0));
        for id in kept {
            let copy = board.add(self.place(id), self.tile(id).clone());
            board.wake_if(copy, self.is_awake(id));
        }
        board.compacted_size = board.len();
        *self = board;
    }
}

impl Board<Tile> {
    /// Returns the tile `id` and its neighbours, or nine empty tiles if `id` is `None`.
    #[inline]
    pub(super) fn neighbourhood(&self, id: Option<TileId>) -> Neighbourhood<'_> {
        let around = self.around(id.unwrap_or(VOID));
        Neighbourhood {
            tiles: array::from_fn(|direction| self.tile(around[direction])),
            rim: id.and_then(|id| self.world.frame(self.place(id))),
        }
    }

    /// Wakes every tile that has a live cell inside it or within 8 cells of it.
    pub(super) fn wake_all(&mut self) {
        for id in self.ids() {
            let frame = self.world.frame(self.place(id)).unwrap_or(Frame::FULL);
            self.wake_around(id, seen_by(self.tile(id), &frame));
        }
    }
}
