//! Checks each route of a chart against the rules, and compares its first dart with the best one.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::fmt;

use super::read::{Chart, Entry};
use crate::{Bed, Checkout, DARTS_IN_A_TURN, Error, Planner, Position, Route};

/// Why a route does not finish its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// The darts do not add up to the score. The field holds their sum.
    AddsUpTo(u32),
    /// The rules do not let a leg end on the route's last bed. The field holds that bed.
    CannotFinishOn(Bed),
    /// The route begins at the game's starting score, but its first bed does not meet the in rule
    /// (such as double-in). The field holds that bed.
    CannotOpenOn(Bed),
    /// The route needs more darts than are left in the turn. The field holds how many it needs.
    TooManyDarts(usize),
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AddsUpTo(total) => write!(formatter, "adds up to {total}"),
            Self::CannotFinishOn(bed) => write!(formatter, "cannot finish on {bed}"),
            Self::CannotOpenOn(bed) => write!(formatter, "cannot open on {bed}"),
            Self::TooManyDarts(darts) => write!(formatter, "takes {darts} darts"),
        }
    }
}

/// Whether a route finishes its score, and how good it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// The route does not finish its score. The field says why.
    Wrong(Fault),
    /// The route finishes its score.
    #[non_exhaustive]
    Sound {
        /// The chance to finish when aiming at the best first bed, minus the chance to finish when
        /// aiming at this route's first bed.
        loss: f64,
    },
}

/// One route of a chart.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GradedRoute {
    /// The route's line number in the file, counted from 1.
    pub line: usize,
    /// The score that the route is meant to finish.
    pub score: u32,
    /// The route as the chart gives it.
    pub route: Route,
    /// Whether the route finishes its score, and how good it is.
    pub verdict: Verdict,
    /// The best route for the score, or `None` if no route can finish the score.
    pub best: Option<Checkout>,
    /// How many more turns this route takes on average than the best route. Only [`Chart::grade`]
    /// sets this, and only for a correct route.
    pub loss_turns: Option<f64>,
}

/// How good a chart is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grade {
    /// Every route, in the order of the file.
    pub routes: Vec<GradedRoute>,
    /// The scores that can be finished but have no route in the chart, in rising order.
    pub missing: Vec<u32>,
    /// The expected turns of a whole leg with this chart. Only [`Chart::grade`] sets this.
    pub leg: Option<LegCost>,
}

/// The expected turns of a whole leg for a player who follows a chart.
///
/// The player begins each turn with the chart's first correct route for the score. After a miss, or
/// if the chart has no route, they aim at the best bed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct LegCost {
    /// The expected turns with the chart that was graded.
    pub chart_turns: f64,
    /// The expected turns with the [`LegPlanner`](crate::LegPlanner)'s chart.
    pub our_turns: f64,
    /// The expected turns if every dart is aimed at the best bed, without a chart.
    pub best_turns: f64,
}

impl Chart {
    /// Checks each route for the planner's game and player, with `darts` darts in hand.
    ///
    /// This is the quick first step of [`Self::grade`]. It considers only the current turn. So
    /// `best` follows [`Goal::Turn`](crate::Goal::Turn), and `leg` and `loss_turns` are `None`.
    ///
    /// A score above the game's starting score is graded as if the player had already met the in
    /// rule.
    ///
    /// # Errors
    /// If `darts` is not from 1 to 3.
    pub fn check(&self, planner: &Planner, darts: u32) -> Result<Grade, Error> {
        Error::check_range("the darts in hand", darts, 1..=DARTS_IN_A_TURN)?;
        // The in rule (such as double-in) applies whenever a player is on the starting score. A
        // route from a higher score can land on that score, so use a planner without the rule.
        let opened = LazyCell::new(|| planner.opened_from(planner.game().start()));
        let planner_for = |score| {
            if score > planner.game().start() {
                &*opened
            } else {
                planner
            }
        };
        let mut best_by_score = BTreeMap::new();
        let graded = |entry: &Entry| {
            let planner = planner_for(entry.score);
            GradedRoute {
                line: entry.line,
                score: entry.score,
                route: entry.route.clone(),
                verdict: verdict(entry, planner, darts),
                best: (best_by_score.entry(entry.score))
                    .or_insert_with(|| planner.ranked(entry.score, darts, &[]).into_iter().next())
                    .clone(),
                loss_turns: None,
            }
        };
        let routes = self.entries.iter().map(graded).collect();
        let is_missing = |score: &u32| {
            !best_by_score.contains_key(score)
                && planner.best_chance(*score, darts).is_some()
                && planner.game().check(Position::new(*score)).is_ok()
        };
        let missing = (0..=darts * Bed::MAX_POINTS).filter(is_missing).collect();
        Ok(Grade {
            routes,
            missing,
            leg: None,
        })
    }
}

fn verdict(entry: &Entry, planner: &Planner, darts: u32) -> Verdict {
    let (score, route) = (entry.score, &entry.route);
    let (game, rules) = (planner.game(), planner.game().rules());
    let [first, last] = [route.first(), route.last()].map(|bed| rules.counts_as(bed));
    let total = route
        .beds()
        .iter()
        .map(|&bed| rules.counts_as(bed).points())
        .sum();
    Verdict::Wrong(if total != score {
        Fault::AddsUpTo(total)
    } else if !rules.out_rule().allows(last) {
        Fault::CannotFinishOn(last)
    } else if score == game.start() && !rules.in_rule().allows(first) {
        Fault::CannotOpenOn(first)
    } else if route.beds().len() > darts as usize {
        Fault::TooManyDarts(route.beds().len())
    } else {
        let chances = planner
            .best_chance(score, darts)
            .zip(planner.chance_from(score, darts, first));
        let (best, own) = chances.expect("the planner weighs the first dart of every sound route");
        return Verdict::Sound { loss: best - own };
    })
}
