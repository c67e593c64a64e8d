//! Finds the aim with the highest expected score. A grid search gives starting points for compass
//! search. See Kolda, Lewis and Torczon, "Optimization by direct search", SIAM Review 45 (2003).
//!
//! The expected score has a local maximum at each good part of the board. Two of them can be nearly
//! equal, as T20 and T19 are for a σ near 17. So a coarse [`HeatMap`] finds every maximum that
//! might be the highest, and each one starts a search on the exact integral.

#[cfg(test)]
mod tests;

use crate::board::landing::PerLanding;
use crate::throw::lattice::{Aims, Resolution, Scratch};
use crate::throw::line_search;
use crate::throw::{Axes, Scatter, Tails};
use crate::x01::intent;
use crate::x01::phrases;
use crate::{
    Bed, DARTS_IN_A_TURN, Dispersion, Error, Game, HeatMap, Point, Rules, Sigma, Skill, board,
};

/// The size of the coarse map's cells, in millimetres. The map is blurred by at least this much, so
/// that even a player who never misses has a maximum in the middle of each bed.
const COARSE_CELL: f64 = 2.0;

/// The distance between the aims of the coarse heat map, in standard deviations. This spacing can
/// underestimate a peak by 3%, and sampling the board in cells loses about 3% more. So the search
/// examines every peak whose value is at least `COARSE_SHARE` times the highest value.
const COARSE_SPACING: f64 = 1.0 / 3.0;
const COARSE_SHARE: f64 = 0.92;

/// Each local search first runs until its step shrinks to this many standard deviations. Its value
/// is then about 0.1% below the true maximum. A search continues down to `FINAL_STEP` only if its
/// value is at least `ROUGH_SHARE` times the highest value.
const ROUGH_STEP: f64 = COARSE_SPACING / 8.0;
const ROUGH_SHARE: f64 = 0.995;
const FINAL_STEP: f64 = ROUGH_STEP / 64.0;

/// A search ignores a step that gains fewer points than this, since such a gain could be the
/// integral's own error.
const LEAST_GAIN: f64 = 1e-9;

/// The precision of the logarithm of σ, when σ is found from an average.
const LOG_SIGMA_TOLERANCE: f64 = 1e-6;

/// An aim, and what a dart thrown at it scores on average.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aim {
    /// Where to aim.
    pub point: Point,
    /// The bed under that point.
    pub bed: Option<Bed>,
    /// The mean score of one dart.
    pub expected: f64,
}

/// The expected score of one player's darts, for any aim.
///
/// ```
/// use parlor_darts::{Rules, Scoring, Sigma};
///
/// let best = Scoring::new(Rules::default(), Sigma::new(26.9)?).best();
/// assert_eq!(best.bed, "T19".parse().ok());
/// assert!((best.expected - 15.299).abs() < 0.001);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scoring {
    rules: Rules,
    dispersion: Dispersion,
    points: PerLanding,
}

impl Scoring {
    /// Prepares to compute expected scores for one player. `dispersion` is a [`Sigma`], a [`Skill`]
    /// or a [`Spread`](crate::Spread). Only the `fat_bull` setting of `rules` is used.
    pub fn new(rules: Rules, dispersion: impl Into<Dispersion>) -> Self {
        let points = |bed| rules.counts_as(bed).points().into();
        Self {
            rules,
            dispersion: dispersion.into(),
            points: PerLanding::from_fn(|landing| landing.map_or(0.0, points)),
        }
    }

    /// Returns the mean score of a dart aimed at `point`.
    pub fn at(&self, point: Point) -> Aim {
        // The integral is slower for aims that are far from the board. From more than 10σ outside,
        // no dart reaches the board, so the integral is skipped.
        let axes = self.dispersion.axes(point);
        let is_in_reach = point.radius() < board::RADIUS + 10.0 * axes.long;
        let chances = || Scatter::new(point, axes, Tails::Trimmed).chances();
        Aim {
            point,
            bed: point.bed().map(|bed| self.rules.counts_as(bed)),
            expected: if is_in_reach {
                chances().mean_of(&self.points)
            } else {
                0.0
            },
        }
    }

