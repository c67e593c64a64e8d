//! Chooses between the tile engine ("tiles") and HashLife. This is a ski-rental problem: HashLife
//! has a start-up cost that is worth paying only if the run is long enough.
//!
//! Karlin, Manasse, Rudolph and Sleator, "Competitive snoopy caching", Algorithmica 3 (1988).
//!
//! The cost of tiles is easy to estimate. The cost of HashLife is not: it starts slowly, and may
//! then become faster without limit. So HashLife gets a *trial* with a budget. Each generation adds
//! its estimated cost on tiles to the budget, and each table lookup subtracts 1. When the budget is
//! used up, tiles take over. Once the total work has doubled, HashLife gets a new trial.
//!
//! A budget is a small share of the remaining work, so little is lost on a pattern that never suits
//! HashLife. It grows with the work already done, so that a pattern that suits HashLife only later
//! still gets a long enough trial.
//!
//! Costs are counted, not timed, so every run makes the same choices. The unit is one lookup in
//! HashLife's tables.

use std::ops::RangeInclusive;

use crate::hashlife::{HashLife, UPDATES_PER_LOOKUP};
use crate::kernel::AnyKernel;
use crate::pattern::Cells;

/// The number of tiles that must be stepped for each 64 by 64 block in which cells change.
const TILES_PER_BLOCK: f64 = 2.0;

/// The cost of copying one 64 by 64 block of cells into the tile engine and out again.
const MOVE_COST_PER_BLOCK: f64 = 200.0;

/// HashLife's start-up cost per byte of quadtree, and the typical quadtree bytes per 64 by 64
/// block. We interpolate between index 0 (a regular pattern) and index 1 (a random pattern).
const WARM_UP_PER_BYTE: [f64; 2] = [2.0, 100.0];
const BYTES_PER_BLOCK: [f64; 2] = [650.0, 950.0];

/// The budget is at most this share of what the remaining generations would cost on tiles.
const SHARE_OF_FUTURE: f64 = 1.0 / 8.0;

/// A small budget (up to `SMALL_BUDGET`, a few milliseconds) is limited by `SMALL_BUDGET_SHARE`
/// instead of `SHARE_OF_FUTURE`.
const SMALL_BUDGET: f64 = 4e5;
const SMALL_BUDGET_SHARE: f64 = 1.0 / 4.0;

/// The budget is also at most this share of the work done so far.
const SHARE_OF_PAST: f64 = 0.5;

/// Early in a run, `SHARE_OF_PAST` would give a tiny budget. So we assume a minimum of past work:
/// `HEAD_START` (some tenths of a second) plus `HEAD_START_GENERATIONS` on the tile engine. The
/// first trial assumes more generations, because input files often hold regular patterns, on which
/// HashLife is fast.
const HEAD_START: f64 = 1e7;
const HEAD_START_GENERATIONS: f64 = 1024.0;
const FIRST_HEAD_START_GENERATIONS: f64 = 16_384.0;

/// Before choosing the first engine, we may run the tile engine briefly to measure its cost. We do
/// so only if the pattern's number of 64 by 64 blocks is in `SAMPLED_BLOCKS`, and the caller asks
/// for at least `SAMPLED_GENERATIONS` generations. A pattern with fewer blocks changes so much that
/// a brief run cannot predict its later cost.
const SAMPLED_BLOCKS: RangeInclusive<u64> = 16..=512;
const SAMPLED_GENERATIONS: f64 = 1024.0;

/// After this much work, the simulation checks for the first time whether it should change to
/// HashLife. The unit is one table lookup, and this amount takes about a millisecond.
const FIRST_REVIEW: f64 = 3e4;

/// HashLife's trial is extended if the tile engine's estimated cost grows by more than this factor.
const NOTABLE_GROWTH: f64 = 1.25;

