//! Every tuning parameter, by algorithm.
//!
//! These values trade time and memory against the quality of the result. None of them can make a
//! plan invalid or a bound wrong. Constants that follow from a data type, such as the range of a
//! float, stay next to their code. The [parent module](super) defines the terms used here.

use super::work::Work;

/// The default limit on work. Including overtime, two cores do this in about half a minute.
pub(crate) const DEFAULT_WORK: Work = 24_000_000_000;

/// A proof that is expected to finish may use this multiple of the work limit.
pub(crate) const PROOF_OVERTIME: f64 = 1.5;

pub(crate) mod portfolio {
    use crate::solve::work::Work;

    /// The first cycle's work per kill: a few passes over the route, the least that can improve a
    /// plan.
    pub(crate) const FIRST_CYCLE_PER_KILL: Work = 20_000;
    /// Each later cycle gets this fraction of all the work before it. Less would make iterations
    /// too short. More would leave too few cycles to learn which heuristic works best.
    pub(crate) const CYCLE_SHARE: f64 = 0.33;
    /// A heuristic's past gains are multiplied by this after each turn. Gains shrink quickly during
    /// a search, so old ones must fade even faster.
    pub(crate) const GAIN_DECAY: f64 = 0.5;
    /// The minimum weight of a heuristic, so that one that is behind can still show that it has
    /// improved.
    pub(crate) const LEAST_SHARE: f64 = 0.2;
    /// A heuristic's graph is rebuilt when its turns have grown by this factor, which keeps that
    /// cheap.
    pub(crate) const REBUILD_GROWTH: Work = 3;
    /// Temperatures depend on the best plan's cost above the shortest-path bound. A heuristic is
    /// set up again when that cost falls to this fraction of its value at the last set-up.
    pub(crate) const STALE_SHARE: f64 = 0.75;

    /// The one-lap search runs only if the arsenal has more than `FEW_WEAPONS` weapons, and at
    /// least one weapon for every `KILLS_PER_WEAPON` kills.
    pub(crate) const FEW_WEAPONS: usize = 12;
    pub(crate) const KILLS_PER_WEAPON: usize = 2;
    /// Insertion needs this many kills. On shorter routes, annealing's exact moves beat its
    /// estimates.
    pub(crate) const MANY_KILLS: usize = 800;
    /// Insertion needs this many laps. With fewer, moving one weapon changes the best place of all
    /// others.
    pub(crate) const MANY_LAPS: u64 = 20;
}

pub(crate) mod patience {
    /// An improvement counts only if it is more than this fraction of the score.
    pub(crate) const LEAST_GAIN: f64 = 3e-4;
    /// Wait for this multiple of the work that it took to reach the last improvement.
    pub(crate) const PER_WORK_TO_GAIN: f64 = 1.0;
    /// The minimum wait is this much work times kills times weapons squared: a few starts per
    /// weapon.
    pub(crate) const PER_KILL_AND_PAIR: f64 = 50_000.0;
    /// The minimum wait is capped at this work times gap / score: about three seconds for a 2% gap.
    pub(crate) const PER_GAP: f64 = 2e11;
    /// The minimum wait is also capped at half of the default work.
    pub(crate) const CAP: f64 = super::DEFAULT_WORK as f64 / 2.0;
}

pub(crate) mod dual {
    use crate::solve::work::Work;

    /// The heuristics first run alone, for this work per cell or this fraction of the budget,
    /// whichever is less. A proof needs a good plan, and the user wants one early.
    pub(crate) const HEAD_START_PER_CELL: Work = 20_000;
    pub(crate) const HEAD_START_SHARE: f64 = 0.015;
    /// The fraction of the budget for fitting the Lagrangian multipliers, and a cap on that work.
    /// Both are small, because a bound does not improve the plan.
    pub(crate) const ASCENT_SHARE: f64 = 0.03;
    pub(crate) const MAX_ASCENT: Work = 3_000_000_000;

    /// Branching on the route is tried if the gap to the bound is at most this many points.
    pub(crate) const SMALL_GAP: u64 = 24;
    /// It is abandoned if it is estimated to need more than this fraction of the budget.
    pub(crate) const ROUTE_BRANCHING_SHARE: f64 = 0.2;
    /// Branching on the order is tried if the best plan has at most this many weapons, or kills.
    pub(crate) const FEW_WEAPONS: usize = 12;
    pub(crate) const FEW_KILLS: usize = 40;
    /// A branch is abandoned if it alone takes this fraction of the budget: its tree is far too
    /// large.
    pub(crate) const BRANCH_SHARE: f64 = 0.02;
    /// A tree is abandoned if its estimated work, which is rough, exceeds this multiple of the work
    /// left.
    pub(crate) const ESTIMATE_MARGIN: f64 = 1.3;
    /// An abandoned tree search is tried again when the gap has shrunk to this fraction.
    pub(crate) const RETRY_GAP_SHARE: f64 = 0.7;

