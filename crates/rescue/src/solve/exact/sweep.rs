//! Shortest paths through a [`Graph`], for one cyclic order.
//!
//! Each state has one cost for each position of the order: the least cost of being there, ready to
//! fire at that position. Going on through the queue is free until it wraps, so these never rise:
//!
//! ```text
//! position             0   1   2   3
//! before              19  19  12  10
//! after firing at 2    -   -  17  17     5 shots
//! with a wrap         25  25  17  17     4 weapons carried
//! ```
//!
//! Each of those costs is a vector, with a lane for every subset of the packed weapons. The sweep
//! back from the end is the same with the positions mirrored.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use super::graph::{Extra, Graph, Label, Lanes, Move, OTHER, UNREACHED, swap_cost};

/// What firing a weapon does to the costs.
#[derive(Clone, Copy)]
struct Firing<S: Simd> {
    /// `None` if the weapon is not ordered.
    position: Option<usize>,
    packing: Option<Packing<S>>,
}

/// Where a packed weapon is among the lanes.
#[derive(Clone, Copy)]
struct Packing<S: Simd> {
    /// [`UNREACHED`] in the lanes that lack the weapon, and 0 in the rest.
    lacking: u16x16<S>,
    /// The shuffle that exchanges each lane with the one that differs in this weapon alone.
    toggle: u8x32<S>,
}

pub(super) struct Sweep<S: Simd, const BACKWARD: bool> {
    simd: S,
    positions: usize,
    firings: [Firing<S>; OTHER as usize + 1],
    /// What the packed weapons add to a wrap.
    packed_wrap: u16x16<S>,
    /// By state, then position.
    costs: Vec<u16x16<S>>,
    /// A bit for each state whose moves must be tried again.
    changed: Vec<u64>,
    /// The word of `changed` before which, in the sweep's direction, no bit is set.
    word: usize,
}

impl<S: Simd, const BACKWARD: bool> Sweep<S, BACKWARD> {
    #[inline(always)]
    pub(super) fn new(simd: S, graph: &Graph, order: &[Label]) -> Self {
        let positions = order.len().max(1);
        let mut firings = [Firing {
            position: None,
            packing: None,
        }; OTHER as usize + 1];
        for (position, &label) in order.iter().enumerate() {
            let position = if BACKWARD {
                positions - 1 - position
            } else {
                position
            };
            firings[usize::from(label)].position = Some(position);
        }
        for (bit, label) in graph.packed.clone().enumerate() {
            firings[usize::from(label)].packing = Some(Packing {
                lacking: u16x16::from_fn(
                    simd,
                    |lane| if lane >> bit & 1 == 0 { UNREACHED } else { 0 },
                ),
                toggle: u8x32::from_fn(simd, |byte| (byte ^ (size_of::<Extra>() << bit)) as u8),
            });
        }
        let words = graph.states.len().div_ceil(64);
        Self {
            simd,
            positions,
            firings,
            packed_wrap: u16x16::from_fn(simd, |lane| swap_cost(lane as u32)),
            costs: vec![u16x16::splat(simd, UNREACHED); graph.states.len() * positions],
            changed: vec![0; words],
            word: if BACKWARD { words - 1 } else { 0 },
        }
    }

    /// Starts paths at a state, given their costs at each position.
    pub(super) fn seed(&mut self, state: usize, costs: impl Fn(usize) -> Lanes) {
        for position in 0..self.positions {
            self.costs[state * self.positions + position] = costs(position).simd_into(self.simd);
        }
        self.changed[state / 64] |= 1 << (state % 64);
    }

    #[inline(always)]
    pub(super) fn at(&self, state: usize) -> &[u16x16<S>] {
        &self.costs[state * self.positions..][..self.positions]
    }

    /// The least cost of a state, at any position.
    #[inline(always)]
    pub(super) fn least(&self, state: usize) -> u16x16<S> {
        self.costs[(state + 1) * self.positions - 1]
    }

    /// The earliest state that has changed, with its wrap allowed for.
    #[inline(always)]
    pub(super) fn next_changed(&mut self, graph: &Graph) -> Option<usize> {
        while *self.changed.get(self.word)? == 0 {
            self.word = if BACKWARD {
                self.word.wrapping_sub(1)
            } else {
                self.word + 1
            };
        }
        let bits = self.changed[self.word];
        let bit = if BACKWARD {
            bits.ilog2()
        } else {
            bits.trailing_zeros()
        };
        self.changed[self.word] ^= 1 << bit;
        let state = self.word * 64 + bit as usize;

        let wrap = self.packed_wrap + swap_cost(graph.states[state].carried);
        let wrapped = self.least(state).saturating_add(wrap);
        for cost in &mut self.costs[state * self.positions..][..self.positions] {
            *cost = cost.min(wrapped);
        }
        Some(state)
    }

    /// Lowers the costs at the end of a move.
    #[inline(always)]
    pub(super) fn relax(&mut self, from: usize, step: &Move) {
        let firing = self.firing(step);
        let to = step.to as usize;
        let (source, target) = (from * self.positions, to * self.positions);
        let mut gains = u16x16::splat(self.simd, 0);
        let mut lower = |cost: &mut u16x16<S>, offer| {
            gains |= cost.saturating_sub(offer);
            *cost = cost.min(offer);
        };
        if let Some(fired) = firing.position {
            let offer = Self::after(self.costs[source + fired], &firing, step);
            for cost in &mut self.costs[target + fired..target + self.positions] {
                lower(cost, offer);
            }
        } else {
            for position in 0..self.positions {
                let offer = Self::after(self.costs[source + position], &firing, step);
                lower(&mut self.costs[target + position], offer);
            }
        }
        self.changed[to / 64] |= u64::from(gains.simd_eq(0).any_false()) << (to % 64);
        self.word = if BACKWARD {
            self.word.max(to / 64)
        } else {
            self.word.min(to / 64)
        };
    }

    /// The cheapest whole paths by a move, given the other sweep's costs at its far end.
    #[inline(always)]
    pub(super) fn through(&self, from: usize, step: &Move, beyond: &[u16x16<S>]) -> u16x16<S> {
        let firing = self.firing(step);
        let positions = firing
            .position
            .map_or(0..self.positions, |fired| fired..fired + 1);
        let mut least = u16x16::splat(self.simd, UNREACHED);
        for position in positions {
            let offer = Self::after(self.at(from)[position], &firing, step);
            least = least.min(offer.saturating_add(beyond[self.positions - 1 - position]));
        }
        least
    }

    #[inline(always)]
    fn firing(&self, step: &Move) -> Firing<S> {
        self.firings[usize::from(step.weapon.unwrap_or(OTHER))]
    }

    /// A packed weapon must be carried before it fires, and may or may not be after.
    #[inline(always)]
    fn after(costs: u16x16<S>, firing: &Firing<S>, step: &Move) -> u16x16<S> {
        let costs = costs.saturating_add(step.extra);
        match firing.packing {
            None => costs,
            Some(Packing { lacking, toggle }) if BACKWARD => {
                costs.min(costs.swizzle_dyn(toggle)) | lacking
            }
            Some(Packing { lacking, toggle }) => {
                (costs | lacking).min((costs | lacking).swizzle_dyn(toggle))
            }
        }
    }
}
