//! Cells as a sorted list, and how to divide such a list into clusters.

use std::ops::{Add, Mul, Sub};

use crate::sort::Sort;

/// Cells this close share a neighbour. Cells further apart cannot interact in the next generation.
pub(super) const INTERACTION_RANGE: i32 = 2;

/// A cell, or the offset between two. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Cell {
    pub(super) y: i32,
    pub(super) x: i32,
}

impl Cell {
    pub(super) const fn new(x: i32, y: i32) -> Self {
        Self { y, x }
    }

    /// Returns the 3 by 3 block around this cell, in reading order.
    pub(super) fn block(self) -> impl Iterator<Item = Self> {
        (0..9).map(move |at| self + Self::new(at % 3 - 1, at / 3 - 1))
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Cell {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Cells in reading order. A cell in state `s` is listed `s` times, so only the dying cells of a
/// Generations rule occur more than once. Moving, turning and comparing then need no code for states.
pub(super) type Shape = Vec<Cell>;

/// Returns each distinct cell of `shape`, with its state.
pub(super) fn states(shape: &[Cell]) -> impl Iterator<Item = (Cell, u8)> {
    let runs = shape.chunk_by(Cell::eq);
    runs.map(|run| (run[0], run.len() as u8))
}

/// Returns the top left and bottom right corners of the bounding box. `cells` must not be empty.
pub(super) fn corners(cells: &[Cell]) -> [Cell; 2] {
    cells.iter().fold([cells[0]; 2], |[first, last], cell| {
        [
            Cell::new(first.x.min(cell.x), first.y.min(cell.y)),
            Cell::new(last.x.max(cell.x), last.y.max(cell.y)),
        ]
    })
}

/// Links each of `cells` to the cells of `others` that are in the same row as `cell + offset`, and
/// at most `range` columns from it.
///
/// `link` gets two indexes. It is called only for the first and the last match in `others`, because
/// any match between those two is close to one of them.
pub(super) fn link_across(
    cells: &[Cell],
    others: &[Cell],
    offset: Cell,
    range: i32,
    mut link: impl FnMut(usize, usize),
) {
    let (mut start, mut end) = (0, 0);
    for (index, &cell) in cells.iter().enumerate() {
        while others
            .get(start)
            .is_some_and(|&other| other < cell + offset - Cell::new(range, 0))
        {
            start += 1;
        }
        while others
            .get(end)
            .is_some_and(|&other| other <= cell + offset + Cell::new(range, 0))
        {
            end += 1;
        }
        if start < end {
            link(index, start);
            link(index, end - 1);
        }
    }
}

/// Calls `link` on pairs of indexes of cells that are at most `range` apart. It may skip a pair if
/// other pairs already connect those two cells.
fn link_within(cells: &[Cell], range: i32, mut link: impl FnMut(usize, usize)) {
    for (index, pair) in cells.windows(2).enumerate() {
        if pair[1] <= pair[0] + Cell::new(range, 0) {
            link(index, index + 1);
        }
    }
    (1..=range).for_each(|up| link_across(cells, cells, Cell::new(0, -up), range, &mut link));
}

/// A union-find structure. Each set is identified by its smallest member.
pub(super) struct DisjointSets(Vec<u32>);

impl DisjointSets {
    pub(super) fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    pub(super) fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    pub(super) fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.find(one), self.find(other));
        self.0[one.max(other)] = one.min(other) as u32;
    }
}

/// Groups items by label. Groups are sorted by label, and items keep their order within a group.
pub(super) fn group_by_label<T: Copy>(items: impl Iterator<Item = (usize, T)>) -> Vec<Vec<T>> {
    let mut items: Vec<_> = items.collect();
    items.order_by_key(|&(label, _)| label);
    let groups = items.chunk_by(|one, other| one.0 == other.0);
    groups
        .map(|group| group.iter().map(|&(_, item)| item).collect())
        .collect()
}

/// Divides `cells` into clusters that cannot interact as long as all live cells stay within
/// `envelope`. `envelope` must contain all of `cells`.
pub(super) fn clusters(cells: &[Cell], envelope: &[Cell]) -> Vec<Shape> {
    let mut sets = DisjointSets::new(envelope.len());
    link_within(envelope, INTERACTION_RANGE, |one, other| {
        sets.join(one, other);
    });
    group_by_label(cells.iter().map(|cell| {
        (
            sets.find(envelope.partition_point(|other| other < cell)),
            *cell,
        )
    }))
}
