//! For each bed, the aim that is likeliest to hit it.
//!
//! A bed is symmetric about its sector's centre line, so the best aim lies on that line. Its
//! distance from the centre is the same for all twenty beds of a ring.

use std::f64::consts::PI;

use crate::board::landing::PerLanding;
use crate::board::{self, Band, SECTOR_ANGLE};
use crate::throw::Tails;
use crate::throw::line_search;
use crate::{Bed, Point, Ring, Rules, Skill, parallel};

/// The scan of the radius takes 2 mm steps, so even the narrowest ring gets several samples.
const RADIUS_STEPS: u32 = 85;
const RADIUS_TOLERANCE: f64 = 1e-3;

/// Returns one table per target bed, in the order of [`Bed::all`], with the chance of each landing.
pub(super) fn chances_by_target(rules: Rules, skill: Skill) -> Vec<PerLanding> {
    let as_counted = |mut chances: PerLanding| {
        let outer = std::mem::take(&mut chances[Some(Bed::OUTER_BULL)]);
        chances[Some(rules.counts_as(Bed::OUTER_BULL))] += outer;
        chances
    };
    parallel::map(aims_by_target(rules, skill), |aim| {
        as_counted(skill.scatter(aim, Tails::Trimmed).chances())
    })
}

pub(super) fn aims_by_target(rules: Rules, skill: Skill) -> Vec<Point> {
    let radius_of = |ring| {
        likeliest_radius(
            skill,
            Band::of_ring(ring),
            SECTOR_ANGLE / 2.0,
            board::RADIUS,
        )
    };
    let ring_radii = parallel::map(Ring::ALL, radius_of);
    let aim_at = |bed: Bed| match board::sector_of(bed) {
        Some(sector) => Point::polar(
            ring_radii[bed.ring() as usize - 1],
            board::sector_bearing(sector),
        ),
        None if rules.counts_as(bed) == Bed::INNER_BULL => Point::default(),
        // The outer bull is a ring, so the best aim is equally good at every angle. Use the angle
        // of sector 20.
        None => Point::polar(
            likeliest_radius(skill, &[Band::OuterBull], PI, board::WIRE_RADII[1]),
            0.0,
        ),
    };
    Bed::all().map(aim_at).collect()
}

/// Returns the aim's best distance from the centre, at most `farthest`. The best distance maximises
/// the chance of landing in `bands`, within `half_angle` of the aim's bearing.
fn likeliest_radius(skill: Skill, bands: &[Band], half_angle: f64, farthest: f64) -> f64 {
    line_search::maximise((0.0, farthest), RADIUS_STEPS, RADIUS_TOLERANCE, |radius| {
        let scatter = skill.scatter(Point::polar(radius, 0.0), Tails::Trimmed);
        let chances = scatter.slice(-half_angle, half_angle);
        bands.iter().map(|&band| chances[band as usize]).sum()
    })
}
