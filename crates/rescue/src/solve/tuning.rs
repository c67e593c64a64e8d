//! Every tuning parameter, by algorithm.
//!
//! These values trade time and memory against the quality of the result. None of them can make a
//! plan invalid or a bound wrong. Constants that follow from a data type, such as the range of a
//! float, stay next to their code. The [parent module](super) defines the terms used here.

use super::work::Work;

/// The default limit on work. On two cores, it takes about 20 seconds.
pub(crate) const DEFAULT_WORK: Work = 24_000_000_000;

/// If a proof of optimality is expected to finish, the work limit is multiplied by this factor.
pub(crate) const PROOF_OVERTIME: f64 = 1.5;

pub(crate) mod portfolio {
    use crate::solve::work::Work;

    /// The heuristics take turns in cycles. The first cycle gets this much work for each kill of
    /// the plan. That allows a few passes over the route, the minimum for improving a plan.
    pub(crate) const FIRST_CYCLE_PER_KILL: Work = 20_000;
    /// Each later cycle gets this fraction of all the work done so far. A lower value makes
    /// iterations too short. A higher one leaves too few cycles to learn which heuristic is best.
    pub(crate) const CYCLE_SHARE: f64 = 0.33;
    /// After each turn, the record of a heuristic's score gains is multiplied by this. Gains shrink
    /// quickly during a search, so old gains must soon stop counting.
    pub(crate) const GAIN_DECAY: f64 = 0.5;
    /// Work is divided among the heuristics by weight, and recent gains raise a weight. This base
    /// weight ensures that a heuristic with no recent gains still gets some work.
    pub(crate) const LEAST_SHARE: f64 = 0.2;
    /// A heuristic gets a larger graph when its work per turn has grown by this factor.
    pub(crate) const REBUILD_GROWTH: Work = 3;
    /// A heuristic's temperatures depend on `best score − shortest-path bound`. The heuristic is
    /// rebuilt when that difference shrinks to this fraction of what it was at the last build.
    pub(crate) const STALE_SHARE: f64 = 0.75;

    /// The one-lap heuristic runs only if there are more than `FEW_WEAPONS` weapons, and at least
    /// one weapon for every `KILLS_PER_WEAPON` kills.
    pub(crate) const FEW_WEAPONS: usize = 12;
    pub(crate) const KILLS_PER_WEAPON: usize = 2;
    /// The insertion heuristic is meant for routes with at least this many kills. It only estimates
    /// the cost of a move. Annealing computes exact costs, so it is better on shorter routes.
    pub(crate) const MANY_KILLS: usize = 800;
    /// The insertion heuristic needs this many passes through the weapon queue. With fewer, moving
    /// one weapon changes the best position of every other weapon.
    pub(crate) const MANY_LAPS: u64 = 20;
}

/// Settings that stop the heuristics once they no longer improve the plan.
pub(crate) mod patience {
    /// An improvement counts only if it is more than this fraction of the score.
    pub(crate) const LEAST_GAIN: f64 = 3e-4;
    /// Stop when the work since the last improvement is this multiple of the work before it.
    pub(crate) const PER_WORK_TO_GAIN: f64 = 1.0;
    /// The heuristics stop only after a minimum amount of work without improvement. That minimum is
    /// `PER_KILL_AND_PAIR × kills × weapons²`, which allows a few restarts per weapon.
    pub(crate) const PER_KILL_AND_PAIR: f64 = 50_000.0;
    /// The heuristics' minimum work without improvement is at most `PER_GAP × relative gap`. The
    /// relative gap is `(score − lower bound) / score`. A 2% gap gives about 3 seconds.
    pub(crate) const PER_GAP: f64 = 2e11;
    /// The minimum work without improvement is also capped at half of the default work limit.
    pub(crate) const CAP: f64 = super::DEFAULT_WORK as f64 / 2.0;
}

/// Settings that schedule the methods that prove a lower bound on the score.
pub(crate) mod dual {
    use crate::solve::work::Work;

