//! Measures a player's skill from the darts that they threw.

use std::io::{self, Write};

use parlor_darts::{Averages, Bed, Column, Diagnostic, Point, ReadOptions, Throws};
use serde::Serialize;

use super::options::BoardOptions;
use super::wording::{self, millimetres};
use crate::input::{FileFault, Input, Kind};
use crate::request::Spelling::Flag;
use crate::request::{Name, Request, Value, from_str};
use crate::table::{self, Table};
use crate::{Message, Observer, Report, Result, Warning};

from_str!(Column: "string");

impl Value for Point {
    const TYPESCRIPT: &str = "string | readonly [x: number, y: number]";

    fn parse(text: &str) -> Result<Self, String> {
        let middle = || text.parse().ok().map(Self::centre_of);
        let expected = "expected a bed such as T20, or X,Y in millimetres such as 0,103";
        (text.parse().ok().or_else(middle)).ok_or_else(|| expected.to_owned())
    }
}

/// Options for reading a file of thrown darts, and for estimating skill from it.
#[derive(Debug, Request)]
pub struct FitOptions {
    /// What the darts were aimed at, if the file does not say: a bed, or X,Y in millimetres from the centre. By default it is the bed that explains the darts best
    #[option(value_name = "AIM", hyphen_values = true)]
    target: Option<Point>,

    /// Say what a column holds, as NAME=ROLE. NAME is its name or its position. ROLE is darts, number, ring, points, target, count, x, y, player or skip
    #[option(value_name = "NAME=ROLE")]
    column: Vec<Column>,

    /// Also fit an ellipse, with one σ along the ring and another across it
    ellipse: bool,

    #[option(flatten)]
    board: BoardOptions,
}

/// A player's skill, estimated from the darts that they threw.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FitReport {
    /// The likeliest σ, in millimetres.
    sigma: f64,
    /// The low end of the 95% confidence interval for σ.
    low: f64,
    /// The high end of that interval.
    high: f64,
    /// Whether the data gives both a lower and an upper bound for σ.
    bounded: bool,
    /// How many darts were read.
    darts: u64,
    /// The average points per three darts, when the player only tries to score.
    average: f64,
    /// The average points per three darts over whole legs, including the darts that finish.
    match_average: f64,
    /// Whether the darts are centred on their targets.
    centred: bool,
    /// The target that Parlor guessed from the darts. Null if the file or an option gave the
    /// target.
    assumed_target: Option<String>,
    /// The mean log-likelihood per dart, under the fitted ellipse if any, or else under the circle.
    log_likelihood: f64,
    /// The σ along a ring, if an ellipse was fitted.
    sigma_along: Option<f64>,
    /// The σ across a ring, if an ellipse was fitted.
    sigma_across: Option<f64>,
    #[serde(skip)]
    circle_log_likelihood: f64,
    #[serde(skip)]
    columns: Vec<Column>,
}

/// Estimates the player's skill from the darts in `file`, by maximum likelihood.
pub fn fit(file: &Input, options: &FitOptions, observer: &mut impl Observer) -> Result<FitReport> {
    let rules = options.board.rules();
    let mut reading = ReadOptions::from(rules);
    reading.columns.clone_from(&options.column);
    let throws = Throws::read(file.bytes(), reading).map_err(|error| refusal(file, error))?;
    file.warn(throws.warnings(), observer);

    let assumed = options
        .target
        .is_none()
        .then(|| throws.likeliest_target())
        .flatten();
    let target = (options.target.or(assumed.map(Point::centre_of))).unwrap_or_default();
    let ellipse = options
        .ellipse
        .then(|| throws.fit_ellipse(target))
        .transpose()?;
    let fit = ellipse.map_or_else(|| throws.fit(target), |ellipse| Ok(ellipse.circle))?;

    let mut warn = |message: Message| observer.warn(Warning::Answer(message));
    if !fit.is_bounded {
        warn("these darts are too few or too alike to limit σ on both sides; throw more".into());
    }
    if !fit.is_centred {
        let text = "these darts are not centred on their target. If you aimed somewhere else, σ is too high: correct the column of targets, or ";
        warn(Message::from(text) + Name("target"));
    }
    if ellipse.is_some_and(|ellipse| !ellipse.has_direction) {
        warn("darts at the bull cannot show an ellipse; throw at doubles or trebles".into());
    }
    let skill = ellipse.map(|ellipse| ellipse.skill);
    let averages = Averages::new(rules, skill.unwrap_or(fit.sigma.into()));
    Ok(FitReport {
        sigma: fit.sigma.millimetres(),
        low: fit.low.millimetres(),
        high: fit.high.millimetres(),
        bounded: fit.is_bounded,
        darts: throws.darts(),
        average: averages.scoring_average,
        match_average: averages.match_average,
        centred: fit.is_centred,
        assumed_target: assumed.map(|bed| bed.to_string()),
        log_likelihood: ellipse.map_or(fit.log_likelihood, |ellipse| ellipse.log_likelihood),
        sigma_along: skill.map(|skill| skill.along().millimetres()),
        sigma_across: skill.map(|skill| skill.across().millimetres()),
        circle_log_likelihood: fit.log_likelihood,
        columns: throws.columns().to_vec(),
    })
}

/// Converts a parse error to a `FileFault`. If the help text mentions the library's field
/// `columns`, this replaces it with the option `column`, which is the name that users know.
fn refusal(file: &Input, error: Diagnostic) -> FileFault {
    let Some((before, after)) = error.help().and_then(|help| help.split_once("`columns`")) else {
        return file.refusal(Kind::Throws, error);
    };
    let help = Some(Message::from(before) + Name("column") + after);
    FileFault {
        help,
        ..file.fault(error)
    }
}

impl FitReport {
    /// Describes how each column of the file was read. Returns `None` if the file has no header.
    pub fn columns(&self) -> Option<String> {
        wording::columns(&self.columns)
    }
}

impl Report for FitReport {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let columns = [
            "Darts",
            "σ (mm)",
            "95% interval",
            "Match average",
            "Scoring average",
        ];
        let row = [
            self.darts.to_string(),
            millimetres(self.sigma).to_string(),
            format!("{} to {}", millimetres(self.low), millimetres(self.high)),
            format!("{:.1}", self.match_average),
            format!("{:.1}", self.average),
        ];
        Table::new(columns.map(table::Column::Number), [row]).write_text(out)?;
        if let Some(bed) = &self.assumed_target {
            let is_bull = *bed == Bed::INNER_BULL.to_string();
            let (bed, flag) = (
                if is_bull { "the bull" } else { bed },
                Name("target").spell(Flag),
            );
            writeln!(
                out,
                "\nThe darts look aimed at {bed}. If they were not, give {flag}."
            )?;
        }
        if let Some((along, across)) = self.sigma_along.zip(self.sigma_across) {
            let (along, across) = (millimetres(along), millimetres(across));
            let (ellipse, circle) = (self.log_likelihood, self.circle_log_likelihood);
            writeln!(
                out,
                "\nAs an ellipse, σ is {along} along the ring and {across} across it. The averages are for this ellipse.\n\
                 The log-likelihood per dart is {ellipse:.4} for the ellipse, and {circle:.4} for the circle."
            )?;
        }
        Ok(())
    }
}
