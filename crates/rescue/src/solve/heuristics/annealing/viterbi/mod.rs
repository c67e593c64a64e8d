//! The Viterbi algorithm, which finds the best route and weapons for a given queue. It handles 32
//! queues at once, one in each SIMD lane.
//!
//! A. J. Viterbi, "Error bounds for convolutional codes and an asymptotically optimum decoding
//! algorithm", IEEE Transactions on Information Theory 13(2), 1967.
//!
//! For a fixed queue, this is a shortest-path problem. Going from one kill to the next costs the
//! steps walked. If the next weapon is earlier in the queue, Rick must also *wrap* around the
//! queue, which costs one swap for each weapon that he still carries. One pass from the last node
//! to the first finds the cost from every kill to the end.
//!
//! A discarded weapon may still fire, but with a penalty that grows with the distance since the
//! discard. Without this, the search could not find a route that needs two weapons to be kept a
//! little longer, because a move changes only one weapon's discard.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32};

use super::moves::Move;
use super::queue::{Placement, Queue};
use super::subgraph::{Burst, Cost, LAST_TICK, Subgraph, Tick, Transition};
use crate::Score;
use crate::solve::tuning::annealing::LEAST_PENALTY;

pub(super) const LANES: usize = 32;

const SWAP_COST: Cost = Score::SWAP_COST as Cost;

/// The penalty for firing a discarded weapon is distance × rate. These shifts put the distance in
/// units of 1/256 of the route and the rate in 1/8 points, so the product fits 16 bits.
const LATENESS_SHIFT: u32 = (LAST_TICK / 256).ilog2();
const PENALTY_SHIFT: u32 = 3;

/// One value for each of the weapon queues that are evaluated together.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Lanes([i16; LANES]);

impl Lanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

/// One weapon in each of the queues.
#[derive(Clone, Copy, Debug, Default)]
struct Weapon {
    position: Lanes,
    expiry: Lanes,
}

impl Weapon {
    fn of(queue: &Queue, weapon: usize) -> Self {
        Self {
            position: Lanes([queue.positions[weapon]; LANES]),
            expiry: Lanes([queue.expiries[weapon]; LANES]),
        }
    }
}

/// The costs for one (zombie, weapon) pair. The costs of earlier kills are computed from them.
#[derive(Clone, Copy, Debug, Default)]
struct Label {
    rank: Lanes,
    /// The least cost of this kill and the rest of the route.
    cost: Lanes,
}

/// Evaluates variations of one queue on one subgraph.
#[derive(Debug)]
pub(super) struct Batch<'a> {
    pub(super) subgraph: &'a Subgraph,
    penalty_rate: i16,
    weapons: Vec<Weapon>,
    /// For each burst, the cost of a wrap just after it, with the queue that all lanes start from.
    wraps: Vec<Cost>,
    labels: Vec<Label>,
}

/// How each lane differs from the common queue, apart from the entries of `Batch::weapons`.
#[derive(Default)]
struct Variation {
    rotation: Lanes,
    /// The expiry of the one weapon that the lane changes, before and after the change.
    old_expiry: Lanes,
    new_expiry: Lanes,
}

impl<'a> Batch<'a> {
    /// `penalty` is the cost of firing a weapon at the end of the route if that weapon was
    /// discarded at the start of the route.
    pub(super) fn new(subgraph: &'a Subgraph, penalty: Cost) -> Self {
        let rate = penalty / (LAST_TICK >> LATENESS_SHIFT >> PENALTY_SHIFT);
        let end = Label {
            rank: Lanes([i16::MAX; LANES]),
            ..Label::default()
        };
        Self {
            subgraph,
            penalty_rate: rate.clamp(1, i8::MAX.into()),
            weapons: Vec::new(),
            wraps: vec![0; subgraph.bursts.len()],
            labels: vec![end; subgraph.bursts.len()],
        }
    }

