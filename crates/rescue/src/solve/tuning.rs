//! Every tuning parameter, by algorithm.
//!
//! No value here can make a plan invalid or a bound false: they trade time, memory and quality. The
//! constants that stay beside their code follow from a representation, such as a float's range.

use super::work::Work;

/// The default effort: with its overtime, what two cores do in the half minute that a user will wait.
pub(crate) const DEFAULT_WORK: Work = 24_000_000_000;

/// A proof that is within reach is worth this multiple of the effort.
pub(crate) const PROOF_OVERTIME: f64 = 1.5;

pub(crate) mod portfolio {
    use crate::solve::work::Work;

    /// A few passes over the route, which is the least that gains anything.
    pub(crate) const FIRST_CYCLE_PER_KILL: Work = 20_000;
    /// A later cycle is this share of all before it. Less would make iterations too short; more would
    /// leave too few cycles to learn the shares from.
    pub(crate) const CYCLE_SHARE: f64 = 0.33;
    /// What a cycle's gains count for in the next. Gains shrink fast, so old ones must fade faster.
    pub(crate) const MEMORY: f64 = 0.5;
    /// Enough for a heuristic that is behind to show when its time has come.
    pub(crate) const LEAST_SHARE: f64 = 0.2;
    /// A heuristic is set up anew when its turns have grown this many times, so that set-ups cost little.
    pub(crate) const REGROWTH: Work = 3;
    /// Temperatures go by the incumbent's cost above the plain bound, and are stale once that has
    /// fallen to this share.
    pub(crate) const STALE_SHARE: f64 = 0.75;

    /// One lap is hopeless unless the arsenal has more weapons than this, and one for this many kills.
    pub(crate) const FEW_WEAPONS: usize = 12;
    pub(crate) const KILLS_PER_WEAPON: usize = 2;
    /// On a shorter route a pass is cheap, and annealing's exact moves beat insertion's estimates.
    pub(crate) const MANY_KILLS: usize = 800;
    /// With fewer laps, moving one weapon changes the best place of every other.
    pub(crate) const MANY_LAPS: u64 = 20;
}

pub(crate) mod patience {
    /// A gain of a smaller share of the score is not worth waiting for.
    pub(crate) const LEAST_GAIN: f64 = 3e-4;
    /// The waits between gains grow with the work done.
    pub(crate) const PER_WORK_TO_GAIN: f64 = 1.0;
    /// The least wait, for each kill and pair of weapons: time for some starts for each weapon.
    pub(crate) const PER_KILL_AND_PAIR: f64 = 50_000.0;
    /// It is no more than this for a gap as large as the score, so about three seconds for 2%.
    pub(crate) const PER_GAP: f64 = 2e11;
    /// Nor more than half the default effort.
    pub(crate) const MOST: f64 = super::DEFAULT_WORK as f64 / 2.0;
}

pub(crate) mod dual {
    use crate::solve::work::Work;

    /// The heuristics first work alone, since a proof needs a good plan and a user wants one.
    pub(crate) const HEAD_START_PER_CELL: Work = 20_000;
    pub(crate) const HEAD_START_SHARE: f64 = 0.015;
    /// A bound improves no plan, so it gets little of the budget, and no more than it can use.
    pub(crate) const ASCENT_SHARE: f64 = 0.03;
    pub(crate) const MAX_ASCENT: Work = 3_000_000_000;

    /// Branching on the route closes a gap of at most this many points, and soon if at all.
    pub(crate) const SMALL_GAP: u64 = 24;
    pub(crate) const ROUTE_BRANCHING_SHARE: f64 = 0.2;
    /// Branching on the order may end if the incumbent has this many weapons, or this many kills.
    pub(crate) const FEW_WEAPONS: usize = 12;
    pub(crate) const FEW_KILLS: usize = 40;
    /// A tree with a branch that takes this share of the budget is far too large.
    pub(crate) const BRANCH_SHARE: f64 = 0.02;
    /// A tree's size is only roughly known, so it is given up at this multiple of the work left.
    pub(crate) const OPTIMISM: f64 = 1.3;
    /// A tree that was given up is tried again once the gap is down to this share.
    pub(crate) const RETRY_GAP_SHARE: f64 = 0.7;

    /// Tie-breaks seldom decide anything, so they get little.
    pub(crate) const TIE_BREAK_SHARE: f64 = 0.02;
    /// With more weapons in the plan they cannot be proven.
    pub(crate) const MAX_TIE_BREAK_WEAPONS: usize = 32;
}