/// Returns the cost of one tile for one generation, given the rule's
/// [`slowdown`](crate::kernel::Kernel::slowdown).
pub(super) fn tile_cost(slowdown: usize) -> f64 {
    0.8 + 1.2 * slowdown as f64
}

/// Returns the cost of one 16 by 16 tile for one generation. Interpreted rules use these tiles on
/// the unbounded plane.
pub(super) fn staggered_tile_cost(slowdown: usize) -> f64 {
    0.8 + 0.25 * slowdown as f64
}

/// Converts cell updates of Conway's rule to the unit of cost.
pub(super) fn cost_of_updates(updates: u64) -> f64 {
    updates as f64 / UPDATES_PER_LOOKUP as f64
}

/// What an engine did between two progress reports.
#[derive(Clone, Copy)]
pub(super) struct Work {
    pub(super) generations: f64,
    pub(super) cost: f64,
}

pub(super) struct Budget {
    /// The total work and generations so far, on both engines.
    spent: f64,
    generations: f64,
    /// The cost of one generation on the tile engine: measured while it runs, otherwise estimated.
    tile_rate: f64,
    /// The last measured `tile_rate` per 64 by 64 block. It is low if most blocks do not change.
    block_rate: f64,
    /// The latest estimate of HashLife's start-up cost for each block.
    block_price: f64,
    /// What is left of HashLife's budget.
    balance: f64,
    /// The value of `spent` at which HashLife is next offered a trial.
    next_review: f64,
    /// `(generations, tile_rate)` when the tile engine started, or when a trial was last
    /// considered.
    last_review: (f64, f64),
}

impl Budget {
    pub(super) fn new(slowdown: usize) -> Self {
        Self {
            spent: 0.0,
            generations: 0.0,
            tile_rate: 0.0,
            block_rate: TILES_PER_BLOCK * tile_cost(slowdown),
            block_price: 0.0,
            balance: 0.0,
            next_review: FIRST_REVIEW,
            last_review: (0.0, 0.0),
        }
    }

    /// Returns whether HashLife should be the first engine. Starting on HashLife avoids copying the
    /// cells to the tile engine, so the cost of that copy is added to HashLife's budget.
    pub(super) fn starts_on_hashlife(&mut self, cells: &Cells, remaining: f64) -> bool {
        self.balance =
            self.trial_budget(remaining, 0.0) + cells.block_count() as f64 * MOVE_COST_PER_BLOCK;
        self.covers_warm_up(cells)
    }

    /// If it is time to consider HashLife again, sets a new budget for it. Returns whether that
    /// budget may be enough to move a pattern of `blocks` 64 by 64 blocks to HashLife.
    pub(super) fn offer_trial(&mut self, blocks: u64, remaining: f64) -> bool {
        if self.spent < self.next_review {
            return false;
        }
        let (then, old_rate) = self.last_review;
        let growth = (self.tile_rate - old_rate).max(0.0) / (self.generations - then).max(1.0);
        self.balance = self.trial_budget(remaining, growth);
        self.schedule_review();
        // The start-up cost falls as a pattern stabilises, so require only half the last estimate.
        self.balance >= blocks as f64 * MOVE_COST_PER_BLOCK.max(self.block_price / 2.0)
    }

    /// Returns whether the new budget covers HashLife's start-up cost for these cells.
    pub(super) fn moves_to_hashlife(&mut self, cells: &Cells) -> bool {
        self.block_rate = self.tile_rate / cells.block_count().max(1) as f64;
        self.covers_warm_up(cells)
    }

    /// Sets `tile_rate` to the estimated cost of one generation of `cells` on the tile engine.
    pub(super) fn estimate_tiles(&mut self, cells: &Cells) {
        self.tile_rate = self.block_rate * cells.block_count().max(1) as f64;
    }

