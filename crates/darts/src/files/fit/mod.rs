//! A player's skill, from the darts that they threw.

mod cells;
mod centring;
mod circle;
mod coordinates;
mod dart;
mod ellipse;
mod legs;
mod likelihood;
mod names;
mod roles;
mod target;
#[cfg(test)]
mod tests;
mod throws;

pub use self::circle::Fit;
pub use self::ellipse::EllipseFit;
pub use self::throws::{ReadOptions, Throws};
