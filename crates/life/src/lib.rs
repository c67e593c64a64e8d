//! Runs any Life-like pattern, and finds exact longest chains of live cells.

pub mod chain;
pub mod course;
mod dense;
pub mod format;
mod grid;
mod hashlife;
mod kernel;
pub mod pattern;
#[cfg(test)]
mod plain;
mod rule;
pub mod simulation;
mod tiles;

pub use grid::*;
pub use rule::*;