    /// Returns the aim with the highest mean score.
    pub fn best(&self) -> Aim {
        let axes = match self.dispersion {
            Dispersion::Fixed(spread) => spread.axes(),
            Dispersion::Turning(skill) => return self.best_turning(skill),
        };
        let blur = Axes {
            long: axes.long.max(COARSE_CELL),
            short: axes.short.max(COARSE_CELL),
            ..axes
        };
        let maxima: Vec<Aim> = HeatMap::for_search(blur, &self.points, COARSE_CELL, COARSE_SPACING)
            .local_maxima(COARSE_SHARE)
            .into_iter()
            .map(|top| self.compass_search(self.at(top), blur, COARSE_SPACING / 2.0, ROUGH_STEP))
            .collect();
        let highest = maxima
            .iter()
            .map(|maximum| maximum.expected)
            .fold(0.0, f64::max);
        maxima
            .into_iter()
            .filter(|maximum| maximum.expected >= ROUGH_SHARE * highest)
            .map(|maximum| self.compass_search(maximum, blur, ROUGH_STEP / 2.0, FINAL_STEP))
            .fold(self.at(Point::default()), higher)
    }

    /// Returns the bed that a dart at `aim` is meant to hit, which need not be the one under the
    /// aim. It is `None` for an aim off the board.
    pub fn intended_bed(&self, aim: Point) -> Option<Bed> {
        aim.bed()?;
        let game = Game::default().with_fat_bull(self.rules.has_fat_bull());
        let chances = Scatter::new(aim, self.dispersion.axes(aim), Tails::Trimmed).chances();
        intent::intended_bed(game, game.start(), aim, &chances, &self.points)
    }

    /// Returns the instruction for `aim`, such as "Go for T19. Aim a little to the outside".
    pub fn instruction(&self, aim: Point) -> String {
        let go_for = |bed| phrases::go_for(bed, aim, None);
        self.intended_bed(aim)
            .map_or_else(|| "Stay off the board".to_owned(), go_for)
    }

    /// Returns the mean score of every aim, for drawing.
    pub fn heat_map(&self) -> HeatMap {
        HeatMap::for_picture(self.dispersion, &self.points, Point::default())
    }

    /// Returns the best aim for an ellipse whose direction depends on the aim. One blur cannot
    /// compute its heat map, so the search starts from the best point of a lattice of aims instead.
    fn best_turning(&self, skill: Skill) -> Aim {
        let aims = Aims::new(skill, Resolution::COARSE);
        let start = aims
            .lattice
            .point(aims.best(&self.points, &mut Scratch::default()));
        self.compass_search(
            self.at(start),
            skill.axes(start),
            COARSE_SPACING / 2.0,
            FINAL_STEP,
        )
    }

    /// Moves the aim along the two axes for as long as a step raises the expected score. Halves the
    /// step when no direction raises the score.
    fn compass_search(&self, mut best: Aim, axes: Axes, mut step: f64, last_step: f64) -> Aim {
        let (sine, cosine) = libm::sincos(axes.tilt);
        let directions = [
            (axes.long * cosine, axes.long * sine),
            (-axes.short * sine, axes.short * cosine),
        ];
        while step >= last_step {
            let from = best;
            for (right, up) in directions {
                let Point { x, y } = best.point;
                let mut steps = [step, -step].into_iter().map(|step| {
                    self.at(Point {
                        x: x + step * right,
                        y: y + step * up,
                    })
                });
                let gainful = steps.find(|aim| aim.expected > best.expected + LEAST_GAIN);
                best = gainful.unwrap_or(best);
            }
            if best == from {
                step /= 2.0;
            }
        }
        best
    }
}

fn higher(best: Aim, next: Aim) -> Aim {
    if next.expected > best.expected {
        next
    } else {
        best
    }
}

impl Sigma {
    /// Finds the σ at which three darts, thrown at the best aim, score `average` points on average.
    ///
    /// # Errors
    /// If no σ within the limits has that average.
    pub fn from_scoring_average(average: f64, rules: Rules) -> Result<Self, Error> {
        let scoring = |log_sigma| Scoring::new(rules, Self::from_log(log_sigma));
        let average_at =
            |log_sigma, aim| f64::from(DARTS_IN_A_TURN) * scoring(log_sigma).at(aim).expected;
        let (mut log_sigma, widest) = Self::log_range();
        let lowest = (10.0 * average_at(widest, Point::default())).ceil() / 10.0;
        if !(lowest..=f64::from(DARTS_IN_A_TURN * Bed::MAX_POINTS)).contains(&average) {
            return Err(Error::ScoringAverage { average, lowest });
        }
        // Repeat two steps: raise σ until the current aim scores exactly `average`, and then find
        // the best aim for that σ. This converges quadratically, because the expected score is flat
        // near the best aim.
        let mut aim = Point::centre_of(Bed::TREBLE_20);
        loop {
            let wider = line_search::bisect((log_sigma, widest), LOG_SIGMA_TOLERANCE, |at| {
                average_at(at, aim) >= average
            });
            if wider - log_sigma < LOG_SIGMA_TOLERANCE.sqrt() {
                return Ok(Self::from_log(wider));
            }
            (log_sigma, aim) = (wider, scoring(wider).best().point);
        }
    }
}
