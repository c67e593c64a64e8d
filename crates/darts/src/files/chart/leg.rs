//! Computes how many extra turns a chart's routes take, for each route and for a whole leg.

use std::collections::BTreeMap;

use super::grade::{Grade, GradedRoute, LegCost, Verdict};
use super::read::Chart;
use crate::{Bed, Checkout, Error, Goal, LegPlanner, Planner, Position, Route};

impl Chart {
    /// Checks each route, and finds how many extra turns each route and the whole chart take.
    ///
    /// The chart is for `darts` darts in hand. `goal` chooses the `best` route that is shown beside
    /// each route of the chart.
    ///
    /// # Errors
    /// If `darts` is not from 1 to 3.
    pub fn grade(&self, planner: &Planner, darts: u32, goal: Goal) -> Result<Grade, Error> {
        let mut grade = self.check(planner, darts)?;
        let (start, highest) = (planner.game().start(), darts * Bed::MAX_POINTS);
        let leg = LegPlanner::solve(start, planner.clone());
        // Routes for scores above the starting score are graded without the in rule.
        let above =
            (start < highest).then(|| LegPlanner::solve(highest, planner.opened_from(highest)));
        let planner_for = |score| above.as_ref().filter(|_| score > start).unwrap_or(&leg);
        let position = |score| Position::new(score).with_darts(darts);
        let best_for = |score| {
            let checkouts = planner_for(score).checkouts(position(score), &[]);
            Some((score, checkouts.ok()?.into_iter().next()?))
        };
        let best: BTreeMap<u32, Checkout> = (1..=highest).filter_map(best_for).collect();

        for graded in &mut grade.routes {
            let Some(best) = best.get(&graded.score) else {
                continue;
            };
            let turns = |route: &Route| {
                planner_for(graded.score).expected_turns(position(graded.score), route.beds())
            };
            if is_sound(graded) {
                graded.loss_turns = Some((turns(&graded.route)? - turns(&best.route)?).max(0.0));
            }
            if goal == Goal::Leg {
                graded.best = Some(best.clone());
            }
        }
        let sound = grade.routes.iter().filter(|graded| is_sound(graded));
        grade.leg = Some(LegCost {
            chart_turns: turns_by(&leg, sound.map(|graded| (graded.score, &graded.route))),
            our_turns: turns_by(&leg, best.iter().map(|(&score, best)| (score, &best.route))),
            best_turns: leg.expected_turns(Position::new(start), &[])?,
        });
        Ok(grade)
    }
}

fn is_sound(graded: &GradedRoute) -> bool {
    matches!(graded.verdict, Verdict::Sound { .. })
}

/// Returns the expected turns of a leg for a player who follows `routes`. If a score has several
/// routes, the first is used.
fn turns_by<'a>(leg: &LegPlanner, routes: impl Iterator<Item = (u32, &'a Route)>) -> f64 {
    let mut chart = BTreeMap::new();
    for (score, route) in routes {
        chart.entry(score).or_insert(route.beds());
    }
    leg.turns_by(|score| chart.get(&score).copied().unwrap_or_default())
}
