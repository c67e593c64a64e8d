//! Where to aim the next dart.

use std::fmt::{self, Display};
use std::io::{self, Write};

use parlor_darts::{Advice, Coach, Intent, Match, Position, Side, Skill};
use serde::Serialize;

use super::heat::{Heat, Picture, Quantity};
use super::options::{PlayerOptions, PositionOptions, parse_score};
use super::skill::{OpponentOptions, Sigmas};
use super::wording::{self, percent};
use crate::request::{Name, Request, Seconds};
use crate::{Deadline, Error, Message, Observer, Report, Result};

/// The text leaves out a chance to finish or to bust that is smaller than this.
const LEAST_SHOWN_CHANCE: f64 = 5e-4;

/// A player, their position, and perhaps an opponent.
#[derive(Debug, Request)]
pub struct AdviseOptions {
    #[option(flatten)]
    position: PositionOptions,

    /// Play to win the leg, against an opponent who has this score left
    #[option(value_name = "SCORE", parse = parse_score)]
    opponent: Option<u32>,

    /// Give up if the game against the opponent is not solved after this many seconds
    #[option(value_name = "SECONDS")]
    time_limit: Option<Seconds>,

    #[option(flatten)]
    player: PlayerOptions,

    #[option(flatten)]
    opponent_skill: OpponentOptions,
}

/// Where to aim the next dart, and what to expect of it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AdviceReport {
    /// Millimetres to the right of the centre.
    x: f64,
    /// Millimetres above the centre.
    y: f64,
    /// The bed under the aim, or `miss` for off the board.
    bed: String,
    /// The bed that the dart is meant to hit. It is null if the dart is meant to bust or to miss.
    intended_bed: Option<String>,
    /// The score that is left if the dart does what it is meant to.
    leaves: u32,
    /// What to tell the player.
    instruction: String,
    /// How many turns the leg will take on average, including this one.
    expected_turns: f64,
    /// The chance to win the leg. It is present only if there is an opponent.
    #[serde(skip_serializing_if = "Option::is_none")]
    win_probability: Option<f64>,
    /// The exact aim, in words.
    words: String,
    /// What the dart is meant to do: `score`, `open`, `finish`, `bust` or `miss`.
    intent: String,
    /// The chance that this dart ends the leg.
    finish_chance: f64,
    /// The chance that this dart is a bust.
    bust_chance: f64,
    #[serde(flatten)]
    skill: Sigmas,
    #[serde(skip)]
    advice: Advice,
    #[serde(skip)]
    position: Position,
    #[serde(skip)]
    opponent: Option<u32>,
}

/// The share of a two-player game that is solved, from 0 to 1.
#[derive(Serialize)]
struct Solved(f64);

impl Display for Solved {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "solving the match: {:.0}%", 100.0 * self.0)
    }
}

/// Finds the aim that ends the leg soonest, or that is likeliest to beat an opponent.
pub fn advise(options: &AdviseOptions, observer: &mut impl Observer) -> Result<AdviceReport> {
    let deadline = Deadline::after(options.time_limit);
    let game = options.player.game.game()?;
    let position = options.position.position(game)?;
    let skill = options.player.skill.required(game.rules())?;
    let advice = match (
        options.opponent,
        options
            .opponent_skill
            .given(&options.player.skill, game.rules())?,
    ) {
        (None, None) => Coach::up_to(position.turn_start(), game, skill)?.advise(position)?,
        (None, Some(_)) => {
            let message =
                Message::from("an opponent's skill also needs their score: give it with ");
            return Err(Error::option(Name("opponent"), message + Name("opponent")));
        }
        (Some(score), opponent) => {
            let players = [
                (skill, position.turn_start()),
                (opponent.unwrap_or(skill), score),
            ];
            let solved = Match::new(game, players, |share| {
                observer.progress(|| Solved(share))?;
                deadline.check()
            })?;
            solved.advise(Side::First, position, score)?
        }
    };
    Ok(AdviceReport::new(advice, position, skill, options.opponent))
}

impl AdviceReport {
    pub(super) fn new(
        advice: Advice,
        position: Position,
        skill: Skill,
        opponent: Option<u32>,
    ) -> Self {
        Self {
            x: advice.aim().x,
            y: advice.aim().y,
            bed: wording::bed(advice.bed()),
            intended_bed: advice.intended_bed().map(|bed| bed.to_string()),
            leaves: advice.leaves(),
            instruction: advice.instruction(),
            expected_turns: advice.expected_turns(),
            win_probability: advice.win_probability(),
            words: advice.in_words(),
            intent: advice.intent().to_string(),
            finish_chance: advice.finish_chance(),
            bust_chance: advice.bust_chance(),
            skill: skill.into(),
            advice,
            position,
            opponent,
        }
    }

    /// Returns a heat map that rates every possible aim for this dart.
    pub fn heat(&self) -> Heat {
        let quantity = self
            .opponent
            .map_or(Quantity::Turns, |_| Quantity::WinChance);
        Heat {
            map: self.advice.heat_map(),
            quantity,
        }
    }

    /// Returns the heat map with this advice on it.
    pub fn picture(&self) -> Picture {
        let against = self.opponent.map(|score| format!(" against {score}"));
        let situation = format!("{}{}", self.position.score(), against.unwrap_or_default());
        let (darts, skill) = (
            wording::darts(self.position.darts()),
            wording::skill(self.skill.given),
        );
        let prospect = match (self.win_probability, self.advice.intent()) {
            (Some(chance), _) => format!("{} to win", percent(chance)),
            (None, Intent::Bust) => "bust on purpose".to_owned(),
            (None, _) => format!("{:.2} turns", self.expected_turns),
        };
        Picture {
            title: self.instruction.clone(),
            subtitle: format!("{situation} with {darts} at {skill}: {prospect}"),
            heat: self.heat(),
            aim: self.advice.aim(),
        }
    }
}

impl Report for AdviceReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}.", self.instruction)?;
        match self.advice.intent() {
            Intent::Bust if self.intended_bed.is_none() => {
                writeln!(
                    out,
                    "The score at the start of this turn is easier to finish."
                )?;
            }
            Intent::Miss => writeln!(out, "Missing the board is safer than hitting a single.")?,
            _ => {}
        }
        writeln!(
            out,
            "{}",
            wording::exact_aim(&self.words, self.advice.aim())
        )?;
        let effects = [
            ("finishes", self.finish_chance),
            ("busts", self.bust_chance),
        ];
        let shown = effects
            .iter()
            .filter(|(_, chance)| *chance >= LEAST_SHOWN_CHANCE);
        let shown =
            Vec::from_iter(shown.map(|(verb, chance)| format!("{verb} {}", percent(*chance))));
        if !shown.is_empty() {
            writeln!(out, "This dart {} of the time.", shown.join(" and "))?;
        }
        writeln!(out, "{}", wording::expected_turns(self.expected_turns))?;
        if let Some(chance) = self.win_probability {
            writeln!(out, "You win {} of the time.", percent(chance))?;
        }
        Ok(())
    }
}
