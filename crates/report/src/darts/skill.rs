//! A player's skill, which may be given as σ or as an average.

use std::io::{self, Write};

use parlor_darts::{Averages, Rules, Sigma, Skill};
use serde::Serialize;

use super::options::BoardOptions;
use super::wording;
use crate::request::{Name, Request};
use crate::table::{Column, Table};
use crate::{Error, Message, Report, Result};

/// A player's skill. Give only one of these: match average, scoring average, or scatter (σ).
#[derive(Debug, Request)]
#[option(heading = "Skill")]
pub(super) struct SkillOptions {
    /// Your three-dart average over whole legs, as apps and leagues show it
    #[option(
        value_name = "POINTS",
        conflicts(scoring_average, sigma, sigma_along, sigma_across)
    )]
    match_average: Option<f64>,

    /// Your three-dart average when you only try to score. An app's "first nine" average is close to it
    #[option(value_name = "POINTS", conflicts(sigma, sigma_along, sigma_across))]
    scoring_average: Option<f64>,

    /// Your σ, which is how widely your darts scatter, in millimetres: about 8 for a professional, 27 for a practised amateur and 65 for a beginner
    #[option(value_name = "MM", conflicts(sigma_along, sigma_across))]
    sigma: Option<Sigma>,

    /// Your σ along a ring of the board, if your darts scatter in an ellipse
    #[option(value_name = "MM", requires(sigma_across))]
    sigma_along: Option<Sigma>,

    /// Your σ across a ring, which is towards and away from the bull
    #[option(value_name = "MM", requires(sigma_along))]
    sigma_across: Option<Sigma>,

    /// Not a valid option. Using it gives an error that asks: match average or scoring average?
    #[option(hidden)]
    average: Option<String>,
}

impl SkillOptions {
    /// The skill, if one was given.
    pub(super) fn given(&self, rules: Rules) -> Result<Option<Skill>> {
        if self.average.is_some() {
            return Err(ambiguous(["average", "match_average", "scoring_average"]));
        }
        let sigma = match (self.match_average, self.scoring_average) {
            (Some(average), _) => Some(Sigma::from_match_average(average, rules)?),
            (_, Some(average)) => Some(Sigma::from_scoring_average(average, rules)?),
            _ => self.sigma,
        };
        Ok(match self.sigma_along.zip(self.sigma_across) {
            Some((along, across)) => Some(Skill::new(along, across)?),
            None => sigma.map(Skill::from),
        })
    }

    /// Returns the skill that the options give, or an error if they give none.
    pub(super) fn required(&self, rules: Rules) -> Result<Skill> {
        self.given(rules)?.ok_or_else(|| {
            let name = Name("match_average");
            let message =
                Message::from("expected a skill: give ") + name + ", " + Name("scoring_average");
            Error::option(name, message + " or " + Name("sigma"))
        })
    }
}

/// The opponent's skill. By default it is the same as your own.
#[derive(Debug, Request)]
#[option(heading = "Opponent (as skilled as you, by default)")]
#[expect(
    clippy::struct_field_names,
    reason = "each field's name is an option's name"
)]
pub(super) struct OpponentOptions {
    /// The opponent's three-dart average over whole legs
    #[option(
        value_name = "POINTS",
        conflicts(opponent_scoring_average, opponent_sigma, opponent_sigma_along)
    )]
    opponent_match_average: Option<f64>,

    /// The opponent's three-dart average when they only try to score
    #[option(value_name = "POINTS", conflicts(opponent_sigma, opponent_sigma_along))]
    opponent_scoring_average: Option<f64>,

    /// The opponent's σ
    #[option(value_name = "MM", conflicts(opponent_sigma_along))]
    opponent_sigma: Option<Sigma>,

    /// The opponent's σ along a ring
    #[option(value_name = "MM", requires(opponent_sigma_across))]
    opponent_sigma_along: Option<Sigma>,

    /// The opponent's σ across a ring
    #[option(value_name = "MM", requires(opponent_sigma_along))]
    opponent_sigma_across: Option<Sigma>,

    /// Not a valid option. Using it gives an error that asks: match average or scoring average?
    #[option(hidden)]
    opponent_average: Option<String>,
}

impl OpponentOptions {
    /// The opponent's skill, if one was given.
    pub(super) fn given(&self, rules: Rules) -> Result<Option<Skill>> {
        if self.opponent_average.is_some() {
            return Err(ambiguous([
                "opponent_average",
                "opponent_match_average",
                "opponent_scoring_average",
            ]));
        }
        let options = SkillOptions {
            match_average: self.opponent_match_average,
            scoring_average: self.opponent_scoring_average,
            sigma: self.opponent_sigma,
            sigma_along: self.opponent_sigma_along,
            sigma_across: self.opponent_sigma_across,
            average: None,
        };
        options.given(rules)
    }
}

/// Builds the error for the ambiguous option `average`. It could mean the match average or the
/// scoring average, and these two lead to very different advice.
fn ambiguous(names: [&'static str; 3]) -> Error {
    let [average, in_a_match, scoring] = names.map(Name);
    let message = average + " could mean two things. Use " + in_a_match;
    let message = message + " for the average over whole legs that an app or a league shows, or ";
    Error::option(
        average,
        message + scoring + " for the average of darts that only try to score",
    )
}

/// The scatter of the player's darts that the calculation used, in millimetres.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(super) struct Sigmas {
    /// The standard deviation of the darts around their aim.
    sigma: f64,
    /// The σ along a ring, or null if the darts scatter in a circle.
    sigma_along: Option<f64>,
    /// The σ across a ring, or null if the darts scatter in a circle.
    sigma_across: Option<f64>,
    #[serde(skip)]
    pub(super) given: Skill,
}

impl From<Skill> for Sigmas {
    fn from(skill: Skill) -> Self {
        let axis = |sigma: Sigma| (!skill.is_round()).then(|| sigma.millimetres());
        Self {
            sigma: skill.sigma().millimetres(),
            sigma_along: axis(skill.along()),
            sigma_across: axis(skill.across()),
            given: skill,
        }
    }
}

/// The skill to convert.
#[derive(Debug, Request)]
pub struct ConversionOptions {
    #[option(flatten)]
    skill: SkillOptions,

    #[option(flatten)]
    board: BoardOptions,
}

/// A player's skill, as scatter (σ) and as averages. The averages are for a game of 501 that must
/// end on a double.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SkillReport {
    #[serde(flatten)]
    skill: Sigmas,
    /// The average points per three darts, when the player only tries to score.
    scoring_average: f64,
    /// The average points of three darts over whole legs.
    match_average: f64,
    /// How many darts a leg takes, on average.
    darts_per_leg: f64,
}

/// Converts between σ, match average and scoring average.
pub fn skill(options: &ConversionOptions) -> Result<SkillReport> {
    let rules = options.board.rules();
    let skill = options.skill.required(rules)?;
    let averages = Averages::new(rules, skill);
    Ok(SkillReport {
        skill: skill.into(),
        scoring_average: averages.scoring_average,
        match_average: averages.match_average,
        darts_per_leg: averages.darts_per_leg,
    })
}

impl Report for SkillReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let columns = [
            "σ (mm)",
            "Match average",
            "Scoring average",
            "Darts per leg",
        ];
        let row = [
            wording::sigmas(self.skill.given),
            format!("{:.1}", self.match_average),
            format!("{:.1}", self.scoring_average),
            format!("{:.1}", self.darts_per_leg),
        ];
        Table::new(columns.map(Column::Number), [row]).write_text(out)
    }
}