    /// The fraction of the budget for proving the tie-breaks. It is small because they rarely
    /// matter.
    pub(crate) const TIE_BREAK_SHARE: f64 = 0.02;
    /// Tie-breaks cannot be proven for a plan with more weapons than this.
    pub(crate) const MAX_TIE_BREAK_WEAPONS: usize = 32;
}

pub(crate) mod graph {
    /// The search for arcs gives up after this many cells. In a large open hall, every zombie has
    /// an arc to every other, and the search would take too long.
    pub(crate) const MAX_CELLS_SEARCHED: usize = 24_000_000;
    /// After giving up, it divides the number of zombies by this and tries again.
    pub(crate) const RETRY_SHRINKAGE: usize = 8;
    /// The most zombies, and arcs plus choices, in a graph for the exact search. More is too slow.
    pub(crate) const MAX_COMPLETE_ZOMBIES: usize = 30_000;
    pub(crate) const MAX_COMPLETE_SIZE: usize = 1_000_000;
    /// The most arcs and choices per node of an acyclic graph. Annealing time grows with their
    /// product.
    pub(crate) const MAX_ARCS: usize = 12;
    pub(crate) const MAX_CHOICES: usize = 8;
}

pub(crate) mod lagrangian {
    use crate::solve::work::Work;

    /// Multipliers are fitted on one zombie per this much allowed work, which leaves time for some
    /// tens of rounds. With too few zombies, the routes outside the graph would avoid the
    /// multipliers.
    pub(crate) const WORK_PER_ZOMBIE: Work = 3000;
    pub(crate) const MAX_ZOMBIES: Work = 80_000;
    /// The most rounds of subgradient ascent. By then the multipliers have converged.
    pub(crate) const MAX_ROUNDS: f32 = 600.0;
    /// The first and last step sizes, in points per extra run. They go from about the size of a
    /// multiplier to less than the precision of A*.
    pub(crate) const STEPS: (f32, f32) = (0.5, 0.01);
    /// The route changes a lot between rounds. So steps follow a running mean, which keeps this
    /// fraction of its old value, and at most `MAX_RUNS` runs of a weapon are counted.
    pub(crate) const MOMENTUM: f32 = 0.7;
    pub(crate) const MAX_RUNS: u32 = 4;
    /// The highest multiplier, in points. Any cap keeps the bound valid. This one limits A*'s
    /// queue.
    pub(crate) const MAX_MULTIPLIER: u32 = crate::ENERGY;

    /// A* stops after this multiple of the work that was allowed for fitting the multipliers.
    pub(crate) const A_STAR_PER_ASCENT: Work = 4;
    /// A* stops when it has stored this many labels with a weapon, which take about 400 MB.
    pub(crate) const MAX_ARMED_LABELS: usize = 12_000_000;
    /// A* checks whether it must stop after this much work, so that stopping feels immediate.
    pub(crate) const A_STAR_ROUND_WORK: Work = 2_000_000;
}

pub(crate) mod branching {
    /// Branches per round: enough to keep the threads busy, but few enough to stay depth-first.
    pub(crate) const ROUND_BRANCHES: usize = 16;
    /// The subgradient rounds and step sizes at the root, and below for the other branches. The
    /// root gets more, because every branch starts from its multipliers.
    pub(crate) const ROOT_ROUNDS: usize = 300;
    pub(crate) const ROOT_STEPS: (f32, f32) = (0.05, 0.003);
    pub(crate) const ROUNDS: usize = 60;
    pub(crate) const STEPS: (f32, f32) = (0.1, 0.01);
    /// When picking the edge to branch on, an edge for a walk counts this many times more than a
    /// kill.
    pub(crate) const WALK_PRIORITY: usize = 4;
    /// The estimate of the remaining work assumes that at least this fraction of the tree is
    /// finished.
    pub(crate) const FIRST_CLOSED_SHARE: f64 = 0.1;
}

