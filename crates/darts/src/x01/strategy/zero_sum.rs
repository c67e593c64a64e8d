//! A leg between two players, as a zero-sum stochastic game, solved by dynamic programming over
//! pairs of scores. See Haugh and Wang, "Play like the pros? Solving the game of darts as a dynamic
//! zero-sum game", INFORMS Journal on Computing 34 (2022).
//!
//! A *cell* is a pair of scores. If one player's turn scores nothing, the other player throws next
//! from the same cell. So a cell has two turns that share one unknown value. A cell also depends on
//! the cells in which either score is lower. Cells with the same sum of scores do not depend on
//! each other, so they are solved in parallel.
//!
//! A game of 501 has about thirteen million positions, which is too many to search the board from
//! each. Most positions try only the *candidates*, a short list of good aims. The first candidates
//! come from solving each player's leg without an opponent. The [`schedule`] picks some positions
//! to search the whole board. The aims that they find are added to the candidates before the next
//! sum of scores, in an order that does not depend on the threads. In a long game, a player also
//! uses the same aims against all the scores in one of the opponent's [`clusters`].
//!
//! So the chances are close to those of the best play, but are not proven equal to them. The tests
//! compare them with searching from every position.

use std::ops::ControlFlow;

use super::advice::{Advice, Measure};
use super::candidates::Scope;
use super::clusters;
use super::coach::Coach;
use super::contestant::{Contestant, SolvedTurn};
use super::policy_iteration::{self, Residual};
use super::schedule;
use super::tuning::{CLUSTER_RADIUS, HIGHEST_UNCLUSTERED, WIN_TOLERANCE};
use crate::{Error, Game, Position, Skill, limits, parallel};

/// If the chance to win is this close to 0 or 1, all aims are about equally good. The advice is
/// then the aim that ends the leg soonest.
const DECIDED: f64 = 1e-6;

/// One of the two players of a [`Match`]. Either may be the one to throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Side {
    /// The player who is named first.
    First,
    /// The player who is named second.
    Second,
}

impl Side {
    /// Returns the opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Tells two players where to aim, so that each has the best chance to win the leg.
///
/// ```
/// use std::ops::ControlFlow;
/// use parlor_darts::{Game, Match, Position, Side, Sigma};
///
/// let sigma = Sigma::new(15.0)?;
/// let players = [(sigma, 40), (sigma, 32)];
/// let leg = Match::new(Game::default(), players, |_| ControlFlow::Continue(()))?;
/// let advice = leg.advise(Side::First, Position::new(40), 32)?;
/// assert!((advice.win_probability().unwrap() - 0.636).abs() < 0.001);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    players: [Contestant; 2],
}

/// The scores of the first and the second player.
type Cell = [u32; 2];

impl Match {
    /// Solves `game` for two players, each given as a skill and the highest score to solve for.
    ///
    /// `progress` is called with the share of the work that is done, and can cancel the work.
    ///
    /// # Errors
    /// If no player can be on one of the scores, if a score is above [`limits::MAX_MATCH_SCORE`],
    /// or if `progress` stops the work.
    pub fn new(
        game: Game,
        players: [(impl Into<Skill>, u32); 2],
        progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        let players = players.map(|(skill, score)| (skill.into(), score));
        let is_small = players
            .iter()
            .all(|&(_, score)| score <= HIGHEST_UNCLUSTERED);
        let radius = if is_small { 0.0 } else { CLUSTER_RADIUS };
        Self::with_schedule(game, players, radius, schedule::scope, progress)
    }

    /// Advises `thrower` where to aim when the other player's score is `opponent_score`.
    ///
    /// # Errors
    /// If the position or the opponent's score cannot occur in the game, or was not solved.
    pub fn advise(
        &self,
        thrower: Side,
        position: Position,
        opponent_score: u32,
    ) -> Result<Advice, Error> {
        let [own, opponent] = [thrower, thrower.other()].map(|side| &self.players[side as usize]);
        opponent.coach.values.check(Position::new(opponent_score))?;
        let alone = own.coach.advise(position)?;

        let position = own.coach.player.game.canonical(position);
        let start = position.turn_start();
        let values = own.values(start, opponent_score);
        let mut turn = own.turn(start, &values);
        let stay_value = own.stay_value(start, opponent_score);
        own.policy().evaluate(&mut turn, stay_value, Scope::Board);
        let measure = Measure::Wins {
            expected_turns: alone.expected_turns(),
        };
        let advice = Advice::new(&own.coach.player, &turn, position, measure);
        let is_open = |chance| (DECIDED..1.0 - DECIDED).contains(&chance);
        Ok(if advice.win_probability().is_some_and(is_open) {
            advice
        } else {
            advice.with_aim_of(&alone)
        })
    }

