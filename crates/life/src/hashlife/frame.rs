//! The unfinished work on one level of the quadtree, while HashLife advances a pattern. A node's
//! *result* is its centre in a later generation.

use std::mem;

use super::id::Id;
use super::layer::{Layer, QUEUED, UNKNOWN};
use super::schedule::StepSize;
use super::survivors::Survivors;

/// The maximum number of nodes in a batch. A batch must be large enough for many memory reads to
/// overlap, and small enough to still be in the cache when the level below has finished.
pub(super) const BATCH: usize = 128;

/// The next thing that a level must do for its batch.
#[derive(Clone, Copy, Default)]
pub(super) enum Stage {
    #[default]
    FirstRound,
    SecondRound,
    Assembly,
}

#[derive(Default)]
pub(super) struct Frame {
    /// The nodes whose results the level above has asked for, possibly with repeats.
    /// [`Self::enqueue`] removes the nodes whose result is already known.
    pub(super) wanted: Vec<Id>,
    /// How far the level above wants the nodes to be advanced.
    pub(super) step_size: StepSize,
    /// The result for each node that was asked for, or [`UNKNOWN`] if it was not in the cache.
    answer: Vec<Id>,
    /// The result of `wanted[i]` belongs in `answer[gaps[i]]`. Any further items are unused.
    gaps: Vec<u32>,
    /// The nodes of `wanted` that have not been started yet. Each appears only once.
    queue: Vec<Id>,
    /// The wanted nodes that are being advanced.
    pub(super) batch: Vec<Id>,
    pub(super) stage: Stage,
}

impl Frame {
    pub(super) fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.batch.is_empty()
    }

    /// Copies the known results of the wanted nodes to `answer`, and queues the other nodes.
    ///
    /// The loops filter without branching: they write every item, but move the write position
    /// forward only for the items to keep.
    pub(super) fn enqueue(&mut self, layer: &mut Layer, step_size: StepSize) {
        self.step_size = step_size;
        let asked = self.wanted.len();
        self.answer.resize(asked, UNKNOWN);
        self.gaps.resize(asked.max(self.gaps.len()), 0);
        let (answer, gaps, mut unknown) = (&mut self.answer[..asked], &mut self.gaps[..asked], 0);
        layer.visit_results(&self.wanted, step_size, |position, result| {
            answer[position] = *result;
            gaps[unknown] = position as u32;
            unknown += usize::from(*result == UNKNOWN);
        });
        for (index, &position) in gaps[..unknown].iter().enumerate() {
            self.wanted[index] = self.wanted[position as usize];
        }
        self.wanted.truncate(unknown);

        self.queue.clone_from(&self.wanted);
        let (queue, mut distinct) = (&mut self.queue[..], 0);
        layer.visit_results(&self.wanted, step_size, |index, result| {
            queue[distinct] = queue[index];
            distinct += usize::from(*result == UNKNOWN);
            *result = QUEUED;
        });
        self.queue.truncate(distinct);
    }

    pub(super) fn begin_batch(&mut self) {
        let rest = self.queue.len().saturating_sub(BATCH);
        self.batch.extend(self.queue.drain(rest..));
    }

    pub(super) fn end_batch(&mut self, layer: &mut Layer, results: &[Id]) {
        layer.visit_results(&self.batch, self.step_size, |position, result| {
            *result = results[position];
        });
        self.batch.clear();
        self.stage = Stage::FirstRound;
    }

    /// Replaces each `UNKNOWN` in `answer` with its computed result. Moves `answer` to `results`.
    pub(super) fn deliver(&mut self, layer: &mut Layer, results: &mut Vec<Id>) {
        mem::swap(results, &mut self.answer);
        layer.visit_results(&self.wanted, self.step_size, |index, result| {
            results[self.gaps[index] as usize] = *result;
        });
        self.wanted.clear();
        self.answer.clear();
    }

    /// Cancels the work, and resets the results marked [`QUEUED`] to [`UNKNOWN`].
    pub(super) fn abandon(mut self, layer: &mut Layer) {
        self.queue.append(&mut self.batch);
        layer.visit_results(&self.queue, self.step_size, |_, result| *result = UNKNOWN);
    }

    /// Returns the results that are already in `answer`. They are squares of the level below.
    pub(super) fn answered(&self) -> impl Iterator<Item = Id> {
        self.answer
            .iter()
            .copied()
            .filter(|&result| result != UNKNOWN)
    }

    /// Updates the ids after a garbage collection. `below` has the new ids for the level below.
    pub(super) fn renumber(&mut self, survivors: &Survivors, below: &Survivors) {
        for id in [&mut self.wanted, &mut self.queue, &mut self.batch]
            .into_iter()
            .flatten()
        {
            *id = survivors.new_id(*id);
        }
        for result in &mut self.answer {
            *result = below.new_result(*result);
        }
    }
}