pub(crate) mod exact {
    /// Branches per round: enough to keep many threads busy, but few enough to stay depth-first.
    pub(crate) const MAX_ROUND_BRANCHES: usize = 256;
    /// A round stops taking branches once they have this many states, to limit its time and memory.
    pub(crate) const MAX_ROUND_STATES: usize = 1_000_000;
    /// The most states in all open branches together. They take about 300 MB.
    pub(crate) const MAX_STORED_STATES: usize = 9_000_000;
    /// The most labels (states times positions) in one pass. They take about 250 MB per thread.
    pub(crate) const MAX_PASS_LABELS: usize = 5_000_000;
    /// Another pass runs if the last one divided the number of states by more than this, or left
    /// fewer than `FEW_STATES`.
    pub(crate) const MIN_SHRINKAGE: usize = 3;
    pub(crate) const FEW_STATES: usize = 2000;
}

pub(crate) mod multi_start {
    use crate::solve::work::Work;

    /// The fewest and the most iterations in one parallel round. More can use more threads. Fewer
    /// are each longer, and can build on each other's results sooner.
    pub(crate) const NARROW_ROUND: Work = 2;
    pub(crate) const WIDE_ROUND: Work = 16;
    /// The probability of picking a start outside the best `n` is `(n + 1)` to the power of minus
    /// this. The best start gets a third of the iterations, and the best eight get three quarters.
    pub(crate) const RANK_EXPONENT: f64 = 0.6;
    /// The most starts that are kept. Any more would almost never be picked.
    pub(crate) const MAX_STARTS: usize = 64;
}

pub(crate) mod insertion {
    use std::ops::Range;

    use crate::solve::work::Work;

    /// Three limits on the zombies off the route: one per this much allowed work, so that a turn
    /// has some tens of steps; a number per kill, about as many as a narrow hall has; and a fixed
    /// cap.
    pub(crate) const WORK_PER_ZOMBIE: Work = 10_000;
    pub(crate) const ZOMBIES_PER_KILL: Work = 5;
    pub(crate) const MAX_ZOMBIES: Work = 100_000;
    /// The most steps in one iteration. Beyond this, another iteration gains more than slower
    /// cooling.
    pub(crate) const MAX_STEPS: Work = 3000;
    /// Each iteration draws its first temperature from this range, since no one value suits every
    /// map. The unit is `Insertion::barrier`.
    pub(crate) const FIRST_TEMPERATURE: Range<f64> = 0.01..0.2;
    /// Expiries are drawn at this fraction of the temperature. There are many of them, and most are
    /// slightly too late, so a hot draw would usually pick a bad one.
    pub(crate) const EXPIRY_TEMPERATURE: f64 = 0.3;
    /// The fraction of the weapons that the first step moves. Moving more makes the estimates too
    /// wrong.
    pub(crate) const MOVED_SHARE: Range<f64> = 0.1..0.3;
    /// A place that is worse than the best by this many times the temperature is never drawn.
    pub(crate) const CUTOFF: f64 = 10.0;
}

pub(crate) mod annealing {
    use std::ops::Range;

    use crate::solve::work::Work;

    /// The graph gets one zombie off the route per this much allowed work, up to `MAX_ZOMBIES`.
    pub(crate) const WORK_PER_ZOMBIE: Work = 3000;
    pub(crate) const MAX_ZOMBIES: Work = 4000;
    /// A full chain gets this much work per kill and weapon. Beyond that, more chains beat longer
    /// ones.
    pub(crate) const WORK_PER_KILL_AND_WEAPON: Work = 30_000;
    /// The most work for one chain. It leaves room for some tens of chains at the default effort.
    pub(crate) const MAX_LENGTH: Work = 600_000_000;
    /// The probability of making a new start. It is high because results differ widely between
    /// starts.
    pub(crate) const RESTARTS: f64 = 0.35;

