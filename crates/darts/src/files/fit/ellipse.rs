//! Fits an ellipse: one σ along the ring and another across it. It uses compass search: try a step
//! in each direction, and halve the step if no direction improves the fit.

use super::circle::{Fit, check_target};
use super::likelihood::Likelihood;
use super::throws::{Content, Throws};
use crate::throw::line_search;
use crate::{Error, Point, Sigma, Skill, parallel};

/// The search starts from the best single σ (a circle). A scan with this many steps finds that σ,
/// and each step doubles σ.
const SCAN_STEPS: u32 = 12;

/// The size of the search's first and last steps, as changes in the logarithm of σ.
const FIRST_STEP: f64 = 0.2;
const LAST_STEP: f64 = 5e-4;

/// An estimate of a player's elliptical skill.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct EllipseFit {
    /// The likeliest skill.
    pub skill: Skill,
    /// The mean log-likelihood of a dart for that skill.
    pub log_likelihood: f64,
    /// Whether any darts were aimed outside the bull. If not, both σ of `skill` are equal.
    pub has_direction: bool,
    /// The best circle for the same darts, for comparison.
    pub circle: Fit,
}

impl Throws {
    /// Like [`Self::fit`], but finds two σ: one along the board's rings, and one across them.
    ///
    /// # Errors
    /// As for [`Self::fit`], and if the file has whole legs or a tally of doubles.
    pub fn fit_ellipse(&self, target: Point) -> Result<EllipseFit, Error> {
        check_target(target)?;
        if self.content != Content::Practice {
            return Err(Error::NoEllipse);
        }
        let (circle, (skill, log_likelihood)) =
            parallel::join(|| self.fit(target), || self.likeliest_ellipse(target));
        Ok(EllipseFit {
            skill,
            log_likelihood: log_likelihood / self.darts() as f64,
            has_direction: Likelihood::new(self, target).has_direction(),
            circle: circle?,
        })
    }

    /// Returns the likeliest ellipse, and the log-likelihood of all the darts for it.
    pub(super) fn likeliest_ellipse(&self, target: Point) -> (Skill, f64) {
        let darts = Likelihood::new(self, target);
        let has_direction = darts.has_direction();
        let round = |log_sigma| darts.at(Sigma::from_log(log_sigma).into());
        let start = line_search::maximise(Sigma::log_range(), SCAN_STEPS, FIRST_STEP, round);
        let sample = |[along, across]: [f64; 2]| {
            let skill = Skill::new(Sigma::from_log(along), Sigma::from_log(across)).ok()?;
            Some(([along, across], skill, darts.at(skill)))
        };
        // Step in two directions that are nearly independent: size (both σ grow or both shrink),
        // and shape (one σ grows while the other shrinks).
        let directions = &[[1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0]]
            [..if has_direction { 4 } else { 2 }];
        let mut best = ([start; 2], Sigma::from_log(start).into(), round(start));
        let mut step = FIRST_STEP;
        while step >= LAST_STEP {
            let ([along, across], _, likelihood) = best;
            let mut steps = (directions.iter()).filter_map(|[first, second]| {
                sample([along + step * first, across + step * second])
            });
            match steps.find(|next| next.2 > likelihood) {
                Some(next) => best = next,
                None => step /= 2.0,
            }
        }
        (best.1, best.2)
    }
}
