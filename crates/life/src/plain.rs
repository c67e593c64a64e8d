//! Simple cell-by-cell steppers that tests compare the engines with, and random inputs for them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::pattern::Topology;
use crate::rule::FULL;
use crate::{Edges, Grid, Rule};

/// Live cells of the unbounded plane, as `(x, y)`.
pub(crate) type Cells = BTreeSet<(i64, i64)>;

/// The cells that are not in state 0, with their states.
pub(crate) type States = BTreeMap<(i64, i64), u8>;

pub(crate) const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
pub(crate) const GLIDER_GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

#[rustfmt::skip]
const NEIGHBOURS: [(i64, i64); 8] = [
    (-1, -1), (0, -1), (1, -1),
    (-1,  0),          (1,  0),
    (-1,  1), (0,  1), (1,  1),
];

pub(crate) fn step(grid: &Grid, rule: &Rule, edges: Edges) -> Grid {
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
            let state = rule.table().at_count(alive(x, y), around.count() as u8);
            next.set(x as usize, y as usize, state);
        }
    }
    next
}

pub(crate) fn advance(grid: &Grid, rule: &Rule, edges: Edges, generations: u64) -> Grid {
    (0..generations).fold(grid.clone(), |grid, _| step(&grid, rule, edges))
}

/// Advances `cells` on the unbounded plane by `generations`. The rule must not have `B0`.
pub(crate) fn advance_unbounded(cells: &Cells, rule: &Rule, generations: u64) -> Cells {
    (0..generations).fold(cells.clone(), |cells, _| {
        let mut counts: BTreeMap<_, u8> = cells.iter().map(|&cell| (cell, 0)).collect();
        for (x, y) in &cells {
            for (dx, dy) in NEIGHBOURS {
                *counts.entry((x + dx, y + dy)).or_default() += 1;
            }
        }
        counts.retain(|cell, count| rule.table().at_count(cells.contains(cell), *count));
        counts.into_keys().collect()
    })
}

/// Returns the cell that appears at (`x`, `y`), which may be across an edge of the grid.
fn seen_at(topology: Topology, x: i64, y: i64) -> Option<(i64, i64)> {
    match topology {
        Topology::Bounded(grid)
            if !topology.columns()?.contains(&x) || !topology.rows()?.contains(&y) =>
        {
            let (left, top) = (topology.columns()?.start, topology.rows()?.start);
            grid.glued_to((x - left, y - top))
                .map(|(x, y)| (x + left, y + top))
        }
        Topology::Strip(_) if topology.edges() == Edges::Wrapped => {
            let wrap = |cells: Option<Range<i64>>, at: i64| {
                cells.map_or(at, |cells| {
                    cells.start + (at - cells.start).rem_euclid(cells.end - cells.start)
                })
            };
            Some((wrap(topology.columns(), x), wrap(topology.rows(), y)))
        }
        _ => Some((x, y)),
    }
}

/// Advances by one generation under a rule of any family but `TwoState`, one cell at a time.
pub(crate) fn step_states(cells: &States, rule: &Rule, topology: Topology) -> States {
    let (automaton, range) = (rule.automaton().unwrap(), rule.range() as i64);
    let span = |axis: fn(&(i64, i64)) -> i64, limits: Option<Range<i64>>| {
        let live = || cells.keys().map(axis);
        limits.unwrap_or(live().min().unwrap_or(0) - range..live().max().unwrap_or(0) + range + 1)
    };
    let columns = span(|cell| cell.0, topology.columns());
    let rows = span(|cell| cell.1, topology.rows());
    let state = |x, y| seen_at(topology, x, y).and_then(|cell| cells.get(&cell).copied());
    let with_ring = |cells: &Range<i64>| cells.start - range..cells.end + range;
    let seen: Vec<Vec<u8>> = with_ring(&rows)
        .map(|y| {
            with_ring(&columns)
                .map(|x| state(x, y).unwrap_or(0))
                .collect()
        })
        .collect();
    let mut next = States::new();
    for (row, y) in (range..).zip(rows) {
        for (column, x) in (range..).zip(columns.clone()) {
            let neighbour = |dx, dy| seen[(row + dy) as usize][(column + dx) as usize];
            if let state @ 1.. = automaton.next_state(&neighbour) {
                next.insert((x, y), state);
            }
        }
    }
    next
}