    // Temperatures are multiples of `Annealing::barrier`. Each chain draws its first temperature
    // from one of these ranges, since no one value suits every map.
    /// For a new start: hot enough to lose the initial order completely.
    pub(crate) const HOT: Range<f32> = 1.1..2.0;
    /// For a queue from belief propagation: keeps the rough order, and improves the details.
    pub(crate) const AFTER_BP: Range<f32> = 0.5..0.9;
    /// For an existing start: changes anything from a few weapons to most of them.
    pub(crate) const REHEATED: Range<f32> = 0.25..1.2;
    /// For a plan from the one-lap search: cold enough to keep its first lap.
    pub(crate) const POLISHING: Range<f32> = 0.2..0.5;
    /// The final temperature, at which a worse move is almost never accepted.
    pub(crate) const COLD: f32 = 0.06;
    /// The temperature of the soft minimum over a zombie's weapons. It sets how much worse a second
    /// weapon may be and still make that zombie more attractive.
    pub(crate) const SOFT_COST_TEMPERATURE: f32 = 0.4;
    /// The temperature of belief propagation: high enough that many routes affect the result.
    pub(crate) const BP_TEMPERATURE: f32 = 0.85;
    /// A move that is worse by this many times the temperature is rejected without a random draw.
    pub(crate) const CUTOFF: f32 = 12.0;
    /// A chain that does not start hot has less cooling to do, so its length is divided by this.
    pub(crate) const WARM_CHAINS_PER_HOT: Work = 2;

    /// Belief propagation is skipped if it would take more work than this many hot chains.
    pub(crate) const MAX_HOT_CHAINS_PER_BP: Work = 20;
    /// The probabilities of using belief propagation, for a new start and for a later iteration. It
    /// is best at choosing a route, so it is used less on a *narrow* graph: one with at most
    /// `NARROW_PAIRS_PER_KILL` pairs of consecutive choices per kill.
    pub(crate) const BP_CHANCES: (f64, f64) = (0.9, 0.35);
    pub(crate) const NARROW_BP_CHANCES: (f64, f64) = (0.3, 0.15);
    pub(crate) const NARROW_PAIRS_PER_KILL: usize = 20;

    /// The penalty for each lap between a weapon's expiry and a later shot with it. It is twice the
    /// real cost of carrying the weapon, so that the search cannot profit from expiring weapons
    /// early.
    pub(crate) const PENALTY_PER_LAP: u64 = 4;
    /// The fixed part of that penalty, which any shot after the weapon's expiry pays.
    pub(crate) const LEAST_PENALTY: i16 = 4;

    /// The cumulative weights of the five kinds of move in `Proposer::any`. The first kind gains
    /// most.
    pub(crate) const CUMULATIVE_MOVE_WEIGHTS: [u32; 5] = [16, 19, 21, 23, 24];
    /// When picking a weapon to move, all weapons with at least this many kills count as equal.
    pub(crate) const MANY_USES: u32 = 6;
    /// A moved weapon goes next to the weapon of a kill at most this many kills from its target.
    /// The nearest kill is not always best, because the target may replace it.
    pub(crate) const AIM_REACH: usize = 2;
    /// The route that guides the moves is recomputed after this many steps. It changes slowly.
    pub(crate) const STEPS_PER_RETRACE: Work = 64;

    /// When sparsifying, each of the 16 queues makes one move per this many targets, so that
    /// together they try a good part of them. Only huge routes reach the cap below.
    pub(crate) const TARGETS_PER_MOVE: usize = 40;
    pub(crate) const MAX_SPARSIFYING_MOVES: usize = 200;
    /// An epoch anneals for this multiple of the work that sparsifying took. Much longer, and the
    /// subgraph would no longer contain the queue's best routes.
    pub(crate) const ANNEALING_PER_SPARSIFYING: Work = 5;
}

pub(crate) mod order_bp {
    use std::ops::Range;

    /// The number of slots in the circle that models the order of the queue.
    pub(crate) const SLOTS: usize = 32;
    /// The relative step of the finite difference that estimates the number of laps.
    pub(crate) const FINITE_DIFFERENCE_STEP: f32 = 0.02;
    /// The route is cut into this many stages for placing discards. Annealing later makes them
    /// exact.
    pub(crate) const STAGES: usize = 16;
    /// A weapon is assumed to be carried for this fraction of the stage in which it is discarded.
    pub(crate) const LAST_STAGE_SHARE: f32 = 0.7;
    /// The number of sweeps. More give a better queue, but leave time for fewer queues.
    pub(crate) const SWEEPS: usize = 160;
    /// The rate of reinforcement grows linearly from 0 to this, which is enough to leave one queue.
    pub(crate) const LAST_REINFORCEMENT: f32 = 0.75;
    /// Discards are reinforced at this fraction of the rate for slots, since they depend on the
    /// route.
    pub(crate) const STAGE_REINFORCEMENT: f32 = 0.28;
    /// The most that a message changes in one sweep, as a fraction. Without a limit they oscillate.
    pub(crate) const MESSAGE_STEP: f32 = 0.66;

