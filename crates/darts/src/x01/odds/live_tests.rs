use std::ops::ControlFlow;

use super::format::{draw_probability, win_probability};
use super::*;
use crate::testing::{assert_near, sigma};
use crate::{Game, Match, Rule, Rules, Side, Skill};

fn skills() -> [Skill; 2] {
    [
        Skill::from(sigma(17.0)).with_doubles(sigma(22.0)),
        sigma(20.0).into(),
    ]
}

/// Returns the chances to win and to draw, by trying every sequence of legs. `chance(side)` is the
/// first player's chance to win a leg that `side` starts.
fn plain_result(format: MatchFormat, state: MatchState, now: f64, chance: [f64; 2]) -> [f64; 2] {
    let after = |winner: usize| {
        let (mut legs, mut sets) = (state.legs, state.sets);
        legs[winner] += 1;
        if format.plays_every_leg() {
            if legs[0] + legs[1] == format.legs() {
                return [legs[0] > legs[1], legs[0] == legs[1]].map(f64::from);
            }
        } else if legs[winner] == format.legs() {
            (legs, sets[winner]) = ([0, 0], sets[winner] + 1);
            if sets[winner] == format.sets() {
                return [f64::from(winner == 0), 0.0];
            }
        }
        let next = MatchState::before_leg(state.scores, state.first, legs, sets);
        plain_result(format, next, chance[next.thrower as usize], chance)
    };
    let (won, lost) = (after(0), after(1));
    [0, 1].map(|result| now * won[result] + (1.0 - now) * lost[result])
}

#[test]
fn the_scorelines_from_any_state_agree_with_trying_every_sequence_of_legs() {
    let first_to =
        [(1, 1), (4, 1), (1, 3), (2, 3), (3, 2)].map(|(legs, sets)| MatchFormat::new(legs, sets));
    let every_leg = [1, 5, 6].map(MatchFormat::every_leg);
    for format in first_to.into_iter().chain(every_leg).map(Result::unwrap) {
        for code in 0..162 {
            let [won, lost, sets_won, sets_lost, first] =
                [1, 3, 9, 27, 81].map(|unit| code / unit % 3);
            let first = [Side::First, Side::Second][first as usize];
            let state = MatchState::before_leg([501; 2], first, [won, lost], [sets_won, sets_lost]);
            if format.check(state.legs, state.sets).is_ok() {
                let scorelines = format.scorelines(&state, 0.2, [0.7, 0.4]);
                let [win, draw] = plain_result(format, state, 0.2, [0.7, 0.4]);
                assert_near(win_probability(&scorelines), win, 1e-12);
                assert_near(draw_probability(&scorelines), draw, 1e-12);
                assert_near(scorelines.iter().map(|line| line.chance).sum(), 1.0, 1e-12);
            }
        }
    }
}

#[test]
fn live_odds_equal_the_odds_at_the_start_and_move_smoothly_from_there() {
    let double_in = Rules::default().with_in(Rule::Double);
    for (starts, rules) in [([501, 501], Rules::default()), ([301, 240], double_in)] {
        let games = starts.map(|start| Game::new(start, rules).unwrap());
        let format = MatchFormat::new(2, 3).unwrap();
        let live = LiveOdds::new(games, skills(), format).unwrap();
        for first in [Side::First, Side::Second] {
            let state = MatchState::new(starts, first);
            let odds = Odds::at(games, skills(), format, &state).unwrap();
            assert_eq!(live.at(&state).unwrap().win, odds.win_probability);
            // A first turn with one dart is better than passing the throw, and worse than a whole turn.
            let leg = live.at(&MatchState { darts: 1, ..state }).unwrap().leg;
            assert!(
                odds.leg_throwing_second < leg && leg < odds.leg_throwing_first,
                "{leg}"
            );
        }
    }
}

#[test]
fn live_odds_are_near_those_of_the_best_play() {
    let (game, skills) = (
        Game::default(),
        [
            Skill::from(sigma(9.0)).with_doubles(sigma(12.0)),
            sigma(14.0).into(),
        ],
    );
    let live = LiveOdds::new([game; 2], skills, MatchFormat::default()).unwrap();
    let best = Match::new(game, skills.map(|skill| (skill, 201)), |_| {
        ControlFlow::Continue(())
    })
    .unwrap();
    for (score, darts, turn_start) in [
        (3, 1, 32),
        (32, 2, 52),
        (50, 1, 110),
        (81, 3, 81),
        (170, 3, 170),
        (201, 3, 201),
    ] {
        for waiting in [3, 32, 61, 100, 141, 201] {
            for (thrower, scores) in [
                (Side::First, [score, waiting]),
                (Side::Second, [waiting, score]),
            ] {
                let state = MatchState {
                    darts,
                    turn_start,
                    ..MatchState::new(scores, thrower)
                };
                let advice = best.advise(thrower, state.position(), waiting).unwrap();
                let leg = live.at(&state).unwrap().leg;
                let own = if thrower == Side::First {
                    leg
                } else {
                    1.0 - leg
                };
                assert_near(own, advice.win_probability().unwrap(), 0.02);
            }
        }
    }
}

#[test]
fn a_state_that_cannot_occur_is_refused() {
    let games = [40, 60].map(|start| Game::new(start, Rules::default()).unwrap());
    let live = LiveOdds::new(games, skills(), MatchFormat::every_leg(4).unwrap()).unwrap();
    let good = MatchState {
        legs: [3, 0],
        ..MatchState::new([40, 60], Side::First)
    };
    assert_eq!(live.at(&good).unwrap().win, 1.0);
    for bad in [
        MatchState {
            legs: [3, 1],
            ..good
        },
        MatchState {
            legs: [u32::MAX; 2],
            ..good
        },
        MatchState {
            sets: [0, 1],
            ..good
        },
        MatchState { darts: 0, ..good },
        MatchState {
            scores: [30, 60],
            ..good
        },
        MatchState::new([60, 60], Side::Second),
        MatchState::new([40, 0], Side::First),
    ] {
        assert!(live.at(&bad).is_err(), "{bad:?}");
    }
}

#[test]
fn a_league_gets_the_head_starts_of_each_pair() {
    let skills = [skills()[0], sigma(6.0).into(), sigma(45.0).into()];
    let double_in = Game::new(301, Rules::default().with_in(Rule::Double)).unwrap();
    for (game, format) in [
        (Game::default(), MatchFormat::new(3, 1)),
        (double_in, MatchFormat::every_leg(4)),
    ] {
        let format = format.unwrap();
        let league = Handicaps::new(game, &skills, format).unwrap();
        for (weaker, stronger) in [(0, 1), (2, 0), (2, 1)] {
            let odds = Odds::new(game, [skills[weaker], skills[stronger]], format).unwrap();
            assert_eq!(
                league.start(weaker, stronger),
                odds.head_start.map(|fair| fair.start)
            );
            assert_eq!(
                league.start(stronger, weaker),
                odds.head_start.map(|_| game.start())
            );
            assert_eq!(league.start(weaker, weaker), Some(game.start()));
        }
        assert_eq!(league.start(2, 1), None);
    }
}
