//! Chooses the component, and joins the paths through its [blocks](super::blocks) into one chain.
//!
//! A chain goes through a component's blocks in order, in one of two directions. For a given
//! direction, each block fills fixed positions of the chain, whatever path is used in the other
//! blocks. So the smallest chain (first in dictionary order) is made of the smallest path of each
//! block. We use the direction that gives the smaller first cell.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::blocks::{Blocks, Component, OrientedBlock};
use super::graph::{Graph, Key, Vertex, touching_pairs};
use super::subproblem::{Cache, Subproblem};
use super::{Cell, Chain, Effort, Progress, search};
use crate::sort::Sort;

/// The maximum number of live cells in one search. A solid square of that many needs about 1 GB.
pub const MAX_CELLS: usize = 2_000_000;

/// Selects which connected groups of cells are searched. The course has used both rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Components {
    /// Every component is tried, largest first. The course's published tests follow this rule.
    #[default]
    All,
    /// Only the components of the greatest size are tried, even if none of them has a chain.
    Largest,
}

/// Why a search gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ChainError {
    /// The progress callback asked to stop.
    #[error("the component of {} cells that begins at {} is undecided", .0.size, .0.component)]
    Stopped(Progress),
    /// There are more than [`MAX_CELLS`] cells.
    #[error("there are more than {MAX_CELLS} live cells, the limit for a chain")]
    TooManyCells,
}

/// Finds longest chains, and remembers the shapes that it has solved.
///
/// Several threads may use one finder, and then share its solved shapes.
#[derive(Debug, Default)]
pub struct Finder {
    components: Components,
    cache: Cache,
}

impl Finder {
    /// Creates a finder that tries every component (connected group of live cells).
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets which components (connected groups of live cells) are searched.
    #[must_use]
    pub fn components(mut self, components: Components) -> Self {
        self.components = components;
        self
    }

    /// Finds the longest chain among the `live` cells. `None` means that no chain exists.
    ///
    /// The cells may come in any order, and may repeat. `on_progress` is called at every step of
    /// the search, so it should be quick.
    ///
    /// # Errors
    /// If there are more than [`MAX_CELLS`] cells, or `on_progress` stops the search.
    pub fn longest(
        &self,
        live: impl IntoIterator<Item = Cell>,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Option<Chain>, ChainError> {
        let mut cells: Vec<_> = live.into_iter().take(MAX_CELLS + 1).collect();
        if cells.len() > MAX_CELLS {
            return Err(ChainError::TooManyCells);
        }
        cells.sort_unstable();
        cells.dedup();
        let mut job = Job {
            finder: self,
            cells: &cells,
            progress: Progress::default(),
            on_progress: &mut on_progress,
        };
        job.best_chain()
            .continue_value()
            .ok_or(ChainError::Stopped(job.progress))
    }
}

/// A path, or `None` if there is no path. `Break` means that the search was stopped.
type Found = ControlFlow<(), Option<Vec<Vertex>>>;

/// The state of one call of [`Finder::longest`].
struct Job<'a> {
    finder: &'a Finder,
    cells: &'a [Cell],
    progress: Progress,
    on_progress: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
}

impl Job<'_> {
    fn best_chain(&mut self) -> ControlFlow<(), Option<Chain>> {
        let mut blocks = Blocks::of(&Graph::new(self.cells.len(), touching_pairs(self.cells)));
        blocks
            .components
            .order_by_key(|component| Reverse(component.size));
        for same_size in blocks
            .components
            .chunk_by(|one, other| one.size == other.size)
        {
            let mut best: Option<Vec<Vertex>> = None;
            for component in same_size {
                if best.as_ref().is_some_and(|best| best[0] < component.first) {
                    break;
                }
                best = best
                    .into_iter()
                    .chain(self.solve_component(&blocks, component)?)
                    .min();
            }
            if best.is_some() || self.finder.components == Components::Largest {
                let chain = best.map(|path| Chain::checked(&path, same_size[0].size, self.cells));
                return ControlFlow::Continue(chain);
            }
        }
        ControlFlow::Continue(None)
    }

    fn solve_component(&mut self, blocks: &Blocks, component: &Component) -> Found {
        self.progress.component = self.cells[component.first.index()];
        self.progress.size = component.size;
        let Some(mut sequence) = blocks.block_path(component) else {
            return ControlFlow::Continue(None);
        };
        if sequence.len() == 1 {
            return self.solve_blocks(&sequence);
        }
        let mut reversed: Vec<_> = sequence
            .iter()
            .rev()
            .map(|block| block.reversed())
            .collect();
        if smallest_start(reversed[0]) < smallest_start(sequence[0]) {
            std::mem::swap(&mut sequence, &mut reversed);
        }
        let Some(path) = self.solve_blocks(&sequence)? else {
            return ControlFlow::Continue(None);
        };
        let reverse_wins = smallest_start(reversed[0]) < Some(path[0])
            && self
                .solve_block(reversed[0])?
                .is_some_and(|other| other[0] < path[0]);
        if reverse_wins {
            self.solve_blocks(&reversed)
        } else {
            ControlFlow::Continue(Some(path))
        }
    }

    fn solve_blocks(&mut self, sequence: &[OrientedBlock<'_>]) -> Found {
        // Solve small blocks first: if any block has no path, the large ones need no search.
        let mut order: Vec<_> = (0..sequence.len()).collect();
        order.order_by_key(|&index| sequence[index].vertices.len());
        let mut paths = vec![Vec::new(); sequence.len()];
        self.progress.placed = 0;
        for index in order {
            let Some(path) = self.solve_block(sequence[index])? else {
                return ControlFlow::Continue(None);
            };
            self.progress.placed += path.len() - 1;
            paths[index] = path;
        }
        let mut joined = paths.concat();
        // A vertex shared by two blocks ends one path and starts the next, so it appears twice.
        joined.dedup();
        ControlFlow::Continue(Some(joined))
    }

    fn solve_block(&mut self, block: OrientedBlock<'_>) -> Found {
        let mut vertices = block.vertices.to_vec();
        if vertices.len() <= 3 {
            // In a block this small all cells touch, so any order from entry to exit is a path.
            vertices.order_by_key(|&vertex| {
                (
                    block.entry != Some(vertex),
                    block.exit == Some(vertex),
                    vertex,
                )
            });
            return ControlFlow::Continue(Some(vertices));
        }
        vertices.sort_unstable();
        let local = |end: Vertex| Vertex(vertices.partition_point(|&vertex| vertex < end) as u32);
        let cells = vertices
            .iter()
            .map(|vertex| self.cells[vertex.index()])
            .collect();
        let subproblem = Subproblem::new(cells, block.entry.map(local), block.exit.map(local));
        let answer = match self.finder.cache.get(&subproblem) {
            Some(answer) => answer,
            None => {
                let before = self.progress.placed;
                let answer = search::smallest_path(&subproblem, &mut |placed, step: Effort| {
                    self.progress.placed = before + placed;
                    self.progress.effort += step;
                    (self.on_progress)(&self.progress)
                })?;
                self.progress.placed = before;
                self.finder.cache.insert(subproblem, answer.clone());
                answer
            }
        };
        ControlFlow::Continue(
            answer.map(|path| path.iter().map(|step| vertices[step.index()]).collect()),
        )
    }
}

/// Returns the smallest vertex at which a path could start, if the chain begins in `block`.
fn smallest_start(block: OrientedBlock<'_>) -> Option<Vertex> {
    block
        .vertices
        .iter()
        .copied()
        .filter(|&vertex| block.exit != Some(vertex))
        .min()
}
