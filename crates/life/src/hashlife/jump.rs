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
//! A large batch is cut into [`pieces`], which several threads look up at the same time.
//!
//! The state of a jump is one [`Frame`] for each level. So it can pause after any batch, to report
//! progress or to collect garbage, and a deep tree cannot overflow the call stack.

use std::iter::zip;

use super::frame::{Frame, Stage};
use super::id::Id;
use super::pieces::{self, Round};
use super::rounds::{self, PIECE};
use super::schedule::{Schedule, StepSize};
use super::squares::{BASE_LEVEL, LEAF_LEVEL, Quadrants};
use super::store::NodeStore;
use crate::parallel::Pipeline;

/// The most nodes in a batch. A larger batch keeps more threads busy, but fits less well in the cache.
const MAX_BATCH: usize = 128 * PIECE;

/// Beyond one piece, a batch may have one node for every this many squares in the store. So the
/// unfinished work stays small, compared with the work done so far and with the memory limit.
const SQUARES_PER_BATCH_NODE: usize = 512;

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
    /// The most nodes in a batch. It must not depend on the number of threads.
    batch_limit: usize,
    pipeline: Pipeline,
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
        let squares = store.bytes()
            / store
                .bytes_per_square(LEAF_LEVEL)
                .max(NodeStore::BYTES_PER_NODE);
        let mut jump = Self {
            batch_limit: (squares / SQUARES_PER_BATCH_NODE).clamp(PIECE, MAX_BATCH),
            pipeline: Pipeline::default(),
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

    /// One [`Self::work`] call creates at most this many squares: 9 + 4 per node (see the diagram).
    pub(super) fn max_new_squares(&self) -> usize {
        (9 + 4) * self.batch_limit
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
        frame.begin_batch(self.batch_limit);
        self.squares.clear();
        self.squares
            .extend(frame.batch.iter().map(|&id| layer.nodes[id].quadrants));
        let generations = self.schedule.base_generations(frame.step_size);
        self.advance_leaves(generations);
        self.end_batch() * self.store.leaves.work_per_square()
    }

    /// Starts a batch, and requests the centres of the nine squares of each node.
    fn first_round(&mut self) -> usize {
        let level = self.level;
        let [.., frame_below, frame] = &mut self.frames[..=level as usize] else {
            unreachable!("there are frames below the base");
        };
        let (layer, below) = (&self.store[level], &self.store[level - 1]);
        let advances = self.schedule.first_round_advances(level, frame.step_size);
        frame.begin_batch(self.batch_limit);
        frame.stage = Stage::SecondRound;

        let corners = &mut frame_below.wanted;
        self.squares.clear();
        if !advances {
            for nodes in frame.batch.chunks(PIECE) {
                rounds::corners(layer, below, nodes, corners);
                self.squares
                    .extend(corners.iter().map(|&id| below.nodes[id].quadrants));
                rounds::straddling_squares(below, corners, &mut self.squares);
                corners.clear();
            }
            self.cut_centres();
            return self.squares.len() + self.second_round();
        }
        if frame.batch.len() > PIECE {
            self.centres.clone_from(&frame.batch);
            return self.ask_below_in_pieces(Round::First, StepSize::Full);
        }
        rounds::corners(layer, below, &frame.batch, corners);
        rounds::straddling_squares(below, corners, &mut self.squares);
        self.ask_below(StepSize::Full)
    }

    /// Joins each node's 3 by 3 `centres` into four squares, and requests their results.
    fn second_round(&mut self) -> usize {
        let frame = &mut self.frames[self.level as usize];
        frame.stage = Stage::Assembly;
        let step_size = self
            .schedule
            .second_round_step_size(self.level, frame.step_size);
        if frame.batch.len() > PIECE {
            return self.ask_below_in_pieces(Round::Second, step_size);
        }
        self.squares.clear();
        rounds::overlapping_squares(&self.centres, &mut self.squares);
        self.ask_below(step_size)
    }

    /// Builds each node's result by joining its four `centres`.
    fn assemble(&mut self) -> usize {
        self.receive_centres();
        self.squares.clear();
        self.squares.extend_from_slice(self.centres.as_chunks().0);
        self.intern_centres(self.level - 1);
        self.end_batch()
    }

    /// Sets `centres` to the centres of `squares`, without advancing them.
    fn cut_centres(&mut self) {
        if self.level - 2 == LEAF_LEVEL {
            return self.advance_leaves(0);
        }
        let layer = &self.store[self.level - 2];
        for square in &mut self.squares {
            *square = layer.grandchildren(*square).middle();
        }
        self.intern_centres(self.level - 2);
    }

    /// Sets `centres` to the ids of `squares`, which are nodes of `level`.
    #[inline(always)]
    fn intern_centres(&mut self, level: u32) {
        let (table, squares) = (&mut self.store[level].nodes, &self.squares);
        self.centres.clear();
        if squares.len() <= PIECE {
            return table.intern_all(squares, &mut self.centres);
        }
        let copy = |_: &_, squares: &[_], keys: &mut Vec<_>| keys.extend_from_slice(squares);
        pieces::intern(&mut self.pipeline, table, squares, copy, &mut self.centres);
    }

    /// Sets `centres` to the centres of `squares` after `generations`. Each square is four leaves.
    fn advance_leaves(&mut self, generations: u32) {
        self.centres.clear();
        (self.store.leaves).advance(
            &mut self.pipeline,
            &self.squares,
            generations,
            &mut self.centres,
        );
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

    /// Like `ask_below`, for a batch of many pieces. `centres` holds the input of the `round`.
    fn ask_below_in_pieces(&mut self, round: Round, step_size: StepSize) -> usize {
        let frame = &mut self.frames[self.level as usize - 1];
        frame.step_size = step_size;
        let layers = self.store.layer_and_below(self.level);
        let lookups = pieces::ask(&mut self.pipeline, round, layers, &mut self.centres, frame);
        self.level -= u32::from(!frame.is_idle());
        lookups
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
