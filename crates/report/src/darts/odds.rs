//! The odds of a leg or a match.

use parlor_darts::{Error, Game, MatchFormat, Odds, Side, Skill};
use serde::Serialize;

use super::skill::Sigmas;

const LEGS_IN_A_SET: u32 = 3;

/// Your chances against an opponent, when you throw first.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OddsReport {
    /// Your chance to win the match.
    pub win_probability: f64,
    /// Your chance to win a leg in which you throw first.
    pub leg_throwing_first: f64,
    /// Your chance to win a leg in which you throw second.
    pub leg_throwing_second: f64,
    /// The legs that win the match, or a set.
    pub legs: u32,
    /// The sets that win the match, if it has sets.
    pub sets: Option<u32>,
    /// Every result, likeliest first.
    pub scorelines: Vec<Scoreline>,
    /// The head start that makes the match fair, if any does.
    pub head_start: Option<HeadStart>,
    #[serde(flatten)]
    skill: Sigmas,
    opponent: Sigmas,
}

/// One result of a match, in legs or in sets.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Scoreline {
    /// By you.
    pub won: u32,
    /// To your opponent.
    pub lost: u32,
    /// The chance of this result.
    pub chance: f64,
}

/// A lower starting score for one player.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HeadStart {
    /// Who gets it.
    pub player: Player,
    /// The score that they start on.
    pub start: u32,
    /// How far that is below the game's.
    pub points: u32,
    /// Your chance to win the match with it, if a coin decides who throws first.
    win_probability: f64,
}

/// One of the two players.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The one who throws first.
    You,
    /// The other.
    Opponent,
}

impl OddsReport {
    /// A match is one leg unless more are given, and a set is three.
    pub fn new(
        game: Game,
        skills: [Skill; 2],
        legs: Option<u32>,
        sets: Option<u32>,
    ) -> Result<Self, Error> {
        let legs = legs.unwrap_or(sets.map_or(1, |_| LEGS_IN_A_SET));
        let odds = Odds::new(game, skills, MatchFormat::new(legs, sets.unwrap_or(1))?)?;
        let scorelines = odds.scorelines.iter().map(|line| Scoreline {
            won: line.won,
            lost: line.lost,
            chance: line.chance,
        });
        Ok(Self {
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
            skill: skills[0].into(),
            opponent: skills[1].into(),
        })
    }
}
