//! The fair starting scores for every pair of players in a league.

use std::io::{self, Write};

use parlor_darts::{Game, Handicaps, MatchFormat, Roster};
use serde::{Serialize, Serializer};

use super::options::{FormatOptions, GameOptions};
use super::wording::{self, percent};
use crate::input::{Input, Kind};
use crate::page::Page;
use crate::request::Request;
use crate::table::{Column, Table};
use crate::{Report, Result};

/// What a table shows for two players whose match no head start makes fair.
const NO_FAIR_START: &str = "none";

const STYLE: &str = "body { padding: 1em; }
h1 { font-size: 1.3em; }
th, td { padding: 0.2em 0.45em; white-space: nowrap; }
tbody tr:nth-child(odd) { background: var(--panel); }
@page { size: landscape; margin: 1cm; }
@media print {
  body { padding: 0; background: none; font-size: min(11pt, 100vw / (2.5 * var(--players) + 26)); }
  th, td { padding: 0.15em 0.3em; border: 1px solid var(--line); }
  .scrolls { overflow: visible; }
}";

/// The matches that a league plays.
#[derive(Debug, Request)]
pub struct HandicapOptions {
    #[option(flatten)]
    format: FormatOptions,

    #[option(flatten)]
    game: GameOptions,
}

/// The fair starting scores for every pair of players.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HandicapReport {
    /// `starts[a][b]` is the score on which `a` starts against `b`. It is null if no head start makes
    /// their match fair.
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "Record<string, Record<string, number | null>>")
    )]
    starts: ByName<ByName<Option<u32>>>,
    /// The players, in the order of the roster.
    players: Vec<RosterPlayer>,
    #[serde(skip)]
    game: Game,
    #[serde(skip)]
    format: MatchFormat,
}

/// One player of a roster.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct RosterPlayer {
    name: String,
    /// The match average in the roster.
    average: f64,
    /// The share of doubles in the roster, from 0 to 1, or null if the roster gives none.
    doubles: Option<f64>,
}

/// A JSON object whose keys stay in order.
#[derive(Debug)]
struct ByName<T>(Vec<(String, T)>);

impl<T> ByName<T> {
    /// Gives each player of `roster` the `value` for their index.
    fn new(roster: &Roster, value: impl Fn(usize) -> T) -> Self {
        let names = roster.players().iter().map(|player| player.name.clone());
        Self(names.zip((0..).map(value)).collect())
    }
}

impl<T: Serialize> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// Finds the fair starting scores for the players in `file`, which is a roster.
pub fn handicap(file: &Input, options: &HandicapOptions) -> Result<HandicapReport> {
    let (game, format) = (options.game.game()?, options.format.format()?);
    let roster = file.parse(Kind::Roster, Roster::read)?;
    let skills = roster
        .skills(game.rules())
        .map_err(|diagnostic| file.fault(diagnostic))?;
    let handicaps = Handicaps::new(game, &skills, format)?;
    let starts_of = |player| ByName::new(&roster, |opponent| handicaps.start(player, opponent));
    let players = roster.players().iter().map(|player| RosterPlayer {
        name: player.name.clone(),
        average: player.match_average,
        doubles: player.doubles,
    });
    Ok(HandicapReport {
        starts: ByName::new(&roster, starts_of),
        players: players.collect(),
        game,
        format,
    })
}

impl HandicapReport {
    /// Writes the table as CSV, with each opponent's name above their column.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let names = self.players.iter().map(|player| [player.name.clone()]);
        let table = Table::new([Column::Text("Player")], names);
        self.with_starts(table, |opponent| self.players[opponent].name.clone())
            .write_csv(out)
    }

    /// Writes the table as a web page that prints on one sheet.
    pub fn write_page(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        let title = &self.title();
        let (key, table) = (self.key().join(" "), self.numbered_table().to_html());
        Page {
            title,
            style: &format!(":root {{ --players: {}; }}\n{STYLE}", self.players.len()),
            body: &format!("<h1>{title}</h1>\n<p>{key}</p>\n{table}"),
        }
        .write(out)
    }

    fn title(&self) -> String {
        let (start, rules) = (self.game.start(), wording::rules(self.game.rules()));
        let format = wording::format(self.format).unwrap_or_else(|| "one leg".to_owned());
        format!("Fair starts for {start} {rules}, {format}")
    }

    /// Returns the sentences that explain the table.
    fn key(&self) -> Vec<String> {
        let mut starts = self.starts.0.iter().flat_map(|(_, starts)| &starts.0);
        let has_gaps = starts.any(|(_, start)| start.is_none());
        let reading =
            "Each row gives that player's starting score against the player in each column.";
        let gaps = format!("“{NO_FAIR_START}” means that no head start makes the match fair.");
        [reading.to_owned()]
            .into_iter()
            .chain(has_gaps.then_some(gaps))
            .collect()
    }

    /// Returns the table with the opponents numbered, which keeps its columns narrow.
    fn numbered_table(&self) -> Table {
        let rows = self.players.iter().zip(1..).map(|(player, number)| {
            [
                format!("{number}"),
                player.name.clone(),
                format!("{:.1}", player.average),
                player.doubles.map(percent).unwrap_or_default(),
            ]
        });
        let columns = [
            Column::Number("#"),
            Column::Text("Player"),
            Column::Number("Average"),
            Column::Number("Doubles"),
        ];
        let table = Table::new(columns, rows).without_empty_columns();
        self.with_starts(table, |opponent| (opponent + 1).to_string())
    }

    /// Adds a column to `table` for each opponent. `heading` gets the opponent's index.
    fn with_starts(&self, table: Table, heading: impl Fn(usize) -> String) -> Table {
        (0..self.players.len()).fold(table, |table, opponent| {
            let cells =
                self.starts
                    .0
                    .iter()
                    .enumerate()
                    .map(|(player, (_, starts))| match starts.0[opponent].1 {
                        _ if player == opponent => String::new(),
                        Some(start) => start.to_string(),
                        None => NO_FAIR_START.to_owned(),
                    });
            table.with_numbers(heading(opponent), cells)
        })
    }
}

impl Report for HandicapReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}.\n{}\n", self.title(), self.key().join("\n"))?;
        self.numbered_table().write_text(out)
    }
}
