//! Measures both skills from whole legs.
//!
//! The score shows what a dart was for. Far from a finish, the player tries to score. On a double,
//! they try to hit it. The set-up darts in between have unknown targets, and are left out.
//!
//! Even a scoring dart has no single target, because players switch between T20, T19 and T18. So
//! σ is fitted to a [`Mixture`] of aims. Totals do not show where darts landed, so their σ is the
//! one whose scoring average equals their mean.

use super::circle::Fit;
use super::doubles::{DoublesFit, Z_95};
use super::mixture::Mixture;
use crate::files::log::{Attempts, Replay, Tally, Thrown};
use crate::{
    Averages, Bed, DARTS_IN_A_TURN, Point, Ring, Rule, Rules, Scoring, Sigma, Skill, parallel,
};

/// A player on a higher score than this only tries to score.
const HIGHEST_SET_UP: u32 = 200;

/// The trebles that players score on.
const SCORING_NUMBERS: [u32; 3] = [20, 19, 18];

/// The typical standard deviation of a total. It counts as one more turn, so that a few equal
/// totals do not give a narrow interval.
const TYPICAL_DEVIATION: f64 = 30.0;

/// The darts of one player's legs that show their skill.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LegDarts {
    /// How many legs the player threw in.
    pub(super) count: u32,
    /// The darts that were thrown to score.
    scoring: Tally,
    /// The totals that were thrown to score. Only one of `scoring` and `totals` is filled.
    totals: Vec<u32>,
    doubles: Attempts,
}

impl LegDarts {
    pub(super) fn new(replay: &Replay<'_, '_>, player: usize) -> Self {
        let (mut legs, mut are_doubles_known) = (Self::default(), true);
        for step in replay.steps.iter().filter(|it| it.record.player == player) {
            if step.score > HIGHEST_SET_UP && !step.game.must_open(step.score) {
                match step.record.thrown {
                    Thrown::Dart { measured: None, .. } => {}
                    Thrown::Dart {
                        measured: Some(dart),
                        ..
                    } => {
                        *legs.scoring.entry(dart).or_default() += 1;
                    }
                    Thrown::Total(_) => legs.totals.push(step.score - step.left),
                }
            }
            // The share of doubles is defined for double-out. Other rules allow easier beds.
            if step.game.rules().out_rule() == Rule::Double {
                are_doubles_known &= step.at_double.is_some();
                legs.doubles.darts += u64::from(step.at_double.unwrap_or(0));
                legs.doubles.hits += u64::from(step.left == 0 && step.at_double > Some(0));
            }
        }
        if !are_doubles_known {
            legs.doubles = Attempts::default();
        }
        if legs.scoring_darts() >= legs.total_darts() {
            legs.totals.clear();
        } else {
            legs.scoring.clear();
        }
        let played = (replay.legs.iter()).filter(|leg| leg.iter().any(|it| it.player == player));
        legs.count = played.count() as u32;
        legs
    }

    pub(super) fn darts(&self) -> u64 {
        self.scoring_darts() + self.total_darts() + self.doubles.darts
    }

    pub(super) fn has_only_doubles(&self) -> bool {
        self.darts() == self.doubles.darts
    }

    pub(super) fn fit(&self, rules: Rules) -> Fit {
        let fit = if self.has_only_doubles() {
            return DoublesFit::of_practice(self.doubles);
        } else if self.totals.is_empty() {
            self.fit_darts(rules)
        } else {
            self.fit_totals(rules)
        };
        let has_doubles = self.doubles.darts > 0;
        let doubles = has_doubles.then(|| DoublesFit::of_legs(self.doubles, fit.sigma, rules));
        Fit { doubles, ..fit }
    }

    fn scoring_darts(&self) -> u64 {
        self.scoring.values().sum()
    }

    fn total_darts(&self) -> u64 {
        u64::from(DARTS_IN_A_TURN) * self.totals.len() as u64
    }

    /// Most players aim at the middle of a treble. A player who follows Parlor's advice takes the
    /// best aim for their σ instead. For each σ, the likelier of these two is used.
    fn fit_darts(&self, rules: Rules) -> Fit {
        let trebles = SCORING_NUMBERS.map(|number| Bed::new(Ring::Treble, number));
        let middles = Vec::from_iter(trebles.into_iter().flatten().map(Point::centre_of));
        let mixture = Mixture::new(&self.scoring, rules);
        let fit_with = |choices: &[&[Point]]| {
            let likelihood = |log_sigma| {
                let each = choices
                    .iter()
                    .map(|aims| mixture.at(aims, Sigma::from_log(log_sigma)));
                each.fold(f64::MIN, f64::max)
            };
            Fit::maximising(&likelihood, self.scoring_darts())
        };
        let mut fit = fit_with(&[&middles]);
        // The best aim depends on σ, so the second round corrects it.
        for _ in 0..2 {
            let best = Scoring::new(rules, fit.sigma).best().point;
            let distance = |aim: &Point| libm::hypot(aim.x - best.x, aim.y - best.y);
            let others = middles
                .iter()
                .filter(|aim| distance(aim) > 2.0 * fit.sigma.millimetres());
            fit = fit_with(&[&middles, &Vec::from_iter(others.copied().chain([best]))]);
        }
        fit
    }

    fn fit_totals(&self, rules: Rules) -> Fit {
        let (totals, count) = (
            self.totals.iter().map(|&it| f64::from(it)),
            self.totals.len() as f64,
        );
        let mean = totals.clone().sum::<f64>() / count;
        let squares = totals.map(|total| (total - mean).powi(2)).sum::<f64>();
        let reach = Z_95 * (squares + TYPICAL_DEVIATION.powi(2)).sqrt() / count;
        let sigmas = parallel::map([mean, mean + reach, mean - reach], |average| {
            let most = f64::from(DARTS_IN_A_TURN * Bed::MAX_POINTS);
            let widest = Sigma::from_log(Sigma::log_range().1);
            match average {
                _ if average >= most => Sigma::from_log(Sigma::log_range().0),
                _ => Sigma::from_scoring_average(average, rules).unwrap_or(widest),
            }
        });
        Fit::from_interval([sigmas[0], sigmas[1], sigmas[2]])
    }
}

impl Fit {
    /// Returns the averages of the fitted skill, and the 95% confidence interval for its match
    /// average. The errors of the two σ are independent, so their effects add as squares.
    pub fn averages(&self, rules: Rules) -> (Averages, [f64; 2]) {
        let with = |sigma| Self { sigma, ..*self }.skill();
        let mut skills = vec![self.skill(), with(self.high), with(self.low)];
        let at_doubles = self.doubles.iter().flat_map(|it| it.sigma_interval);
        skills.extend(
            at_doubles
                .rev()
                .map(|end| Skill::from(self.sigma).with_doubles(end)),
        );
        let averages = parallel::map(skills, |skill| Averages::new(rules, skill));
        let middle = averages[0].match_average;
        // The worse ends have the odd indices, and the better ends the even ones.
        let [down, up] = [1, 2].map(|first| {
            let ends = averages[first..].iter().step_by(2);
            ends.map(|end| (end.match_average - middle).powi(2))
                .sum::<f64>()
                .sqrt()
        });
        (averages[0], [(middle - down).max(0.0), middle + up])
    }
}