    /// The heuristics run before any lower-bound method, because a proof needs a good plan. They
    /// get this much work per map cell or this fraction of the budget, whichever is less.
    pub(crate) const HEAD_START_PER_CELL: Work = 20_000;
    pub(crate) const HEAD_START_SHARE: f64 = 0.015;
    /// The fraction of the budget for fitting the Lagrangian multipliers, and a cap on that work.
    /// Both are small, because a bound does not improve the plan.
    pub(crate) const ASCENT_SHARE: f64 = 0.03;
    pub(crate) const MAX_ASCENT: Work = 3_000_000_000;

    /// Branch and bound on the route is tried if score − lower bound is at most this.
    pub(crate) const SMALL_GAP: u64 = 24;
    /// Branch and bound on the route is abandoned if it needs more than this share of the budget.
    pub(crate) const ROUTE_BRANCHING_SHARE: f64 = 0.2;
    /// Branch and bound on the queue runs if the best plan is within either of these two limits.
    pub(crate) const FEW_WEAPONS: usize = 12;
    pub(crate) const FEW_KILLS: usize = 40;
    /// If one branch takes this fraction of the budget, the search is too large and is abandoned.
    pub(crate) const BRANCH_SHARE: f64 = 0.02;
    /// A branch and bound search is abandoned if its estimated work exceeds this multiple of the
    /// remaining budget. The value is above 1 because the estimate is rough.
    pub(crate) const ESTIMATE_MARGIN: f64 = 1.3;
    /// An abandoned search is retried once `score − lower bound` has fallen to this fraction of
    /// what it was when the search was abandoned.
    pub(crate) const RETRY_GAP_SHARE: f64 = 0.7;

    /// The fraction of the budget for proving that no plan with the same score has fewer swaps or
    /// shots. It is small because these tie-breaks rarely matter.
    pub(crate) const TIE_BREAK_SHARE: f64 = 0.02;
    /// Tie-breaks cannot be proven for a plan with more weapons than this.
    pub(crate) const MAX_TIE_BREAK_WEAPONS: usize = 32;
}

pub(crate) mod graph {
    /// The search for arcs (walks between zombies) gives up after visiting this many cells. In a
    /// large open hall, every zombie has an arc to every other, so the search would take too long.
    pub(crate) const MAX_CELLS_SEARCHED: usize = 24_000_000;
    /// If finding the arcs takes too long, the number of zombies is divided by this for a retry.
    pub(crate) const RETRY_SHRINKAGE: usize = 8;
    /// Size limits for the exact search's graph. `SIZE` counts arcs plus (zombie, weapon) pairs.
    pub(crate) const MAX_COMPLETE_ZOMBIES: usize = 30_000;
    pub(crate) const MAX_COMPLETE_SIZE: usize = 1_000_000;
    /// The most outgoing arcs, and the most weapons, that a zombie keeps in an acyclic graph. The
    /// time for annealing grows with the product of the two.
    pub(crate) const MAX_ARCS: usize = 12;
    pub(crate) const MAX_CHOICES: usize = 8;
}

pub(crate) mod lagrangian {
    use crate::solve::work::Work;

    /// The Lagrange multipliers are fitted on a graph of `allowed work / WORK_PER_ZOMBIE` zombies,
    /// which leaves time for some tens of rounds. If the graph is too small, the bound is weak,
    /// because routes outside the graph can use weapons whose multipliers are too low.
    pub(crate) const WORK_PER_ZOMBIE: Work = 3000;
    pub(crate) const MAX_ZOMBIES: Work = 80_000;
    /// The most rounds of subgradient ascent. By then the multipliers have converged.
    pub(crate) const MAX_ROUNDS: f32 = 600.0;
    /// The first and last step sizes of subgradient ascent, in points per repeated use of a weapon.
    /// The first is about as large as a multiplier. The last is below the precision of A*.
    pub(crate) const STEPS: (f32, f32) = (0.5, 0.01);
    /// The subgradient changes a lot between rounds, so it is smoothed: a running mean keeps this
    /// fraction of its old value. At most `MAX_RUNS` separate uses of a weapon are counted.
    pub(crate) const MOMENTUM: f32 = 0.7;
    pub(crate) const MAX_RUNS: u32 = 4;
    /// The highest Lagrange multiplier, in points. The bound is valid with any cap. The purpose of
    /// the cap is to limit the size of the priority queue in A*.
    pub(crate) const MAX_MULTIPLIER: u32 = crate::ENERGY;