pub(crate) mod graph {
    /// On a wide open floor every zombie sees every other, and this ends the search for arcs.
    pub(crate) const MAX_CELLS_SEARCHED: usize = 24_000_000;
    /// It is then tried again with this many times fewer zombies, so that few tries fail.
    pub(crate) const RETRY_SHRINKAGE: usize = 8;
    /// The largest complete graph. The exact search would get nowhere on more.
    pub(crate) const MAX_COMPLETE_ZOMBIES: usize = 30_000;
    pub(crate) const MAX_COMPLETE_SIZE: usize = 1_000_000;
    /// For each node of an acyclic graph. Annealing pairs each choice with each that can follow it.
    pub(crate) const MAX_ARCS: usize = 12;
    pub(crate) const MAX_CHOICES: usize = 8;
}

pub(crate) mod lagrangian {
    use crate::solve::work::Work;

    /// The zombies that multipliers are fitted to: as many as leave time for some tens of rounds.
    /// Multipliers that fit a few routes closely are dodged by the rest.
    pub(crate) const WORK_PER_ZOMBIE: Work = 3000;
    pub(crate) const MAX_ZOMBIES: Work = 80_000;
    /// By then the multipliers have converged.
    pub(crate) const MAX_ROUNDS: f32 = 600.0;
    /// In points for each run too many: from about a multiplier's size, to less than A* can see.
    pub(crate) const STEPS: (f32, f32) = (0.5, 0.01);
    /// The route jumps about from round to round, so steps follow a running mean, clipped.
    pub(crate) const MOMENTUM: f32 = 0.7;
    pub(crate) const MAX_RUNS: u32 = 4;
    /// In points. Any cap is valid, and this one bounds the queue of A*.
    pub(crate) const MAX_MULTIPLIER: u32 = crate::ENERGY;

    /// A* is cut short at this multiple of what the multipliers were allowed.
    pub(crate) const A_STAR_PER_ASCENT: Work = 4;
    /// About 400 MB.
    pub(crate) const MAX_ARMED_LABELS: usize = 12_000_000;
    /// Short enough that a stop seems immediate.
    pub(crate) const A_STAR_ROUND_WORK: Work = 2_000_000;
}

pub(crate) mod branching {
    /// Enough to share between threads, and few enough to stay depth first.
    pub(crate) const ROUND_BRANCHES: usize = 16;
    /// Every branch builds on the root's multipliers, so those are fitted with more care.
    pub(crate) const ROOT_ROUNDS: usize = 300;
    pub(crate) const ROOT_STEPS: (f32, f32) = (0.05, 0.003);
    pub(crate) const ROUNDS: usize = 60;
    pub(crate) const STEPS: (f32, f32) = (0.1, 0.01);
    /// A choice is branched on only if it is this many times more in doubt than any walk.
    pub(crate) const WALK_PRIORITY: usize = 4;
    /// Until the first branches close, this much of the tree is taken to have.
    pub(crate) const FIRST_CLOSED_SHARE: f64 = 0.1;
}

pub(crate) mod exact {
    /// Enough to share between many threads, and few enough to stay depth first.
    pub(crate) const MAX_ROUND_BRANCHES: usize = 256;
    /// A round takes no more branches past this many states, to keep it short and small.
    pub(crate) const MAX_ROUND_STATES: usize = 1_000_000;
    /// What the open branches may hold between them: about 300 MB.
    pub(crate) const MAX_STORED_STATES: usize = 9_000_000;
    /// States times positions in one pass, for which a thread needs some 250 MB.
    pub(crate) const MAX_PASS_LABELS: usize = 5_000_000;
    /// Another pass pays if the last left one state in this many, or so few that it costs little.
    pub(crate) const PAYING_SHRINKAGE: usize = 3;
    pub(crate) const FEW_STATES: usize = 2000;
}

pub(crate) mod multi_start {
    use crate::solve::work::Work;

    /// The iterations that run side by side. More use more threads; fewer are longer, and build on each
    /// other sooner.
    pub(crate) const NARROW_ROUND: Work = 2;
    pub(crate) const WIDE_ROUND: Work = 16;
    /// A start beyond the best `n` is drawn with probability `(n + 1)` to minus this power: the best gets
    /// a third of the iterations, and the best eight get three quarters.
    pub(crate) const RANK_EXPONENT: f64 = 0.6;
    /// Any beyond these would hardly be drawn.
    pub(crate) const MAX_STARTS: usize = 64;
}

pub(crate) mod insertion {
    use std::ops::Range;

    use crate::solve::work::Work;

