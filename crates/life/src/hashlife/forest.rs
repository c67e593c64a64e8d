//! Every square that HashLife has met, each stored once, and what is known of its future.

use std::ops::{Index, IndexMut};

use super::schedule::Pace;
use super::table::{Entry, Id, Table};
use crate::pattern::{LEAF_LEVEL, Leaf};

/// The lowest level of nodes: 32 by 32 cells, in four leaves.
pub(super) const BASE_LEVEL: u32 = LEAF_LEVEL + 1;

/// The outcome of a node that has not been advanced.
pub(super) const UNKNOWN: Id = Id(u32::MAX);
/// The outcome of a node that is waiting to be advanced. It lies between [`UNKNOWN`] and every real number.
pub(super) const QUEUED: Id = Id(u32::MAX - 1);

/// North-west, north-east, south-west and south-east.
pub(super) type Quadrants = [Id; 4];

/// The 16 grandchildren of a node, by row and then column.
pub(super) struct Sixteenths([[Id; 4]; 4]);

impl Sixteenths {
    /// The two by two of them that start in this column and row.
    #[inline]
    fn square(&self, column: usize, row: usize) -> Quadrants {
        let (north, south) = (&self.0[row], &self.0[row + 1]);
        [
            north[column],
            north[column + 1],
            south[column],
            south[column + 1],
        ]
    }

    #[inline]
    pub(super) fn middle(&self) -> Quadrants {
        self.square(1, 1)
    }

    /// The squares that straddle the node's quadrants: north, west, middle, east and south.
    #[inline]
    pub(super) fn straddling_squares(&self) -> [Quadrants; 5] {
        [
            self.square(1, 0),
            self.square(0, 1),
            self.middle(),
            self.square(2, 1),
            self.square(1, 2),
        ]
    }

    /// Whether only the middle four have live cells.
    pub(super) fn has_empty_rim(&self) -> bool {
        let live = |ids: &[Id]| ids.iter().filter(|&&id| id != Id::EMPTY).count();
        live(&self.middle()) == live(self.0.as_flattened())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) quadrants: Quadrants,
    /// The centre at [`Pace::Full`], a square of the level below.
    pub(super) outcome: Id,
}

impl Entry for Node {
    type Key = Quadrants;

    const EMPTY: Self = Self {
        quadrants: [Id::EMPTY; 4],
        outcome: Id::EMPTY,
    };

    fn new(quadrants: Quadrants) -> Self {
        Self {
            quadrants,
            outcome: UNKNOWN,
        }
    }

    fn key(&self) -> &Quadrants {
        &self.quadrants
    }
}

impl Entry for Leaf {
    type Key = Self;

    const EMPTY: Self = Self([0; 16]);

    fn new(leaf: Self) -> Self {
        leaf
    }

    fn key(&self) -> &Self {
        self
    }
}

/// The nodes of one level.
pub(super) struct Layer {
    pub(super) nodes: Table<Node>,
    /// Outcomes at [`Pace::Partial`]. Most jumps need none on the crowded low levels, so they are
    /// kept apart from the nodes, and the list grows only when it is used.
    pub(super) partial_outcomes: Vec<Id>,
}

impl Layer {
    fn new() -> Self {
        Self {
            nodes: Table::new(),
            partial_outcomes: vec![Id::EMPTY],
        }
    }

    /// Visits the outcome of each of `ids`, along with its position in that list.
    #[inline(always)]
    pub(super) fn visit_outcomes(
        &mut self,
        ids: &[Id],
        pace: Pace,
        mut visit: impl FnMut(usize, &mut Id),
    ) {
        let ids = ids.iter().enumerate();
        match pace {
            Pace::Full => {
                let nodes = self.nodes.entries_mut();
                ids.for_each(|(position, id)| visit(position, &mut nodes[id.index()].outcome));
            }
            Pace::Partial => {
                self.partial_outcomes.resize(self.nodes.len(), UNKNOWN);
                ids.for_each(|(position, id)| {
                    visit(position, &mut self.partial_outcomes[id.index()])
                });
            }
        }
    }

    pub(super) fn known_outcome(&self, id: Id, pace: Pace) -> Option<Id> {
        let outcome = match pace {
            Pace::Full => self.nodes[id].outcome,
            Pace::Partial => *self.partial_outcomes.get(id.index())?,
        };
        (outcome != UNKNOWN && outcome != QUEUED).then_some(outcome)
    }

    #[inline]
    pub(super) fn sixteenths(&self, quadrants: Quadrants) -> Sixteenths {
        let child = |quadrant: usize| self.nodes[quadrants[quadrant]].quadrants;
        let row = |west: Quadrants, east: Quadrants, at: usize| {
            [west[at], west[at + 1], east[at], east[at + 1]]
        };
        let (north_west, north_east, south_west, south_east) =
            (child(0), child(1), child(2), child(3));
        Sixteenths([
            row(north_west, north_east, 0),
            row(north_west, north_east, 2),
            row(south_west, south_east, 0),
            row(south_west, south_east, 2),
        ])
    }
}

/// The leaves, and a [`Layer`] for each level above them.
pub(super) struct Forest {
    pub(super) leaves: Table<Leaf>,
    layers: Vec<Layer>,
}

impl Forest {
    pub(super) fn new() -> Self {
        Self {
            leaves: Table::new(),
            layers: vec![Layer::new()],
        }
    }

    pub(super) fn top_level(&self) -> u32 {
        LEAF_LEVEL + self.layers.len() as u32
    }

    /// The number of distinct squares of `level`.
    pub(super) fn count(&self, level: u32) -> usize {
        match level {
            LEAF_LEVEL => self.leaves.len(),
            _ => self[level].nodes.len(),
        }
    }

    /// The most memory that a square of `level` takes.
    pub(super) fn bytes_per_square(level: u32) -> usize {
        match level {
            LEAF_LEVEL => Table::<Leaf>::BYTES_PER_ENTRY,
            _ => Table::<Node>::BYTES_PER_ENTRY + size_of::<Id>(),
        }
    }

    /// The most memory that all the squares take.
    pub(super) fn bytes(&self) -> usize {
        (LEAF_LEVEL..=self.top_level())
            .map(|level| self.count(level) * Self::bytes_per_square(level))
            .sum()
    }

    /// The node of `level` with these quadrants.
    pub(super) fn join(&mut self, level: u32, quadrants: Quadrants) -> Id {
        while self.top_level() < level {
            self.layers.push(Layer::new());
        }
        self[level].nodes.intern(&quadrants)
    }

    pub(super) fn forget_partial_outcomes(&mut self) {
        for layer in &mut self.layers {
            layer.partial_outcomes.truncate(1);
        }
    }
}

impl Index<u32> for Forest {
    type Output = Layer;

    #[inline]
    fn index(&self, level: u32) -> &Layer {
        &self.layers[(level - BASE_LEVEL) as usize]
    }
}

impl IndexMut<u32> for Forest {
    #[inline]
    fn index_mut(&mut self, level: u32) -> &mut Layer {
        &mut self.layers[(level - BASE_LEVEL) as usize]
    }
}
