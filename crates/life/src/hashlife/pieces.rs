//! Does the look-ups of a large batch on several threads, with the same ids as on one thread.
//!
//! The batch is cut into pieces, which go through a [`Pipeline`]:
//!
//! 1. Any thread lists the squares of a piece, steps them if they are leaves, and probes the table
//!    for them. This only reads the store, and it has nearly all the cache misses.
//! 2. The calling thread takes the pieces in order, and adds the squares that were not found.
//!
//! A probe may miss a square that exists, for example one that an earlier piece has just added.
//! Step 2 then finds it. So the timing of the threads cannot change an id or the order of a queue.

use std::mem;

use super::frame::Frame;
use super::id::Id;
use super::layer::{Layer, UNKNOWN};
use super::rounds::{self, PIECE};
use super::schedule::StepSize;
use super::squares::Quadrants;
use super::table::{Entry, Miss, Table};
use crate::parallel::Pipeline;

/// Which squares are looked up.
#[derive(Clone, Copy)]
pub(super) enum Round {
    /// The input is the nodes of the batch.
    First,
    /// The input is nine centres for each node.
    Second,
}

/// What the threads read.
struct Batch {
    round: Round,
    step_size: StepSize,
    layer: Layer,
    below: Layer,
    input: Vec<Id>,
}

/// The squares of one piece, as far as they can be found without changing the store.
#[derive(Default)]
struct Piece {
    squares: Vec<Quadrants>,
    ids: Vec<Id>,
    misses: Vec<Miss<Quadrants>>,
    /// The cached result for each of `ids`.
    results: Vec<Id>,
    /// The positions where `results` has [`UNKNOWN`].
    gaps: Vec<u32>,
}

impl Round {
    fn inputs_per_node(self) -> usize {
        match self {
            Self::First => 1,
            Self::Second => 9,
        }
    }

    fn lookups_per_node(self) -> usize {
        match self {
            Self::First => 5,
            Self::Second => 4,
        }
    }
}

impl Batch {
    fn probe(&self, index: usize, piece: &mut Piece) {
        let Piece {
            squares,
            ids,
            misses,
            results,
            gaps,
        } = piece;
        let input = nth_chunk(&self.input, PIECE * self.round.inputs_per_node(), index);
        ids.clear();
        squares.clear();
        match self.round {
            Round::First => {
                input.iter().for_each(|&id| self.layer.nodes.prefetch(id));
                rounds::corners(&self.layer, &self.below, input, ids);
                rounds::straddling_squares(&self.below, ids, squares);
            }
            Round::Second => rounds::overlapping_squares(input, squares),
        }
        self.below.nodes.probe(squares, ids, misses);
        results.clear();
        results.extend(ids.iter().map(|&id| self.below.result(id, self.step_size)));
        misses
            .iter()
            .for_each(|miss| results[miss.position] = UNKNOWN);
        gaps.resize(ids.len(), 0);
        let (slots, mut unknown) = (&mut gaps[..], 0);
        for (position, &result) in results.iter().enumerate() {
            slots[unknown] = position as u32;
            unknown += usize::from(result == UNKNOWN);
        }
        gaps.truncate(unknown);
    }
}

/// Asks `frame`, which belongs to `below`, for the results of the squares of a round. Returns the
/// number of look-ups.
pub(super) fn ask(
    pipeline: &mut Pipeline,
    round: Round,
    [layer, below]: [&mut Layer; 2],
    input: &mut Vec<Id>,
    frame: &mut Frame,
) -> usize {
    let nodes = input.len() / round.inputs_per_node();
    let lookups = nodes * round.lookups_per_node();
    below.nodes.reserve(lookups);
    let batch = Batch {
        round,
        step_size: frame.step_size,
        layer: mem::replace(layer, Layer::new()),
        below: mem::replace(below, Layer::new()),
        input: mem::take(input),
    };
    let mut added = Vec::with_capacity(lookups);
    let batch = pipeline.run(
        batch,
        nodes.div_ceil(PIECE),
        Batch::probe,
        |batch, piece| {
            batch
                .below
                .nodes
                .resolve(&piece.misses, &mut piece.ids, &mut added);
            for &Miss { position, .. } in &piece.misses {
                piece.results[position] = batch.below.result(piece.ids[position], batch.step_size);
            }
            frame.extend(&piece.ids, &piece.results, &piece.gaps);
        },
    );
    (*layer, *below, *input) = (batch.layer, batch.below, batch.input);
    below.nodes.append(&added);
    frame.queue_wanted(below);
    lookups
}

/// Appends to `ids` the id in `table` of one key for each of `squares`. `list_keys` appends the keys
/// for some of the squares.
pub(super) fn intern<E: Entry>(
    pipeline: &mut Pipeline,
    table: &mut Table<E>,
    squares: &[Quadrants],
    list_keys: impl Fn(&Table<E>, &[Quadrants], &mut Vec<E::Key>) + Send + Sync + 'static,
    ids: &mut Vec<Id>,
) {
    table.reserve(squares.len());
    let mut added = Vec::with_capacity(squares.len());
    (*table, _) = pipeline.run(
        (mem::replace(table, Table::new()), squares.to_vec()),
        squares.len().div_ceil(PIECE),
        move |(table, squares), index, (keys, found, misses): &mut (Vec<_>, Vec<_>, Vec<_>)| {
            keys.clear();
            found.clear();
            list_keys(table, nth_chunk(squares, PIECE, index), keys);
            table.probe(keys, found, misses);
        },
        |(table, _), (_, found, misses)| {
            table.resolve(misses, found, &mut added);
            ids.extend_from_slice(found);
        },
    );
    table.append(&added);
}

fn nth_chunk<T>(items: &[T], size: usize, index: usize) -> &[T] {
    items.chunks(size).nth(index).unwrap_or_default()
}
