//! The odds of a leg or a match.

use std::io::{self, Write};

use parlor_darts::{MatchFormat, Odds, Side};
use serde::Serialize;

use super::options::PlayerOptions;
use super::skill::{OpponentOptions, Sigmas};
use super::wording::percent;
use crate::noun::counted;
use crate::request::Request;
use crate::table::{Column, Table};
use crate::{Report, Result};

const LEGS_IN_A_SET: u32 = 3;
const SHOWN_SCORELINES: usize = 6;

/// Two players, and the format of their match.
#[derive(Debug, Request)]
pub struct OddsOptions {
    /// How many legs win the match, or win a set. By default it is 1, or 3 if there are sets
    #[option(value_name = "N")]
    legs: Option<u32>,

    /// How many sets win the match
    #[option(value_name = "N")]
    sets: Option<u32>,

    #[option(flatten)]
    player: PlayerOptions,

    #[option(flatten)]
    opponent: OpponentOptions,
}

/// Your chances against an opponent, when you throw first.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OddsReport {
    /// Your chance to win the match.
    win_probability: f64,
    /// Your chance to win a leg in which you throw first.
    leg_throwing_first: f64,
    /// Your chance to win a leg in which you throw second.
    leg_throwing_second: f64,
    /// The number of legs needed to win the match, or to win a set if the match has sets.
    legs: u32,
    /// The number of sets needed to win the match, or null if the match has no sets.
    sets: Option<u32>,
    /// Every result, likeliest first.
    scorelines: Vec<Scoreline>,
    /// The head start that makes the match fair. Null if no head start gives both players at least
    /// a 45% chance to win.
    head_start: Option<HeadStart>,
    #[serde(flatten)]
    skill: Sigmas,
    opponent: Sigmas,
}

/// One result of a match, in legs or in sets.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Scoreline {
    /// The number of legs or sets that you win.
    won: u32,
    /// The number of legs or sets that your opponent wins.
    lost: u32,
    /// The chance of this result.
    chance: f64,
}

/// A lower starting score for one player.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct HeadStart {
    /// The player who gets the head start.
    player: Player,
    /// The score that they start on.
    start: u32,
    /// The usual starting score minus `start`. It is 0 if the match is already fair.
    points: u32,
    /// Your chance to win the match with this head start, if a coin toss decides who throws first.
    win_probability: f64,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
enum Player {
    You,
    Opponent,
}

/// Finds the chance to win a leg and a match, and the head start that makes the match fair.
pub fn odds(options: &OddsOptions) -> Result<OddsReport> {
    let game = options.player.game.game()?;
    let skill = options.player.skill.required(game.rules())?;
    let opponent = options.opponent.given(game.rules())?.unwrap_or(skill);
    let sets = options.sets;
    let legs = options.legs.unwrap_or(sets.map_or(1, |_| LEGS_IN_A_SET));
    let odds = Odds::new(
        game,
        [skill, opponent],
        MatchFormat::new(legs, sets.unwrap_or(1))?,
    )?;
    let scorelines = odds.scorelines.iter().map(|line| Scoreline {
        won: line.won,
        lost: line.lost,
        chance: line.chance,
    });
    Ok(OddsReport {
        win_probability: odds.win_probability,
        leg_throwing_first: odds.leg_throwing_first,
        leg_throwing_second: odds.leg_throwing_second,
        legs,
        sets,
        scorelines: scorelines.collect(),
        head_start: odds.head_start.map(|head_start| HeadStart {
            player: match head_start.side {
                Side::First => Player::You,
                Side::Second => Player::Opponent,
            },
            start: head_start.start,
            points: game.start() - head_start.start,
            win_probability: head_start.win_probability,
        }),
        skill: skill.into(),
        opponent: opponent.into(),
    })
}

impl Report for OddsReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let sets = self.sets.filter(|&sets| sets > 1);
        let first_to = format!("first to {}", counted(self.legs, "leg"));
        let format = match sets {
            Some(sets) => Some(format!("first to {sets} sets, each {first_to}")),
            None => (self.legs > 1).then_some(first_to),
        };
        if let Some(format) = &format {
            let chance = percent(self.win_probability);
            writeln!(out, "You win {chance} of matches that are {format}.")?;
        }
        let [first, second] = [self.leg_throwing_first, self.leg_throwing_second].map(percent);
        writeln!(
            out,
            "You win {first} of legs when you throw first, and {second} when you do not."
        )?;
        let coin = "If a coin decides who throws first, the match is fair";
        match self.head_start {
            None => writeln!(out, "No head start makes the match fair.")?,
            Some(HeadStart { points: 0, .. }) => writeln!(out, "{coin} as it is.")?,
            Some(HeadStart {
                player,
                start,
                points,
                ..
            }) => {
                let who = match player {
                    Player::You => "you start",
                    Player::Opponent => "your opponent starts",
                };
                writeln!(
                    out,
                    "{coin} when {who} on {start} instead of {}.",
                    start + points
                )?;
            }
        }
        if format.is_none() {
            return Ok(());
        }
        let likeliest = self.scorelines.iter().take(SHOWN_SCORELINES);
        let rows =
            likeliest.map(|line| [format!("{}-{}", line.won, line.lost), percent(line.chance)]);
        let unit = if sets.is_some() { "Sets" } else { "Legs" };
        writeln!(out)?;
        Table::new([Column::Text(unit), Column::Number("Chance")], rows).write_text(out)
    }
}
