//! Each player's statistics in a match, or in a log of legs.

use std::io::{self, Write};

use parlor_darts::{Legs, Statistics};
use serde::Serialize;

use super::log::LogOptions;
use super::wording::{self, percent};
use crate::input::Input;
use crate::table::{Column, Table};
use crate::{Observer, Report, Result};

/// The statistics of every player.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StatsReport {
    /// The players, in the order in which they first appear.
    players: Vec<PlayerStatistics>,
    #[serde(skip)]
    columns: Vec<parlor_darts::Column>,
}

/// One player's statistics. A bust scores nothing and counts as three darts.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct PlayerStatistics {
    name: String,
    /// The legs in which the player threw.
    legs: u32,
    /// The legs that the player won, in all sets.
    legs_won: u32,
    /// The darts that count towards the average.
    darts: u32,
    /// The three-dart average, or null before the first dart.
    average: Option<f64>,
    /// The three-dart average of each leg's first three turns.
    first_nine: Option<f64>,
    /// The share of the darts at a double that ended a leg, from 0 to 1. Null if there were none,
    /// or if their number is not known.
    doubles: Option<f64>,
    /// The darts at a double. Null if a total that needs this number does not give it.
    darts_at_double: Option<u32>,
    /// How many of those darts ended a leg.
    doubles_hit: Option<u32>,
    /// The turns of 100 to 139 points.
    turns_100: u32,
    /// The turns of 140 to 179 points.
    turns_140: u32,
    /// The turns of 180 points.
    turns_180: u32,
    /// The highest score that the player finished in one turn.
    highest_finish: Option<u32>,
    /// The fewest darts in a leg that the player won.
    fewest_darts: Option<u32>,
}

impl PlayerStatistics {
    pub(super) fn new(name: &str, statistics: &Statistics) -> Self {
        Self {
            name: name.to_owned(),
            legs: statistics.legs,
            legs_won: statistics.legs_won,
            darts: statistics.darts,
            average: statistics.average(),
            first_nine: statistics.first_nine(),
            doubles: statistics.doubles(),
            darts_at_double: statistics.darts_at_double,
            doubles_hit: (statistics.darts_at_double).map(|_| statistics.doubles_hit),
            turns_100: statistics.turns_100,
            turns_140: statistics.turns_140,
            turns_180: statistics.turns_180,
            highest_finish: statistics.highest_finish,
            fewest_darts: statistics.fewest_darts,
        }
    }
}

/// Computes each player's statistics from the legs in `file`.
pub fn stats(
    file: &Input,
    options: &LogOptions,
    observer: &mut impl Observer,
) -> Result<StatsReport> {
    let legs = options.read(file, Legs::read)?;
    file.warn(legs.warnings(), observer);
    let players = legs.players().iter();
    Ok(StatsReport {
        players: Vec::from_iter(players.map(|(name, it)| PlayerStatistics::new(name, it))),
        columns: legs.columns().to_vec(),
    })
}

impl StatsReport {
    /// Describes how each column of the file was read. Returns `None` if the file has no header.
    pub fn columns(&self) -> Option<String> {
        wording::columns(&self.columns)
    }
}

impl Report for StatsReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let columns = [
            Column::Text("Player"),
            Column::Number("Legs won"),
            Column::Number("Average"),
            Column::Number("First nine"),
            Column::Number("Doubles"),
            Column::Number("100+"),
            Column::Number("140+"),
            Column::Number("180"),
            Column::Number("Highest finish"),
            Column::Number("Fewest darts"),
        ];
        let cell = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
        let decimal = |average: Option<f64>| cell(average.map(|it| format!("{it:.1}")));
        let whole = |number: Option<u32>| cell(number.map(|it| it.to_string()));
        let rows = self.players.iter().map(|player| {
            [
                player.name.clone(),
                format!("{} of {}", player.legs_won, player.legs),
                decimal(player.average),
                decimal(player.first_nine),
                cell(player.doubles.map(percent)),
                player.turns_100.to_string(),
                player.turns_140.to_string(),
                player.turns_180.to_string(),
                whole(player.highest_finish),
                whole(player.fewest_darts),
            ]
        });
        Table::new(columns, rows).write_text(out)
    }
}