    /// Returns whether a short test on the tile engine is cheap compared with the whole run.
    pub(super) fn affords_sample(cells: &Cells, kernel: &AnyKernel, remaining: f64) -> bool {
        let blocks = cells.block_count();
        // Tiles of bytes step only the cells near a change, which the blocks do not predict at all.
        let is_sampled = match kernel {
            AnyKernel::Bits(_) => SAMPLED_BLOCKS.contains(&blocks),
            AnyKernel::Bytes(_) => (1..=*SAMPLED_BLOCKS.end()).contains(&blocks),
        };
        is_sampled && remaining >= SAMPLED_GENERATIONS
    }

    /// Lowers the tile engine's estimated cost, if `work` from a test run shows a lower cost.
    pub(super) fn record_sample(&mut self, cells: &Cells, work: Work) {
        let block_rate = work.cost / work.generations / cells.block_count() as f64;
        self.block_rate = self.block_rate.min(block_rate);
        self.estimate_tiles(cells);
    }

    /// Makes the tile engine's cost infinite, so that HashLife's budget has no limit from now on.
    pub(super) fn rule_out_tiles(&mut self) {
        (self.tile_rate, self.block_rate) = (f64::INFINITY, f64::INFINITY);
    }

    pub(super) fn tile_rate(&self) -> f64 {
        self.tile_rate
    }

    /// Returns the most table lookups that HashLife may use to advance by `generations`.
    pub(super) fn allowance(&self, generations: f64) -> f64 {
        self.balance + self.tile_rate * generations
    }

    /// Resets `balance`, and returns whether HashLife should continue. The result is true if the
    /// tile engine's estimated cost is more than `NOTABLE_GROWTH` times `old_rate`.
    pub(super) fn extends_trial(&mut self, old_rate: f64) -> bool {
        self.balance = 0.0;
        self.tile_rate > NOTABLE_GROWTH * old_rate
    }

    pub(super) fn schedule_review(&mut self) {
        self.last_review = (self.generations, self.tile_rate);
        self.next_review = FIRST_REVIEW.max(2.0 * self.spent);
    }

    pub(super) fn record_tiles(&mut self, work: Work) {
        self.tile_rate = work.cost / work.generations;
        self.spent += work.cost;
        self.generations += work.generations;
    }

    pub(super) fn record_jump(&mut self, work: Work) {
        self.spent += work.cost;
        self.generations += work.generations;
        if self.tile_rate.is_finite() {
            // Limit `balance`. Otherwise the budget that HashLife saved earlier would keep it
            // running long after the pattern has become chaotic.
            let most = self.balance.max(self.spent);
            self.balance = (self.allowance(work.generations) - work.cost).min(most);
        }
    }

    /// Computes a trial's budget, assuming that `tile_rate` rises by `growth` in each generation.
    fn trial_budget(&self, remaining: f64, growth: f64) -> f64 {
        // A caller may advance in many small steps. So assume that the run will continue for at
        // least as many generations as it has run so far.
        let ahead = remaining.max(self.generations);
        let future = ahead * (self.tile_rate + growth * ahead / 2.0);
        let head_start = if self.spent == 0.0 {
            FIRST_HEAD_START_GENERATIONS
        } else {
            HEAD_START_GENERATIONS
        };
        let head_start = HEAD_START + self.tile_rate * head_start;
        let small_budget = (future * SMALL_BUDGET_SHARE).min(SMALL_BUDGET);
        (future * SHARE_OF_FUTURE)
            .max(small_budget)
            .min(self.spent.max(head_start) * SHARE_OF_PAST)
    }

    fn covers_warm_up(&mut self, cells: &Cells) -> bool {
        let bytes = HashLife::memory_for(cells) as f64;
        let blocks = cells.block_count().max(1) as f64;
        let ([orderly, random], [least, most]) = (BYTES_PER_BLOCK, WARM_UP_PER_BYTE);
        let disorder = ((bytes / blocks - orderly) / (random - orderly)).clamp(0.0, 1.0);
        let price = bytes * (least + (most - least) * disorder * disorder);
        self.block_price = price / blocks;
        self.balance >= price
    }
}
