//! Computes a node's *result* (its centre in a later generation) by Gosper's recurrence, in batches
//! and without recursion.
//!
//! A node's result comes from two rounds of results on the level below:
//!
//! ```text
//! the node's 16      9 overlapping squares     4 squares of those      those 4 make
//! grandchildren      each give a centre        each give a centre      the result
//!    . . . .
//!    . . . .               a b c                     W X                   W X
//!    . . . .       →       d e f            →        Y Z          →        Y Z
//!    . . . .               g h i
//! ```
//!
//! With plain recursion, the processor would wait for each cache miss in turn. Here each level has
//! a queue of nodes and takes a batch from it. It looks up the squares for the whole batch
//! together, adds the squares that have no result yet to the queue of the level below, and waits
//! until that queue is empty. Lower levels get larger batches, so many cache misses overlap.
//!
//! The state of a jump is one [`Frame`] for each level. So it can pause after any batch, to report
//! progress or to collect garbage, and a deep tree cannot overflow the call stack.

use std::iter::zip;

use super::frame::{BATCH, Frame, Stage};
use super::id::Id;
use super::schedule::{Schedule, StepSize};
use super::squares::{BASE_LEVEL, LEAF_LEVEL, Quadrants};
use super::store::NodeStore;

/// One [`Jump::work`] call creates at most this many squares: 9 + 4 per node (see the diagram).
pub(super) const MAX_NEW_SQUARES: usize = (9 + 4) * BATCH;

/// The state of the computation of one node's result.
pub(super) struct Jump<'a> {
    pub(super) store: &'a mut NodeStore,
    /// The unfinished work of each level, from 0 to the root's level.
    pub(super) frames: Vec<Frame>,
    /// The node being advanced. A garbage collection may change its id.
    pub(super) root: Id,
    schedule: &'a Schedule,
    /// The quadtree level that the next call of `work` processes.
    level: u32,
    // Scratch space for `work`, kept here to avoid allocating on each call.
    squares: Vec<Quadrants>,
    centres: Vec<Id>,
}

impl<'a> Jump<'a> {
    pub(super) fn new(
        store: &'a mut NodeStore,
        schedule: &'a Schedule,
        level: u32,
        root: Id,
    ) -> Self {
        let mut jump = Self {
            store,
            frames: (0..=level).map(|_| Frame::default()).collect(),
            root,
            schedule,
            level,
            squares: Vec::new(),
            centres: Vec::new(),
        };
        jump.frames[level as usize].wanted.push(root);
        jump.switch_to(level, schedule.final_step_size(level));
        jump
    }

    pub(super) fn root_level(&self) -> u32 {
        self.frames.len() as u32 - 1
    }

    pub(super) fn is_over(&self) -> bool {
        self.level > self.root_level()
    }

    /// Starts on the results of `nodes`. No other work may be unfinished.
    pub(super) fn ask(&mut self, level: u32, step_size: StepSize, nodes: &[Id]) {
        self.frames[level as usize].wanted.extend(nodes);
        self.switch_to(level, step_size);
    }

    pub(super) fn has_answered(&self, level: u32) -> bool {
        self.level > level
    }

    /// Sets `results` to the results that [`Self::ask`] asked for, once they are all known.
    pub(super) fn take_answer(&mut self, level: u32, results: &mut Vec<Id>) {
        self.frames[level as usize].deliver(&mut self.store[level], results);
    }

    /// Returns the root's result if the jump is finished. Otherwise cancels the jump; the results
    /// that it has found stay in the store and are still valid.
    pub(super) fn end(self) -> Option<Id> {
        let root_level = self.root_level();
        for (level, frame) in zip(0.., self.frames).filter(|(_, frame)| !frame.is_idle()) {
            frame.abandon(&mut self.store[level]);
        }
        self.store[root_level].known_result(self.root, self.schedule.final_step_size(root_level))
    }

    /// Does one [`Stage`] for one batch. Returns the work done, measured in look-ups, which is also
    /// an upper bound on the number of squares created.
    pub(super) fn work(&mut self) -> usize {
        match self.frames[self.level as usize].stage {
            Stage::FirstRound if self.level == BASE_LEVEL => self.base_round(),
            Stage::FirstRound => self.first_round(),
            Stage::SecondRound => {
                self.receive_centres();
                self.second_round()
            }
            Stage::Assembly => self.assemble(),
        }
    }

