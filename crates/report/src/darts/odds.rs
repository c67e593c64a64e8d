//! The odds of a leg or a match.

use std::io::{self, Write};

use parlor_darts::{Game, MatchFormat, Odds, Side};
use serde::Serialize;

use super::live::{Chances, PairingOptions, StateOptions};
use super::skill::Sigmas;
use super::wording::{self, percent};
use crate::request::Request;
use crate::table::{Column, Table};
use crate::{Report, Result};

const SHOWN_SCORELINES: usize = 6;

/// Two players, the format of their match, and perhaps its state.
#[derive(Debug, Request)]
pub struct OddsOptions {
    #[option(flatten)]
    pairing: PairingOptions,

    #[option(flatten)]
    state: StateOptions,
}

/// Your chances against an opponent.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OddsReport {
    #[serde(flatten)]
    chances: Chances,
    /// Your chance to win a whole match, if a coin decides who throws first. A draw counts as half a
    /// win.
    win_probability_by_coin: f64,
    /// Your chance to win a leg in which you throw first.
    leg_throwing_first: f64,
    /// Your chance to win a leg in which you throw second.
    leg_throwing_second: f64,
    /// The number of legs that win the match or a set, or that are played if every leg is played.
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
    #[serde(skip)]
    format: MatchFormat,
    #[serde(skip)]
    starts: [u32; 2],
    #[serde(skip)]
    has_begun: bool,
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
pub fn odds(OddsOptions { pairing, state }: &OddsOptions) -> Result<OddsReport> {
    let (games, skills, format) = (
        pairing.games()?,
        pairing.skills()?,
        pairing.format.format()?,
    );
    let odds = Odds::at(games, skills, format, &state.state(games))?;
    let starts = games.map(Game::start);
    let scorelines = odds.scorelines.iter().map(|line| Scoreline {
        won: line.won,
        lost: line.lost,
        chance: line.chance,
    });
    Ok(OddsReport {
        chances: Chances {
            win_probability: odds.win_probability,
            leg_probability: odds.leg_probability,
            draw_probability: format.plays_every_leg().then_some(odds.draw_probability),
        },
        win_probability_by_coin: odds.win_probability_by_coin,
        leg_throwing_first: odds.leg_throwing_first,
        leg_throwing_second: odds.leg_throwing_second,
        legs: format.legs(),
        sets: pairing.format.sets,
        scorelines: scorelines.collect(),
        head_start: odds.head_start.map(|head_start| HeadStart {
            player: match head_start.side {
                Side::First => Player::You,
                Side::Second => Player::Opponent,
            },
            start: head_start.start,
            points: starts[0].max(starts[1]) - head_start.start,
            win_probability: head_start.win_probability,
        }),
        skill: skills[0].into(),
        opponent: skills[1].into(),
        format,
        starts,
        has_begun: state.has_begun(),
    })
}

impl Report for OddsReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let format = wording::format(self.format);
        if let Some(format) = &format {
            let chance = percent(self.chances.win_probability);
            let draws = self.chances.draw_probability.filter(|&chance| chance > 0.0);
            let draws = draws.map_or_else(String::new, |chance| {
                format!(", and draw {}", percent(chance))
            });
            let from = if self.has_begun {
                "From here, you"
            } else {
                "You"
            };
            writeln!(
                out,
                "{from} win {chance} of matches that are {format}{draws}."
            )?;
        }
        if self.has_begun {
            let chance = percent(self.chances.leg_probability);
            writeln!(out, "You win this leg {chance} of the time.")?;
        } else {
            let [first, second] = [self.leg_throwing_first, self.leg_throwing_second].map(percent);
            writeln!(
                out,
                "You win {first} of legs when you throw first, and {second} when you do not."
            )?;
            self.write_fairness(out)?;
        }
        if format.is_none() {
            return Ok(());
        }
        let likeliest = self.scorelines.iter().take(SHOWN_SCORELINES);
        let rows =
            likeliest.map(|line| [format!("{}-{}", line.won, line.lost), percent(line.chance)]);
        let unit = if self.format.sets() > 1 {
            "Sets"
        } else {
            "Legs"
        };
        writeln!(out)?;
        Table::new([Column::Text(unit), Column::Number("Chance")], rows).write_text(out)
    }
}

impl OddsReport {
    /// Writes the verdict on a given handicap, if there is one, and then the fair head start.
    fn write_fairness(&self, out: &mut dyn Write) -> io::Result<()> {
        let coin = "If a coin decides who throws first, the match";
        let [own, other] = self.starts;
        let fair = if own == other {
            format!("{coin} is fair")
        } else {
            let verdict = match self.win_probability_by_coin {
                chance if parlor_darts::HeadStart::is_fair(chance) => "is fair",
                0.5.. => "favours you",
                _ => "favours your opponent",
            };
            let chance = percent(self.win_probability_by_coin);
            writeln!(
                out,
                "{coin} from {own} against {other} {verdict}. Your chance is {chance}."
            )?;
            "The match is fairest".to_owned()
        };
        let full = own.max(other);
        match self.head_start {
            None => writeln!(out, "No head start makes the match fair."),
            Some(HeadStart { points: 0, .. }) if own == other => writeln!(out, "{fair} as it is."),
            Some(HeadStart { points: 0, .. }) => {
                writeln!(out, "{fair} when you both start on {full}.")
            }
            Some(HeadStart { player, start, .. }) => {
                let who = match player {
                    Player::You => "you start",
                    Player::Opponent => "your opponent starts",
                };
                writeln!(out, "{fair} when {who} on {start} instead of {full}.")
            }
        }
    }
}