    /// A* gets this many times the work that was allowed for fitting the Lagrange multipliers.
    pub(crate) const A_STAR_PER_ASCENT: Work = 4;
    /// A* stops after storing this many states in which Rick holds a weapon (about 400 MB).
    pub(crate) const MAX_ARMED_LABELS: usize = 12_000_000;
    /// A* checks for a stop request after this much work, so that the user notices no delay.
    pub(crate) const A_STAR_ROUND_WORK: Work = 2_000_000;
}

/// Branch and bound on the route.
pub(crate) mod branching {
    /// The most branches that run in parallel. More would make the search less depth-first.
    pub(crate) const ROUND_BRANCHES: usize = 16;
    /// The number of subgradient rounds, and the first and last step sizes. The root of the search
    /// tree gets more rounds, because every other branch starts from the root's multipliers.
    pub(crate) const ROOT_ROUNDS: usize = 300;
    pub(crate) const ROOT_STEPS: (f32, f32) = (0.05, 0.003);
    pub(crate) const ROUNDS: usize = 60;
    pub(crate) const STEPS: (f32, f32) = (0.1, 0.01);
    /// When choosing an edge to branch on, the search multiplies a walking edge's rating by this.
    /// So it prefers walks to kills.
    pub(crate) const WALK_PRIORITY: usize = 4;
    /// The estimate of the remaining work assumes that at least this fraction of the tree is
    /// finished.
    pub(crate) const FIRST_CLOSED_SHARE: f64 = 0.1;
}

/// Branch and bound on the order of the weapon queue.
pub(crate) mod exact {
    /// The most branches that run in parallel. More would make the search less depth-first.
    pub(crate) const MAX_ROUND_BRANCHES: usize = 256;
    /// Limits the total states of the branches that run in parallel, to bound time and memory.
    pub(crate) const MAX_ROUND_STATES: usize = 1_000_000;
    /// The most states in all open branches together. They take about 300 MB.
    pub(crate) const MAX_STORED_STATES: usize = 9_000_000;
    /// The most (state, queue position) pairs in one pass. They take about 250 MB per thread.
    pub(crate) const MAX_PASS_LABELS: usize = 5_000_000;
    /// A branch repeats its dynamic programming pass if the number of states shrank by more than
    /// this factor, or if fewer than `FEW_STATES` states remain.
    pub(crate) const MIN_SHRINKAGE: usize = 3;
    pub(crate) const FEW_STATES: usize = 2000;
}

pub(crate) mod multi_start {
    use crate::solve::work::Work;

    /// The least and greatest number of parallel iterations. More iterations can use more threads.
    /// With fewer, each iteration is longer, and its result can be reused sooner.
    pub(crate) const NARROW_ROUND: Work = 2;
    pub(crate) const WIDE_ROUND: Work = 16;
    /// An iteration improves a random stored plan. It skips the best `n` plans with probability
    /// `(n + 1)^-RANK_EXPONENT`. So it picks the best plan in 1/3 of cases, and one of the best
    /// eight in 3/4 of cases.
    pub(crate) const RANK_EXPONENT: f64 = 0.6;
    /// The most plans that are kept for improving. Any more would almost never be picked.
    pub(crate) const MAX_STARTS: usize = 64;
}

pub(crate) mod insertion {
    use std::ops::Range;

    use crate::solve::work::Work;

