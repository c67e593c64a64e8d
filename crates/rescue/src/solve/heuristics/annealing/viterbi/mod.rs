//! The Viterbi algorithm, which finds the best route and weapons for a given queue. It handles 16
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
use fearless_simd::{Level, dispatch, i16x16};

use super::moves::Move;
use super::queue::{Queue, Rank};
use super::subgraph::{Burst, Cost, LAST_TICK, Subgraph, Tick, Transition};
use crate::Score;
use crate::solve::tuning::annealing::LEAST_PENALTY;

pub(super) const LANES: usize = 16;

/// The penalty for firing a discarded weapon is distance × rate. These shifts put the distance in
/// units of 1/256 of the route and the rate in 1/8 points, so the product fits 16 bits.
const LATENESS_SHIFT: u32 = (LAST_TICK / 256).ilog2();
const PENALTY_SHIFT: u32 = 3;

/// One value for each of the 16 weapon queues that are evaluated together.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Lanes([i16; LANES]);

impl Lanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x16<S> {
        i16x16::load_array_ref(simd, &self.0)
    }
}

/// The costs for one (zombie, weapon) pair. The costs of earlier kills are computed from them.
#[derive(Clone, Copy, Debug, Default)]
struct Label {
    rank: Lanes,
    /// The least cost of this kill and the rest of the route.
    cost: Lanes,
    /// `cost`, plus the swaps for starting a new pass through the queue before this kill.
    cost_with_wrap: Lanes,
}

/// Sixteen weapon queues that are evaluated together on one subgraph.
#[derive(Debug)]
pub(super) struct Batch<'a> {
    pub(super) subgraph: &'a Subgraph,
    penalty_rate: i16,
    ranks: Vec<Lanes>,
    expiries: Vec<Lanes>,
    /// Entry `n` counts the weapons that Rick carries for exactly the first `n` nodes.
    lasting: Vec<Lanes>,
    labels: Vec<Label>,
    /// One entry for each weapon of the queue that `fill` copied into all lanes. An entry holds the
    /// point on the route at which the weapon is discarded, and the number of nodes before that
    /// point.
    common: Vec<(Tick, u32)>,
    /// The `(weapon, lane)` of each entry of `expiries` that `apply` has changed.
    changed: Vec<(usize, usize)>,
}

impl<'a> Batch<'a> {
    /// `penalty` is the cost of firing a weapon at the end of the route if that weapon was
    /// discarded at the start of the route.
    pub(super) fn new(subgraph: &'a Subgraph, penalty: Cost) -> Self {
        let rate = penalty / (LAST_TICK >> LATENESS_SHIFT >> PENALTY_SHIFT);
        Self {
            subgraph,
            penalty_rate: rate.clamp(1, i8::MAX.into()),
            ranks: Vec::new(),
            expiries: Vec::new(),
            lasting: vec![Lanes::default(); subgraph.nodes() + 1],
            labels: vec![Label::default(); subgraph.bursts.len()],
            common: Vec::new(),
            changed: Vec::new(),
        }
    }

    pub(super) fn fill(&mut self, queue: &Queue) {
        let splat = |&value: &i16| Lanes([value; LANES]);
        self.ranks.clear();
        self.ranks.extend(queue.ranks.iter().map(splat));
        self.expiries.clear();
        self.expiries.extend(queue.expiries.iter().map(splat));
        self.changed.clear();
        self.common.resize(queue.expiries.len(), (0, 0));
        for (common, &expiry) in self.common.iter_mut().zip(&queue.expiries) {
            if common.0 != expiry {
                *common = (expiry, self.subgraph.nodes_before(expiry) as u32);
            }
        }
    }

    /// Applies `moves[i]` to lane `i`. Skips entries of `expiries` that were changed before.
    pub(super) fn apply(&mut self, moves: &[Move; LANES]) {
        for (lane, Move { expiry, .. }) in moves.iter().enumerate() {
            if let Some((weapon, tick)) = *expiry
                && self.expiries[weapon].0[lane] == self.common[weapon].0
                && tick != self.common[weapon].0
            {
                self.expiries[weapon].0[lane] = tick;
                self.changed.push((weapon, lane));
            }
        }
        dispatch!(Level::new(), simd => exchange_blocks(simd, &mut self.ranks, moves));
    }

    pub(super) fn read(&self, lane: usize, queue: &mut Queue) {
        let ranks = queue.ranks.iter_mut().zip(&self.ranks);
        for (value, lanes) in ranks.chain(queue.expiries.iter_mut().zip(&self.expiries)) {
            *value = lanes.0[lane];
        }
    }

    /// Computes and returns the cost of the best route for each of the 16 queues.
    pub(super) fn solve(&mut self) -> [Cost; LANES] {
        dispatch!(Level::new(), simd => self.pass(simd));
        self.labels[0].cost.0
    }