    /// `radius` is the size of the [`clusters`], and `scope_of` is the [`schedule`].
    pub(super) fn with_schedule(
        game: Game,
        players: [(Skill, u32); 2],
        radius: f64,
        scope_of: fn(u32, u32) -> Scope,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        let mut leg = Self::unsolved(game, players, radius)?;
        let lowest = game.rules().lowest_score();
        let [first_highest, second_highest] = players.map(|(_, score)| score);
        let last_sum = first_highest + second_highest;
        for sum in 2 * lowest..=last_sum {
            if progress(f64::from(sum) / f64::from(last_sum)).is_break() {
                return Err(Error::Cancelled);
            }
            let firsts =
                lowest.max(sum.saturating_sub(second_highest))..=first_highest.min(sum - lowest);
            let solved = parallel::map(firsts, |first| {
                let second = sum - first;
                let scopes = [scope_of(first, second), scope_of(second, first)];
                ([first, second], leg.solve_cell([first, second], scopes))
            });
            for ([first, second], [for_first, for_second]) in solved {
                leg.players[0].record(first, second, for_first);
                leg.players[1].record(second, first, for_second);
            }
        }
        Ok(leg)
    }

    fn unsolved(game: Game, players: [(Skill, u32); 2], radius: f64) -> Result<Self, Error> {
        for (_, score) in players {
            game.check_score(score)?;
            Error::check_range("a score in a match", score, 1..=limits::MAX_MATCH_SCORE)?;
        }
        let solved_alone = |(skill, score)| {
            Coach::up_to(score, game, skill).map(|coach| (clusters::leaders(&coach, radius), coach))
        };
        let (first, second) = if players[0] == players[1] {
            let both = solved_alone(players[0]);
            (both.clone(), both)
        } else {
            parallel::join(|| solved_alone(players[0]), || solved_alone(players[1]))
        };
        let ((first_leaders, first), (second_leaders, second)) = (first?, second?);
        Ok(Self {
            players: [
                Contestant::new(first, &second_leaders),
                Contestant::new(second, &first_leaders),
            ],
        })
    }

    /// Solves both players' turns for one pair of scores. The unknown is the first player's chance
    /// to win after their turn has scored nothing.
    fn solve_cell(&self, [first, second]: Cell, scheduled: [Scope; 2]) -> [SolvedTurn; 2] {
        let mut turn = self.players[0].play(first, second);
        let mut reply = self.players[1].play(second, first);
        let mut stay_value = self.players[0].guess(first, second);
        let (mut first_move_chance, mut last_guess, mut reply_guess) = (0.0, 0.0, 0.0);
        let quick = [Scope::Candidates; 2];
        for scopes in [quick]
            .into_iter()
            .chain((scheduled != quick).then_some(scheduled))
        {
            stay_value = policy_iteration::solve(stay_value, (0.0, 1.0), WIN_TOLERANCE, |guess| {
                let own = turn.evaluate(guess, scopes[0]);
                // The second player's chance to win is 1 minus the first player's.
                (last_guess, reply_guess) = (guess, 1.0 - guess - f64::from(own.value));
                let other = reply.evaluate(reply_guess, scopes[1]);
                first_move_chance = f64::from(own.move_chance);
                Residual {
                    excess: f64::from(own.value) - f64::from(other.value),
                    rate: first_move_chance
                        + (1.0 - first_move_chance) * f64::from(other.move_chance),
                }
            });
        }
        let reply_stay_value = reply_guess - (1.0 - first_move_chance) * (stay_value - last_guess);
        [
            self.players[0].conclude(turn, second, stay_value),
            self.players[1].conclude(reply, first, reply_stay_value),
        ]
    }
}
