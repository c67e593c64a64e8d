//! HashLife: advances a repetitive pattern by a huge number of generations, by remembering the
//! future of every square of cells that it has seen.
//!
//! Gosper, "Exploiting regularities in large cellular spaces", Physica D 10 (1984).
//!
//! The plane is a quadtree. A node is a square made of four squares of the *level* below, down to
//! the leaves on level 0. Equal squares are stored only once. A change spreads by at most the rule's
//! range in each generation. So under a range of 1, a square of side `n` alone determines its
//! centre, of side `n / 2`, for the next `n / 4` generations. That future centre is the node's
//! *result*. It is computed once, from results on the level below, and reused wherever the same
//! square appears again.
//!
//! The method is exact: squares are compared by content, never by hash alone, and the pattern is
//! first surrounded by more empty space than it can cross. A `B0` rule would fill that space, so
//! such a rule is [replaced by rules without `B0`](crate::rule::Table::emulation).
//!
//! | Module | Job |
//! |---|---|
//! | [`table`] | gives each distinct square an id |
//! | [`store`] | one table for each level, and the results |
//! | [`leaves`] | the cells, and the results of the lowest nodes: [`bit_leaves`] or [`byte_leaves`] |
//! | [`jump`] | the results of all higher nodes, in batches |
//! | [`schedule`] | jumps that are not a power of two |
//! | [`collect`] | garbage collection, to stay under the memory limit |
//! | [`population`] | the number of live cells |
//! | [`root`] | the node that holds the whole pattern |
//! | [`stream`] | StreamLife, for streams of spaceships that pass each other |

mod bit_leaves;
mod buckets;
mod byte_leaves;
mod collect;
mod frame;
mod id;
mod jump;
mod key;
mod layer;
mod leaf_lanes;
mod leaves;
mod population;
mod prefetch;
mod root;
mod schedule;
mod squares;
mod store;
mod stream;
mod survivors;
mod table;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use num_bigint::BigUint;

pub(crate) use self::collect::OutOfMemory;
use self::collect::{Collector, EarlyCollector};
use self::jump::Jump;
pub(crate) use self::leaves::MAX_RANGE;
use self::root::Root;
use self::schedule::Schedule;
use self::store::NodeStore;
use self::table::Table;
use crate::Rule;
use crate::kernel::AnyKernel;
use crate::pattern::{Cells, LEAF_LEVEL, Leaf};

/// The number of look-ups between two calls of the progress callback: about 0.25 ms of work.
const CHECK_INTERVAL: u64 = 1 << 13;

/// A cap on the memory limit. With more memory, the 32-bit ids of a level could overflow.
const MAX_BYTES: u64 = 32 << 30;

/// The cell updates of Conway's rule that take as long as one look-up.
pub(crate) const UPDATES_PER_LOOKUP: usize = 2500;

/// A pattern on the unbounded plane, with all the results remembered so far.
pub(crate) struct HashLife {
    store: NodeStore,
    root: Root,
    /// How the last jump was divided into steps. Cached results of partial steps depend on this.
    schedule: Schedule,
    streams: stream::Cache,
    is_conway: bool,
    memory_limit: usize,
    /// `None` until the population is first counted.
    early_collector: Option<EarlyCollector>,
    work: u64,
}

impl HashLife {
    /// The rule's range must be at most [`MAX_RANGE`].
    pub(crate) fn new(cells: &Cells, kernel: impl Into<AnyKernel>, memory_limit: usize) -> Self {
        let mut store = NodeStore::new(leaves::for_kernel(kernel.into()));
        Self {
            root: Root::import(&mut store, cells),
            schedule: Schedule::new(&BigUint::from(1_u8), store.leaves.generations_log2()),
            is_conway: store.leaves.conway_table().is_some(),
            store,
            early_collector: None,
            streams: stream::Cache::default(),
            memory_limit: (memory_limit as u64).min(MAX_BYTES) as usize,
            work: 0,
        }
    }

    /// Returns an upper bound on the bytes needed to store `cells` as bits, before any jump.
    pub(crate) fn memory_for(cells: &Cells) -> usize {
        let levels = LEAF_LEVEL + 1..=cells.level();
        let nodes: usize = levels.map(|level| cells.branches(level).len()).sum();
        nodes * NodeStore::BYTES_PER_NODE + cells.leaves().len() * Table::<Leaf>::BYTES_PER_ENTRY
    }

    /// Replaces the pattern, and keeps the remembered results.
    pub(crate) fn replace_cells(&mut self, cells: &Cells) {
        self.streams = stream::Cache::default();
        self.root = Root::import(&mut self.store, cells);
        self.root.trim(&mut self.store);
    }

    pub(crate) fn to_cells(&self) -> Cells {
        self.root.to_cells(&self.store)
    }

    /// Returns the number of live cells, or `None` if the pattern is too large to count here.
    pub(crate) fn population(&mut self, rule: &Rule) -> Option<u64> {
        self.early_collector.get_or_insert_default();
        self.store.population(self.root.level, self.root.id, rule)
    }

    /// Returns the number of squares looked up so far, a rough measure of the running time.
    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    /// Advances by `generations`, which must be at least 1, in a single jump.
    ///
    /// `check` is called regularly with the work done in this jump. If it returns `Break`, or if
    /// memory runs out, the cells stay as they were.
    pub(crate) fn jump<B>(
        &mut self,
        generations: &BigUint,
        check: impl FnMut(u64) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, OutOfMemory> {
        // This jump may collect garbage, and it does not keep the cells in sheets.
        self.streams = stream::Cache::default();
        let level = self.prepare(generations);
        let mut jump = Jump::new(&mut self.store, &self.schedule, level, self.root.id);
        if let Some(collector) = &mut self.early_collector {
            collector.review(&mut jump);
        }
        let flow = run_to_end(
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
        if centre.is_some() && generations.bit(0) && self.store.leaves.change_parity() {
            // This rule differs between even and odd generations, and we advanced by an odd number.
            // The cached results assume the old parity, so discard them.
            let cells = self.to_cells();
            self.store.clear();
            self.root = Root::import(&mut self.store, &cells);
        }
        flow
    }

    /// Sets the schedule and pads the root for a jump of `generations`. Returns the root's level.
    fn prepare(&mut self, generations: &BigUint) -> u32 {
        let schedule = Schedule::new(generations, self.store.leaves.generations_log2());
        if schedule != self.schedule {
            self.store.forget_partial_results();
            self.streams.forget_partial_results();
            self.schedule = schedule;
        }
        // Pad the root until its centre holds the cells and all that they can reach.
        let level = (self.root.level + 2).max(self.schedule.lowest_root_level() + 1);
        while self.root.level < level {
            self.root.expand(&mut self.store);
        }
        level
    }
}

/// Runs `jump` until it is finished, `check` stops it, or memory runs out.
fn run_to_end<B>(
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