    /// Three limits on how many zombies the graph has outside the current route. The limit
    /// `allowed work / WORK_PER_ZOMBIE` leaves time for a few dozen annealing steps. A narrow hall
    /// has about `ZOMBIES_PER_KILL` zombies per kill. `MAX_ZOMBIES` is a fixed cap.
    pub(crate) const WORK_PER_ZOMBIE: Work = 10_000;
    pub(crate) const ZOMBIES_PER_KILL: Work = 5;
    pub(crate) const MAX_ZOMBIES: Work = 100_000;
    /// The most annealing steps in one iteration. Beyond this, starting another iteration improves
    /// the score more than cooling more slowly does.
    pub(crate) const MAX_STEPS: Work = 3000;
    /// Each iteration draws its initial temperature from this range, because the best value depends
    /// on the map. The unit is `Insertion::barrier`.
    pub(crate) const FIRST_TEMPERATURE: Range<f64> = 0.01..0.2;
    /// The temperature is multiplied by this when drawing the time to discard a weapon. Most of the
    /// possible times are slightly too late, so a high temperature would often pick a bad one.
    pub(crate) const EXPIRY_TEMPERATURE: f64 = 0.3;
    /// The fraction of the weapons that the first step moves. The estimated cost of each move
    /// assumes that no other weapon moves, so a larger fraction makes the estimates too inaccurate.
    pub(crate) const MOVED_SHARE: Range<f64> = 0.1..0.3;
    /// A queue position is never drawn if it costs `CUTOFF × temperature` more than the best one.
    pub(crate) const CUTOFF: f64 = 10.0;
}

pub(crate) mod annealing {
    use std::ops::Range;

    use crate::solve::work::Work;

    /// The graph has `allowed work / WORK_PER_ZOMBIE` zombies outside the route, up to the cap.
    pub(crate) const WORK_PER_ZOMBIE: Work = 3000;
    pub(crate) const MAX_ZOMBIES: Work = 4000;
    /// A full annealing run gets `WORK_PER_KILL_AND_WEAPON × kills × weapons` work. Any further
    /// work is better spent on more runs than on longer runs.
    pub(crate) const WORK_PER_KILL_AND_WEAPON: Work = 5000;
    /// The most work for one annealing run. The default effort then allows some tens of runs.
    pub(crate) const MAX_LENGTH: Work = 600_000_000;
    /// The probability that an iteration builds a new plan instead of improving a kept plan. It is
    /// high because the final score depends strongly on the initial plan.
    pub(crate) const RESTARTS: f64 = 0.25;
    /// Two plans count as the same if this share of their (zombie, weapon) pairs is the same.
    pub(crate) const DUPLICATE_SHARE: f32 = 0.8;

    // Temperatures are multiples of `Annealing::barrier`. Each annealing run draws its first
    // temperature from one of these ranges, since no single value suits every map.
    /// For building a new plan: hot enough to shuffle the initial weapon order completely.
    pub(crate) const HOT: Range<f32> = 0.7..1.4;
    /// The temperature for a queue from belief propagation. It keeps the queue's rough order.
    pub(crate) const AFTER_BP: Range<f32> = 0.25..0.65;
    /// The temperature for improving a plan. The low end moves a few weapons, the high end most.
    pub(crate) const REHEATED: Range<f32> = 0.15..0.9;
    /// The temperature for a one-lap plan. It is low, so the first pass through the queue stays
    /// nearly unchanged.
    pub(crate) const POLISHING: Range<f32> = 0.1..0.4;
    /// The final temperature, at which a worse move is almost never accepted.
    pub(crate) const COLD: f32 = 0.1;
    /// A zombie's cost is a soft minimum of its weapons' shot counts, with this temperature. A
    /// higher temperature gives more influence to the weapons that are not the best.
    pub(crate) const SOFT_COST_TEMPERATURE: f32 = 0.4;
    /// The temperature of belief propagation: high enough that many routes affect the result.
    pub(crate) const BP_TEMPERATURE: Range<f32> = 0.65..1.15;
    /// A move is rejected without a random draw if it raises the cost by `CUTOFF × temperature`.
    pub(crate) const CUTOFF: f32 = 8.0;
    /// A step's moves are undone if together they cost `UNDO_MARGIN × temperature` more than the
    /// sum of their separate costs.
    pub(crate) const UNDO_MARGIN: f32 = 1.5;
    /// An annealing run that starts at `HOT` needs more cooling, so its work is multiplied by this.
    pub(crate) const HOT_CHAIN_LENGTH: Work = 2;

