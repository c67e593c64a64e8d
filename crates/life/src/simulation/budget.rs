//! Chooses between tiles and HashLife. This is a ski-rental problem, which we solve by doubling.
//!
//! Karlin, Manasse, Rudolph and Sleator, "Competitive snoopy caching", Algorithmica 3 (1988).
//!
//! The cost of tiles is easy to estimate. The cost of HashLife is not: it starts slowly, and may
//! then become faster without limit. So HashLife gets a *trial* with a budget. For each generation,
//! it earns what tiles would have cost, and it pays for each table lookup. When its balance runs
//! out, tiles take over. Once the total work has doubled, HashLife gets a new trial.
//!
//! A budget is a small share of the remaining work, so little is lost on a pattern that never suits
//! HashLife. It grows with the work already done, so that a pattern that suits HashLife only later
//! still gets a long enough trial.
//!
//! Costs are counted, not timed, so every run makes the same choices. The unit is one lookup in
//! HashLife's tables.

use std::ops::RangeInclusive;

use crate::hashlife::HashLife;
use crate::pattern::Cells;

/// The tiles that a changing 64 by 64 block keeps awake. Tiles are smaller than blocks.
const TILES_PER_BLOCK: f64 = 2.0;

/// What it costs to move a block onto tiles and off again.
const MOVE_COST_PER_BLOCK: f64 = 200.0;

/// HashLife's start-up cost for each byte of distinct nodes, and the typical bytes for each block.
/// The first values are for a regular pattern, and the second for a random one. We interpolate.
const WARM_UP_PER_BYTE: [f64; 2] = [2.0, 100.0];
const BYTES_PER_BLOCK: [f64; 2] = [650.0, 950.0];

/// The budget is at most this share of what the remaining generations would cost on tiles.
const SHARE_OF_FUTURE: f64 = 1.0 / 8.0;

/// A budget of up to a few milliseconds is hardly noticed, so it may be a larger share.
const SMALL_BUDGET: f64 = 4e5;
const SMALL_BUDGET_SHARE: f64 = 1.0 / 4.0;

/// The budget is also at most this share of the work done so far.
const SHARE_OF_PAST: f64 = 0.5;

/// Early in a run, the work done counts as at least `HEAD_START` (some tenths of a second) plus a
/// number of generations on tiles. The first trial gets more, because the input may be engineered.
const HEAD_START: f64 = 1e7;
const HEAD_START_GENERATIONS: f64 = 1024.0;
const FIRST_HEAD_START_GENERATIONS: f64 = 16_384.0;

/// Tiles are tried briefly before the first choice only for patterns of this size, and for runs of
/// at least this length. A smaller pattern's start says little about its future.
const SAMPLED_BLOCKS: RangeInclusive<u64> = 16..=512;
const SAMPLED_GENERATIONS: f64 = 1024.0;

/// The work before the first review: about a millisecond.
const FIRST_REVIEW: f64 = 3e4;

/// If the estimate for tiles rises by more than this factor, HashLife's trial is extended.
const NOTABLE_GROWTH: f64 = 1.25;

/// The cost of one tile for one generation, given the rule's
/// [`slowdown`](crate::kernel::Kernel::slowdown).
pub(super) fn tile_cost(slowdown: usize) -> f64 {
    0.8 + 1.2 * slowdown as f64
}

/// The same for a staggered tile. It is smaller, and its cost depends less on the rule.
pub(super) fn staggered_tile_cost(slowdown: usize) -> f64 {
    0.8 + 0.25 * slowdown as f64
}

/// What an engine did in one slice.
#[derive(Clone, Copy)]
pub(super) struct Work {
    pub(super) generations: f64,
    pub(super) cost: f64,
}

pub(super) struct Budget {
    /// The total work and generations so far, on both engines.
    spent: f64,
    generations: f64,
    /// What a generation costs on tiles: measured while they run, and otherwise estimated.
    tile_rate: f64,
    /// `tile_rate` divided by the number of blocks, when tiles last ran. Sleeping tiles lower it.
    block_rate: f64,
    /// The latest estimate of HashLife's start-up cost for each block.
    block_price: f64,
    /// What is left of HashLife's budget.
    balance: f64,
    /// The value of `spent` at which HashLife is next offered a trial.
    next_review: f64,
    /// The values of `generations` and `tile_rate` when tiles started or were last reviewed.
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

    /// Whether HashLife should be the first engine. Its budget includes the cost of moving the
    /// cells to tiles, which it would save.
    pub(super) fn starts_on_hashlife(&mut self, cells: &Cells, remaining: f64) -> bool {
        self.balance =
            self.trial_budget(remaining, 0.0) + cells.block_count() as f64 * MOVE_COST_PER_BLOCK;
        self.covers_warm_up(cells)
    }

    /// If a review is due, sets a new budget. Returns whether it may pay for moving `blocks`
    /// blocks.
    pub(super) fn offer_trial(&mut self, blocks: u64, remaining: f64) -> bool {
        if self.spent < self.next_review {
            return false;
        }
        let (then, old_rate) = self.last_review;
        let growth = (self.tile_rate - old_rate).max(0.0) / (self.generations - then).max(1.0);
        self.balance = self.trial_budget(remaining, growth);
        self.schedule_review();
        // The start-up cost falls as a pattern settles, so half of the last estimate is enough.
        self.balance >= blocks as f64 * MOVE_COST_PER_BLOCK.max(self.block_price / 2.0)
    }

    /// Whether the new budget covers HashLife's start-up cost for these cells.
    pub(super) fn moves_to_hashlife(&mut self, cells: &Cells) -> bool {
        self.block_rate = self.tile_rate / cells.block_count().max(1) as f64;
        self.covers_warm_up(cells)
    }

    /// Estimates what tiles would spend on these cells.
    pub(super) fn estimate_tiles(&mut self, cells: &Cells) {
        self.tile_rate = self.block_rate * cells.block_count().max(1) as f64;
    }

    /// Whether two trial rounds on tiles would cost little, compared with the whole run.
    pub(super) fn affords_sample(cells: &Cells, remaining: f64) -> bool {
        SAMPLED_BLOCKS.contains(&cells.block_count()) && remaining >= SAMPLED_GENERATIONS
    }

    /// Lowers the estimate for tiles, if a sample of their work shows that many sleep.
    pub(super) fn record_sample(&mut self, cells: &Cells, work: Work) {
        let block_rate = work.cost / work.generations / cells.block_count() as f64;
        self.block_rate = self.block_rate.min(block_rate);
        self.estimate_tiles(cells);
    }

    /// Lets HashLife spend without limit, from now on.
    pub(super) fn rule_out_tiles(&mut self) {
        (self.tile_rate, self.block_rate) = (f64::INFINITY, f64::INFINITY);
    }

    pub(super) fn tile_rate(&self) -> f64 {
        self.tile_rate
    }

    /// The most that HashLife may spend on a jump.
    pub(super) fn allowance(&self, generations: f64) -> f64 {
        self.balance + self.tile_rate * generations
    }

    /// Resets the balance. Returns whether HashLife overspent only because `old_rate` was too low.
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
            // Cap the balance, so that old savings do not keep HashLife on a pattern that turns
            // chaotic.
            let most = self.balance.max(self.spent);
            self.balance = (self.allowance(work.generations) - work.cost).min(most);
        }
    }

    /// The budget for a trial, assuming that `tile_rate` rises by `growth` in each generation.
    fn trial_budget(&self, remaining: f64, growth: f64) -> f64 {
        // A caller who advances in small steps will probably go at least as far again.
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
