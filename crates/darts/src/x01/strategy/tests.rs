use std::collections::HashMap;
use std::ops::ControlFlow;

use super::candidates::Scope;
use super::*;
use crate::board::landing::{self, PerLanding};
use crate::testing::{Arm, RULES, assert_near, sigma};
use crate::throw::lattice::{Aims, Resolution, Scratch};
use crate::{Effect, Error, Game, Intent, Point, Position, Rules, Sigma, Skill};

fn go_on(_: f64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn win_probability(leg: &Match, thrower: Side, score: u32, opponent_score: u32) -> f64 {
    let advice = leg.advise(thrower, Position::new(score), opponent_score);
    advice.unwrap().win_probability().unwrap()
}

/// Returns every pair of an in rule and an out rule. Half of these games also have `fat_bull` set.
fn every_game(start: u32) -> impl Iterator<Item = Game> {
    let pairs = RULES
        .into_iter()
        .flat_map(|first| RULES.map(|last| (first, last)));
    pairs.enumerate().map(move |(index, (first, last))| {
        let rules = Rules::default().with_in(first).with_out(last);
        Game::new(start, rules.with_fat_bull(index % 2 == 1)).unwrap()
    })
}

fn play_turn(
    game: Game,
    start: u32,
    arm: &mut Arm,
    sigma: Sigma,
    mut aim: impl FnMut(Position) -> Point,
) -> u32 {
    let mut position = Position::new(start);
    loop {
        let outcome = game.play(position, arm.throw(aim(position), sigma).bed());
        let Some(next) = outcome.next else {
            return outcome.score;
        };
        position = next;
    }
}

#[test]
fn the_search_finds_what_trying_every_aim_finds() {
    for millimetres in [5.0, 15.0, 45.0] {
        let (aims, game) = (
            Aims::new(sigma(millimetres).into(), Resolution::FINE),
            Game::default(),
        );
        let coach = Coach::up_to(130, game, sigma(millimetres)).unwrap();
        for score in (2..=130).step_by(21) {
            let turns = |score| coach.expected_turns(score).unwrap();
            let value = PerLanding::from_fn(|landing| match game.throw(score, landing) {
                Effect::Finishes => 0.0,
                Effect::Busts => -turns(130.min(score + 20)),
                Effect::Leaves(left) => -turns(left),
            });
            let found = aims
                .lattice
                .chances(aims.best(&value, &mut Scratch::default()));
            assert_near(found.mean_of(&value), aims.plain_best(&value), 1e-5);
        }
    }
}

#[test]
fn the_expected_turns_agree_with_the_reference() {
    for (millimetres, references) in [
        (
            15.0,
            [
                2.901464, 3.614858, 2.333382, 2.266465, 2.903296, 3.48184, 4.521708, 6.516984,
                9.583274,
            ],
        ),
        (
            30.0,
            [
                7.944748, 10.126525, 7.146881, 7.072128, 8.148135, 9.021137, 10.577445, 13.55071,
                18.090133,
            ],
        ),
    ] {
        let coach = Coach::new(Game::default(), sigma(millimetres));
        for (score, reference) in [2, 3, 16, 32, 61, 101, 170, 301, 501]
            .into_iter()
            .zip(references)
        {
            let turns = coach.expected_turns(score).unwrap();
            assert!(
                (0.99..=1.0005).contains(&(turns / reference)),
                "{score}: {turns}"
            );
            let advice = coach.advise(Position::new(score)).unwrap();
            assert_near(advice.expected_turns(), turns, 1e-4);
        }
    }
}

#[test]
fn the_match_chances_agree_with_the_reference() {
    let leg = Match::new(Game::default(), [(sigma(15.0), 40); 2], go_on).unwrap();
    for (score, opponent_score, reference) in [(2, 2, 0.6041), (32, 32, 0.6485), (40, 32, 0.6363)] {
        for side in [Side::First, Side::Second] {
            assert_near(
                win_probability(&leg, side, score, opponent_score),
                reference,
                1e-3,
            );
        }
    }
}

#[test]
fn a_bust_or_a_miss_is_named_when_it_is_the_intent() {
    let coach = Coach::up_to(40, Game::default(), sigma(15.0)).unwrap();
    let intent = |position| coach.advise(position).unwrap().intent();
    assert_eq!(
        intent(Position::new(3).with_darts(1).with_turn_start(32)),
        Intent::Bust
    );
    assert_eq!(intent(Position::new(2)), Intent::Miss);
    assert_eq!(intent(Position::new(39)), Intent::Score);
    assert_eq!(intent(Position::new(32)), Intent::Finish);
}

#[test]
fn the_instruction_names_the_intended_bed_and_what_it_leaves() {
    let coach = Coach::up_to(60, Game::default(), sigma(15.0)).unwrap();
    for (position, expected) in [
        (Position::new(2), "Go for D1. Aim a little to the outside"),
        (Position::new(50).with_darts(1), "Go for S18 to leave 32"),
        (
            Position::new(3).with_darts(1).with_turn_start(32),
            "Bust on purpose, to go back to 32",
        ),
    ] {
        let instruction = coach.advise(position).unwrap().instruction();
        assert!(instruction.starts_with(expected), "{instruction}");
    }
}

#[test]
fn a_player_who_hardly_misses_finishes_soonest() {
    for millimetres in [0.1, 1.0, 1.5] {
        let coach = Coach::up_to(100, Game::default(), sigma(millimetres)).unwrap();
        for (score, bed) in [(40, "D20"), (32, "D16"), (50, "D25"), (100, "T20")] {
            let advice = coach.advise(Position::new(score)).unwrap();
            if millimetres <= 1.0 || score <= 40 {
                assert_eq!(
                    advice.intended_bed(),
                    bed.parse().ok(),
                    "{millimetres} {score}"
                );
            }
        }
    }
}

#[test]
fn the_limits_of_skill_are_solved() {
    let perfect = Coach::new(Game::default(), sigma(0.1));
    assert_near(perfect.expected_turns(501).unwrap(), 3.0, 1e-5);
    assert_eq!(
        perfect
            .advise(Position::new(40).with_darts(1))
            .unwrap()
            .in_words(),
        "D20"
    );

    let players = [(sigma(0.1), 9), (sigma(300.0), 9)];
    let leg = Match::new(Game::default(), players, go_on).unwrap();
    assert_near(win_probability(&leg, Side::First, 9, 2), 1.0, 1e-5);
    assert_near(win_probability(&leg, Side::Second, 9, 9), 0.0, 1e-2);
}

#[test]
fn the_playbook_holds_the_advice_for_every_position() {
    let game = Game::default();
    let coach = Coach::up_to(130, game, sigma(40.0)).unwrap();
    let playbook: HashMap<_, _> = coach.playbook().collect();
    for (darts, scored) in [(1, landing::totals(2)), (2, landing::totals(1))] {
        for scored in scored.iter().step_by(5) {
            let position = Position::new(130 - scored)
                .with_darts(darts)
                .with_turn_start(130);
            let advice = coach.advise(position).unwrap();
            assert_eq!(playbook[&game.canonical(position)].aim(), advice.aim());
        }
    }
}

#[test]
fn thrown_legs_take_the_expected_turns_under_every_rule() {
    const LEGS: u32 = 10_000;
    let (mut arm, sigma) = (Arm::new(), sigma(25.0));
    for game in every_game(45) {
        let coach = Coach::new(game, sigma);
        let aims: HashMap<_, _> = coach
            .playbook()
            .map(|(at, advice)| (at, advice.aim()))
            .collect();
        let (mut sum, mut squares) = (0.0, 0.0);
        for _ in 0..LEGS {
            let (mut score, mut turns) = (game.start(), 0.0);
            while score > 0 {
                score = play_turn(game, score, &mut arm, sigma, |at| aims[&game.canonical(at)]);
                turns += 1.0;
            }
            (sum, squares) = (sum + turns, squares + turns * turns);
        }
        let legs = f64::from(LEGS);
        let noise = ((squares / legs - (sum / legs).powi(2)) / legs).sqrt();
        assert_near(
            sum / legs,
            coach.expected_turns(game.start()).unwrap(),
            4.0 * noise,
        );
    }
}

#[test]
fn thrown_matches_are_won_as_often_as_expected_under_every_rule() {
    const LEGS: u32 = 10_000;
    let (mut arm, sigmas) = (Arm::new(), [sigma(24.0), sigma(30.0)]);
    for game in every_game(7) {
        let leg = Match::new(game, sigmas.map(|sigma| (sigma, game.start())), go_on).unwrap();
        let mut aims = HashMap::new();
        let mut wins = 0;
        for _ in 0..LEGS {
            let (mut side, mut score, mut waiting) = (Side::First, game.start(), game.start());
            while waiting > 0 {
                let left = play_turn(game, score, &mut arm, sigmas[side as usize], |at| {
                    let advise = || leg.advise(side, at, waiting).unwrap().aim();
                    *aims.entry((side, at, waiting)).or_insert_with(advise)
                });
                (side, score, waiting) = (side.other(), waiting, left);
            }
            wins += u32::from(side == Side::Second);
        }
        let expected = win_probability(&leg, Side::First, game.start(), game.start());
        let noise = 0.5 / f64::from(LEGS).sqrt();
        assert_near(f64::from(wins) / f64::from(LEGS), expected, 4.0 * noise);
    }
}

#[test]
fn the_candidates_lose_little_against_searching_every_cell() {
    let (game, players) = (Game::default(), [(sigma(35.0), 44), (sigma(45.0), 26)]);
    let quick = Match::new(game, players, go_on).unwrap();
    let players = players.map(|(sigma, score)| (sigma.into(), score));
    let plain = Match::with_schedule(game, players, 0.0, |_, _| Scope::Board, go_on).unwrap();
    for score in (2..=44).step_by(7) {
        for opponent_score in (2..=26).step_by(8) {
            let [quick, plain] = [&quick, &plain]
                .map(|leg| win_probability(leg, Side::First, score, opponent_score));
            assert_near(quick, plain, 1e-4);
        }
    }
}

#[test]
fn the_clusters_lose_little_against_choosing_the_aims_for_every_score() {
    let (game, players) = (Game::default(), [(sigma(30.0), 130), (sigma(36.0), 24)]);
    let quick = Match::new(game, players, go_on).unwrap();
    let players = players.map(|(sigma, score)| (sigma.into(), score));
    let plain = Match::with_schedule(game, players, 0.0, schedule::scope, go_on).unwrap();
    for (high, low) in [(130, 24), (127, 3), (101, 17), (64, 10), (20, 20)] {
        for (side, own, other) in [(Side::First, high, low), (Side::Second, low, high)] {
            let [quick, plain] = [&quick, &plain].map(|leg| win_probability(leg, side, own, other));
            assert_near(quick, plain, 5e-4);
        }
    }
}

#[test]
fn each_dart_is_advised_for_the_skill_that_throws_it() {
    let two_skills = Skill::from(sigma(10.0)).with_doubles(sigma(25.0));
    let advice = |skill: Skill, score| {
        let coach = Coach::up_to(score, Game::default(), skill).unwrap();
        coach.advise(Position::new(score).with_darts(1)).unwrap()
    };
    let on_two = [two_skills, sigma(25.0).into()].map(|skill| advice(skill, 2));
    assert_eq!(on_two[0].finish_chance(), on_two[1].finish_chance());
    // The bull is thrown at with the scoring σ, which makes it easier than a double.
    assert_near(advice(two_skills, 50).finish_chance(), 0.18, 0.01);
}

#[test]
fn a_match_can_be_stopped() {
    let stopped = Match::new(Game::default(), [(sigma(40.0), 9); 2], |_| {
        ControlFlow::Break(())
    });
    assert_eq!(stopped.unwrap_err(), Error::Cancelled);
}
