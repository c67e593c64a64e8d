//! StreamLife: HashLife for patterns in which two streams of spaceships pass each other.
//!
//! Adam P. Goucher devised the method for his library lifelib (`streamlife.h`).
//!
//! HashLife handles one stream well, because the same squares appear all along its path. But if a
//! second stream runs beside it in the opposite direction, the two meet at every possible offset,
//! and nearly every square is new. So StreamLife keeps the cells in two *sheets*, and a square is
//! a [`Pair`] of ordinary nodes:
//!
//! ```text
//!   → →  →   → →          → →  →   → →
//!  ←  ← ←  ←   ←    =                     +    ←  ← ←  ←   ←
//!    the cells             first sheet          second sheet
//! ```
//!
//! Where the sheets cannot affect each other, HashLife advances each on its own. Elsewhere the pair
//! is divided by Gosper's recurrence, until it is small enough to unite the sheets.
//!
//! The result is exact whichever sheet a cell is in, because sheets are advanced separately only
//! after a proof that they stay apart (see [`lanes`]). The choice of sheet affects only the speed.
//!
//! | Module | Job |
//! |---|---|
//! | [`motion`] | finds the squares that hold only spaceships, and their directions |
//! | [`lanes`] | proves that two such squares do not collide |
//! | [`recurrence`] | the results of pairs |
//! | [`union`] | unites two sheets |
//! | [`entry`] | a whole jump |
//! | [`sample`] | predicts whether StreamLife would help |

mod entry;
mod lanes;
mod motion;
mod recurrence;
mod sample;
mod survey;
#[cfg(test)]
mod tests;
mod union;

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use self::survey::Surveys;
use super::id::Id;
use super::jump::{Jump, MAX_NEW_SQUARES};
use super::schedule::Schedule;
use super::squares::Quadrants;
use super::table::Table;
use super::{CHECK_INTERVAL, HashLife};
use crate::pattern::Leaf;

/// The same square in the two sheets. Its live cells are those of both nodes.
type Pair = [Id; 2];

/// What StreamLife remembers about the squares of one level.
#[derive(Default)]
struct LevelCache {
    surveys: Surveys,
    unions: FxHashMap<Pair, Id>,
    /// The results of pairs, for a full step and for a partial step.
    results: [FxHashMap<Pair, Pair>; 2],
}

/// What StreamLife remembers. It refers to squares by id, so a garbage collection invalidates it.
#[derive(Default)]
pub(super) struct Cache {
    levels: Vec<LevelCache>,
    /// The level of the last jump's result, and its sheets. It has the same centre as the root.
    sheets: Option<(u32, Pair)>,
    /// See [`HashLife::passes`].
    passes: u64,
}

impl Cache {
    pub(super) fn forget_partial_results(&mut self) {
        for level in &mut self.levels {
            level.results[1] = FxHashMap::default();
        }
    }

    /// Returns an upper bound on the bytes in use.
    pub(super) fn bytes(&self) -> usize {
        fn of_map<K, V>(map: &FxHashMap<K, V>) -> usize {
            // A map has up to 16 slots for 7 entries, and a slot has one extra byte.
            map.len() * (size_of::<(K, V)>() + 1) * 16 / 7
        }
        let of_level = |level: &LevelCache| {
            level.surveys.bytes()
                + of_map(&level.unions)
                + level.results.iter().map(of_map).sum::<usize>()
        };
        self.levels.iter().map(of_level).sum()
    }
}

/// Why a jump ended early.
#[derive(Clone, Copy)]
enum Stop {
    Cancelled,
    OutOfMemory,
}

/// The state of one jump of StreamLife.
struct StreamJump<'a> {
    /// Plain HashLife, which advances single sheets. It also holds the store.
    plain: Jump<'a>,
    schedule: &'a Schedule,
    cache: &'a mut Cache,
    memory_limit: usize,
    check: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    /// The work done so far, measured in look-ups.
    work: u64,
    next_check: u64,
    /// Scratch space, kept here to avoid allocating it for each square.
    ids: Vec<Id>,
}

impl<'a> StreamJump<'a> {
    /// The rule must be Conway's. The jump can use squares up to `level`.
    fn new(
        engine: &'a mut HashLife,
        level: u32,
        check: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Self {
        let cache = &mut engine.streams;
        cache.passes = 0;
        let levels = cache.levels.len().max(level as usize + 1);
        cache.levels.resize_with(levels, LevelCache::default);
        Self {
            plain: Jump::new(&mut engine.store, &engine.schedule, level, Id::EMPTY),
            schedule: &engine.schedule,
            cache,
            memory_limit: engine.memory_limit,
            check,
            work: 0,
            next_check: 0,
            ids: Vec::new(),
        }
    }

    /// Abandons any unfinished work. Returns the work done.
    fn end(self) -> u64 {
        self.plain.end();
        self.work
    }

    /// Counts `lookups` of work. At regular intervals, checks whether the jump may go on.
    #[inline]
    fn spend(&mut self, lookups: usize) -> Result<(), Stop> {
        self.work += lookups as u64;
        if self.work < self.next_check {
            return Ok(());
        }
        self.next_check = self.work + CHECK_INTERVAL;
        let growth = (CHECK_INTERVAL as usize + MAX_NEW_SQUARES) * Table::<Leaf>::BYTES_PER_ENTRY;
        if self.plain.store.bytes() + self.cache.bytes() + growth > self.memory_limit {
            return Err(Stop::OutOfMemory);
        }
        match (self.check)(self.work) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Stop::Cancelled),
        }
    }

    fn cache(&mut self, level: u32) -> &mut LevelCache {
        &mut self.cache.levels[level as usize]
    }

    fn quadrants(&self, level: u32, node: Id) -> Quadrants {
        self.plain.store[level].nodes[node].quadrants
    }

    fn leaves(&mut self) -> &mut Table<Leaf> {
        let leaves = self.plain.store.leaves.conway_table();
        leaves.expect("the rule is Conway's")
    }
}
