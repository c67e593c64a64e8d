//! Computes the result of a pair of sheets: its centre in a later generation.
//!
//! If possible, a pair is handed to plain HashLife as two independent nodes. Otherwise it is
//! divided into 9 and then 4 smaller pairs, as in [`jump`](crate::hashlife::jump). Pairs are handled
//! in batches, so that plain HashLife receives batches too.
//!
//! The sheets also sort themselves here. A square that [drifts](super::motion) backwards goes to
//! the second sheet, and every other square goes to the first. A square of two-way traffic is
//! divided until each part holds only one direction.

use std::iter::zip;

use super::{Pair, Stop, StreamJump};
use crate::hashlife::id::Id;
use crate::hashlife::schedule::StepSize;
use crate::hashlife::squares::{BASE_LEVEL, Quadrants};

/// Up to this level, a pair that holds more than spaceships is united, and plain HashLife advances
/// it. That is faster than dividing it, although it may include a short part of both streams.
const MAX_UNITED_LEVEL: u32 = 4;

/// The time to find and store the result of a divided pair, measured in look-ups.
const PAIR_WORK: usize = 6;

/// The most pairs that are divided together.
const BATCH: usize = 128;

const EMPTY: Pair = [Id::EMPTY; 2];

impl StreamJump<'_> {
    /// Replaces each of `pairs` by its result.
    pub(super) fn advance(
        &mut self,
        level: u32,
        step_size: StepSize,
        pairs: &mut [Pair],
    ) -> Result<(), Stop> {
        self.spend(pairs.len())?;
        // These two list positions in `pairs`. `nodes` has two nodes for each item of `whole`.
        let [mut whole, mut divided] = [(); 2].map(|()| Vec::with_capacity(pairs.len()));
        let mut nodes = Vec::with_capacity(2 * pairs.len());
        for (position, pair) in pairs.iter_mut().enumerate() {
            if *pair == EMPTY {
                continue;
            }
            if let Some(independent) = self.independent_nodes(level, *pair)? {
                whole.push(position);
                nodes.extend(independent);
            } else if let Some(&result) = self.cache(level).results[step_size as usize].get(pair) {
                *pair = result;
            } else {
                divided.push(position);
            }
        }
        self.advance_alone(level, step_size, &mut nodes)?;
        for (position, &result) in zip(whole, nodes.as_chunks().0) {
            pairs[position] = result;
        }

        let mut unknown: Vec<Pair> = divided.iter().map(|&position| pairs[position]).collect();
        unknown.sort_unstable();
        unknown.dedup();
        self.spend(PAIR_WORK * unknown.len())?;
        for batch in unknown.chunks(BATCH) {
            let results = self.divide(level, step_size, batch)?;
            self.cache(level).results[step_size as usize]
                .extend(zip(batch.iter().copied(), results));
        }
        let results = &self.cache(level).results[step_size as usize];
        for position in divided {
            pairs[position] = results[&pairs[position]];
        }
        Ok(())
    }

    /// Replaces each of `nodes` by its result, which plain HashLife computes.
    fn advance_alone(
        &mut self,
        level: u32,
        step_size: StepSize,
        nodes: &mut Vec<Id>,
    ) -> Result<(), Stop> {
        self.plain.ask(level, step_size, nodes);
        while !self.plain.has_answered(level) {
            let lookups = self.plain.work();
            self.spend(lookups)?;
        }
        self.plain.take_answer(level, nodes);
        Ok(())
    }

    /// Returns two nodes that hold the cells of `pair` and do not affect each other. Returns `None`
    /// if the pair should be divided instead.
    fn independent_nodes(&mut self, level: u32, pair: Pair) -> Result<Option<Pair>, Stop> {
        if !pair.contains(&Id::EMPTY) {
            if self.stay_apart(level, pair)? {
                self.cache.passes += 1;
                return Ok(Some(pair));
            }
            if level > MAX_UNITED_LEVEL {
                return Ok(None);
            }
        }
        let node = self.union(level, pair)?;
        Ok(match self.motion(level, node)? {
            motion if motion.drifts_backwards() => Some([Id::EMPTY, node]),
            motion if motion.two_way_axis().is_some() => None,
            motion if !motion.drifts() && level > MAX_UNITED_LEVEL => None,
            _ => Some([node, Id::EMPTY]),
        })
    }

    /// Returns the results of `pairs`, by Gosper's recurrence.
    fn divide(
        &mut self,
        level: u32,
        step_size: StepSize,
        pairs: &[Pair],
    ) -> Result<Vec<Pair>, Stop> {
        let below = level - 1;
        let mut nine = Vec::with_capacity(9 * pairs.len());
        let mut squares = Vec::with_capacity(10 * pairs.len());
        for pair in pairs {
            let [first, second] = pair.map(|node| self.quadrants(level, node));
            nine.extend(zip(first, second).map(Pair::from));
            let layer = &self.plain.store[below];
            let [first, second] =
                [first, second].map(|node| layer.grandchildren(node).straddling_squares());
            squares.extend(zip(first, second).flat_map(<[_; 2]>::from));
        }
        nine.extend(self.join(below, &squares)?);
        if self.schedule.first_round_advances(level, step_size) {
            self.advance(below, StepSize::Full, &mut nine)?;
        } else {
            self.spend(4 * nine.len())?;
            for node in nine.as_flattened_mut() {
                *node = self.centre(below, *node);
            }
        }

        let (corners, others) = nine.split_at(4 * pairs.len());
        let mut parts = Vec::with_capacity(4 * pairs.len());
        for (&[a, c, g, i], &[b, d, e, f, h]) in zip(corners.as_chunks().0, others.as_chunks().0) {
            parts.extend([[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]);
        }
        let mut four = self.join(below, &by_sheet(&parts))?;
        let step_size = self.schedule.second_round_step_size(level, step_size);
        self.advance(below, step_size, &mut four)?;
        self.join(below, &by_sheet(four.as_chunks().0))
    }

    /// Finds or creates the nodes with these quadrants. Each two of them make a pair.
    fn join(&mut self, level: u32, squares: &[Quadrants]) -> Result<Vec<Pair>, Stop> {
        self.spend(squares.len())?;
        let mut nodes = Vec::new();
        self.plain.store[level]
            .nodes
            .intern_all(squares, &mut nodes);
        Ok(nodes.as_chunks().0.to_vec())
    }

    /// Returns the centre of `node`, without advancing it.
    pub(super) fn centre(&mut self, level: u32, node: Id) -> Id {
        let quadrants = self.quadrants(level, node);
        let store = &mut *self.plain.store;
        if level == BASE_LEVEL {
            let mut centres = Vec::new();
            store.leaves.advance(&[quadrants], 0, &mut centres);
            return centres[0];
        }
        let middle = store[level - 1].grandchildren(quadrants).middle();
        store.join(level - 1, middle)
    }
}

/// Turns each four pairs into the quadrants of the first sheet, and those of the second.
fn by_sheet(squares: &[[Pair; 4]]) -> Vec<Quadrants> {
    let sheets = |&[a, b, c, d]: &[Pair; 4]| [[a[0], b[0], c[0], d[0]], [a[1], b[1], c[1], d[1]]];
    squares
        .iter()
        .map(sheets)
        .collect::<Vec<_>>()
        .into_flattened()
}
