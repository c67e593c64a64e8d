//! Finds a player's σ by maximum likelihood, with a likelihood-ratio confidence interval. The fit
//! from scores alone is from Tibshirani, Price and Taylor, "A statistician plays darts", JRSS A 174
//! (2011).
//!
//! A file may give only a dart's score, which can mean several beds: 20 is S20 or D10. The chance
//! of such a dart is the sum of the chances of those beds, which the throw model gives for any σ.
//! So the likelihood depends only on σ, and the whole range of σ is searched. The interval holds
//! each σ that a likelihood-ratio test does not reject at the 5% level.

use std::cell::LazyCell;

use super::centring::is_centred;
use super::clock::is_round_the_clock;
use super::doubles::DoublesFit;
use super::likelihood::Likelihood;
use super::target::BedTally;
use super::throws::{Content, Throws};
use crate::throw::line_search;
use crate::{Bed, Error, Point, Sigma, Skill, limits};

/// A file is refused if the log-likelihood ratio of "several targets" to "one target" reaches this.
const STRONG_EVIDENCE: f64 = 10.0;

/// Replaces `STRONG_EVIDENCE` as the limit if the darts can be replayed as complete games.
const SOME_EVIDENCE: f64 = 1.0;

/// At each end of a 95% confidence interval, the log-likelihood is this far below its maximum. The
/// number is half the critical value of χ² with one degree of freedom.
const INTERVAL_DROP: f64 = 3.841_458_820_694_124 / 2.0;

/// The steps of the first, rough scan. Each one multiplies σ by about 1.2.
const SCAN_STEPS: u32 = 44;
pub(super) const LOG_SIGMA_TOLERANCE: f64 = 1e-4;

/// A search that ends this close to a limit of σ, in its logarithm, has reached that limit.
const SCAN_MARGIN: f64 = 0.01;

/// An estimate of a player's σ.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fit {
    /// The likeliest σ.
    pub sigma: Sigma,
    /// The lower end of the 95% confidence interval.
    pub low: Sigma,
    /// The upper end of the 95% confidence interval.
    pub high: Sigma,
    /// Whether both ends of the interval lie strictly between the smallest and the largest allowed
    /// σ. This is false if, for example, all the darts hit the bull or all missed.
    pub is_bounded: bool,
    /// Whether the darts are centred on their targets. If this is false, the player may have aimed
    /// somewhere else, and the estimate of σ is then too high.
    pub is_centred: bool,
    /// The mean log-likelihood of a dart. For a dart with coordinates, the likelihood is a density
    /// per mm². It is `None` if the file has only totals or a tally of doubles.
    pub log_likelihood: Option<f64>,
    /// The skill at doubles, if the file has whole legs or a tally of doubles. For whole legs, the
    /// other fields are then about the darts that were thrown to score.
    pub doubles: Option<DoublesFit>,
}

impl Fit {
    /// Returns the likeliest skill, which includes the skill at doubles if that was measured.
    pub fn skill(&self) -> Skill {
        let skill = Skill::from(self.sigma);
        (self.doubles).map_or(skill, |doubles| skill.with_doubles(doubles.sigma))
    }

    /// Finds the σ that maximises `likelihood`, and its interval. `likelihood` takes the logarithm
    /// of σ, and returns the log-likelihood of all the `darts`.
    pub(super) fn maximising(likelihood: &dyn Fn(f64) -> f64, darts: u64) -> Self {
        let range = Sigma::log_range();
        let best = line_search::maximise(range, SCAN_STEPS, LOG_SIGMA_TOLERANCE, likelihood);
        let highest = likelihood(best);
        let is_plausible = |log_sigma| likelihood(log_sigma) >= highest - INTERVAL_DROP;
        let [low, high] = [range.0, range.1].map(|limit| {
            Sigma::from_log(line_search::bisect(
                (best, limit),
                LOG_SIGMA_TOLERANCE,
                is_plausible,
            ))
        });
        Self {
            is_bounded: !is_plausible(range.0) && !is_plausible(range.1),
            log_likelihood: Some(highest / darts as f64),
            ..Self::from_interval([Sigma::from_log(best), low, high])
        }
    }

    pub(super) fn from_interval([sigma, low, high]: [Sigma; 3]) -> Self {
        let (least, most) = Sigma::log_range();
        let is_inside = |end: Sigma| {
            let range = least + SCAN_MARGIN..most - SCAN_MARGIN;
            range.contains(&libm::log(end.millimetres()))
        };
        Self {
            sigma,
            low,
            high,
            is_bounded: is_inside(low) && is_inside(high),
            is_centred: true,
            log_likelihood: None,
            doubles: None,
        }
    }
}

impl Throws {
    /// Guesses the target of the darts for which the file names no target. The guess is the middle
    /// of a bed. Returns `None` if the file shows the target of every dart.
    pub fn likeliest_target(&self) -> Option<Bed> {
        Some(BedTally::new(self.tallies.get(&None)?, self.rules).likeliest_target())
    }

    /// Finds the σ of the player who threw these darts. Darts that have no target in the file are
    /// taken to be aimed at `target`. Whole legs and tallies of doubles do not use `target`.
    ///
    /// ```
    /// use parlor_darts::{Point, Rules, Throws};
    ///
    /// let throws = Throws::read(b"25 7 S20 50 3 25 T1 12 16 4", Rules::default())?;
    /// let fit = throws.fit(throws.likeliest_target().map_or_else(Point::default, Point::centre_of))?;
    /// assert!(fit.low < fit.sigma && fit.sigma < fit.high);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the target is beyond [`MAX_TARGET_RADIUS`](crate::limits::MAX_TARGET_RADIUS), or if the
    /// darts that have no target in the file were clearly aimed at several different targets.
    pub fn fit(&self, target: Point) -> Result<Fit, Error> {
        check_target(target)?;
        match &self.content {
            Content::Practice => {}
            Content::Legs(legs) => return Ok(legs.fit(self.rules)),
            Content::Doubles(attempts) => return Ok(DoublesFit::of_practice(*attempts)),
        }
        let darts = Likelihood::new(self, target);
        let likelihood = |log_sigma| darts.at(Sigma::from_log(log_sigma).into());
        let fit = Fit::maximising(&likelihood, self.darts());
        // Check that the darts had one target, and that they are centred on it. If the darts form a
        // thin ellipse, a check that assumes a circle can fail wrongly. So repeat a failed check
        // with the fitted ellipse.
        let ellipse = LazyCell::new(|| self.likeliest_ellipse(target).0);
        let holds = |check: &dyn Fn(Skill) -> bool| check(fit.sigma.into()) || check(*ellipse);
        let is_clock =
            self.darts() == self.sequence.len() as u64 && is_round_the_clock(&self.sequence);
        if is_clock || !holds(&|skill| self.has_one_target(target, skill)) {
            return Err(Error::SeveralTargets);
        }
        let is_centred = holds(&|skill| is_centred(self, target, skill));
        Ok(Fit { is_centred, ..fit })
    }

    fn has_one_target(&self, target: Point, skill: Skill) -> bool {
        self.tallies.get(&None).is_none_or(|tally| {
            let evidence = BedTally::new(tally, self.rules).evidence_of_strays(target, skill);
            evidence < SOME_EVIDENCE || evidence < STRONG_EVIDENCE && !self.may_be_legs
        })
    }
}

pub(super) fn check_target(target: Point) -> Result<(), Error> {
    if !(0.0..=limits::MAX_TARGET_RADIUS).contains(&target.radius()) {
        return Err(Error::Target);
    }
    Ok(())
}
