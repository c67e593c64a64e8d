//! The best plan for one complete cyclic order, tie-breaks included.
//!
//! With every weapon ordered and counted, a path costs exactly its plan's score. The table is by
//! then down to a few paths, so Dijkstra's algorithm can afford whole [`Score`]s as its keys.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::graph::{Graph, Heading};
use super::rules::refunded;
use super::table::Table;
use super::weapons::{LANES, Label, UNREACHED, WeaponSet};
use crate::Score;
use crate::solve::ledger::Work;
use crate::solve::network::{Network, START};

const WORK_PER_PUSH: Work = 60;

/// Rick at a stop of the forward view, after its kill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Node {
    stop: usize,
    /// The weapons that will fire again, packed ones included.
    carried: WeaponSet,
    /// The position in the order of the weapon that he holds.
    held: usize,
}

/// The node before, and the choice made since.
type Arrival = Option<(Node, Option<usize>)>;

/// The places of the best plan's choices, and the position at which its queue starts. `table` is for
/// a forward sweep, and holds some plan.
pub(super) fn best_route(
    network: &Network,
    graph: &Graph,
    table: &Table,
    order: &[Label],
    work: &mut Work,
) -> (Vec<usize>, usize) {
    let view = graph.view(Heading::Forward);
    let mut queue = starts(graph, table, order);
    let mut arrivals = FxHashMap::default();
    loop {
        let Reverse((score, node, arrival)) = queue.pop().expect("the bound found a path");
        let Entry::Vacant(entry) = arrivals.entry(node) else {
            continue;
        };
        entry.insert(arrival);
        if node.stop == view.last() {
            return trace_back(&arrivals, node);
        }
        let mut push = |score, next, choice| {
            queue.push(Reverse((score, next, Some((node, choice)))));
            *work += WORK_PER_PUSH;
        };
        let stops = view.walks[node.stop].iter().map(|walk| walk.to as usize);
        for stop in stops.filter(|&stop| is_listed(graph, table, stop, node.carried)) {
            let legs = &network.legs[graph.stops[node.stop]];
            let leg = legs.iter().find(|leg| leg.to as usize == graph.stops[stop]);
            let score = score + Score::new(leg.expect("a walk is a leg").steps.into(), 0, 0);
            if stop == view.last() {
                push(score, Node { stop, ..node }, None);
            }
            let choices = network.choices.placed(graph.stops[stop]);
            for (burst, (place, choice)) in view.bursts[stop].iter().zip(choices) {
                let position = order.iter().position(|&label| label == burst.weapon);
                let Some(held) = position.filter(|_| node.carried >> burst.weapon & 1 != 0) else {
                    continue;
                };
                let swaps = u32::from(held < node.held) * node.carried.count_ones();
                let score = score + Score::new(0, swaps.into(), choice.shots.into());
                for carried in [node.carried, node.carried ^ 1 << burst.weapon] {
                    push(
                        score,
                        Node {
                            stop,
                            carried,
                            held,
                        },
                        Some(place),
                    );
                }
            }
        }
    }
}

fn starts(
    graph: &Graph,
    table: &Table,
    order: &[Label],
) -> BinaryHeap<Reverse<(Score, Node, Arrival)>> {
    let sets = table.states[START].iter();
    let sets = sets.flat_map(|&set| (0..LANES).map(move |lane| set | graph.packed.in_lane(lane)));
    let mut queue = BinaryHeap::new();
    for carried in sets.filter(|&carried| is_listed(graph, table, START, carried)) {
        for held in 0..order.len().max(1) {
            // Every start pays a deposit of a full set, as a refund cannot be a negative score.
            let unrefunded: WeaponSet = !refunded(carried, order, held);
            let score = Score::new(0, unrefunded.count_ones().into(), 0);
            let stop = START;
            queue.push(Reverse((
                score,
                Node {
                    stop,
                    carried,
                    held,
                },
                None,
            )));
        }
    }
    queue
}

fn is_listed(graph: &Graph, table: &Table, stop: usize, carried: WeaponSet) -> bool {
    let (counted, lane) = (carried & table.counted, graph.packed.lane_of(carried));
    table
        .at(stop)
        .any(|(_, listed, to_go)| listed == counted && to_go.0[lane] != UNREACHED)
}

fn trace_back(arrivals: &FxHashMap<Node, Arrival>, mut node: Node) -> (Vec<usize>, usize) {
    let mut route = Vec::new();
    while let Some((before, choice)) = arrivals[&node] {
        route.extend(choice);
        node = before;
    }
    route.reverse();
    (route, node.held)
}
