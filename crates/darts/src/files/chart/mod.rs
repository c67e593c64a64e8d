//! Someone else's checkout chart: read, and then graded.

mod grade;
mod leg;
mod read;
#[cfg(test)]
mod tests;

pub use self::grade::{Fault, Grade, GradedRoute, LegCost, Verdict};
pub use self::read::Chart;
