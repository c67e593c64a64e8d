//! The parts of the solver that the ablation benchmark switches off, one at a time.
//!
//! The switch is compiled only for this crate's tests and with the `ablation` feature. In any other
//! build every part is always on.

/// A method of the solver, or a refinement of a method. This list may change in any release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(feature = "ablation"),
    allow(unreachable_pub, reason = "the feature exports it")
)]
pub enum Part {
    /// The Lagrangian bound.
    Lagrangian,
    /// Branch and bound on the route.
    RouteBranching,
    /// Branch and bound on the order of the queue.
    BranchAndBound,
    /// Using SIMD in `BranchAndBound` to handle all 16 subsets of four weapons at once.
    Packing,
    /// Raising a branch's lower bound before splitting it (decremental state-space relaxation).
    Tightening,
    /// Simulated annealing of the queue.
    Annealing,
    /// Making the annealing prefer routes whose zombies can be killed by common weapons.
    SoftCosts,
    /// Annealing on a small subgraph of promising routes, not on the whole graph.
    Sparsification,
    /// Starting the annealing from a queue that belief propagation proposes.
    OrderBp,
    /// The insertion heuristic, which moves many weapons at once.
    Insertion,
    /// The search for plans with almost no swaps.
    OneLap,
    /// Choosing new routes for `OneLap`, with each weapon's Lagrange multiplier added to its cost.
    Rerouting,
    /// Averaging the Lagrange multipliers over the weapons that have the same force.
    Pooling,
    /// Improving a plan from `OneLap` by annealing, if swaps are a large part of its score.
    Polishing,
    /// Keeping many plans to continue from, not only the best one.
    MultiStart,
    /// Giving more computing time to the heuristics that improved the plan recently.
    Shares,
    /// Ending the search early when the plan has stopped improving.
    EarlyStop,
}
