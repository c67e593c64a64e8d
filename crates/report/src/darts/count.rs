//! Counts and lists checkouts.

use std::io::{self, Write};

use parlor_darts::{BigUint, Checkouts, DARTS_IN_A_TURN};
use serde::{Serialize, Serializer};

use super::options::{RuleOptions, ScoreOptions, parse_score};
use super::wording;
use crate::request::Request;
use crate::{Error, Report, Result};

/// JavaScript would round a JSON number that is larger than this.
const LARGEST_SAFE_NUMBER: u64 = 1 << 53;

/// The most routes that a list may have, if the caller must hold the whole list in memory.
const MAX_HELD_ROUTES: u32 = 1_000_000;

/// What counts as a checkout.
#[derive(Debug, Request)]
struct CountingOptions {
    /// The most darts that a checkout may have
    #[option(value_name = "N", default = DARTS_IN_A_TURN)]
    darts: u32,

    /// Treat different orders of the darts before the last one as different checkouts
    ordered: bool,

    #[option(flatten)]
    rules: RuleOptions,
}

impl CountingOptions {
    fn checkouts(&self) -> Checkouts {
        let checkouts = Checkouts::new(self.rules.rules());
        checkouts.with_darts(self.darts).with_order(self.ordered)
    }
}

/// The checkouts to count.
#[derive(Debug, Request)]
pub struct CountOptions {
    /// The score to check out. Without it, the checkouts of all scores are counted
    #[option(positional, parse = parse_score, conflicts(below))]
    score: Option<u32>,

    /// Count the checkouts of all scores below this one
    #[option(value_name = "N", parse = parse_score)]
    below: Option<u32>,

    #[option(flatten)]
    counting: CountingOptions,
}

/// A number of checkouts.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CountReport {
    /// A number, or a string of digits if it is above 2 to the 53rd power.
    #[serde(serialize_with = "number_or_digits")]
    #[cfg_attr(feature = "typescript", tsify(type = "number | string"))]
    count: BigUint,
}

fn number_or_digits<S: Serializer>(count: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
    match u64::try_from(count) {
        Ok(count) if count <= LARGEST_SAFE_NUMBER => serializer.serialize_u64(count),
        _ => serializer.collect_str(count),
    }
}

/// Counts the checkouts of one score, of all scores below a limit, or of all scores.
pub fn count(options: &CountOptions) -> Result<CountReport> {
    let checkouts = options.counting.checkouts();
    let count = match (options.score, options.below) {
        (Some(score), _) => checkouts.count(score),
        (None, Some(bound)) => checkouts.count_below(bound),
        (None, None) => checkouts.count_all(),
    }?;
    Ok(CountReport { count })
}

impl Report for CountReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.count)
    }
}

/// The checkouts to list.
#[derive(Debug, Request)]
pub struct ListOptions {
    #[option(flatten)]
    score: ScoreOptions,

    #[option(flatten)]
    counting: CountingOptions,
}

/// The checkouts of a score.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListReport {
    /// Each route's beds, with the shortest routes first.
    #[cfg_attr(feature = "typescript", tsify(type = "string[][]"))]
    routes: Routes,
}

/// The routes of a score. There can be billions, so each is generated only when it is written.
#[derive(Debug)]
struct Routes(Checkouts, u32);

impl Serialize for Routes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let routes = self.0.list(self.1).map_err(serde::ser::Error::custom)?;
        serializer.collect_seq(routes.map(|route| wording::beds(&route)))
    }
}

/// Lists the checkouts of a score.
pub fn list(options: &ListOptions) -> Result<ListReport> {
    let (checkouts, score) = (options.counting.checkouts(), options.score.score);
    checkouts.check(score)?;
    let routes = Routes(checkouts, score);
    Ok(ListReport { routes })
}

impl ListReport {
    /// Returns an error if the list has too many routes. Call this before storing all the routes.
    pub fn held_in_memory(self) -> Result<Self> {
        let Routes(checkouts, score) = self.routes;
        match checkouts.count(score)? {
            count if count <= MAX_HELD_ROUTES.into() => Ok(self),
            count => Err(Error::refused(format!(
                "{score} has {count} checkouts, which is over the limit of {MAX_HELD_ROUTES} for a list"
            ))),
        }
    }
}

impl Report for ListReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Routes(checkouts, score) = self.routes;
        let mut routes = checkouts.list(score).map_err(io::Error::other)?;
        routes.try_for_each(|route| writeln!(out, "{route}"))
    }
}
