//! Statistics for each search method: its work, and how much it improved the result.

use std::fmt;

/// One of the solver's methods. `Display` gives a name such as `shortest-path`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Method {
    /// The cheapest route if swaps were free, which gives the first plan and the first bound.
    ShortestPath,
    /// Belief propagation, for plans that go through the queue about once.
    OneLap,
    /// A heuristic for long routes. It moves many weapons at once to better places in the queue.
    Insertion,
    /// Simulated annealing of the queue.
    Annealing,
    /// Lagrangian relaxation, which computes a lower bound on the score.
    Lagrangian,
    /// Branch and bound on the route. It can close a small gap between the bound and the best plan.
    RouteBranching,
    /// Branch and bound on the order of the queue, for few weapons.
    BranchAndBound,
}

impl Method {
    /// Every method, in the order of declaration, so that `method as usize` is an index.
    pub(super) const ALL: [Self; 7] = [
        Self::ShortestPath,
        Self::OneLap,
        Self::Insertion,
        Self::Annealing,
        Self::Lagrangian,
        Self::RouteBranching,
        Self::BranchAndBound,
    ];
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ShortestPath => "shortest-path",
            Self::Insertion => "insertion",
            Self::RouteBranching => "route-branching",
            Self::OneLap => "one-lap",
            Self::Lagrangian => "lagrangian",
            Self::BranchAndBound => "branch-and-bound",
            Self::Annealing => "annealing",
        })
    }
}

/// Statistics for one method. They do not depend on a clock unless the search has a time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MethodStats {
    /// The method that these numbers describe.
    pub method: Method,
    /// The method's computing effort, summed over all threads. A unit takes one to three
    /// nanoseconds.
    pub work: u64,
    /// The work that must run in sequence (the critical path). Threads can speed the method up by
    /// at most `work / span` times.
    pub span: u64,
    /// By how many points the method lowered the best plan's total.
    pub score_gain: u64,
    /// By how many points the method raised the lower bound.
    pub bound_gain: u64,
}

impl MethodStats {
    pub(super) fn new(method: Method) -> Self {
        Self {
            method,
            work: 0,
            span: 0,
            score_gain: 0,
            bound_gain: 0,
        }
    }
}
