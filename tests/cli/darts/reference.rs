//! Compares the answers with every value in the reference data.

use std::fs;

use parlor_darts::{Bed, Checkouts, Coach, Game, LegPlanner, Position, Route, Rule, Rules, Sigma};
use serde_json::Value;

use super::{assert_near, json, number};
use crate::support::{parlor, reference, shared};

fn reference_values(part: &str) -> serde_json::Map<String, Value> {
    let whole: Value =
        serde_json::from_slice(&fs::read(reference("darts/reference.json")).unwrap()).unwrap();
    whole[part].as_object().unwrap().clone()
}

#[test]
fn every_count_agrees() {
    let reference = reference_values("checkouts");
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
fn every_best_aim_agrees() {
    for (sigma, expected) in reference_values("best_single_dart") {
        let aim = json(&format!("aim --sigma {sigma}"));
        assert_eq!(aim["bed"], expected["bed"]);
        for (key, tolerance) in [("expected", 1e-4), ("x", 0.2), ("y", 0.2)] {
            assert_near(&aim[key], number(&expected[key]), tolerance);
        }
    }
}

#[test]
fn the_expected_turns_agree_from_every_score() {
    for (sigma, by_score) in reference_values("expected_turns") {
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

#[test]
fn every_leg_route_agrees() {
    let whole: Value =
        serde_json::from_slice(&fs::read(reference("darts/routes.json")).unwrap()).unwrap();
    let members = |value: &Value| value.as_object().unwrap().clone();
    for (sigma, reference) in members(&whole) {
        let planner = LegPlanner::new(Game::default(), sigma.parse::<Sigma>().unwrap());
        let turns = |position, beds: &[Bed]| planner.expected_turns(position, beds).unwrap();
        for (score, expected) in members(&reference["turns"]) {
            assert_near(
                &expected,
                turns(Position::new(score.parse().unwrap()), &[]),
                0.002,
            );
        }
        for (darts, by_score) in members(&reference["routes"]) {
            for (score, routes) in members(&by_score) {
                let position =
                    Position::new(score.parse().unwrap()).with_darts(darts.parse().unwrap());
                let routes = members(&routes);
                for (route, expected) in &routes {
                    assert_near(
                        expected,
                        turns(position, route.parse::<Route>().unwrap().beds()),
                        0.002,
                    );
                }
                let ours = planner.checkouts(position, &[]).unwrap();
                assert_eq!(ours.len(), routes.len(), "σ {sigma}, {position:?}");
                let best = routes.values().map(number).fold(f64::MAX, f64::min);
                assert_near(&routes[&ours[0].route.to_string()], best, 0.001);
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_professionals_fit_their_circle_and_their_ellipse() {
    let pros = shared("darts/pros.csv");
    let circle = parlor(&["darts", "fit", &pros, "--json"]).json();
    assert_near(&circle["sigma"], 8.42, 0.01);
    assert_near(&circle["log_likelihood"], -1.0477, 1e-4);
    assert_eq!(circle["centred"], true);
    let ellipse = parlor(&["darts", "fit", &pros, "--json", "--ellipse"]).json();
    assert_near(&ellipse["sigma_along"], 9.28, 0.02);
    assert_near(&ellipse["sigma_across"], 6.88, 0.02);
    assert_near(&ellipse["log_likelihood"], -1.0318, 1e-4);
}
