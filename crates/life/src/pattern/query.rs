//! Tests single cells, lists cells, and compares two sets of cells.

use std::iter::{FusedIterator, zip};

use rustc_hash::FxHashSet;

use super::cells::Cells;
use super::leaf::{LEAF_LEVEL, LEAF_SIDE, Leaf};
use super::node::NodeId;
use super::place::Point;

impl Cells {
    /// Returns whether this cell is alive.
    pub fn contains(&self, cell: &Point) -> bool {
        self.state(cell) != 0
    }

    /// Returns the live cells, quadrant by quadrant. The iterator is lazy, so it works on huge
    /// patterns.
    ///
    /// ```
    /// use parlor_life::pattern::{Cells, Point};
    ///
    /// let cells: Cells = [(-1, 5), (0, 5)].into_iter().collect();
    /// assert_eq!(cells.iter().count(), 2);
    /// assert!(cells.iter().all(|cell| cells.contains(&cell)));
    /// assert!(!cells.contains(&Point::new(1, 5)));
    /// ```
    pub fn iter(&self) -> LiveCells<'_> {
        LiveCells {
            cells: self,
            pending: vec![(self.level, self.root, self.origin.clone())],
            leaf: (NodeId::EMPTY, Leaf::default(), Point::default()),
        }
    }

    /// Returns how far `other` must move right and down to equal these cells, or `None` if the
    /// shapes differ.
    ///
    /// ```
    /// use parlor_life::pattern::{Cells, Point};
    ///
    /// let here: Cells = [(0, 0), (1, 0)].into_iter().collect();
    /// let there: Cells = [(7, -2), (8, -2)].into_iter().collect();
    /// assert_ne!(there, here);
    /// assert_eq!(there.displacement_from(&here), Some(Point::new(7, -2)));
    /// ```
    pub fn displacement_from(&self, other: &Self) -> Option<Point> {
        let [to, from] = [self, other].map(|cells| cells.bounds().unwrap_or_default().top_left);
        let displacement = Point::new(to.x - from.x, to.y - from.y);
        (*self == other.translated(&displacement)).then_some(displacement)
    }

    /// Returns the same cells, moved right by `by.x()` and down by `by.y()`.
    #[must_use]
    pub fn translated(&self, by: &Point) -> Self {
        Self {
            origin: Point::new(&self.origin.x + &by.x, &self.origin.y + &by.y),
            ..self.clone()
        }
    }

    /// Compares two trees whose roots cover the same square. Each pair of nodes is visited once.
    fn has_same_tree(&self, other: &Self) -> bool {
        let mut pairs = FxHashSet::from_iter([(self.root, other.root)]);
        for level in (LEAF_LEVEL + 1..=self.level).rev() {
            let parts =
                |(ours, theirs)| zip(self.quadrants(level, ours), other.quadrants(level, theirs));
            pairs = pairs.into_iter().flat_map(parts).collect();
        }
        let plane = |stack: &[Leaf], index: usize| stack.get(index).copied().unwrap_or_default();
        let planes = 0..self.plane_count().max(other.plane_count());
        pairs.into_iter().all(|(ours, theirs)| {
            let (ours, theirs) = (self.stack(ours), other.stack(theirs));
            (planes.clone()).all(|index| plane(ours, index) == plane(theirs, index))
        })
    }
}

/// Equal if every cell has the same state, even if the two quadtrees are aligned differently.
impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.bounds() == other.bounds()
            && self.population() == other.population()
            && match other.cropped(&self.origin, self.level) {
                Ok(aligned) => self.has_same_tree(&aligned),
                Err(_) => self
                    .states()
                    .all(|(cell, state)| other.state(&cell) == state),
            }
    }
}

impl Eq for Cells {}

/// The iterator of [`Cells::iter`].
#[derive(Clone, Debug)]
pub struct LiveCells<'a> {
    cells: &'a Cells,
    /// The nodes still to visit, each with its level and its top left cell.
    pending: Vec<(u32, NodeId, Point)>,
    /// The current leaf, its cells that have not been returned yet, and its top left cell.
    leaf: (NodeId, Leaf, Point),
}

impl LiveCells<'_> {
    pub(super) fn next_with_state(&mut self) -> Option<(Point, u8)> {
        loop {
            let (node, Leaf(rows), corner) = &mut self.leaf;
            if let Some(y) = (0..LEAF_SIDE).find(|&y| rows[y] != 0) {
                let x = rows[y].trailing_zeros();
                rows[y] &= rows[y] - 1;
                let state = Leaf::state(self.cells.stack(*node), x as usize, y);
                return Some((Point::new(&corner.x + x, &corner.y + y), state));
            }
            let (level, node, corner) = self.pending.pop()?;
            if level == LEAF_LEVEL {
                self.leaf = (node, *self.cells.leaf(node), corner);
                continue;
            }
            let parts = zip(0..4_i32, self.cells.quadrants(level, node)).rev();
            for (at, part) in parts.filter(|(_, part)| !part.is_empty()) {
                let corner = corner.moved((at % 2).into(), (at / 2).into(), level - 1);
                self.pending.push((level - 1, part, corner));
            }
        }
    }
}

impl Iterator for LiveCells<'_> {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        self.next_with_state().map(|(cell, _)| cell)
    }
}

impl FusedIterator for LiveCells<'_> {}

impl<'a> IntoIterator for &'a Cells {
    type Item = Point;
    type IntoIter = LiveCells<'a>;

    fn into_iter(self) -> LiveCells<'a> {
        self.iter()
    }
}