    /// Copies `queue` into every lane.
    pub(super) fn fill(&mut self, queue: &Queue) {
        self.weapons.clear();
        let weapons = (0..queue.positions.len()).map(|weapon| Weapon::of(queue, weapon));
        self.weapons.extend(weapons);
        self.wraps.fill(0);
        for &expiry in &queue.expiries {
            if let Some(last) = self.bursts_before(expiry).checked_sub(1) {
                self.wraps[last] += SWAP_COST;
            }
        }
        let mut later = 0;
        for wrap in self.wraps.iter_mut().rev() {
            later += *wrap;
            *wrap = later;
        }
    }

    /// Makes `change` in `queue` and in every lane. The lanes must hold `queue`.
    pub(super) fn commit(&mut self, queue: &mut Queue, change: Move) {
        match change {
            Move::Rotate(rotation) => queue.rotation = rotation,
            Move::Place(Placement {
                weapon,
                position,
                expiry,
            }) => {
                let weapon = usize::from(weapon);
                if expiry != queue.expiries[weapon] {
                    let [old, new] =
                        [queue.expiries[weapon], expiry].map(|at| self.bursts_before(at));
                    let extra = if old < new { SWAP_COST } else { -SWAP_COST };
                    for wrap in &mut self.wraps[old.min(new)..old.max(new)] {
                        *wrap += extra;
                    }
                }
                (queue.positions[weapon], queue.expiries[weapon]) = (position, expiry);
                self.weapons[weapon] = Weapon::of(queue, weapon);
            }
        }
    }

    /// Returns the number of bursts after which Rick still carries a weapon with this `expiry`.
    fn bursts_before(&self, expiry: Tick) -> usize {
        let bursts = &self.subgraph.bursts[..self.subgraph.real().end];
        bursts.partition_point(|burst| burst.tick + 1 < expiry)
    }

    /// Places a weapon in one lane only. The cost of a wrap stays as it is.
    pub(super) fn place(&mut self, lane: usize, new: Placement) {
        let lanes = &mut self.weapons[usize::from(new.weapon)];
        (lanes.position.0[lane], lanes.expiry.0[lane]) = (new.position, new.expiry);
    }

    /// Returns, for each of `moves`, the cost of the best route after making that move in its lane.
    /// Then undoes the moves. `queue` is the queue that the lanes were filled with.
    pub(super) fn solve(&mut self, queue: &Queue, moves: &[Move; LANES]) -> [Cost; LANES] {
        let mut variation = Variation {
            rotation: Lanes([queue.rotation; LANES]),
            ..Variation::default()
        };
        for (lane, &change) in moves.iter().enumerate() {
            match change {
                Move::Rotate(rotation) => variation.rotation.0[lane] = rotation,
                Move::Place(new) => {
                    variation.old_expiry.0[lane] = queue.placement(new.weapon).expiry;
                    variation.new_expiry.0[lane] = new.expiry;
                    self.place(lane, new);
                }
            }
        }
        dispatch!(Level::new(), simd => self.pass(simd, &variation));
        for (lane, &change) in moves.iter().enumerate() {
            if let Move::Place(new) = change {
                self.place(lane, queue.placement(new.weapon));
            }
        }
        self.labels[0].cost.0
    }

    /// Returns the kills on the best route of the first lane. See [`Self::trace`].
    pub(super) fn route(&self) -> Option<Vec<Burst>> {
        let indices = self.trace(1)?;
        let kills = indices[1..indices.len() - 1].iter();
        Some(kills.map(|&at| self.subgraph.bursts[at as usize]).collect())
    }

