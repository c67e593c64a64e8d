//! Golly's macrocell format: a quadtree with one line for each distinct node, children first.
//!
//! ```text
//! [M2]
//! #R B3/S23           optional: the rule
//! #G 100              optional: the generation
//! $$$$$$$.......*$    node 1: 8 by 8 cells, with `$` after each row
//! $$$$$$$**$          node 2
//! 4 1 2 0 0           node 3: 2^4 cells a side, then its four quadrants; 0 is empty
//! ```
//!
//! With more than two states, the smallest nodes are 2 by 2 cells: `1 0 3 3 0` is level 1 and four
//! states.
//!
//! The last node is the root, and its south-east quadrant starts at the cell (0, 1).

mod octet;
mod read;
mod write;

use num_bigint::BigInt;

pub(super) use self::read::read;
pub(super) use self::write::write;
use crate::pattern::Point;

/// Returns the position of the top left cell of a root node at `level`.
fn root_corner(level: u32) -> Point {
    let half = BigInt::from(1) << (level - 1);
    Point::new(-&half, 1 - half)
}
