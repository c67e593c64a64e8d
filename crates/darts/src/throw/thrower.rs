//! Simulated darts.

use std::f64::consts::TAU;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::{Point, Skill};

/// Throws darts. The same seed gives the same darts on every platform.
#[derive(Clone, Debug)]
pub struct Thrower {
    skill: Skill,
    random: ChaCha8Rng,
}

impl Thrower {
    /// Creates a simulated player with this `skill`. `seed` selects the random sequence.
    pub fn new(skill: impl Into<Skill>, seed: u64) -> Self {
        Self {
            skill: skill.into(),
            random: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// Returns a random landing point for a dart aimed at `aim`.
    pub fn throw(&mut self, aim: Point) -> Point {
        self.throw_with(self.skill, aim)
    }

    /// Like [`Self::throw`], but for a dart that is thrown while the player is on a double.
    pub fn throw_at_double(&mut self, aim: Point) -> Point {
        self.throw_with(self.skill.at_doubles(), aim)
    }

    /// Draws a landing point by the Box–Muller transform.
    fn throw_with(&mut self, skill: Skill, aim: Point) -> Point {
        let length = (-2.0 * libm::log(1.0 - self.uniform())).sqrt();
        let error = Point::polar(length, TAU * self.uniform());
        let axes = skill.axes(aim);
        let (long, short) = (axes.long * error.x, axes.short * error.y);
        let (sine, cosine) = libm::sincos(axes.tilt);
        Point {
            x: aim.x + long * cosine - short * sine,
            y: aim.y + long * sine + short * cosine,
        }
    }

    fn uniform(&mut self) -> f64 {
        let bits = f64::MANTISSA_DIGITS;
        (self.random.next_u64() >> (u64::BITS - bits)) as f64 / (1u64 << bits) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::landing::PerLanding;
    use crate::testing::{assert_near, ellipse};
    use crate::throw::Tails;

    #[test]
    fn darts_scatter_along_and_across_the_ring_as_the_integral_says() {
        const DARTS: u32 = 40_000;
        for (along, across) in [(20.0, 6.0), (6.0, 20.0)] {
            // The aim is on the right of the board, where "along the ring" is vertical.
            let (skill, aim) = (ellipse(along, across), Point { x: 166.0, y: 0.0 });
            let mut thrower = Thrower::new(skill, 1);
            let (mut shares, mut squares) = (PerLanding::ZERO, 0.0);
            for _ in 0..DARTS {
                let dart = thrower.throw(aim);
                shares[dart.bed()] += 1.0 / f64::from(DARTS);
                squares += dart.y * dart.y / f64::from(DARTS);
            }
            assert_near(squares.sqrt() / along, 1.0, 0.02);
            for (landing, chance) in skill.scatter(aim, Tails::Trimmed).chances().iter() {
                assert_near(shares[landing], chance, 0.01);
            }
        }
    }
}
