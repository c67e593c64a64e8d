//! Measures a player's skill from the darts that they threw.
//!
//! `throws` takes one player's darts from a log. For practice darts, `circle` and `ellipse`
//! maximise the `likelihood`, and `target`, `clock` and `centring` check the darts' targets. For
//! whole legs, `legs` and `doubles` find the two skills.

mod centring;
mod circle;
mod clock;
mod doubles;
mod ellipse;
mod legs;
#[cfg(test)]
mod legs_tests;
mod likelihood;
mod mixture;
mod target;
#[cfg(test)]
mod tests;
mod throws;

pub use self::circle::Fit;
pub use self::doubles::DoublesFit;
pub use self::ellipse::EllipseFit;
pub use self::throws::Throws;
