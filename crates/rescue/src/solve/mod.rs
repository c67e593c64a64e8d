//! Finds the cheapest plan for a map, or else a good plan and a lower bound on the best score.
//!
//! ```
//! use parlor_rescue::Map;
//! use parlor_rescue::solve::Solver;
//!
//! let map = Map::read(
//!     b"1 4
//!       ....
//!       1 1
//!       1 4
//!       2
//!       1 2 [ faca: 25, fal: 1 ]
//!       1 3 [ fal: 100 ]
//!       [ fal: 5, faca: 10 ]",
//! )?;
//! let solution = Solver::new().solve(&map)?;
//! assert_eq!(solution.score().total(), 9);
//! assert!(solution.is_optimal());
//! assert!(solution.plan().text(&map).starts_with("[ faca: 10, fal: 5 ]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Layers
//!
//! A layer imports only from the layers below it. `heuristics`, `exact` and `bounds` do not import
//! each other.
//!
//! | Layer | Holds |
//! |---|---|
//! | `portfolio/` | which method runs when, and when the search ends |
//! | `heuristics/`, `exact/`, `bounds/` | searches for good plans; branch and bound; Lagrangian relaxation |
//! | `search/` | the best plan and bound so far, the budget, threads, seeds and statistics |
//! | `model/` | the floor, shortest paths on it, the graph of zombies, and plans as lists of kills |
//! | `tuning`, `work`, `ablation` | every parameter; how work is counted; the parts that can be switched off |
//!
//! # Terms used in the solver's code
//!
//! | Term | Meaning |
//! |---|---|
//! | incumbent | The best plan found so far. |
//! | shortest-path bound | The best score if swaps were free. A *reduced cost* is a cost minus this bound. |
//! | choice, burst | Killing one particular zombie with one particular weapon. |
//! | run | Consecutive kills with the same weapon. |
//! | lap | One trip through the queue, from its first weapon to its last. |
//! | wrap | Starting a new lap. It costs one swap for each weapon that Rick still carries. |
//! | work | Computing effort, counted in loop iterations so that results do not depend on a clock. |

mod ablation;
mod bounds;
mod exact;
#[cfg(test)]
mod fixtures;
mod heuristics;
mod model;
mod portfolio;
mod search;
#[cfg(test)]
mod tests;
mod tuning;
mod work;

use std::hint;
use std::ops::ControlFlow;
use std::time::Duration;

#[cfg(feature = "ablation")]
pub use self::ablation::Part;
use self::model::floor::{self, Floor};
use self::model::potentials::{self, Potentials};
use self::search::budget::{Budget, Limit};
pub use self::search::observer::Progress;
pub use self::search::stats::{Method, MethodStats};
use self::search::{Search, Settings};
use self::tuning::DEFAULT_WORK;
use self::work::Work;
use crate::limits::MAX_PLAN_LENGTH;
use crate::{Map, Plan, Score, judge};

/// The solver's settings: how much effort to spend, and the random seed.
#[derive(Clone, Debug)]
pub struct Solver {
    limit: Limit,
    settings: Settings,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// Creates a solver with the default work limit and no time limit. For the same map, it always
    /// returns the same plan.
    pub fn new() -> Self {
        Self {
            limit: Limit::Work(DEFAULT_WORK),
            settings: Settings::default(),
        }
    }

    /// Limits the work to `multiple` times the default, and removes any time limit. The plan is
    /// still reproducible. With 0 or less, or NaN, the solver returns the first plan that it finds.
    #[must_use]
    pub fn effort(mut self, multiple: f64) -> Self {
        self.limit = Limit::Work((DEFAULT_WORK as f64 * multiple) as Work);
        self
    }

