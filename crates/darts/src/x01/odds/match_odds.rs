//! The odds between two players who each aim to end the leg soonest.

use super::format::{MatchFormat, Scoreline, draw_probability, win_probability};
use super::head_start::HeadStart;
use super::live::LiveOdds;
use super::pairing::Pairing;
use super::state::MatchState;
use crate::{Error, Game, Side, Skill, sort};

/// The odds of a match, for the player who is named first.
///
/// ```
/// use parlor_darts::{Game, MatchFormat, Odds, Side, Sigma};
///
/// let players = [Sigma::new(15.0)?, Sigma::new(19.04)?];
/// let odds = Odds::new(Game::default(), players, MatchFormat::new(3, 1)?)?;
/// assert!((odds.win_probability - 0.898).abs() < 0.003);
/// assert_eq!(odds.head_start.unwrap().side, Side::Second);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Odds {
    /// The chance to win the match.
    pub win_probability: f64,
    /// The chance of a draw. It is 0 unless [every leg is played](MatchFormat::every_leg).
    pub draw_probability: f64,
    /// The chance to win the current leg.
    pub leg_probability: f64,
    /// The chance to win a whole match, if a coin decides who throws first. A draw counts as half a
    /// win.
    pub win_probability_by_coin: f64,
    /// The chance to win a leg, throwing first.
    pub leg_throwing_first: f64,
    /// The chance to win a leg, throwing second.
    pub leg_throwing_second: f64,
    /// Every way that the match can end, likeliest first.
    pub scorelines: Vec<Scoreline>,
    /// A lower starting score for the weaker player that makes the match fair. It is `None` if no
    /// starting score gives each player 45% or more.
    pub head_start: Option<HeadStart>,
}

impl Odds {
    /// Computes the odds of a match between two players with these `skills`. The first player
    /// throws first.
    ///
    /// # Errors
    /// If the game starts above [`limits::MAX_MATCH_SCORE`](crate::limits::MAX_MATCH_SCORE).
    pub fn new(
        game: Game,
        skills: [impl Into<Skill>; 2],
        format: MatchFormat,
    ) -> Result<Self, Error> {
        let state = MatchState::new([game.start(); 2], Side::First);
        Self::at([game; 2], skills.map(Into::into), format, &state)
    }

    /// Computes the odds from any `state` of a match. For repeated questions, [`LiveOdds`] is faster.
    ///
    /// Each player has their own game, so that one can have a handicap. The
    /// [`head_start`](Self::head_start) is then relative to the higher starting score.
    ///
    /// # Errors
    /// As for [`LiveOdds::new`] and [`LiveOdds::at`].
    pub fn at(
        games: [Game; 2],
        skills: [Skill; 2],
        format: MatchFormat,
        state: &MatchState,
    ) -> Result<Self, Error> {
        format.check(state.legs, state.sets)?;
        state.check_scores(games)?;
        let pairing = Pairing::new(games, skills)?;
        let head_start = if games[0] == games[1] {
            pairing.head_start(format)
        } else {
            let longer = std::cmp::max_by_key(games[0], games[1], |game| game.start());
            Pairing::new([longer; 2], skills)?.head_start(format)
        };
        let legs = pairing.leg_chances();
        let this_leg = if state.is_start_of_leg(games) {
            legs[state.thrower as usize]
        } else {
            LiveOdds::of(pairing, format).leg_chance(state)
        };
        let mut scorelines = format.scorelines(state, this_leg, legs);
        let win_probability = win_probability(&scorelines);
        sort::highest_first(&mut scorelines, |line| line.chance);
        Ok(Self {
            win_probability,
            draw_probability: draw_probability(&scorelines),
            leg_probability: this_leg,
            win_probability_by_coin: format.chance_by_coin(legs),
            leg_throwing_first: legs[0],
            leg_throwing_second: legs[1],
            scorelines,
            head_start,
        })
    }
}
