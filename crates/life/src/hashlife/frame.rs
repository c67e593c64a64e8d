//! The work in hand on one level of a jump.

use std::mem;

use super::layer::{Layer, QUEUED, UNKNOWN};
use super::schedule::Pace;
use super::survivors::Survivors;
use super::table::Id;

/// The most nodes in a batch: enough to hide the wait for memory, and few enough that their
/// squares are still in the cache when the level wakes.
pub(super) const BATCH: usize = 128;

/// What a level does when it next wakes.
#[derive(Clone, Copy, Default)]
pub(super) enum Stage {
    #[default]
    FirstRound,
    SecondRound,
    Assembly,
}

#[derive(Default)]
pub(super) struct Frame {
    /// The nodes whose outcomes the level above is waiting for, in its order and with repeats.
    /// Once they are queued, only those that had no outcome are left.
    pub(super) wanted: Vec<Id>,
    /// The pace at which they are wanted.
    pub(super) pace: Pace,
    /// The answer to the level above, in squares of the level below. It has gaps of [`UNKNOWN`].
    answer: Vec<Id>,
    /// The position in `answer` for each of `wanted`, and then numbers of no meaning.
    gaps: Vec<u32>,
    /// The wanted nodes that are not yet begun, each once.
    queue: Vec<Id>,
    /// The wanted nodes that are being advanced.
    pub(super) batch: Vec<Id>,
    pub(super) stage: Stage,
}

impl Frame {
    pub(super) fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.batch.is_empty()
    }

    /// Answers for the wanted nodes that have an outcome at `pace`, and queues the others.
    ///
    /// To filter without a branch, each loop writes every item and counts only those that it keeps.
    pub(super) fn enqueue(&mut self, layer: &mut Layer, pace: Pace) {
        self.pace = pace;
        let asked = self.wanted.len();
        self.answer.resize(asked, UNKNOWN);
        self.gaps.resize(asked.max(self.gaps.len()), 0);
        let (answer, gaps, mut unknown) = (&mut self.answer[..asked], &mut self.gaps[..asked], 0);
        layer.visit_outcomes(&self.wanted, pace, |position, outcome| {
            answer[position] = *outcome;
            gaps[unknown] = position as u32;
            unknown += usize::from(*outcome == UNKNOWN);
        });
        for (index, &position) in gaps[..unknown].iter().enumerate() {
            self.wanted[index] = self.wanted[position as usize];
        }
        self.wanted.truncate(unknown);

        self.queue.clone_from(&self.wanted);
        let (queue, mut distinct) = (&mut self.queue[..], 0);
        layer.visit_outcomes(&self.wanted, pace, |index, outcome| {
            queue[distinct] = queue[index];
            distinct += usize::from(*outcome == UNKNOWN);
            *outcome = QUEUED;
        });
        self.queue.truncate(distinct);
    }

    pub(super) fn begin_batch(&mut self) {
        let rest = self.queue.len().saturating_sub(BATCH);
        self.batch.extend(self.queue.drain(rest..));
    }

    pub(super) fn end_batch(&mut self, layer: &mut Layer, outcomes: &[Id]) {
        layer.visit_outcomes(&self.batch, self.pace, |position, outcome| {
            *outcome = outcomes[position];
        });
        self.batch.clear();
        self.stage = Stage::FirstRound;
    }

    /// Fills the gaps in the answer, and moves it to `outcomes`.
    pub(super) fn deliver(&mut self, layer: &mut Layer, outcomes: &mut Vec<Id>) {
        mem::swap(outcomes, &mut self.answer);
        layer.visit_outcomes(&self.wanted, self.pace, |index, outcome| {
            outcomes[self.gaps[index] as usize] = *outcome;
        });
        self.wanted.clear();
        self.answer.clear();
    }

    /// Leaves no node marked as queued.
    pub(super) fn abandon(mut self, layer: &mut Layer) {
        self.queue.append(&mut self.batch);
        layer.visit_outcomes(&self.queue, self.pace, |_, outcome| *outcome = UNKNOWN);
    }

    /// The squares of the level below that are in the answer so far.
    pub(super) fn answered(&self) -> impl Iterator<Item = Id> {
        self.answer
            .iter()
            .copied()
            .filter(|&outcome| outcome != UNKNOWN)
    }

    /// Follows a collection, which left these `survivors` on this level and those `below`.
    pub(super) fn renumber(&mut self, survivors: &Survivors, below: &Survivors) {
        for id in [&mut self.wanted, &mut self.queue, &mut self.batch]
            .into_iter()
            .flatten()
        {
            *id = survivors.new_id(*id);
        }
        for outcome in &mut self.answer {
            *outcome = below.new_outcome(*outcome);
        }
    }
}