    /// Limits the time instead of the work, so the plan may differ between runs. The solver always
    /// finds a first plan, even if that takes longer than `limit`.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.limit = Limit::Time(limit);
        self
    }

    /// Sets the random seed. The default is 0. A seed gives the same plan on every platform.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// Switches one part of the solver off, to measure what that part contributes.
    #[cfg(any(test, feature = "ablation"))]
    #[must_use]
    pub fn without(mut self, part: ablation::Part) -> Self {
        self.settings.without = Some(part);
        self
    }

    /// Searches until the plan is proven optimal, the plan stops improving, or the limit is
    /// reached. The search runs on the current [`rayon`] thread pool.
    ///
    /// # Errors
    /// If no plan exists, the best plan found is too long, or there is not enough memory.
    pub fn solve(&self, map: &Map) -> Result<Solution, SolveError> {
        self.solve_with_progress(map, |_| ControlFlow::Continue(()))
    }

    /// Searches as [`solve`](Self::solve) does, and calls `on_progress` every few milliseconds.
    ///
    /// Return [`ControlFlow::Break`] to end the search early and get the best plan so far. The
    /// calls may come from any thread of the pool, but never two at once.
    ///
    /// # Errors
    /// The same as for [`solve`](Self::solve).
    pub fn solve_with_progress(
        &self,
        map: &Map,
        mut on_progress: impl FnMut(Progress) -> ControlFlow<()> + Send,
    ) -> Result<Solution, SolveError> {
        let budget = Budget::new(self.limit);
        // Make each thread allocate now. The allocator reserves memory for a thread on its first
        // allocation. That must happen before `has_room` checks how much memory is free.
        rayon::broadcast(|_| drop(hint::black_box(Box::new(0))));
        if !floor::has_room(map, potentials::BYTES_PER_CELL) {
            return Err(SolveError::OutOfMemory);
        }
        let floor = Floor::new(map);
        let shortest = Potentials::shortest(&floor).ok_or(SolveError::Unreachable)?;
        let mut search = Search::new(&floor, &shortest, self.settings, budget, &mut on_progress);
        portfolio::run(&mut search);
        let plan = search.incumbent().to_plan(&floor);
        let plan = plan.ok_or(SolveError::PlanTooLong)?;
        let score = judge(map, &plan).expect("every plan found keeps the rules");
        let lower_bound = search.dual_bound();
        assert!(lower_bound <= score.total(), "false bound");
        Ok(Solution {
            plan,
            score,
            lower_bound,
            tie_breaks_proven: search.are_tie_breaks_proven(),
            stats: search.stats().to_vec(),
        })
    }
}

/// Why the solver returned no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No plan exists.
    #[error("Carl is out of reach: walls, or zombies that no weapon hurts, block every way")]
    Unreachable,
    /// The best plan found has more steps and swaps than [`MAX_PLAN_LENGTH`].
    #[error("the best plan found has more than {MAX_PLAN_LENGTH} steps and swaps")]
    PlanTooLong,
    /// There is not enough memory for the solver's tables, which grow with the number of cells.
    #[error(
        "out of memory: solving takes {} bytes for each cell of the map",
        potentials::BYTES_PER_CELL
    )]
    OutOfMemory,
}

/// A plan that the [`judge()`] has accepted, and what is proven about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Solution {
    plan: Plan,
    score: Score,
    lower_bound: u64,
    tie_breaks_proven: bool,
    stats: Vec<MethodStats>,
}

impl Solution {
    /// The best plan found.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The plan's score, as computed by the judge.
    pub fn score(&self) -> Score {
        self.score
    }

    /// No valid plan has a lower total than this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Whether the plan is proven optimal: its total equals the [lower bound](Self::lower_bound).
    pub fn is_optimal(&self) -> bool {
        self.score.total() == self.lower_bound
    }

    /// Whether the plan is proven optimal even on the tie-breaks: among plans with the lowest
    /// total, it has the fewest swaps, and then the fewest shots.
    pub fn are_tie_breaks_proven(&self) -> bool {
        self.tie_breaks_proven
    }

    /// How much each search method computed, and how much it improved the plan and the lower bound.
    /// All numbers are 0 for a method that did not run.
    pub fn stats(&self) -> &[MethodStats] {
        &self.stats
    }
}