    /// The zombies off the route: as many as leave a turn some tens of steps, and a narrow hall has.
    pub(crate) const WORK_PER_ZOMBIE: Work = 10_000;
    pub(crate) const ZOMBIES_PER_KILL: Work = 5;
    pub(crate) const MAX_ZOMBIES: Work = 100_000;
    /// Past this many steps, slower cooling gains less than another try.
    pub(crate) const MAX_STEPS: Work = 3000;
    /// In multiples of the barrier. An iteration draws its own, as none suits every map.
    pub(crate) const FIRST_TEMPERATURE: Range<f64> = 0.01..0.2;
    /// Expiries are many, and nearly all a little too late, so they are drawn colder.
    pub(crate) const EXPIRY_TEMPERATURE: f64 = 0.3;
    /// The share of the weapons that the first step moves. More spoil each other's profiles.
    pub(crate) const MOVED_SHARE: Range<f64> = 0.1..0.3;
    /// A place that costs this many times the temperature has no real chance, and needs no draw.
    pub(crate) const HOPELESS: f64 = 10.0;
}

pub(crate) mod annealing {
    use std::ops::Range;

    use crate::solve::work::Work;

    /// The zombies off the route: as many as a turn has time to choose among.
    pub(crate) const WORK_PER_ZOMBIE: Work = 3000;
    pub(crate) const MAX_ZOMBIES: Work = 4000;
    /// Many short chains beat a few long ones, once each is this long for every kill and weapon.
    pub(crate) const WORK_PER_KILL_AND_WEAPON: Work = 30_000;
    /// As long as still leaves the default effort some tens of chains.
    pub(crate) const MAX_LENGTH: Work = 600_000_000;
    /// Starts differ widely, so a good part of the iterations make new ones.
    pub(crate) const RESTARTS: f64 = 0.35;

    // Temperatures are multiples of the barrier. A chain draws its own, as none suits every map.
    /// A new start forgets its order.
    pub(crate) const HOT: Range<f32> = 1.1..2.0;
    /// One from belief propagation keeps the outline of its order, and mends the detail.
    pub(crate) const AFTER_BP: Range<f32> = 0.5..0.9;
    /// A later iteration changes anything from a little to most.
    pub(crate) const REHEATED: Range<f32> = 0.25..1.2;
    /// A one-lap plan keeps its first lap.
    pub(crate) const POLISHING: Range<f32> = 0.2..0.5;
    /// Hardly any worse move is taken.
    pub(crate) const COLD: f32 = 0.06;
    /// How much worse a zombie's second weapon may be, and still make the zombie more attractive.
    pub(crate) const SOFT_COST_TEMPERATURE: f32 = 0.4;
    /// Warm enough for many routes to have a say.
    pub(crate) const BP_TEMPERATURE: f32 = 0.85;
    /// A move that costs this many times the temperature has no real chance, and needs no draw.
    pub(crate) const HOPELESS: f32 = 12.0;
    /// A chain that does not begin hot has less far to cool.
    pub(crate) const WARM_CHAINS_PER_HOT: Work = 2;

    /// Belief propagation is left out if it would take the place of more hot chains than this.
    pub(crate) const MAX_HOT_CHAINS_PER_BP: Work = 20;
    /// How often it makes a new start, and a later iteration. Its strength is in choosing a route,
    /// so it is used less on a graph with so few pairs of choices that there is little to choose.
    pub(crate) const BP_CHANCES: (f64, f64) = (0.9, 0.35);
    pub(crate) const NARROW_BP_CHANCES: (f64, f64) = (0.3, 0.15);
    pub(crate) const NARROW_PAIRS_PER_KILL: usize = 20;

    /// A weapon fired a lap late pays twice its real cost, or the penalties would be gamed.
    pub(crate) const PENALTY_PER_LAP: u64 = 4;
    /// The same for being late at all.
    pub(crate) const LEAST_PENALTY: i16 = 4;

    /// Cumulative, for the five kinds of move. Aiming at a target does most of the work.
    pub(crate) const CUMULATIVE_MOVE_WEIGHTS: [u32; 5] = [16, 19, 21, 23, 24];
    /// A weapon with this many kills is as hard to move as one with any more.
    pub(crate) const MANY_USES: u32 = 6;
    /// A weapon is put beside one of this many kills on either side, as it may displace the nearest.
    pub(crate) const AIM_REACH: usize = 2;
    /// The route that moves go by changes slowly, and is dear to trace.
    pub(crate) const STEPS_PER_RETRACE: Work = 64;

