//! The odds of a match from any state, quickly enough to ask after every dart.
//!
//! A leg is a race: the player who needs fewer turns wins. So each player's distribution of
//! [turns left](super::turns_left) gives the chance to win from the end of the current turn. In
//! those later turns, each player aims to end the leg soonest. In the current turn, the thrower
//! aims to win the race, and so may go for the bull when the opponent is close to a finish.

use super::chain::Chain;
use super::format::{MatchFormat, draw_probability, win_probability};
use super::pairing::Pairing;
use super::state::MatchState;
use super::turns_left::TurnsLeft;
use crate::x01::strategy::Lookahead;
use crate::{Error, Game, Side, Skill, parallel};

/// Gives the odds between two players from any state of their match. Create it once, and ask it
/// after every dart.
///
/// ```
/// use parlor_darts::{Game, LiveOdds, MatchFormat, MatchState, Side, Sigma};
///
/// let live = LiveOdds::new([Game::default(); 2], [Sigma::new(15.0)?; 2], MatchFormat::new(3, 1)?)?;
/// let state = MatchState { legs: [2, 0], ..MatchState::new([40, 32], Side::First) };
/// let chances = live.at(&state)?;
/// assert!((chances.leg - 0.636).abs() < 0.01 && chances.win > 0.9);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LiveOdds {
    games: [Game; 2],
    format: MatchFormat,
    /// The first player's chances to win a whole leg: when throwing first, and throwing second.
    legs: [f64; 2],
    players: [Player; 2],
}

#[derive(Clone, Debug)]
struct Player {
    turns_left: TurnsLeft,
    lookahead: Lookahead,
}

/// The chances of the player who is named first.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Chances {
    /// The chance to win the current leg.
    pub leg: f64,
    /// The chance to win the match.
    pub win: f64,
    /// The chance of a draw. It is 0 unless [every leg is played](MatchFormat::every_leg).
    pub draw: f64,
}

impl LiveOdds {
    /// Solves a match between two players with these `skills`. Each player has their own game, so
    /// that one can have a handicap.
    ///
    /// # Errors
    /// If a game starts above [`limits::MAX_MATCH_SCORE`](crate::limits::MAX_MATCH_SCORE).
    pub fn new(
        games: [Game; 2],
        skills: [impl Into<Skill>; 2],
        format: MatchFormat,
    ) -> Result<Self, Error> {
        Ok(Self::of(
            Pairing::new(games, skills.map(Into::into))?,
            format,
        ))
    }

    /// Returns each player's game.
    pub fn games(&self) -> [Game; 2] {
        self.games
    }

    /// Returns the format of the match.
    pub fn format(&self) -> MatchFormat {
        self.format
    }

    /// Returns the first player's chances from `state`.
    ///
    /// # Errors
    /// If `state` cannot occur, or its leg or its match is already over.
    pub fn at(&self, state: &MatchState) -> Result<Chances, Error> {
        self.format.check(state.legs, state.sets)?;
        state.check_scores(self.games)?;
        let leg = self.leg_chance(state);
        let scorelines = self.format.scorelines(state, leg, self.legs);
        Ok(Chances {
            leg,
            win: win_probability(&scorelines),
            draw: draw_probability(&scorelines),
        })
    }

    pub(super) fn of(pairing: Pairing, format: MatchFormat) -> Self {
        let legs = pairing.leg_chances();
        let [first, second] = pairing.chains;
        let player = |mut chain: Chain| {
            chain.play.refine(&mut chain.outcomes);
            Player {
                turns_left: TurnsLeft::new(&chain),
                lookahead: Lookahead::new(chain.play),
            }
        };
        Self {
            games: pairing.games,
            format,
            legs,
            players: parallel::join(|| player(first), || player(second)).into(),
        }
    }

    /// Returns the first player's chance to win the current leg.
    pub(super) fn leg_chance(&self, state: &MatchState) -> f64 {
        let (own, other) = (state.thrower as usize, state.thrower.other() as usize);
        if state.is_start_of_leg(self.games) {
            return self.legs[own];
        }
        let (thrower, opponent) = (&self.players[own], &self.players[other]);
        let opponent = opponent.turns_left.leg(state.scores[other], None);
        // After this turn the opponent throws. The opponent wins by finishing in their n-th turn
        // from now, unless the thrower has finished in fewer turns.
        let after_turn = |score| {
            let turns = opponent.iter().zip(thrower.turns_left.unfinished(score));
            1.0 - turns
                .map(|(step, unfinished)| step.finishes * unfinished)
                .sum::<f64>()
        };
        let chance = thrower
            .lookahead
            .value(state.position(), after_turn)
            .clamp(0.0, 1.0);
        if state.thrower == Side::First {
            chance
        } else {
            1.0 - chance
        }
    }
}