    /// Lists the bursts on the best routes of the first `lanes` lanes, in rising order and with the
    /// two ends. The latest `solve` must not have changed an expiry in these lanes. Returns `None`
    /// if the cost of the first lane overflowed.
    pub(super) fn trace(&self, lanes: usize) -> Option<Vec<u32>> {
        (self.labels[0].cost.0[0] < Cost::MAX).then_some(())?;
        // For each burst, a bit for each lane whose route uses it.
        let mut users = vec![0_u32; self.labels.len()];
        users[0] = u32::MAX >> (LANES - lanes);
        let mut used = Vec::new();
        dispatch!(Level::new(), simd => for index in 0..users.len() {
            let mut left = users[index];
            if left != 0 {
                used.push(index as u32);
                let row = self.subgraph.row(&self.subgraph.rows[index]);
                let held = Held {
                    rank: self.labels[index].rank.load(simd),
                    wrap: i16x32::splat(simd, self.wraps[index]),
                };
                let least = cheapest(&self.labels, row, held);
                for next in row.as_flattened() {
                    let is_best = cost_by(&self.labels, next, held).simd_eq(least);
                    let taking = left & is_best.to_bitmask() as u32;
                    users[next.burst as usize] |= taking;
                    left ^= taking;
                }
            }
        });
        Some(used)
    }

    #[inline(always)]
    fn pass<S: Simd>(&mut self, simd: S, variation: &Variation) {
        let (subgraph, count) = (self.subgraph, self.subgraph.real().end);
        let (bursts, rows) = (&subgraph.bursts[..count], &subgraph.rows[..count]);
        let (labels, wraps) = (&mut self.labels[..], &self.wraps[..count]);
        let (weapons, penalty_rate) = (&self.weapons[..], self.penalty_rate);
        let rotation = variation.rotation.load(simd);
        let old_expiry = variation.old_expiry.load(simd) - 1;
        let new_expiry = variation.new_expiry.load(simd) - 1;
        for index in (1..count).rev() {
            let burst = bursts[index];
            let weapon = &weapons[usize::from(burst.weapon)];
            let (rank, expiry) = (
                weapon.position.load(simd) + rotation,
                weapon.expiry.load(simd),
            );
            let tick = i16x32::splat(simd, burst.tick);

            let wrap = i16x32::splat(simd, wraps[index]);
            let wrap = old_expiry.simd_gt(tick).select(wrap - SWAP_COST, wrap);
            let wrap = new_expiry.simd_gt(tick).select(wrap + SWAP_COST, wrap);

            let lateness = (tick - expiry) >> LATENESS_SHIFT;
            let penalty = ((lateness * penalty_rate) >> PENALTY_SHIFT) + LEAST_PENALTY;
            let own = i16x32::splat(simd, burst.cost);
            let own = expiry
                .simd_le(tick)
                .select(own.saturating_add(penalty), own);

            let onward = cheapest(labels, subgraph.row(&rows[index]), Held { rank, wrap });
            labels[index] = Label {
                rank: Lanes(rank.to_array()),
                cost: Lanes(onward.saturating_add(own).to_array()),
            };
        }
        let first = i16x32::splat(simd, i16::MIN);
        let held = Held {
            rank: first,
            wrap: first,
        };
        labels[0].rank = Lanes(first.to_array());
        labels[0].cost = Lanes(cheapest(labels, subgraph.row(&rows[0]), held).to_array());
    }
}

/// The weapon in Rick's hand.
#[derive(Clone, Copy)]
struct Held<S: Simd> {
    rank: i16x32<S>,
    /// The cost of starting a new pass through the queue.
    wrap: i16x32<S>,
}

/// Returns the least [`cost_by`] of the transitions in `row`.
#[inline(always)]
fn cheapest<S: Simd>(labels: &[Label], row: &[[Transition; 2]], held: Held<S>) -> i16x32<S> {
    let mut least = i16x32::splat(held.rank.simd, Cost::MAX);
    for [one, other] in row {
        least = least.min(cost_by(labels, one, held).min(cost_by(labels, other, held)));
    }
    least
}

/// Returns the cost of taking `transition` and then finishing the route.
#[inline(always)]
fn cost_by<S: Simd>(labels: &[Label], transition: &Transition, held: Held<S>) -> i16x32<S> {
    let (simd, next) = (held.rank.simd, &labels[transition.burst as usize]);
    let cost = next.cost.load(simd).saturating_add(transition.cost);
    let is_behind = held.rank.simd_gt(next.rank.load(simd));
    cost.saturating_add(is_behind.select(held.wrap, i16x32::splat(simd, 0)))
}

#[cfg(test)]
mod tests;
