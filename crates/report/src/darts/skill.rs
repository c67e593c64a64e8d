//! A player's skill, which may be given as σ or as an average.

use parlor_darts::{Rules, Sigma, Skill, limits};
use serde::Serialize;

use crate::request::{Name, Request};
use crate::{Error, Message, Result};

/// A player's skill. Give only one of these: match average, scoring average, or scatter (σ).
/// A separate skill at doubles may be added to any of them.
#[derive(Clone, Debug, Request)]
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

    /// The percentage of your darts at a double that end the leg, such as 25. Apps call it the checkout percentage. It gives you a separate skill at doubles
    #[option(value_name = "PERCENT", parse = parse_doubles, conflicts(sigma_doubles))]
    doubles: Option<f64>,

    /// Your σ for the darts that you throw at a double, if it differs from your σ for scoring
    #[option(value_name = "MM", conflicts(match_average))]
    sigma_doubles: Option<Sigma>,

    /// Not a valid option. Using it gives an error that asks: match average or scoring average?
    #[option(hidden)]
    average: Option<String>,
}

/// Reads a percentage of doubles, and returns it as a share from 0 to 1.
fn parse_doubles(text: &str) -> Result<f64, String> {
    let percentage = text.strip_suffix('%').unwrap_or(text).parse::<f64>();
    let share = percentage.ok().map(|percentage| percentage / 100.0);
    share
        .filter(|share| limits::DOUBLES.contains(share))
        .ok_or_else(|| {
            let [least, most] =
                [limits::DOUBLES.start(), limits::DOUBLES.end()].map(|end| 100.0 * end);
            format!("expected a percentage from {least:.0} to {most:.0}, such as 25")
        })
}

impl SkillOptions {
    /// The skill, if one was given. If only a skill at doubles was given, scoring has the default σ.
    pub(super) fn given(&self, rules: Rules) -> Result<Option<Skill>> {
        if self.average.is_some() {
            return Err(ambiguous(["average", "match_average", "scoring_average"]));
        }
        self.convert(rules, Name("doubles"))
    }

    /// Returns the skill that the options give, or an error if they give none for scoring.
    pub(super) fn required(&self, rules: Rules) -> Result<Skill> {
        self.given(rules)?
            .filter(|_| self.has_scoring())
            .ok_or_else(|| {
                let name = Name("match_average");
                let message = Message::from("expected a skill: give ")
                    + name
                    + ", "
                    + Name("scoring_average");
                Error::option(name, message + " or " + Name("sigma"))
            })
    }

    fn has_scoring(&self) -> bool {
        self.match_average.or(self.scoring_average).is_some()
            || self.sigma.or(self.sigma_along).is_some()
    }

    /// Finds the σ that the options stand for. An error about the doubles names the option `doubles`.
    fn convert(&self, rules: Rules, doubles: Name) -> Result<Option<Skill>> {
        let skill = match (self.match_average, self.doubles, self.sigma_doubles) {
            (_, None, None) => return self.scoring(rules),
            (Some(average), Some(share), _) => Skill::from_averages(average, share, rules),
            (_, Some(share), _) => {
                (self.scoring(rules)?.unwrap_or_default()).with_doubles_rate(share, rules)
            }
            (_, _, Some(sigma)) => Ok(self.scoring(rules)?.unwrap_or_default().with_doubles(sigma)),
        };
        skill.map(Some).map_err(|error| match error {
            parlor_darts::Error::NoSuchPlayer { .. } => {
                Error::option(doubles, doubles + " does not fit: " + error.to_string())
            }
            _ => error.into(),
        })
    }

    /// Returns the skill without a separate σ at doubles, if one was given.
    fn scoring(&self, rules: Rules) -> Result<Option<Skill>> {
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

    /// The percentage of the opponent's darts at a double that end the leg
    #[option(value_name = "PERCENT", parse = parse_doubles, conflicts(opponent_sigma_doubles))]
    opponent_doubles: Option<f64>,

    /// The opponent's σ for darts at a double
    #[option(value_name = "MM", conflicts(opponent_match_average))]
    opponent_sigma_doubles: Option<Sigma>,

    /// Not a valid option. Using it gives an error that asks: match average or scoring average?
    #[option(hidden)]
    opponent_average: Option<String>,
}

impl OpponentOptions {
    /// The opponent's skill, if one was given. If only a skill at doubles was given, the rest is
    /// taken from your `own` options.
    pub(super) fn given(&self, own: &SkillOptions, rules: Rules) -> Result<Option<Skill>> {
        if self.opponent_average.is_some() {
            return Err(ambiguous([
                "opponent_average",
                "opponent_match_average",
                "opponent_scoring_average",
            ]));
        }
        let mut options = SkillOptions {
            match_average: self.opponent_match_average,
            scoring_average: self.opponent_scoring_average,
            sigma: self.opponent_sigma,
            sigma_along: self.opponent_sigma_along,
            sigma_across: self.opponent_sigma_across,
            doubles: self.opponent_doubles,
            sigma_doubles: self.opponent_sigma_doubles,
            average: None,
        };
        if !options.has_scoring() && (options.doubles.is_some() || options.sigma_doubles.is_some())
        {
            options = SkillOptions {
                doubles: options.doubles,
                sigma_doubles: options.sigma_doubles,
                ..own.clone()
            };
        }
        options.convert(rules, Name("opponent_doubles"))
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
    /// The σ of the darts at a double. It is null if they too scatter in the ellipse.
    sigma_doubles: Option<f64>,
    #[serde(skip)]
    pub(super) given: Skill,
}

impl From<Skill> for Sigmas {
    fn from(skill: Skill) -> Self {
        let axis = |sigma: Sigma| (!skill.is_round()).then(|| sigma.millimetres());
        let at_doubles = skill.at_doubles();
        Self {
            sigma: skill.sigma().millimetres(),
            sigma_along: axis(skill.along()),
            sigma_across: axis(skill.across()),
            sigma_doubles: at_doubles
                .is_round()
                .then(|| at_doubles.sigma().millimetres()),
            given: skill,
        }
    }
}
