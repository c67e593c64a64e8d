//! Breadth-first search over cells without walls or zombies, from one zombie to the next.

use super::floor::{CellIndex, Floor, Ground};
use crate::Direction;

/// A reusable breadth-first search. Each run takes time only for the cells that it visits.
#[derive(Debug)]
pub(crate) struct Bfs<'floor> {
    floor: &'floor Floor<'floor>,
    /// For each cell that was reached, the direction of the step into it.
    entered_by: Vec<Option<Direction>>,
    /// The cells that were reached, nearest first.
    reached: Vec<u32>,
}

impl<'floor> Bfs<'floor> {
    pub(crate) fn new(floor: &'floor Floor<'floor>) -> Self {
        Self {
            floor,
            entered_by: vec![None; floor.size()],
            reached: Vec::new(),
        }
    }

    /// Searches from `start`, and returns the number of cells reached. It enters a zombie's cell
    /// but does not go beyond it. `enters(previous, cell, steps)` decides whether to enter a cell,
    /// and is not called again for a cell that was entered.
    pub(crate) fn run(
        &mut self,
        start: CellIndex,
        mut enters: impl FnMut(CellIndex, CellIndex, u32) -> bool,
    ) -> usize {
        for old in self.reached.drain(..) {
            self.entered_by[old as usize] = None;
        }
        self.reached.push(start as u32);
        let (mut level, mut steps) = (0..1, 0);
        while !level.is_empty() {
            steps += 1;
            for index in level.clone() {
                let cell = self.reached[index] as CellIndex;
                if cell != start && self.floor.ground(cell) != Ground::Free {
                    continue;
                }
                for (way, next) in Direction::ALL.into_iter().zip(self.floor.around(cell)) {
                    let is_open = self.floor.ground(next) != Ground::Blocked && next != start;
                    if is_open && self.entered_by[next].is_none() && enters(cell, next, steps) {
                        self.entered_by[next] = Some(way);
                        self.reached.push(next as u32);
                    }
                }
            }
            level = level.end..self.reached.len();
        }
        self.reached.len()
    }

    /// Returns a shortest walk from `from` to `to` that passes no zombie. Such a walk must exist.
    pub(crate) fn walk(&mut self, from: CellIndex, to: CellIndex) -> Vec<Direction> {
        let mut has_arrived = from == to;
        self.run(from, |_, cell, _| {
            let is_needed = !has_arrived;
            has_arrived |= cell == to;
            is_needed
        });
        let (mut walk, mut cell) = (Vec::new(), to);
        while cell != from {
            let way = self.entered_by[cell].expect("free floor joins each kill to the next");
            walk.push(way);
            cell = self.floor.behind(cell, way);
        }
        walk.reverse();
        walk
    }
}
