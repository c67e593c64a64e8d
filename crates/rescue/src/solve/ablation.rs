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
    /// Tracking four weapons at once in the lanes of a SIMD vector, in that branch and bound.
    Packing,
    /// Decremental state-space relaxation, which tightens a branch's bound before it is divided.
    Tightening,
    /// Simulated annealing of the queue.
    Annealing,
    /// Building the annealing's graph around zombies that common weapons can kill.
    SoftCosts,
    /// Annealing on a small subgraph of promising routes, not on the whole graph.
    Sparsification,
    /// Starting the annealing from a queue that belief propagation proposes.
    OrderBp,
    /// The insertion heuristic, which moves many weapons at once.
    Insertion,
    /// The search for plans with almost no swaps.
    OneLap,
    /// Rebuilding the one-lap graph with each weapon's Lagrange multiplier added to its cost.
    Rerouting,
    /// Averaging those multipliers over the weapons that have the same force.
    Pooling,
    /// Annealing each one-lap plan in which swaps are a large part of the cost.
    Polishing,
    /// Keeping many plans to continue from, not only the best one.
    MultiStart,
    /// Giving more work to the heuristics that improved the plan recently, not equal shares.
    Shares,
    /// Ending the search early when the plan has stopped improving.
    EarlyStop,
}
