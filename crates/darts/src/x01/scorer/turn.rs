//! One player's turn, scored dart by dart.

use crate::{Bed, DARTS_IN_A_TURN, Game, Position};

/// One player's turn in a [`Leg`](crate::Leg).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredTurn {
    /// Whose turn it is.
    pub player: usize,
    /// The bed that each dart hit, or `None` for a miss. The list is empty if the turn was entered
    /// as a total.
    pub darts: Vec<Option<Bed>>,
    /// How much the darts took off the score.
    pub points: u32,
    /// The player's remaining score after these darts.
    pub left: u32,
    /// Whether the last dart was a bust.
    pub is_bust: bool,
    /// How many darts of this turn scored nothing because the in rule was not yet met.
    pub unopened: u32,
    /// How many darts count towards the player's average. A bust counts as three.
    pub darts_counted: u32,
    /// How many darts were thrown at a double, as [`Rules::is_on_double`](crate::Rules) defines it.
    /// It is `None` if the turn was entered as a total that does not say.
    pub at_double: Option<u32>,
    /// Whether one of those darts ended the leg.
    pub hits_double: bool,
}

impl ScoredTurn {
    /// Creates a turn that begins on `score`, before its first dart.
    pub(crate) fn new(player: usize, score: u32) -> Self {
        Self {
            player,
            left: score,
            at_double: Some(0),
            ..Self::default()
        }
    }

    /// Returns the position for the next dart, or `None` if the turn is over.
    pub(crate) fn position(&self) -> Option<Position> {
        let darts = DARTS_IN_A_TURN - self.darts_counted;
        let position = Position::new(self.left).with_darts(darts);
        (darts > 0 && self.left > 0).then(|| position.with_turn_start(self.start()))
    }

    /// Returns the score on which the turn began.
    pub(crate) fn start(&self) -> u32 {
        self.left + self.points
    }

    /// Scores the next dart. Does nothing if the turn is over.
    pub(crate) fn throw(&mut self, game: Game, bed: Option<Bed>) {
        let Some(position) = self.position() else {
            return;
        };
        let (rules, outcome) = (game.rules(), game.play(position, bed));
        let is_at_double = rules.is_on_double(position.score());
        self.darts.push(bed.map(|bed| rules.counts_as(bed)));
        self.points = position.turn_start() - outcome.score;
        self.left = outcome.score;
        self.is_bust = outcome.is_bust;
        self.unopened += u32::from(game.must_open(outcome.score) && !outcome.is_bust);
        self.darts_counted = if outcome.is_bust {
            DARTS_IN_A_TURN
        } else {
            self.darts_counted + 1
        };
        self.at_double = self.at_double.map(|darts| darts + u32::from(is_at_double));
        self.hits_double = is_at_double && outcome.score == 0;
    }
}