    /// Belief propagation is skipped if it would take more work than this many full annealing runs.
    pub(crate) const MAX_CHAINS_PER_BP: Work = 20;
    /// The probabilities of using belief propagation: (for a new plan, for improving a plan). It is
    /// good at choosing a route, so it is used less on a *narrow* graph, which has few routes. Such
    /// a graph has at most `NARROW_PAIRS_PER_KILL × kills` possible pairs of consecutive kills.
    pub(crate) const BP_CHANCES: (f64, f64) = (1.0, 0.7);
    pub(crate) const NARROW_BP_CHANCES: (f64, f64) = (0.5, 0.4);
    pub(crate) const NARROW_PAIRS_PER_KILL: usize = 20;

    /// Annealing lets Rick fire a discarded weapon, with this penalty per pass through the queue
    /// since the discard. Keeping the weapon costs half as much, so discarding early never helps.
    pub(crate) const PENALTY_PER_LAP: u64 = 4;
    /// The fixed part of the penalty for firing a weapon that was already discarded.
    pub(crate) const LEAST_PENALTY: i16 = 4;

    /// The lanes at which the first four kinds of move in `Proposer::any` end. The first kind
    /// improves plans the most, so it has the most lanes.
    pub(crate) const LANES_OF_MOVES: [usize; 4] = [22, 26, 28, 31];
    /// A rotation picks one of the first `FIRST_TARGETS` targets, and starts the queue at its weapon.
    pub(crate) const FIRST_TARGETS: usize = 16;
    /// Moves prefer weapons with few kills. Kill counts above this value are treated as equal.
    pub(crate) const MANY_USES: u32 = 6;
    /// A move puts a weapon next to the weapon of a nearby kill in the queue. "Nearby" means at
    /// most this many kills away. The nearest kill is not always the best choice, because the new
    /// kill might replace it.
    pub(crate) const AIM_REACH: u32 = 2;
    /// The best route changes slowly, so it is recomputed only once in this many annealing steps.
    pub(crate) const STEPS_PER_RETRACE: Work = 32;

    /// A subgraph is selected by making `targets / TARGETS_PER_MOVE` random moves in each of
    /// `SPARSIFYING_LANES` copies of the queue. `targets` counts the (zombie, weapon) pairs near
    /// the route. Only very long routes reach `MAX_SPARSIFYING_MOVES`.
    pub(crate) const SPARSIFYING_LANES: usize = 24;
    pub(crate) const TARGETS_PER_MOVE: usize = 40;
    pub(crate) const MAX_SPARSIFYING_MOVES: usize = 200;
    /// Annealing on a subgraph gets this multiple of the work of selecting the subgraph. After much
    /// more work, the queue would change so much that its best routes leave the subgraph.
    pub(crate) const ANNEALING_PER_SPARSIFYING: Work = 4;
}

/// Combining two plans of the annealing. Each crossover draws its values from these ranges.
pub(crate) mod crossover {
    use std::ops::Range;

    /// The share of the route in which the new plan leaves the first parent.
    pub(crate) const WINDOW: Range<f32> = 0.15..0.6;
    /// The probability that the new plan follows the second parent there. Otherwise it finds a
    /// route of its own.
    pub(crate) const SECOND_PARENT_CHANCE: f64 = 0.5;
    /// The extra cost of a zombie that is not on the wanted route, in units of `Annealing::barrier`.
    pub(crate) const STRAYING: Range<f32> = 0.05..0.5;
    /// The extra cost of a zombie of the first parent inside the window, in the same units.
    pub(crate) const STAYING: Range<f32> = 0.0..0.3;
}

