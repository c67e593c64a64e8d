//! Reads the user's files: a player's throws (`fit`), and checkout charts (`chart`).

pub(crate) mod chart;
pub(crate) mod column;
pub(crate) mod fit;
pub(crate) mod roster;
mod sheet;
mod source;
