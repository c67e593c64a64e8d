//! Measures a player's skill from the darts that they threw.

mod text;

use parlor_darts::{Averages, Column, Fit, Point, Throws};
use serde::Serialize;

use super::log::LogOptions;
use super::wording;
use crate::input::Input;
use crate::request::{Name, Request, Value};
use crate::{Message, Observer, Result, Warning};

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
    /// What practice darts were aimed at, if the file does not say: a bed, or X,Y in millimetres from the centre. By default it is the bed that explains the darts best
    #[option(value_name = "AIM", hyphen_values = true)]
    target: Option<Point>,

    /// Also fit an ellipse, with one σ along the ring and another across it
    ellipse: bool,

    #[option(flatten)]
    log: LogOptions,
}

/// A player's skill, estimated from the darts that they threw.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FitReport {
    /// The likeliest σ, in millimetres. For whole legs, it is the σ of the darts that try to score.
    sigma: f64,
    /// The low end of the 95% confidence interval for σ.
    low: f64,
    /// The high end of that interval.
    high: f64,
    /// Whether the data gives both a lower and an upper bound for σ.
    bounded: bool,
    /// How many darts the skill was measured from. In whole legs, set-up darts are left out.
    darts: u64,
    /// How many legs the player threw in. Null if the file does not hold whole legs.
    legs: Option<u32>,
    /// The average points per three darts, when the player only tries to score. Null if all the
    /// darts were thrown at doubles.
    average: Option<f64>,
    /// The average points per three darts over whole legs, including the darts that finish.
    match_average: Option<f64>,
    /// The low end of the 95% confidence interval for the match average, from whole legs.
    match_average_low: Option<f64>,
    /// The high end of that interval.
    match_average_high: Option<f64>,
    /// The share of the darts at a double that hit, from 0 to 1. Null unless the file has whole legs
    /// or a tally of doubles.
    doubles: Option<f64>,
    /// The low end of the 95% confidence interval for `doubles`.
    doubles_low: Option<f64>,
    /// The high end of that interval.
    doubles_high: Option<f64>,
    /// The σ of the darts at a double.
    sigma_doubles: Option<f64>,
    /// How many darts were thrown at a double.
    darts_at_double: Option<u64>,
    /// Whether the darts are centred on their targets.
    centred: bool,
    /// The target that Parlor guessed from the darts. Null if the file or an option gave the
    /// target.
    assumed_target: Option<String>,
    /// The mean log-likelihood per dart, under the fitted ellipse if any, or else under the circle.
    /// Null for totals, and for a tally of doubles.
    log_likelihood: Option<f64>,
    /// The σ along a ring, if an ellipse was fitted.
    sigma_along: Option<f64>,
    /// The σ across a ring, if an ellipse was fitted.
    sigma_across: Option<f64>,
    #[serde(skip)]
    circle_log_likelihood: Option<f64>,
    #[serde(skip)]
    columns: Vec<Column>,
}

/// Estimates the player's skill from the darts in `file`, by maximum likelihood.
pub fn fit(file: &Input, options: &FitOptions, observer: &mut impl Observer) -> Result<FitReport> {
    let rules = options.log.rules.rules();
    let throws = options.log.read(file, Throws::read)?;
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

    let mut warnings = doubts(&throws, &fit, options);
    if ellipse.is_some_and(|ellipse| !ellipse.has_direction) {
        warnings
            .push("darts at the bull cannot show an ellipse; throw at doubles or trebles".into());
    }
    for warning in warnings {
        observer.warn(Warning::Answer(warning));
    }
    let skill = ellipse.map(|ellipse| ellipse.skill);
    let (averages, interval) = match throws.legs() {
        _ if throws.has_only_doubles() => (None, None),
        Some(_) => Some(fit.averages(rules)).unzip(),
        None => (
            Some(Averages::new(rules, skill.unwrap_or(fit.skill()))),
            None,
        ),
    };
    Ok(FitReport {
        sigma: fit.sigma.millimetres(),
        low: fit.low.millimetres(),
        high: fit.high.millimetres(),
        bounded: fit.is_bounded,
        darts: throws.darts(),
        legs: throws.legs(),
        average: averages.map(|averages| averages.scoring_average),
        match_average: averages.map(|averages| averages.match_average),
        match_average_low: interval.map(|[low, _]| low),
        match_average_high: interval.map(|[_, high]| high),
        doubles: fit.doubles.map(|doubles| doubles.rate),
        doubles_low: fit.doubles.map(|doubles| doubles.rate_interval[0]),
        doubles_high: fit.doubles.map(|doubles| doubles.rate_interval[1]),
        sigma_doubles: fit.doubles.map(|doubles| doubles.sigma.millimetres()),
        darts_at_double: fit.doubles.map(|doubles| doubles.darts),
        centred: fit.is_centred,
        assumed_target: assumed.map(|bed| bed.to_string()),
        log_likelihood: ellipse.map(|it| it.log_likelihood).or(fit.log_likelihood),
        sigma_along: skill.map(|skill| skill.along().millimetres()),
        sigma_across: skill.map(|skill| skill.across().millimetres()),
        circle_log_likelihood: fit.log_likelihood,
        columns: throws.columns().to_vec(),
    })
}

/// Lists the reasons why `fit` may not be what the user wants.
fn doubts(throws: &Throws, fit: &Fit, options: &FitOptions) -> Vec<Message> {
    let (mut doubts, target) = (Vec::new(), Name("target"));
    if !fit.is_bounded {
        doubts.push(
            "these darts are too few or too alike to limit σ on both sides; throw more".into(),
        );
    }
    if !fit.is_centred {
        let text = "these darts are not centred on their target. If you aimed somewhere else, σ is too high: correct the column of targets, or ";
        doubts.push(Message::from(text) + target);
    }
    if throws.legs().is_some() && options.target.is_some() {
        doubts.push(
            target
                + " is not used, because these are whole legs: the score shows each dart's target",
        );
    }
    if throws.legs().is_some() && fit.doubles.is_none() {
        doubts.push("the skill at doubles is not measured, because that needs double-out legs and their darts at a double; the match average assumes one σ".into());
    }
    doubts
}

impl FitReport {
    /// Describes how each column of the file was read. Returns `None` if the file has no header.
    pub fn columns(&self) -> Option<String> {
        wording::columns(&self.columns)
    }
}
