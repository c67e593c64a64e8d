use proptest::prelude::*;

use super::*;
use crate::{Rule, plain};

/// Advances by `legs[0]` and then by `legs[1]` generations, to test resuming at any generation.
fn check(grid: &Grid, rule: &Rule, edges: Edges, threads: usize, legs: [u64; 2]) {
    let expected = plain::advance(grid, rule, edges, legs.iter().sum());
    for kernel in Kernel::best_and_baseline(rule) {
        let end = plain::on_threads(threads, || {
            let mut dense = Dense::new(grid, kernel, edges);
            legs.into_iter()
                .for_each(|generations| dense.advance(generations));
            dense.to_grid()
        });
        assert!(end == expected);
    }
}

proptest! {
    #![proptest_config(plain::seeded(100))]

    #[test]
    fn any_width_agrees_with_the_plain_stepper(
        (width, height) in (plain::any_side(), 0..12_usize),
        rule in plain::any_life_like(),
        edges in plain::any_edges(),
        threads in 1..5_usize,
        legs in prop::array::uniform2(0..24_u64),
        seed: u64,
    ) {
        check(&plain::soup(width, height, 0.4, seed), &rule, edges, threads, legs);
    }

    #[test]
    fn any_height_agrees_with_the_plain_stepper(
        (width, height) in (0..20_usize, plain::any_side()),
        rule in plain::any_life_like(),
        edges in plain::any_edges(),
        legs in prop::array::uniform2(0..12_u64),
        seed: u64,
    ) {
        check(&plain::soup(width, height, 0.4, seed), &rule, edges, 1, legs);
    }
}

proptest! {
    #![proptest_config(plain::seeded(6))]

    /// These grids are wide enough to be shared among threads.
    #[test]
    fn threads_agree_with_the_plain_stepper(
        (width, height) in (3100..4200_usize, 3..20_usize),
        rule in plain::any_life_like(),
        edges in plain::any_edges(),
        threads in 2..5_usize,
        seed: u64,
    ) {
        check(&plain::soup(width, height, 0.4, seed), &rule, edges, threads, [35, 16]);
    }
}

#[test]
fn a_glider_comes_home_round_a_torus_of_many_strips_and_panels() {
    let mut grid = Grid::new(600, 600).unwrap();
    for (x, y) in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)] {
        grid.set(x, y, true);
    }
    let mut dense = Dense::new(&grid, &Rule::CONWAY, Edges::Wrapped);
    dense.advance(1200);
    assert_eq!(dense.to_grid().live_cells().next(), Some((301, 300)));
    dense.advance(1200);
    assert!(dense.to_grid() == grid);
}

#[test]
fn panels_cover_the_grid_and_are_wider_than_their_margins() {
    for width in 1..2000 {
        for threads in [1, 2, 3, 64] {
            let mut covered = 0;
            for columns in cut(width, threads) {
                assert_eq!((columns.start, columns.start % WORD_BITS), (covered, 0));
                assert!(columns.len() >= Dense::PASS.min(width));
                covered = columns.end;
            }
            assert_eq!(covered, width);
        }
    }
}
