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
    /// Branch and bound on the order.
    BranchAndBound,
    /// Four weapons in a vector's lanes.
    Packing,
    /// Decremental state-space relaxation.
    Tightening,
    /// Simulated annealing of the queue.
    Annealing,
    /// A graph built under soft node costs.
    SoftCosts,
    /// Annealing on only the routes that are within reach.
    Sparsification,
    /// Queues from belief propagation.
    OrderBp,
    /// Annealing over the insertion neighbourhood.
    Insertion,
    /// One-lap plans.
    OneLap,
    /// A graph built under the weapons' multipliers.
    Rerouting,
    /// Multipliers that are the mean over the weapons of one force.
    Pooling,
    /// Annealing each one-lap plan that has a long tail.
    Polishing,
    /// Keeping many starts, and not the best alone.
    MultiStart,
    /// Dividing the effort by recent gains, and not evenly.
    Shares,
    /// Ending when no method gains.
    EarlyStop,
}