    /// The range of the random initial bias of each slot, so that each run gives a different queue.
    pub(crate) const FIELD_NOISE: Range<f32> = 1.0..1.2;
    /// The initial bias towards not taking a weapon at all. It is below the 1 that each stage gets,
    /// so that every weapon is still tried.
    pub(crate) const UNUSED_FIELD: f32 = 0.4;

    /// The extra weight for two consecutive kills with one weapon. Those work with any order, so
    /// they are worth more than the model would otherwise estimate.
    pub(crate) const CONTINUATION_BONUS: f64 = 1.3;
    /// Before they converge, the probabilities make laps look too useful and single weapons not
    /// useful enough. So the cost of a lap is multiplied by these factors (in the first and the
    /// last sweep), and the cost of carrying a weapon by `WEAPON_MARKUP`.
    pub(crate) const LAP_MARKUP: (f32, f32) = (1.45, 1.1);
    pub(crate) const WEAPON_MARKUP: f32 = 0.65;
    /// How far the estimates of weapons carried and of laps move towards each new value. With
    /// larger steps the two oscillate.
    pub(crate) const CARRIED_STEP: f32 = 0.12;
    pub(crate) const LAPS_STEP: f32 = 0.4;
    /// Laps are counted once in this many sweeps, because they change slowly and counting is
    /// expensive.
    pub(crate) const SWEEPS_PER_LAP_COUNT: usize = 4;

    /// After this many sweeps, choices whose demand stayed below `LEAST_DEMAND` are removed. Most
    /// choices soon are, which makes later sweeps cheap.
    pub(crate) const SWEEPS_PER_PRUNING: usize = 8;
    pub(crate) const LEAST_DEMAND: f32 = 2e-3;
}

pub(crate) mod one_lap {
    use std::ops::Range;

    use crate::solve::work::Work;

    /// The work of setting up, for each zombie of the graph.
    pub(crate) const WORK_PER_ZOMBIE: Work = 12_000;
    /// The least and the most zombies in the graph. With fewer there is no choice of route. Every
    /// iteration passes over all of them once, so more would leave time for too few iterations.
    pub(crate) const LEAST_ZOMBIES_PER_KILL: usize = 3;
    pub(crate) const MAX_ZOMBIES: Work = 45_000;
    /// The approximate work of one iteration, per kill.
    pub(crate) const WORK_PER_KILL: Work = 200_000;
    /// The probability of making a new start. It is low because a good route keeps improving for
    /// long.
    pub(crate) const RESTARTS: f64 = 0.2;
    /// The temperature is `SCALE × (mean shots per kill)^EXPONENT`. The cost differences between
    /// good routes grow with the shots, but more slowly.
    pub(crate) const TEMPERATURE_SCALE: f64 = 2.1;
    pub(crate) const TEMPERATURE_EXPONENT: f64 = 0.26;
    /// Multipliers are averaged over this many sweeps, after the same number of warm-up sweeps.
    pub(crate) const AVERAGED_SWEEPS: usize = 40;
    pub(crate) const ESTIMATE_STEP: f64 = 0.3;
    /// Oscillation spreads demand over many routes, so it underestimates the competition for
    /// weapons on one route. With one weapon per kill, multipliers are raised by this fraction plus
    /// these points.
    pub(crate) const SCARCITY_MARKUP: f64 = 0.6;
    pub(crate) const SCARCITY_POINTS: f64 = 2.0;
    /// The graph is rebuilt with the multipliers only above this many kills per weapon. With more
    /// weapons the cheapest routes are affordable, and the multipliers would only lead away from
    /// them.
    pub(crate) const REBUILD_SCARCITY: f64 = 0.5;

    /// The probability that an iteration copies `is_pooled` from its parent. Otherwise it is
    /// random.
    pub(crate) const INHERIT_CHANCE: f64 = 0.7;
    /// The fraction of the route that an iteration frees: from a small repair to half of it.
    pub(crate) const WINDOW: Range<f32> = 0.05..0.5;
    /// The probability that the freed part is the end of the route, twice as long as the tail. The
    /// tail is the hardest part to get right.
    pub(crate) const TAIL_WINDOW_CHANCE: f64 = 0.2;
    /// The fraction of the route that may use more laps (the tail). `FIRST_TAIL` is the range for a
    /// new start when weapons are scarcest, and `TAIL` limits it in later iterations.
    pub(crate) const FIRST_TAIL: (f32, f32) = (0.04, 0.08);
    pub(crate) const TAIL: Range<f32> = 0.002..0.7;
    /// The range of guesses for the kills that a first lap makes per weapon. Runs can make it more
    /// than 1, and weapons too weak to use can make it less.
    pub(crate) const FIRST_LAP_KILLS_PER_WEAPON: (f32, f32) = (1.6, 0.8);
    /// Each iteration multiplies or divides the tail's length by up to this, usually by much less.
    pub(crate) const MAX_TAIL_GROWTH: f32 = 2.2;
    /// Two routes are duplicates if they differ in at most this fraction of their kills.
    pub(crate) const DUPLICATE_DIFFERENCE: f32 = 0.04;

