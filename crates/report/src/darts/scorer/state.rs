//! What a scoring app shows of a match.

use parlor_darts::{MatchState, Side};
use serde::Serialize;

use super::Scorer;
use crate::darts::play::Turn;
use crate::darts::stats::PlayerStatistics;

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

impl Scorer {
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
