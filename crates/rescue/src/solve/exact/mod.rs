//! Exact search: branch and bound over the cyclic order of the queue.
//!
//! A branch fixes the cyclic order of the most used weapons. Its children put the next weapon in
//! each gap of that order:
//!
//! ```text
//! A B ─┬─ A C B ─┬─ A D C B
//!      │         ├─ A C D B
//!      │         └─ A C B D
//!      └─ A B C ─── …
//! ```
//!
//! Routes, kills and discards are never branched on. For each branch, [`relax`] solves them all at
//! once as a shortest path, with the unordered weapons free to fire at any time. It also prunes the
//! [`graph`] to what can still match the best plan, and the children inherit only that. A branch
//! that has ordered every weapon left in its graph is exact, and is [`settle`]d.
//!
//! Only branches that are strictly worse than the best plan are cut, so ties are all examined.

mod graph;
mod order;
mod relax;
mod settle;
mod sweep;

use std::cmp::Reverse;
use std::sync::Arc;

use rayon::prelude::*;

use self::graph::{Extra, Graph, Label, OTHER};
use self::relax::MAX_GAP;
use super::itinerary::Itinerary;
use super::ledger::{Allowance, Ledger, Work};
use super::network::{Charter, Network};

/// The branches of one round: enough to share between threads, few enough to stay depth first.
const MAX_ROUND_BRANCHES: usize = 64;

/// A round stops taking branches at this many moves in all, to keep it short and small.
const MAX_ROUND_MOVES: usize = 4_000_000;

/// The largest graph to sweep, for which each thread needs some 200 MB.
const MAX_GRAPH_MOVES: usize = 1_500_000;

/// The moves that the open branches may hold between them: about 600 MB.
const MAX_STORED_MOVES: usize = 25_000_000;

/// Unordered weapons are counted in a graph this small, from this depth on. Before it, the bound is
/// too weak to prune what counting adds.
const ROOMY_MOVES: usize = 100_000;
const COUNTING_DEPTH: usize = 4;

/// The plans that keep some weapons in one cyclic order.
struct Branch {
    order: Vec<Label>,
    /// The parent's graph and bound.
    graph: Arc<Graph>,
    bound: Extra,
}

enum Verdict {
    /// No plan here matches the best.
    Cut,
    /// This is the branch's best plan.
    Settled(Itinerary),
    Divided(Vec<Branch>),
    /// The branch is too large, or the time is up, and this is all that is known.
    Bounded(Extra),
}

pub(super) struct Search {
    network: Network,
    /// The network's weapon for each label.
    weapons: Vec<usize>,
    plain_bound: u64,
    /// The most promising branch is last.
    open: Vec<Branch>,
    /// The least bound of the branches given up on.
    abandoned: Option<Extra>,
}

impl Search {
    /// `None` if the plans that could match the best are too many even to chart.
    pub(super) fn new(charter: Charter, ledger: &mut Ledger) -> Option<Self> {
        let Charter {
            floor,
            survey: plain,
        } = charter;
        let plain_bound = plain.cheapest_total();
        let gap = Some(ledger.best_total() - plain_bound).filter(|&gap| gap <= MAX_GAP.into())?;
        let network = charter.complete(gap, ledger)?;
        let pairs = network
            .legs
            .items()
            .iter()
            .map(|leg| network.choices[leg.to as usize].len());
        if pairs.sum::<usize>() > MAX_GRAPH_MOVES {
            return None;
        }

        let mut uses = vec![0; floor.map().arsenal().weapons().len()];
        ledger
            .best()
            .kills()
            .iter()
            .for_each(|kill| uses[kill.weapon.index()] += 1);
        let mut weapons: Vec<_> = (0..network.weapons.len()).collect();
        weapons.sort_by_key(|&weapon| Reverse(uses[network.weapons[weapon].index()]));
        let mut labels = vec![OTHER; weapons.len()];
        (0..OTHER)
            .zip(&weapons)
            .for_each(|(label, &weapon)| labels[weapon] = label);

        // The weapons whose worth is most in doubt are those that the best plan uses least.
        let packed_end = ledger
            .best()
            .queue()
            .len()
            .min(weapons.len())
            .min(OTHER.into());
        let graph = Arc::new(Graph::new(&network, plain, &labels, packed_end as Label));
        let open = vec![Branch {
            order: Vec::new(),
            graph,
            bound: 0,
        }];
        Some(Self {
            network,
            weapons,
            plain_bound,
            open,
            abandoned: None,
        })
    }

    /// The weapons that a plan as good as the best might fire.
    pub(super) fn weapons(&self) -> usize {
        self.weapons.len()
    }

