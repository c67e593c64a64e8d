//! Sets of weapons, as bits and as vector lanes.
//!
//! Each trip through the queue costs a swap for each weapon that will fire again, so a state
//! includes that set of weapons. Weak weapons create the most sets, because carrying one often
//! costs about as much as it saves. So four of them are *packed*: their 16 subsets are handled
//! together, as the 16 lanes of a SIMD vector.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use crate::Score;

/// A weapon's bit in a [`WeaponSet`]. The most important weapons have the lowest numbers.
pub(super) type WeaponBit = u8;

/// The number shared by all weapons that do not fit in a [`WeaponSet`].
pub(super) const OTHER: WeaponBit = WeaponSet::BITS as WeaponBit;

/// A bit set of the weapons whose numbers are below [`OTHER`].
pub(super) type WeaponSet = u32;

/// A bit set of weapons, like [`WeaponSet`], with one more bit for [`OTHER`].
pub(super) type WideSet = u64;

/// A cost in points, minus the cost of the cheapest route with free swaps.
pub(super) type Cost = u16;
pub(super) const UNREACHED: Cost = Cost::MAX;

const MAX_PACKED: WeaponBit = 4;
pub(super) const LANES: usize = 1 << MAX_PACKED;

/// Returns the cost of one swap for each weapon in `weapons`.
pub(super) const fn swap_cost(weapons: WeaponSet) -> Cost {
    weapons.count_ones() as Cost * Score::SWAP_COST as Cost
}

/// One cost for each subset of up to four weapons. An entry's index is its subset, as a bit mask.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Lanes(pub(super) [Cost; LANES]);

impl Lanes {
    pub(super) const UNREACHED: Self = Self([UNREACHED; LANES]);

    #[inline(always)]
    pub(super) fn of<S: Simd>(costs: u16x16<S>) -> Self {
        Self(costs.to_array())
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> u16x16<S> {
        u16x16::load_array_ref(simd, &self.0)
    }

    pub(super) fn least_with(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].min(other.0[lane])))
    }

    /// Sets each SIMD lane to the minimum of that lane and the same lane of `costs`.
    #[inline(always)]
    pub(super) fn lower<S: Simd>(&mut self, costs: u16x16<S>) {
        *self = Self::of(self.load(costs.simd).min(costs));
    }
}

/// The range of weapon numbers that are packed into vector lanes.
#[derive(Clone, Debug)]
pub(super) struct Packed(pub(super) Range<WeaponBit>);

impl Packed {
    /// Selects up to four weapons for the SIMD lanes: those whose numbers are just below `end`.
    pub(super) fn below(end: usize) -> Self {
        let end = end.min(OTHER.into()) as WeaponBit;
        Self(end.saturating_sub(MAX_PACKED)..end)
    }

    /// Returns the set of weapons that SIMD lane `lane` stands for. Each bit selects one weapon.
    pub(super) fn in_lane(&self, lane: usize) -> WeaponSet {
        (lane as WeaponSet & ((1 << self.0.len()) - 1)) << self.0.start
    }

    pub(super) fn all(&self) -> WeaponSet {
        self.in_lane(LANES - 1)
    }

    /// Returns the SIMD lane that stands for the set `weapons`. Ignores weapons outside this range.
    pub(super) fn lane_of(&self, weapons: WeaponSet) -> usize {
        ((weapons & self.all()) >> self.0.start) as usize
    }
}
