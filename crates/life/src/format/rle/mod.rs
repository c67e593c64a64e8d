//! Run-length encoding, the usual format of Life patterns.
//!
//! ```text
//! #CXRLE Pos=-1,-1 Gen=4            optional: the top left cell, and the generation
//! x = 3, y = 3, rule = B3/S23       optional: the size, and the rule
//! bo$2bo$3o!                        b dead, o live, $ next row, each after an optional count
//! ```
//!
//! With more than two states, `.` is state 0, `A` to `X` are the states 1 to 24, `pA` is 25, `qA` is
//! 49, and so on up to `yO`, which is 255.

mod body;
pub(super) mod extension;
mod header;
mod read;
mod runs;
mod short_runs;
mod write;

pub(super) use self::body::Body;
pub(super) use self::read::read;
pub(super) use self::runs::{Dialect, Runs};
pub(super) use self::write::write;

/// The number of capital letters that stand for states.
const LETTERS: u8 = 24;
