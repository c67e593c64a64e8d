//! Finds the aims that end a leg in the fewest expected turns. An aim can be any point.
//!
//! This solves the [`shortest_path`] problem with every aim of the lattice. For each score, the
//! first iterations try only a short list of good aims, which brings the value close to the
//! solution. The last steps then search the whole board from every position.

use super::advice::{Advice, Measure};
use super::candidates::{ActionSet, GreedyPolicy, Scope};
use super::shortest_path::{self, ValueTable};
use super::tuning::COACH_MARGIN;
use super::turn::Turn;
use crate::board::landing::totals;
use crate::throw::lattice::Resolution;
use crate::{Bed, DARTS_IN_A_TURN, Error, Game, Position, Skill};

/// Tells one player where to aim, to end the leg in the fewest turns on average.
///
/// ```
/// use parlor_darts::{Coach, Game, Intent, Position, Sigma};
///
/// let coach = Coach::up_to(32, Game::default(), Sigma::new(15.0)?)?;
/// let advice = coach.advise(Position::new(3).with_darts(1).with_turn_start(32))?;
/// assert_eq!(advice.intent(), Intent::Bust);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coach {
    pub(super) player: ActionSet,
    pub(super) values: ValueTable,
}

impl Coach {
    /// Solves the whole of `game` for a player with a [`Sigma`](crate::Sigma) or a [`Skill`].
    pub fn new(game: Game, skill: impl Into<Skill>) -> Self {
        Self::solve(game.start(), game, skill.into())
    }

    /// Solves only the turns that begin on `highest_score` or below. That is quicker than
    /// [`Self::new`], and gives the same answers.
    ///
    /// # Errors
    /// If no player of `game` can be on that score.
    pub fn up_to(highest_score: u32, game: Game, skill: impl Into<Skill>) -> Result<Self, Error> {
        game.check_score(highest_score)?;
        Ok(Self::solve(highest_score, game, skill.into()))
    }

    /// Returns the expected turns to end the leg from the start of a turn on `score`. The last turn
    /// counts as a whole one.
    ///
    /// # Errors
    /// If no player can be on `score`, or `score` is above the highest score that was solved.
    pub fn expected_turns(&self, score: u32) -> Result<f64, Error> {
        self.values.check(Position::new(score))?;
        Ok(-self.values.stay_value(score))
    }

    /// Returns the advice for the next dart from `position`.
    ///
    /// # Errors
    /// If `position` cannot occur in the game, or its turn was not solved.
    pub fn advise(&self, position: Position) -> Result<Advice, Error> {
        self.values.check(position)?;
        let position = self.player.game.canonical(position);
        Ok(self.advice(&self.turn(position.turn_start(), Scope::Board), position))
    }

    /// Returns the advised beds for the rest of the turn, assuming that every dart hits its bed. An
    /// item is `None` if the aim is off the board.
    ///
    /// # Errors
    /// As for [`Self::advise`].
    pub fn set_up(&self, position: Position) -> Result<Vec<Option<Bed>>, Error> {
        let mut beds = Vec::new();
        let mut next = Some(position);
        while let Some(position) = next {
            let bed = self.advise(position)?.bed();
            beds.push(bed);
            next = self.player.game.play(position, bed).next;
        }
        Ok(beds)
    }

    /// Lists the advice for every position. An app can store this list as a lookup table.
    ///
    /// If no bust is possible from a position, it does not matter where the turn began. Such a
    /// position is given only once, with its own score as the start of the turn.
    pub fn playbook(&self) -> impl Iterator<Item = (Position, Advice)> {
        let game = self.player.game;
        (game.rules().lowest_score()..=self.values.highest_score()).flat_map(move |start| {
            let turn = self.turn(start, Scope::Board);
            positions_in_turn(start)
                .filter(move |&position| {
                    game.canonical(position) == position && game.check(position).is_ok()
                })
                .map(move |position| (position, self.advice(&turn, position)))
        })
    }

    fn solve(highest_score: u32, game: Game, skill: Skill) -> Self {
        let mut player = ActionSet::new(game, skill, highest_score, Resolution::FINE);
        let mut values = ValueTable::new(game);
        for start in game.rules().lowest_score()..=highest_score {
            let (mut turn, mut policy) =
                (values.turn(start), GreedyPolicy::new(&player, COACH_MARGIN));
            let mut stay_value = values.stay_value(start - 1) - 1.0;
            for scope in [Scope::Candidates, Scope::Board] {
                let evaluate = |guess| policy.evaluate(&mut turn, guess, scope);
                stay_value = shortest_path::solve(stay_value, evaluate);
            }
            values.push(turn.state_values(stay_value));
            player.add_candidates(policy.found);
        }
        Self { player, values }
    }

    pub(super) fn turn(&self, start: u32, scope: Scope) -> Turn<'_> {
        let (mut turn, stay_value) = (self.values.turn(start), self.values.stay_value(start));
        GreedyPolicy::new(&self.player, COACH_MARGIN).evaluate(&mut turn, stay_value, scope);
        turn
    }

    fn advice(&self, turn: &Turn<'_>, position: Position) -> Advice {
        Advice::new(&self.player, turn, position, Measure::Turns)
    }
}

/// Returns every position of a turn that begins on `start`. Some of them may be impossible under
/// the rules, so the caller must check.
fn positions_in_turn(start: u32) -> impl Iterator<Item = Position> {
    (1..=DARTS_IN_A_TURN).flat_map(move |darts| {
        let scores = totals(DARTS_IN_A_TURN - darts).iter();
        scores
            .filter_map(move |&scored| start.checked_sub(scored))
            .map(move |score| {
                Position::new(score)
                    .with_darts(darts)
                    .with_turn_start(start)
            })
    })
}
