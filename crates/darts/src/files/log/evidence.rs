//! Decides whether a replay is right, with a log-likelihood ratio and Page's CUSUM test.
//!
//! Any list of darts can be played as legs, even a practice at the bull. But in real legs, a player
//! who is on 32 throws near D16. So each dart on a double compares two hypotheses: that it was
//! aimed at that double, and that it was thrown like the file's other darts. The sum of the
//! logarithms of these ratios is the *evidence* for the replay.
//!
//! After a wrong dart in a file, the replayed scores are wrong, and the evidence starts to fall.
//! The CUSUM test finds that place. See Page, "Continuous inspection schemes", Biometrika 41 (1954).

use std::sync::LazyLock;

use super::record::Thrown;
use super::replay::Step;
use crate::board::landing::{Landing, PerLanding, landings, turned};
use crate::board::{self, SECTORS};
use crate::throw::Tails;
use crate::{Bed, Effect, Game, Point, Ring, Sigma, Skill};

/// The evidence that shows legs, and the evidence that shows them even if the file has a fault.
const STRONG: f64 = 6.0;
const OVERWHELMING: f64 = 12.0;

/// The replay is wrong if the evidence falls this far below its highest value.
const LARGEST_FALL: f64 = 20.0;

/// The evidence from the last record ending a leg. That rarely happens by chance.
const FINAL_FINISH: f64 = 4.0;

/// The evidence from a total that ends a leg. A total far above the score has the opposite weight.
const EXACT_TOTAL: f64 = 3.0;
const FAR_ABOVE: u32 = 20;

/// The evidence from a dart that busts on a score above 20, where the player has room for a single.
const CARELESS_BUST: f64 = -1.0;
const HIGHEST_SINGLE: u32 = 20;

/// The share of the darts that are assumed to be aimed elsewhere, as when a double is split.
const STRAY_SHARE: f64 = 0.1;

/// The trebles that players score on, and the share of the scoring darts that is assumed for each.
const SCORING_SHARES: [(u32, f64); 2] = [(20, 0.7), (19, 0.3)];

/// Every landing is assumed to occur this many times more than the file shows.
const PSEUDOCOUNT: f64 = 0.2;

/// For each ring, the chance of each landing when a player of unknown skill aims at its 20.
static AIMED: LazyLock<[PerLanding; 3]> = LazyLock::new(|| {
    Ring::ALL.map(|ring| {
        let aim = Bed::new(ring, 20).map_or_else(Point::default, Point::centre_of);
        let skills = [10.0, 20.0, 40.0, 60.0].map(|it| Skill::from(Sigma::from_log(libm::log(it))));
        let chances = skills.map(|skill| skill.scatter(aim, Tails::Trimmed).chances());
        PerLanding::from_fn(|at| chances.iter().map(|it| it[at]).sum::<f64>() / skills.len() as f64)
    })
});

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    pub(super) total: f64,
    /// The highest value that the sum reached.
    pub(super) peak: f64,
    /// The first step that the replay probably has wrong.
    pub(super) lost_at: Option<usize>,
}

impl Evidence {
    pub(super) fn weigh(steps: &[Step<'_, '_>]) -> Self {
        let mut usual = PerLanding::from_fn(|_| PSEUDOCOUNT);
        for step in steps.iter().filter(|step| step.at_double == Some(0)) {
            usual[step.landing] += 1.0;
        }
        let all = usual.sum_where(|_| true);
        let (mut evidence, mut fall_began) = (Self::default(), None);
        for (index, step) in steps.iter().enumerate() {
            let weight = match step.record.thrown {
                Thrown::Total(_) if step.left == 0 => EXACT_TOTAL,
                Thrown::Total(total) if total.points > Some(step.score + FAR_ABOVE) => -EXACT_TOTAL,
                _ if step.is_dart_at_double() => {
                    let aimed =
                        step.sum_over_landings(|it| chance_if_aimed(step.game, step.score, it));
                    libm::log(aimed * all / step.sum_over_landings(|it| usual[it]))
                }
                Thrown::Dart { .. } if is_careless_bust(step) => CARELESS_BUST,
                _ => continue,
            };
            evidence.add(weight);
            fall_began = (evidence.total < evidence.peak).then(|| fall_began.unwrap_or(index));
            if evidence.total < evidence.peak - LARGEST_FALL {
                evidence.lost_at = fall_began;
                return evidence;
            }
        }
        if steps.last().is_some_and(|step| step.left == 0) {
            evidence.add(FINAL_FINISH);
        }
        evidence
    }

    pub(super) fn is_strong(self) -> bool {
        self.total >= STRONG
    }

    pub(super) fn is_against(self) -> bool {
        self.total <= -STRONG
    }

    pub(super) fn is_overwhelming(self) -> bool {
        self.peak >= OVERWHELMING
    }

    fn add(&mut self, weight: f64) {
        self.total += weight;
        self.peak = self.peak.max(self.total);
    }
}

fn is_careless_bust(step: &Step<'_, '_>) -> bool {
    step.score > HIGHEST_SINGLE && step.game.throw(step.score, step.landing) == Effect::Busts
}

/// Returns the chance of `landing`, if the dart was aimed at a bed that finishes `score`.
pub(super) fn chance_if_aimed(game: Game, score: u32, landing: Landing) -> f64 {
    let finishes = |&bed: &Bed| game.throw(score, Some(bed)) == Effect::Finishes;
    let chances = Bed::all()
        .filter(finishes)
        .filter_map(|bed| chance_at(bed, landing));
    with_strays(chances.fold(0.0, f64::max))
}

/// Returns the chance of `landing`, if the dart was thrown to score.
pub(super) fn chance_if_scoring(landing: Landing) -> f64 {
    let part = |(number, share)| Some(share * chance_at(Bed::new(Ring::Treble, number)?, landing)?);
    with_strays(SCORING_SHARES.into_iter().filter_map(part).sum())
}

/// Returns the chance of `landing` for a dart at `target`, or `None` if `target` is a bull.
fn chance_at(target: Bed, landing: Landing) -> Option<f64> {
    let at_top = turned(landing, SECTORS - board::sector_of(target)?);
    Some(AIMED[target.ring() as usize - 1][at_top])
}

fn with_strays(chance: f64) -> f64 {
    (1.0 - STRAY_SHARE) * chance + STRAY_SHARE / landings().count() as f64
}
