use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Zombies::{Count, Density};
use super::{Layout, Preset, Recipe};
use crate::Map;
use crate::solve::Solver;

fn small() -> Recipe {
    Preset::Small.into()
}

fn map(recipe: &Recipe, seed: u64) -> Map {
    Map::read(recipe.generate(seed).unwrap().to_string().as_bytes()).unwrap()
}

/// Applies `change` to the recipe of a small map, and returns the error from generating it.
fn refusal(change: impl FnOnce(&mut Recipe)) -> String {
    let mut recipe = small();
    change(&mut recipe);
    recipe.generate(1).unwrap_err().to_string()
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
        let (loops, pillars, zombies, weaknesses) = (share, share, Density(density), fewest..=4);
        let recipe =
            Recipe { rows, columns, layout, loops, pillars, zombies, weapons, weaknesses, ..small() };
        let map = map(&recipe, seed);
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
    let mut hall = small();
    (hall.layout, hall.rows, hall.columns) = (Layout::Open, 5, 6);
    let with = |zombies| Recipe {
        zombies,
        ..hall.clone()
    };
    for (zombies, expected) in [(Count(7), 7), (Density(0.5), 5), (Density(1.0), 10)] {
        assert_eq!(map(&with(zombies), 1).zombies().len(), expected);
    }
    let error = with(Count(11)).generate(1).unwrap_err().to_string();
    assert_eq!(error, "too many zombies: the floor has room for 10, not 11");
}

#[test]
fn seeds_give_different_maps() {
    assert_ne!(map(&small(), 1), map(&small(), 2));
}

#[test]
fn an_impossible_recipe_is_refused() {
    let errors = [
        refusal(|recipe| recipe.rows = 2),
        refusal(|recipe| recipe.zombies = Density(f64::NAN)),
        refusal(|recipe| recipe.weapons = 0),
        refusal(|recipe| recipe.weaknesses = 0..=2),
    ];
    let expected = [
        "expected the number of rows from 3 to 200000000, found 2",
        "expected the density from 0 to 1, found NaN",
        "expected the number of weapons from 1 to 1000000, found 0",
        "expected the fewest weaknesses from 1 to 1000000, found 0",
    ];
    assert_eq!(errors, expected);
}

#[test]
fn a_map_too_large_to_read_is_refused() {
    for (side, density, count, limit) in [
        (20_000, 0.35, "400000000 cells", 200_000_000),
        (10_002, 0.35, "35000000 zombies", 20_000_000),
        (10_002, 0.2, "60000000 weaknesses", 50_000_000),
    ] {
        let error = refusal(|recipe| {
            (recipe.rows, recipe.columns, recipe.zombies) = (side, side, Density(density));
        });
        let expected = format!("the map could have {count}, past the limit of {limit}");
        assert_eq!(error, expected);
    }
}
