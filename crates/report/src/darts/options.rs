//! The options that several operations share: the rules, the position and the choice of routes.

use parlor_darts::{
    Bed, DARTS_IN_A_TURN, Game, Goal, MatchFormat, Position, Rule, Rules, Sigma, limits,
};

use super::skill::SkillOptions;
use crate::Result;
use crate::request::{Request, choices, from_str, whole_number};

const LEGS_IN_A_SET: u32 = 3;

from_str!(Bed: "string");
from_str!(Sigma: "number");

choices!(Rule {
    "straight" | "single" => Rule::Straight, "Any bed";
    "double" => Rule::Double, "A double, or the inner bull";
    "master" => Rule::Master, "A double, a treble, or the inner bull";
});

choices!(Goal {
    "leg" => Goal::Leg, "End the leg in the fewest turns, on average";
    "turn" => Goal::Turn, "Have the best chance to finish in this turn, whatever a miss leaves";
});

pub(super) fn parse_score(text: &str) -> Result<u32, String> {
    whole_number(text, 0..=limits::MAX_SCORE)
}

/// The kind of board.
#[derive(Debug, Request)]
pub struct BoardOptions {
    /// Count both rings of the bull as one bed, a double that scores 50
    #[option(heading = "Rules")]
    fat_bull: bool,
}

impl BoardOptions {
    pub(super) fn rules(&self) -> Rules {
        Rules::default().with_fat_bull(self.fat_bull)
    }
}

/// The rules for opening and finishing a leg.
#[derive(Debug, Request)]
#[option(value_name = "RULE", heading = "Rules")]
pub(super) struct RuleOptions {
    /// What a player must hit before their darts start to score
    #[option(default = "straight")]
    r#in: Rule,

    /// What the last dart of a leg must hit
    #[option(default = "double")]
    out: Rule,

    #[option(flatten)]
    board: BoardOptions,
}

impl RuleOptions {
    pub(super) fn rules(&self) -> Rules {
        self.board.rules().with_in(self.r#in).with_out(self.out)
    }
}

/// The rules and the starting score.
#[derive(Debug, Request)]
pub(super) struct GameOptions {
    #[option(flatten)]
    rules: RuleOptions,

    /// The score that each leg starts on. A player who still has this score must first hit what the
    /// "in" rule requires
    #[option(value_name = "SCORE", default = Game::DEFAULT_START, parse = parse_score, heading = "Rules")]
    start: u32,
}

impl GameOptions {
    pub(super) fn game(&self) -> Result<Game> {
        Ok(Game::new(self.start, self.rules.rules())?)
    }
}

/// A player, and the game that they play.
#[derive(Debug, Request)]
pub(super) struct PlayerOptions {
    #[option(flatten)]
    pub(super) skill: SkillOptions,

    #[option(flatten)]
    pub(super) game: GameOptions,
}

/// How many legs and sets a match has.
#[derive(Debug, Request)]
#[option(heading = "Match")]
pub(super) struct FormatOptions {
    /// How many legs win the match, or win a set. By default it is 1, or 3 if there are sets
    #[option(value_name = "N")]
    legs: Option<u32>,

    /// How many sets win the match
    #[option(value_name = "N")]
    pub(super) sets: Option<u32>,

    /// Play exactly the given number of legs, as many leagues do. An even number can end in a draw
    #[option(requires(legs), conflicts(sets))]
    every_leg: bool,
}

impl FormatOptions {
    pub(super) fn format(&self) -> Result<MatchFormat> {
        let legs = self.legs.unwrap_or(self.sets.map_or(1, |_| LEGS_IN_A_SET));
        Ok(if self.every_leg {
            MatchFormat::every_leg(legs)
        } else {
            MatchFormat::new(legs, self.sets.unwrap_or(1))
        }?)
    }
}

/// What makes a route the best.
#[derive(Debug, Request)]
pub(super) struct GoalOptions {
    /// What makes a route the best
    #[option(value_name = "GOAL", default = "leg")]
    pub(super) goal: Goal,
}

/// A player, and how they choose their routes.
#[derive(Debug, Request)]
pub struct RouteOptions {
    #[option(flatten)]
    pub(super) goal: GoalOptions,

    /// Choose a route that finishes on one of these beds, such as D16, whenever there is one
    #[option(value_name = "BEDS")]
    pub(super) prefer: Vec<Bed>,

    #[option(flatten)]
    pub(super) player: PlayerOptions,
}

/// The darts that are left in the turn.
#[derive(Debug, Request)]
pub(super) struct HandOptions {
    /// How many darts are still to be thrown in the turn, from 1 to 3
    #[option(value_name = "N", default = DARTS_IN_A_TURN, parse = |text| whole_number(text, 1..=DARTS_IN_A_TURN))]
    pub(super) darts: u32,
}

/// A player's score.
#[derive(Debug, Request)]
pub struct ScoreOptions {
    /// The score that is left
    #[option(positional, parse = parse_score)]
    pub(super) score: u32,
}

/// A player's score, and how much of their turn is left.
#[derive(Debug, Request)]
pub struct PositionOptions {
    #[option(flatten)]
    score: ScoreOptions,

    #[option(flatten)]
    hand: HandOptions,

    /// The score at the start of this turn, which a bust goes back to. By default it is the score that is left
    #[option(value_name = "SCORE", parse = parse_score)]
    turn_start: Option<u32>,
}

impl PositionOptions {
    /// Returns the position, or an error if it cannot occur in `game`.
    pub(super) fn position(&self, game: Game) -> Result<Position> {
        let position = Position::new(self.score.score).with_darts(self.hand.darts);
        let position = position.with_turn_start(self.turn_start.unwrap_or(position.score()));
        game.check(position)?;
        Ok(position)
    }
}
