//! Keeps the score of one leg.

use crate::{Bed, Entry, Error, Game, Position, ScoredTurn, Statistics, Total, limits};

/// The score sheet of a leg. The players take turns, and are numbered from 0.
///
/// ```
/// use parlor_darts::{Bed, Game, Leg, Rules};
///
/// let mut leg = Leg::new(Game::new(101, Rules::default())?, 2)?;
/// leg.throw(Some(Bed::TREBLE_20))?;
/// leg.throw(Some(Bed::TREBLE_20))?; // A bust, which counts as three darts.
/// assert_eq!((leg.scores(), leg.player()), (&[101, 101][..], 1));
/// assert_eq!((leg.statistics(0).darts, leg.statistics(0).average()), (3, Some(0.0)));
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Leg {
    games: Vec<Game>,
    scores: Vec<u32>,
    turns: Vec<ScoredTurn>,
    player: usize,
}

impl Leg {
    /// Starts a new leg of `game` for this number of `players`.
    ///
    /// # Errors
    /// If `players` is not from 1 to [`limits::MAX_PLAYERS`].
    pub fn new(game: Game, players: u32) -> Result<Self, Error> {
        Error::check_range("players", players, 1..=limits::MAX_PLAYERS)?;
        Ok(Self::begin(vec![game; players as usize], 0))
    }

    /// Starts a leg in which each player has their own game, and `player` throws first.
    pub(super) fn begin(games: Vec<Game>, player: usize) -> Self {
        Self {
            scores: games.iter().map(|game| game.start()).collect(),
            games,
            turns: Vec::new(),
            player,
        }
    }

    /// Scores the next dart. `bed` is `None` for a miss.
    ///
    /// # Errors
    /// If the leg is already over.
    pub fn throw(&mut self, bed: Option<Bed>) -> Result<(), Error> {
        self.enter(Entry::Dart(bed))
    }

    /// Scores the next dart, or the next whole turn.
    ///
    /// # Errors
    /// If the leg is already over. A total is also refused in the middle of a turn, and if no darts
    /// can make it from the player's score.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Error> {
        let (game, player) = (self.games[self.player], self.player);
        let turn = match entry {
            Entry::Total(total) => total.score(game, player, self.start_of_turn()?)?,
            Entry::Dart(bed) => {
                let score = self.position().ok_or(Error::LegIsOver)?.score();
                let under_way = self.turns.pop_if(|turn| turn.position().is_some());
                let mut turn = under_way.unwrap_or_else(|| ScoredTurn::new(player, score));
                turn.throw(game, bed);
                turn
            }
        };
        self.scores[player] = turn.left;
        if turn.position().is_none() && turn.left > 0 {
            self.player = (player + 1) % self.scores.len();
        }
        self.turns.push(turn);
        Ok(())
    }

    /// Lists every possible way to complete `total` with its darts and its darts at a double. An
    /// app needs to ask the player only if the list has several items.
    ///
    /// # Errors
    /// If [`Self::enter`] would refuse `total`.
    pub fn choices(&self, total: Total) -> Result<Vec<Total>, Error> {
        total.choices(self.games[self.player], self.start_of_turn()?)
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

    /// Returns the player who won the leg, if it is over.
    pub fn winner(&self) -> Option<usize> {
        (self.scores[self.player] == 0).then_some(self.player)
    }

    /// Returns the position of the player who throws next, or `None` if the leg is over.
    pub fn position(&self) -> Option<Position> {
        let under_way = self.turns.last().and_then(ScoredTurn::position);
        let next = Position::new(self.scores[self.player]);
        self.winner().is_none().then(|| under_way.unwrap_or(next))
    }

    /// Returns the statistics of `player` in this leg.
    pub fn statistics(&self, player: usize) -> Statistics {
        Statistics::new([self.turns()], player)
    }

    fn start_of_turn(&self) -> Result<u32, Error> {
        let position = self.position().ok_or(Error::LegIsOver)?;
        if position != Position::new(position.score()) {
            return Err(Error::TurnIsUnderWay);
        }
        Ok(position.score())
    }
}
