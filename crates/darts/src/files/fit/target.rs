//! Guesses the player's target if the file names none, and checks that all darts had one target.
//!
//! Both tasks need only rough likelihoods. So each dart is reduced to its bed, and σ is tried at a
//! few values. The board looks the same from every sector, so for each σ one integral is enough for
//! all the beds of one ring.
//!
//! In a log of whole legs, or a mix of exercises, some darts were aimed at other beds. A single
//! Gaussian then gives a σ that is much too high. To notice this, a likelihood-ratio test compares
//! that Gaussian with a mixture, in which a share of the darts were aimed elsewhere.

use crate::board;
use crate::board::landing::{Landing, PerLanding, landings, turned};
use crate::files::log::{Dart, Tally};
use crate::throw::Tails;
use crate::{Bed, Point, Ring, Rules, Sigma, Skill};

/// The first σ to try, in mm. Each next σ is [`SIGMA_STEP`] times larger, up to about 160.
const LEAST_SIGMA: f64 = 2.0;
const SIGMA_STEP: f64 = 1.2;
const SIGMAS: i32 = 25;

/// A lower bound for every chance, because the fast integral gives 0 in the Gaussian's far tails.
const LEAST_CHANCE: f64 = 1e-7;

/// The values that are tried for the share of *stray* darts: darts aimed at some other target.
const STRAY_SHARES: [f64; 10] = [0.0, 0.015, 0.04, 0.1, 0.17, 0.25, 0.35, 0.5, 0.65, 0.8];

/// If fewer than this share of the darts seem aimed elsewhere, they count as ordinary bad throws.
const LEAST_STRAY_SHARE: f64 = 0.1;

/// Darts aimed at other targets are ignored unless they raise the fitted σ by at least this factor.
const LEAST_SIGMA_RATIO: f64 = 1.25;

/// Counts the darts that have no target in the file, by the beds that they could have hit.
pub(super) struct BedTally {
    /// One entry per distinct dart: the places where it could have landed, and its count.
    darts: Vec<(Vec<Landing>, f64)>,
}

impl BedTally {
    pub(super) fn new(tally: &Tally, rules: Rules) -> Self {
        let mut beds = Tally::new();
        for (&dart, count) in tally {
            let bed = |point: Point| point.bed().map_or(Dart::MISS, Dart::Hit);
            *beds.entry(dart.point().map_or(dart, bed)).or_default() += count;
        }
        let darts = beds.into_iter().map(|(dart, count)| {
            let fitting = landings().filter(|&landing| dart.fits(landing, rules));
            (fitting.collect(), count as f64)
        });
        Self {
            darts: darts.collect(),
        }
    }

    pub(super) fn likeliest_target(&self) -> Bed {
        let mut best = (f64::MIN, Bed::INNER_BULL);
        let tops = Ring::ALL.into_iter().filter_map(|ring| Bed::new(ring, 20));
        for top in tops.chain([Bed::INNER_BULL]) {
            let sectors = if top.is_bull() { 1 } else { board::SECTORS };
            for (_, at_top) in scan(Point::centre_of(top)) {
                for sector in 0..sectors {
                    let bed = turned(Some(top), sector).unwrap_or(top);
                    let back = board::SECTORS - sector;
                    let chance = |landing| at_top[turned(landing, back)];
                    let posterior = log_prior(bed) + log_likelihood(&self.darts, chance);
                    if posterior > best.0 {
                        best = (posterior, bed);
                    }
                }
            }
        }
        best.1
    }

