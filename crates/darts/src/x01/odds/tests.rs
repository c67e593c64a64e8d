use super::chain::Chain;
use super::format::win_probability;
use super::*;
use crate::testing::{assert_near, ellipse, sigma};
use crate::{Coach, Game, Rule, Rules, Side, Sigma};

#[test]
fn the_averages_agree_with_the_reference() {
    for (millimetres, scoring, darts, in_a_match) in [
        (8.0, 102.07, 16.89, 94.4),
        (12.0, 77.66, 22.72, 71.3),
        (15.0, 65.30, 27.71, 59.3),
        (17.0, 59.24, 31.20, 53.3),
        (22.0, 50.53, 39.56, 43.6),
        (27.0, 45.83, 47.96, 37.4),
    ] {
        let averages = Averages::new(Rules::default(), sigma(millimetres));
        assert_near(averages.scoring_average, scoring, 0.02);
        assert_near(averages.darts_per_leg / darts, 1.0, 0.004);
        assert_near(averages.match_average, in_a_match, 0.2);
    }
    let perfect = Averages::new(Rules::default(), sigma(0.1));
    assert_near(perfect.darts_per_leg, 9.0, 1e-3);
}

#[test]
fn the_chain_takes_about_the_turns_of_the_coach() {
    let master = Rules::default()
        .with_in(Rule::Double)
        .with_out(Rule::Master);
    for (game, skill) in [
        (Game::default(), sigma(4.0).into()),
        (Game::default(), sigma(40.0).into()),
        (Game::default(), sigma(90.0).into()),
        (Game::new(301, master).unwrap(), ellipse(24.0, 14.0)),
        (Game::default(), ellipse(6.0, 6.0).with_doubles(sigma(23.0))),
        (
            Game::default(),
            ellipse(150.0, 150.0).with_doubles(sigma(30.0)),
        ),
    ] {
        let leg = Chain::new(game, skill).leg(game.start());
        let turns: f64 = leg.iter().map(|step| step.reached).sum();
        let coach = Coach::new(game, skill);
        assert_near(
            turns / coach.expected_turns(game.start()).unwrap(),
            1.0,
            0.004,
        );
    }
}

#[test]
fn a_match_average_gives_the_sigma_that_has_it() {
    for average in [5.0, 20.0, 45.0, 55.0, 100.0, 150.0] {
        let sigma = Sigma::from_match_average(average, Rules::default()).unwrap();
        let found = Averages::new(Rules::default(), sigma).match_average;
        assert_near(found / average, 1.0, 0.003);
    }
    for average in [0.0, 180.0, f64::NAN] {
        assert!(Sigma::from_match_average(average, Rules::default()).is_err());
    }
}

#[test]
fn the_odds_agree_with_the_reference() {
    for (sigmas, references) in [
        ([15.0, 15.0], [0.5728, 0.5277, 0.5181, 0.5104]),
        ([15.0, 19.04], [0.7907, 0.8977, 0.9627, 0.9884]),
        ([8.0, 12.0], [0.9112, 0.9799, 0.9979, 0.9998]),
    ] {
        let skills = sigmas.map(sigma);
        let leg = Odds::new(Game::default(), skills, MatchFormat::default()).unwrap();
        assert_near(leg.win_probability, references[0], 0.002);
        let legs_won = [leg.leg_throwing_first, leg.leg_throwing_second];
        for ((legs, sets), reference) in
            [(1, 1), (3, 1), (6, 1), (3, 3)].into_iter().zip(references)
        {
            let format = MatchFormat::new(legs, sets).unwrap();
            let scorelines = format.scorelines(
                &MatchState::new([501; 2], Side::First),
                legs_won[0],
                legs_won,
            );
            assert_near(win_probability(&scorelines), reference, 0.002);
            assert_near(scorelines.iter().map(|line| line.chance).sum(), 1.0, 1e-12);
        }
    }
}

#[test]
fn a_head_start_goes_to_the_underdog_and_makes_the_match_fair() {
    let format = MatchFormat::new(3, 1).unwrap();
    let head_start = |game, sigmas: [f64; 2]| {
        let skills = sigmas.map(sigma);
        Odds::new(game, skills, format).unwrap().head_start
    };
    let double_in = Game::new(301, Rules::default().with_in(Rule::Double)).unwrap();
    for (game, sigmas, side) in [
        (Game::default(), [20.0, 24.0], Side::Second),
        (double_in, [24.0, 20.0], Side::First),
    ] {
        let found = head_start(game, sigmas).unwrap();
        assert!(
            found.side == side && found.start < game.start() - 50,
            "{found:?}"
        );
        assert_near(found.win_probability, 0.5, 0.01);
    }
    assert_eq!(head_start(Game::default(), [5.0, 90.0]), None);
}

#[test]
fn a_head_start_is_the_same_whoever_asks_and_is_only_given_if_fair() {
    let head_start = |sigmas: [f64; 2]| {
        let skills = sigmas.map(sigma);
        let odds = Odds::new(Game::default(), skills, MatchFormat::default());
        odds.unwrap().head_start
    };
    let [one, other] = [[21.0, 17.5], [17.5, 21.0]].map(|sigmas| head_start(sigmas).unwrap());
    assert_eq!(
        (one.side, other.side, one.start),
        (Side::First, Side::Second, other.start)
    );
    assert_near(one.win_probability + other.win_probability, 1.0, 1e-12);
    for equal in [1.0, 20.0] {
        assert_eq!(head_start([equal; 2]).unwrap().start, 501);
    }
    for sigmas in [[1.0, 2.0], [3.0, 1.0], [0.5, 8.0]] {
        assert_near(
            head_start(sigmas).map_or(0.5, |it| it.win_probability),
            0.5,
            0.05,
        );
    }
}
