//! Measures a player's skill from the darts that they threw.
//!
//! The module `throws` reads the file, and `roles` decides what each column holds. `circle` and
//! `ellipse` maximise the `likelihood`. `target`, `legs` and `centring` check the darts' targets.

mod cells;
mod centring;
mod circle;
mod coordinates;
mod dart;
mod ellipse;
mod legs;
mod likelihood;
mod lines;
mod names;
mod roles;
mod target;
#[cfg(test)]
mod tests;
mod throws;

pub use self::circle::Fit;
pub use self::ellipse::EllipseFit;
pub use self::throws::{ReadOptions, Throws};
