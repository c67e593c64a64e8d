//! The aim that scores most.

use std::io::{self, Write};

use parlor_darts::{Bed, DARTS_IN_A_TURN, Dispersion, Point, Scoring, Sigma, Spread};
use serde::Serialize;

use super::heat::{Heat, Picture, Quantity};
use super::options::BoardOptions;
use super::skill::SkillOptions;
use super::wording::{self, millimetres};
use crate::request::Request;
use crate::{Report, Result};

/// A player's skill, which here may also be an ellipse that is the same at every aim.
#[derive(Debug, Request)]
#[option(heading = "Skill")]
pub struct AimOptions {
    #[option(flatten)]
    skill: SkillOptions,

    /// Your σ from side to side, if your darts scatter in the same ellipse wherever you aim
    #[option(
        value_name = "MM",
        requires(sigma_y),
        conflicts(match_average, scoring_average, sigma, sigma_along)
    )]
    sigma_x: Option<Sigma>,

    /// Your σ up and down
    #[option(value_name = "MM", requires(sigma_x))]
    sigma_y: Option<Sigma>,

    /// The tilt of that ellipse, between -1 and 1. It is positive if your high darts also go to the right
    #[option(value_name = "R", default = "0", conflicts(sigma_along))]
    correlation: f64,

    #[option(flatten)]
    board: BoardOptions,
}

impl AimOptions {
    fn dispersion(&self) -> Result<Dispersion> {
        let rules = self.board.rules();
        let (horizontal, vertical) = match self.sigma_x.zip(self.sigma_y) {
            // The sigmas define the skill. `given` is called only to reject the `average` option.
            Some(sigmas) => self.skill.given(rules).map(|_| sigmas)?,
            None => match self.skill.required(rules)? {
                skill if skill.is_round() => (skill.sigma(), skill.sigma()),
                skill => return Ok(skill.into()),
            },
        };
        Ok(Spread::new(horizontal, vertical, self.correlation)?.into())
    }
}

/// The aim that scores most.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AimReport {
    /// Millimetres to the right of the centre.
    x: f64,
    /// Millimetres above the centre.
    y: f64,
    /// The bed under the aim, or `miss` for off the board.
    bed: String,
    /// The bed that the dart is meant to hit, which may be next to the aim.
    intended_bed: Option<String>,
    /// What to tell the player.
    instruction: String,
    /// The average points of one dart.
    expected: f64,
    /// How many more points that is than for a dart aimed at the middle of T20.
    gain_over_t20: f64,
    /// The exact aim, in words.
    words: String,
    /// The σ from side to side, in millimetres.
    sigma_x: f64,
    /// The σ up and down, in millimetres.
    sigma_y: f64,
    #[serde(skip)]
    dispersion: Dispersion,
    #[serde(skip)]
    scoring: Scoring,
}

/// Finds the aim that scores most.
pub fn aim(options: &AimOptions) -> Result<AimReport> {
    let (rules, dispersion) = (options.board.rules(), options.dispersion()?);
    let scoring = Scoring::new(rules, dispersion);
    let (best, treble) = (scoring.best(), scoring.at(Point::centre_of(Bed::TREBLE_20)));
    let spread = match dispersion {
        Dispersion::Fixed(spread) => spread,
        Dispersion::Turning(skill) => skill.sigma().into(),
    };
    Ok(AimReport {
        x: best.point.x,
        y: best.point.y,
        bed: wording::bed(best.bed),
        intended_bed: scoring.intended_bed(best.point).map(|bed| bed.to_string()),
        instruction: scoring.instruction(best.point),
        expected: best.expected,
        gain_over_t20: (best.expected - treble.expected).max(0.0),
        words: parlor_darts::describe(best.point, rules),
        sigma_x: spread.horizontal().millimetres(),
        sigma_y: spread.vertical().millimetres(),
        dispersion,
        scoring,
    })
}

/// Finds the average points of one dart at every aim.
pub fn heat_map(options: &AimOptions) -> Result<Heat> {
    Ok(heat(&Scoring::new(
        options.board.rules(),
        options.dispersion()?,
    )))
}

fn heat(scoring: &Scoring) -> Heat {
    let (map, quantity) = (scoring.heat_map(), Quantity::Points);
    Heat { map, quantity }
}

impl AimReport {
    /// Returns the heat map with the best aim on it.
    pub fn picture(&self) -> Picture {
        Picture {
            title: self.instruction.clone(),
            subtitle: format!("{:.2} points per dart at {}", self.expected, self.player()),
            heat: heat(&self.scoring),
            aim: self.point(),
        }
    }

    fn point(&self) -> Point {
        let Self { x, y, .. } = *self;
        Point { x, y }
    }

    fn player(&self) -> String {
        let [wide, high] = [self.sigma_x, self.sigma_y].map(millimetres);
        match self.dispersion {
            Dispersion::Turning(skill) => wording::skill(skill),
            Dispersion::Fixed(spread) => match spread.correlation() {
                _ if spread == spread.horizontal().into() => format!("σ {wide} mm"),
                0.0 => format!("σ {wide} by {high} mm"),
                correlation => format!("σ {wide} by {high} mm (correlation {correlation:.2})"),
            },
        }
    }
}

impl Report for AimReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let (player, dart, gain) = (self.player(), self.expected, self.gain_over_t20);
        let turn = f64::from(DARTS_IN_A_TURN) * dart;
        writeln!(out, "{}.", self.instruction)?;
        writeln!(out, "{}", wording::exact_aim(&self.words, self.point()))?;
        writeln!(
            out,
            "At {player}, that scores {dart:.2} per dart, or {turn:.1} per turn."
        )?;
        writeln!(
            out,
            "That is {gain:.2} more per dart than the middle of T20."
        )
    }
}
