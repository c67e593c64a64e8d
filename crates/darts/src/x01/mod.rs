//! The game of x01, such as 501: its rules, and the best way to play it.
//!
//! | Modules | Job |
//! |---|---|
//! | `rules`, `game`, `position`, `route` | the rules |
//! | `scorer` | keeps the score and the statistics of a leg or a match |
//! | `per_skill` | which of a player's two skills a dart is thrown with |
//! | `count` | counts and lists checkouts |
//! | `checkout` | the best route, for a player who aims at beds |
//! | `scoring`, `strategy` | the best aim anywhere: to score most, to end the leg or to win |
//! | `intent`, `phrases` | which bed an aim is meant for, and how to say it |
//! | `odds`, `bot` | averages and the odds of a match; a computer opponent |

pub(crate) mod bot;
pub(crate) mod checkout;
pub(crate) mod count;
pub(crate) mod game;
pub(crate) mod intent;
pub(crate) mod odds;
mod per_skill;
pub(crate) mod phrases;
pub(crate) mod position;
pub(crate) mod route;
pub(crate) mod rules;
pub(crate) mod scorer;
pub(crate) mod scoring;
pub(crate) mod strategy;
