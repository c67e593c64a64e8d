//! The eight symmetries of the square: the dihedral group of order 8.
//!
//! Each is an exchange of x and y, or none, followed by a change of sign of x, y, both or neither.
//! A node is oriented by orienting its quadrants and moving them to their new corners.

use std::array;
use std::sync::Arc;

use num_bigint::BigInt;

use crate::pattern::leaf::LEAF_SIDE;
use crate::pattern::node::Quadrants;
use crate::pattern::tree::Tree;
use crate::pattern::{Cells, Leaf, Pattern, PatternError, Point};

/// A rotation or a reflection that leaves the cell (0, 0) in place. The names are lifelib's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// No change.
    #[default]
    Identity,
    /// A quarter turn anticlockwise: (x, y) goes to (y, −x).
    Rot90,
    /// A half turn: (x, y) goes to (−x, −y).
    Rot180,
    /// A quarter turn clockwise: (x, y) goes to (−y, x).
    Rot270,
    /// Exchanges left and right: (x, y) goes to (−x, y).
    FlipX,
    /// Exchanges top and bottom: (x, y) goes to (x, −y).
    FlipY,
    /// A reflection in the main diagonal: (x, y) goes to (y, x).
    SwapXy,
    /// A reflection in the other diagonal: (x, y) goes to (−y, −x).
    SwapXyFlip,
}

impl Orientation {
    /// All eight orientations.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rot90,
        Self::Rot180,
        Self::Rot270,
        Self::FlipX,
        Self::FlipY,
        Self::SwapXy,
        Self::SwapXyFlip,
    ];

    fn swaps_axes(self) -> bool {
        use Orientation::*;
        matches!(self, Rot90 | Rot270 | SwapXy | SwapXyFlip)
    }

    /// Returns whether x, and whether y, changes its sign after the axes have been exchanged.
    fn flips(self) -> [bool; 2] {
        use Orientation::*;
        [
            matches!(self, Rot180 | Rot270 | FlipX | SwapXyFlip),
            matches!(self, Rot90 | Rot180 | FlipY | SwapXyFlip),
        ]
    }

    fn of_quadrants(self, quadrants: &Quadrants) -> Quadrants {
        let [flip_x, flip_y] = self.flips().map(usize::from);
        array::from_fn(|at| {
            let (x, y) = ((at % 2) ^ flip_x, (at / 2) ^ flip_y);
            quadrants[if self.swaps_axes() {
                2 * x + y
            } else {
                2 * y + x
            }]
        })
    }

    fn of_leaf(self, leaf: &Leaf) -> Leaf {
        let Leaf(mut rows) = if self.swaps_axes() {
            leaf.transposed()
        } else {
            *leaf
        };
        let [flip_x, flip_y] = self.flips();
        if flip_x {
            rows = rows.map(u16::reverse_bits);
        }
        if flip_y {
            rows.reverse();
        }
        Leaf(rows)
    }
}

impl Leaf {
    /// Exchanges x and y, by exchanging the two off-diagonal quadrants of every square of side 16,
    /// then 8, 4 and 2.
    pub(crate) fn transposed(&self) -> Self {
        let mut rows = self.0;
        for (half, low_bits) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
            for y in (0..LEAF_SIDE).filter(|y| y & half == 0) {
                let differences = (rows[y] >> half ^ rows[y + half]) & low_bits;
                rows[y] ^= differences << half;
                rows[y + half] ^= differences;
            }
        }
        Self(rows)
    }
}

impl Cells {
    /// Returns the cells rotated or reflected around the cell (0, 0).
    ///
    /// ```
    /// use parlor_life::pattern::{Cells, Orientation};
    ///
    /// let row = Cells::from_iter([(0, 0), (1, 0)]);
    /// assert_eq!(row.oriented(Orientation::Rot90), Cells::from_iter([(0, 0), (0, -1)]));
    /// ```
    #[must_use]
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let leaves = |leaves: &[Leaf]| {
            leaves
                .iter()
                .map(|leaf| orientation.of_leaf(leaf))
                .collect()
        };
        let level = |nodes: &Vec<_>| {
            nodes
                .iter()
                .map(|node| orientation.of_quadrants(node))
                .collect()
        };
        let tree = Tree {
            leaves: leaves(&self.tree.leaves),
            planes: leaves(&self.tree.planes),
            branches: self.tree.branches.iter().map(level).collect(),
            ..*self.tree
        };
        let Point { x, y } = &self.origin;
        let (x, y) = if orientation.swaps_axes() {
            (y, x)
        } else {
            (x, y)
        };
        let start = |old: &BigInt, flips: bool| match flips {
            true => 1 - old - (BigInt::from(1) << self.level),
            false => old.clone(),
        };
        let [flip_x, flip_y] = orientation.flips();
        Self {
            tree: Arc::new(tree),
            origin: Point::new(start(x, flip_x), start(y, flip_y)),
            ..*self
        }
    }
}

impl Pattern {
    /// Returns the pattern rotated or reflected. On the unbounded plane, the cell (0, 0) stays in
    /// place. Any other grid turns with its cells, around its own centre. The rule does not change.
    ///
    /// # Errors
    ///
    /// If the grid has twisted or shifted edges.
    pub fn oriented(&self, orientation: Orientation) -> Result<Self, PatternError> {
        let topology = match orientation {
            Orientation::Identity => return Ok(self.clone()),
            _ if !self.topology.has_plain_edges() => return Err(PatternError::CannotOrient),
            _ if orientation.swaps_axes() => self.topology.transposed(),
            _ => self.topology,
        };
        // The centre of an even side is half a cell before 0.
        let [flip_x, flip_y] = orientation.flips();
        let [right, down] =
            [(topology.columns(), flip_x), (topology.rows(), flip_y)].map(|(side, flips)| {
                side.filter(|_| flips)
                    .map_or(0, |side| side.start + side.end - 1)
            });
        let cells = self.cells.oriented(orientation);
        Ok(Self {
            topology,
            ..self.advanced(
                cells.translated(&Point::new(right, down)),
                self.generation.clone(),
            )
        })
    }
}
