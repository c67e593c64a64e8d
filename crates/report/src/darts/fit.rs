//! The skill that a player's darts show.

use parlor_darts::{Averages, Bed, EllipseFit, Fit, Point, Rules, Throws};
use serde::Serialize;

/// The skill that a player's darts show.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FitReport {
    /// The likeliest σ, in millimetres.
    pub sigma: f64,
    /// The low end of its 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// Whether the darts bound σ on both sides.
    bounded: bool,
    /// How many darts were read.
    pub darts: u64,
    /// The points of three darts while scoring.
    pub average: f64,
    /// The points of three darts over whole legs.
    pub match_average: f64,
    /// Whether the darts look aimed where they are taken to be.
    centred: bool,
    /// The target that was chosen as the likeliest, if neither the file nor the request gave one.
    pub assumed_target: Option<String>,
    /// The mean log-likelihood of a dart.
    log_likelihood: f64,
    /// The σ along a ring, if an ellipse was fitted.
    sigma_along: Option<f64>,
    /// The σ across a ring, if an ellipse was fitted.
    sigma_across: Option<f64>,
}

impl FitReport {
    /// The averages are the ellipse's, where there is one.
    pub fn new(
        rules: Rules,
        darts: u64,
        fit: &Fit,
        ellipse: Option<EllipseFit>,
        assumed: Option<Bed>,
    ) -> Self {
        let skill = ellipse.map(|ellipse| ellipse.skill);
        let averages = Averages::new(rules, skill.unwrap_or(fit.sigma.into()));
        Self {
            sigma: fit.sigma.millimetres(),
            low: fit.low.millimetres(),
            high: fit.high.millimetres(),
            bounded: fit.is_bounded,
            darts,
            average: averages.scoring_average,
            match_average: averages.match_average,
            centred: fit.is_centred,
            assumed_target: assumed.map(|bed| bed.to_string()),
            log_likelihood: ellipse.map_or(fit.log_likelihood, |ellipse| ellipse.log_likelihood),
            sigma_along: skill.map(|skill| skill.along().millimetres()),
            sigma_across: skill.map(|skill| skill.across().millimetres()),
        }
    }
}

/// Why a fit may mislead.
pub fn warnings(
    fit: &Fit,
    ellipse: Option<EllipseFit>,
) -> impl Iterator<Item = &'static str> + use<> {
    let doubts = [
        (
            !fit.is_bounded,
            "these darts bound σ on one side only; throw more, and check the target",
        ),
        (
            !fit.is_centred,
            "these darts do not look aimed where they are taken to be, which makes σ too high; \
             check the target, or the column of targets",
        ),
        (
            ellipse.is_some_and(|ellipse| !ellipse.has_direction),
            "darts at the bull cannot show an ellipse; throw at doubles or trebles",
        ),
    ];
    doubts
        .into_iter()
        .filter_map(|(holds, warning)| holds.then_some(warning))
}

/// The aim of the darts that have no target in the file, and its bed if it had to be chosen.
pub fn common_target(throws: &Throws, given: Option<Point>) -> (Point, Option<Bed>) {
    let assumed = given.is_none().then(|| throws.likeliest_target()).flatten();
    let target = given.or(assumed.map(Point::centre_of));
    (target.unwrap_or_default(), assumed)
}

/// Reads what darts were aimed at: the middle of a bed, or a point.
pub fn target(text: &str) -> Result<Point, &'static str> {
    let middle = || text.parse::<Bed>().ok().map(Point::centre_of);
    (text.parse().ok().or_else(middle))
        .ok_or("expected a bed such as T20, or X,Y in millimetres such as 0,103")
}
