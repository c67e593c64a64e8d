//! Converts between σ and the averages that players know.

use super::chain::{Chain, Step};
use crate::x01::strategy::policy_iteration::{self, Residual};
use crate::{DARTS_IN_A_TURN, Error, Game, Rules, Scoring, Sigma, Skill, limits, parallel};

/// `(σ₀, average₀, k)` for the approximation `average = average₀ * (σ₀ / σ)^k`. It gives the first
/// guess for σ, and is accurate to a few percent for most players.
const POWER_LAW: (f64, f64, f64) = (15.0, 59.3, 0.79);

/// The search stops when its step in the logarithm of σ is this small. The remaining error is about
/// a tenth of that.
const LOG_SIGMA_TOLERANCE: f64 = 0.01;

/// A player's averages in double-out 501, if they always take the aim that ends the leg soonest.
///
/// ```
/// use parlor_darts::{Averages, Rules, Sigma};
///
/// let averages = Averages::new(Rules::default(), Sigma::new(15.0)?);
/// assert!((averages.match_average - 59.3).abs() < 0.2);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Averages {
    /// The expected points of three darts, each thrown at the highest-scoring aim. This is close to
    /// the "first nine darts" average that scoring apps show.
    pub scoring_average: f64,
    /// The three-dart average over whole legs: `3 * points / darts`. The opponent is equally good,
    /// and the players take turns to throw first. A bust counts as three darts.
    pub match_average: f64,
    /// The share of the darts thrown [on a double](Rules::is_on_double) that end the leg, from 0 to
    /// 1, in the same match. Apps call this the checkout percentage.
    pub doubles: f64,
    /// The expected number of darts in a leg that is played without an opponent.
    pub darts_per_leg: f64,
}

impl Averages {
    /// Computes the averages of a player. `skill` is a [`Sigma`] or a [`Skill`]. Only the
    /// `fat_bull` setting of `rules` is used.
    pub fn new(rules: Rules, skill: impl Into<Skill>) -> Self {
        Self::with_leg(rules, skill.into()).0
    }

    /// Also returns the turns of the leg that the averages are computed from.
    pub(super) fn with_leg(rules: Rules, skill: Skill) -> (Self, Vec<Step>) {
        let (leg, best) = parallel::join(
            || standard_leg(rules, skill),
            || Scoring::new(rules, skill).best(),
        );
        let averages = Self {
            scoring_average: f64::from(DARTS_IN_A_TURN) * best.expected,
            match_average: match_average(&leg),
            doubles: doubles(&leg),
            darts_per_leg: leg.iter().map(|step| step.darts).sum(),
        };
        (averages, leg)
    }
}

impl Sigma {
    /// Finds the σ whose [`Averages::match_average`] is `average`. It uses the secant method.
    ///
    /// # Errors
    /// If `average` is outside [`limits::MATCH_AVERAGES`].
    pub fn from_match_average(average: f64, rules: Rules) -> Result<Self, Error> {
        check_match_average(average)?;
        let (sigma, its_average, mut rate) = POWER_LAW;
        let guess = libm::log(sigma) + libm::log(its_average / average) / rate;
        let mut last: Option<(f64, f64)> = None;
        let residual = |log_sigma| {
            let leg = standard_leg(rules, Self::from_log(log_sigma).into());
            let excess = libm::log(match_average(&leg) / average);
            if let Some((before, its_excess)) = last.replace((log_sigma, excess)) {
                rate = ((its_excess - excess) / (log_sigma - before)).max(f64::EPSILON);
            }
            Residual { excess, rate }
        };
        let root = policy_iteration::solve(guess, Self::log_range(), LOG_SIGMA_TOLERANCE, residual);
        Ok(Self::from_log(root))
    }
}

pub(super) fn check_match_average(average: f64) -> Result<(), Error> {
    let is_allowed = limits::MATCH_AVERAGES.contains(&average);
    is_allowed.then_some(()).ok_or(Error::MatchAverage(average))
}

pub(super) fn standard_leg(rules: Rules, skill: Skill) -> Vec<Step> {
    let game = Game::default().with_fat_bull(rules.has_fat_bull());
    Chain::new(game, skill).leg(game.start())
}

pub(super) fn match_average(leg: &[Step]) -> f64 {
    let points = in_a_match(leg, |step| step.points);
    f64::from(DARTS_IN_A_TURN) * points / in_a_match(leg, |step| step.darts)
}

pub(super) fn doubles(leg: &[Step]) -> f64 {
    let darts = in_a_match(leg, |step| step.darts_at_double);
    in_a_match(leg, |step| step.doubles_hit) / darts.max(f64::MIN_POSITIVE)
}

/// Returns the expected total of `measure` over two legs against an equal opponent. The player
/// throws first in one of the legs, and second in the other.
///
/// The player throws a turn only if the opponent has not finished yet. The chance of this is
/// `reached` when the player throws first, and `reached - finishes` when the player throws second.
/// The weight of each turn is the sum of these two chances.
fn in_a_match(leg: &[Step], measure: fn(&Step) -> f64) -> f64 {
    let weighted = |step: &Step| measure(step) * (2.0 * step.reached - step.finishes);
    leg.iter().map(weighted).sum()
}