    /// Searches until the best plan is proven or the allowance is gone.
    pub(super) fn run(mut self, allowance: Allowance, ledger: &mut Ledger) {
        while !self.open.is_empty() && ledger.used_of(allowance).is_some() {
            let gap = (ledger.best_total() - self.plain_bound) as Extra;
            let round = self.take_round();
            let verdicts: Vec<_> = round
                .par_iter()
                .map(|branch| {
                    if ledger.poll() {
                        return (Verdict::Bounded(branch.bound), 0);
                    }
                    let mut work = 0;
                    (self.examine(branch, gap, &mut work), work)
                })
                .collect();
            let work = verdicts.iter().map(|(_, work)| work).sum();
            verdicts
                .into_iter()
                .for_each(|(verdict, _)| self.enter(verdict, ledger));
            match self
                .open
                .iter()
                .map(|branch| branch.bound)
                .chain(self.abandoned)
                .min()
            {
                Some(bound) => ledger.raise_bound(self.plain_bound + u64::from(bound)),
                None => ledger.close(),
            }
            ledger.spend(work);
        }
    }

    fn take_round(&mut self) -> Vec<Branch> {
        let mut moves = 0;
        let taken = self
            .open
            .iter()
            .rev()
            .take(MAX_ROUND_BRANCHES)
            .take_while(|branch| {
                let has_room = moves < MAX_ROUND_MOVES;
                moves += branch.graph.size();
                has_room
            });
        self.open.split_off(self.open.len() - taken.count())
    }

    fn enter(&mut self, verdict: Verdict, ledger: &mut Ledger) {
        match verdict {
            Verdict::Cut => {}
            Verdict::Settled(itinerary) => ledger.offer(&itinerary),
            Verdict::Divided(children) if self.stored_moves() < MAX_STORED_MOVES => {
                self.open.extend(children);
            }
            Verdict::Divided(children) => self.abandon(children[0].bound),
            Verdict::Bounded(bound) => self.abandon(bound),
        }
    }

    fn abandon(&mut self, bound: Extra) {
        self.abandoned = Some(self.abandoned.map_or(bound, |least| least.min(bound)));
    }

    fn stored_moves(&self) -> usize {
        let families = self
            .open
            .chunk_by(|one, next| Arc::ptr_eq(&one.graph, &next.graph));
        families.map(|siblings| siblings[0].graph.size()).sum()
    }

    fn examine(&self, branch: &Branch, gap: Extra, work: &mut Work) -> Verdict {
        let order = &branch.order;
        let Some((bound, graph)) = tighten(branch, gap, work) else {
            return Verdict::Cut;
        };
        let unordered = order
            .iter()
            .fold(graph.fired(), |set, label| set & !(1 << label));
        let next = unordered.trailing_zeros() as Label;
        if unordered == 0 {
            let graph = graph
                .packed
                .clone()
                .fold(graph, |graph, weapon| graph.counting(weapon));
            let (route, first) = settle::best_route(&self.network, &graph, order, work);
            let (kills, last_steps) = self.network.kills(route);
            let queue = order[first..].iter().chain(&order[..first]);
            let queue = queue.map(|&label| self.network.weapons[self.weapons[usize::from(label)]]);
            return Verdict::Settled(Itinerary::new(kills, last_steps, queue));
        }
        if next == OTHER || graph.size() > MAX_GRAPH_MOVES {
            return Verdict::Bounded(bound);
        }
        let graph = Arc::new(graph);
        // A cyclic order has no gap before its first weapon but the one after its last.
        let children = (order.len().min(1)..=order.len()).map(|position| {
            let mut order = order.clone();
            order.insert(position, next);
            Branch {
                order,
                graph: Arc::clone(&graph),
                bound,
            }
        });
        Verdict::Divided(children.collect())
    }
}

/// A branch's own bound and graph, or `None` if it is cut. Every ordered weapon gets counted, and
/// as many others as the graph has room for.
fn tighten(branch: &Branch, gap: Extra, work: &mut Work) -> Option<(Extra, Graph)> {
    let (mut bound, mut graph) = relax::prune(&branch.graph, &branch.order, gap, work)?;
    loop {
        let Some(next) = graph.first_free() else {
            return Some((bound.max(branch.bound), graph));
        };
        let has_room = graph.size() < ROOMY_MOVES && branch.order.len() >= COUNTING_DEPTH;
        if !(has_room || branch.order.contains(&next)) {
            return Some((bound.max(branch.bound), graph));
        }
        (bound, graph) = relax::prune(&graph.counting(next), &branch.order, gap, work)?;
    }
}
