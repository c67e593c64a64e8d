//! A node's parts, and the squares that can be put together from them.

use super::id::Id;

/// Levels count up from the leaves, whose size in cells depends on the rule.
pub(super) const LEAF_LEVEL: u32 = 0;

/// The lowest level of nodes, which are four leaves.
pub(super) const BASE_LEVEL: u32 = LEAF_LEVEL + 1;

/// North-west, north-east, south-west and south-east.
pub(super) type Quadrants = [Id; 4];

/// The 16 grandchildren of a node, by row and then column.
pub(super) struct Grandchildren([[Id; 4]; 4]);

impl Grandchildren {
    #[inline]
    pub(super) fn new([north_west, north_east, south_west, south_east]: [Quadrants; 4]) -> Self {
        let top = |west: Quadrants, east: Quadrants| [west[0], west[1], east[0], east[1]];
        let bottom = |west: Quadrants, east: Quadrants| [west[2], west[3], east[2], east[3]];
        Self([
            top(north_west, north_east),
            bottom(north_west, north_east),
            top(south_west, south_east),
            bottom(south_west, south_east),
        ])
    }

    /// Returns the 2 by 2 group of grandchildren whose top left is at this column and row.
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

    /// Returns the five half-size squares that cross quadrant borders, in the order north, west,
    /// middle, east, south.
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

    /// Returns whether the outer twelve grandchildren are all empty.
    pub(super) fn has_empty_rim(&self) -> bool {
        let live = |ids: &[Id]| ids.iter().filter(|&&id| id != Id::EMPTY).count();
        live(&self.middle()) == live(self.0.as_flattened())
    }
}
