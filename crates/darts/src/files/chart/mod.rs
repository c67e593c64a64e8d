//! Reads and grades someone else's checkout chart.

mod grade;
mod leg;
mod read;
#[cfg(test)]
mod tests;

pub use self::grade::{Fault, Grade, GradedRoute, LegCost, Verdict};
pub use self::read::Chart;