    fn base_round(&mut self) -> usize {
        let (frame, layer) = (
            &mut self.frames[BASE_LEVEL as usize],
            &self.store[BASE_LEVEL],
        );
        frame.begin_batch();
        self.squares.clear();
        self.squares
            .extend(frame.batch.iter().map(|&id| layer.nodes[id].quadrants));
        let generations = self.schedule.base_generations(frame.step_size);
        self.advance_leaves(generations);
        self.end_batch() * self.store.leaves.work_per_square()
    }

    /// Starts a batch. Each node contains nine overlapping half-size squares, and this requests
    /// their centres. The list has two parts: first the four corner squares of every node (its own
    /// quadrants, which need no look-up), then the other five squares of every node.
    fn first_round(&mut self) -> usize {
        let level = self.level;
        let [.., frame_below, frame] = &mut self.frames[..=level as usize] else {
            unreachable!("there are frames below the base");
        };
        let (layer, below) = (&self.store[level], &self.store[level - 1]);
        let advances = self.schedule.first_round_advances(level, frame.step_size);
        frame.begin_batch();
        frame.stage = Stage::SecondRound;

        let corners = &mut frame_below.wanted;
        frame
            .batch
            .iter()
            .for_each(|&id| corners.extend(layer.nodes[id].quadrants));
        corners.iter().for_each(|&id| below.nodes.prefetch(id));
        self.squares.clear();
        if !advances {
            self.squares
                .extend(corners.iter().map(|&id| below.nodes[id].quadrants));
        }
        for &quadrants in corners.as_chunks().0 {
            self.squares
                .extend(below.grandchildren(quadrants).straddling_squares());
        }

        if advances {
            return self.ask_below(StepSize::Full);
        }
        corners.clear();
        self.cut_centres();
        self.squares.len() + self.second_round()
    }

    /// Joins each node's 3 by 3 `centres` into four squares, and requests their results.
    fn second_round(&mut self) -> usize {
        let frame = &mut self.frames[self.level as usize];
        frame.stage = Stage::Assembly;
        let (corners, others) = self.centres.split_at(4 * frame.batch.len());
        self.squares.clear();
        for (&[a, c, g, i], &[b, d, e, f, h]) in zip(corners.as_chunks().0, others.as_chunks().0) {
            self.squares
                .extend([[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]);
        }
        let step_size = self
            .schedule
            .second_round_step_size(self.level, frame.step_size);
        self.ask_below(step_size)
    }

    /// Builds each node's result by joining its four `centres`.
    fn assemble(&mut self) -> usize {
        self.receive_centres();
        self.squares.clear();
        self.squares.extend_from_slice(self.centres.as_chunks().0);
        self.centres.clear();
        self.store[self.level - 1]
            .nodes
            .intern_all(&self.squares, &mut self.centres);
        self.end_batch()
    }

    /// Sets `centres` to the centres of `squares`, without advancing them.
    fn cut_centres(&mut self) {
        if self.level - 2 == LEAF_LEVEL {
            return self.advance_leaves(0);
        }
        let layer = &mut self.store[self.level - 2];
        for square in &mut self.squares {
            *square = layer.grandchildren(*square).middle();
        }
        self.centres.clear();
        layer.nodes.intern_all(&self.squares, &mut self.centres);
    }

    /// Sets `centres` to the centres of `squares` after `generations`. Each square is four leaves.
    fn advance_leaves(&mut self, generations: u32) {
        self.centres.clear();
        (self.store.leaves).advance(&self.squares, generations, &mut self.centres);
    }

    /// Asks the level below for the results of `squares`.
    fn ask_below(&mut self, step_size: StepSize) -> usize {
        let below = self.level - 1;
        self.store[below]
            .nodes
            .intern_all(&self.squares, &mut self.frames[below as usize].wanted);
        self.switch_to(below, step_size);
        self.squares.len()
    }

    fn receive_centres(&mut self) {
        let below = self.level - 1;
        self.frames[below as usize].deliver(&mut self.store[below], &mut self.centres);
    }

    /// Queues the nodes that were requested from `level`, and sets `self.level` to `level`. If all
    /// their results are already known, sets `self.level` to `level + 1` instead.
    fn switch_to(&mut self, level: u32, step_size: StepSize) {
        let frame = &mut self.frames[level as usize];
        frame.enqueue(&mut self.store[level], step_size);
        self.level = level + u32::from(frame.is_idle());
    }

    /// Stores `centres` as the batch's results. After the last batch, moves up one level.
    fn end_batch(&mut self) -> usize {
        let frame = &mut self.frames[self.level as usize];
        frame.end_batch(&mut self.store[self.level], &self.centres);
        self.level += u32::from(frame.is_idle());
        self.centres.len()
    }
}
