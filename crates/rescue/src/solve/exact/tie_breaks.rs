//! Finds the best plan for one complete cyclic order, including the tie-breaks. It is Dijkstra's
//! algorithm with a full [`Score`] as the key.
//!
//! E. W. Dijkstra, "A note on two problems in connexion with graphs", Numerische Mathematik 1, 1959.
//!
//! Once every weapon has a fixed place in the queue, a path's cost is exactly its plan's score.
//! Only the few paths with the best total remain by then, so this slower search is fast enough.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::problem::Problem;
use super::relaxation::refunded;
use super::state_space::StateSpace;
use super::weapons::{LANES, UNREACHED, WeaponBit, WeaponSet};
use crate::Score;
use crate::solve::model::graph::START;
use crate::solve::model::itinerary::Itinerary;
use crate::solve::work::{self, Meter, Stopped};

/// `(node of the last kill, weapons that Rick will fire again, queue position of the held weapon)`.
type State = (usize, WeaponSet, usize);

/// How a state was reached: the previous state, and the index of the kill between them, if any.
type Step = Option<(State, Option<usize>)>;

/// Returns the best plan in `space`. The space must have `Heading::Forward` and contain a plan.
pub(super) fn best_plan(
    problem: &Problem,
    space: &StateSpace,
    order: &[WeaponBit],
    meter: &mut Meter,
) -> Result<Itinerary, Stopped> {
    let Problem { graph, packed, .. } = problem;
    let is_listed = |node: usize, carried: WeaponSet| {
        let (tracked, lane) = (carried & space.tracked, packed.lane_of(carried));
        let mut states = space.at(node);
        states.any(|(_, (&listed, to_go))| listed == tracked && to_go.0[lane] != UNREACHED)
    };
    let mut queue = BinaryHeap::new();
    let with_packed = |&set: &WeaponSet| (0..LANES).map(move |lane| set | packed.in_lane(lane));
    let sets = space.states[START].iter().flat_map(with_packed);
    for carried in sets.filter(|&carried| is_listed(START, carried)) {
        for held in 0..order.len().max(1) {
            // Refunded swaps should be subtracted, but a score cannot be negative. So every path
            // starts with 32 swaps, minus its refunded swaps.
            let swaps = refunded(carried, order, held).count_zeros().into();
            let score = Score::new(0, swaps, 0);
            queue.push(Reverse((score, (START, carried, held), None)));
        }
    }

    let mut steps = FxHashMap::default();
    loop {
        let Reverse((score, state, step)) = queue.pop().expect("the bound found a path");
        let Entry::Vacant(entry) = steps.entry(state) else {
            continue;
        };
        entry.insert(step);
        let (node, carried, held) = state;
        if node == graph.end() {
            return Ok(trace_back(problem, order, &steps, state));
        }
        meter.spend(work::PER_HEAP_PUSH)?;
        let mut push = |score, next, choice| {
            queue.push(Reverse((score, next, Some((state, choice)))));
            meter.work += work::PER_HEAP_PUSH;
        };
        let arcs = graph.arcs[node].iter();
        for arc in arcs.filter(|arc| is_listed(arc.to as usize, carried)) {
            let (to, score) = (arc.to as usize, score + Score::new(arc.steps.into(), 0, 0));
            if to == graph.end() {
                push(score, (to, carried, held), None);
            }
            let bursts = &problem.forward.bursts[to];
            for (burst, (index, choice)) in bursts.iter().zip(graph.choices.indexed(to)) {
                let position = order.iter().position(|&bit| bit == burst.weapon);
                if let Some(position) = position.filter(|_| carried >> burst.weapon & 1 != 0) {
                    let swaps = u32::from(position < held) * carried.count_ones();
                    let score = score + Score::new(0, swaps.into(), choice.shots.into());
                    for carried in [carried, carried ^ 1 << burst.weapon] {
                        push(score, (to, carried, position), Some(index));
                    }
                }
            }
        }
    }
}

fn trace_back(
    problem: &Problem,
    order: &[WeaponBit],
    steps: &FxHashMap<State, Step>,
    mut state: State,
) -> Itinerary {
    let mut route = Vec::new();
    while let Some((before, choice)) = steps[&state] {
        route.extend(choice);
        state = before;
    }
    let (_, _, first) = state;
    let queue = order[first..].iter().chain(&order[..first]);
    let queue = queue.map(|&bit| problem.weapons[usize::from(bit)]);
    problem.graph.itinerary(route.into_iter().rev(), queue)
}