    /// Returns the best route for the queue in `lane`, as found by the latest call to `solve`.
    /// Returns `None` if there is no route, or if its cost overflowed.
    pub(super) fn route(&self, lane: usize) -> Option<Vec<Burst>> {
        let (bursts, transitions) = (&self.subgraph.bursts, &self.subgraph.transitions);
        (self.labels[0].cost.0[lane] < Cost::MAX).then_some(())?;
        let mut route = Vec::new();
        let (mut node, mut burst) = (0, 0);
        loop {
            let held = self.labels[burst].rank.0[lane];
            let cost_by = |transition: &&Transition| {
                let next = &self.labels[transition.burst as usize];
                let wraps = next.rank.0[lane] < held;
                let costs = [&next.cost, &next.cost_with_wrap][usize::from(wraps)];
                costs.0[lane].saturating_add(transition.cost)
            };
            burst = transitions[node].iter().min_by_key(cost_by)?.burst as usize;
            if burst == bursts.len() - 1 {
                return Some(route);
            }
            route.push(bursts.items()[burst]);
            while bursts.indices(node).end <= burst {
                node += 1;
            }
        }
    }

    #[inline(always)]
    fn count_lasting<S: Simd>(&mut self, simd: S) {
        self.lasting.fill(Lanes::default());
        for &(_, nodes) in self.common.iter().filter(|&&(_, nodes)| nodes > 0) {
            let count = &mut self.lasting[nodes as usize];
            count.0 = (count.load(simd) + 1).to_array();
        }
        for &(weapon, lane) in &self.changed {
            self.lasting[self.common[weapon].1 as usize].0[lane] -= 1;
            self.lasting[self.subgraph.nodes_before(self.expiries[weapon].0[lane])].0[lane] += 1;
        }
    }

    #[inline(always)]
    fn pass<S: Simd>(&mut self, simd: S) {
        self.count_lasting(simd);
        let (subgraph, labels) = (self.subgraph, &mut self.labels[..]);
        let (zero, end) = (i16x16::splat(simd, 0), subgraph.nodes() - 1);

        let mut carried = self.lasting[end + 1].load(simd);
        for node in (1..end).rev() {
            carried += self.lasting[node + 1].load(simd);
            let wrap = carried * Score::SWAP_COST as i16;
            let transitions = &subgraph.transitions[node];
            for (index, burst) in subgraph.bursts.indexed(node) {
                let rank = self.ranks[usize::from(burst.weapon)].load(simd);
                let expiry = self.expiries[usize::from(burst.weapon)].load(simd);
                let lateness = (i16x16::splat(simd, burst.tick) - expiry) >> LATENESS_SHIFT;
                let penalty = ((lateness * self.penalty_rate) >> PENALTY_SHIFT) + LEAST_PENALTY;
                let penalty = expiry.simd_gt(burst.tick).select(zero, penalty);
                let onward = cheapest(simd, labels, transitions, rank);
                let cost = onward.saturating_add(penalty.saturating_add(burst.cost));
                labels[index] = Label {
                    rank: Lanes(rank.to_array()),
                    cost: Lanes(cost.to_array()),
                    cost_with_wrap: Lanes(cost.saturating_add(wrap).to_array()),
                };
            }
        }
        labels[0].cost = Lanes(cheapest(simd, labels, &subgraph.transitions[0], zero).to_array());
    }
}

/// Returns the least cost of taking one of `transitions` and then finishing the route. `held` is
/// the queue position of the weapon in Rick's hand.
#[inline(always)]
fn cheapest<S: Simd>(
    simd: S,
    labels: &[Label],
    transitions: &[Transition],
    held: i16x16<S>,
) -> i16x16<S> {
    let mut least = i16x16::splat(simd, Cost::MAX);
    for transition in transitions {
        let next = &labels[transition.burst as usize];
        let wraps = held.simd_gt(next.rank.load(simd));
        let cost = wraps.select(next.cost_with_wrap.load(simd), next.cost.load(simd));
        least = least.min(cost.saturating_add(transition.cost));
    }
    least
}

#[inline(always)]
fn exchange_blocks<S: Simd>(simd: S, ranks: &mut [Lanes], moves: &[Move; LANES]) {
    let gather = |part: fn(&Move) -> Rank| Lanes(moves.each_ref().map(part));
    let start = gather(|each| each.start).load(simd);
    let middle = gather(|each| each.middle).load(simd);
    let end = gather(|each| each.end).load(simd);
    for lanes in ranks {
        let rank = lanes.load(simd);
        let moved = rank + rank.simd_lt(middle).select(end - middle, start - middle);
        let is_moved = rank.simd_ge(start) & rank.simd_lt(end);
        lanes.0 = is_moved.select(moved, rank).to_array();
    }
}

#[cfg(test)]
mod tests;
