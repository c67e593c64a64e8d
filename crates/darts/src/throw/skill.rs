//! A player's skill: how their darts scatter, in a circle or in an ellipse aligned with the rings.

use std::f64::consts::FRAC_PI_2;

use super::integral::{Scatter, Tails};
use super::spread::{Axes, Sigma, Spread};
use crate::board::WIRE_RADII;
use crate::{Error, Point};

/// How a player's darts scatter along a ring of the board and across that ring. Converting a
/// [`Sigma`] gives a skill with the same σ in both directions.
///
/// Strong players scatter less across a ring than along it. The bull has no such directions, so for
/// an aim inside the bull the darts scatter in a circle, with [`Self::sigma`].
///
/// A player may also have a second σ for finishing: see [`Self::with_doubles`].
///
/// ```
/// use parlor_darts::{Sigma, Skill};
///
/// let skill = Skill::new(Sigma::new(9.0)?, Sigma::new(4.0)?)?;
/// assert_eq!(skill.sigma().millimetres(), 6.0);
/// # Ok::<(), parlor_darts::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Skill {
    along: Sigma,
    across: Sigma,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    doubles: Option<Sigma>,
}

impl From<Sigma> for Skill {
    fn from(sigma: Sigma) -> Self {
        Self {
            along: sigma,
            across: sigma,
            doubles: None,
        }
    }
}

/// Describes how darts scatter. You can convert a [`Sigma`], a [`Skill`] or a [`Spread`] into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dispersion {
    /// The same circle or ellipse, wherever the player aims.
    Fixed(Spread),
    /// An ellipse whose direction depends on the aim: its axes lie along and across the ring.
    Turning(Skill),
}

impl<T: Into<Spread>> From<T> for Dispersion {
    fn from(spread: T) -> Self {
        Self::Fixed(spread.into())
    }
}

impl From<Skill> for Dispersion {
    fn from(skill: Skill) -> Self {
        if skill.is_round() {
            skill.sigma().into()
        } else {
            Self::Turning(skill.scoring())
        }
    }
}

impl Dispersion {
    pub(crate) fn axes(self, aim: Point) -> Axes {
        match self {
            Self::Fixed(spread) => spread.axes(),
            Self::Turning(skill) => skill.axes(aim),
        }
    }
}

impl Skill {
    /// Creates a skill from the σ along the ring and the σ across the ring.
    ///
    /// # Errors
    /// If the ellipse is more elongated than
    /// [`limits::MAX_ELONGATION`](crate::limits::MAX_ELONGATION).
    pub fn new(along: Sigma, across: Sigma) -> Result<Self, Error> {
        Spread::new(along, across, 0.0)?;
        Ok(Self {
            along,
            across,
            doubles: None,
        })
    }

    /// Sets a separate σ for each dart that is thrown while the player is
    /// [on a double](crate::Rules::is_on_double). Those darts scatter in a circle.
    #[must_use]
    pub fn with_doubles(self, sigma: Sigma) -> Self {
        let doubles = Some(sigma);
        Self { doubles, ..self }
    }

    /// Returns the separate σ for doubles, if the player has one.
    pub fn doubles(self) -> Option<Sigma> {
        self.doubles
    }

    /// Returns the skill of the darts that are thrown while the player is on a double.
    #[must_use]
    pub fn at_doubles(self) -> Self {
        self.doubles.map_or(self, Self::from)
    }

    /// Returns the skill of all the other darts.
    #[must_use]
    pub fn scoring(self) -> Self {
        let doubles = None;
        Self { doubles, ..self }
    }

    /// Returns the σ along the ring, toward the neighbouring numbers.
    pub fn along(self) -> Sigma {
        self.along
    }

    /// Returns the σ across the ring, toward the bull and away from it.
    pub fn across(self) -> Sigma {
        self.across
    }

    /// Returns the σ of the circle with the same area.
    pub fn sigma(self) -> Sigma {
        self.along.geometric_mean(self.across)
    }

    /// Returns whether the σ along the ring equals the σ across it.
    pub fn is_round(self) -> bool {
        self.along == self.across
    }

    /// Multiplies the σ along the ring and the σ across it by `factor`.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self {
            along: self.along.scaled(factor),
            across: self.across.scaled(factor),
            ..self
        }
    }

    /// Returns the skill for a dart aimed at `aim`. Inside the bull, both σ are equal.
    pub(crate) fn at(self, aim: Point) -> Self {
        if aim.radius() <= WIRE_RADII[1] {
            self.sigma().into()
        } else {
            self
        }
    }

    /// Returns the smaller of the two σ, in millimetres. Moving the aim by less than this changes
    /// the chances of the beds only a little.
    pub(crate) fn narrowest(self) -> f64 {
        self.along.millimetres().min(self.across.millimetres())
    }

    pub(crate) fn axes(self, aim: Point) -> Axes {
        let skill = self.at(aim);
        if skill.is_round() {
            return Spread::from(skill.along).axes();
        }
        let is_long_along = self.along > self.across;
        Axes {
            long: self.along.millimetres().max(self.across.millimetres()),
            short: self.narrowest(),
            tilt: if is_long_along { 0.0 } else { FRAC_PI_2 } - aim.bearing(),
        }
    }

    pub(crate) fn scatter(self, aim: Point, tails: Tails) -> Scatter {
        Scatter::new(aim, self.axes(aim), tails)
    }
}
