//! Part of an acyclic graph, arranged for scoring queues in 16-bit SIMD lanes.

use crate::solve::model::csr::Csr;
use crate::solve::model::graph::{Graph, START};

/// A cost in points, relative to the score of the best route if swaps were free.
pub(super) type Cost = i16;

pub(super) fn saturated(points: u64) -> Cost {
    points.try_into().unwrap_or(Cost::MAX)
}

/// A node's progress along the route, from 0 at Rick to [`LAST_TICK`] at Carl.
pub(super) type Tick = i16;
pub(super) const LAST_TICK: Tick = 1 << 14;

pub(super) fn tick_of(graph: &Graph, node: usize) -> Tick {
    (graph.progress[node] * f32::from(LAST_TICK)) as Tick
}

/// One way to kill one zombie: a (zombie, weapon) pair, with the data that the annealing needs.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Burst {
    /// The index of this pair in `Graph::choices`.
    pub(super) choice: u32,
    pub(super) weapon: u16,
    pub(super) tick: Tick,
    pub(super) cost: Cost,
}

/// A possible next kill, as an index into `Subgraph::bursts`, and the cost of the walk to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Transition {
    pub(super) burst: u32,
    pub(super) cost: Cost,
}

/// A graph with only some (zombie, weapon) pairs. The first and last nodes get a dummy `Burst`.
#[derive(Debug)]
pub(super) struct Subgraph {
    ticks: Vec<Tick>,
    pub(super) bursts: Csr<Burst>,
    pub(super) transitions: Csr<Transition>,
    /// The sum over all nodes of `bursts × transitions`. The time to evaluate a queue is
    /// proportional to this number.
    pub(super) pairs: usize,
}

impl Subgraph {
    /// Builds the subgraph of the (zombie, weapon) pairs that are marked in `is_kept`. `arc_costs`
    /// must come from [`Graph::reduced_arc_costs`].
    pub(super) fn new(graph: &Graph, arc_costs: &[u64], is_kept: &[bool]) -> Self {
        let has_kept = |&node: &usize| is_kept[graph.choices.indices(node)].contains(&true);
        let mut nodes = vec![START];
        nodes.extend(graph.zombies().filter(has_kept));
        nodes.push(graph.end());

        let mut bursts = Csr::new();
        let mut bursts_at = vec![0..0; graph.nodes()];
        for (row, &node) in nodes.iter().enumerate() {
            let fewest = graph.fewest_shots(node);
            let kept = graph.choices.indexed(node).filter(|&(at, _)| is_kept[at]);
            let real = kept.map(|(index, choice)| Burst {
                choice: index as u32,
                weapon: choice.weapon as u16,
                tick: tick_of(graph, node),
                cost: saturated((choice.shots - fewest).into()),
            });
            bursts.push_row(real.chain(graph.choices[node].is_empty().then(Burst::default)));
            bursts_at[node] = bursts.indices(row);
        }
        let transitions_from = |&node: &usize| {
            graph.arcs.indexed(node).flat_map(|(index, arc)| {
                let cost = saturated(arc_costs[index]);
                let bursts = bursts_at[arc.to as usize].clone().map(|burst| burst as u32);
                bursts.map(move |burst| Transition { burst, cost })
            })
        };
        let transitions: Csr<_> = nodes.iter().map(transitions_from).collect();
        let pairs = (0..nodes.len()).map(|row| bursts[row].len() * transitions[row].len());
        Self {
            ticks: nodes.iter().map(|&node| tick_of(graph, node)).collect(),
            pairs: pairs.sum(),
            bursts,
            transitions,
        }
    }

    pub(super) fn nodes(&self) -> usize {
        self.ticks.len()
    }

    pub(super) fn nodes_before(&self, tick: Tick) -> usize {
        self.ticks.partition_point(|&own| own < tick)
    }

    /// Returns `bursts` without the dummy entries of the first and last nodes.
    pub(super) fn real_bursts(&self) -> &[Burst] {
        &self.bursts.items()[1..self.bursts.len() - 1]
    }
}
