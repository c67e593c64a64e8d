//! The operations of the Game of Life.

pub mod algebra;
pub mod census;
pub mod chain;
pub mod check;
pub mod colours;
pub mod course;
pub mod figure;
pub mod generations;
pub mod identify;
pub mod identity;
pub mod pattern;
mod progress;
pub mod run;
pub mod simulation;
