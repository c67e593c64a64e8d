//! Keeps a whole match for a scoring app.

mod state;

use parlor_darts::{Entry, Total};
use serde::Serialize;

pub use self::state::ScorerState;
use super::options::{FormatOptions, GameOptions, parse_score};
use super::play::Landing;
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
        let choice = |total: Total| TotalChoice {
            darts: total.darts,
            at_double: total.at_double,
        };
        Ok(choices.map(choice).collect())
    }

    /// Takes back the last dart or total. Returns false if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }
}
