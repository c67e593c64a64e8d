//! Selects the subgraph for one iteration: the (zombie, weapon) pairs most likely to be used.

use std::borrow::Cow;
use std::ops::Range;

use super::multipliers::OneLapInstance;
use crate::solve::heuristics::forward_backward::ForwardBackward;
use crate::solve::model::graph::{Choice, Graph, START};
use crate::solve::model::itinerary::Itinerary;
use crate::solve::tuning::one_lap as tuning;

/// Settings that are stored with a plan. An iteration that improves the plan copies them with small
/// random changes, so settings that give good plans are used more often.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inherited {
    /// The final fraction of the route, in which Rick may go through the weapon queue again.
    pub(super) tail: f32,
    /// Whether to use the multipliers that are averaged over weapons of the same force.
    pub(super) is_pooled: bool,
}

/// A kill of the plan that an iteration starts from.
pub(super) struct OldKill {
    pub(super) node: usize,
    pub(super) choice: usize,
    pub(super) is_in_window: bool,
}

/// Lists the kills of `plan`, and marks those in the part `window` of the route.
pub(super) fn old_kills(graph: &Graph, plan: &Itinerary, window: Range<f32>) -> Vec<OldKill> {
    let old_kill = |choice: usize| {
        let node = graph.choices.row_of(choice);
        OldKill {
            node,
            choice,
            is_in_window: window.contains(&graph.progress[node]),
        }
    };
    let route = graph.route_of(plan).expect("the graph holds every start");
    route.into_iter().map(old_kill).collect()
}

/// Builds a subgraph of about `count` (zombie, weapon) pairs. It contains the `old` route and the
/// pairs near it. Where the route is free to change, it also contains the most promising pairs.
pub(super) fn around(
    problem: &OneLapInstance,
    old: &[OldKill],
    count: usize,
    Inherited { tail, is_pooled }: Inherited,
) -> Graph {
    let graph = &problem.graph;
    let temperature = tuning::NEIGHBOURHOOD_TEMPERATURE * problem.temperature;
    let head = graph.nodes_before(1.0 - tail);
    let head_choices = graph.choices.indices(head).start;
    let head_arcs = graph.arcs.indices(head).start;

    let by_weapon = problem.factors(temperature, is_pooled);
    let factor_of = |choice: &Choice| by_weapon[choice.weapon as usize];
    let mut factors: Vec<_> = graph.choices.items().iter().map(factor_of).collect();
    let least_in_tail = libm::exp(-tuning::MAX_TAIL_MULTIPLIER / temperature);
    for factor in &mut factors[head_choices..] {
        *factor = factor.max(least_in_tail);
    }
    let is_held = |kill: &&OldKill| !kill.is_in_window && kill.node < head;
    for kill in old.iter().filter(is_held) {
        factors[kill.choice] = factors[kill.choice].sqrt() * tuning::OLD_ROUTE_PULL;
    }
    let mut routes = ForwardBackward::new(Cow::Borrowed(graph), temperature);
    routes.run(&factors);
    let marginal =
        |index: usize| routes.starting[index] * factors[index] + routes.continuing[index];
    let marginals: Vec<_> = (0..factors.len()).map(marginal).collect();

    let in_head = nth_largest(marginals.clone(), count);
    let in_tail = in_head.min(tuning::LEAST_TAIL_MARGINAL);
    let likely = |marginals: Vec<f64>, head: usize| -> Vec<_> {
        let least = |index| if index < head { in_head } else { in_tail };
        (0..marginals.len())
            .map(|index| marginals[index] >= least(index))
            .collect()
    };
    let mut keeps_arc = likely(routes.arc_marginals(), head_arcs);
    let mut keeps_choice = likely(marginals, head_choices);
    keeps_arc[graph.arcs.indices(START)].fill(true);
    for kill in old {
        keeps_choice[kill.choice] = true;
        keeps_arc[graph.arcs.indices(kill.node)].fill(true);
    }
    // If many routes tie, the kept kills may not connect into a route. Then use the whole graph.
    let part = graph.restricted(|arc| keeps_arc[arc], |choice| keeps_choice[choice]);
    part.map_or_else(|| graph.clone(), |(part, _)| part)
}

/// Returns `values[rank]` after sorting in descending order, or 0 if `rank` is out of range.
fn nth_largest(mut values: Vec<f64>, rank: usize) -> f64 {
    if rank >= values.len() {
        return 0.0;
    }
    let (_, nth, _) = values.select_nth_unstable_by(rank, |one, other| other.total_cmp(one));
    *nth
}
