//! Places on the plane. As in Golly, x grows to the right and y downwards.

use num_bigint::{BigInt, BigUint};

use super::leaf::LEAF_LEVEL;

/// The coordinates of a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub(crate) x: BigInt,
    pub(crate) y: BigInt,
}

impl Point {
    /// Returns the cell in column `x` and row `y`.
    pub fn new(x: impl Into<BigInt>, y: impl Into<BigInt>) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
        }
    }

    /// Returns the column. Columns increase to the right.
    pub fn x(&self) -> &BigInt {
        &self.x
    }

    /// Returns the row. Rows increase downwards.
    pub fn y(&self) -> &BigInt {
        &self.y
    }

    /// Returns the point `(choose(self.x, other.x), choose(self.y, other.y))`.
    pub(super) fn each_axis<'a>(
        &'a self,
        other: &'a Self,
        choose: impl Fn(&'a BigInt, &'a BigInt) -> &'a BigInt,
    ) -> Self {
        let (x, y) = (choose(&self.x, &other.x), choose(&self.y, &other.y));
        Self::new(x.clone(), y.clone())
    }

    /// Takes an offset from a tree's origin, and returns its column and row inside its leaf.
    pub(super) fn within_leaf(&self) -> (usize, usize) {
        let low_bits = |at: &BigInt| {
            let bits = (0..LEAF_LEVEL).map(|place| usize::from(at.bit(place.into())) << place);
            bits.sum()
        };
        (low_bits(&self.x), low_bits(&self.y))
    }

    /// Returns this point moved by `right * 2^level` columns and `down * 2^level` rows.
    pub(crate) fn moved(&self, right: i64, down: i64, level: u32) -> Self {
        Self::new(
            &self.x + (BigInt::from(right) << level),
            &self.y + (BigInt::from(down) << level),
        )
    }
}

/// A rectangle of at least one cell. The default is the cell (0, 0) alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub(crate) top_left: Point,
    pub(crate) bottom_right: Point,
}

impl Bounds {
    /// Returns the rectangle with these two cells in opposite corners.
    pub fn new(one: &Point, other: &Point) -> Self {
        Self {
            top_left: one.each_axis(other, Ord::min),
            bottom_right: one.each_axis(other, Ord::max),
        }
    }

    /// Returns the first cell of the first row.
    pub fn top_left(&self) -> &Point {
        &self.top_left
    }

    /// Returns the last cell of the last row.
    pub fn bottom_right(&self) -> &Point {
        &self.bottom_right
    }

    /// Returns the number of columns.
    pub fn width(&self) -> BigUint {
        (&self.bottom_right.x - &self.top_left.x).magnitude() + 1u8
    }

    /// Returns the number of rows.
    pub fn height(&self) -> BigUint {
        (&self.bottom_right.y - &self.top_left.y).magnitude() + 1u8
    }

    /// Returns the cells that are in both rectangles, if there are any.
    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let top_left = self.top_left.each_axis(&other.top_left, Ord::max);
        let bottom_right = self.bottom_right.each_axis(&other.bottom_right, Ord::min);
        (top_left.x <= bottom_right.x && top_left.y <= bottom_right.y).then_some(Self {
            top_left,
            bottom_right,
        })
    }

    /// Returns the smallest rectangle that contains `self` and `other`.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Self {
            top_left: self.top_left.each_axis(&other.top_left, Ord::min),
            bottom_right: self.bottom_right.each_axis(&other.bottom_right, Ord::max),
        }
    }
}
