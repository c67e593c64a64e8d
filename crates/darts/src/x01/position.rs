//! A player's state within a turn.

/// How many darts a whole turn has.
pub const DARTS_IN_A_TURN: u32 = 3;

/// A player's state within a turn: the score, the darts left, and the score at the turn's start.
///
/// ```
/// use parlor_darts::{Game, Position};
///
/// let position = Position::new(3).with_darts(1).with_turn_start(32);
/// assert!(Game::default().check(position).is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    score: u32,
    darts: u32,
    turn_start: u32,
}

impl Position {
    /// Creates the position at the start of a turn, with `score` points left.
    pub fn new(score: u32) -> Self {
        Self {
            score,
            darts: DARTS_IN_A_TURN,
            turn_start: score,
        }
    }

    /// Sets how many darts are left in this turn, from 1 to 3.
    #[must_use]
    pub fn with_darts(self, darts: u32) -> Self {
        Self { darts, ..self }
    }

    /// Sets the score on which this turn began.
    #[must_use]
    pub fn with_turn_start(self, turn_start: u32) -> Self {
        Self { turn_start, ..self }
    }

    /// Returns the score that is left.
    pub fn score(self) -> u32 {
        self.score
    }

    /// Returns how many darts are left in this turn.
    pub fn darts(self) -> u32 {
        self.darts
    }

    /// Returns the score on which this turn began.
    pub fn turn_start(self) -> u32 {
        self.turn_start
    }

    /// Returns the position after a dart that leaves `score`, or `None` if that dart ends the turn.
    pub fn after_leaving(self, score: u32) -> Option<Self> {
        (self.darts > 1).then(|| Self {
            score,
            darts: self.darts - 1,
            ..self
        })
    }
}
