use std::collections::HashMap;

use proptest::prelude::*;

use super::targets::aims_by_target;
use super::*;
use crate::board::landing::PerLanding;
use crate::testing::{any_rules, assert_near, seeded, sigma};
use crate::{Bed, Effect, Game, Position, Route, Thrower};

fn best(planner: &LegPlanner, position: Position, preferred: &[&str]) -> String {
    let preferred: Vec<Bed> = preferred.iter().map(|bed| bed.parse().unwrap()).collect();
    planner.checkouts(position, &preferred).unwrap()[0]
        .route
        .to_string()
}

#[test]
fn the_routes_and_turns_agree_with_the_reference() {
    for (millimetres, turns, routes) in [
        (
            8.0,
            5.963,
            ["S1 D16", "S9 D16", "T19 D12", "T18 S18 D16", "T20 T20 D8"],
        ),
        (
            15.0,
            9.718,
            ["S1 D16", "S9 D16", "T19 D12", "T16 S16 D20", "T20 T20 D8"],
        ),
        (
            27.0,
            16.992,
            [
                "S17 D8",
                "S9 D16",
                "T14 S7 D16",
                "T16 S16 D20",
                "T19 T19 D11",
            ],
        ),
    ] {
        let planner = LegPlanner::new(Game::default(), sigma(millimetres));
        assert_near(
            planner.expected_turns(Position::new(501), &[]).unwrap(),
            turns,
            0.002,
        );
        let found = [33, 41, 81, 104, 136].map(|score| best(&planner, Position::new(score), &[]));
        assert_eq!(found, routes);
    }
}

#[test]
fn a_preference_never_splits_a_double() {
    let planner = LegPlanner::new(Game::default(), sigma(15.0));
    assert_eq!(best(&planner, Position::new(40), &["D16"]), "D20");
    assert_eq!(best(&planner, Position::new(41), &["D20"]), "S1 D20");
    assert_eq!(best(&planner, Position::new(80), &["D16"]), "T16 D16");
}

#[test]
fn a_player_who_never_misses_takes_the_shortest_route() {
    let planner = LegPlanner::new(Game::default(), sigma(0.1));
    assert_eq!(best(&planner, Position::new(100), &[]), "T20 D20");
    let set_up = planner.set_up(Position::new(501)).unwrap();
    assert_eq!(set_up.to_string(), "T20 T20 T20");
}

/// Simulates legs and returns their mean number of turns. The player follows `chart`. If the chart
/// has no route for a position, the player aims at the best bed.
fn thrown_turns(
    leg: &LegPlanner,
    millimetres: f64,
    chart: impl Fn(Position) -> Option<Route>,
) -> f64 {
    const LEGS: u64 = 40_000;
    let game = leg.planner().game();
    let aims = aims_by_target(game.rules(), sigma(millimetres).into());
    let (mut beds, mut turns) = (HashMap::new(), 0);
    for seed in 0..LEGS {
        // Each leg has its own seed, so both charts get the same random errors. That removes most
        // of the noise from the comparison.
        let mut thrower = Thrower::new(sigma(millimetres), seed);
        let mut position = Position::new(game.start());
        loop {
            turns += u32::from(position.darts() == 3);
            let route = || chart(position).unwrap_or_else(|| leg.set_up(position).unwrap());
            let bed = *beds.entry(position).or_insert_with(|| route().first());
            let outcome = game.play(position, thrower.throw(aims[bed.index()]).bed());
            if outcome.score == 0 {
                break;
            }
            position = outcome.next.unwrap_or(Position::new(outcome.score));
        }
    }
    f64::from(turns) / LEGS as f64
}

#[test]
fn with_real_throws_the_leg_chart_beats_the_turn_chart() {
    for millimetres in [8.0, 19.0, 40.0] {
        let game = Game::new(121, Default::default()).unwrap();
        let leg = LegPlanner::new(game, sigma(millimetres));
        let first = |checkouts: Vec<Checkout>| Some(checkouts.into_iter().next()?.route);
        let by_leg = thrown_turns(&leg, millimetres, |at| {
            first(leg.checkouts(at, &[]).unwrap())
        });
        let by_turn = thrown_turns(&leg, millimetres, |at| {
            first(leg.planner().checkouts(at, &[]).unwrap())
        });
        assert!(by_leg < by_turn, "σ {millimetres}: {by_leg} and {by_turn}");
        let best = leg.expected_turns(Position::new(121), &[]).unwrap();
        assert!(
            (0.99..1.05).contains(&(by_leg / best)),
            "σ {millimetres}: {by_leg}"
        );
    }
}

/// Returns the expected turns after this one, computed directly from the definition. `turns` holds
/// the expected turns from each score.
fn plain_turns(planner: &Planner, turns: &[f64], at: Position, beds: &[Bed]) -> f64 {
    let game = planner.game();
    let after = |landing, rest: &[Bed]| match game.throw(at.score(), landing) {
        Effect::Finishes => 0.0,
        Effect::Busts => turns[at.turn_start() as usize],
        Effect::Leaves(left) => (at.after_leaving(left)).map_or(turns[left as usize], |next| {
            plain_turns(planner, turns, next, rest)
        }),
    };
    let mut values = PerLanding::from_fn(|landing| after(landing, &[]));
    let [first, rest @ ..] = beds else {
        let means = Bed::all().map(|bed| planner.chances(at.score(), bed).mean_of(&values));
        return means.fold(f64::MAX, f64::min);
    };
    values[Some(*first)] = after(Some(*first), rest);
    planner.chances(at.score(), *first).mean_of(&values)
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn every_score_and_route_meets_bellmans_equation(
        rules in any_rules(),
        millimetres in 5.0..60.0,
        start in 30..150u32,
    ) {
        let game = Game::new(start, rules).unwrap();
        let leg = LegPlanner::new(game, sigma(millimetres));
        let turns = |score| leg.expected_turns(Position::new(score), &[]).unwrap_or_default();
        let turns: Vec<_> = (0..=start).map(turns).collect();
        for at in [start, start / 2].map(Position::new) {
            let checkouts = leg.checkouts(at, &[]).unwrap();
            prop_assert_eq!(checkouts.is_empty(), leg.planner().checkouts(at, &[]).unwrap().is_empty());
            let routes = checkouts.iter().take(2).map(|checkout| checkout.route.beds());
            for beds in routes.chain([&[][..]]) {
                let plain = 1.0 + plain_turns(leg.planner(), &turns, at, beds);
                assert_near(leg.expected_turns(at, beds).unwrap(), plain, 1e-3);
            }
        }
    }
}
