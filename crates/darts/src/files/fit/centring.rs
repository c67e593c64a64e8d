//! Checks whether darts are centred on their targets, with a z-test of their mean position.
//!
//! A dart without coordinates is placed at the middle of its bed, and a miss is placed at its
//! target. The fitted model gives the mean and the variance that such positions should have.

use super::throws::Throws;
use crate::board::landing::{Landing, PerLanding};
use crate::files::log::Tally;
use crate::throw::Tails;
use crate::{Point, Rules, Skill};

/// A χ² variable with two degrees of freedom exceeds this once in a thousand times.
const CRITICAL_VALUE: f64 = 13.8;

/// With many darts, even a tiny offset is statistically significant. So an offset also has to be at
/// least this many standard deviations.
const LEAST_OFFSET: f64 = 0.5;

/// Tests for each target whether its darts are centred on it. Returns true if the targets that pass
/// the test have at least half of all the darts.
pub(super) fn is_centred(throws: &Throws, common_target: Point, skill: Skill) -> bool {
    let astray = throws.tallies.iter().filter(|(bed, tally)| {
        let target = bed.map_or(common_target, Point::centre_of);
        is_offset(tally, target, skill, throws.rules)
    });
    2 * astray.flat_map(|(_, tally)| tally.values()).sum::<u64>() <= throws.darts()
}

fn is_offset(tally: &Tally, target: Point, skill: Skill, rules: Rules) -> bool {
    let chances = skill.scatter(target, Tails::Trimmed).chances();
    let position = |landing: Landing| landing.map_or(target, Point::centre_of);
    // The two axes of an elliptical skill: along the ring, and across it.
    let (outward, skill) = (Point::polar(1.0, target.bearing()), skill.at(target));
    let axes = [
        ([outward.y, -outward.x], skill.along()),
        ([outward.x, outward.y], skill.across()),
    ];
    let (mut offset_squared, mut larger_variance) = (0.0, 0.0_f64);
    for ([x, y], sigma) in axes {
        let axis = |point: Point| x * point.x + y * point.y;
        let positions = &PerLanding::from_fn(|landing| axis(position(landing)));
        let mean = chances.mean_of(positions);
        let squares = PerLanding::from_fn(|landing| (positions[landing] - mean).powi(2));
        let (mut offset, mut variance) = (0.0, 0.0);
        for (dart, &count) in tally {
            let (error, its_variance) = if let Some(point) = dart.point() {
                (axis(point) - axis(target), sigma.millimetres().powi(2))
            } else {
                let given = |landing| chances[landing] * f64::from(dart.fits(landing, rules));
                let given = PerLanding::from_fn(given);
                let chance = given.sum_where(|_| true).max(f64::MIN_POSITIVE);
                let error = given.mean_of(positions) / chance - mean;
                (error, chances.mean_of(&squares))
            };
            offset += count as f64 * error;
            variance += count as f64 * its_variance;
        }
        offset_squared += offset * offset;
        larger_variance = larger_variance.max(variance);
    }
    let (statistic, darts) = (
        offset_squared / larger_variance,
        tally.values().sum::<u64>() as f64,
    );
    statistic > CRITICAL_VALUE && statistic > darts * LEAST_OFFSET * LEAST_OFFSET
}
