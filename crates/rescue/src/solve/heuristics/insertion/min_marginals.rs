//! Min-marginals for one weapon queue: the cost of the best route through each (zombie, weapon)
//! pair. They come from running the Viterbi algorithm from both ends.
//!
//! Going from one kill to the next costs the steps walked. If the next weapon is earlier in the
//! queue, Rick must also *wrap* around the queue, which costs one swap per weapon carried. A
//! discarded weapon may still fire, at the cost of the swaps needed to carry it that far.

use crate::Score;
use crate::solve::model::csr::Csr;
use crate::solve::model::graph::{Arc, Graph, START};
use crate::solve::work::{self, Work};

pub(super) type Cost = i64;
pub(super) const SWAP: Cost = Score::SWAP_COST as Cost;

/// A cost above that of any plan. Adding it once for every possible kill does not overflow.
pub(super) const IMPOSSIBLE: Cost = 1 << 40;

/// An acyclic graph, with the indices needed to go through it in both directions.
pub(super) struct Trellis {
    pub(super) graph: Graph,
    /// For each node, the arcs into it, reversed.
    pub(super) arcs_into: Csr<Arc>,
    /// For each weapon, its possible kills as `(node, index in graph.choices)`, sorted by node.
    pub(super) uses: Csr<(u32, u32)>,
    pub(super) pass_work: Work,
}

impl Trellis {
    pub(super) fn new(graph: Graph) -> Self {
        let (arcs, choices) = (&graph.arcs, &graph.choices);
        let reversed = (0..graph.nodes()).flat_map(|from| {
            let arcs = arcs[from].iter();
            arcs.map(move |arc| (arc.to as usize, Arc::new(from, arc.steps)))
        });
        let uses = graph.zombies().flat_map(|node| {
            let choices = choices.indexed(node);
            choices
                .map(move |(index, choice)| (choice.weapon as usize, (node as u32, index as u32)))
        });
        let pairs = reversed
            .clone()
            .map(|(to, back)| choices[to].len() * choices[back.to as usize].len());
        Self {
            pass_work: work::PER_PAIR_LABELLED * pairs.sum::<usize>() as Work
                + work::PER_CHOICE_LABELLED * graph.size() as Work,
            arcs_into: Csr::group(graph.nodes(), reversed),
            uses: Csr::group(graph.weapons.len(), uses),
            graph,
        }
    }
}

/// An order of the graph's weapons. `ranks` is the inverse: each weapon's position in `order`.
#[derive(Clone)]
pub(super) struct Queue {
    pub(super) order: Vec<usize>,
    pub(super) ranks: Vec<u32>,
}

impl Queue {
    pub(super) fn by_key<Key: Ord>(weapons: usize, key: impl Fn(usize) -> Key) -> Self {
        let (mut order, mut ranks): (Vec<_>, _) = ((0..weapons).collect(), vec![0; weapons]);
        order.sort_by_key(|&weapon| key(weapon));
        for (&weapon, rank) in order.iter().zip(0..) {
            ranks[weapon] = rank;
        }
        Self { order, ranks }
    }
}

/// The route costs before and after one possible kill. Both include `own`, the kill's own cost.
#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    pub(super) rank: u32,
    /// The shots for this kill, plus a penalty if its weapon was already discarded.
    own: u32,
    pub(super) from_start: Cost,
    pub(super) to_end: Cost,
}

pub(super) struct MinMarginals<'a> {
    pub(super) trellis: &'a Trellis,
    pub(super) queue: Queue,
    /// For each weapon, the first node at which Rick no longer carries it.
    pub(super) expiries: Vec<u32>,
    /// The best route's kills, as indices into `graph.choices`. `total` is that plan's true score.
    pub(super) route: Vec<usize>,
    pub(super) total: Cost,
    /// For each node, how many times the route wraps around the weapon queue before that node. One
    /// extra entry at the end has the total.
    pub(super) laps: Vec<u32>,
    /// For each node, the cost of the swaps for wrapping around the weapon queue just before it.
    pub(super) wraps: Vec<Cost>,
    pub(super) labels: Vec<Label>,
    /// For each (zombie, weapon) pair, the cost of the best route that does not use that pair.
    pub(super) without: Vec<Cost>,
}

