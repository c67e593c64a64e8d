//! Finds the cheapest plan for a map, or a good one and a bound on how much better any can be.

mod anneal;
mod bound;
mod buckets;
mod exact;
mod flood;
mod floor;
mod itinerary;
mod jagged;
mod ledger;
mod lineages;
mod network;
mod one_lap;
mod strategy;
mod survey;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use self::floor::Floor;
use self::ledger::{Budget, Ledger, Work};
use self::survey::{PARTS, Survey};
use crate::{Map, Plan, Score, judge};

/// The default effort: about twenty seconds on two cores.
const DEFAULT_WORK: Work = 36_000_000_000;

/// Solves maps with a chosen amount of effort.
#[derive(Clone, Debug)]
pub struct Solver {
    effort: Effort,
}

#[derive(Clone, Copy, Debug)]
enum Effort {
    Work(Work),
    Time(Duration),
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that does a fixed amount of work at most, so that a map always gets the same plan.
    pub fn new() -> Self {
        Self {
            effort: Effort::Work(DEFAULT_WORK),
        }
    }

    /// Does at most this multiple of the default work, in place of any time limit. A map still
    /// always gets the same plan. With 0 or less, or NaN, the first plan found is returned.
    #[must_use]
    pub fn effort(mut self, multiple: f64) -> Self {
        self.effort = Effort::Work((DEFAULT_WORK as f64 * multiple) as Work);
        self
    }

    /// Goes by the clock, in place of a fixed amount of work, so the plan may differ between runs.
    /// A first plan is found however long that takes.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.effort = Effort::Time(limit);
        self
    }

    /// Searches until a plan is proven best or the effort is spent, on the current
    /// [`rayon`] thread pool.
    ///
    /// # Errors
    /// If no plan exists.
    pub fn solve(&self, map: &Map) -> Result<Solution, SolveError> {
        self.solve_with(map, |_| ControlFlow::Continue(()))
    }

    /// Like [`solve`](Self::solve), and calls `observer` many times a second. If that breaks, the
    /// best plan so far is returned.
    ///
    /// # Errors
    /// If no plan exists.
    pub fn solve_with(
        &self,
        map: &Map,
        mut observer: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Solution, SolveError> {
        let budget = match self.effort {
            Effort::Work(work) => Budget::Work(work),
            Effort::Time(limit) => Budget::Time {
                start: Instant::now(),
                limit,
            },
        };
        let floor = Floor::new(map);
        let plain = Survey::plain(&floor).ok_or(SolveError::Unreachable)?;
        let first = plain.cheapest_route(&floor);
        let mut ledger = Ledger::new(first, plain.cheapest() / PARTS, budget, &mut observer);
        ledger.spend(plain.work());
        strategy::search(&floor, &plain, &mut ledger);

        let plan = ledger.best().to_plan(&floor);
        let score = judge(map, &plan).expect("every plan found keeps the rules");
        assert!(
            ledger.lower_bound() <= score.total(),
            "a bound holds for every plan"
        );
        Ok(Solution {
            plan,
            score,
            lower_bound: ledger.lower_bound(),
            tie_breaks_proven: ledger.are_tie_breaks_proven(),
        })
    }
}

/// Why a map has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No plan exists.
    #[error("Carl is out of reach: walls, or zombies that no weapon hurts, block every way")]
    Unreachable,
}

/// How a search is going.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The score of the best plan so far.
    pub score: Score,
    /// No plan has a lower total than this.
    pub lower_bound: u64,
    /// The part of the effort that is spent, from 0 to 1.
    pub effort_used: f64,
}

/// A plan that the [`judge`] has accepted, and what is proven about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    plan: Plan,
    score: Score,
    lower_bound: u64,
    tie_breaks_proven: bool,
}

impl Solution {
    /// The best plan found.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// What the judge gave the plan.
    pub fn score(&self) -> Score {
        self.score
    }

    /// No valid plan has a lower total than this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Whether it is proven that no plan has a lower total: the plan meets the bound.
    pub fn is_optimal(&self) -> bool {
        self.score.total() == self.lower_bound
    }

    /// Whether it is also proven that no plan with the same total has fewer swaps, or as many swaps
    /// and fewer shots.
    pub fn are_tie_breaks_proven(&self) -> bool {
        self.tie_breaks_proven
    }
}
