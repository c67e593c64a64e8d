//! The highest chance to win a leg against an opponent who also aims as well as possible.
//!
//! A *cell* is a pair of scores. If the first player's turn stays where it began, the second throws
//! in the same cell, and the other way about. So a cell is two turns tied by one unknown, and it
//! rests on the cells where either score is lower. Cells with the same sum of scores do not depend
//! on each other, and are solved on all cores.
//!
//! A match has some thirteen million positions, too many to search the board from each. They take
//! their aims from the shortlists, which each player's own leg has begun, and some are
//! [audited](super::audit) with the whole board. What the audits find joins the shortlists before
//! the next sum of scores, in an order that no thread changes. So the chances are near those of
//! the best play, but are not proven equal to them. The tests compare them with auditing everything.

use std::ops::ControlFlow;

use rayon::prelude::*;

use super::advice::{Advice, Measure};
use super::audit;
use super::fixed_point::{self, Residual};
use super::player::{Effort, Find};
use super::turn::{Stakes, Standing, Turn};
use crate::{Coach, Error, Game, Position, Sigma, limits};

/// The last step toward a cell's chance is at most this long.
const TOLERANCE: f64 = 1e-3;

/// An aim joins a shortlist if it adds this much to the chance to win.
const MARGIN: f32 = 1e-5;

/// A leg that is this near to won or lost is played to end it soonest, as every aim wins alike.
const DECIDED: f64 = 1e-6;

/// One of the two players of a [`Match`]. Either may be the one to throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player who is named first.
    First,
    /// The other.
    Second,
}

impl Side {
    /// The opponent.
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
    contenders: [Contender; 2],
}

#[derive(Clone, Debug)]
struct Contender {
    coach: Coach,
    /// Chances to win, by the opponent's score and then by this player's own.
    standings: Vec<Vec<Standing>>,
}

/// The scores of the first and the second player.
type Cell = [u32; 2];

impl Match {
    /// Solves `game` for two players, each given as a skill and the highest score to solve for.
    ///
    /// `progress` is told the share of the work that is done, and may stop it.
    ///
    /// # Errors
    /// If no player can be on one of the scores, if one is above [`limits::MAX_MATCH_SCORE`], or
    /// if `progress` stops the work.
    pub fn new(
        game: Game,
        players: [(Sigma, u32); 2],
        progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        Self::with_audits(game, players, audit::effort, progress)
    }

    /// Where the `thrower` should aim now, with the other player on `opponent_score`.
    ///
    /// # Errors
    /// If the game cannot come to the position or to that score, or they were not solved for.
    pub fn advise(
        &self,
        thrower: Side,
        position: Position,
        opponent_score: u32,
    ) -> Result<Advice, Error> {
        let [own, opponent] =
            [thrower, thrower.other()].map(|side| &self.contenders[side as usize]);
        opponent.coach.check(Position::new(opponent_score))?;
        let alone = own.coach.advise(position)?;

        let position = own.coach.player.game.plainest(position);
        let start = position.turn_start();
        let mut turn = own.turn(start, opponent_score);
        turn.weigh(own.staying(start, opponent_score), Effort::Board);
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

    pub(super) fn with_audits(
        game: Game,
        players: [(Sigma, u32); 2],
        audit: fn(u32, u32) -> Effort,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        let mut leg = Self::unsolved(game, players)?;
        let lowest = game.rules().lowest_score();
        let [first_highest, second_highest] = players.map(|(_, score)| score);
        let last_sum = first_highest + second_highest;
        for sum in 2 * lowest..=last_sum {
            if progress(f64::from(sum) / f64::from(last_sum)).is_break() {
                return Err(Error::Cancelled);
            }
            let firsts =
                lowest.max(sum.saturating_sub(second_highest))..=first_highest.min(sum - lowest);
            let solved: Vec<_> = firsts
                .into_par_iter()
                .map(|first| [first, sum - first])
                .map(|cell| {
                    (
                        cell,
                        leg.solve_cell(cell, [audit(cell[0], cell[1]), audit(cell[1], cell[0])]),
                    )
                })
                .collect();
            for ([first, second], [for_first, for_second]) in solved {
                leg.contenders[0].record(first, second, for_first);
                leg.contenders[1].record(second, first, for_second);
            }
        }
        Ok(leg)
    }

    fn unsolved(game: Game, players: [(Sigma, u32); 2]) -> Result<Self, Error> {
        for (_, score) in players {
            game.check_score(score)?;
            Error::check_range("a score in a match", score, 1..=limits::MAX_MATCH_SCORE)?;
        }
        let contender = |(sigma, score): (Sigma, u32), (_, opponent_score): (Sigma, u32)| {
            let by_own_score = vec![Standing::default(); score as usize + 1];
            Coach::up_to(score, game, sigma).map(|coach| Contender {
                coach,
                standings: vec![by_own_score; opponent_score as usize + 1],
            })
        };
        let (first, second) = rayon::join(
            || contender(players[0], players[1]),
            || contender(players[1], players[0]),
        );
        Ok(Self {
            contenders: [first?, second?],
        })
    }

    /// Solves for the first player's chance to win after a turn that stays.
    fn solve_cell(&self, [first, second]: Cell, audits: [Effort; 2]) -> [(Standing, Vec<Find>); 2] {
        let mut turn = self.contenders[0].turn(first, second);
        let mut reply = self.contenders[1].turn(second, first);
        let mut staying = self.contenders[0].guess(first, second);
        let mut first_moves = 0.0;
        let quick = [Effort::Shortlist; 2];
        for efforts in [quick]
            .into_iter()
            .chain((audits != quick).then_some(audits))
        {
            staying = fixed_point::solve(staying, (0.0, 1.0), TOLERANCE, |guess| {
                let own = turn.weigh(guess, efforts[0]);
                // The second player wins just when the first does not.
                let other = reply.weigh(1.0 - guess - f64::from(own.gain), efforts[1]);
                first_moves = f64::from(own.moves);
                Residual {
                    excess: f64::from(own.gain) - f64::from(other.gain),
                    rate: first_moves + (1.0 - first_moves) * f64::from(other.moves),
                }
            });
        }
        let reply_staying = reply.staying() - (1.0 - first_moves) * (staying - turn.staying());
        [
            (turn.standing(staying), turn.into_finds()),
            (reply.standing(reply_staying), reply.into_finds()),
        ]
    }
}

impl Contender {
    fn turn(&self, start: u32, opponent_score: u32) -> Turn<'_> {
        let stakes = Stakes {
            start,
            standings: &self.standings[opponent_score as usize],
            finish: 1.0,
        };
        Turn::new(&self.coach.player, stakes, MARGIN)
    }

    fn staying(&self, score: u32, opponent_score: u32) -> f64 {
        self.standings[opponent_score as usize][score as usize][0]
    }

    /// The worth of staying, by the plane through three neighbouring cells.
    fn guess(&self, score: u32, opponent_score: u32) -> f64 {
        let plane = self.staying(score - 1, opponent_score)
            + self.staying(score, opponent_score - 1)
            - self.staying(score - 1, opponent_score - 1);
        plane.clamp(0.0, 1.0)
    }

    fn record(
        &mut self,
        score: u32,
        opponent_score: u32,
        (standing, finds): (Standing, Vec<Find>),
    ) {
        self.standings[opponent_score as usize][score as usize] = standing;
        self.coach.player.learn(finds);
    }
}
