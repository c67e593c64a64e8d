//! The plain cell-by-cell stepper that tests compare every engine with, and random inputs for it.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Edges, Grid, Rule};

/// Live cells of the unbounded plane, as `(x, y)`.
pub(crate) type Cells = BTreeSet<(i64, i64)>;

#[rustfmt::skip]
const NEIGHBOURS: [(i64, i64); 8] = [
    (-1, -1), (0, -1), (1, -1),
    (-1,  0),          (1,  0),
    (-1,  1), (0,  1), (1,  1),
];

pub(crate) fn lives(rule: Rule, alive: bool, neighbours: u8) -> bool {
    if alive {
        rule.survives(neighbours)
    } else {
        rule.is_born(neighbours)
    }
}

/// The next generation of a bounded grid.
pub(crate) fn step(grid: &Grid, rule: Rule, edges: Edges) -> Grid {
    let (width, height) = (grid.width() as i64, grid.height() as i64);
    let alive = |x: i64, y: i64| {
        let inside = (0..width).contains(&x) && (0..height).contains(&y);
        (inside || edges == Edges::Wrapped)
            && grid.get(x.rem_euclid(width) as usize, y.rem_euclid(height) as usize)
    };
    let mut next = grid.clone();
    for y in 0..height {
        for x in 0..width {
            let around = NEIGHBOURS.iter().filter(|(dx, dy)| alive(x + dx, y + dy));
            let state = lives(rule, alive(x, y), around.count() as u8);
            next.set(x as usize, y as usize, state);
        }
    }
    next
}

/// A bounded grid, so many generations on.
pub(crate) fn advance(grid: &Grid, rule: Rule, edges: Edges, generations: u64) -> Grid {
    (0..generations).fold(grid.clone(), |grid, _| step(&grid, rule, edges))
}

/// The next generation of the unbounded plane, for a rule without `B0`.
pub(crate) fn step_unbounded(cells: &Cells, rule: Rule) -> Cells {
    let mut counts: BTreeMap<_, u8> = cells.iter().map(|&cell| (cell, 0)).collect();
    for (x, y) in cells {
        for (dx, dy) in NEIGHBOURS {
            *counts.entry((x + dx, y + dy)).or_default() += 1;
        }
    }
    counts.retain(|cell, count| lives(rule, cells.contains(cell), *count));
    counts.into_keys().collect()
}

/// The unbounded plane, so many generations on.
pub(crate) fn advance_unbounded(cells: &Cells, rule: Rule, generations: u64) -> Cells {
    (0..generations).fold(cells.clone(), |cells, _| step_unbounded(&cells, rule))
}

/// A grid whose cells are each alive with probability `density`.
pub(crate) fn soup(width: usize, height: usize, density: f64, seed: u64) -> Grid {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut grid = Grid::new(width, height).unwrap();
    for y in 0..height {
        for x in 0..width {
            grid.set(x, y, random.random_bool(density));
        }
    }
    grid
}

/// Any rule. Conway's comes often, as it has a circuit of its own.
pub(crate) fn any_rule() -> impl Strategy<Value = Rule> {
    rules_born_from(0)
}

/// Any rule that the unbounded plane can run.
pub(crate) fn any_rule_without_b0() -> impl Strategy<Value = Rule> {
    rules_born_from(1)
}

fn rules_born_from(fewest: u8) -> impl Strategy<Value = Rule> {
    let random = any::<(u16, u16)>().prop_map(move |(birth, survival)| {
        let birth = (fewest..=8).filter(|count| birth >> count & 1 == 1);
        let survival = (0..=8).filter(|count| survival >> count & 1 == 1);
        Rule::new(birth, survival).unwrap()
    });
    prop_oneof![1 => Just(Rule::CONWAY), 2 => random]
}

/// The length of a side: short, or next to a multiple of a word or of a vector.
pub(crate) fn any_side() -> impl Strategy<Value = usize> {
    let boundary = prop::sample::select(&[64, 128, 192, 256, 512, 768]);
    prop_oneof![
        0..40_usize,
        0..800_usize,
        (boundary, 0..5_usize).prop_map(|(boundary, offset)| boundary + offset - 2),
    ]
}

pub(crate) fn any_edges() -> impl Strategy<Value = Edges> {
    prop_oneof![Just(Edges::Dead), Just(Edges::Wrapped)]
}

/// Settings for a property test that tries the same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