impl<'a> MinMarginals<'a> {
    /// Initialises `laps` and `expiries` from the plan that follows `route` with `queue`.
    pub(super) fn new(trellis: &'a Trellis, queue: Queue, route: &[usize]) -> Self {
        let graph = &trellis.graph;
        let mut this = Self {
            trellis,
            queue,
            expiries: vec![0; graph.weapons.len()],
            route: route.to_vec(),
            total: 0,
            laps: vec![0; graph.nodes() + 1],
            wraps: vec![0; graph.nodes()],
            labels: vec![Label::default(); graph.choices.len()],
            without: vec![0; graph.choices.len()],
        };
        let nodes = Vec::from_iter(route.iter().map(|&choice| graph.choices.row_of(choice)));
        this.follow_route(&nodes);
        this
    }

    /// Finds the best route for the queue. Each weapon is then discarded after its last kill.
    pub(super) fn solve(&mut self) -> Work {
        self.price();
        let graph = &self.trellis.graph;
        for node in graph.zombies().rev() {
            for choice in graph.choices.indices(node) {
                let Label { rank, own, .. } = self.labels[choice];
                let onward = graph.arcs[node].iter().map(|&arc| self.along(arc, rank));
                self.labels[choice].to_end = Cost::from(own) + onward.fold(IMPOSSIBLE, Cost::min);
            }
        }
        for node in graph.zombies() {
            for choice in graph.choices.indices(node) {
                let Label { rank, own, .. } = self.labels[choice];
                let arcs = self.trellis.arcs_into[node].iter();
                let before = arcs.map(|&back| self.back_along(back, rank, self.wraps[node]));
                self.labels[choice].from_start =
                    Cost::from(own) + before.fold(IMPOSSIBLE, Cost::min);
            }
        }
        let nodes = self.trace();
        self.find_replacements(&nodes);
        self.total += self.follow_route(&nodes);
        self.trellis.pass_work
    }

    /// Fills in `wraps`, and the `rank` and `own` fields of every label.
    fn price(&mut self) {
        let graph = &self.trellis.graph;
        self.wraps.fill(0);
        for &expiry in self.expiries.iter().filter(|&&expiry| expiry > 0) {
            self.wraps[expiry as usize - 1] += SWAP;
        }
        for node in graph.zombies().rev() {
            self.wraps[node] += self.wraps[node + 1];
            for (index, choice) in graph.choices.indexed(node) {
                let (weapon, label) = (choice.weapon as usize, &mut self.labels[index]);
                let late =
                    self.laps[node + 1].saturating_sub(self.laps[self.expiries[weapon] as usize]);
                (label.rank, label.own) =
                    (self.queue.ranks[weapon], choice.shots + late * SWAP as u32);
            }
        }
    }

    /// Returns the least cost of taking `arc` and then finishing the route. `held` is the queue
    /// position of the weapon in Rick's hand.
    #[inline]
    fn along(&self, arc: Arc, held: u32) -> Cost {
        let (next, wrap) = (arc.to as usize, self.wraps[arc.to as usize]);
        let labels = self.labels[self.trellis.graph.choices.indices(next)].iter();
        let costs = labels.map(|label| label.to_end + wrap * Cost::from(label.rank < held));
        Cost::from(arc.steps) + costs.min().unwrap_or(0)
    }

    /// Returns the least cost from the start to the source of `back`, a reversed arc. The cost
    /// includes `wrap` if Rick must wrap around the queue to reach the weapon at position `rank`.
    #[inline]
    fn back_along(&self, back: Arc, rank: u32, wrap: Cost) -> Cost {
        let labels = self.labels[self.trellis.graph.choices.indices(back.to as usize)].iter();
        let costs = labels.map(|label| label.from_start + wrap * Cost::from(rank < label.rank));
        Cost::from(back.steps) + costs.min().unwrap_or(0)
    }

