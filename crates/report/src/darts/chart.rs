//! The checkout chart: the best route for every score.

use std::io::{self, Write};

use parlor_darts::{Bed, Checkout, DARTS_IN_A_TURN, Game, Position};
use serde::{Serialize, Serializer};

use super::options::{HandOptions, RouteOptions};
use super::strategy::Strategy;
use super::wording;
use crate::request::Request;
use crate::table::{Column, Table};
use crate::{Report, Result};

/// The player that a chart is for.
#[derive(Debug, Request)]
pub struct ChartOptions {
    #[option(flatten)]
    hand: HandOptions,

    #[option(flatten)]
    routes: RouteOptions,
}

/// A checkout chart. Its JSON maps each score to a route, and omits scores that cannot be finished.
#[derive(Debug)]
pub struct ChartReport {
    strategy: Strategy,
    rows: Vec<Row>,
}

/// One score of a chart, with its best route if it has one.
pub(super) type Row = (Position, Option<Checkout>);

/// Finds the best route for every score.
pub fn chart(options: &ChartOptions) -> Result<ChartReport> {
    let game = options.routes.player.game.game()?;
    let highest = scores(game).next().unwrap_or(game.start());
    let strategy = Strategy::up_to(highest, game, &options.routes)?;
    let rows = rows(&strategy, options.hand.darts)?;
    Ok(ChartReport { strategy, rows })
}

/// Returns one row per score, counting down from the highest score that `darts` darts can finish.
pub(super) fn rows(strategy: &Strategy, darts: u32) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for score in scores(strategy.planner.game()) {
        let position = Position::new(score).with_darts(darts);
        let checkout = strategy
            .routes(position, &strategy.prefer)?
            .into_iter()
            .next();
        if checkout.is_some() || !rows.is_empty() {
            rows.push((position, checkout));
        }
    }
    Ok(rows)
}

/// Returns the beds to aim at, as one line, when `position` cannot be finished in this turn.
pub(super) fn set_up(strategy: &Strategy, position: Position) -> Result<String> {
    let (beds, _) = strategy.set_up(position)?;
    Ok(Vec::from_iter(beds.into_iter().map(wording::bed)).join(" "))
}

/// Returns the scores up to 180 that a player can have in `game`, highest first.
fn scores(game: Game) -> impl Iterator<Item = u32> {
    let scores = (1..=DARTS_IN_A_TURN * Bed::TREBLE_20.points()).rev();
    scores.filter(move |&score| game.check(Position::new(score)).is_ok())
}

impl ChartReport {
    /// Builds the chart as a table. For a score that cannot be finished, the table shows which beds
    /// to aim at instead. The JSON omits such scores.
    pub fn table(&self) -> Result<Table> {
        let mut rows = Vec::new();
        for (position, checkout) in &self.rows {
            let [route, chance, set_up] = match checkout {
                Some(best) => [
                    best.route.to_string(),
                    wording::percent(best.chance),
                    String::new(),
                ],
                None => [
                    "no finish".to_owned(),
                    String::new(),
                    set_up(&self.strategy, *position)?,
                ],
            };
            rows.push([position.score().to_string(), route, chance, set_up]);
        }
        let (score, chance) = (Column::Number("Score"), Column::Number("Chance"));
        Ok(Table::new(
            [score, Column::Text("Route"), chance, Column::Text("Set-up")],
            rows,
        ))
    }
}

impl Serialize for ChartReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.rows.iter().filter_map(|(position, checkout)| {
            Some((position.score(), wording::beds(&checkout.as_ref()?.route)))
        }))
    }
}

impl Report for ChartReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        self.table().map_err(io::Error::other)?.write_text(out)
    }
}
