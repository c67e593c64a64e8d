//! The best plan for one complete cyclic order, tie-breaks included.
//!
//! With every weapon ordered and counted, a path costs exactly its plan's score. The graph is by
//! then pruned to a few paths, so Dijkstra's algorithm can afford whole [`Score`]s as its keys.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::graph::{Graph, Label, WeaponSet};
use super::relax::refunded;
use crate::Score;
use crate::solve::ledger::Work;
use crate::solve::network::Network;

const WORK_PER_PUSH: Work = 60;

/// A state, and the position in the order of the weapon that Rick holds.
type Node = (usize, usize);

/// The node before, and the choice made since.
type Arrival = Option<(Node, Option<usize>)>;

/// The places of the best plan's choices, and the position at which its queue starts.
pub(super) fn best_route(
    network: &Network,
    graph: &Graph,
    order: &[Label],
    work: &mut Work,
) -> (Vec<usize>, usize) {
    let mut queue = BinaryHeap::new();
    for start in graph.starts() {
        for position in 0..order.len().max(1) {
            // Every start pays a deposit of a full set, as a refund cannot be a negative score.
            let unrefunded: WeaponSet = !refunded(graph.states[start].carried, order, position);
            let score = Score::new(0, unrefunded.count_ones().into(), 0);
            queue.push(Reverse((score, (start, position), None)));
        }
    }
    let mut arrivals: FxHashMap<Node, Arrival> = FxHashMap::default();
    loop {
        let Reverse((score, node, arrival)) = queue.pop().expect("the bound found a path");
        if arrivals.contains_key(&node) {
            continue;
        }
        arrivals.insert(node, arrival);
        let (state, held) = node;
        if state == graph.end() {
            return trace_back(&arrivals, node);
        }
        for step in &graph.moves[state] {
            let (from, to) = (graph.states[state], graph.states[step.to as usize]);
            let leg = network.legs[from.stop as usize]
                .iter()
                .find(|leg| leg.to == to.stop);
            let steps = leg.expect("a move follows a leg").steps;
            let position = order.iter().position(|&label| Some(label) == step.weapon);
            let choice = position.map(|_| step.choice as usize);
            let position = position.unwrap_or(held);
            let swaps = if position < held {
                from.carried.count_ones()
            } else {
                0
            };
            let shots = choice.map_or(0, |choice| network.choice(choice).shots);
            let score = score + Score::new(steps.into(), swaps.into(), shots.into());
            queue.push(Reverse((
                score,
                (step.to as usize, position),
                Some((node, choice)),
            )));
            *work += WORK_PER_PUSH;
        }
    }
}

fn trace_back(arrivals: &FxHashMap<Node, Arrival>, mut node: Node) -> (Vec<usize>, usize) {
    let mut route = Vec::new();
    while let Some((before, choice)) = arrivals[&node] {
        route.extend(choice);
        node = before;
    }
    route.reverse();
    (route, node.1)
}
