//! A game of x01: what a dart does to the score, and which positions can arise.

use crate::board::landing::{self, Landing};
use crate::{Bed, DARTS_IN_A_TURN, Error, Position, Rule, Rules, limits};

/// The effect of one dart on the player's score and turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Effect {
    /// The dart ends the leg.
    Finishes,
    /// The dart ends the turn, and the player gets back the score from the start of the turn.
    Busts,
    /// The leg continues. The field holds the player's new score.
    Leaves(u32),
}

/// The player's state after one dart of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The new score. A finish gives 0. A bust gives the score from the start of the turn.
    pub score: u32,
    /// Whether the dart was a bust.
    pub is_bust: bool,
    /// The position for the next dart, or `None` if the turn is over.
    pub next: Option<Position>,
}

/// The rules and the starting score. The default is 501, straight-in, double-out.
///
/// A player who is still on the starting score has not *opened*. Their darts score nothing until a
/// dart meets the in rule. For example, the rule "double-in" requires a double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Game {
    rules: Rules,
    start: u32,
}

impl Default for Game {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            start: Self::DEFAULT_START,
        }
    }
}

impl Game {
    /// The starting score of the default game.
    pub const DEFAULT_START: u32 = 501;

    /// Creates a game in which each player begins with the score `start`.
    ///
    /// # Errors
    /// If `start` is above [`limits::MAX_SCORE`], or so low that every dart that meets the in rule
    /// is a bust.
    pub fn new(start: u32, rules: Rules) -> Result<Self, Error> {
        Error::check_range("the starting score", start, 1..=limits::MAX_SCORE)?;
        let game = Self { rules, start };
        let is_stuck = |bed| match game.throw(start, Some(bed)) {
            Effect::Finishes => false,
            Effect::Busts => true,
            Effect::Leaves(left) => left == start,
        };
        if rules.beds().all(is_stuck) {
            return Err(Error::Unwinnable { start });
        }
        Ok(game)
    }

    /// Returns the rules.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Returns the starting score.
    pub fn start(self) -> u32 {
        self.start
    }

    /// Returns the effect of a dart in `bed` for a player on `score`. `None` means a miss.
    #[inline]
    pub fn throw(self, score: u32, bed: Option<Bed>) -> Effect {
        let Some(bed) = bed.map(|bed| self.rules.counts_as(bed)) else {
            return Effect::Leaves(score);
        };
        if score == self.start && !self.rules.in_rule().allows(bed) {
            return Effect::Leaves(score);
        }
        match score.checked_sub(bed.points()) {
            Some(0) if self.rules.out_rule().allows(bed) => Effect::Finishes,
            Some(left) if left >= self.rules.lowest_score() => Effect::Leaves(left),
            _ => Effect::Busts,
        }
    }

    /// Applies a dart to `position`. Unlike `throw`, it counts the darts and handles a bust.
    pub fn play(self, position: Position, bed: Option<Bed>) -> Outcome {
        let (score, is_bust, next) = match self.throw(position.score(), bed) {
            Effect::Finishes => (0, false, None),
            Effect::Busts => (position.turn_start(), true, None),
            Effect::Leaves(left) => (left, false, position.after_leaving(left)),
        };
        Outcome {
            score,
            is_bust,
            next,
        }
    }

    /// Checks that `position` can occur in a leg of this game.
    ///
    /// # Errors
    /// If it cannot. The error says why.
    pub fn check(self, position: Position) -> Result<(), Error> {
        let (score, darts, turn_start) =
            (position.score(), position.darts(), position.turn_start());
        Error::check_range("the darts in hand", darts, 1..=DARTS_IN_A_TURN)?;
        self.check_score(score)?;
        self.check_score(turn_start)?;
        if !self.can_leave(turn_start, DARTS_IN_A_TURN - darts, score) {
            return Err(Error::UnreachablePosition(position));
        }
        Ok(())
    }

    pub(crate) fn check_score(self, score: u32) -> Result<(), Error> {
        let start = self.start;
        if score > start {
            Err(Error::AboveStart { score, start })
        } else if score < self.rules.lowest_score() {
            let rule = self.rules.out_rule();
            Err(Error::NothingToFinish { score, rule })
        } else if score == start - 1 && !self.can_leave(start, 1, score) {
            // An in rule can make only one score unreachable: `start - 1`. A player can reach any
            // lower score by hitting D1 and then singles.
            let rule = self.rules.in_rule();
            Err(Error::NoOpeningLeaves { score, rule })
        } else {
            Ok(())
        }
    }

