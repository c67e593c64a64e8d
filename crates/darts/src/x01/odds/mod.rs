//! Computes how many turns a leg takes, and from that a player's averages and the odds of a match.

mod averages;
mod chain;
mod format;
mod match_odds;
#[cfg(test)]
mod tests;

pub use self::averages::Averages;
pub use self::format::{MatchFormat, Scoreline};
pub use self::match_odds::{HeadStart, Odds};
