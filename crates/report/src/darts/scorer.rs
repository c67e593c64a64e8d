//! Keeps a whole match for a scoring app.

use parlor_darts::{Entry, MatchState, Side, Total};
use serde::Serialize;

use super::options::{FormatOptions, GameOptions, parse_score};
use super::play::{Landing, Turn};
use super::stats::PlayerStatistics;
use crate::input::Input;
use crate::request::{Name, Request, Value, from_str};
use crate::{Error, Result};

from_str!(Entry: "string");

/// The game and the format of a match.
#[derive(Debug, Request)]
pub struct ScorerOptions {
    #[option(flatten)]
    format: FormatOptions,

    #[option(flatten)]
    game: GameOptions,

    /// A starting score for each player, for a match with a handicap
    #[option(parse = parse_score)]
    starts: Vec<u32>,

    /// The player who throws first, counted from 0
    #[option(default = "0")]
    first: u32,

    /// The darts and totals so far, such as `T20`, `miss`, `=60`, `=bust` or `=40/2@1` (with two darts, one of them at a double)
    entries: Vec<Entry>,
}

/// One dart.
#[derive(Debug, Request)]
pub struct DartOptions {
    /// The bed that the dart hit, or `miss`
    #[option(positional)]
    bed: Landing,
}

impl Value for Total {
    const TYPESCRIPT: &str = r#"number | "bust""#;

    fn parse(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("bust") {
            return Ok(Self::BUST);
        }
        (text.parse().map(Self::new)).map_err(|_| "expected a whole number, or bust".to_owned())
    }
}

/// The total of a turn, and what a total alone does not show.
#[derive(Debug, Request)]
pub struct TotalOptions {
    /// The sum of the turn's darts, or `bust`
    #[option(positional)]
    points: Total,

    /// How many darts were thrown, if the turn ends the leg. By default it is 3
    darts: Option<u32>,

    /// How many darts were thrown at a double. Without it, the share of doubles may be unknown
    at_double: Option<u32>,
}

impl TotalOptions {
    fn total(&self) -> Total {
        Total {
            darts: self.darts,
            at_double: self.at_double,
            ..self.points
        }
    }
}

/// One possible way to complete a total. It can be passed on as the options of that total.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TotalChoice {
    /// How many darts were thrown. It is left out unless the turn ends the leg.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "number"))]
    darts: Option<u32>,
    /// How many darts were thrown at a double. It is left out if there can have been none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "number"))]
    at_double: Option<u32>,
}

/// A match so far. Players are numbered from 0.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScorerState {
    /// Each player's name and statistics.
    players: Vec<PlayerStatistics>,
    /// Each player's score in this leg.
    scores: Vec<u32>,
    /// The legs that each player has won in this set.
    legs: Vec<u32>,
    /// The sets that each player has won. A match without sets is one set.
    sets: Vec<u32>,
    /// The player who throws next, or the winner of the last leg if the match is over.
    player: usize,
    /// How many darts `player` still has in this turn, or 0 if the match is over.
    darts: u32,
    /// The score of `player` at the start of the turn, or 0 if the match is over.
    turn_start: u32,
    /// The turns of this leg, in order.
    turns: Vec<Turn>,
    /// The latest leg that has ended, or null if none has.
    last_leg: Option<FinishedLeg>,
    /// Whether the match has ended.
    over: bool,
    /// The winner of the match. Null before the end, and after a draw.
    winner: Option<usize>,
    /// The argument for `LiveOdds.at`, where "you" are player 0. Null if the match is over, or does
    /// not have exactly two players.
    position: Option<ScorerPosition>,
}

/// A leg that has ended.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct FinishedLeg {
    winner: usize,
    /// The winner's darts in this leg. A bust counts as three.
    darts: u32,
    /// The winner's three-dart average in this leg.
    average: f64,
    turns: Vec<Turn>,
}