/// Belief propagation over the order of the weapons, which gives annealing an initial queue.
pub(crate) mod order_bp {
    use std::ops::Range;

    /// The weapon order is modelled as a circle with this many positions, called slots.
    pub(crate) const SLOTS: usize = 32;
    /// The relative step size of the numerical derivative in `MeanField::count_laps`.
    pub(crate) const FINITE_DIFFERENCE_STEP: f32 = 0.02;
    /// The route is cut into this many equal parts, called stages. Belief propagation picks the
    /// stage in which each weapon is discarded, and annealing later picks the exact point.
    pub(crate) const STAGES: usize = 16;
    /// A weapon is assumed to be carried for this fraction of the stage in which it is discarded.
    pub(crate) const LAST_STAGE_SHARE: f32 = 0.7;
    /// How many times all messages are updated. More updates give better queues, but take longer.
    pub(crate) const SWEEPS: usize = 75;
    /// The reinforcement rate grows linearly from 0 to this value. That is high enough to make
    /// belief propagation converge to a single queue.
    pub(crate) const LAST_REINFORCEMENT: f32 = 1.6;
    /// The choice of when to discard a weapon is reinforced more slowly than its queue position, by
    /// this factor. The reason is that the best time to discard depends on the route.
    pub(crate) const STAGE_REINFORCEMENT: f32 = 0.28;
    /// The largest relative change of a message in one update. Without a limit, messages oscillate.
    pub(crate) const MESSAGE_STEP: f32 = 0.66;

    /// The range of the random initial bias of each queue position. It makes the results vary.
    pub(crate) const FIELD_NOISE: Range<f32> = 1.0..2.0;
    /// The bias towards a weapon's position in the parent plan. It is half as strong at a distance
    /// of `GUIDE_WIDTH` slots.
    pub(crate) const GUIDE_FIELD: Range<f32> = 0.0..12.0;
    pub(crate) const GUIDE_WIDTH: f32 = 3.0;
    /// The initial bias towards leaving a weapon out of the queue. Each way of carrying the weapon
    /// has a bias of 1. This value is lower, so that every weapon is tried.
    pub(crate) const UNUSED_FIELD: f32 = 0.4;

    /// The extra weight for two consecutive kills with the same weapon. Such a pair needs no swap
    /// in any queue order, so it is worth more than the model would otherwise estimate.
    pub(crate) const CONTINUATION_BONUS: f64 = 1.3;
    /// Early on, the model favours too many passes through the queue and too few weapons. To
    /// correct this, the cost of a pass is multiplied by a factor that falls from `FIRST_LAP_MARKUP`
    /// to 1 during a run. `WEAPON_MARKUP` multiplies the cost of carrying a weapon. Each run draws
    /// its own values, so that the plans vary.
    pub(crate) const FIRST_LAP_MARKUP: Range<f32> = 1.15..1.7;
    pub(crate) const WEAPON_MARKUP: Range<f32> = 0.5..0.9;
    /// Damping for two estimates: the weapons carried, and the passes through the queue. Each moves
    /// by this fraction towards its new value. Larger steps make the estimates oscillate.
    pub(crate) const CARRIED_STEP: f32 = 0.12;
    pub(crate) const LAPS_STEP: f32 = 0.4;
    /// Passes through the queue are counted only once in this many message updates, because their
    /// number changes slowly and counting is expensive.
    pub(crate) const SWEEPS_PER_LAP_COUNT: usize = 4;

    /// Every `SWEEPS_PER_PRUNING` message updates, rarely used (zombie, weapon) pairs are removed.
    /// `LEAST_DEMAND` is the threshold. Most pairs soon go, so later updates are fast.
    pub(crate) const SWEEPS_PER_PRUNING: usize = 4;
    pub(crate) const LEAST_DEMAND: f32 = 2e-3;
}

