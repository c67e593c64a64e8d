//! The path problem for one block, and a cache of the answers found so far.
//!
//! Moving a set of cells changes neither which of them touch nor their order. So each subproblem is
//! moved to the origin, and blocks of the same shape share one answer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::Cell;
use super::graph::Vertex;

/// The cache is emptied when it holds more than this many cells. Each cell takes 12 bytes.
const MAX_CACHED_CELLS: usize = 1 << 22;

/// Cells that one path must visit. If `entry` or `exit` is set, the path must start or end there.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Subproblem {
    /// Sorted by row, then column. A [`Vertex`] of the subproblem is an index into this list.
    pub(super) cells: Vec<Cell>,
    pub(super) entry: Option<Vertex>,
    pub(super) exit: Option<Vertex>,
}

impl Subproblem {
    pub(super) fn new(mut cells: Vec<Cell>, entry: Option<Vertex>, exit: Option<Vertex>) -> Self {
        let top = cells.first().map_or(0, |cell| cell.row());
        let left = cells.iter().map(|cell| cell.column()).min().unwrap_or(0);
        for cell in &mut cells {
            *cell = Cell::new(cell.row() - top, cell.column() - left);
        }
        Self { cells, entry, exit }
    }
}

/// The first path in dictionary order through all the cells, or `None` if no such path exists.
pub(super) type Answer = Option<Arc<[Vertex]>>;

/// The answers found so far, shared between threads.
#[derive(Debug, Default)]
pub(super) struct Cache(Mutex<Answers>);

#[derive(Debug, Default)]
struct Answers {
    by_subproblem: FxHashMap<Subproblem, Answer>,
    cells: usize,
}

impl Cache {
    pub(super) fn get(&self, subproblem: &Subproblem) -> Option<Answer> {
        self.lock().by_subproblem.get(subproblem).cloned()
    }

    pub(super) fn insert(&self, subproblem: Subproblem, answer: Answer) {
        let mut answers = self.lock();
        if answers.cells > MAX_CACHED_CELLS {
            *answers = Answers::default();
        }
        answers.cells += subproblem.cells.len();
        answers.by_subproblem.insert(subproblem, answer);
    }

    fn lock(&self) -> MutexGuard<'_, Answers> {
        // The cache holds only finished answers, so it is valid even if another thread panicked.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
