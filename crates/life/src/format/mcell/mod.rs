//! The file format of the program Mirek's Cellebration.
//!
//! ```text
//! #MCell 4.20
//! #GAME Life
//! #RULE 23/3        survival first; `#GOLLY` gives a rule as Golly spells it
//! #BOARD 80x60      optional: a bounded plane, or with `#WRAP 1` a torus
//! #D A comment
//! #L .A$2.A$3A      runs, as in RLE, with a letter for each state
//! ```
//!
//! The format has no place for a position or a generation, so we keep them in RLE's `#CXRLE` line.
//! Golly ignores that line, and centres the cells on the board.

mod read;
mod write;

use num_bigint::{BigInt, BigUint};

pub(super) use self::read::read;
pub(super) use self::write::write;
use crate::pattern::{BoundedGrid, Bounds, Point};

const LIFE: &str = "Life";
const GENERATIONS: &str = "Generations";
const LARGER_THAN_LIFE: &str = "Larger than Life";

/// Returns where Golly puts the top left corner of the `live` cells. The left and top margins are
/// rounded up.
pub(super) fn centred(live: &Bounds, grid: BoundedGrid) -> Point {
    let board = grid.bounds();
    let margin = |side: usize, used: BigUint| (BigInt::from(side + 1) - BigInt::from(used)) / 2;
    Point::new(
        board.top_left().x() + margin(grid.width(), live.width()),
        board.top_left().y() + margin(grid.height(), live.height()),
    )
}
