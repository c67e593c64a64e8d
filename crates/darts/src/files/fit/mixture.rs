//! Computes the likelihood of darts that were each aimed at one of several points.
//!
//! Such darts are a *mixture*. The EM algorithm finds the share of each aim: it divides each dart
//! among the aims by its chances, adds up the parts, and repeats. See Dempster, Laird and Rubin,
//! "Maximum likelihood from incomplete data via the EM algorithm", JRSS B 39 (1977).

use std::f64::consts::{PI, TAU};

use crate::board::landing::{PerLanding, landings};
use crate::files::log::Tally;
use crate::throw::Tails;
use crate::{Point, Rules, Sigma, Skill, board};

/// The share of the darts that may land anywhere, such as a dart that hits another dart. Without
/// it, one such dart would decide the σ of a strong player.
const WILD_SHARE: f64 = 0.002;

/// EM stops when a step raises the log-likelihood by less than this, or after this many steps.
const LEAST_GAIN: f64 = 1e-3;
const MOST_STEPS: u32 = 200;

pub(super) struct Mixture {
    /// Each distinct dart, how often it occurs, and its chance if it is wild.
    darts: Vec<(Observed, f64, f64)>,
}

enum Observed {
    At(Point),
    /// The table has 1 for each place where the dart could have landed, and 0 elsewhere.
    In(Box<PerLanding>),
}

impl Mixture {
    pub(super) fn new(tally: &Tally, rules: Rules) -> Self {
        // Half of the wild darts miss the board.
        let wild = PerLanding::from_fn(|at| at.map_or(0.5, |_| 0.5 / landings().count() as f64));
        let darts = tally.iter().map(|(dart, &count)| match dart.point() {
            Some(point) => (
                Observed::At(point),
                count as f64,
                0.5 / (PI * board::RADIUS.powi(2)),
            ),
            None => {
                let places = PerLanding::from_fn(|landing| dart.fits(landing, rules).into());
                let chance = wild.mean_of(&places);
                (Observed::In(Box::new(places)), count as f64, chance)
            }
        });
        Self {
            darts: darts.collect(),
        }
    }

    /// Returns the log-likelihood for `sigma`, with the likeliest share for each of the `aims`.
    pub(super) fn at(&self, aims: &[Point], sigma: Sigma) -> f64 {
        let chances = self.chances(aims, sigma);
        let all: f64 = self.darts.iter().map(|(_, count, _)| count).sum();
        let (mut shares, mut best) = (vec![1.0 / aims.len() as f64; aims.len()], f64::MIN);
        for _ in 0..MOST_STEPS {
            let (mut likelihood, mut next) = (0.0, vec![0.0; aims.len()]);
            for (chances, (_, count, _)) in chances.chunks(aims.len()).zip(&self.darts) {
                let parts = chances
                    .iter()
                    .zip(&shares)
                    .map(|(chance, share)| chance * share);
                let chance: f64 = parts.clone().sum();
                likelihood += count * libm::log(chance);
                for (share, part) in next.iter_mut().zip(parts) {
                    *share += count * part / (chance * all);
                }
            }
            if likelihood - std::mem::replace(&mut best, likelihood) < LEAST_GAIN {
                break;
            }
            shares = next;
        }
        best
    }

    /// Returns the chance of the first dart for each aim, then of the second dart, and so on.
    fn chances(&self, aims: &[Point], sigma: Sigma) -> Vec<f64> {
        let table = |&aim| {
            (
                aim,
                Skill::from(sigma).scatter(aim, Tails::Trimmed).chances(),
            )
        };
        let (tables, variance) = (
            Vec::from_iter(aims.iter().map(table)),
            sigma.millimetres().powi(2),
        );
        let chances = self.darts.iter().flat_map(|(dart, _, wild)| {
            tables.iter().map(move |(aim, table)| {
                let chance = match dart {
                    Observed::In(places) => table.mean_of(places),
                    Observed::At(point) => {
                        let squared = (point.x - aim.x).powi(2) + (point.y - aim.y).powi(2);
                        libm::exp(-squared / (2.0 * variance)) / (TAU * variance)
                    }
                };
                (1.0 - WILD_SHARE) * chance + WILD_SHARE * wild
            })
        });
        chances.collect()
    }
}
