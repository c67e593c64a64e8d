//! Computes the log-likelihood of a player's darts, for any skill.
//!
//! The throw model is the same in every sector. So the darts aimed at a bed are rotated as if they
//! were aimed at the 20, and all the targets in one ring share one integral.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use super::throws::Throws;
use crate::board::landing::{Landing, PerLanding, turned};
use crate::board::{self, SECTORS};
use crate::files::log::Dart;
use crate::throw::Tails;
use crate::{Point, Skill};

/// The fast integral omits the Gaussian's far tails, so it is inexact for tiny chances. If any
/// dart's chance is below this, the full integral is used instead.
const LEAST_TRIMMED_CHANCE: f64 = 1e-5;

pub(super) struct Likelihood {
    groups: Vec<Group>,
}

/// The darts whose targets become the same point when rotated to sector 20. They share an integral.
#[derive(Default)]
struct Group {
    target: Point,
    /// One pair for each distinct dart in the file. The first item is 1 for each place where the
    /// dart could have landed, and 0 elsewhere. The second is how often the dart occurs.
    written: Vec<(PerLanding, f64)>,
    /// How many darts have coordinates. `squares` holds the sums of their squared errors, along the
    /// ring and across it.
    placed: f64,
    squares: [f64; 2],
}

impl Likelihood {
    pub(super) fn new(throws: &Throws, common_target: Point) -> Self {
        let mut groups = BTreeMap::<_, Group>::new();
        for (&bed, tally) in &throws.tallies {
            let sectors = bed.and_then(board::sector_of).unwrap_or(0);
            let at_top = turned(bed, SECTORS - sectors);
            let group = groups.entry(at_top).or_default();
            let [own, shared] =
                [bed, at_top].map(|bed| bed.map_or(common_target, Point::centre_of));
            group.target = shared;
            for (&dart, &count) in tally {
                let fits = |landing| dart.fits(turned(landing, sectors), throws.rules);
                group.add(dart, count as f64, own, fits);
            }
        }
        Self {
            groups: groups.into_values().collect(),
        }
    }

    pub(super) fn at(&self, skill: Skill) -> f64 {
        self.groups.iter().map(|group| group.at(skill)).sum()
    }

    /// Returns whether any target is outside the bull. The directions "along the ring" and "across
    /// the ring" are defined only for such a target.
    pub(super) fn has_direction(&self) -> bool {
        (self.groups.iter()).any(|group| group.target.radius() > board::WIRE_RADII[1])
    }
}

impl Group {
    fn add(&mut self, dart: Dart, count: f64, target: Point, fits: impl Fn(Landing) -> bool) {
        let Some(point) = dart.point() else {
            let landings = PerLanding::from_fn(|landing| fits(landing).into());
            return self.written.push((landings, count));
        };
        let (x, y) = (point.x - target.x, point.y - target.y);
        let outward = Point::polar(1.0, target.bearing());
        let errors = [x * outward.y - y * outward.x, x * outward.x + y * outward.y];
        self.placed += count;
        for (sum, error) in self.squares.iter_mut().zip(errors) {
            *sum += count * error * error;
        }
    }

    fn at(&self, skill: Skill) -> f64 {
        let chances = |tails| {
            let chances = skill.scatter(self.target, tails).chances();
            Vec::from_iter(
                self.written
                    .iter()
                    .map(|(landings, _)| chances.mean_of(landings)),
            )
        };
        let mut of_darts = chances(Tails::Trimmed);
        if of_darts.iter().any(|&chance| chance < LEAST_TRIMMED_CHANCE) {
            of_darts = chances(Tails::Whole);
        }
        let written = self.written.iter().zip(of_darts);
        let written = written.map(|((_, count), chance)| count * libm::log(chance));

        let skill = skill.at(self.target);
        let [along, across] = [skill.along(), skill.across()].map(|sigma| sigma.millimetres());
        let deviations = self.squares[0] / (along * along) + self.squares[1] / (across * across);
        written.sum::<f64>() - self.placed * libm::log(TAU * along * across) - deviations / 2.0
    }
}
