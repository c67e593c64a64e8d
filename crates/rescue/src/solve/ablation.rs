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
    /// A bias in the annealing towards routes whose zombies can be killed by common weapons.
    SoftCosts,
    /// Annealing on a small subgraph of promising routes, not on the whole graph.
    Sparsification,
    /// Starting the annealing from a queue that belief propagation proposes.
    OrderBp,
    /// Combining two plans of the annealing into a new one.
    Crossover,
    /// The insertion heuristic, which moves many weapons at once.
    Insertion,
    /// The search for plans with almost no swaps.
    OneLap,
    /// A second choice of routes in `OneLap`, which adds each weapon's Lagrange multiplier to its
    /// cost.
    Rerouting,
    /// Averaging the Lagrange multipliers over the weapons that have the same force.
    Pooling,
    /// Improving a plan from `OneLap` by annealing, if swaps are a large part of its score.
    Polishing,
    /// Continuing the search from many saved plans, not only from the best plan.
    MultiStart,
    /// Giving more computing time to the heuristics that improved the plan recently.
    Shares,
    /// Ending the search early when the plan has stopped improving.
    EarlyStop,
}
