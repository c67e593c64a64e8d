//! The costs of firing and wrapping in a branch, where only some weapons have a fixed order.
//!
//! The ordered weapons are at the even positions 0, 2, 4 and so on. Any other weapon may fire from
//! any odd position, and from a different one each time:
//!
//! ```text
//! position   0   1   2   3   4   5
//! weapon     A  X Y  B  X Y  C  X Y
//! ```
//!
//! Firing from an earlier position than the previous one needs a *wrap* of the queue, which costs a
//! swap for every weapon that the state records as carried. So the kills `A X A` need a wrap, as
//! they do in every real queue.
//!
//! The real queue may start at any position of the cyclic order. If it starts after position 0, the
//! wraps charge one swap too many for each weapon before that position, so those swaps are
//! refunded. A swap is also refunded for each unordered weapon, because it might be before that
//! position too. So every real plan has a path that costs no more than the plan's score.

use std::array;
use std::ops::BitOr;

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use super::problem::{Burst, Heading};
use super::state_space::StateSpace;
use super::weapons::{Cost, Lanes, OTHER, Packed, UNREACHED, WeaponBit, WeaponSet, swap_cost};

/// A constant added to every path's cost. It keeps the cost non-negative when swaps are subtracted.
pub(super) const OFFSET: Cost = swap_cost(WeaponSet::MAX);

/// Costs fit in 16 bits if the best plan is at most this many points above the shortest-path bound.
pub(super) const MAX_GAP: Cost = UNREACHED - OFFSET - 1;

/// The most positions: one for each ordered weapon, and one after it for the other weapons.
pub(super) const MAX_POSITIONS: usize = 2 * OTHER as usize;

const ODD_POSITIONS: u64 = 0xAAAA_AAAA_AAAA_AAAA;

/// Returns the weapons that are charged one swap too many if `order[first]` is the first ordered
/// weapon in Rick's queue. They are the weapons of `carried` outside `order[first..]`. If `first`
/// is 0, there are none.
pub(super) fn refunded(carried: WeaponSet, order: &[WeaponBit], first: usize) -> WeaponSet {
    let ahead = order[first..].iter().fold(0, |set, bit| set | 1 << bit);
    if first == 0 { 0 } else { carried & !ahead }
}

/// A bit set of positions in the weapon queue.
#[derive(Clone, Copy, Debug)]
pub(super) struct Positions(u64);

impl Positions {
    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The number of positions in the set that are at or before `position`.
    #[inline(always)]
    pub(super) fn up_to(self, position: usize) -> usize {
        (self.0 << (u64::BITS - 1 - position as u32)).count_ones() as usize
    }

    /// For each position of `others`, how many positions of this set are at or before it.
    #[inline(always)]
    pub(super) fn counts_up_to(self, others: Self, counts: &mut [u8; MAX_POSITIONS]) -> &[u8] {
        for (count, position) in counts.iter_mut().zip(others.iter()) {
            *count = self.up_to(position) as u8;
        }
        &counts[..others.len()]
    }

    #[inline(always)]
    fn iter(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        (0..self.len()).map(move |_| {
            let position = left.trailing_zeros();
            left &= left - 1;
            position as usize
        })
    }
}

/// Precomputed data for updating a state's costs when one particular weapon fires.
#[derive(Clone, Copy)]
pub(super) struct Firing<S: Simd> {
    /// The weapon's queue position, counted in the search's direction. `None` if not fixed yet.
    pub(super) position: Option<usize>,
    /// The weapon's bit in a state's set of carried weapons, or 0 if the weapon is not tracked.
    pub(super) tracked: WeaponSet,
    /// Masks that are [`UNREACHED`] in each SIMD lane whose weapon subset lacks this weapon, so
    /// that those lanes cannot fire it. A forward search uses the arrival mask, and a backward
    /// search uses the departure mask.
    lacking_on_arrival: u16x16<S>,
    lacking_on_departure: u16x16<S>,
    /// A byte shuffle that exchanges each lane with the lane that differs only in this weapon.
    toggle: u8x32<S>,
}

impl<S: Simd> Firing<S> {
    /// Returns `costs` plus the cost of the kill `burst`. Rick can then keep or discard the weapon.
    #[inline(always)]
    pub(super) fn after(&self, costs: u16x16<S>, burst: Burst) -> u16x16<S> {
        let costs = costs | self.lacking_on_arrival;
        let either = costs.min(costs.swizzle_dyn(self.toggle));
        either.saturating_add(self.lacking_on_departure | burst.cost)
    }
}

