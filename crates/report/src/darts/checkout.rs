//! The best beds to aim at from a score: to finish now, or else to prepare for the next turn.

use std::io::{self, Write};

use parlor_darts::{Checkout, Goal, Position};
use serde::Serialize;

use super::options::{PositionOptions, RouteOptions};
use super::skill::Sigmas;
use super::strategy::Strategy;
use super::wording::{self, LEAST_PERCENT, percent};
use crate::request::Request;
use crate::table::{Column, Table};
use crate::{Report, Result};

const RUNNERS_UP: usize = 3;

/// A player and their position.
#[derive(Debug, Request)]
pub struct CheckoutOptions {
    #[option(flatten)]
    position: PositionOptions,

    #[option(flatten)]
    routes: RouteOptions,
}

/// The best beds to aim at from a score: to finish now, or else to prepare for the next turn.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CheckoutReport {
    /// The beds to aim at, in order.
    route: Vec<String>,
    /// Whether the route ends the leg. If not, it is a set-up for the next turn.
    finishes: bool,
    /// The chance to finish in this turn.
    chance: f64,
    /// How many turns the leg will take on average, including this one.
    expected_turns: Option<f64>,
    #[serde(flatten)]
    skill: Sigmas,
    /// The next best routes. Each one starts with a different bed than `route` does.
    runners_up: Vec<Alternative>,
    /// Where the first dart most often lands when it misses, and what to throw then.
    likeliest_miss: Option<AfterMiss>,
    /// The best route when the option `prefer` is ignored. Null if that is the same as `route`.
    unpreferred: Option<Alternative>,
    /// If `route` does not finish the leg, the score that is left after it.
    leaves: Option<u32>,
    #[serde(skip)]
    position: Position,
}

/// Another route.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Alternative {
    /// The beds to aim at, in order.
    route: Vec<String>,
    /// The chance to finish in this turn.
    chance: f64,
    /// How many turns the leg will take on average, including this one.
    expected_turns: Option<f64>,
}

/// A miss, and what to do after it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct AfterMiss {
    /// The bed that the dart hits, or `miss` if it lands off the board.
    bed: String,
    /// The chance that the dart lands in `bed`.
    chance: f64,
    /// Whether a dart in `bed` is a bust.
    busts: bool,
    /// The score that is left.
    leaves: u32,
    /// The best route for the remaining darts, if any route finishes.
    then: Option<Alternative>,
}

/// Finds the best beds to aim at: to finish in this turn, or else to prepare for the next turn.
///
/// Computing the expected number of turns is slow, because it solves the whole leg. With
/// [`Goal::Turn`] the text output omits that number, so it is computed only if `is_for_json`.
pub fn checkout(options: &CheckoutOptions, is_for_json: bool) -> Result<CheckoutReport> {
    let game = options.routes.player.game.game()?;
    let position = options.position.position(game)?;
    let strategy = Strategy::up_to(position.turn_start(), game, &options.routes)?;
    CheckoutReport::new(
        &strategy,
        position,
        is_for_json || strategy.goal == Goal::Leg,
    )
}

