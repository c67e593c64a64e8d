//! Branch and bound on the route, using the Lagrangian bound and reduced-cost fixing.
//!
//! A *lap* is one trip through the weapon queue. A *run* is a series of kills with one weapon. In
//! the first lap, each weapon can have at most one run. The Lagrangian bound enforces this rule
//! only on average over several routes, so it can be a little too low. To raise it, each *branch*
//! optimises its own multipliers and removes the edges that are too expensive. Then it picks an
//! edge that about half of its paths use, and splits into paths with and without that edge.
//!
//! The result is the cheapest path that obeys the rule and pays 2 for each run in a later lap. That
//! is a lower bound. It equals the best score, unless the order of the queue makes those later runs
//! cost more than 2.

use std::sync::Arc;

use super::Multipliers;
use super::network::{Cost, Network, SCALE};
use super::subgradient::{self, Ascent, Dual};
use crate::WeaponId;
use crate::solve::model::graph::Graph;
use crate::solve::model::itinerary::Itinerary;
use crate::solve::search::{Search, Task};
use crate::solve::tuning::branching as tuning;
use crate::solve::work::{self, Work};

pub(crate) struct RouteBranching {
    graph: Graph,
    open: Vec<Branch>,
    /// The highest lower bound that this search can still prove. It is the least of: the best
    /// plan's total, the cost of each valid path found, and the bound of each branch that cannot be
    /// split.
    ceiling: u64,
    /// The estimated fraction of the tree that is finished. Each branch has half its parent's size.
    closed: f64,
    work: Work,
}

struct Branch {
    parent: Arc<(Network, Dual)>,
    /// An edge of the parent's network, and whether paths must use it. `None` for the root.
    decision: Option<(usize, bool)>,
    share: f64,
}

#[derive(Default)]
struct Outcome {
    /// The cost and plan of the cheapest path found that is valid in the first pass through the
    /// queue.
    found: Option<(u64, Itinerary)>,
    /// The remaining network, its bound, and any edge to split on. `None` if the branch is pruned.
    left: Option<(Network, Dual, Option<usize>)>,
}

impl RouteBranching {
    /// Sets up the search. Returns `None` if the graph of candidate plans would be too large.
    pub(crate) fn new(multipliers: &Multipliers, search: &mut Search) -> Option<Self> {
        let graph = search.complete_graph()?;
        let network = Network::new(&graph);
        search.spend_serial(work::PER_EDGE_COPIED * network.edges.len() as Work);
        let of_weapon = |weapon: &WeaponId| multipliers.0[weapon.index()];
        let dual = Dual::untried(graph.weapons.iter().map(of_weapon).collect());
        let root = Branch {
            parent: Arc::new((network, dual)),
            decision: None,
            share: 1.0,
        };
        Some(Self {
            graph,
            open: vec![root],
            ceiling: u64::MAX,
            closed: 0.0,
            work: 0,
        })
    }

    /// Estimates the work left, or returns `None` if finished. Early estimates are far too low.
    pub(crate) fn work_left(&self) -> Option<Work> {
        let closed = self.closed.max(tuning::FIRST_CLOSED_SHARE);
        (!self.open.is_empty()).then_some((self.work as f64 * (1.0 - closed) / closed) as Work)
    }

    pub(crate) fn round(&mut self, search: &mut Search) {
        let before = search.budget.spent();
        let ceiling = self.ceiling.min(search.primal_bound());
        let waiting = self.open.len().saturating_sub(tuning::ROUND_BRANCHES);
        let branches = self.open.split_off(waiting);
        let outcomes = search.round(&branches, |branch, task| {
            self.examine(branch, ceiling, task)
        });
        self.ceiling = ceiling;
        for (branch, outcome) in branches.into_iter().zip(outcomes) {
            let Some(Outcome { found, left }) = outcome else {
                self.open.push(branch);
                continue;
            };
            if let Some((cost, plan)) = found {
                self.ceiling = self.ceiling.min(cost);
                search.offer(&plan);
            }
            match left {
                Some((network, dual, Some(edge))) => {
                    let parent = Arc::new((network, dual));
                    self.open.extend([false, true].map(|is_taken| Branch {
                        parent: Arc::clone(&parent),
                        decision: Some((edge, is_taken)),
                        share: branch.share / 2.0,
                    }));
                }
                left => {
                    let bound = left.map_or(u64::MAX, |(_, dual, _)| dual.bound());
                    self.ceiling = self.ceiling.min(bound);
                    self.closed += branch.share;
                }
            }
        }
        let bounds = self.open.iter().map(|branch| branch.parent.1.bound());
        search.raise_dual_bound(bounds.fold(self.ceiling, u64::min));
        self.work += search.budget.spent() - before;
    }

