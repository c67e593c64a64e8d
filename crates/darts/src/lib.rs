#![doc = include_str!("../README.md")]

mod aim;
mod bed;
pub mod board;
mod bot;
mod chart;
mod checkout;
mod column;
mod count;
mod error;
mod fit;
mod game;
mod intent;
mod landing;
mod lattice;
pub mod limits;
mod line_search;
mod odds;
mod position;
mod route;
mod rules;
#[cfg(feature = "serde")]
mod serialize;
mod sheet;
mod source;
mod spelling;
mod strategy;
#[cfg(test)]
mod testing;
mod throw;
mod words;

pub use num_bigint::BigUint;
pub use parlor_text::Diagnostic;

pub use crate::aim::{Aim, HeatMap, Scoring};
pub use crate::bed::{Bed, Ring};
pub use crate::board::Point;
pub use crate::bot::{Bot, Thrower, Visit};
pub use crate::chart::{Chart, Fault, Grade, GradedRoute, LegCost, Verdict};
pub use crate::checkout::{Checkout, LegPlanner, Miss, Planner};
pub use crate::column::{Column, Role};
pub use crate::count::Checkouts;
pub use crate::error::Error;
pub use crate::fit::{EllipseFit, Fit, ReadOptions, Throws};
pub use crate::game::{Effect, Game};
pub use crate::intent::Intent;
pub use crate::odds::{Averages, HeadStart, MatchFormat, Odds, Scoreline};
pub use crate::position::{DARTS_IN_A_TURN, Position};
pub use crate::route::Route;
pub use crate::rules::{Rule, Rules};
pub use crate::strategy::{Advice, Coach, Match, Side};
pub use crate::throw::{Sigma, Skill, Spread};
pub use crate::words::describe;
