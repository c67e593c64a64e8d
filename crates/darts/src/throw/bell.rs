//! The bell curve `exp(-z²/2)`, and the area under its tail.
//!
//! Integrating one player's chances needs very many of these values. A table and a short Taylor
//! series give them faster than `exp` and `erfc` do.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_SQRT_PI};
use std::sync::LazyLock;

/// The table covers `z` from 0 to this value.
const TABLE_END: f64 = 6.5;

/// The table's entries for each unit of `z`. The error is then below 10⁻¹².
const STEPS: f64 = 128.0;

/// The values of the bell curve at one point `z`, which is not negative.
#[derive(Clone, Copy, Default)]
pub(super) struct Bell {
    pub(super) height: f64,
    /// `erfc(z/√2)`: twice the chance of a value above `z`. Unlike `erf`, it stays precise when
    /// that chance is tiny.
    pub(super) tail: f64,
}

impl Bell {
    #[inline]
    pub(super) fn at(z: f64) -> Self {
        static TABLE: LazyLock<Vec<Bell>> = LazyLock::new(|| {
            let steps = 0..=(TABLE_END * STEPS) as u32;
            Vec::from_iter(steps.map(|step| Bell::exact(f64::from(step) / STEPS)))
        });
        let step = (z * STEPS + 0.5) as u32;
        let Some(&Self { height, tail }) = TABLE.get(step as usize) else {
            return Self::exact(z);
        };
        let near = f64::from(step) / STEPS;
        let offset = z - near;
        // The terms of the Taylor series of `height`, from the first power of `offset` to the fourth.
        // The series of `tail` is its integral.
        let slope = -near * offset;
        let square = offset * offset;
        let second = (slope * slope - square) * 0.5;
        let third = slope * (second - square) * (1.0 / 3.0);
        let fourth = (slope * third - square * second) * 0.25;
        let mean = 1.0 + slope * 0.5 + second * (1.0 / 3.0) + third * 0.25;
        Self {
            height: height * (1.0 + slope + second + third + fourth),
            tail: tail - FRAC_2_SQRT_PI * FRAC_1_SQRT_2 * height * offset * mean,
        }
    }

    fn exact(z: f64) -> Self {
        Self {
            height: libm::exp(-z * z / 2.0),
            tail: libm::erfc(z * FRAC_1_SQRT_2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_agrees_with_the_exact_functions() {
        for z in (0..9000).map(|step| f64::from(step) / 997.0) {
            let (quick, exact) = (Bell::at(z), Bell::exact(z));
            for (quick, exact) in [(quick.height, exact.height), (quick.tail, exact.tail)] {
                assert!((quick - exact).abs() < (1e-8 * exact).min(1e-12), "at {z}");
            }
        }
    }
}