impl CheckoutReport {
    pub(super) fn new(strategy: &Strategy, position: Position, has_turns: bool) -> Result<Self> {
        let game = strategy.planner.game();
        let alternative = |position, Checkout { route, chance, .. }: &Checkout| -> Result<_> {
            let leg = has_turns.then(|| strategy.leg()).transpose()?;
            Ok(Alternative {
                route: wording::beds(route),
                chance: *chance,
                expected_turns: leg
                    .map(|leg| leg.expected_turns(position, route.beds()))
                    .transpose()?,
            })
        };
        let best_of_all = |position| -> Result<_> {
            let routes = strategy.routes(position, &[])?;
            routes
                .first()
                .map(|best| alternative(position, best))
                .transpose()
        };
        let report = |main: Alternative| Self {
            route: main.route,
            finishes: false,
            chance: main.chance,
            expected_turns: main.expected_turns,
            skill: strategy.skill.into(),
            runners_up: Vec::new(),
            likeliest_miss: None,
            unpreferred: None,
            leaves: None,
            position,
        };

        let routes = strategy.routes(position, &strategy.prefer)?;
        let Some((best, others)) = routes.split_first() else {
            let (beds, turns) = strategy.set_up(position)?;
            let after = |at: Position, &bed| {
                Position::new(game.play(at, bed).score).with_turn_start(position.turn_start())
            };
            let leaves = Some(beds.iter().fold(position, after).score());
            let route = beds.into_iter().map(wording::bed).collect();
            let set_up = Alternative {
                route,
                chance: 0.0,
                expected_turns: Some(turns),
            };
            return Ok(Self {
                leaves,
                ..report(set_up)
            });
        };
        let mut report = report(alternative(position, best)?);
        report.finishes = true;
        for other in others.iter().take(RUNNERS_UP) {
            report.runners_up.push(alternative(position, other)?);
        }
        report.unpreferred = best_of_all(position)?.filter(|other| other.route != report.route);
        let miss = strategy
            .planner
            .likeliest_miss(position.score(), best.route.first());
        if miss.chance >= LEAST_PERCENT {
            let outcome = game.play(position, miss.bed);
            report.likeliest_miss = Some(AfterMiss {
                bed: wording::bed(miss.bed),
                chance: miss.chance,
                busts: outcome.is_bust,
                leaves: outcome.score,
                then: outcome.next.map(best_of_all).transpose()?.flatten(),
            });
        }
        Ok(report)
    }

    /// Describes how much worse the player's preferred route is than `best`. It compares expected
    /// turns if both are known. Otherwise it compares the chances to finish.
    fn cost_against(&self, best: &Alternative) -> String {
        let route = best.route.join(" ");
        if let Some((own, turns)) = self.expected_turns.zip(best.expected_turns) {
            return format!(
                "{:.2} turns: {route} takes {turns:.2}",
                (own - turns).max(0.0)
            );
        }
        let (cost, chance) = (100.0 * (best.chance - self.chance), percent(best.chance));
        format!("{cost:.2} percentage points: {route} finishes {chance}")
    }

    fn describe_miss(&self, miss: &AfterMiss) -> String {
        let left = miss.leaves;
        let result = match &miss.then {
            Some(then) => {
                let (route, chance) = (then.route.join(" "), percent(then.chance));
                format!("leaves {left}. Then throw {route} ({chance})")
            }
            None if miss.busts => format!("is a bust, back to {left}"),
            None if left == 0 => "also finishes".to_owned(),
            None if self.position.darts() == 1 => format!("leaves {left} for your next turn"),
            None => format!("leaves {left}. That has no finish, so set up your next turn"),
        };
        let is_off = miss.bed == wording::bed(None);
        let place = if is_off { "off the board" } else { &miss.bed };
        format!("{place} ({}), which {result}", percent(miss.chance))
    }
}

impl Report for CheckoutReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (route, score) = (self.route.join(" "), self.position.score());
        let darts = wording::darts(self.position.darts());
        if let Some(leaves) = self.leaves {
            writeln!(out, "No finish from {score} with {darts}.")?;
            return if leaves > score {
                writeln!(out, "Bust on purpose with {route}, to go back to {leaves}.")
            } else {
                writeln!(out, "Set up with {route}, which leaves {leaves}.")
            };
        }
        let (chance, skill) = (percent(self.chance), wording::skill(self.skill.given));
        writeln!(
            out,
            "{route}\nFinishes {chance} of the time, with {darts} at {skill}."
        )?;
        if let Some(turns) = self.expected_turns {
            writeln!(out, "{}", wording::expected_turns(turns))?;
        }
        if let Some(best) = &self.unpreferred {
            writeln!(out, "Your preference costs {}.", self.cost_against(best))?;
        }
        if let Some(miss) = &self.likeliest_miss {
            writeln!(out, "The likeliest miss is {}.", self.describe_miss(miss))?;
        }
        if self.runners_up.is_empty() {
            return Ok(());
        }
        let rows = self.runners_up.iter().map(|other| {
            let turns = other.expected_turns.map(|turns| format!("{turns:.2}"));
            [
                other.route.join(" "),
                percent(other.chance),
                turns.unwrap_or_default(),
            ]
        });
        let columns = [
            Column::Text("Runner-up"),
            Column::Number("Chance"),
            Column::Number("Turns"),
        ];
        writeln!(out)?;
        Table::new(columns, rows)
            .without_empty_columns()
            .write_text(out)
    }
}
