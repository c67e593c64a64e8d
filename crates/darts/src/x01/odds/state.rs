//! The state of a match between two players.

use crate::{DARTS_IN_A_TURN, Error, Game, Position, Side};

/// Everything that the odds of a match depend on, at the moment before a dart is thrown.
///
/// In each pair of numbers, the first belongs to [`Side::First`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MatchState {
    /// The score that each player has left.
    pub scores: [u32; 2],
    /// The player who throws next.
    pub thrower: Side,
    /// How many darts `thrower` has left in this turn.
    pub darts: u32,
    /// The score on which `thrower` began this turn.
    pub turn_start: u32,
    /// The legs that each player has won in this set.
    pub legs: [u32; 2],
    /// The sets that each player has won.
    pub sets: [u32; 2],
    /// The player who threw first in the match.
    pub first: Side,
}

impl MatchState {
    /// Creates the state before the first dart of a match, in which `first` throws first.
    pub fn new(starts: [u32; 2], first: Side) -> Self {
        Self::before_leg(starts, first, [0, 0], [0, 0])
    }

    /// Creates the state before the first dart of a leg, when the players have won these `legs` and
    /// `sets`. `first` threw first in the match.
    pub fn before_leg(starts: [u32; 2], first: Side, legs: [u32; 2], sets: [u32; 2]) -> Self {
        // The throw passes to the other player with each set, and with each leg of a set.
        let passes = legs.into_iter().chain(sets).fold(0, u32::wrapping_add);
        let thrower = if passes % 2 == 0 {
            first
        } else {
            first.other()
        };
        Self {
            scores: starts,
            thrower,
            darts: DARTS_IN_A_TURN,
            turn_start: starts[thrower as usize],
            legs,
            sets,
            first,
        }
    }

    /// Returns the position of the player who throws next.
    pub fn position(&self) -> Position {
        let position = Position::new(self.scores[self.thrower as usize]);
        position
            .with_darts(self.darts)
            .with_turn_start(self.turn_start)
    }

    /// Checks that both scores can occur. `games` holds each player's own game.
    pub(super) fn check_scores(&self, games: [Game; 2]) -> Result<(), Error> {
        let waiting = self.thrower.other() as usize;
        games[self.thrower as usize].check(self.position())?;
        games[waiting].check_score(self.scores[waiting])
    }

    /// Returns whether both players are on their starting scores, and a turn is about to begin.
    pub(super) fn is_start_of_leg(&self, games: [Game; 2]) -> bool {
        self.scores == games.map(Game::start) && self.darts == DARTS_IN_A_TURN
    }
}