/// The state of a match of two players, with the names of the options of `LiveOdds.at`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct ScorerPosition {
    score: u32,
    opponent_score: u32,
    darts: u32,
    turn_start: u32,
    won: u32,
    opponent_won: u32,
    sets_won: u32,
    opponent_sets_won: u32,
    opponent_to_throw: bool,
    opponent_first: bool,
}

impl From<MatchState> for ScorerPosition {
    fn from(state: MatchState) -> Self {
        Self {
            score: state.scores[0],
            opponent_score: state.scores[1],
            darts: state.darts,
            turn_start: state.turn_start,
            won: state.legs[0],
            opponent_won: state.legs[1],
            sets_won: state.sets[0],
            opponent_sets_won: state.sets[1],
            opponent_to_throw: state.thrower == Side::Second,
            opponent_first: state.first == Side::Second,
        }
    }
}

/// The score sheet of a match.
#[derive(Debug)]
pub struct Scorer(parlor_darts::Scorer);

impl Scorer {
    /// Starts a match between the players with these `names`.
    pub fn new(names: &[String], options: &ScorerOptions) -> Result<Self> {
        let (game, starts) = (options.game.game()?, &options.starts);
        if !starts.is_empty() && starts.len() != names.len() {
            let name = Name("starts");
            return Err(Error::option(
                name,
                name + " needs one score for each player",
            ));
        }
        let start = |player| starts.get(player).copied().unwrap_or(game.start());
        let players = Vec::from_iter(names.iter().zip((0..).map(start)));
        let (format, first) = (options.format.format()?, options.first as usize);
        let mut scorer = parlor_darts::Scorer::new(&players, game.rules(), format, first)?;
        for &entry in &options.entries {
            scorer.enter(entry)?;
        }
        Ok(Self(scorer))
    }

    /// Reads a match that [`Self::save`] wrote.
    pub fn restore(file: &Input) -> Result<Self> {
        let scorer = parlor_darts::Scorer::restore(file.bytes());
        Ok(Self(scorer.map_err(|error| file.fault(error))?))
    }

    /// Returns the match as one line of JSON, which has a version number.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// Scores the next dart.
    pub fn dart(&mut self, options: &DartOptions) -> Result<()> {
        Ok(self.0.enter(options.bed.into())?)
    }

    /// Scores the next turn from its total.
    pub fn total(&mut self, options: &TotalOptions) -> Result<()> {
        Ok(self.0.enter(options.total().into())?)
    }

    /// Lists the possible ways to complete a total, without scoring it.
    pub fn choices(&self, options: &TotalOptions) -> Result<Vec<TotalChoice>> {
        let choices = self.0.leg().choices(options.total())?.into_iter();
        let choice = |Total {
                          darts, at_double, ..
                      }| TotalChoice { darts, at_double };
        Ok(choices.map(choice).collect())
    }

    /// Takes back the last dart or total. Returns false if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    /// Returns the scores, the turns and the statistics.
    pub fn state(&self) -> ScorerState {
        let (scorer, leg) = (&self.0, self.0.leg());
        let statistics =
            |(player, name): (_, &String)| PlayerStatistics::new(name, &scorer.statistics(player));
        let last_leg = scorer.legs().iter().rev().find_map(|leg| {
            let winner = leg.winner()?;
            let statistics = leg.statistics(winner);
            Some(FinishedLeg {
                winner,
                darts: statistics.darts,
                average: statistics.average()?,
                turns: Turn::all(leg),
            })
        });
        ScorerState {
            players: scorer.names().iter().enumerate().map(statistics).collect(),
            scores: leg.scores().to_vec(),
            legs: scorer.legs_won().to_vec(),
            sets: scorer.sets_won().to_vec(),
            player: leg.player(),
            darts: leg.position().map_or(0, |position| position.darts()),
            turn_start: leg.position().map_or(0, |position| position.turn_start()),
            turns: Turn::all(leg),
            last_leg,
            over: scorer.is_over(),
            winner: scorer.winner(),
            position: scorer.state().map(ScorerPosition::from),
        }
    }
}
