//! Finds routes: the beds that finish a score, or that set up a finish for the next turn.

mod bed_play;
mod conventions;
mod leg;
#[cfg(test)]
mod leg_tests;
mod planner;
mod targets;
#[cfg(test)]
mod tests;

pub use self::leg::LegPlanner;
pub use self::planner::{Checkout, Miss, Planner};

/// The criterion for choosing the best route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// End the leg in the fewest turns, on average. [`LegPlanner`] finds such routes.
    Leg,
    /// Maximise the chance to finish in this turn. [`Planner`] finds such routes.
    Turn,
}
