//! A lower bound for all queues that hold some weapons in a given cyclic order.
//!
//! The ordered weapons stand at positions 0, 1, 2 and so on. Firing one at an earlier position
//! than the last means a *wrap* of the queue, which swaps past every weapon still carried. Any
//! other weapon may fire at any time, but pays for each wrap if it is counted or packed.
//!
//! The real queue need not start at position 0. A start at a later position makes the wraps charge
//! once too often for the weapons that stand before it, so those are refunded. So are the unordered
//! ones, which might stand there. A real plan is thus a path that costs no more than its score.
//!
//! A sweep forward finds the cheapest path. A sweep back then finds the cheapest path through each
//! move, and drops the moves that are too dear.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

use super::graph::{Extra, Graph, Label, Lanes, Move, UNREACHED, WeaponSet, swap_cost};
use super::sweep::Sweep;
use crate::solve::jagged::Jagged;
use crate::solve::ledger::Work;

/// Added to every path, so that no refund takes one below zero.
const DEPOSIT: Extra = swap_cost(WeaponSet::MAX);

/// The widest gap between the plain bound and the best plan that a lane can hold.
pub(super) const MAX_GAP: Extra = UNREACHED - DEPOSIT - 1;

const WORK_PER_CALL: Work = 2000;
const WORK_PER_COST: Work = 2;
const WORK_PER_MOVE: Work = 25;

/// The weapons that a plan is refunded for, if it starts with `carried` at `position` of `order`.
pub(super) fn refunded(carried: WeaponSet, order: &[Label], position: usize) -> WeaponSet {
    match position {
        0 => 0,
        _ => order[position..]
            .iter()
            .fold(carried, |set, label| set & !(1 << label)),
    }
}

/// The least extra cost of any plan in `graph` that keeps to `order`, and the part of the graph
/// that such plans use. Both leave out plans that cost more than `gap`; `None` if that is all.
pub(super) fn prune(
    graph: &Graph,
    order: &[Label],
    gap: Extra,
    work: &mut Work,
) -> Option<(Extra, Graph)> {
    let relaxation = Relaxation {
        graph,
        order,
        limit: gap + DEPOSIT,
    };
    dispatch!(Level::new(), simd => relaxation.prune(simd, work))
}

struct Relaxation<'a> {
    graph: &'a Graph,
    order: &'a [Label],
    /// The dearest path worth keeping.
    limit: Extra,
}

impl Relaxation<'_> {
    #[inline(always)]
    fn prune<S: Simd>(&self, simd: S, work: &mut Work) -> Option<(Extra, Graph)> {
        let forward = self.sweep_forward(simd, work);
        let least = forward.least(self.graph.end())[0];
        if least > self.limit {
            return None;
        }
        let (backward, is_kept) = self.sweep_back(simd, &forward, work);
        let graph = self
            .graph
            .keeping(&is_kept, |state| backward.least(state).to_array());
        Some((least.saturating_sub(DEPOSIT), graph))
    }

    #[inline(always)]
    fn sweep_forward<S: Simd>(&self, simd: S, work: &mut Work) -> Sweep<S, false> {
        let graph = self.graph;
        let mut sweep = Sweep::new(simd, graph, self.order);
        *work += self.work_to_start();
        for start in graph.starts() {
            sweep.seed(start, |position| self.start_costs(start, position));
        }
        while let Some(state) = sweep.next_changed(graph) {
            let to_go = u16x16::load_array_ref(simd, &graph.states[state].least_to_go);
            if self.admits(sweep.least(state).saturating_add(to_go)) {
                *work += graph.moves[state].len() as Work * WORK_PER_MOVE;
                for step in &graph.moves[state] {
                    sweep.relax(state, step);
                }
            }
        }
        sweep
    }

    /// Also says of each move whether it lies on a path within the limit.
    #[inline(always)]
    fn sweep_back<S: Simd>(
        &self,
        simd: S,
        forward: &Sweep<S, false>,
        work: &mut Work,
    ) -> (Sweep<S, true>, Vec<bool>) {
        let graph = self.graph;
        let reversed = (0..graph.states.len()).flat_map(|from| {
            let moves = graph.moves.placed(from);
            moves.map(move |(place, step)| {
                (
                    step.to as usize,
                    (
                        place as u32,
                        Move {
                            to: from as u32,
                            ..*step
                        },
                    ),
                )
            })
        });
        let reversed = Jagged::group(graph.states.len(), reversed);
        let mut sweep = Sweep::new(simd, graph, self.order);
        *work += self.work_to_start() + graph.size() as Work * WORK_PER_MOVE;
        sweep.seed(graph.end(), |_| {
            std::array::from_fn(|lane| if lane == 0 { 0 } else { UNREACHED })
        });
        let mut is_kept = vec![false; graph.size()];
        while let Some(state) = sweep.next_changed(graph) {
            *work += reversed[state].len() as Work * WORK_PER_MOVE;
            for (place, step) in &reversed[state] {
                if self.admits(sweep.through(state, step, forward.at(step.to as usize))) {
                    is_kept[*place as usize] = true;
                    sweep.relax(state, step);
                }
            }
        }
        (sweep, is_kept)
    }

    fn start_costs(&self, start: usize, position: usize) -> Lanes {
        std::array::from_fn(|lane| {
            let carried = self.graph.states[start].carried | self.graph.packed_in(lane);
            DEPOSIT - swap_cost(refunded(carried, self.order, position))
        })
    }

    #[inline(always)]
    fn admits<S: Simd>(&self, costs: u16x16<S>) -> bool {
        costs.simd_le(self.limit).any_true()
    }

    fn work_to_start(&self) -> Work {
        WORK_PER_CALL + (self.graph.states.len() * self.order.len()) as Work * WORK_PER_COST
    }
}
