//! Schedules the heuristics. When a heuristic gets much more time, it restarts on a larger graph.

use super::shares::{Account, shares};
use crate::solve::ablation::Part;
use crate::solve::heuristics::annealing::Annealing;
use crate::solve::heuristics::insertion::Insertion;
use crate::solve::heuristics::multi_start::{LocalSearch, MultiStart};
use crate::solve::heuristics::one_lap::OneLap;
use crate::solve::search::Search;
use crate::solve::search::stats::Method;
use crate::solve::tuning::portfolio as tuning;
use crate::solve::work::Work;

#[derive(Default)]
pub(super) struct PrimalMethods {
    one_lap: Option<Heuristic<OneLap>>,
    insertion: Option<Heuristic<Insertion>>,
    annealing: Option<Heuristic<Annealing>>,
    accounts: [Account; 3],
}

const METHODS: [Method; 3] = [Method::OneLap, Method::Insertion, Method::Annealing];

impl PrimalMethods {
    /// Runs each heuristic that is useful for the current best plan, with about `work` in total.
    pub(super) fn cycle(&mut self, work: Work, search: &mut Search) {
        let suited: Vec<_> = (0..METHODS.len())
            .filter(|&at| suits(METHODS[at], search))
            .collect();
        let mut accounts: Vec<_> = suited.iter().map(|&at| self.accounts[at]).collect();
        if !search.settings.uses(Part::Shares) {
            accounts.fill(Account::default());
        }
        for (at, share) in suited.into_iter().zip(shares(&accounts)) {
            let allowed = ((share * work as f64) as Work).min(search.budget.left());
            if self.accounts[at].receive(allowed) && search.is_open() {
                let (spent, total) = (search.budget.spent(), search.primal_bound());
                search.begin(METHODS[at]);
                match METHODS[at] {
                    Method::OneLap => take_turn(&mut self.one_lap, allowed, search),
                    Method::Insertion => take_turn(&mut self.insertion, allowed, search),
                    _ => take_turn(&mut self.annealing, allowed, search),
                }
                let gain = total - search.primal_bound();
                self.accounts[at].record(allowed, search.budget.spent() - spent, gain);
            }
        }
    }
}

fn suits(method: Method, search: &Search) -> bool {
    let (plan, uses) = (search.incumbent(), |part| search.settings.uses(part));
    let kills = plan.kills().len();
    let arsenal = search.floor.map().arsenal().weapons().len();
    match method {
        Method::OneLap => {
            let has_enough =
                arsenal > tuning::FEW_WEAPONS && arsenal * tuning::KILLS_PER_WEAPON >= kills;
            has_enough && uses(Part::OneLap)
        }
        Method::Insertion => {
            (kills >= tuning::MANY_KILLS && plan.laps() >= tuning::MANY_LAPS
                || !Annealing::suits(search))
                && uses(Part::Insertion)
        }
        _ => Annealing::suits(search) && uses(Part::Annealing),
    }
}

struct Heuristic<L: LocalSearch> {
    starts: MultiStart<L>,
    /// The work that this heuristic was allowed to do when its graph was built.
    allowed: Work,
    /// The best plan's score minus the shortest-path bound, at the time the graph was built.
    above_shortest: u64,
}

impl<L: LocalSearch> Heuristic<L> {
    /// Gives the best plan so far to the heuristic as a starting point. Returns false if the graph
    /// must be rebuilt. That happens if the graph is out of date, or too small for `allowed` work.
    fn is_current(&mut self, allowed: Work, search: &Search) -> bool {
        let is_outgrown = self.allowed < L::FULL_SET_UP
            && allowed >= (tuning::REBUILD_GROWTH * self.allowed).min(L::FULL_SET_UP);
        let is_stale =
            (search.above_shortest() as f64) < tuning::STALE_SHARE * self.above_shortest as f64;
        let follows = self.starts.adopt(search.incumbent()) && !is_stale;
        (follows || !L::FOLLOWS_INCUMBENT) && !is_outgrown
    }
}

/// Runs a heuristic for about `allowed` work. First builds a new graph for it if necessary.
fn take_turn<L: LocalSearch>(slot: &mut Option<Heuristic<L>>, allowed: Work, search: &mut Search) {
    let end = search.budget.spent() + allowed;
    let is_current = slot
        .as_mut()
        .is_some_and(|old| old.is_current(allowed, search));
    if !is_current && let Some(local_search) = L::set_up(allowed, search) {
        let mut starts = MultiStart::new(local_search, slot.take().map(|old| old.starts));
        starts.adopt(search.incumbent());
        *slot = Some(Heuristic {
            starts,
            allowed,
            above_shortest: search.above_shortest(),
        });
    }
    if let Some(heuristic) = slot {
        let left = end.saturating_sub(search.budget.spent());
        heuristic.starts.run(left.max(allowed / 2), search);
    }
}
