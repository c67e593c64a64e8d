//! Finds a player's two σ from their match average and their share of doubles, by defect correction.
//!
//! Solving a leg gives both figures for a pair of σ, but is slow. A rough model of the figures is
//! quick to invert. So each round inverts the model, solves the leg for the result, and measures the
//! model's error there. The next round subtracts that error. Two rounds are usually enough.

use super::averages::{check_match_average, doubles, match_average, standard_leg};
use crate::throw::line_search;
use crate::{DARTS_IN_A_TURN, Error, Game, Rules, Sigma, Skill, limits};

/// The rough model, as rows of `[σ, scoring darts, cost, share]`, fitted to solved legs. It only
/// guides the search.
///
/// A player whose scoring σ is `σ` needs about `scoring darts + cost / doubles` darts for every 501
/// points. A player whose σ at doubles is `σ` hits about `share` of their doubles.
const MODEL: [[f64; 4]; 18] = [
    [1.0, 9.0, 0.05, 0.9999],
    [2.0, 9.03, 0.05, 0.955],
    [3.0, 9.8, 0.18, 0.816],
    [4.5, 11.5, 0.2, 0.625],
    [6.0, 12.81, 0.39, 0.493],
    [8.0, 14.6, 0.51, 0.381],
    [11.0, 17.71, 0.56, 0.276],
    [14.0, 21.08, 0.6, 0.208],
    [17.0, 24.42, 0.61, 0.158],
    [21.0, 27.9, 0.61, 0.112],
    [27.0, 31.6, 0.62, 0.0727],
    [36.0, 34.44, 0.65, 0.0428],
    [50.0, 37.17, 0.68, 0.023],
    [70.0, 40.38, 0.7, 0.012],
    [100.0, 50.28, 0.71, 0.006],
    [150.0, 81.13, 0.74, 0.0028],
    [220.0, 149.0, 0.77, 0.0013],
    [300.0, 259.4, 0.78, 0.0007],
];

/// The search ends with one more correction when the match average and the share of doubles are
/// within these fractions of the wanted ones. The remaining error is about a tenth of that.
const TOLERANCES: [f64; 2] = [0.004, 0.025];

/// The figures jump where the best aim changes, so the search may never meet `TOLERANCES`. After
/// this many rounds, it accepts its best skill if both figures are within `MOST_POINTS_OFF`.
const MOST_ROUNDS: usize = 12;
const MOST_POINTS_OFF: f64 = 0.8;

/// Later rounds make only half of each correction, so that the search does not cycle around a jump.
const FULL_ROUNDS: usize = 3;

/// A high average with very few doubles is possible only by ending almost every leg on the bull. No
/// real player does that, and the share of doubles then depends on a few rare aims. So a pair of
/// figures is refused if more than this share of the legs would end on a bull of the usual size.
const MOST_BULL_FINISHES: f64 = 0.9;

impl Skill {
    /// Finds the two σ of a player with this [`match_average`](crate::Averages::match_average) and
    /// this share of [`doubles`](crate::Averages::doubles), from 0 to 1.
    ///
    /// ```
    /// use parlor_darts::{Rules, Skill};
    ///
    /// let skill = Skill::from_averages(52.0, 0.25, Rules::default())?;
    /// assert!(skill.at_doubles().sigma() < skill.sigma());
    /// # Ok::<(), parlor_darts::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a figure is outside [`limits::MATCH_AVERAGES`] or [`limits::DOUBLES`], or if no player has
    /// both figures.
    pub fn from_averages(match_average: f64, doubles: f64, rules: Rules) -> Result<Self, Error> {
        check_match_average(match_average)?;
        search(Scoring::Average(match_average), doubles, rules)
    }

    /// Keeps this skill for scoring, and finds the σ at doubles that gives this share of `doubles`.
    ///
    /// # Errors
    /// If `doubles` is outside [`limits::DOUBLES`], or if no σ gives that share.
    pub fn with_doubles_rate(self, doubles: f64, rules: Rules) -> Result<Self, Error> {
        search(Scoring::Known(self), doubles, rules)
    }
}

/// What is known about the player's scoring.
#[derive(Clone, Copy)]
enum Scoring {
    Average(f64),
    Known(Skill),
}

