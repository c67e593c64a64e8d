//! Two players, the state of their match, and their odds after every dart.

use parlor_darts::{DARTS_IN_A_TURN, Game, MatchState, Side, Skill};
use serde::Serialize;

use super::options::{FormatOptions, PlayerOptions, parse_score};
use super::skill::OpponentOptions;
use crate::Result;
use crate::request::{Request, whole_number};

/// Two players, and the format of their match.
#[derive(Debug, Request)]
pub struct PairingOptions {
    #[option(flatten)]
    pub(super) format: FormatOptions,

    #[option(flatten)]
    player: PlayerOptions,

    /// The score that the opponent starts each leg on, if one of you has a handicap. By default it is the same as yours
    #[option(value_name = "SCORE", parse = parse_score, heading = "Rules")]
    opponent_start: Option<u32>,

    #[option(flatten)]
    opponent: OpponentOptions,
}

impl PairingOptions {
    /// Returns your game and the opponent's. They differ only in the starting score.
    pub(super) fn games(&self) -> Result<[Game; 2]> {
        let own = self.player.game.game()?;
        let start = self.opponent_start.unwrap_or(own.start());
        Ok([own, Game::new(start, own.rules())?])
    }

    /// Returns your skill and the opponent's.
    pub(super) fn skills(&self) -> Result<[Skill; 2]> {
        let (options, rules) = (&self.player.skill, self.player.game.game()?.rules());
        let own = options.required(rules)?;
        Ok([own, self.opponent.given(options, rules)?.unwrap_or(own)])
    }
}

/// The state of a match. By default, the match has not begun.
#[derive(Debug, Request)]
#[option(heading = "The middle of a match")]
pub struct StateOptions {
    /// The score that you have left. By default, a new leg is about to begin
    #[option(value_name = "SCORE", parse = parse_score, requires(opponent_score))]
    score: Option<u32>,

    /// The score that the opponent has left
    #[option(value_name = "SCORE", parse = parse_score, requires(score))]
    opponent_score: Option<u32>,

    /// The opponent throws the next dart. By default you do
    #[option(requires(score))]
    opponent_to_throw: bool,

    /// How many darts the thrower still has in this turn, from 1 to 3. By default it is 3
    #[option(value_name = "N", parse = |text| whole_number(text, 1..=DARTS_IN_A_TURN), requires(score))]
    darts: Option<u32>,

    /// The thrower's score at the start of this turn, which a bust goes back to. By default it is the score that they have left
    #[option(value_name = "SCORE", parse = parse_score, requires(score))]
    turn_start: Option<u32>,

    /// How many legs you have won. With sets, count only the current set
    #[option(value_name = "N", default = "0")]
    won: u32,

    /// How many legs the opponent has won
    #[option(value_name = "N", default = "0")]
    opponent_won: u32,

    /// How many sets you have won
    #[option(value_name = "N", default = "0")]
    sets_won: u32,

    /// How many sets the opponent has won
    #[option(value_name = "N", default = "0")]
    opponent_sets_won: u32,

    /// The opponent throws first in the first leg of the match. By default you do
    opponent_first: bool,
}

impl StateOptions {
    pub(super) fn state(&self, games: [Game; 2]) -> MatchState {
        let side = |is_opponent| {
            if is_opponent {
                Side::Second
            } else {
                Side::First
            }
        };
        let (legs, sets) = (
            [self.won, self.opponent_won],
            [self.sets_won, self.opponent_sets_won],
        );
        let first = side(self.opponent_first);
        let Some(scores) = self.score.zip(self.opponent_score) else {
            return MatchState::before_leg(games.map(Game::start), first, legs, sets);
        };
        let (scores, thrower) = (<[u32; 2]>::from(scores), side(self.opponent_to_throw));
        MatchState {
            scores,
            thrower,
            darts: self.darts.unwrap_or(DARTS_IN_A_TURN),
            turn_start: self.turn_start.unwrap_or(scores[thrower as usize]),
            legs,
            sets,
            first,
        }
    }

    /// Returns whether the options describe a match that has begun.
    pub(super) fn has_begun(&self) -> bool {
        let counts = [
            self.won,
            self.opponent_won,
            self.sets_won,
            self.opponent_sets_won,
        ];
        self.score.is_some() || counts != [0; 4]
    }
}

/// Your chances from one state of a match.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chances {
    /// Your chance to win the match.
    pub(super) win_probability: f64,
    /// Your chance to win the current leg.
    pub(super) leg_probability: f64,
    /// The chance of a draw. It is null unless every leg is played.
    pub(super) draw_probability: Option<f64>,
}

/// A match between two players, solved once so that each question about it is quick.
#[derive(Debug)]
pub struct LiveOdds(parlor_darts::LiveOdds);

impl LiveOdds {
    /// Solves the match.
    pub fn new(options: &PairingOptions) -> Result<Self> {
        let (games, format) = (options.games()?, options.format.format()?);
        Ok(Self(parlor_darts::LiveOdds::new(
            games,
            options.skills()?,
            format,
        )?))
    }

    /// Returns your chances from the state in `options`.
    pub fn at(&self, options: &StateOptions) -> Result<Chances> {
        let chances = self.0.at(&options.state(self.0.games()))?;
        Ok(Chances {
            win_probability: chances.win,
            leg_probability: chances.leg,
            draw_probability: self.0.format().plays_every_leg().then_some(chances.draw),
        })
    }
}
