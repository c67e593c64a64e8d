#![doc = include_str!("../README.md")]

// The layers, from the lowest: `board`, `throw`, `x01`, `files`. Each uses only those before it.
pub mod board;
mod error;
mod files;
pub mod limits;
mod parallel;
#[cfg(feature = "serde")]
mod serialize;
mod sort;
#[cfg(test)]
mod testing;
mod throw;
mod x01;

pub use num_bigint::BigUint;
pub use parlor_text::Diagnostic;

pub use crate::board::Point;
pub use crate::board::bed::{Bed, Ring};
pub use crate::error::Error;
pub use crate::files::chart::{Chart, Fault, Grade, GradedRoute, LegCost, Verdict};
pub use crate::files::column::{Column, Role};
pub use crate::files::fit::{DoublesFit, EllipseFit, Fit, Throws};
pub use crate::files::log::{Legs, ReadOptions};
pub use crate::files::roster::{Roster, RosterPlayer};
pub use crate::throw::{Dispersion, HeatMap, Sigma, Skill, Spread, Thrower};
pub use crate::x01::bot::{Bot, Visit};
pub use crate::x01::checkout::{Checkout, Goal, LegPlanner, Miss, Planner};
pub use crate::x01::count::Checkouts;
pub use crate::x01::game::{Effect, Game, Outcome};
pub use crate::x01::intent::Intent;
pub use crate::x01::odds::{
    Averages, Chances, Handicaps, HeadStart, Improvement, LiveOdds, MatchFormat, MatchState, Odds,
    Practice, Scoreline,
};
pub use crate::x01::phrases::describe;
pub use crate::x01::position::{DARTS_IN_A_TURN, Position};
pub use crate::x01::route::Route;
pub use crate::x01::rules::{Rule, Rules};
pub use crate::x01::scorer::{Entry, Leg, ScoredTurn, Scorer, Statistics, Total};
pub use crate::x01::scoring::{Aim, Scoring};
pub use crate::x01::strategy::{Advice, Coach, Match, Side};

// Apps share these types between threads. This fails to compile if one is not `Send + Sync`.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Planner, LegPlanner, Coach, Match, Advice, Scoring, HeatMap)>();
    is_shareable::<(Bot, Thrower, Scorer, Legs, Chart, Throws, LiveOdds, Error)>();
};