    /// Computes a bound for one branch, ignoring paths that cost `ceiling` or more.
    fn examine(&self, branch: &Branch, mut ceiling: u64, task: &mut Task) -> Outcome {
        let (parent, inherited) = &*branch.parent;
        let fixed = |network: &Network, dual: &Dual, ceiling: u64, work: &mut Work| {
            let limit = (ceiling as Cost - 1) * SCALE + dual.refund();
            network.within(limit, &dual.multipliers, work)
        };
        let (own, rounds, steps) = match branch.decision {
            None => (None, tuning::ROOT_ROUNDS, tuning::ROOT_STEPS),
            Some((edge, true)) => (Some(parent.through(edge)), tuning::ROUNDS, tuning::STEPS),
            Some((edge, false)) => (Some(parent.avoiding(edge)), tuning::ROUNDS, tuning::STEPS),
        };
        let own = own.as_ref().unwrap_or(parent);
        let mut network = fixed(own, inherited, ceiling, &mut task.meter.work);

        let mut outcome = Outcome::default();
        let mut ascent = Ascent::new(inherited.multipliers.clone());
        let mut paths = Vec::new();
        for round in 0..rounds {
            if round == rounds / 2 {
                network = fixed(&network, &ascent.best, ceiling, &mut task.meter.work);
                paths.clear();
            }
            let step = subgradient::step(steps, round as f32 / rounds as f32);
            let Some(path) = ascent.round(&network, step, &mut task.meter.work) else {
                return outcome;
            };
            let edges = path.iter().rev().map(|&edge| &network.edges[edge]);
            let cost = edges.clone().map(|edge| u64::from(edge.points)).sum();
            if cost < ceiling && ascent.was_feasible() {
                ceiling = cost;
                let route: Vec<_> = edges.filter_map(|edge| edge.choice()).collect();
                outcome.found = Some((cost, self.plan(&route)));
            }
            if ascent.best.bound() >= ceiling {
                return outcome;
            }
            paths.push(path);
            if task.meter.must_stop() {
                break;
            }
        }
        let edge = most_fractional(&network, &paths);
        outcome.left = Some((network, ascent.best, edge));
        outcome
    }

    /// Converts `route`, a list of kill indices, to a plan. Weapons are queued in order of first
    /// use.
    fn plan(&self, route: &[usize]) -> Itinerary {
        let weapon_of = |&choice: &usize| self.graph.choice(choice).weapon as usize;
        let order = route.iter().map(weapon_of);
        self.graph.itinerary(route.iter().copied(), order)
    }
}

/// Picks the edge to branch on. The best edge appears in about half of `paths`. Edges for walking
/// are preferred to edges for choosing a weapon. The reason is that the Lagrangian bound is exact
/// once the route is fixed, because assigning the weapons is then a matching problem.
fn most_fractional(network: &Network, paths: &[Vec<usize>]) -> Option<usize> {
    let mut taken: Vec<_> = paths.concat();
    taken.sort_unstable();
    let balances = taken.chunk_by(usize::eq).map(|same| {
        let balance = same.len().min(paths.len().saturating_sub(same.len()));
        let is_walk = network.edges[same[0]].choice().is_none();
        let priority = if is_walk { tuning::WALK_PRIORITY } else { 1 };
        (balance * priority, same[0])
    });
    let (balance, edge) = balances.max()?;
    (balance > 0).then_some(edge)
}
