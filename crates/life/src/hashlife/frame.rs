//! The work in hand on one level of a jump.

use super::forest::{Layer, QUEUED, UNKNOWN};
use super::schedule::Pace;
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

/// Each list holds nodes of the frame's own level.
#[derive(Default)]
pub(super) struct Frame {
    /// The nodes whose outcomes the level above is waiting for, in its order and with repeats.
    pub(super) wanted: Vec<Id>,
    /// The pace at which they are wanted.
    pub(super) pace: Pace,
    /// Those that had no outcome, each once, and are not yet begun.
    queue: Vec<Id>,
    /// Those that are being advanced.
    pub(super) batch: Vec<Id>,
    pub(super) stage: Stage,
}

impl Frame {
    pub(super) fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.batch.is_empty()
    }

    /// Queues the wanted nodes that have no outcome at `pace`.
    pub(super) fn enqueue(&mut self, layer: &mut Layer, pace: Pace) {
        self.pace = pace;
        // Every node is written to the queue, and only the new ones stay: no branch to mispredict.
        self.queue.clone_from(&self.wanted);
        let (queue, mut length) = (&mut self.queue[..], 0);
        layer.visit_outcomes(&self.wanted, pace, |position, outcome| {
            queue[length] = queue[position];
            length += usize::from(*outcome == UNKNOWN);
            *outcome = QUEUED.min(*outcome);
        });
        self.queue.truncate(length);
    }

    pub(super) fn begin_batch(&mut self) {
        let rest = self.queue.len().saturating_sub(BATCH);
        self.batch.extend(self.queue.drain(rest..));
    }

    pub(super) fn end_batch(&mut self, layer: &mut Layer, outcomes: &[Id]) {
        layer.visit_outcomes(&self.batch, self.pace, |position, outcome| {
            *outcome = outcomes[position]
        });
        self.batch.clear();
        self.stage = Stage::FirstRound;
    }

    /// Overwrites `outcomes` with those of the wanted nodes, which are then wanted no more.
    pub(super) fn deliver(&mut self, layer: &mut Layer, outcomes: &mut Vec<Id>) {
        outcomes.resize(self.wanted.len(), Id::EMPTY);
        let outcomes = &mut outcomes[..];
        layer.visit_outcomes(&self.wanted, self.pace, |position, outcome| {
            outcomes[position] = *outcome
        });
        self.wanted.clear();
    }

    /// Leaves no node marked as queued.
    pub(super) fn abandon(mut self, layer: &mut Layer) {
        self.queue.append(&mut self.batch);
        layer.visit_outcomes(&self.queue, self.pace, |_, outcome| *outcome = UNKNOWN);
    }

    /// Every mention of a node, so that nodes can be numbered afresh.
    pub(super) fn ids_mut(&mut self) -> impl Iterator<Item = &mut Id> {
        [&mut self.wanted, &mut self.queue, &mut self.batch]
            .into_iter()
            .flatten()
    }
}
