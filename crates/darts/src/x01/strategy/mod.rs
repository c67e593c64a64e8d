//! Chooses the aim for each dart that gives the best result over the whole leg.
//!
//! | Module | Method |
//! |---|---|
//! | `shortest_path`, `coach` | one player: a stochastic shortest path problem |
//! | `zero_sum`, `contestant`, `clusters`, `schedule` | two players: a zero-sum stochastic game |
//! | `policy_iteration` | the value of staying on a score, as after a bust |
//! | `turn`, `decision` | backward induction over the darts of one turn |
//! | `candidates` | short lists of good aims, which searches of the [`lattice`](crate::throw::lattice) extend |
//! | `coarse`, `outcomes` | one player, solved coarsely, for averages and odds |
//! | `lookahead` | the best play of one turn, for live odds |
//! | `advice`, `ties` | the aim that is advised |
//! | `tuning` | the tolerances |
//!
//! Terms that these modules share:
//!
//! The *value* of a position is what the player tries to maximise. Without an opponent, it is the
//! negative of the expected turns. In a match, it is the chance to win.
//!
//! A turn *stays* if it ends on the score that it began on, as it does after a bust. The *stay
//! value* is the value of that result, and a position's *advantage* is its value minus the stay
//! value.

mod advice;
mod candidates;
mod clusters;
mod coach;
mod coarse;
mod contestant;
mod decision;
mod lookahead;
mod outcomes;
pub(crate) mod policy_iteration;
mod schedule;
pub(crate) mod shortest_path;
#[cfg(test)]
mod tests;
mod ties;
mod tuning;
mod turn;
mod zero_sum;

pub use self::advice::Advice;
pub use self::coach::Coach;
pub(crate) use self::coarse::CoarsePlay;
pub(crate) use self::decision::{Advantage, Decision, transition};
pub(crate) use self::lookahead::Lookahead;
pub(crate) use self::outcomes::{TurnOutcome, TurnTransition};
pub(crate) use self::shortest_path::ValueTable;
pub(crate) use self::turn::Turn;
pub use self::zero_sum::{Match, Side};