    /// Returns whether a player on `score` must still hit a certain ring before their darts score.
    pub fn must_open(self, score: u32) -> bool {
        score == self.start && self.rules.in_rule() != Rule::Straight
    }

    pub(crate) fn with_fat_bull(self, fat_bull: bool) -> Self {
        let rules = self.rules.with_fat_bull(fat_bull);
        Self { rules, ..self }
    }

    /// Returns a copy of this game that has no in rule and has the starting score `start`.
    pub(crate) fn opened_from(self, start: u32) -> Self {
        Self {
            start,
            ..self.opened()
        }
    }

    pub(crate) fn opened(self) -> Self {
        let rules = self.rules.with_in(Rule::Straight);
        Self { rules, ..self }
    }

    /// Returns whether `score` is so high that the next `darts` darts cannot cause a bust.
    pub(crate) fn is_safe(self, score: u32, darts: u32) -> bool {
        score >= self.rules.lowest_score() + darts * Bed::MAX_POINTS
    }

    /// Normalises `position` without changing the best aim. The score at the start of the turn
    /// matters only after a bust. So if no bust is possible, it is set to the current score.
    pub(crate) fn canonical(self, position: Position) -> Position {
        if self.is_safe(position.score(), position.darts()) {
            position.with_turn_start(position.score())
        } else {
            position
        }
    }

    /// Returns the score after a dart, or `None` if the dart ends the leg or is a bust.
    pub(crate) fn leaves(self, score: u32, landing: Landing) -> Option<u32> {
        match self.throw(score, landing) {
            Effect::Leaves(left) => Some(left),
            Effect::Finishes | Effect::Busts => None,
        }
    }

    fn can_leave(self, from: u32, darts: u32, score: u32) -> bool {
        from == score
            || (darts > 0
                && landing::landings()
                    .filter_map(|landing| self.leaves(from, landing))
                    .any(|left| self.can_leave(left, darts - 1, score)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check_throw(rules: Rules, score: u32, bed: &str, expected: Effect) {
        let game = Game::new(501, rules).unwrap();
        assert_eq!(game.throw(score, bed.parse().ok()), expected);
    }

    #[test]
    fn a_dart_finishes_busts_or_leaves() {
        let rules = Rules::default();
        check_throw(rules, 4, "D2", Effect::Finishes);
        check_throw(rules, 4, "S3", Effect::Busts);
        check_throw(rules, 4, "S4", Effect::Busts);
        check_throw(rules, 4, "S5", Effect::Busts);
        check_throw(rules, 4, "miss", Effect::Leaves(4));
        check_throw(rules.with_out(Rule::Straight), 4, "S3", Effect::Leaves(1));
        check_throw(rules.with_out(Rule::Master), 21, "T7", Effect::Finishes);
        check_throw(rules.with_fat_bull(true), 50, "S25", Effect::Finishes);
    }

    #[test]
    fn darts_before_the_opening_one_score_nothing() {
        let rules = Rules::default().with_in(Rule::Double);
        check_throw(rules, 501, "T20", Effect::Leaves(501));
        check_throw(rules, 501, "D20", Effect::Leaves(461));
        check_throw(rules, 461, "T20", Effect::Leaves(401));
    }

    #[test]
    fn positions_that_no_turn_reaches_are_refused() {
        let game = Game::new(501, Rules::default().with_in(Rule::Double)).unwrap();
        let is_reached = |score, darts, turn_start| {
            let position = Position::new(score).with_darts(darts);
            game.check(position.with_turn_start(turn_start)).is_ok()
        };
        assert!(is_reached(40, 2, 100) && is_reached(40, 1, 63) && is_reached(461, 2, 501));
        for (score, darts, turn_start) in [
            (40, 3, 41),
            (40, 2, 63),
            (40, 1, 161),
            (40, 2, 39),
            (40, 0, 40),
            (40, 4, 40),
            (1, 3, 1),
            (502, 3, 502),
            (500, 3, 500),
            (441, 2, 501),
        ] {
            assert!(!is_reached(score, darts, turn_start), "{score} {darts}");
        }
    }

    #[test]
    fn a_game_that_cannot_be_won_is_refused() {
        let double_in = Rules::default().with_in(Rule::Double);
        assert!(Game::new(1, Rules::default()).is_err());
        assert!(Game::new(3, double_in).is_err());
        assert!(Game::new(2, double_in).is_ok());
    }
}
