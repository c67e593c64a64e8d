//! The relaxed game of a branch: what firing and wrapping cost, when only some weapons are ordered.
//!
//! The ordered weapons stand at positions 0, 1, 2 and so on. Firing one at an earlier position
//! than the last means a *wrap* of the queue, which swaps past every weapon still carried. Any
//! other weapon may fire at any time, but pays for each wrap if it is tracked or packed.
//!
//! The real queue need not start at position 0. A start at a later position makes the wraps charge
//! once too often for the weapons that stand before it, so those are refunded. So are the unordered
//! ones, which might stand there. A real plan is thus a path that costs no more than its score.

use std::array;
use std::ops::BitOr;

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use super::problem::{Burst, Heading};
use super::state_space::StateSpace;
use super::weapons::{Cost, Lanes, OTHER, Packed, UNREACHED, WeaponBit, WeaponSet, swap_cost};

/// Added to every path, so that no refund takes one below zero.
pub(super) const OFFSET: Cost = swap_cost(WeaponSet::MAX);

/// The widest gap between the plain bound and the incumbent that a lane can hold.
pub(super) const MAX_GAP: Cost = UNREACHED - OFFSET - 1;

/// The weapons that a plan is refunded for, if it starts with `carried` at `position` of `order`.
pub(super) fn refunded(carried: WeaponSet, order: &[WeaponBit], position: usize) -> WeaponSet {
    let ahead = order[position..].iter().fold(0, |set, bit| set | 1 << bit);
    if position == 0 { 0 } else { carried & !ahead }
}

/// A set of positions, as bits. A node has labels only for those at which it can fire.
#[derive(Clone, Copy, Debug)]
pub(super) struct Positions(u32);

impl Positions {
    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// How many are at or before `position`.
    #[inline(always)]
    pub(super) fn up_to(self, position: usize) -> usize {
        (self.0 << (u32::BITS - 1 - position as u32)).count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        (0..self.len()).map(move |_| {
            let position = left.trailing_zeros();
            left &= left - 1;
            position as usize
        })
    }
}

/// What firing a weapon does to a label.
#[derive(Clone, Copy)]
pub(super) struct Firing<S: Simd> {
    /// In the pass's direction. `None` if the weapon is not ordered.
    pub(super) position: Option<usize>,
    /// The weapon, if it is tracked.
    pub(super) tracked: WeaponSet,
    /// A packed weapon must be carried before it fires. These are [`UNREACHED`] in the lanes that
    /// lack it, on whichever side of the kill that is.
    lacking_on_arrival: u16x16<S>,
    lacking_on_departure: u16x16<S>,
    /// The shuffle that exchanges each lane with the one that differs in this weapon alone.
    toggle: u8x32<S>,
}

impl<S: Simd> Firing<S> {
    /// The costs beyond a burst of this weapon, which may or may not be its last.
    #[inline(always)]
    pub(super) fn after(&self, costs: u16x16<S>, burst: Burst) -> u16x16<S> {
        let costs = costs | self.lacking_on_arrival;
        let either = costs.min(costs.swizzle_dyn(self.toggle));
        either.saturating_add(self.lacking_on_departure | burst.cost)
    }
}

pub(super) struct Relaxation<'a, S: Simd> {
    pub(super) firings: [Firing<S>; OTHER as usize + 1],
    /// Every position of the order, and those at which each weapon may fire.
    all_positions: Positions,
    positions: [u32; OTHER as usize + 1],
    heading: Heading,
    order: &'a [WeaponBit],
    packed: &'a Packed,
    /// What the packed weapons add to a wrap.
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
        let all = u32::MAX >> (u32::BITS - order.len().max(1) as u32);
        let mut this = Self {
            firings: [untracked; OTHER as usize + 1],
            all_positions: Positions(all),
            positions: array::from_fn(|bit| all * (space.usable >> bit & 1) as u32),
            heading: space.heading,
            order,
            packed,
            packed_wrap: u16x16::from_fn(simd, |lane| swap_cost(packed.in_lane(lane))),
        };
        for bit in 0..OTHER {
            this.firings[usize::from(bit)].tracked = space.tracked & 1 << bit;
        }
        for (position, &bit) in order.iter().enumerate() {
            let position = this.mirrored(position);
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

    /// The positions that matter at a node with these bursts.
    #[inline(always)]
    pub(super) fn positions(&self, bursts: &[Burst]) -> Positions {
        let positions_of = |burst: &Burst| self.positions[usize::from(burst.weapon)];
        match bursts.iter().map(positions_of).fold(0, BitOr::bitor) {
            0 => self.all_positions,
            bits => Positions(bits),
        }
    }

    /// What Rick's start costs, or else the end of the plan, where no weapon is left to fire.
    pub(super) fn terminal_cost(
        &self,
        is_start: bool,
        carried: WeaponSet,
        position: usize,
    ) -> Lanes {
        Lanes(array::from_fn(|lane| {
            let carried = carried | self.packed.in_lane(lane);
            if is_start {
                OFFSET - swap_cost(refunded(carried, self.order, self.mirrored(position)))
            } else if carried == 0 && lane == 0 {
                0
            } else {
                UNREACHED
            }
        }))
    }

    /// Converts between a position in the order and one in the pass's direction.
    fn mirrored(&self, position: usize) -> usize {
        match self.heading {
            Heading::Forward => position,
            Heading::Backward => self.all_positions.len() - 1 - position,
        }
    }
}