    /// Returns the log-likelihood ratio of two hypotheses: that the darts had several targets, and
    /// that a player of this `skill` aimed them all at `target`.
    ///
    /// Returns 0 if too few darts seem to be aimed elsewhere. Misses are ignored, because they may
    /// have bounced out.
    pub(super) fn evidence_of_strays(&self, target: Point, skill: Skill) -> f64 {
        let anywhere = PerLanding::from_fn(|landing| landing.map_or(0.0, stray_chance));
        let aimed = skill.scatter(target, Tails::Trimmed).chances();
        let single = self.on_board(&aimed, &anywhere, 0.0);
        // In a real game most darts are aimed at T20 or T19, so try those two as well as `target`.
        let mut aims = vec![target];
        let trebles = [20, 19].map(|number| Bed::new(Ring::Treble, number).map(Point::centre_of));
        aims.extend(trebles.into_iter().flatten().filter(|&aim| aim != target));
        let mut best = (f64::MIN, 0.0, 0.0, aimed);
        for (sigma, chances) in aims.into_iter().flat_map(scan) {
            for share in STRAY_SHARES {
                let likelihood = self.on_board(&chances, &anywhere, share);
                if likelihood > best.0 {
                    best = (likelihood, share, sigma, chances.clone());
                }
            }
        }
        let (mixture, share, sigma, chances) = best;
        if share == 0.0 || skill.sigma().millimetres() < LEAST_SIGMA_RATIO * sigma {
            return 0.0;
        }
        // Also try a second target in each other sector. It must have 4% of the darts, and 3 darts.
        let darts: f64 = self.darts.iter().map(|(_, count)| count).sum();
        let is_common = share >= LEAST_STRAY_SHARE;
        let mut best = (mixture, is_common);
        for sector in 1..board::SECTORS {
            let second = PerLanding::from_fn(|landing| chances[turned(landing, sector)]);
            for other in STRAY_SHARES {
                let likelihood = self.on_board(&chances, &second, other);
                if likelihood > best.0 {
                    best = (
                        likelihood,
                        is_common || other >= 0.04 && other * darts >= 3.0,
                    );
                }
            }
        }
        if best.1 { best.0 - single } else { 0.0 }
    }

    /// Returns the log-likelihood of the darts that hit the board, under a mixture: `stray_share`
    /// of the darts land with the probabilities in `strays`, and the others with those in `chances`.
    fn on_board(&self, chances: &PerLanding, strays: &PerLanding, stray_share: f64) -> f64 {
        let aimed_share = (1.0 - stray_share) / (1.0 - chances[None]).max(LEAST_CHANCE);
        let mixture =
            |landing: Landing| aimed_share * chances[landing] + stray_share * strays[landing];
        log_likelihood(
            self.darts
                .iter()
                .filter(|(landings, _)| landings != &[None]),
            mixture,
        )
    }
}

fn log_likelihood<'a>(
    darts: impl IntoIterator<Item = &'a (Vec<Landing>, f64)>,
    chance: impl Fn(Landing) -> f64,
) -> f64 {
    let logs = darts.into_iter().map(|(landings, count)| {
        let chance: f64 = landings.iter().copied().map(&chance).sum();
        count * libm::log(chance.max(LEAST_CHANCE))
    });
    logs.sum()
}

/// Yields each σ to try, together with the chance of each landing for a dart aimed at `aim`.
fn scan(aim: Point) -> impl Iterator<Item = (f64, PerLanding)> {
    (0..SIGMAS).map(move |step| {
        let sigma =
            Sigma::from_log(libm::log(LEAST_SIGMA) + f64::from(step) * libm::log(SIGMA_STEP));
        let chances = Skill::from(sigma).scatter(aim, Tails::Trimmed).chances();
        (sigma.millimetres(), chances)
    })
}

/// Returns the log of the prior probability of `target` as a practice target, plus a constant.
fn log_prior(target: Bed) -> f64 {
    match (target.ring(), target.number()) {
        (_, Bed::BULL_NUMBER) => 0.0,
        (Ring::Treble, 20) => -1.0,
        (Ring::Treble, 19) | (Ring::Double, 20 | 16) => -3.0,
        (Ring::Single, 20) => -4.0,
        (Ring::Single, _) => -8.0,
        _ => -6.0,
    }
}

/// Returns the approximate chance that a dart thrown near the end of a leg lands in `bed`, given
/// that it hits the board. Such darts are aimed at many different singles and doubles.
fn stray_chance(bed: Bed) -> f64 {
    match bed.ring() {
        _ if bed.is_bull() => 0.01,
        Ring::Single => 0.68 / 20.0,
        Ring::Double => 0.22 / 20.0,
        Ring::Treble => 0.08 / 20.0,
    }
}