    /// Finds the best route and returns its nodes. Sets `route`, and sets `total` to steps + shots.
    fn trace(&mut self) -> Vec<usize> {
        let graph = &self.trellis.graph;
        let (mut nodes, mut node, mut held) = (Vec::new(), START, 0);
        self.route.clear();
        self.total = 0;
        loop {
            let cost_by = |&&arc: &&Arc| self.along(arc, held);
            let arc = graph.arcs[node].iter().min_by_key(cost_by);
            let arc = arc.expect("no node is a dead end");
            self.total += Cost::from(arc.steps);
            node = arc.to as usize;
            let cost = |&choice: &usize| {
                let Label { rank, to_end, .. } = self.labels[choice];
                to_end + self.wraps[node] * Cost::from(rank < held)
            };
            let Some(choice) = graph.choices.indices(node).min_by_key(cost) else {
                return nodes;
            };
            self.total += Cost::from(graph.choice(choice).shots);
            held = self.labels[choice].rank;
            self.route.push(choice);
            nodes.push(node);
        }
    }

    /// Fills in `without` (the replacement paths problem). A route can avoid a (zombie, weapon)
    /// pair by using another weapon on that zombie, or by taking an arc that skips the zombie.
    fn find_replacements(&mut self, nodes: &[usize]) {
        let graph = &self.trellis.graph;
        let through = |label: &Label| label.from_start + label.to_end - Cost::from(label.own);
        let by_first_arc = graph.arcs[START].iter().map(|&arc| self.along(arc, 0));
        let best = by_first_arc.fold(IMPOSSIBLE, Cost::min);
        self.without.fill(best);
        for (&node, &choice) in nodes.iter().zip(&self.route) {
            let others = graph.choices.indices(node).filter(|&other| other != choice);
            self.without[choice] = others
                .map(|other| through(&self.labels[other]))
                .fold(IMPOSSIBLE, Cost::min);
        }
        let mut passed = 0;
        for node in START..graph.end() {
            passed += usize::from(nodes.get(passed) == Some(&node));
            for &arc in &graph.arcs[node] {
                let ahead = nodes[passed..].iter();
                let skipped = ahead.take_while(|&&next| next < arc.to as usize).count();
                if skipped > 0 {
                    let labels = self.labels[graph.choices.indices(node)].iter();
                    let costs = labels.map(|label| label.from_start + self.along(arc, label.rank));
                    let cost = costs.min().unwrap_or_else(|| self.along(arc, 0));
                    for &choice in &self.route[passed..passed + skipped] {
                        self.without[choice] = self.without[choice].min(cost);
                    }
                }
            }
        }
    }

    /// Recomputes `laps` and `expiries` from `route`, whose nodes are `nodes`. Returns the cost of
    /// the route's swaps.
    fn follow_route(&mut self, nodes: &[usize]) -> Cost {
        self.expiries.fill(0);
        let (mut counted, mut lap, mut held) = (0, 0, 0);
        for (&node, &choice) in nodes.iter().zip(&self.route) {
            let weapon = self.trellis.graph.choice(choice).weapon as usize;
            self.laps[counted..=node].fill(lap);
            lap += u32::from(self.queue.ranks[weapon] < held);
            (counted, held) = (node + 1, self.queue.ranks[weapon]);
            self.expiries[weapon] = counted as u32;
        }
        self.laps[counted..].fill(lap);
        let expiries = self.expiries.iter();
        expiries.map(|&expiry| self.carrying(expiry)).sum()
    }

    /// Returns the cost of the swaps for carrying one weapon until the node `expiry`.
    pub(super) fn carrying(&self, expiry: u32) -> Cost {
        SWAP * Cost::from(self.laps[expiry as usize])
    }
}