pub(super) struct Relaxation<'a, S: Simd> {
    pub(super) firings: [Firing<S>; OTHER as usize + 1],
    /// The set of all queue positions. `positions[weapon]` is the subset where `weapon` can fire.
    all_positions: Positions,
    positions: [u64; OTHER as usize + 1],
    /// The positions where the weapons outside `order` can fire.
    pub(super) unordered: Positions,
    heading: Heading,
    order: &'a [WeaponBit],
    packed: &'a Packed,
    /// For each SIMD lane, the cost of swapping once past each weapon in that lane's subset.
    packed_wrap: u16x16<S>,
}

impl<'a, S: Simd> Relaxation<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        space: &StateSpace,
        packed: &'a Packed,
        order: &'a [WeaponBit],
    ) -> Self {
        let untracked = Firing {
            position: None,
            tracked: 0,
            lacking_on_arrival: u16x16::splat(simd, 0),
            lacking_on_departure: u16x16::splat(simd, 0),
            toggle: u8x32::from_fn(simd, |byte| byte as u8),
        };
        let all = u64::MAX >> (MAX_POSITIONS - (2 * order.len()).max(1));
        let unordered = match space.heading {
            Heading::Forward if !order.is_empty() => all & ODD_POSITIONS,
            _ => all & !ODD_POSITIONS,
        };
        let mut this = Self {
            firings: [untracked; OTHER as usize + 1],
            all_positions: Positions(all),
            positions: array::from_fn(|bit| unordered * (space.usable >> bit & 1)),
            unordered: Positions(unordered),
            heading: space.heading,
            order,
            packed,
            packed_wrap: u16x16::from_fn(simd, |lane| swap_cost(packed.in_lane(lane))),
        };
        for bit in 0..OTHER {
            this.firings[usize::from(bit)].tracked = space.tracked & 1 << bit;
        }
        for (index, &bit) in order.iter().enumerate() {
            let position = this.mirrored(2 * index);
            this.firings[usize::from(bit)].position = Some(position);
            this.positions[usize::from(bit)] = 1 << position;
        }
        for (lane_bit, bit) in packed.0.clone().enumerate() {
            let firing = &mut this.firings[usize::from(bit)];
            let lacking = |lane: usize| UNREACHED * Cost::from(lane >> lane_bit & 1 == 0);
            *match space.heading {
                Heading::Forward => &mut firing.lacking_on_arrival,
                Heading::Backward => &mut firing.lacking_on_departure,
            } = u16x16::from_fn(simd, lacking);
            let toggled = |byte: usize| (byte ^ (size_of::<Cost>() << lane_bit)) as u8;
            firing.toggle = u8x32::from_fn(simd, toggled);
        }
        this
    }

    #[inline(always)]
    pub(super) fn wrap(&self, carried: WeaponSet) -> u16x16<S> {
        self.packed_wrap + swap_cost(carried)
    }

    /// Returns the queue positions at which some weapon in `bursts` can fire. Returns all positions
    /// if that set is empty.
    #[inline(always)]
    pub(super) fn positions(&self, bursts: &[Burst]) -> Positions {
        let positions_of = |burst: &Burst| self.positions[usize::from(burst.weapon)];
        match bursts.iter().map(positions_of).fold(0, BitOr::bitor) {
            0 => self.all_positions,
            bits => Positions(bits),
        }
    }

    /// If `is_start`, returns the cost of starting a plan in this state. Otherwise returns the cost
    /// of ending a plan: 0 if Rick carries no weapon, and `UNREACHED` if he still carries one.
    pub(super) fn terminal_cost(
        &self,
        is_start: bool,
        carried: WeaponSet,
        position: usize,
    ) -> Lanes {
        Lanes(array::from_fn(|lane| {
            let carried = carried | self.packed.in_lane(lane);
            if is_start {
                let first = self.mirrored(position).div_ceil(2);
                OFFSET - swap_cost(refunded(carried, self.order, first))
            } else if carried == 0 && lane == 0 {
                0
            } else {
                UNREACHED
            }
        }))
    }

    /// Reverses the queue index `position` in a backward search, and keeps it in a forward search.
    fn mirrored(&self, position: usize) -> usize {
        match self.heading {
            Heading::Forward => position,
            Heading::Backward => self.all_positions.len() - 1 - position,
        }
    }
}