    /// An iteration's subgraph has this many choices per kill, to allow other weapons everywhere.
    /// It has `WINDOW_CHOICES` more per kill in the freed part, to allow other routes there.
    pub(crate) const LEAST_CHOICES: f32 = 7.0;
    pub(crate) const WINDOW_CHOICES: f32 = 38.0;
    /// That subgraph is selected at this multiple of the temperature, since the multipliers are
    /// rough.
    pub(crate) const NEIGHBOURHOOD_TEMPERATURE: f64 = 1.5;
    /// The extra weight of the old route outside the freed part, when that subgraph is selected.
    pub(crate) const OLD_ROUTE_PULL: f64 = 2.0;
    /// The highest multiplier in the tail, where a few swaps can bring back any weapon.
    pub(crate) const MAX_TAIL_MULTIPLIER: f64 = 5.0;
    /// The subgraph keeps every choice in the tail that has at least this probability. The tail
    /// needs many, because the order of the queue makes most of them too expensive.
    pub(crate) const LEAST_TAIL_MARGINAL: f64 = 1e-4;

    /// The initial bias of a kill of the old plan. It is above 1 outside the freed part, to keep
    /// the kill, and below 1 inside, to encourage a change.
    pub(crate) const FIELD_OUTSIDE: Range<f64> = 1.3..1.8;
    pub(crate) const FIELD_INSIDE: Range<f64> = 0.5..1.0;
    /// A random factor on each initial bias, so that no two iterations are the same.
    pub(crate) const FIELD_NOISE: Range<f64> = 1.0..1.1;
    /// No one setting suits every map. So each iteration draws a multiple of the temperature, and a
    /// limit on how fast messages change. A new start is hotter, which finds better routes. A later
    /// iteration is colder, which finds better weapons for a route.
    pub(crate) const FIRST_TEMPERATURE: Range<f64> = 0.7..1.2;
    pub(crate) const LATER_TEMPERATURE: Range<f64> = 0.35..0.95;
    pub(crate) const MESSAGE_STEP: Range<f64> = 0.22..0.35;
    /// Reinforcement grows by this much per sweep. Any faster would fix a route before conflicts
    /// appear.
    pub(crate) const REINFORCEMENT_STEP: f64 = 3e-5;
    /// The sweeps stop after this many checks find no weapon with two runs. One check could be
    /// luck.
    pub(crate) const CONFLICT_FREE_CHECKS: usize = 4;
    pub(crate) const SWEEPS_PER_CHECK: usize = 10;
    /// The most sweeps. A run that has not converged by then rarely does.
    pub(crate) const MAX_SWEEPS: usize = 300;

    /// A plan is annealed if swaps are at least this fraction of its cost above the shortest-path
    /// bound. The annealing gets that fraction, times `POLISHING_PER_SOLVING`, of the work that
    /// made the plan.
    pub(crate) const LEAST_POLISHED_SWAPS: f64 = 0.1;
    pub(crate) const POLISHING_PER_SOLVING: f64 = 2.0;

    /// The range of the beam's width: how many paths must dominate a path for it to be dropped.
    /// Converged prices need only a narrow beam. Above the maximum, another iteration gains more.
    pub(crate) const LEAST_WIDTH: usize = 4;
    pub(crate) const MAX_WIDTH: usize = 64;
    /// The beam search gets the work of belief propagation times the tail's fraction times this,
    /// but never more than belief propagation took.
    pub(crate) const DECODING_PER_TAIL: f32 = 6.0;
    /// The approximate work of the beam search, per choice and unit of width.
    pub(crate) const WORK_PER_WIDTH: Work = 250;
    /// A beam holds at most this multiple of its width, because in the tail few paths dominate
    /// others.
    pub(crate) const BEAM_WIDTH_PER_DOMINATOR: usize = 6;
}
