//! Computes how many turns a leg takes, and from that a player's averages and the odds of a match.
//!
//! | Modules | Job |
//! |---|---|
//! | `chain`, `turns_left` | how many turns one player needs |
//! | `averages`, `two_skills`, `practice` | conversion between σ and the figures that players know |
//! | `format`, `state`, `pairing` | a match, and the chance of each result |
//! | `match_odds`, `live` | the odds before and during a match |
//! | `head_start`, `handicaps` | fair starting scores |

mod averages;
mod chain;
mod format;
mod handicaps;
mod head_start;
mod live;
#[cfg(test)]
mod live_tests;
mod match_odds;
mod pairing;
mod practice;
mod state;
#[cfg(test)]
mod tests;
mod turns_left;
mod two_skills;
#[cfg(test)]
mod two_skills_tests;

pub use self::averages::Averages;
pub use self::format::{MatchFormat, Scoreline};
pub use self::handicaps::Handicaps;
pub use self::head_start::HeadStart;
pub use self::live::{Chances, LiveOdds};
pub use self::match_odds::Odds;
pub use self::practice::{Improvement, Practice};
pub use self::state::MatchState;