    /// The queues that sparsify make a move for this many targets, so that between them they try a
    /// good part. Only huge routes reach the limit.
    pub(crate) const TARGETS_PER_MOVE: usize = 40;
    pub(crate) const MAX_SPARSIFYING_MOVES: usize = 200;
    /// Long enough to repay sparsifying, and short enough that its routes are still the right ones.
    pub(crate) const ANNEALING_PER_SPARSIFYING: Work = 5;
}

pub(crate) mod order_bp {
    use std::ops::Range;

    /// The places in the ring that stands for the queue's order.
    pub(crate) const SLOTS: usize = 32;
    /// The relative change of decay by which the turning of the queue is measured.
    pub(crate) const FINITE_DIFFERENCE_STEP: f32 = 0.02;
    /// How finely discards are placed. Annealing makes them exact.
    pub(crate) const STAGES: usize = 16;
    /// A weapon is carried through about this much of its last stage.
    pub(crate) const LAST_STAGE_SHARE: f32 = 0.7;
    /// Slower reinforcement gives better queues, but fewer.
    pub(crate) const SWEEPS: usize = 160;
    /// The rate grows evenly from nothing, to enough to leave one queue.
    pub(crate) const LAST_REINFORCEMENT: f32 = 0.75;
    /// Discards are fixed more slowly than slots, since they follow from the route.
    pub(crate) const STAGE_REINFORCEMENT: f32 = 0.28;
    /// The most that a message changes in a sweep, as a share of itself. Undamped, they oscillate.
    pub(crate) const MESSAGE_STEP: f32 = 0.66;

    /// Breaks the symmetry of the slots, so that no two queues are alike.
    pub(crate) const FIELD_NOISE: Range<f32> = 1.0..1.2;
    /// The field for leaving a weapon at home, where a last stage has 1, lest it be left untried.
    pub(crate) const HOME_FIELD: f32 = 0.4;

    /// Firing one weapon twice running needs no luck with the order, so it is worth more than it seems.
    pub(crate) const CONTINUATION_BONUS: f64 = 1.3;
    /// Loose beliefs find too easily a way for each lap, and too seldom a use for each weapon. So laps
    /// are made dearer, more in the first sweep than the last, and weapons cheaper.
    pub(crate) const LAP_MARKUP: (f32, f32) = (1.45, 1.1);
    pub(crate) const WEAPON_MARKUP: f32 = 0.65;
    /// The share of the way to a new count that each estimate moves. Faster, they chase each other.
    pub(crate) const CARRIED_STEP: f32 = 0.12;
    pub(crate) const LAPS_STEP: f32 = 0.4;
    /// Laps change slowly, and are dear to count.
    pub(crate) const SWEEPS_PER_LAP_COUNT: usize = 4;

    /// Most choices are soon out of the question, and giving them up makes later sweeps cheap.
    pub(crate) const SWEEPS_PER_PRUNING: usize = 8;
    pub(crate) const LEAST_DEMAND: f32 = 2e-3;
}

pub(crate) mod one_lap {
    use std::ops::Range;

    use crate::solve::work::Work;

    /// What setting up costs for each zombie of the graph.
    pub(crate) const WORK_PER_ZOMBIE: Work = 12_000;
    /// With fewer there is no choice of route. Every iteration makes one pass over them all, so more
    /// would leave time for too few.
    pub(crate) const LEAST_ZOMBIES_PER_KILL: usize = 3;
    pub(crate) const MAX_ZOMBIES: Work = 45_000;
    /// About what an iteration takes.
    pub(crate) const WORK_PER_KILL: Work = 200_000;
    /// A good route keeps gaining for long, so few iterations make new starts.
    pub(crate) const RESTARTS: f64 = 0.2;
    /// The temperature goes by the mean shots of a kill. The gaps between good routes grow with
    /// those, though more slowly.
    pub(crate) const TEMPERATURE_SCALE: f64 = 2.1;
    pub(crate) const TEMPERATURE_EXPONENT: f64 = 0.26;
    /// Multipliers are the mean over this many sweeps, after as many for the messages to build up.
    pub(crate) const AVERAGED_SWEEPS: usize = 40;
    pub(crate) const ESTIMATE_STEP: f64 = 0.3;
    /// Oscillating beliefs spread the demand over many routes, and one route crowds its weapons more.
    /// With a weapon for each kill, multipliers are raised by this share and then by these points.
    pub(crate) const SCARCITY_MARKUP: f64 = 0.6;
    pub(crate) const SCARCITY_POINTS: f64 = 2.0;
    /// Below this scarcity the plain routes can be afforded. Multipliers would only steer away from
    /// the best of them, since it is their weapons that are in demand.
    pub(crate) const SCARCE: f64 = 0.5;

