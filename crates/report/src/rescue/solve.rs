//! Finds the cheapest plan for a map.

use std::fmt::{self, Display};

use parlor_rescue::solve::{SolveError, Solver};
use serde::{Serialize, Serializer};
use web_time::Instant;

use super::read_map;
use super::solution::{SolutionReport, describe_bound};
use crate::input::Input;
use crate::request::{Request, Seconds, Value};
use crate::{Error, Observer, Result};

/// How long to search, and how.
#[derive(Debug, Request)]
pub struct SolveOptions {
    /// Search for at most this many seconds, instead of doing a fixed amount of work
    #[option(value_name = "SECONDS")]
    time_limit: Option<Seconds>,

    /// Do at most this multiple of the default amount of work
    #[option(value_name = "FACTOR", default = "1", parse = factor, conflicts(time_limit))]
    effort: f64,

    /// The seed for the search's random choices
    #[option(value_name = "N", default = "0")]
    seed: u64,

    /// Also report how much work each method did, and what it gained
    stats: bool,
}

fn factor(text: &str) -> Result<f64, &'static str> {
    let factor = f64::parse(text).ok().filter(|&factor| factor >= 0.0);
    factor.ok_or("expected a factor of 0 or more, such as 0.1 or 10")
}

/// Searches for the cheapest plan. If it is stopped, it returns the best plan so far.
pub fn solve(
    map: &Input,
    options: &SolveOptions,
    observer: &mut impl Observer,
) -> Result<SolutionReport> {
    let start = Instant::now();
    let map = read_map(map, observer)?;
    // Pass the time limit to the solver, because it must divide the time among its algorithms.
    let solver = match options.time_limit {
        Some(Seconds(limit)) => Solver::new().time_limit(limit.saturating_sub(start.elapsed())),
        None => Solver::new().effort(options.effort),
    };
    let mut reported = None;
    let result = solver
        .seed(options.seed)
        .solve_with_progress(&map, |progress| {
            observer.progress(|| SolveProgress {
                score: progress.score.total(),
                lower_bound: progress.lower_bound,
                effort_used: progress.effort_used,
                plan: (reported.replace(progress.score) != Some(progress.score))
                    .then(|| Lazy(Box::new(|| Some(progress.best_plan()?.text(&map))))),
            })
        });
    let solution = match result {
        Ok(solution) => Some(solution),
        Err(SolveError::Unreachable) => None,
        Err(error) => return Err(Error::LimitReached(error.to_string().into())),
    };
    Ok(SolutionReport::new(map, solution, options.stats))
}

/// The state of a running search.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct SolveProgress<'a> {
    /// The score of the best plan so far.
    score: u64,
    /// No plan scores less than this.
    lower_bound: u64,
    /// The fraction of the work limit or time limit that has been used, from 0 to 1.
    effort_used: f64,
    /// The best plan so far. Null if it is too long, or is unchanged since the last progress
    /// report.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    plan: Option<Lazy<'a>>,
}

impl Display for SolveProgress<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (percent, score) = (100.0 * self.effort_used, self.score);
        let bound = describe_bound(score, self.lower_bound);
        write!(formatter, "{percent:.0}% done, score {score}, {bound}")
    }
}

/// Text that is built only when it is serialised. This avoids formatting a huge plan for the
/// terminal's progress line, which does not show the plan.
struct Lazy<'a>(Box<dyn Fn() -> Option<String> + 'a>);

impl Serialize for Lazy<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0().serialize(serializer)
    }
}
