use proptest::prelude::*;

use super::planner::TIE;
use super::*;
use crate::board::landing::PerLanding;
use crate::testing::{any_rules, assert_near, seeded, sigma};
use crate::{Bed, Checkouts, Effect, Game, Position, Rule, Rules, Sigma};

fn planner(rules: Rules) -> Planner {
    Planner::new(Game::new(501, rules).unwrap(), Sigma::default())
}

#[track_caller]
fn check(planner: &Planner, score: u32, darts: u32, expected: Option<&str>) {
    let checkouts = planner.checkouts(Position::new(score).with_darts(darts), &[]);
    let best = checkouts
        .unwrap()
        .first()
        .map(|best| best.route.to_string());
    assert_eq!(best.as_deref(), expected, "{score} with {darts}");
}

#[test]
fn the_cases_that_apps_get_wrong() {
    let double_out = planner(Rules::default());
    check(&double_out, 101, 2, Some("T17 D25"));
    check(&double_out, 101, 1, None);
    check(&double_out, 110, 2, Some("T20 D25"));
    for score in [170, 99, 102, 103, 105, 106, 108, 109] {
        check(&double_out, score, 2, None);
    }
    for score in [159, 162, 163, 165, 166, 168, 169, 171, 501] {
        check(&double_out, score, 3, None);
    }
    check(
        &planner(Rules::default().with_out(Rule::Master)),
        21,
        1,
        Some("T7"),
    );
}

#[test]
fn a_player_who_never_misses_takes_the_shortest_route() {
    let planner = Planner::new(Game::default(), sigma(0.1));
    check(&planner, 40, 3, Some("D20"));
    check(&planner, 100, 3, Some("T20 D20"));
}

#[test]
fn a_preference_narrows_the_choice_only_if_it_can_be_met() {
    let planner = planner(Rules::default());
    let preferred = ["D12".parse().unwrap()];
    let [free, narrowed] = [&[][..], &preferred].map(|beds| planner.ranked(80, 3, beds));
    assert!(
        narrowed
            .iter()
            .all(|checkout| checkout.route.last() == preferred[0])
    );
    assert!(narrowed[0].chance < free[0].chance);
    assert_eq!(
        planner.ranked(170, 3, &preferred),
        planner.ranked(170, 3, &[])
    );
}

/// Computes the chance of `route` directly from the definition, by listing every other route.
fn plain_chance(planner: &Planner, score: u32, darts: u32, route: &[Bed]) -> f64 {
    let value = PerLanding::from_fn(|landing| match planner.game().throw(score, landing) {
        Effect::Finishes => 1.0,
        Effect::Leaves(left) if landing == Some(route[0]) => {
            plain_chance(planner, left, darts - 1, &route[1..])
        }
        Effect::Leaves(left) if darts > 1 => plain_best(planner, left, darts - 1).unwrap_or(0.0),
        _ => 0.0,
    });
    planner.chances(score, route[0]).mean_of(&value)
}

fn plain_best(planner: &Planner, score: u32, darts: u32) -> Option<f64> {
    let mut rules = planner.game().rules();
    if score != planner.game().start() {
        rules = rules.with_in(Rule::Straight);
    }
    let routes = Checkouts::new(rules)
        .with_darts(darts)
        .with_order(true)
        .list(score);
    let chances = routes
        .unwrap()
        .map(|route| plain_chance(planner, score, darts, route.beds()));
    chances.reduce(f64::max)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_best_route_is_the_best_of_all_that_are_listed(
        rules in any_rules(),
        millimetres in 5.0..60.0,
        (darts, score) in prop_oneof![(1..=2u32, 4..=110u32), (Just(3), 150..=180u32)],
        is_unopened: bool,
    ) {
        let game = Game::new(if is_unopened { score } else { 501 }, rules).unwrap();
        let planner = Planner::new(game, sigma(millimetres));
        let checkouts = planner.ranked(score, darts, &[]);
        let expected = plain_best(&planner, score, darts);
        prop_assert_eq!(checkouts.is_empty(), expected.is_none());
        if let Some(expected) = expected {
            assert_near(checkouts[0].chance, expected, TIE);
        }
        for Checkout { route, chance } in planner.ranked(score, darts, &[Bed::INNER_BULL]).iter().take(2) {
            assert_near(*chance, plain_chance(&planner, score, darts, route.beds()), TIE);
        }
    }
}
