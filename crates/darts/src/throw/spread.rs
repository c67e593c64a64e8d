//! How widely a player's darts scatter.

use std::fmt;
use std::str::FromStr;

use crate::{Error, limits};

/// A player's skill: the standard deviation of their darts on each axis.
///
/// It is about 8 mm for a professional, 27 for a practised amateur and 65 for a beginner. The
/// default is 15.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Sigma(f64);

impl Default for Sigma {
    fn default() -> Self {
        Self(15.0)
    }
}

impl fmt::Display for Sigma {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Sigma {
    type Err = Error;

    /// Reads a number of millimetres.
    fn from_str(text: &str) -> Result<Self, Error> {
        let unreadable = |_| Error::spelling("a σ in millimetres, such as 27.5", text);
        Self::new(text.trim().parse().map_err(unreadable)?)
    }
}

impl Sigma {
    /// Creates a σ from a length in millimetres.
    ///
    /// # Errors
    /// If it is not from [`limits::MIN_SIGMA`] to [`limits::MAX_SIGMA`].
    pub fn new(millimetres: f64) -> Result<Self, Error> {
        if (limits::MIN_SIGMA..=limits::MAX_SIGMA).contains(&millimetres) {
            Ok(Self(millimetres))
        } else {
            Err(Error::Sigma(millimetres))
        }
    }

    /// Returns the σ in millimetres.
    pub fn millimetres(self) -> f64 {
        self.0
    }

    pub(super) fn geometric_mean(self, other: Self) -> Self {
        if self == other {
            self
        } else {
            Self((self.0 * other.0).sqrt())
        }
    }

    /// Returns this σ times `factor`, clamped to the limits.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self((self.0 * factor).clamp(limits::MIN_SIGMA, limits::MAX_SIGMA))
    }

    /// Returns `exp(logarithm)` as a σ, clamped to the limits. The fits search over log σ.
    pub(crate) fn from_log(logarithm: f64) -> Self {
        Self(libm::exp(logarithm).clamp(limits::MIN_SIGMA, limits::MAX_SIGMA))
    }

    pub(crate) fn log_range() -> (f64, f64) {
        (libm::log(limits::MIN_SIGMA), libm::log(limits::MAX_SIGMA))
    }
}

/// How darts scatter, as an ellipse that is the same at every aim. A [`Sigma`] converts to a
/// circle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Spread {
    horizontal: Sigma,
    vertical: Sigma,
    correlation: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Axes {
    pub(crate) long: f64,
    pub(crate) short: f64,
    /// The direction of the long axis, in radians anticlockwise from +x.
    pub(crate) tilt: f64,
}

impl From<Sigma> for Spread {
    fn from(sigma: Sigma) -> Self {
        Self {
            horizontal: sigma,
            vertical: sigma,
            correlation: 0.0,
        }
    }
}

impl Spread {
    /// Creates an elliptical spread. If `correlation` is positive, darts that land high also tend
    /// to land to the right.
    ///
    /// # Errors
    /// If the correlation is not between -1 and 1, or the ellipse is more elongated than
    /// [`limits::MAX_ELONGATION`].
    pub fn new(horizontal: Sigma, vertical: Sigma, correlation: f64) -> Result<Self, Error> {
        if correlation.is_nan() || correlation.abs() >= 1.0 {
            return Err(Error::Correlation(correlation));
        }
        let spread = Self {
            horizontal,
            vertical,
            correlation,
        };
        let Axes { long, short, .. } = spread.axes();
        if long > limits::MAX_ELONGATION * short {
            return Err(Error::Elongation(long / short));
        }
        Ok(spread)
    }

    /// Returns the horizontal σ.
    pub fn horizontal(self) -> Sigma {
        self.horizontal
    }

    /// Returns the vertical σ.
    pub fn vertical(self) -> Sigma {
        self.vertical
    }

    /// Returns the correlation between the horizontal and the vertical error.
    pub fn correlation(self) -> f64 {
        self.correlation
    }

    /// Computes the axes of the ellipse from the covariance matrix's eigenvalues and eigenvectors.
    pub(crate) fn axes(self) -> Axes {
        let (Sigma(horizontal), Sigma(vertical)) = (self.horizontal, self.vertical);
        let covariance = self.correlation * horizontal * vertical;
        let (sum, difference) = (
            horizontal * horizontal + vertical * vertical,
            horizontal * horizontal - vertical * vertical,
        );
        let long = sum
            .midpoint(libm::hypot(difference, 2.0 * covariance))
            .sqrt();
        let area = horizontal * vertical * (1.0 - self.correlation * self.correlation).sqrt();
        Axes {
            long,
            short: area / long,
            tilt: libm::atan2(2.0 * covariance, difference) / 2.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::sigma;

    #[test]
    fn a_sigma_outside_the_limits_is_refused() {
        for millimetres in [0.0, -1.0, 300.5, f64::NAN, f64::INFINITY] {
            assert!(Sigma::new(millimetres).is_err(), "{millimetres}");
        }
    }

    #[test]
    fn a_spread_that_is_nearly_a_line_is_refused() {
        for correlation in [1.0, -1.0, 0.9999, f64::NAN] {
            assert!(Spread::new(sigma(9.0), sigma(9.0), correlation).is_err());
        }
        assert!(Spread::new(sigma(1.0), sigma(51.0), 0.0).is_err());
        assert!(Spread::new(sigma(5.0), sigma(80.0), 0.9).is_ok());
    }
}
