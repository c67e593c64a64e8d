//! Runs a decision diagram with few memory reads, by merging its levels into *stages*.
//!
//! A stage reads several cells as the digits of one number, and looks that number up in a table.
//! The result is a node, which is the first digit for the next stage. Vector instructions compute
//! the numbers for 64 cells at a time. Most rules need one or two stages, where the diagram has
//! five or nine levels.

use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16};

use super::diagram::{Diagram, Node, Offset, UNDEFINED};
use crate::kernel::{LANES, Pass};

/// A stage takes more levels while its table has at most this many entries. A pattern uses few of
/// them, so they stay in the cache.
const MAX_ENTRIES: usize = 1 << 18;

pub(super) struct Lookup {
    states: usize,
    stages: Vec<Stage>,
}

struct Stage {
    inputs: &'static [Offset],
    /// The nodes for the next stage, or the next states after the last stage.
    table: Vec<Node>,
}

impl Lookup {
    pub(super) fn new(diagram: &Diagram) -> Self {
        let (mut stages, mut inputs, mut nodes) = (Vec::new(), diagram.inputs, vec![diagram.root]);
        while !inputs.is_empty() {
            let (mut table, mut levels) = (nodes, 0);
            while levels == 0
                || levels < inputs.len() && table.len() * diagram.states <= MAX_ENTRIES
            {
                let mut below = Vec::with_capacity(table.len() * diagram.states);
                (table.iter()).for_each(|&node| below.extend_from_slice(diagram.children(node)));
                (table, levels) = (below, levels + 1);
            }
            let (read, rest) = inputs.split_at(levels);
            nodes = match rest {
                [] => Vec::new(),
                _ => renumber(&mut table, diagram.children.len() / diagram.states),
            };
            stages.push(Stage {
                inputs: read,
                table,
            });
            inputs = rest;
        }
        Self {
            states: diagram.states,
            stages,
        }
    }

    pub(super) fn states(&self) -> usize {
        self.states
    }

    /// Returns roughly how many times slower this is for each cell than Conway's rule.
    pub(super) fn slowdown(&self) -> usize {
        32 + 16 * self.stages.len()
    }

    /// Returns one cell's next state. `cell(x, y)` is the state of its neighbour at that offset.
    pub(super) fn next_state(&self, cell: &dyn Fn(i64, i64) -> u8) -> u8 {
        self.stages.iter().fold(0, |node, stage| {
            let digits = stage.inputs.iter().map(|&(x, y)| usize::from(cell(x, y)));
            stage.table[digits.fold(node as usize, |high, digit| high * self.states + digit)]
        }) as u8
    }

    pub(super) fn step(&self, pass: Pass<'_>) {
        dispatch!(pass.level, simd => self.step_with(simd, pass));
    }

    #[inline(always)]
    fn step_with<S: Simd>(
        &self,
        simd: S,
        Pass {
            cells,
            stride,
            next,
            ..
        }: Pass<'_>,
    ) {
        let base = u32x16::splat(simd, self.states as u32);
        let (next, _) = next.as_chunks_mut::<LANES>();
        for (index, next) in next.iter_mut().enumerate() {
            let cells = &cells[index * LANES..];
            let mut nodes = [[0; 16]; LANES / 16];
            for stage in &self.stages {
                let mut numbers = [base; LANES / 16];
                for (number, nodes) in zip(&mut numbers, &nodes) {
                    *number = u32x16::load_array_ref(simd, nodes);
                }
                for &(x, y) in stage.inputs {
                    let at = (y + 1) as usize * stride + (x + 1) as usize;
                    for (number, states) in
                        zip(&mut numbers, cells[at..][..LANES].as_chunks::<16>().0)
                    {
                        let mut digits = [0; 16];
                        zip(&mut digits, states).for_each(|(digit, &state)| *digit = state.into());
                        *number = *number * base + u32x16::load_array(simd, digits);
                    }
                }
                for (number, nodes) in zip(numbers, &mut nodes) {
                    number.store_array(nodes);
                }
                look_up(&stage.table, nodes.as_flattened_mut());
            }
            zip(next, nodes.as_flattened()).for_each(|(state, &node)| *state = node as u8);
        }
    }
}

#[inline(always)]
fn look_up(table: &[Node], numbers: &mut [Node]) {
    for number in numbers {
        *number = table[*number as usize];
    }
}

/// Numbers the distinct nodes in `table` from 0, and returns their old numbers, which are below
/// `count`.
fn renumber(table: &mut [Node], count: usize) -> Vec<Node> {
    let (mut old_numbers, mut new_numbers) = (Vec::new(), vec![UNDEFINED; count]);
    for node in table {
        let new = &mut new_numbers[*node as usize];
        if *new == UNDEFINED {
            *new = old_numbers.len() as Node;
            old_numbers.push(*node);
        }
        *node = *new;
    }
    old_numbers
}
