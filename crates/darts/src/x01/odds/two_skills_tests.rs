use std::collections::HashMap;

use crate::testing::{assert_near, ellipse, sigma};
use crate::{
    Averages, Coach, Error, Game, Leg, Planner, Position, Practice, Rule, Rules, Skill, Thrower,
};

#[test]
fn a_player_is_on_a_double_if_one_bed_but_the_bull_finishes() {
    let scores = |rule| {
        let rules = Rules::default().with_out(rule);
        Vec::from_iter((0..=70).filter(|&score| rules.is_on_double(score)))
    };
    assert_eq!(scores(Rule::Double), Vec::from_iter((2..=40).step_by(2)));
    assert!(scores(Rule::Master).contains(&57) && !scores(Rule::Master).contains(&50));
    assert!(scores(Rule::Straight).contains(&1) && !scores(Rule::Straight).contains(&25));
}

#[test]
fn two_figures_give_the_skill_that_has_them() {
    let rules = Rules::default();
    for (average, doubles) in [(30.0, 0.08), (52.0, 0.13), (52.0, 0.25), (95.0, 0.4)] {
        let found = Averages::new(
            rules,
            Skill::from_averages(average, doubles, rules).unwrap(),
        );
        assert_near(found.match_average, average, 0.15);
        assert_near(found.doubles, doubles, 0.002);
    }
    let skill = ellipse(20.0, 14.0).with_doubles_rate(0.3, rules).unwrap();
    assert_eq!(skill.scoring(), ellipse(20.0, 14.0));
    assert_near(Averages::new(rules, skill).doubles, 0.3, 0.002);
}

#[test]
fn figures_that_no_player_has_are_refused() {
    let refusal =
        |average, doubles| Skill::from_averages(average, doubles, Rules::default()).unwrap_err();
    assert!(matches!(refusal(90.0, 0.02), Error::NoSuchPlayer { .. }));
    assert!(matches!(refusal(95.0, 0.1), Error::NoSuchPlayer { .. }));
    assert!(matches!(refusal(50.0, 25.0), Error::Doubles(_)));
    assert!(matches!(refusal(50.0, f64::NAN), Error::Doubles(_)));
    assert!(matches!(refusal(200.0, 0.25), Error::MatchAverage(_)));
}

#[test]
fn a_route_uses_each_skill_for_its_own_darts() {
    let chance = |skill: Skill, score, darts| {
        let position = Position::new(score).with_darts(darts);
        Planner::new(Game::default(), skill)
            .checkouts(position, &[])
            .unwrap()[0]
            .chance
    };
    let (scoring, at_doubles) = (Skill::from(sigma(0.1)), sigma(20.0));
    let one_double = chance(at_doubles.into(), 40, 1);
    assert_near(
        chance(scoring.with_doubles(at_doubles), 40, 1),
        one_double,
        1e-12,
    );
    assert_near(
        chance(scoring.with_doubles(at_doubles), 93, 2),
        one_double,
        1e-6,
    );
    assert_near(chance(scoring.with_doubles(at_doubles), 170, 3), 1.0, 1e-6);
}

#[test]
fn practice_gains_most_where_the_player_is_weak() {
    let gains = |scoring, at_doubles| {
        let skill = Skill::from(sigma(scoring)).with_doubles(sigma(at_doubles));
        let practice = Practice::new(Rules::default(), skill);
        assert!(practice.doubles.doubles > practice.before.doubles);
        assert!(practice.scoring.match_average > practice.before.match_average);
        practice.doubles.legs_gained / practice.scoring.legs_gained
    };
    assert!(gains(15.0, 35.0) > 1.0 && gains(19.0, 12.0) < 0.5);
}

/// Plays `legs` legs between two equal players, who aim and throw as a [`Bot`](crate::Bot) does.
/// Returns their match average and their share of doubles.
fn thrown_figures(skill: Skill, legs: u32) -> (f64, f64) {
    let game = Game::default();
    let coach = Coach::new(game, skill);
    let aims: HashMap<_, _> = coach
        .playbook()
        .map(|(at, advice)| (at, advice.aim()))
        .collect();
    let mut thrower = Thrower::new(skill, 26);
    let (mut points, mut darts, mut tried, mut hit) = (0, 0, 0, 0);
    for _ in 0..legs {
        let mut leg = Leg::new(game, 2).unwrap();
        while let Some(position) = leg.position() {
            let aim = aims[&game.canonical(position)];
            let is_on_double = position.score() <= 40 && position.score() % 2 == 0;
            let dart = if is_on_double {
                thrower.throw_at_double(aim)
            } else {
                thrower.throw(aim)
            };
            leg.throw(dart.bed()).unwrap();
            tried += u32::from(is_on_double);
            hit += u32::from(is_on_double && leg.position().is_none());
        }
        points += 2 * game.start() - leg.scores().iter().sum::<u32>();
        darts += leg.statistics(0).darts + leg.statistics(1).darts;
    }
    (
        3.0 * f64::from(points) / f64::from(darts),
        f64::from(hit) / f64::from(tried),
    )
}

#[track_caller]
fn check_thrown_figures(average: f64, doubles: f64) {
    let skill = Skill::from_averages(average, doubles, Rules::default()).unwrap();
    let thrown = thrown_figures(skill, 20_000);
    assert_near(thrown.0, average, 1.0);
    assert_near(thrown.1, doubles, 0.01);
}

#[test]
fn thrown_legs_have_both_figures() {
    check_thrown_figures(45.0, 0.25);
}

#[test]
#[ignore = "slow: simulates 400,000 legs"]
fn thrown_legs_have_both_figures_at_every_level() {
    for average in [30.0, 45.0, 60.0, 78.0, 95.0] {
        for doubles in [0.13, 0.2, 0.3, 0.45] {
            check_thrown_figures(average, doubles);
        }
    }
}
