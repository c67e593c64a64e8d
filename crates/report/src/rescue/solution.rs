//! What the solver found.

use std::io::{self, Write};

use parlor_rescue::solve::{MethodStats, Solution};
use parlor_rescue::{Map, PlanText};
use serde::{Serialize, Serializer};

use super::check::{ScoreReport, describe};
use crate::Report;
use crate::table::{Column, Table};

/// The best plan that was found. If Carl cannot be reached, the plan and its numbers are null.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SolutionReport {
    #[serde(flatten)]
    score: ScoreReport,
    /// No plan scores less than this.
    lower_bound: Option<u64>,
    /// Whether it is proven that no plan has a lower score.
    optimal: bool,
    /// Whether the plan is also proven to win the contest's tie-breaks between equal scores.
    tie_breaks_proven: bool,
    /// The plan, in the contest's format.
    #[serde(serialize_with = "streamed")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub plan: Option<PlanText>,
    /// Statistics for each of the solver's algorithms. Present only with the option `stats`.
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Vec<MethodReport>>,
    #[serde(skip)]
    solved: Option<(Map, Solution)>,
}

/// Writes the plan without first making it one string, since it can be hundreds of megabytes.
fn streamed<S: Serializer>(plan: &Option<PlanText>, serializer: S) -> Result<S::Ok, S::Error> {
    match plan {
        Some(plan) => serializer.collect_str(plan),
        None => serializer.serialize_none(),
    }
}

/// The work that one of the solver's algorithms did, and how much it improved the result.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct MethodReport {
    /// The method's name.
    method: String,
    /// The work that the method did, as a count of basic operations.
    work: u64,
    /// The part of `work` that cannot run in parallel.
    span: u64,
    /// How much the method lowered the best score.
    score_gain: u64,
    /// How much the method raised the lower bound.
    bound_gain: u64,
}

impl From<&MethodStats> for MethodReport {
    fn from(stats: &MethodStats) -> Self {
        Self {
            method: stats.method.to_string(),
            work: stats.work,
            span: stats.span,
            score_gain: stats.score_gain,
            bound_gain: stats.bound_gain,
        }
    }
}

impl SolutionReport {
    /// `found` is `None` if the map has no solution, because Carl cannot be reached.
    pub(super) fn new(map: Map, found: Option<Solution>, with_stats: bool) -> Self {
        let solution = found.as_ref();
        let stats = solution.into_iter().flat_map(Solution::stats);
        Self {
            score: solution.map(Solution::score).into(),
            lower_bound: solution.map(Solution::lower_bound),
            optimal: solution.is_some_and(Solution::is_optimal),
            tie_breaks_proven: solution.is_some_and(Solution::are_tie_breaks_proven),
            plan: solution.map(|solution| solution.plan().display(&map)),
            stats: with_stats.then(|| stats.map(MethodReport::from).collect()),
            solved: found.map(|solution| (map, solution)),
        }
    }

    /// Describes the score and its gap to the lower bound. `None` if Carl cannot be reached.
    pub fn summary(&self) -> Option<String> {
        let (_, solution) = self.solved.as_ref()?;
        let (score, bound) = (solution.score(), solution.lower_bound());
        let proof = if self.optimal {
            "optimal"
        } else {
            "not proven optimal"
        };
        let bound = describe_bound(score.total(), bound);
        Some(format!("{}\n{proof}: {bound}", describe(Ok(score))))
    }

    /// A table of the work and results of each solver algorithm, if the option `stats` was given.
    pub fn stats(&self) -> Option<Table> {
        let columns = [
            Column::Text("Method"),
            Column::Number("Work"),
            Column::Number("Span"),
            Column::Number("Score gain"),
            Column::Number("Bound gain"),
        ];
        let row = |stats: &MethodReport| {
            let numbers = [stats.work, stats.span, stats.score_gain, stats.bound_gain];
            let [work, span, score, bound] = numbers.map(|number| number.to_string());
            [stats.method.clone(), work, span, score, bound]
        };
        Some(Table::new(columns, self.stats.as_ref()?.iter().map(row)))
    }
}

/// Writes only the plan. It uses the map file's encoding, so that a contest's judge can read it.
impl Report for SolutionReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        (self.solved.iter()).try_for_each(|(map, solution)| solution.plan().write(map, &mut *out))
    }
}

pub(super) fn describe_bound(score: u64, lower_bound: u64) -> String {
    let gap = score - lower_bound;
    let percent = 100.0 * gap as f64 / lower_bound.max(1) as f64;
    format!("lower bound {lower_bound}, gap {gap} ({percent:.1}%)")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gap_is_a_share_of_the_bound() {
        assert_eq!(describe_bound(250, 200), "lower bound 200, gap 50 (25.0%)");
        assert_eq!(describe_bound(0, 0), "lower bound 0, gap 0 (0.0%)");
    }
}
