//! The dartboard: where its beds are. Lengths are in millimetres, and wires have no width.

pub(crate) mod bed;
pub(crate) mod landing;
pub(crate) mod spelling;

use std::f64::consts::TAU;
use std::fmt;

use crate::{Bed, Ring};

/// The sectors' numbers, clockwise from the top.
pub const NUMBERS: [u32; 20] = [
    20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5,
];

/// The radii of the circular wires: two around the bull, two for the trebles and two for the
/// doubles.
pub const WIRE_RADII: [f64; 6] = [6.35, 15.9, 99.0, 107.0, 162.0, 170.0];

/// The radius of the scoring area, which is the outer edge of the doubles.
pub const RADIUS: f64 = WIRE_RADII[5];

pub(crate) const SECTORS: usize = NUMBERS.len();
pub(crate) const SECTOR_ANGLE: f64 = TAU / SECTORS as f64;

/// A point in the plane of the board, in millimetres from its centre.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// To the right, towards the 6.
    pub x: f64,
    /// Upwards, towards the 20.
    pub y: f64,
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}

impl Point {
    /// Returns the point at `radius` from the centre, and `bearing` radians clockwise from the top.
    pub fn polar(radius: f64, bearing: f64) -> Self {
        let (sine, cosine) = libm::sincos(bearing);
        Self {
            x: radius * sine,
            y: radius * cosine,
        }
    }

    /// Returns the middle of a bed. For a single, this is the middle of its outer part. For either
    /// ring of the bull, it is the centre of the board.
    pub fn centre_of(bed: Bed) -> Self {
        let band = match bed.ring() {
            Ring::Single => Band::OuterSingle,
            Ring::Double => Band::Double,
            Ring::Treble => Band::Treble,
        };
        sector_of(bed).map_or_else(Self::default, |sector| {
            Self::polar(band.middle(), sector_bearing(sector))
        })
    }

    /// Returns the distance from the centre.
    pub fn radius(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Returns the bed under this point, or `None` off the board.
    pub fn bed(self) -> Option<Bed> {
        Band::at(self.radius()).bed(self.sector())
    }

    pub(crate) fn bearing(self) -> f64 {
        libm::atan2(self.x, self.y)
    }

    /// Returns the clockwise angle from the centre line of `sector` to this point. The unit is the
    /// width of one sector (18°), so the result is from -10 to 10.
    pub(crate) fn sectors_from(self, sector: usize) -> f64 {
        libm::remainder(
            self.bearing() / SECTOR_ANGLE - sector as f64,
            SECTORS as f64,
        )
    }

    pub(crate) fn sector(self) -> usize {
        wrap_sector((self.bearing() / SECTOR_ANGLE).round() as isize)
    }
}

/// The area between two circular wires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Band {
    InnerBull,
    OuterBull,
    InnerSingle,
    Treble,
    OuterSingle,
    Double,
    Outside,
}

impl Band {
    pub(crate) const ALL: [Self; 7] = [
        Self::InnerBull,
        Self::OuterBull,
        Self::InnerSingle,
        Self::Treble,
        Self::OuterSingle,
        Self::Double,
        Self::Outside,
    ];

    /// Returns the bands that make up `ring`. A single has two, one on each side of the treble.
    pub(crate) fn of_ring(ring: Ring) -> &'static [Self] {
        match ring {
            Ring::Single => &[Self::InnerSingle, Self::OuterSingle],
            Ring::Double => &[Self::Double],
            Ring::Treble => &[Self::Treble],
        }
    }

    pub(crate) fn at(radius: f64) -> Self {
        let wires_beyond = WIRE_RADII.iter().filter(|&&wire| radius < wire).count();
        Self::ALL[WIRE_RADII.len() - wires_beyond]
    }

    /// Returns the radius of the middle of this band. For the inner bull it is 0, and for `Outside`
    /// it is the edge of the board.
    pub(crate) fn middle(self) -> f64 {
        match self {
            Self::InnerBull => 0.0,
            Self::Outside => RADIUS,
            _ => WIRE_RADII[self as usize - 1].midpoint(WIRE_RADII[self as usize]),
        }
    }

    /// Returns the bed where this band crosses a sector.
    pub(crate) fn bed(self, sector: usize) -> Option<Bed> {
        match self {
            Self::InnerBull => Some(Bed::INNER_BULL),
            Self::OuterBull => Some(Bed::OUTER_BULL),
            Self::InnerSingle | Self::OuterSingle => Bed::new(Ring::Single, NUMBERS[sector]),
            Self::Treble => Bed::new(Ring::Treble, NUMBERS[sector]),
            Self::Double => Bed::new(Ring::Double, NUMBERS[sector]),
            Self::Outside => None,
        }
    }
}

/// Returns the sector that is `steps` clockwise from the top.
pub(crate) fn wrap_sector(steps: isize) -> usize {
    steps.rem_euclid(SECTORS as isize) as usize
}

/// Returns the angle of a sector's centre line, in radians clockwise from the top.
pub(crate) fn sector_bearing(sector: usize) -> f64 {
    sector as f64 * SECTOR_ANGLE
}

/// Returns the index of a bed's sector, or `None` for the bull.
pub(crate) fn sector_of(bed: Bed) -> Option<usize> {
    NUMBERS.iter().position(|&number| number == bed.number())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axes_point_at_the_6_and_the_20() {
        let bed = |x, y| Point { x, y }.bed().map(|bed| bed.to_string());
        assert_eq!(bed(0.0, 103.0).unwrap(), "T20");
        assert_eq!(bed(166.0, 0.0).unwrap(), "D6");
        assert_eq!(bed(-20.0, -60.0).unwrap(), "S19");
        assert_eq!(bed(0.0, -10.0).unwrap(), "S25");
        assert_eq!(bed(0.0, 170.5), None);
        assert_eq!(bed(f64::NAN, 0.0), None);
    }

    #[test]
    fn a_bed_lies_under_its_centre() {
        for bed in Bed::all().filter(|&bed| bed != Bed::OUTER_BULL) {
            assert_eq!(Point::centre_of(bed).bed(), Some(bed));
        }
    }
}
