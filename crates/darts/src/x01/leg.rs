//! Keeps the score of one leg, so that an app does not have to implement the rules itself.

use crate::{Bed, DARTS_IN_A_TURN, Error, Game, Position, limits};

/// The score sheet of a leg. The players take turns, and are numbered from 0.
///
/// ```
/// use parlor_darts::{Bed, Game, Leg, Rules};
///
/// let mut leg = Leg::new(Game::new(101, Rules::default())?, 2)?;
/// leg.throw(Some(Bed::TREBLE_20))?;
/// leg.throw(Some(Bed::TREBLE_20))?; // A bust, which counts as three darts.
/// assert_eq!((leg.scores(), leg.player()), (&[101, 101][..], 1));
/// assert_eq!((leg.darts_counted(0), leg.average(0), leg.average(1)), (3, Some(0.0), None));
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Leg {
    game: Game,
    scores: Vec<u32>,
    turns: Vec<ScoredTurn>,
    player: usize,
    position: Option<Position>,
}

/// One player's darts in one turn of a [`Leg`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredTurn {
    /// Whose turn it is.
    pub player: usize,
    /// The bed that each dart hit, or `None` for a miss.
    pub darts: Vec<Option<Bed>>,
    /// How much the darts took off the score.
    pub points: u32,
    /// The player's remaining score after these darts.
    pub left: u32,
    /// Whether the last dart was a bust.
    pub is_bust: bool,
    /// How many darts of this turn scored nothing because the in rule was not yet met.
    pub unopened: u32,
}

impl Leg {
    /// Starts a new leg of `game` for this number of `players`.
    ///
    /// # Errors
    /// If `players` is not from 1 to [`limits::MAX_PLAYERS`].
    pub fn new(game: Game, players: u32) -> Result<Self, Error> {
        Error::check_range("players", players, 1..=limits::MAX_PLAYERS)?;
        Ok(Self {
            game,
            scores: vec![game.start(); players as usize],
            turns: Vec::new(),
            player: 0,
            position: Some(Position::new(game.start())),
        })
    }

    /// Scores the next dart. `bed` is `None` for a miss.
    ///
    /// # Errors
    /// If the leg is already over.
    pub fn throw(&mut self, bed: Option<Bed>) -> Result<(), Error> {
        let position = self.position.ok_or(Error::LegIsOver)?;
        let outcome = self.game.play(position, bed);
        let is_under_way = position.darts() < DARTS_IN_A_TURN;
        let mut turn = self.turns.pop_if(|_| is_under_way).unwrap_or_default();
        turn.darts
            .push(bed.map(|bed| self.game.rules().counts_as(bed)));
        turn.unopened += u32::from(self.game.must_open(outcome.score) && !outcome.is_bust);
        self.turns.push(ScoredTurn {
            player: self.player,
            points: position.turn_start() - outcome.score,
            left: outcome.score,
            is_bust: outcome.is_bust,
            ..turn
        });
        self.scores[self.player] = outcome.score;
        self.position = outcome.next;
        if outcome.next.is_none() && outcome.score > 0 {
            self.player = (self.player + 1) % self.scores.len();
            self.position = Some(Position::new(self.scores[self.player]));
        }
        Ok(())
    }

    /// Returns each player's score.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Returns the turns in order. A turn is included after its first dart is thrown.
    pub fn turns(&self) -> &[ScoredTurn] {
        &self.turns
    }

    /// Returns the player who throws next, or the winner if the leg is over.
    pub fn player(&self) -> usize {
        self.player
    }

    /// Returns the position of the player who throws next, or `None` if the leg is over.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// Returns how many darts count towards a player's average. A bust counts as three.
    pub fn darts_counted(&self, player: usize) -> u32 {
        let turns = self.turns.iter().filter(|turn| turn.player == player);
        let counted = |turn: &ScoredTurn| {
            if turn.is_bust {
                DARTS_IN_A_TURN
            } else {
                turn.darts.len() as u32
            }
        };
        turns.map(counted).sum()
    }

    /// Returns a player's three-dart average in this leg, or `None` before their first dart.
    pub fn average(&self, player: usize) -> Option<f64> {
        let points = self.game.start() - self.scores.get(player)?;
        let darts = self.darts_counted(player);
        (darts > 0).then(|| f64::from(DARTS_IN_A_TURN * points) / f64::from(darts))
    }
}
