//! The population in each generation of a round.
//!
//! A short round wakes every tile. So a caller that wants the population after every few
//! generations would lose most of the engine's speed. Instead, the engine computes a full round
//! ahead of the caller, and counts each tile's cells in all eight generations. A sleeping tile would
//! repeat its last round, so its counts stay valid.

use rustc_hash::FxHashMap;

use super::tile::MARGIN;
use super::world::Place;

/// A tile's population after each generation of a round.
pub(super) type TileCounts = [u16; MARGIN];

#[derive(Clone, Default)]
pub(super) struct Counts {
    /// The counts of each tile's last round, unless they are all 0.
    tiles: FxHashMap<Place, TileCounts>,
    /// The sums over all tiles.
    totals: [u64; MARGIN],
}

impl Counts {
    /// Replaces the counts of the tile at `place`.
    pub(super) fn update(&mut self, place: Place, new: TileCounts) {
        let old = match new == TileCounts::default() {
            true => self.tiles.remove(&place),
            false => self.tiles.insert(place, new),
        };
        for ((total, old), new) in self.totals.iter_mut().zip(old.unwrap_or_default()).zip(new) {
            *total = *total + u64::from(new) - u64::from(old);
        }
    }

    /// Returns the population `generations` into the last round. 0 means the end of that round.
    pub(super) fn population(&self, generations: usize) -> u64 {
        self.totals[(generations + MARGIN - 1) % MARGIN]
    }
}