    /// How often an iteration pools its multipliers if its parent did, and does not toss a coin.
    pub(crate) const HEREDITY: f64 = 0.7;
    /// The share of the route in a window: from a local repair to a new half.
    pub(crate) const WINDOW: Range<f32> = 0.05..0.5;
    /// The tail is the hardest part, so this often the window is the tail and as much again.
    pub(crate) const TAIL_WINDOW_CHANCE: f64 = 0.2;
    /// The share of the route in the tail: at first, if weapons are at their scarcest, and at all.
    pub(crate) const FIRST_TAIL: (f32, f32) = (0.04, 0.08);
    pub(crate) const TAIL: Range<f32> = 0.002..0.7;
    /// Runs let a first lap make more kills than there are weapons, but weak weapons are not worth using.
    pub(crate) const FIRST_LAP_KILLS_PER_WEAPON: (f32, f32) = (1.6, 0.8);
    /// The best tail is found by trial, changing it by up to this ratio, and mostly by far less.
    pub(crate) const MAX_TAIL_GROWTH: f32 = 2.2;
    /// Routes that differ in at most this share of their kills end up with the same plan.
    pub(crate) const DUPLICATE_STRAYS: f32 = 0.04;

    /// Choices for each kill: enough to change weapons anywhere, and routes too within the window.
    pub(crate) const LEAST_CHOICES: f32 = 7.0;
    pub(crate) const WINDOW_CHOICES: f32 = 38.0;
    /// They are chosen at this multiple of the temperature, since the multipliers are rough.
    pub(crate) const NEIGHBOURHOOD_TEMPERATURE: f64 = 1.5;
    /// The factor that keeps them near the old route outside the window.
    pub(crate) const OLD_ROUTE_PULL: f64 = 2.0;
    /// The tail can come back to any weapon for a few swaps, so no multiplier there is higher.
    pub(crate) const MAX_TAIL_MULTIPLIER: f64 = 5.0;
    /// The order of the queue rules out most of the tail's choices, so it keeps any this likely.
    pub(crate) const LEAST_TAIL_MARGINAL: f64 = 1e-4;

    /// An old kill's field holds it in place outside the window, and pushes it away inside.
    pub(crate) const FIELD_OUTSIDE: Range<f64> = 1.3..1.8;
    pub(crate) const FIELD_INSIDE: Range<f64> = 0.5..1.0;
    /// So that no two iterations are alike.
    pub(crate) const FIELD_NOISE: Range<f64> = 1.0..1.1;
    /// No one setting suits every map, so each iteration draws a multiple of the temperature, and how
    /// fast its messages may change.
    /// Heat finds the better route, and cold the better weapons for it.
    pub(crate) const FIRST_TEMPERATURE: Range<f64> = 0.7..1.2;
    pub(crate) const LATER_TEMPERATURE: Range<f64> = 0.35..0.95;
    pub(crate) const MESSAGE_STEP: Range<f64> = 0.22..0.35;
    /// Reinforcement grows by this much a sweep. Faster, it fixes a route before its conflicts show.
    pub(crate) const REINFORCEMENT_STEP: f64 = 3e-5;
    /// Beliefs are decoded once found free of conflict this often, since once may be luck.
    pub(crate) const CONFLICT_FREE_CHECKS: usize = 4;
    pub(crate) const SWEEPS_PER_CHECK: usize = 10;
    /// Those that have not converged by then seldom will.
    pub(crate) const MAX_SWEEPS: usize = 300;

    /// A plan is polished if swaps are this share of its cost above the plain bound, and for that share
    /// of this multiple of the work that made it.
    pub(crate) const LEAST_POLISHED_SWAPS: f64 = 0.1;
    pub(crate) const POLISHING_PER_SOLVING: f64 = 2.0;

    /// The paths that must dominate one for it to be dropped. Converged beliefs need few, and past the
    /// most, a wider beam gains less than another iteration.
    pub(crate) const LEAST_WIDTH: usize = 4;
    pub(crate) const MAX_WIDTH: usize = 64;
    /// Decoding takes this multiple of the tail's share of the beliefs' work, but no more than they do.
    pub(crate) const DECODING_PER_TAIL: f32 = 6.0;
    /// About what it takes for each choice.
    pub(crate) const WORK_PER_WIDTH: Work = 250;
    /// In the tail few paths dominate each other, so a beam is cut at this many times that.
    pub(crate) const BEAM_WIDTH_PER_DOMINATOR: usize = 6;
}
