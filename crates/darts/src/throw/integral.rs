//! Computes the chance of hitting each bed, by Gauss–Legendre quadrature of the Gaussian in polar
//! coordinates.
//!
//! Every bed is a rectangle in polar coordinates. Along one ray from the centre, a Gaussian of any
//! shape is again a bell curve in the radius r, with some peak m and width w. So the integral
//! outward has a closed form, with z = (r - m) / w:
//!
//! ```text
//! ∫ r·exp(-z²/2) dr  =  -w²·exp(-z²/2) + m·w·√(π/2)·erf(z/√2)
//! ```
//!
//! What remains is a smooth function of the bearing. The angle between two wires is cut into narrow
//! *panels*, and Gauss's two-point rule integrates each one. No panel crosses a wire, and nothing
//! is sampled at random.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::bell::Bell;
use super::spread::Axes;
use crate::Point;
use crate::board::landing::PerLanding;
use crate::board::{self, Band, SECTOR_ANGLE, WIRE_RADII};

/// The width of one integration interval (panel), in σ. It keeps the error below about 10⁻⁶.
const PANEL_WIDTH: f64 = 0.35;

/// The two nodes of Gauss's rule lie this far from the middle of a panel of width 1: 1/(2√3).
const NODE_OFFSET: f64 = 0.288_675_134_594_812_9;

/// A chance for each [`Band`], from the centre outward.
pub(crate) type PerBand = [f64; Band::ALL.len()];

/// How much of the Gaussian's tails the integral includes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tails {
    /// Omits the far tails, which hold about 10⁻⁹ of the probability.
    Trimmed,
    /// Includes the tails until the density is too small for an `f64`. A likelihood needs this,
    /// because even a dart that lands very far away must have a chance above 0.
    Whole,
}

impl Tails {
    fn standard_deviations(self) -> f64 {
        match self {
            Self::Trimmed => 6.5,
            Self::Whole => 38.0,
        }
    }
}

/// The distribution of the darts that are thrown at one aim.
pub(crate) struct Scatter {
    /// One divided by the standard deviation, for the long axis and for the short axis.
    per_axis: [f64; 2],
    /// The aim, measured in standard deviations along the two axes. See [`Self::standardise`].
    standard_aim: [f64; 2],
    tilt_sine_cosine: (f64, f64),
    reach: f64,
    /// The direction of the aim from the centre. Darts land within `bearing ± half_angle`.
    bearing: f64,
    half_angle: f64,
    panel_angle: f64,
}

impl Scatter {
    pub(crate) fn new(aim: Point, axes: Axes, tails: Tails) -> Self {
        let reach = tails.standard_deviations();
        let sine = reach * axes.long / aim.radius();
        let mut scatter = Self {
            per_axis: [1.0 / axes.long, 1.0 / axes.short],
            standard_aim: [0.0; 2],
            tilt_sine_cosine: libm::sincos(axes.tilt),
            reach,
            bearing: aim.bearing(),
            half_angle: if sine < 1.0 { libm::asin(sine) } else { PI },
            panel_angle: PANEL_WIDTH * axes.short / (aim.radius() + 2.0 * axes.long),
        };
        scatter.standard_aim = scatter.standardise(aim);
        scatter
    }

    pub(crate) fn chances(&self) -> PerLanding {
        let mut chances = PerLanding::ZERO;
        let [first, last] = [-self.half_angle, self.half_angle]
            .map(|side| ((self.bearing + side) / SECTOR_ANGLE).round() as isize);
        for steps in first..=last {
            let middle = steps as f64 * SECTOR_ANGLE;
            let slice = self.slice(middle - SECTOR_ANGLE / 2.0, middle + SECTOR_ANGLE / 2.0);
            for (band, chance) in Band::ALL.into_iter().zip(slice) {
                chances[band.bed(board::wrap_sector(steps))] += chance;
            }
        }
        let total = chances.sum_where(|_| true);
        PerLanding::from_fn(|landing| chances[landing] / total)
    }

    /// Returns the chance of each band between the bearings `from` and `to`. Both must be within
    /// 180° of the aim's bearing.
    pub(crate) fn slice(&self, from: f64, to: f64) -> PerBand {
        let from = from.max(self.bearing - self.half_angle);
        let to = to.min(self.bearing + self.half_angle);
        let mut chances = PerBand::default();
        if from >= to {
            return chances;
        }
        let panels = ((to - from) / self.panel_angle).ceil();
        let width = (to - from) / panels;
        for panel in 0..panels as usize {
            for node in [0.5 - NODE_OFFSET, 0.5 + NODE_OFFSET] {
                let bearing = from + (panel as f64 + node) * width;
                self.add_ray(bearing, width / 2.0, &mut chances);
            }
        }
        chances
    }

