use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Layout, Preset, Recipe};
use crate::Map;
use crate::solve::Solver;

fn small() -> Recipe {
    Preset::Small.into()
}

fn map(recipe: &Recipe, seed: u64) -> Map {
    Map::read(recipe.generate(seed).unwrap().to_string().as_bytes()).unwrap()
}

#[track_caller]
fn check_refused(recipe: &Recipe, expected: &str) {
    assert_eq!(recipe.generate(1).unwrap_err().to_string(), expected);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_map_follows_its_recipe_and_can_be_won(
        (rows, columns) in (3..24_u32, 3..24_u32),
        layout in prop::sample::select(&[Layout::Open, Layout::Maze][..]),
        (share, density) in (0.0..=1.0, 0.0..=1.0),
        (weapons, fewest) in (1..6_u32, 1..4_u32),
        seed: u64,
    ) {
        let walls = small().rows(rows).columns(columns).layout(layout).loops(share).pillars(share);
        let map = map(&walls.density(density).weapons(weapons).weaknesses(fewest..=4), seed);
        prop_assert_eq!((map.rows(), map.columns()), (rows, columns));
        prop_assert_eq!(map.arsenal().weapons().len(), weapons as usize);
        prop_assert!(map.warnings().is_empty());
        // The solver returns a plan only after the judge has accepted it.
        prop_assert!(Solver::new().effort(0.0).solve(&map).is_ok());
        let allowed = fewest.min(weapons) as usize..=4;
        prop_assert!(map.zombies().all(|zombie| allowed.contains(&map.weaknesses(zombie).len())));
    }
}

#[test]
fn zombies_come_in_the_number_asked_for() {
    let hall = small().layout(Layout::Open).rows(5).columns(6);
    let zombies = |recipe: Recipe| map(&recipe, 1).zombies().len();
    assert_eq!(zombies(hall.clone().zombies(7)), 7);
    assert_eq!(zombies(hall.clone().density(0.5)), 5);
    assert_eq!(zombies(hall.clone().density(1.0)), 10);
    check_refused(
        &hall.zombies(11),
        "too many zombies: the floor has room for 10, not 11",
    );
}

#[test]
fn seeds_give_different_maps() {
    assert_ne!(map(&small(), 1), map(&small(), 2));
}

#[test]
fn an_impossible_recipe_is_refused() {
    check_refused(
        &small().rows(2),
        "expected the number of rows from 3 to 200000000, found 2",
    );
    check_refused(
        &small().density(f64::NAN),
        "expected the density from 0 to 1, found NaN",
    );
    check_refused(
        &small().weapons(0),
        "expected the number of weapons from 1 to 1000000, found 0",
    );
    check_refused(
        &small().weaknesses(0..=2),
        "expected the fewest weaknesses from 1 to 1000000, found 0",
    );
}

#[test]
fn a_map_too_large_to_read_is_refused() {
    let square = |side| small().rows(side).columns(side);
    check_refused(
        &square(20_000),
        "the map could have 400000000 cells, past the limit of 200000000",
    );
    check_refused(
        &square(10_002),
        "the map could have 35000000 zombies, past the limit of 20000000",
    );
    check_refused(
        &square(10_002).density(0.2),
        "the map could have 60000000 weaknesses, past the limit of 50000000",
    );
}
