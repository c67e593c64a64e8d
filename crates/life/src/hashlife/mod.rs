//! HashLife: a hash-consed quadtree with memoised results, which advances a repetitive pattern by
//! a vast number of generations.
//!
//! Gosper, "Exploiting regularities in large cellular spaces", Physica D 10 (1984).
//!
//! The plane is a quadtree in which equal squares are one node. Nothing travels faster than a
//! cell a generation, so a square of side `2^k` decides its own middle, of side `2^(k-1)`, for the
//! next `2^(k-2)` generations. That middle is the node's *result*. It is worked out once, from
//! results on the level below, and then serves wherever and whenever the square appears again.
//!
//! It is exact because squares are compared by content, never by hash alone, and because the
//! pattern is first padded with more empty space than it can cross. The padding stays empty only
//! under a rule without `B0`, which is why such a rule is [emulated](Kernel::against_background).
//!
//! | Module | Job |
//! |---|---|
//! | [`table`] | hash-consing: gives each distinct square a number |
//! | [`store`] | one table for each level, and the results |
//! | [`leaves`] | the results of the lowest nodes, by vector instructions |
//! | [`jump`] | the results of all others, in batches |
//! | [`schedule`] | jumps that are not a power of two |
//! | [`collect`] | mark-and-compact collection, to keep the store under the memory limit |
//! | [`root`] | the pattern itself |

mod buckets;
mod collect;
mod frame;
mod id;
mod jump;
mod key;
mod layer;
mod leaf_lanes;
mod leaves;
mod prefetch;
mod root;
mod schedule;
mod squares;
mod store;
mod survivors;
mod table;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use num_bigint::BigUint;

use self::collect::Collector;
pub(crate) use self::collect::OutOfMemory;
use self::jump::Jump;
use self::root::Root;
use self::schedule::Schedule;
use self::squares::BASE_LEVEL;
use self::store::NodeStore;
use crate::kernel::Kernel;
use crate::pattern::{Cells, LEAF_LEVEL};

/// The look-ups between two chances to stop: about a quarter of a millisecond.
const CHECK_INTERVAL: u64 = 1 << 13;

/// Cells on the unbounded plane, and all that has been learnt from advancing them.
pub(crate) struct HashLife {
    store: NodeStore,
    root: Root,
    kernel: Kernel,
    /// The last jump's, for which the store's partial results hold.
    schedule: Schedule,
    memory_limit: usize,
    work: u64,
}

impl HashLife {
    pub(crate) fn new(cells: &Cells, kernel: impl Into<Kernel>, memory_limit: usize) -> Self {
        let kernel = kernel.into();
        let mut store = NodeStore::new();
        Self {
            root: Root::import(&mut store, cells),
            store,
            kernel,
            schedule: Schedule::new(&BigUint::from(1_u8)),
            memory_limit,
            work: 0,
        }
    }

    /// The most bytes that `cells` would take, before any jump.
    pub(crate) fn memory_for(cells: &Cells) -> usize {
        let bytes = |level| cells.branches(level).len() * NodeStore::bytes_per_square(level);
        let nodes: usize = (BASE_LEVEL..=cells.level()).map(bytes).sum();
        nodes + cells.leaves().len() * NodeStore::bytes_per_square(LEAF_LEVEL)
    }

    pub(crate) fn to_cells(&self) -> Cells {
        self.root.to_cells(&self.store)
    }

    /// How many squares have been looked up. Time is roughly in proportion to it.
    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    /// Advances by at least one generation, all at once.
    ///
    /// `check` is often told the work of this jump so far. If it breaks, or memory runs out, the
    /// cells stay as they were.
    pub(crate) fn jump<B>(
        &mut self,
        generations: &BigUint,
        check: impl FnMut(u64) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, OutOfMemory> {
        let schedule = Schedule::new(generations);
        if schedule != self.schedule {
            self.store.forget_partial_results();
            self.schedule = schedule;
        }
        // The result must hold the cells, with a margin all round as wide as the jump is long.
        let level = (self.root.level + 2).max(self.schedule.lowest_root_level() + 1);
        while self.root.level < level {
            self.root.expand(&mut self.store);
        }

        let mut jump = Jump::new(
            &mut self.store,
            &self.kernel,
            &self.schedule,
            level,
            self.root.id,
        );
        let flow = drive(
            &mut jump,
            Collector::new(self.memory_limit),
            &mut self.work,
            check,
        );
        self.root.id = jump.root;
        let centre = jump.end();
        if let Some(centre) = centre {
            self.root.narrow_to(centre);
        }
        self.root.trim(&mut self.store);
        if centre.is_some() && generations.bit(0) && self.kernel.change_parity() {
            // Only a jump's last step can be odd, so every result so far began with the other rule.
            let cells = self.to_cells();
            self.store = NodeStore::new();
            self.root = Root::import(&mut self.store, &cells);
        }
        flow
    }
}

/// Works until the jump is over, or must be given up before that.
fn drive<B>(
    jump: &mut Jump,
    mut collector: Collector,
    work: &mut u64,
    mut check: impl FnMut(u64) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, OutOfMemory> {
    let (start, mut last_check) = (*work, *work);
    while !jump.is_over() {
        if *work - last_check >= CHECK_INTERVAL {
            last_check = *work;
            if let stop @ ControlFlow::Break(_) = check(*work - start) {
                return Ok(stop);
            }
        }
        collector.make_room(jump)?;
        let lookups = jump.work();
        collector.record(lookups);
        *work += lookups as u64;
    }
    Ok(ControlFlow::Continue(()))
}