/// Advances from `generation` by one, under any rule and topology, using the rule's truth table.
///
/// Under `B0`, `cells` and the result are the cells that differ from the background.
pub(crate) fn step_by_table(
    cells: &Cells,
    rule: &Rule,
    topology: Topology,
    generation: u64,
) -> Cells {
    let table = rule.table();
    let background = |generation: u64| table.get(0) && (table.get(FULL) || generation % 2 == 1);
    let reach = |axis: fn(&(i64, i64)) -> i64| {
        let live = || cells.iter().map(axis);
        live().min().unwrap_or(0) - 1..live().max().unwrap_or(0) + 2
    };
    let columns = topology.columns().unwrap_or_else(|| reach(|cell| cell.0));
    let rows = topology.rows().unwrap_or_else(|| reach(|cell| cell.1));
    let differs_next = |&(x, y): &(i64, i64)| {
        let block = (0..9).fold(0, |block, at| {
            let differs = seen_at(topology, x + at % 3 - 1, y + at / 3 - 1)
                .is_some_and(|cell| cells.contains(&cell));
            block << 1 | u16::from(differs != background(generation))
        });
        table.get(block) != background(generation + 1)
    };
    columns
        .flat_map(|x| rows.clone().map(move |y| (x, y)))
        .filter(differs_next)
        .collect()
}

/// Returns the index into a truth table of the 3 by 3 block whose live cells are `is_alive`.
pub(crate) fn block(is_alive: impl Fn(i64, i64) -> bool) -> u16 {
    (0..9).fold(0, |block, at| {
        block << 1 | u16::from(is_alive(at % 3 - 1, at / 3 - 1))
    })
}

pub(crate) fn any_rule() -> impl Strategy<Value = Rule> {
    const LETTERED: &str = "0?(1-?[ce])?(2-?[aceikn]{0,3})?(3-?[aceijknqry]{0,5})?\
        (4-?[aceijknqrtwyz]{0,6})?(5-?[aceijknqry]{0,5})?(6-?[aceikn]{0,3})?(7-?[ce])?8?";
    let spelling = prop_oneof![
        (LETTERED, LETTERED).prop_map(|(birth, survival)| format!("B{birth}/S{survival}")),
        "B[0-6]{0,4}/S[0-6]{0,4}H|B[0-4]{0,3}/S[0-4]{0,3}V|B[0-8]{0,4}/S[0-8]{0,4}",
        "B(2-?[omp]{0,2})?(3-?[omp]{0,2})?5?/S1?(3-?[omp]{0,2})?(4-?[omp]{0,2})?H",
        "MAP([A-Za-z0-9+/]{86}|[A-Za-z0-9+/]{22}|[A-Za-z0-9+/]{6})",
        (0..128).prop_map(|half| format!("W{}", 2 * half)),
    ];
    spelling.prop_map(|spelling| spelling.parse().unwrap())
}

/// Creates a grid whose cells are each alive with probability `density`.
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

/// Generates a Life-like rule without `B0`. One in three is Conway's, which has its own code.
pub(crate) fn any_life_like() -> impl Strategy<Value = Rule> {
    let random =
        any::<(u16, u16)>().prop_map(|(birth, survival)| Rule::life_like(birth & !1, survival));
    prop_oneof![1 => Just(Rule::CONWAY), 2 => random]
}

/// Generates a width or height. It is often small, or near a multiple of the word or vector size.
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

pub(crate) fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.unwrap().install(work)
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

/// A spaceship of Conway's rule.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Ship {
    /// It flies south-east.
    Glider,
    /// It flies east.
    Lightweight,
}

impl Ship {
    /// Returns `count` ships in random phases, with random gaps. They fly towards `(0, lane)`, and
    /// the first is about `lead` cells before it.
    pub(crate) fn stream(
        self,
        count: usize,
        lane: i64,
        lead: i64,
        seed: u64,
    ) -> impl Iterator<Item = (i64, i64)> {
        const LIGHTWEIGHT: [(i64, i64); 9] = [
            (0, 0),
            (3, 0),
            (4, 1),
            (0, 2),
            (4, 2),
            (1, 3),
            (2, 3),
            (3, 3),
            (4, 3),
        ];
        let (ship, slope): (Cells, _) = match self {
            Self::Glider => (GLIDER.into(), 1),
            Self::Lightweight => (LIGHTWEIGHT.into(), 0),
        };
        let phases = [0, 1, 2, 3].map(|phase| advance_unbounded(&ship, &Rule::CONWAY, phase));
        let (mut random, mut behind) = (ChaCha8Rng::seed_from_u64(seed), lead);
        (0..count).flat_map(move |_| {
            behind += random.random_range(10..40);
            let (left, top) = (-behind, lane - slope * behind);
            let phase = phases[random.random_range(0..4)].clone();
            phase.into_iter().map(move |(x, y)| (left + x, top + y))
        })
    }

    /// Returns two streams of `count` ships, side by side and `gap` cells apart, that fly in
    /// opposite directions.
    pub(crate) fn two_way_traffic(self, count: usize, gap: i64) -> Cells {
        let lead = -12 * count as i64;
        let oncoming = self.stream(count, gap, lead, 2).map(|(x, y)| (-x, -y));
        self.stream(count, 0, lead, 1).chain(oncoming).collect()
    }
}