fn search(scoring: Scoring, share: f64, rules: Rules) -> Result<Skill, Error> {
    if !limits::DOUBLES.contains(&share) {
        return Err(Error::Doubles(share));
    }
    let mut model = Model::default();
    let mut best = None;
    for round in 0..MOST_ROUNDS {
        let skill = model.invert(scoring, share);
        let leg = standard_leg(rules, skill);
        let found = [match_average(&leg), doubles(&leg)];
        let average = match scoring {
            Scoring::Average(average) => average,
            Scoring::Known(_) => found[0],
        };
        let corrected = Model::through(skill, found);
        model = if round < FULL_ROUNDS {
            corrected
        } else {
            model.midpoint(corrected)
        };
        let errors = [found[0] - average, found[1] - share].map(f64::abs);
        let on_bull = 1.0 - leg.iter().map(|step| step.doubles_hit).sum::<f64>();
        let is_real = on_bull <= MOST_BULL_FINISHES
            || rules.has_fat_bull()
            || matches!(scoring, Scoring::Known(_));
        if errors[0] <= TOLERANCES[0] * average && errors[1] <= TOLERANCES[1] * share {
            let skill = is_real.then(|| model.invert(scoring, share));
            return skill.ok_or(Error::NoSuchPlayer { doubles: share });
        }
        let points_off = errors[0].max(100.0 * errors[1]);
        if is_real && points_off <= best.map_or(MOST_POINTS_OFF, |(_, least)| least) {
            best = Some((skill, points_off));
        }
    }
    best.map(|(skill, _)| skill)
        .ok_or(Error::NoSuchPlayer { doubles: share })
}

/// [`MODEL`], shifted by its errors at the last skill that was solved.
#[derive(Clone, Copy, Default)]
struct Model {
    darts_error: f64,
    log_odds_error: f64,
}

impl Model {
    /// Returns the model that gives exactly this match average and share of doubles for `skill`.
    fn through(skill: Skill, [average, share]: [f64; 2]) -> Self {
        let share = share.clamp(MODEL[MODEL.len() - 1][3], MODEL[0][3]);
        let [scoring, at_doubles] = [skill, skill.at_doubles()].map(|skill| skill.sigma());
        Self {
            darts_error: darts(average) - rough_darts(scoring, share),
            log_odds_error: log_odds(share) - rough_log_odds(at_doubles),
        }
    }

    fn midpoint(self, other: Self) -> Self {
        Self {
            darts_error: self.darts_error.midpoint(other.darts_error),
            log_odds_error: self.log_odds_error.midpoint(other.log_odds_error),
        }
    }

    fn invert(self, scoring: Scoring, share: f64) -> Skill {
        let skill = match scoring {
            Scoring::Known(skill) => skill,
            Scoring::Average(average) => {
                widest(|sigma| rough_darts(sigma, share) + self.darts_error <= darts(average))
                    .into()
            }
        };
        skill.with_doubles(widest(|sigma| {
            rough_log_odds(sigma) + self.log_odds_error >= log_odds(share)
        }))
    }
}

/// Returns the largest σ of the model for which `is_good_enough` holds.
fn widest(is_good_enough: impl Fn(Sigma) -> bool) -> Sigma {
    let range = (libm::log(MODEL[0][0]), Sigma::log_range().1);
    Sigma::from_log(line_search::bisect(range, 1e-6, |log_sigma| {
        is_good_enough(Sigma::from_log(log_sigma))
    }))
}

/// Converts a match average to the darts for every 501 points.
fn darts(average: f64) -> f64 {
    f64::from(DARTS_IN_A_TURN * Game::DEFAULT_START) / average
}

fn log_odds(share: f64) -> f64 {
    libm::log(share / (1.0 - share))
}

fn rough_darts(sigma: Sigma, share: f64) -> f64 {
    interpolate(sigma, |[_, scoring_darts, cost, _]| {
        scoring_darts + cost / share
    })
}

fn rough_log_odds(sigma: Sigma) -> f64 {
    interpolate(sigma, |[.., share]| log_odds(share))
}

/// Interpolates `value` between the rows of [`MODEL`], linearly in the logarithm of σ.
fn interpolate(sigma: Sigma, value: impl Fn([f64; 4]) -> f64) -> f64 {
    let sigma = sigma.millimetres();
    let above = MODEL.partition_point(|row| row[0] < sigma).max(1);
    let (low, high) = (MODEL[above - 1], MODEL[above]);
    let weight = libm::log(sigma / low[0]) / libm::log(high[0] / low[0]);
    value(low) + weight * (value(high) - value(low))
}