/// The search for plans that go through the weapon queue about once.
pub(crate) mod one_lap {
    use std::ops::Range;

    use crate::solve::work::Work;

    /// The work of setting up, for each zombie of the graph.
    pub(crate) const WORK_PER_ZOMBIE: Work = 12_000;
    /// Limits on the zombies in the graph. A smaller graph has no alternative routes. Each
    /// iteration reads the whole graph, so a larger graph would leave time for too few iterations.
    pub(crate) const LEAST_ZOMBIES_PER_KILL: usize = 3;
    pub(crate) const MAX_ZOMBIES: Work = 45_000;
    /// The approximate work of one iteration, per kill.
    pub(crate) const WORK_PER_KILL: Work = 200_000;
    /// The probability that an iteration builds a new plan instead of improving a kept plan. It is
    /// low because a good plan keeps improving for many iterations.
    pub(crate) const RESTARTS: f64 = 0.2;
    /// The temperature is `SCALE × (mean shots per kill)^EXPONENT`. The cost differences between
    /// good routes grow with the shots, but more slowly.
    pub(crate) const TEMPERATURE_SCALE: f64 = 2.1;
    pub(crate) const TEMPERATURE_EXPONENT: f64 = 0.26;
    /// The weapons' multipliers are averaged over this many updates. The warm-up is equally long.
    pub(crate) const AVERAGED_SWEEPS: usize = 40;
    pub(crate) const ESTIMATE_STEP: f64 = 0.3;
    /// Oscillating messages spread the demand for weapons over many routes, so the weapons'
    /// multipliers come out too low. They are raised by up to this fraction, plus up to
    /// `SCARCITY_POINTS`. The full increase applies when there is at most one weapon per kill.
    pub(crate) const SCARCITY_MARKUP: f64 = 0.6;
    pub(crate) const SCARCITY_POINTS: f64 = 2.0;
    /// The graph is rebuilt using the weapons' multipliers only if kills / weapons exceeds this.
    /// Below it, there are enough weapons for the shortest routes, so the first graph is better.
    pub(crate) const REBUILD_SCARCITY: f64 = 0.5;

    /// The probability that an iteration copies the `is_pooled` setting from the plan that it
    /// improves. Otherwise the setting is random.
    pub(crate) const INHERIT_CHANCE: f64 = 0.7;
    /// The fraction of the route that one iteration is free to change.
    pub(crate) const WINDOW: Range<f32> = 0.05..0.5;
    /// The probability that an iteration changes the end of the route, which is the hardest part to
    /// optimise. It then changes a part twice as long as the tail (defined at `FIRST_TAIL`).
    pub(crate) const TAIL_WINDOW_CHANCE: f64 = 0.2;
    /// The *tail* is the final fraction of the route, where Rick can go through the queue again. A
    /// new plan with scarce weapons draws this fraction from `FIRST_TAIL`. It then stays in `TAIL`.
    pub(crate) const FIRST_TAIL: (f32, f32) = (0.04, 0.08);
    pub(crate) const TAIL: Range<f32> = 0.002..0.7;
    /// The range of estimates for `kills / weapons` in the first pass through the queue. The ratio
    /// is higher if one weapon makes consecutive kills, and lower if some weapons are too weak to
    /// use.
    pub(crate) const FIRST_LAP_KILLS_PER_WEAPON: (f32, f32) = (1.6, 0.8);
    /// Each iteration multiplies or divides the length of the tail by at most this factor.
    pub(crate) const MAX_TAIL_GROWTH: f32 = 2.2;
    /// Two routes are duplicates if they differ in at most this fraction of their kills.
    pub(crate) const DUPLICATE_DIFFERENCE: f32 = 0.04;

