//! Reads the user's files: logs of darts (`log`), saved matches (`saved`) and checkout charts
//! (`chart`). `fit` measures a skill from a log.

pub(crate) mod chart;
pub(crate) mod column;
pub(crate) mod fit;
mod json;
pub(crate) mod log;
pub(crate) mod roster;
mod saved;
mod sheet;
mod source;