    /// Adds to `chances` the chance of each band in a thin wedge, which lies at `bearing` and is
    /// `angle` radians wide.
    fn add_ray(&self, bearing: f64, angle: f64, chances: &mut PerBand) {
        let [ray_long, ray_short] = self.standardise(Point::polar(1.0, bearing));
        let [aim_long, aim_short] = self.standard_aim;
        let per_width = (ray_long * ray_long + ray_short * ray_short).sqrt();
        let width = 1.0 / per_width;
        let variance = width * width;
        let peak = (ray_long * aim_long + ray_short * aim_short) * variance;
        let passes_by = (ray_long * aim_short - ray_short * aim_long) * width;
        let height = Bell::at(passes_by.abs()).height * self.per_axis[0] * self.per_axis[1];
        let weight = angle * height * (1.0 / TAU);

        let edge_at = |radius: f64| Edge::new((radius - peak) * per_width, self.reach);
        let mut inner = edge_at(0.0);
        let outer_radii = WIRE_RADII.into_iter().chain([f64::INFINITY]);
        for (chance, radius) in chances.iter_mut().zip(outer_radii) {
            let outer = edge_at(radius);
            let integral = variance * (inner.bell.height - outer.bell.height)
                + peak * width * FRAC_PI_2.sqrt() * inner.erf_up_to(outer);
            *chance += weight * integral.max(0.0);
            inner = outer;
        }
    }

    /// Returns a point's coordinates along the spread's long and short axes, measured in standard
    /// deviations.
    fn standardise(&self, Point { x, y }: Point) -> [f64; 2] {
        let (sine, cosine) = self.tilt_sine_cosine;
        [
            (x * cosine + y * sine) * self.per_axis[0],
            (y * cosine - x * sine) * self.per_axis[1],
        ]
    }
}

/// The values of the bell curve at the point where a ray crosses a wire.
#[derive(Clone, Copy)]
struct Edge {
    is_past_peak: bool,
    bell: Bell,
}

impl Edge {
    #[inline]
    fn new(deviations: f64, reach: f64) -> Self {
        Self {
            is_past_peak: deviations > 0.0,
            bell: if deviations.abs() < reach {
                Bell::at(deviations.abs())
            } else {
                Bell::default()
            },
        }
    }

    /// Returns `erf(z_outer/√2) - erf(z_self/√2)`, computed from the two `tail` values.
    fn erf_up_to(self, outer: Self) -> f64 {
        if self.is_past_peak == outer.is_past_peak {
            (self.bell.tail - outer.bell.tail).abs()
        } else {
            2.0 - self.bell.tail - outer.bell.tail
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{Arm, assert_near, seeded, sigma};
    use crate::{Bed, Spread};

    #[test]
    fn an_aim_at_the_centre_follows_rayleighs_law() {
        let beyond = |radius: f64| (-radius * radius / (2.0 * 8.0 * 8.0)).exp();
        let chances = Scatter::new(
            Point::default(),
            Spread::from(sigma(8.0)).axes(),
            Tails::Whole,
        )
        .chances();
        assert_near(chances[Some(Bed::INNER_BULL)], 1.0 - beyond(6.35), 1e-12);
        assert_near(chances[None] / beyond(170.0), 1.0, 1e-9);
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn the_chances_agree_with_thrown_darts(
            (x, y) in (-190.0..190.0, -190.0..190.0),
            (horizontal, vertical) in (4.0..60.0, 4.0..60.0),
            correlation in -0.8..0.8f64,
        ) {
            const DARTS: u32 = 40_000;
            let spread = Spread::new(sigma(horizontal), sigma(vertical), correlation).unwrap();
            let chances = Scatter::new(Point { x, y }, spread.axes(), Tails::Trimmed).chances();

            let (mut arm, mut shares) = (Arm::new(), PerLanding::ZERO);
            for _ in 0..DARTS {
                let error = arm.error();
                let up = correlation * error.x + (1.0 - correlation.powi(2)).sqrt() * error.y;
                let dart = Point { x: x + horizontal * error.x, y: y + vertical * up };
                shares[dart.bed()] += 1.0 / f64::from(DARTS);
            }
            for (landing, chance) in chances.iter() {
                let noise = (chance / f64::from(DARTS)).sqrt();
                assert_near(shares[landing], chance, 4.5 * noise + 1e-4);
            }
        }
    }
}
