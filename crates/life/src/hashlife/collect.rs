//! Mark-and-compact garbage collection, which removes squares to stay under the memory limit.
//!
//! A square refers only to squares of the level below. So one pass from the top level down marks
//! everything to keep, and one pass from the leaves up removes the rest and assigns new ids.
//!
//! A node's cached result (its centre in a later generation) can always be removed safely. But
//! computing it again takes time, so a collection keeps as much as fits in half of the limit.

use std::iter;

use super::id::Id;
use super::jump::{Jump, MAX_NEW_SQUARES};
use super::schedule::StepSize;
use super::squares::{BASE_LEVEL, LEAF_LEVEL};
use super::store::NodeStore;
use super::survivors::{Marks, Survivors};

/// The memory limit is too small even for the squares that the current jump needs.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OutOfMemory;

/// What a collection keeps in addition to the squares that the current jump needs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    /// The newest 25% of the squares of each level, and the cached results of all kept nodes.
    Recent,
    /// The results of all kept nodes.
    Results,
    Nothing,
}

/// Garbage is collected when less than `1 / COLLECT_BELOW` of the limit is free.
const COLLECT_BELOW: usize = 64;

/// The jump fails if less than `1 / GIVE_UP_BELOW` of the limit is free after a collection, because
/// it would then spend nearly all its time collecting.
const GIVE_UP_BELOW: usize = 8;

/// A run that is sampled makes many equal jumps. Nearly all the large squares of one jump are never
/// seen again, and would fill the memory. So such a run keeps only about this many jumps' squares.
const JUMPS_KEPT: usize = 128;

/// Collects garbage before a jump, if the store is far larger than any recent jump has needed.
#[derive(Default)]
pub(super) struct EarlyCollector {
    /// The store's bytes at the last call, and after the last collection.
    last: usize,
    survivors: usize,
    /// The most bytes that one jump has added.
    largest_jump: usize,
}

impl EarlyCollector {
    pub(super) fn review(&mut self, jump: &mut Jump) {
        let bytes = jump.store.bytes();
        if self.last > 0 {
            self.largest_jump = self.largest_jump.max(bytes.saturating_sub(self.last));
            if bytes.saturating_sub(2 * self.survivors) / JUMPS_KEPT > self.largest_jump {
                collect(jump, bytes);
                self.survivors = jump.store.bytes();
            }
        }
        self.last = jump.store.bytes();
    }
}

/// Decides when to collect garbage during a jump.
pub(super) struct Collector {
    limit: usize,
    /// At least this many new squares still fit in the memory limit.
    room: usize,
}

impl Collector {
    pub(super) fn new(limit: usize) -> Self {
        Self { limit, room: 0 }
    }

    pub(super) fn record(&mut self, squares: usize) {
        self.room = self.room.saturating_sub(squares);
    }

    /// Makes sure that the jump's next batch fits, collecting garbage if necessary.
    pub(super) fn make_room(&mut self, jump: &mut Jump) -> Result<(), OutOfMemory> {
        if self.room >= MAX_NEW_SQUARES {
            return Ok(());
        }
        let largest_square =
            (jump.store.bytes_per_square(LEAF_LEVEL)).max(NodeStore::BYTES_PER_NODE);
        let room = |store: &NodeStore| self.limit.saturating_sub(store.bytes()) / largest_square;
        let capacity = self.limit / largest_square;
        if room(jump.store) < MAX_NEW_SQUARES + capacity / COLLECT_BELOW {
            collect(jump, self.limit);
            if room(jump.store) < MAX_NEW_SQUARES + capacity / GIVE_UP_BELOW {
                return Err(OutOfMemory);
            }
        }
        self.room = room(jump.store);
        Ok(())
    }
}

/// Reduces the store to half of `limit` bytes, or as close to that as possible.
pub(super) fn collect(jump: &mut Jump, limit: usize) {
    let fits = |levels: &Vec<Survivors>| {
        let levels = iter::zip(LEAF_LEVEL.., levels);
        let bytes =
            levels.map(|(level, survivors)| survivors.count() * jump.store.bytes_per_square(level));
        bytes.sum::<usize>() <= limit / 2
    };
    let survivors = [Keep::Recent, Keep::Results]
        .into_iter()
        .map(|keep| mark(jump, keep))
        .find(fits)
        .unwrap_or_else(|| mark(jump, Keep::Nothing));
    sweep(jump, &survivors);
}

/// Chooses the squares to keep. Returns them for each level, starting with the leaves.
fn mark(jump: &Jump, keep: Keep) -> Vec<Survivors> {
    let store = &*jump.store;
    let roots = |level| {
        let count = store.count(level);
        let recent = if keep == Keep::Recent { count / 4 } else { 0 };
        let mut marks = Marks::new(count);
        (count - recent..count).for_each(|index| marks.insert(Id(index as u32)));
        marks
    };
    let mut levels = Vec::new();
    let mut marks = roots(store.top_level());
    for level in (BASE_LEVEL..=store.top_level()).rev() {
        let layer = &store[level];
        let mut below = roots(level - 1);
        if level == jump.root_level() {
            marks.insert(jump.root);
        }
        if let Some(frame) = jump.frames.get(level as usize) {
            below.extend(frame.answered());
            for &id in &frame.wanted {
                marks.insert(id);
                below.extend(layer.known_result(id, frame.step_size));
            }
        }
        for id in marks.iter() {
            below.extend(layer.nodes[id].quadrants);
            if keep != Keep::Nothing {
                below.extend(layer.known_result(id, StepSize::Full));
                below.extend(layer.known_result(id, StepSize::Partial));
            }
        }
        levels.push(Survivors::new(marks));
        marks = below;
    }
    levels.push(Survivors::new(marks));
    levels.reverse();
    levels
}

fn sweep(jump: &mut Jump, levels: &[Survivors]) {
    let store = &mut *jump.store;
    store.populations.clear();
    store.leaves.retain(&levels[0].marks);
    for (level, [below, survivors]) in iter::zip(BASE_LEVEL.., levels.array_windows()) {
        let layer = &mut store[level];
        layer.nodes.compact(|id, node| {
            let survives = survivors.marks.contains(id);
            if survives {
                node.quadrants = node.quadrants.map(|quadrant| below.new_id(quadrant));
                node.result = below.new_result(node.result);
            }
            survives
        });
        let results = survivors
            .marks
            .iter()
            .map_while(|id| layer.partial_results.get(id.index()));
        layer.partial_results = results.map(|&result| below.new_result(result)).collect();
        if let Some(frame) = jump.frames.get_mut(level as usize) {
            frame.renumber(survivors, below);
        }
    }
    jump.root = levels[(jump.root_level() - LEAF_LEVEL) as usize].new_id(jump.root);
}
