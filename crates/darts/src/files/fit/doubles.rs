//! Measures the skill at doubles from darts and hits, with a Wilson score interval. See Wilson,
//! "Probable inference, the law of succession, and statistical inference", JASA 22 (1927).

use super::circle::{Fit, LOG_SIGMA_TOLERANCE};
use crate::files::log::Attempts;
use crate::throw::{Tails, line_search};
use crate::{Bed, Point, Ring, Rules, Sigma, Skill};

/// A normal variable is within this many standard deviations of its mean 95% of the time.
pub(super) const Z_95: f64 = 1.959_963_984_540_054;

/// An estimate of a player's skill at doubles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DoublesFit {
    /// How many darts were thrown at a double.
    pub darts: u64,
    /// The share of those darts that hit, from 0 to 1.
    pub rate: f64,
    /// The 95% confidence interval for `rate`.
    pub rate_interval: [f64; 2],
    /// The σ that gives this rate.
    pub sigma: Sigma,
    /// The 95% confidence interval for `sigma`.
    pub sigma_interval: [Sigma; 2],
}

impl DoublesFit {
    /// Fits darts that were each aimed at the middle of a double.
    pub(super) fn of_practice(attempts: Attempts) -> Fit {
        let doubles = Self::new(attempts);
        let [low, high] = doubles.sigma_interval;
        Fit {
            doubles: Some(doubles),
            ..Fit::from_interval([doubles.sigma, low, high])
        }
    }

    /// Fits the darts at doubles of whole legs, by a player who scores with `sigma`.
    ///
    /// In a leg, a player often aims a little outside the double, so that a miss does less harm.
    /// So the same rate needs a slightly smaller σ than in practice.
    pub(super) fn of_legs(attempts: Attempts, sigma: Sigma, rules: Rules) -> Self {
        let fit = Self::new(attempts);
        let skill = Skill::from(sigma).with_doubles_rate(fit.rate, rules);
        let Some(in_legs) = skill.ok().and_then(Skill::doubles) else {
            return fit;
        };
        let ratio = in_legs.millimetres() / fit.sigma.millimetres();
        let scaled = |end: Sigma| Sigma::new(ratio * end.millimetres()).unwrap_or(end);
        Self {
            sigma: in_legs,
            sigma_interval: fit.sigma_interval.map(scaled),
            ..fit
        }
    }

    fn new(Attempts { darts, hits }: Attempts) -> Self {
        let (count, squared) = (darts as f64, Z_95 * Z_95);
        let rate = hits as f64 / count;
        let middle = (hits as f64 + squared / 2.0) / (count + squared);
        let reach = Z_95 * (count * rate * (1.0 - rate) + squared / 4.0).sqrt() / (count + squared);
        let [low, high] = [(middle - reach).max(0.0), (middle + reach).min(1.0)];
        // A rate of 0 or 1 has no σ. Half a hit, or half a miss, gives a cautious one.
        let half = 0.5 / (count + 1.0);
        Self {
            darts,
            rate,
            rate_interval: [low, high],
            sigma: sigma_for(rate.clamp(half, 1.0 - half)),
            sigma_interval: [high, low].map(sigma_for),
        }
    }
}

/// Returns the σ of a player who hits a double with the chance `rate` when aiming at its middle.
fn sigma_for(rate: f64) -> Sigma {
    let double = Bed::new(Ring::Double, 20);
    let aim = double.map_or_else(Point::default, Point::centre_of);
    let hits_enough = |log_sigma| {
        let skill = Skill::from(Sigma::from_log(log_sigma));
        skill.scatter(aim, Tails::Trimmed).chances()[double] >= rate
    };
    Sigma::from_log(line_search::bisect(
        Sigma::log_range(),
        LOG_SIGMA_TOLERANCE,
        hits_enough,
    ))
}
