//! Stores a plane's tiles in one array. Each tile knows the indices of its neighbours, so a step
//! needs no hashing.

use std::mem;

use rustc_hash::FxHashMap;

use super::tile::Tile;
use crate::census::shape::Cell;

/// A position in the array. Index 0 is an empty tile that stands for every missing tile.
pub(super) type Index = u32;

const MISSING: Index = 0;

#[derive(Default)]
pub(super) struct Slot {
    pub(super) place: Cell,
    /// The 3 by 3 tiles around this one, in reading order.
    pub(super) around: [Index; 9],
    /// False if the tile has had no cells, and exists only because it was woken.
    pub(super) is_used: bool,
    is_awake: bool,
    pub(super) tile: Tile,
}

pub(super) struct Arena {
    slots: Vec<Slot>,
    indices: FxHashMap<Cell, Index>,
    used: usize,
    /// The tiles to step next, each listed once.
    awake: Vec<Index>,
}

impl Arena {
    pub(super) fn new() -> Self {
        Self {
            slots: vec![Slot::default()],
            indices: FxHashMap::default(),
            used: 0,
            awake: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn slot(&self, index: Index) -> &Slot {
        &self.slots[index as usize]
    }

    pub(super) fn find(&self, place: Cell) -> Index {
        self.indices.get(&place).copied().unwrap_or(MISSING)
    }

    /// Returns the index of the tile at `place`, and adds the tile if it is missing.
    pub(super) fn find_or_add(&mut self, place: Cell) -> Index {
        match self.find(place) {
            MISSING => self.add(Slot {
                place,
                ..Slot::default()
            }),
            index => index,
        }
    }

    fn add(&mut self, slot: Slot) -> Index {
        let (index, place) = (self.slots.len() as Index, slot.place);
        self.used += usize::from(slot.is_used);
        self.awake.extend(slot.is_awake.then_some(index));
        self.slots.push(slot);
        self.indices.insert(place, index);
        for (side, place) in place.block().enumerate() {
            let neighbour = self.find(place);
            self.slots[index as usize].around[side] = neighbour;
            if neighbour != MISSING {
                self.slots[neighbour as usize].around[8 - side] = index;
            }
        }
        index
    }

    /// Returns a tile for writing, and counts it as used.
    #[inline(always)]
    pub(super) fn tile_mut(&mut self, index: Index) -> &mut Tile {
        let slot = &mut self.slots[index as usize];
        self.used += usize::from(!mem::replace(&mut slot.is_used, true));
        &mut slot.tile
    }

    /// Returns the number of used tiles.
    pub(super) fn len(&self) -> usize {
        self.used
    }

    /// Returns the used tiles, with their places.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Cell, &Tile)> + Clone {
        let used = self.slots.iter().filter(|slot| slot.is_used);
        used.map(|slot| (slot.place, &slot.tile))
    }

    /// Queues the tile that is `offset` from the tile at `index`, for the next step.
    #[inline(always)]
    pub(super) fn wake(&mut self, index: Index, offset: Cell) {
        let Slot { place, around, .. } = self.slot(index);
        let index = match around[(4 + 3 * offset.y + offset.x) as usize] {
            MISSING => self.find_or_add(*place + offset),
            index => index,
        };
        if !mem::replace(&mut self.slots[index as usize].is_awake, true) {
            self.awake.push(index);
        }
    }

    /// Moves the queued tiles to `awake`, and empties the queue.
    pub(super) fn take_awake(&mut self, awake: &mut Vec<Index>) {
        mem::swap(awake, &mut self.awake);
        self.awake.clear();
        for &index in &*awake {
            self.slots[index as usize].is_awake = false;
        }
    }

    /// Drops the tiles for which `is_used` returns false, unless they are queued. Changes the indices.
    pub(super) fn retain(&mut self, mut is_used: impl FnMut(&mut Tile) -> bool) {
        for mut slot in mem::replace(self, Self::new()).slots {
            slot.is_used = slot.is_used && is_used(&mut slot.tile);
            if slot.is_used || slot.is_awake {
                self.add(slot);
            }
        }
    }
}
