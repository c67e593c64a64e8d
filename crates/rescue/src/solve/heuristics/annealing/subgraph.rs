//! Part of an acyclic graph, arranged for scoring queues in 16-bit SIMD lanes.

use std::ops::Range;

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

/// A graph whose nodes are (zombie, weapon) pairs. The first and last are dummies for the two ends.
#[derive(Debug, Default)]
pub(super) struct Subgraph {
    pub(super) bursts: Vec<Burst>,
    /// For each burst, its part of `transitions`. The bursts of one zombie share a part.
    pub(super) rows: Vec<Range<u32>>,
    /// The transitions, in twos. Most bursts have one or two, so a loop over them is easy for the
    /// processor to predict. If a burst has an odd number, the last one is repeated.
    transitions: Vec<[Transition; 2]>,
    /// The sum of the lengths of `rows`. Evaluating a queue reads this many pairs of transitions.
    pub(super) transition_pairs: usize,
}

impl Subgraph {
    /// Builds the subgraph of all pairs. Choice `i` of the graph becomes burst `i + 1`.
    pub(super) fn whole(graph: &Graph) -> Self {
        let arc_costs = graph.reduced_arc_costs();
        let (mut whole, mut transitions) = (Self::default(), Vec::new());
        for node in START..graph.nodes() {
            transitions.clear();
            for (index, arc) in graph.arcs.indexed(node) {
                let (choices, cost) = (graph.choices.indices(arc.to as usize), arc_costs[index]);
                let bursts = choices.start + 1..=choices.end.max(choices.start + 1);
                transitions.extend(bursts.map(|burst| Transition {
                    burst: burst as u32,
                    cost: saturated(cost),
                }));
            }
            let (row, fewest) = (whole.add_row(&transitions), graph.fewest_shots(node));
            let real = graph.choices.indexed(node).map(|(index, choice)| Burst {
                choice: index as u32,
                weapon: choice.weapon as u16,
                tick: tick_of(graph, node),
                cost: saturated((choice.shots - fewest).into()),
            });
            for burst in real.chain(graph.choices[node].is_empty().then(Burst::default)) {
                whole.add_burst(burst, row.clone());
            }
        }
        whole
    }

    /// Builds the subgraph of the bursts at the indices `kept`, which must be in rising order.
    pub(super) fn restricted(&self, kept: &[u32]) -> Self {
        // No transition leads to the first burst, so 0 can stand for a burst that is not kept.
        let mut numbers = vec![0; self.bursts.len()];
        for (&old, new) in kept.iter().zip(0..) {
            numbers[old as usize] = new;
        }
        let (mut part, mut transitions) = (Self::default(), Vec::new());
        let have_same_row =
            |&one: &u32, &next: &u32| self.rows[one as usize] == self.rows[next as usize];
        for siblings in kept.chunk_by(have_same_row) {
            transitions.clear();
            for old in self.row(&self.rows[siblings[0] as usize]).as_flattened() {
                let (burst, cost) = (numbers[old.burst as usize], old.cost);
                transitions.extend((burst != 0).then_some(Transition { burst, cost }));
            }
            transitions.dedup_by_key(|transition| transition.burst);
            let row = part.add_row(&transitions);
            for &index in siblings {
                part.add_burst(self.bursts[index as usize], row.clone());
            }
        }
        part
    }

    fn add_row(&mut self, transitions: &[Transition]) -> Range<u32> {
        let start = self.transitions.len() as u32;
        let twos = transitions
            .chunks(2)
            .map(|two| [two[0], two[two.len() - 1]]);
        self.transitions.extend(twos);
        start..self.transitions.len() as u32
    }

    fn add_burst(&mut self, burst: Burst, row: Range<u32>) {
        self.transition_pairs += row.len();
        self.bursts.push(burst);
        self.rows.push(row);
    }

    #[inline(always)]
    pub(super) fn row(&self, row: &Range<u32>) -> &[[Transition; 2]] {
        &self.transitions[row.start as usize..row.end as usize]
    }

    /// The indices of `bursts` without the dummies at the two ends.
    pub(super) fn real(&self) -> Range<usize> {
        1..self.bursts.len() - 1
    }
}
