//! Helpers for this crate's tests: seeded property tests, and simulated darts.

use std::f64::consts::TAU;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Bot, Game, MatchFormat, Point, Rule, Rules, Scorer, Sigma, Skill};

pub(crate) const RULES: [Rule; 3] = [Rule::Straight, Rule::Double, Rule::Master];

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(501),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let rule = || prop::sample::select(&RULES[..]);
    (rule(), rule(), any::<bool>()).prop_map(|(in_rule, out_rule, fat_bull)| {
        let rules = Rules::default().with_in(in_rule).with_out(out_rule);
        rules.with_fat_bull(fat_bull)
    })
}

pub(crate) fn sigma(millimetres: f64) -> Sigma {
    Sigma::new(millimetres).unwrap()
}

pub(crate) fn ellipse(along: f64, across: f64) -> Skill {
    Skill::new(sigma(along), sigma(across)).unwrap()
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

/// Throws seeded Gaussian darts. It shares no code with the library's `Thrower`, so it can check
/// the library.
pub(crate) struct Arm(ChaCha8Rng);

impl Arm {
    pub(crate) fn new() -> Self {
        Self(ChaCha8Rng::seed_from_u64(180))
    }

    /// Returns two independent standard normal numbers, made by the Box–Muller transform.
    pub(crate) fn error(&mut self) -> Point {
        let [length, direction]: [f64; 2] = self.0.random();
        Point::polar((-2.0 * (1.0 - length).ln()).sqrt(), TAU * direction)
    }

    pub(crate) fn throw(&mut self, aim: Point, sigma: Sigma) -> Point {
        let error = self.error();
        Point {
            x: aim.x + sigma.millimetres() * error.x,
            y: aim.y + sigma.millimetres() * error.y,
        }
    }
}

/// Lets `bots` play `legs` legs against each other, dart by dart. They are named Ana and Bo.
pub(crate) fn play(bots: &mut [Bot], game: Game, legs: u32) -> Scorer {
    let players = [("Ana", game.start()), ("Bo", game.start())];
    let format = MatchFormat::every_leg(legs).unwrap();
    let mut scorer = Scorer::new(&players[..bots.len()], game.rules(), format, 0).unwrap();
    while let Some(position) = scorer.leg().position() {
        let dart = bots[scorer.leg().player()].throw(position).unwrap();
        scorer.enter(dart.bed().into()).unwrap();
    }
    scorer
}
