//! Every engine gives the same cells as the simple cell-by-cell code in `plain`.

use proptest::prelude::*;

use super::*;

proptest! {
    #![proptest_config(plain::seeded(40))]

    #[test]
    fn every_engine_of_the_plane_agrees_with_the_plain_stepper(
        rule in plain::any_life_like(),
        side in 0..60_usize,
        seed: u64,
        counts in prop::array::uniform3(0..14_u64),
        threads in 1..5_usize,
    ) {
        let pattern = soup(side, rule.clone(), seed);
        let start = pattern.cells().to_vec().into_iter().collect();
        let expected = plain::advance_unbounded(&start, &rule, counts.iter().sum());
        for engine in PLANE_ENGINES {
            let (end, _) = plain::on_threads(threads, || run(&pattern, Options::new().engine(engine), counts));
            prop_assert_eq!(&plain::Cells::from_iter(end.cells().to_vec()), &expected);
        }
    }

    #[test]
    fn a_bounded_grid_agrees_with_the_plain_stepper(
        rule in plain::any_life_like(),
        edges in plain::any_edges(),
        (width, height) in (plain::any_side(), 1..40_usize),
        seed: u64,
        counts in prop::array::uniform2(0..20_u64),
        threads in 1..5_usize,
    ) {
        let grid = plain::soup(width.max(1), height, 0.5, seed);
        let pattern = Pattern::from_grid(&grid, rule.clone(), edges).unwrap();
        let (end, _) = plain::on_threads(threads, || run(&pattern, Options::new(), counts));
        prop_assert_eq!(end.to_grid().unwrap(), plain::advance(&grid, &rule, edges, counts.iter().sum()));
    }

    #[test]
    fn a_huge_count_on_a_small_grid_agrees_with_the_cycle_that_the_plain_stepper_finds(
        rule in plain::any_life_like(),
        edges in plain::any_edges(),
        (width, height) in (1..5_usize, 1..5_usize),
        seed: u64,
        count in 1_u128 << 64..,
    ) {
        let mut history = vec![plain::soup(width, height, 0.5, seed)];
        let first_repeated = loop {
            let next = plain::step(&history[history.len() - 1], &rule, edges);
            match history.iter().position(|earlier| *earlier == next) {
                Some(generation) => break generation,
                None => history.push(next),
            }
        };
        let cycle = &history[first_repeated..];
        let expected = &cycle[((count - first_repeated as u128) % cycle.len() as u128) as usize];
        let pattern = Pattern::from_grid(&history[0], rule, edges).unwrap();
        prop_assert_eq!(&run(&pattern, Options::new(), [count]).0.to_grid().unwrap(), expected);
    }
}

proptest! {
    #![proptest_config(plain::seeded(3))]

    /// These patterns are too large for the plain stepper, and large enough to use several threads.
    #[test]
    fn the_engines_agree_with_each_other_on_large_patterns(
        rule in plain::any_life_like(),
        seed: u64,
        count in 17..40_usize,
        threads in 1..5_usize,
    ) {
        let pattern = soup(1100, rule.clone(), seed);
        let expected = run(&pattern, Options::new().engine(Engine::HashLife), [count]).0;
        let torus = Topology::Bounded(BoundedGrid::new(2500, 2500, Edges::Wrapped).unwrap());
        for topology in [Topology::Unbounded, torus] {
            let pattern = Pattern::new(pattern.cells().clone(), rule.clone(), topology).unwrap();
            let end = plain::on_threads(threads, || run(&pattern, Options::new(), [count])).0;
            let end = Pattern::new(end.cells().clone(), rule.clone(), Topology::Unbounded).unwrap();
            prop_assert_eq!(end.extent(), expected.extent());
            prop_assert!(end.to_grid() == expected.to_grid());
        }
    }
}

/// Runs `cells` on a square grid, checks them against the dense engine, and lists the engines used.
fn engines_in_grid(cells: &Cells, rule: &Rule, edges: Edges, count: u32) -> Vec<Engine> {
    let pattern = on_square(cells.clone(), rule, 675, edges);
    let (chosen, engines) = run(&pattern, Options::new(), [count]);
    let (forced, _) = run(&pattern, Options::new().engine(Engine::Dense), [count]);
    assert!(chosen.to_grid() == forced.to_grid());
    engines
}

#[test]
fn a_bounded_grid_is_on_tiles_while_little_of_it_is_busy() {
    use Engine::{Dense, Tiles};
    let (life, explosive) = (&Rule::CONWAY, &"B34/S34".parse().unwrap());
    let small = Cells::from_grid(&plain::soup(30, 30, 0.5, 1), &Point::new(-7, 13));
    let full = Cells::from_grid(&plain::soup(675, 675, 0.5, 1), &Point::new(-337, -337));
    for edges in [Edges::Dead, Edges::Wrapped] {
        assert_eq!(engines_in_grid(&small, life, edges, 6001), [Tiles]);
        assert_eq!(
            engines_in_grid(&small, explosive, edges, 6001),
            [Tiles, Dense]
        );
        assert!(engines_in_grid(&full, life, edges, 20_001).starts_with(&[Dense, Tiles]));
    }
}

#[test]
fn a_glider_on_a_large_torus_is_seen_to_repeat() {
    let glider = GLIDER.into_iter().collect();
    let pattern = on_square(glider, &Rule::CONWAY, 5120, Edges::Wrapped);
    let (end, engines) = run(&pattern, Options::new(), [(5120_u128 << 80) + 4]);
    assert_eq!(end.cells().to_vec(), GLIDER.map(|(x, y)| (x + 1, y + 1)));
    assert_eq!(engines, [Engine::Tiles]);
}