    /// An iteration's subgraph has `LEAST_CHOICES` (zombie, weapon) pairs per kill, to offer other
    /// weapons. Where the route can change, it has `WINDOW_CHOICES` more, to offer other routes.
    pub(crate) const LEAST_CHOICES: f32 = 7.0;
    pub(crate) const WINDOW_CHOICES: f32 = 38.0;
    /// An iteration's subgraph is selected at this multiple of the temperature. The higher
    /// temperature allows for errors in the weapons' multipliers.
    pub(crate) const NEIGHBOURHOOD_TEMPERATURE: f64 = 1.5;
    /// When selecting a subgraph, the weights of the old plan's kills are multiplied by this,
    /// except where the route should change. This keeps the subgraph near the old route.
    pub(crate) const OLD_ROUTE_PULL: f64 = 2.0;
    /// Caps a weapon's multiplier near the route's end, where a few swaps can reach any weapon.
    pub(crate) const MAX_TAIL_MULTIPLIER: f64 = 5.0;
    /// Near the route's end, the subgraph keeps every (zombie, weapon) pair with at least this
    /// probability. Many pairs are needed there, since most cost too many swaps in a given queue.
    pub(crate) const LEAST_TAIL_MARGINAL: f64 = 1e-4;

    /// The initial bias towards each kill of the old plan. It is below 1 inside the part of the
    /// route that should change, and above 1 outside that part.
    pub(crate) const FIELD_OUTSIDE: Range<f64> = 1.3..1.8;
    pub(crate) const FIELD_INSIDE: Range<f64> = 0.5..1.0;
    /// A random factor on each initial bias, so that no two iterations are the same.
    pub(crate) const FIELD_NOISE: Range<f64> = 1.0..1.1;
    /// No single setting suits every map, so each iteration draws a temperature factor and a limit
    /// on how fast messages change. Building a new plan uses a higher temperature, which finds
    /// better routes. Improving a plan uses a lower one, which finds better weapons.
    pub(crate) const FIRST_TEMPERATURE: Range<f64> = 0.7..1.2;
    pub(crate) const LATER_TEMPERATURE: Range<f64> = 0.35..0.95;
    pub(crate) const MESSAGE_STEP: Range<f64> = 0.22..0.35;
    /// The reinforcement rate grows by this much in each message update. With faster growth, the
    /// route would be decided before it is known which zombies compete for the same weapon.
    pub(crate) const REINFORCEMENT_STEP: f64 = 3e-5;
    /// Belief propagation stops once this many checks have passed. A check passes if the route
    /// never returns to an earlier weapon. A single check could pass by chance.
    pub(crate) const CONFLICT_FREE_CHECKS: usize = 4;
    pub(crate) const SWEEPS_PER_CHECK: usize = 10;
    /// The most message updates. If the messages have not converged by then, they rarely do later.
    pub(crate) const MAX_SWEEPS: usize = 300;

    /// A plan is annealed if `share = swap cost / (score − shortest-path bound)` is at least this.
    /// Annealing then gets `share × POLISHING_PER_SOLVING` times the work that built the plan.
    pub(crate) const LEAST_POLISHED_SWAPS: f64 = 0.1;
    pub(crate) const POLISHING_PER_SOLVING: f64 = 2.0;

    /// Limits on the beam width. A path is dropped if `width` other paths are at least as good.
    /// With accurate prices, a narrow beam is enough. More iterations help more than a wider beam.
    pub(crate) const LEAST_WIDTH: usize = 4;
    pub(crate) const MAX_WIDTH: usize = 64;
    /// The beam search gets `min(1, tail × DECODING_PER_TAIL)` times the work of belief
    /// propagation. `tail` is the final fraction of the route, where the queue may be repeated.
    pub(crate) const DECODING_PER_TAIL: f32 = 6.0;
    /// The approximate work of the beam search, per (zombie, weapon) pair and unit of beam width.
    pub(crate) const WORK_PER_WIDTH: Work = 250;
    /// A beam holds at most `BEAM_WIDTH_PER_DOMINATOR × width` paths. The cap is needed near the
    /// route's end, where few paths are dropped by comparison with other paths.
    pub(crate) const BEAM_WIDTH_PER_DOMINATOR: usize = 6;
}
