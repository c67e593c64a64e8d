//! Every value of the reference data.

use std::fs;

use parlor_darts::{Checkouts, Coach, Game, Rule, Rules, Sigma};
use serde_json::Value;

use super::{assert_near, json, number};
use crate::support::shared;

fn reference(part: &str) -> serde_json::Map<String, Value> {
    let whole: Value =
        serde_json::from_slice(&fs::read(shared("darts/reference.json")).unwrap()).unwrap();
    whole[part].as_object().unwrap().clone()
}

#[test]
#[ignore = "needs ../shared"]
fn every_count_agrees() {
    let reference = reference("checkouts");
    for rule in [Rule::Double, Rule::Master, Rule::Straight] {
        let expected = &reference[&rule.to_string()];
        assert_eq!(
            json(&format!("count --out {rule}"))["count"],
            expected["total"]
        );
        assert_eq!(
            json(&format!("count --out {rule} --below 100"))["count"],
            expected["below_100"]
        );
        let checkouts = Checkouts::new(Rules::default().with_out(rule));
        for score in 0..=181 {
            let count = expected["per_score"][score.to_string()]
                .as_u64()
                .unwrap_or(0);
            assert_eq!(checkouts.count(score), Ok(count.into()), "{score}");
            assert_eq!(checkouts.list(score).unwrap().count() as u64, count);
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_best_aim_agrees() {
    for (sigma, expected) in reference("best_single_dart") {
        let aim = json(&format!("aim --sigma {sigma}"));
        assert_eq!(aim["bed"], expected["bed"]);
        for (key, tolerance) in [("expected", 1e-4), ("x", 0.2), ("y", 0.2)] {
            assert_near(&aim[key], number(&expected[key]), tolerance);
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_expected_turns_agree_from_every_score() {
    for (sigma, by_score) in reference("expected_turns") {
        let coach = Coach::new(Game::default(), Sigma::new(sigma.parse().unwrap()).unwrap());
        for (score, expected) in by_score.as_object().unwrap() {
            let ratio = coach.expected_turns(score.parse().unwrap()).unwrap() / number(expected);
            assert!(
                (0.99..=1.0005).contains(&ratio),
                "σ {sigma}, {score}: {ratio}"
            );
        }
    }
}
