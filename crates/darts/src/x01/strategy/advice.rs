//! The advice for one dart: where to aim it, and what it is meant to do.

use super::candidates::ActionSet;
use super::ties::break_ties;
use super::turn::Turn;
use crate::board::landing::PerLanding;
use crate::throw::lattice::Scratch;
use crate::x01::intent::{self, Intent, LEAST_HIT_CHANCE};
use crate::x01::phrases;
use crate::{Bed, Effect, Game, HeatMap, Point, Position, Skill};

/// The quantity that a solver maximises.
#[derive(Clone, Copy, Debug)]
pub(super) enum Measure {
    /// The expected number of turns after the current turn, multiplied by -1.
    Turns,
    /// The chance to win. `expected_turns` is what the player would need without an opponent.
    Wins { expected_turns: f64 },
}

/// The advice for the next dart: where to aim, and what to expect.
#[derive(Clone, Debug)]
pub struct Advice {
    game: Game,
    skill: Skill,
    position: Position,
    aim: Point,
    intended: Option<Bed>,
    chances: PerLanding,
    /// For each place where the dart can land, the expected turns to end the leg, including this
    /// turn. With an opponent, it is the chance to win instead.
    outcomes: PerLanding,
    measure: Measure,
}

impl Advice {
    pub(super) fn new(
        player: &ActionSet,
        turn: &Turn<'_>,
        position: Position,
        measure: Measure,
    ) -> Self {
        let advantages = turn
            .decision(position.score(), position.darts())
            .successor_values(player.game);
        let aims = player.aims.on(position.score());
        let lattice = &aims.lattice;
        let best = aims.best(&advantages, &mut Scratch::default());
        let node = break_ties(player.game, position, lattice, &advantages, best);
        let (aim, chances) = (rounded(lattice.point(node)), lattice.chances(node));

        let value = |landing| turn.stay_value() + advantages[landing];
        Self {
            game: player.game,
            skill: player.skill.on(player.game.rules(), position.score()),
            position,
            aim,
            intended: intent::intended_bed(
                player.game,
                position.score(),
                aim,
                &chances,
                &advantages,
            ),
            chances,
            outcomes: PerLanding::from_fn(|landing| match measure {
                Measure::Turns => 1.0 - value(landing),
                Measure::Wins { .. } => value(landing),
            }),
            measure,
        }
    }

    pub(super) fn with_aim_of(self, other: &Self) -> Self {
        Self {
            aim: other.aim,
            intended: other.intended,
            chances: other.chances.clone(),
            ..self
        }
    }

    /// Returns the point to aim at, which may be off the board.
    pub fn aim(&self) -> Point {
        self.aim
    }

    /// Returns the bed under the aim, or `None` off the board.
    pub fn bed(&self) -> Option<Bed> {
        self.aim.bed().map(|bed| self.game.rules().counts_as(bed))
    }

    /// Describes the aim in words, such as "T19, a little towards the 7".
    pub fn in_words(&self) -> String {
        phrases::describe(self.aim, self.game.rules())
    }

    /// Returns the bed that the dart is meant to hit. This can differ from the bed under the aim.
    /// Returns `None` if the dart is meant to bust or to miss the board.
    pub fn intended_bed(&self) -> Option<Bed> {
        self.intended
    }

    /// Returns the remaining score if the dart lands as intended. A finish gives 0.
    pub fn leaves(&self) -> u32 {
        self.game
            .play(self.position, self.intended.or(self.bed()))
            .score
    }

    /// Returns the instruction for the player, such as "Go for D20. Aim a little to the outside".
    pub fn instruction(&self) -> String {
        let leaves = self.leaves();
        match (self.intended, self.intent()) {
            (Some(bed), _) => phrases::go_for(bed, self.aim, Some(leaves)),
            (None, Intent::Bust) => format!("Bust on purpose, to go back to {leaves}"),
            (None, Intent::Finish) => "Go for the finish, though it may bust".to_owned(),
            (None, Intent::Open) => "Go for a bed that opens".to_owned(),
            (None, _) => format!("Stay off the board, to keep {leaves}"),
        }
    }

    /// Returns what the dart is meant to do.
    pub fn intent(&self) -> Intent {
        let is_unopened = self.game.must_open(self.position.score());
        match self.game.throw(self.position.score(), self.bed()) {
            Effect::Finishes => Intent::Finish,
            Effect::Leaves(_) if is_unopened => Intent::Open,
            Effect::Leaves(_) if self.bed().is_none() => Intent::Miss,
            Effect::Leaves(_) => Intent::Score,
            Effect::Busts if self.finish_chance() >= LEAST_HIT_CHANCE => Intent::Finish,
            Effect::Busts => Intent::Bust,
        }
    }

    /// Returns the chance that this dart ends the leg.
    pub fn finish_chance(&self) -> f64 {
        self.chance_that(Effect::Finishes)
    }

    /// Returns the chance that this dart is a bust.
    pub fn bust_chance(&self) -> f64 {
        self.chance_that(Effect::Busts)
    }

    /// Returns the expected turns to end the leg with the best play, counting this one as a whole
    /// turn.
    ///
    /// In a match, the result ignores the opponent. The advised aim maximises the chance to win
    /// instead, so following it can take more turns.
    pub fn expected_turns(&self) -> f64 {
        match self.measure {
            Measure::Turns => self.mean_outcome().max(1.0),
            Measure::Wins { expected_turns } => expected_turns,
        }
    }

    /// Returns the chance to win the leg, or `None` if there is no opponent.
    pub fn win_probability(&self) -> Option<f64> {
        matches!(self.measure, Measure::Wins { .. }).then(|| self.mean_outcome().clamp(0.0, 1.0))
    }

    /// Returns a map of how good each aim is. In a match it shows the chance to win. Otherwise it
    /// shows the expected number of turns.
    pub fn heat_map(&self) -> HeatMap {
        HeatMap::for_picture(self.skill.into(), &self.outcomes, self.aim)
    }

    fn mean_outcome(&self) -> f64 {
        self.chances.mean_of(&self.outcomes) / self.chances.sum_where(|_| true)
    }

    fn chance_that(&self, effect: Effect) -> f64 {
        let has_effect = |landing| self.game.throw(self.position.score(), landing) == effect;
        self.chances.sum_where(has_effect).min(1.0)
    }
}

/// Rounds a point to 0.01 mm. If the point lies exactly on the edge between two beds, the rounding
/// also moves it into one of them.
fn rounded(Point { x, y }: Point) -> Point {
    let [x, y] = [x, y].map(|length| (100.0 * length).round() / 100.0 + 0.0);
    Point { x, y }
}
