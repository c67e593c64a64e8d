//! A simple search for chains, used to compare speed and to check the library's answers.
//!
//! It tries paths depth first in dictionary order, so the first one that it finds is the smallest.
//! The unvisited cells are split into blocks (biconnected components). It backtracks unless the
//! blocks form one line from the path's last cell. It also remembers the states that failed.

use std::cmp::Reverse;
use std::collections::HashSet;

use parlor_life::chain::Cell;

/// The search gives up on a component after this many steps.
pub(crate) const MAX_STEPS: usize = 20_000;
/// Each step looks at every cell, so the search also gives up when steps × cells exceeds this.
const MAX_CELL_VISITS: usize = 200_000_000;

pub(crate) struct GaveUp;

/// Returns the longest chain in `cells`, which must be sorted. Adds the number of search steps to
/// `steps`.
pub(crate) fn longest(cells: &[Cell], steps: &mut usize) -> Result<Option<Vec<Cell>>, GaveUp> {
    let mut components = components(cells);
    components.sort_by_key(|component| Reverse(component.len()));
    for equals in components.chunk_by(|one, other| one.len() == other.len()) {
        let mut paths = Vec::new();
        for component in equals {
            let mut search = Search::new(component);
            let found = search.try_each(&(0..component.len()).collect::<Vec<_>>());
            *steps += search.steps;
            if found? {
                paths.push(search.path.iter().map(|&index| component[index]).collect());
            }
        }
        if !paths.is_empty() {
            return Ok(paths.into_iter().min());
        }
    }
    Ok(None)
}

fn neighbours(cells: &[Cell]) -> Vec<Vec<usize>> {
    let near = |middle: u32| middle.saturating_sub(1)..=middle + 1;
    let around = |cell: &Cell| {
        let square = near(cell.row())
            .flat_map(|row| near(cell.column()).map(move |column| Cell::new(row, column)));
        square
            .filter(|other| other != cell)
            .filter_map(|other| cells.binary_search(&other).ok())
            .collect()
    };
    cells.iter().map(around).collect()
}

fn components(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let neighbours = neighbours(cells);
    let mut seen = vec![false; cells.len()];
    let mut components = Vec::new();
    for first in 0..cells.len() {
        let (mut component, mut waiting) = (Vec::new(), vec![first]);
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut seen[index], true) {
                component.push(cells[index]);
                waiting.extend(&neighbours[index]);
            }
        }
        component.sort();
        components.extend(Some(component).filter(|component| !component.is_empty()));
    }
    components
}

struct Search {
    neighbours: Vec<Vec<usize>>,
    path: Vec<usize>,
    visited: Vec<bool>,
    failed: HashSet<(usize, Vec<bool>)>,
    steps: usize,
    /// This field and the next two are scratch space for `blocks_are_in_a_row`.
    discovered: Vec<usize>,
    clock: usize,
    leaf_blocks: usize,
}

impl Search {
    fn new(cells: &[Cell]) -> Self {
        Self {
            neighbours: neighbours(cells),
            path: Vec::new(),
            visited: vec![false; cells.len()],
            failed: HashSet::new(),
            steps: 0,
            discovered: vec![0; cells.len()],
            clock: 0,
            leaf_blocks: 0,
        }
    }

    fn try_each(&mut self, candidates: &[usize]) -> Result<bool, GaveUp> {
        for &head in candidates {
            if !self.visited[head] && self.step_to(head)? {
                return Ok(true);
            }
        }
        Ok(self.path.len() == self.visited.len())
    }

    fn step_to(&mut self, head: usize) -> Result<bool, GaveUp> {
        self.steps += 1;
        if self.steps > MAX_STEPS.min(MAX_CELL_VISITS / self.visited.len()) {
            return Err(GaveUp);
        }
        if !self.blocks_are_in_a_row(head) || !self.failed.insert((head, self.visited.clone())) {
            return Ok(false);
        }
        self.visited[head] = true;
        self.path.push(head);
        let found = self.try_each(&self.neighbours[head].clone())?;
        if !found {
            self.visited[head] = false;
            self.path.pop();
        }
        Ok(found)
    }

    fn blocks_are_in_a_row(&mut self, head: usize) -> bool {
        self.discovered.fill(0);
        (self.clock, self.leaf_blocks) = (0, 0);
        self.explore(head);
        self.leaf_blocks <= 1 && self.clock + self.path.len() == self.visited.len()
    }

    /// Searches depth first from `cell`, and counts leaf blocks (biconnected components) in
    /// `leaf_blocks`. Returns the low-link value of `cell`, and whether its subtree contains a
    /// block.
    fn explore(&mut self, cell: usize) -> (usize, bool) {
        self.clock += 1;
        self.discovered[cell] = self.clock;
        let (mut earliest, mut has_block) = (self.clock, false);
        for index in 0..self.neighbours[cell].len() {
            let next = self.neighbours[cell][index];
            if self.discovered[next] != 0 {
                earliest = earliest.min(self.discovered[next]);
            } else if !self.visited[next] {
                let (reached, has_block_below) = self.explore(next);
                let is_cut = reached >= self.discovered[cell];
                self.leaf_blocks += usize::from(is_cut && !has_block_below);
                has_block |= is_cut || has_block_below;
                earliest = earliest.min(reached);
            }
        }
        (earliest, has_block)
    }
}
