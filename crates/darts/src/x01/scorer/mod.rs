//! Keeps the score of a match, so that an app does not have to implement the rules itself.
//!
//! A match is a list of [`Entry`]s: darts, and totals of turns. Everything else follows from that
//! list, so `undo` only removes the last entry and scores the others again.

mod entry;
mod leg;
mod statistics;
#[cfg(test)]
mod tests;
mod total;
mod turn;

pub use self::entry::Entry;
pub use self::leg::Leg;
pub use self::statistics::Statistics;
pub use self::total::Total;
pub use self::turn::ScoredTurn;
use crate::{Error, Game, MatchFormat, MatchState, Rules, Side, limits};

/// The score sheet of a match. The players are numbered from 0.
///
/// The players take turns to start the legs of a set, and to start the sets.
///
/// ```
/// use parlor_darts::{Bed, MatchFormat, Rules, Scorer, Total};
///
/// let players = [("Ana", 101), ("Bo", 61)];
/// let mut scorer = Scorer::new(&players, Rules::default(), MatchFormat::new(2, 1)?, 0)?;
/// scorer.enter(Total::new(60).into())?;
/// scorer.enter(Some(Bed::OUTER_BULL).into())?;
/// scorer.enter("D18".parse()?)?;
/// assert_eq!((scorer.legs_won(), scorer.leg().player()), (&[0, 1][..], 1));
/// assert_eq!(scorer.statistics(1).average(), Some(91.5));
///
/// scorer.undo();
/// assert_eq!(scorer.leg().scores(), [41, 36]);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scorer {
    names: Vec<String>,
    games: Vec<Game>,
    format: MatchFormat,
    first: usize,
    entries: Vec<Entry>,
    /// Never empty. A new leg is added as soon as one ends, unless the match is over.
    legs: Vec<Leg>,
    legs_won: Vec<u32>,
    sets_won: Vec<u32>,
}

impl Scorer {
    /// Starts a match. Each of the `players` is a name and a starting score. The player with the
    /// number `first` throws first.
    ///
    /// # Errors
    /// If there are no players or more than [`limits::MAX_PLAYERS`], a name is blank or is used
    /// twice, a start is not valid for [`Game::new`], or `first` is not a player.
    pub fn new(
        players: &[(impl AsRef<str>, u32)],
        rules: Rules,
        format: MatchFormat,
        first: usize,
    ) -> Result<Self, Error> {
        let count = u32::try_from(players.len()).unwrap_or(u32::MAX);
        Error::check_range("the number of players", count, 1..=limits::MAX_PLAYERS)?;
        let first_number = u32::try_from(first).unwrap_or(u32::MAX);
        Error::check_range("the first player", first_number, 0..=count - 1)?;
        let (mut names, mut games) = (Vec::<String>::new(), Vec::new());
        for (name, start) in players {
            let name = name.as_ref().trim();
            if name.is_empty() || name.contains(char::is_control) {
                return Err(Error::spelling("a player's name, on one line", name));
            }
            if (names.iter()).any(|other| other.to_lowercase() == name.to_lowercase()) {
                return Err(Error::SameName(parlor_text::quoted(name)));
            }
            names.push(name.to_owned());
            games.push(Game::new(*start, rules)?);
        }
        Ok(Self::begin(names, games, format, first))
    }

    /// Scores the next dart, or the next whole turn.
    ///
    /// # Errors
    /// If the match is over, or as for [`Leg::enter`]. The match is then unchanged.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::MatchIsOver);
        }
        let last = self.legs.len() - 1;
        self.legs[last].enter(entry)?;
        self.entries.push(entry);
        if let Some(winner) = self.leg().winner() {
            self.end_leg(winner);
        }
        Ok(())
    }

    /// Takes back the last entry and returns it, even if it ended a leg or the match.
    pub fn undo(&mut self) -> Option<Entry> {
        let (&last, earlier) = self.entries.split_last()?;
        let (names, games) = (self.names.clone(), self.games.clone());
        let mut scorer = Self::begin(names, games, self.format, self.first);
        for &entry in earlier {
            scorer.enter(entry).expect("the entry was accepted before");
        }
        *self = scorer;
        Some(last)
    }

    /// Returns each player's name.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// Returns each player's game: the rules, and that player's starting score.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Returns how many legs and sets win the match.
    pub fn format(&self) -> MatchFormat {
        self.format
    }

    /// Returns the player who throws first in the match.
    pub fn first(&self) -> usize {
        self.first
    }

    /// Returns everything that was entered, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Returns every leg so far. The last one is [`Self::leg`].
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// Returns the leg that is being played, or the last leg if the match is over.
    pub fn leg(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    /// Returns how many legs each player has won in the set that [`Self::leg`] belongs to.
    pub fn legs_won(&self) -> &[u32] {
        &self.legs_won
    }

    /// Returns how many sets each player has won. A match without sets is one set.
    pub fn sets_won(&self) -> &[u32] {
        &self.sets_won
    }

    /// Returns whether the match has ended.
    pub fn is_over(&self) -> bool {
        self.leg().winner().is_some()
    }

    /// Returns the winner of the match. Returns `None` before the end, and after a draw.
    pub fn winner(&self) -> Option<usize> {
        (self.sets_won.iter()).position(|&sets| sets == self.format.sets())
    }

    /// Returns the statistics of `player` in this match.
    pub fn statistics(&self, player: usize) -> Statistics {
        Statistics::new(self.legs.iter().map(Leg::turns), player)
    }

    /// Returns the state that [`LiveOdds`](crate::LiveOdds) needs. Player 0 is [`Side::First`].
    /// Returns `None` if the match is over, or does not have exactly two players.
    pub fn state(&self) -> Option<MatchState> {
        let (leg, side) = (self.leg(), |player| [Side::First, Side::Second][player]);
        let (scores, position) = (leg.scores().try_into().ok()?, leg.position()?);
        Some(MatchState {
            scores,
            thrower: side(leg.player()),
            darts: position.darts(),
            turn_start: position.turn_start(),
            legs: self.legs_won[..].try_into().ok()?,
            sets: self.sets_won[..].try_into().ok()?,
            first: side(self.first),
        })
    }

    fn begin(names: Vec<String>, games: Vec<Game>, format: MatchFormat, first: usize) -> Self {
        Self {
            legs: vec![Leg::begin(games.clone(), first)],
            legs_won: vec![0; names.len()],
            sets_won: vec![0; names.len()],
            entries: Vec::new(),
            names,
            games,
            format,
            first,
        }
    }

    fn end_leg(&mut self, winner: usize) {
        let sum = |won: &[u32]| won.iter().sum::<u32>();
        self.legs_won[winner] += 1;
        if self.format.plays_every_leg() {
            if sum(&self.legs_won) == self.format.legs() {
                let most = self.legs_won.iter().max();
                let players = 0..self.names.len();
                let leaders = players.filter(|&player| self.legs_won.get(player) == most);
                if let [leader] = Vec::from_iter(leaders)[..] {
                    self.sets_won[leader] = 1;
                }
                return;
            }
        } else if self.legs_won[winner] == self.format.legs() {
            self.sets_won[winner] += 1;
            if self.winner().is_some() {
                return;
            }
            self.legs_won.fill(0);
        }
        let played = sum(&self.sets_won) + sum(&self.legs_won);
        let starter = (self.first + played as usize) % self.names.len();
        self.legs.push(Leg::begin(self.games.clone(), starter));
    }
}
