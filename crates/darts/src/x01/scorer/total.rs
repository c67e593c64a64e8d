//! Scores a turn from its total.
//!
//! A total is possible if some darts make it. A depth-first search looks for such darts with
//! [`Game::play`], so this module needs no table of impossible totals or finishes.

use crate::board::landing::{landings, totals};
use crate::{Bed, DARTS_IN_A_TURN, Effect, Error, Game, Position, ScoredTurn};

/// A whole turn, as most scoring apps record it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    /// The sum of the darts, or `None` for a bust. A sum that leaves too little is a bust too.
    pub points: Option<u32>,
    /// How many darts were thrown in a turn that ends the leg. `None` means three.
    pub darts: Option<u32>,
    /// How many darts were thrown at a double. Statistics need it near the end of a leg. Players
    /// also count a dart at the bull that would end the leg, so such a count is accepted.
    pub at_double: Option<u32>,
}

impl Total {
    /// A turn that was a bust.
    pub const BUST: Self = Self {
        points: None,
        darts: None,
        at_double: None,
    };

    /// Creates the total of three darts.
    pub fn new(points: u32) -> Self {
        Self {
            points: Some(points),
            ..Self::BUST
        }
    }

    /// Scores this total as a turn of `player` that begins on `score`.
    pub(crate) fn score(self, game: Game, player: usize, score: u32) -> Result<ScoredTurn, Error> {
        let as_bust = Self {
            points: None,
            ..self
        };
        match self.score_as_written(game, player, score) {
            // Players and apps also write 0 for a bust.
            Err(error) if self.points == Some(0) => {
                (as_bust.score_as_written(game, player, score)).map_err(|_| error)
            }
            scored => scored,
        }
    }

    fn score_as_written(self, game: Game, player: usize, score: u32) -> Result<ScoredTurn, Error> {
        let (effect, rules) = (self.effect(game, score)?, game.rules());
        let darts = self.darts.unwrap_or(DARTS_IN_A_TURN);
        Error::check_range("the darts of a turn", darts, 1..=DARTS_IN_A_TURN)?;
        let search = Search { game, effect };
        let start = Position::new(score).with_darts(darts);
        if !search.is_possible(start) {
            return Err(match effect {
                Effect::Finishes => Error::ImpossibleFinish { score, darts },
                Effect::Busts => Error::ImpossibleBust { score },
                Effect::Leaves(left) => Error::ImpossibleTotal(score - left),
            });
        }
        let (left, darts_counted) = match effect {
            Effect::Finishes => (0, darts),
            Effect::Busts => (score, DARTS_IN_A_TURN),
            Effect::Leaves(left) if darts == DARTS_IN_A_TURN => (left, darts),
            Effect::Leaves(_) => return Err(Error::ShortTurn),
        };
        let is_on_double = |score| rules.is_on_double(score);
        let at_double = match self.at_double {
            Some(count) if search.allows_at_double(start, count) => Some(count),
            Some(count) => return Err(Error::ImpossibleDoubles(count)),
            None => (!search.finds(start, 1, &is_on_double)).then_some(0),
        };
        Ok(ScoredTurn {
            points: score - left,
            is_bust: effect == Effect::Busts,
            darts_counted,
            at_double,
            hits_double: left == 0 && at_double > Some(0),
            ..ScoredTurn::new(player, left)
        })
    }

    /// Lists every possible way to fill in `darts` and `at_double`, for a turn that begins on
    /// `score`. A field that is not needed, or is already given, stays as it is.
    pub(crate) fn choices(self, game: Game, score: u32) -> Result<Vec<Self>, Error> {
        let turn = self.score(game, 0, score)?;
        let numbers = |is_needed: bool, given: Option<u32>| match given {
            None if is_needed => Vec::from_iter((0..=DARTS_IN_A_TURN).map(Some)),
            _ => vec![given],
        };
        let mut choices = Vec::new();
        for darts in numbers(turn.left == 0, self.darts) {
            for at_double in numbers(turn.at_double.is_none(), self.at_double) {
                choices.push(Self {
                    darts,
                    at_double,
                    ..self
                });
            }
        }
        choices.retain(|total| total.score(game, 0, score).is_ok());
        Ok(choices)
    }

    /// Returns what the whole turn claims to do.
    fn effect(self, game: Game, score: u32) -> Result<Effect, Error> {
        let Some(points) = self.points else {
            return Ok(Effect::Busts);
        };
        Ok(match score.checked_sub(points) {
            Some(0) => Effect::Finishes,
            _ if !totals(DARTS_IN_A_TURN).contains(&points) => {
                return Err(Error::ImpossibleTotal(points));
            }
            Some(left) if left >= game.rules().lowest_score() => Effect::Leaves(left),
            _ => Effect::Busts,
        })
    }
}

/// A search for darts that give a turn the `effect`.
#[derive(Clone, Copy)]
struct Search {
    game: Game,
    effect: Effect,
}

impl Search {
    fn is_possible(self, start: Position) -> bool {
        self.finds(start, 0, &|_| false)
    }

    /// Returns whether a player could have counted `count` darts at a double. A player who is on a
    /// double may aim at a single, so a low count is possible too. But a turn that finishes without
    /// a dart at a double must end on the bull.
    fn allows_at_double(self, start: Position, count: u32) -> bool {
        let finishes = |score, bed| self.game.throw(score, Some(bed)) == Effect::Finishes;
        let bulls = [Bed::INNER_BULL, Bed::OUTER_BULL];
        let is_on_bull = |score| bulls.into_iter().any(|bull| finishes(score, bull));
        if count == 0 && self.effect == Effect::Finishes {
            return self.finds(start, 1, &is_on_bull);
        }
        let is_counted = |score| self.game.rules().is_on_double(score) || is_on_bull(score);
        self.finds(start, count, &is_counted)
    }

    /// Returns whether some darts from `position` have the effect, with at least `least` of them
    /// thrown on a score for which `is_counted` is true. Such a score is at most 60.
    fn finds(self, position: Position, least: u32, is_counted: &dyn Fn(u32) -> bool) -> bool {
        let (score, darts) = (position.score(), position.darts());
        let (lowest, highest) = match self.effect {
            Effect::Leaves(left) => (left, left),
            Effect::Finishes => (0, 0),
            Effect::Busts => (0, self.game.rules().lowest_score()),
        };
        let is_in_reach = (lowest..=highest + darts * Bed::MAX_POINTS).contains(&score);
        if !is_in_reach || least > darts || least > 0 && lowest > Bed::MAX_POINTS {
            return false;
        }
        let least = least.saturating_sub(is_counted(score).into());
        landings().any(|landing| {
            let outcome = self.game.play(position, landing);
            match outcome.next {
                Some(next) => self.finds(next, least, is_counted),
                None => least == 0 && self.game.throw(score, landing) == self.effect,
            }
        })
    }
}
