use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::*;

use super::*;
use crate::pattern::Point;
use crate::{Edges, Grid, Rule, plain};

const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
const R_PENTOMINO: [(i64, i64); 5] = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)];
const PLANE_ENGINES: [Option<Engine>; 3] = [None, Some(Engine::Tiles), Some(Engine::HashLife)];

fn on_plane(cells: impl IntoIterator<Item = (i64, i64)>) -> Pattern {
    Pattern::new(
        cells.into_iter().collect(),
        Rule::CONWAY,
        Topology::Unbounded,
    )
    .unwrap()
}

fn soup(side: usize, rule: Rule, seed: u64) -> Pattern {
    let cells = Cells::from_grid(&plain::soup(side, side, 0.5, seed), &Point::new(-9, 50));
    Pattern::new(cells, rule, Topology::Unbounded).unwrap()
}

/// A glider at every multiple of `spacing` in a square of so many a side.
fn fleet(side: i64, spacing: i64) -> Pattern {
    let places = (0..side * side).map(|index| (index % side * spacing, index / side * spacing));
    on_plane(places.flat_map(|(left, top)| GLIDER.map(|(x, y)| (left + x, top + y))))
}

/// The pattern after each count in turn, and the engines that had it, in order.
fn run<N: Into<BigUint>>(
    pattern: &Pattern,
    options: Options,
    counts: impl IntoIterator<Item = N>,
) -> (Pattern, Vec<Engine>) {
    let mut simulation = Simulation::new(pattern, options).unwrap();
    let (mut engines, mut expected) = (Vec::new(), pattern.generation().clone());
    for count in counts.into_iter().map(Into::into) {
        expected += &count;
        let note_engine = |progress: &Progress| {
            engines.push(progress.engine());
            Continue(())
        };
        simulation.advance(count, note_engine).unwrap();
    }
    assert_eq!(simulation.pattern().generation(), &expected);
    engines.dedup();
    (simulation.pattern(), engines)
}

fn any_threads() -> impl Strategy<Value = NonZeroUsize> {
    (1..5_usize).prop_map(|threads| NonZeroUsize::new(threads).unwrap())
}

proptest! {
    #![proptest_config(plain::seeded(40))]

    #[test]
    fn every_engine_of_the_plane_agrees_with_the_plain_stepper(
        rule in plain::any_rule_without_b0(),
        side in 0..60_usize,
        seed: u64,
        counts in prop::array::uniform3(0..14_u64),
        threads in any_threads(),
    ) {
        let pattern = soup(side, rule, seed);
        let start = pattern.cells().to_vec().into_iter().collect();
        let expected = plain::advance_unbounded(&start, rule, counts.iter().sum());
        for engine in PLANE_ENGINES {
            let (end, _) = run(&pattern, Options::new().engine(engine).threads(threads), counts);
            prop_assert_eq!(&plain::Cells::from_iter(end.cells().to_vec()), &expected);
        }
    }

    #[test]
    fn a_bounded_grid_agrees_with_the_plain_stepper(
        rule in plain::any_rule(),
        edges in plain::any_edges(),
        (width, height) in (plain::any_side(), 1..40_usize),
        seed: u64,
        counts in prop::array::uniform2(0..20_u64),
        threads in any_threads(),
    ) {
        let grid = plain::soup(width.max(1), height, 0.5, seed);
        let pattern = Pattern::from_grid(&grid, rule, edges).unwrap();
        let (end, _) = run(&pattern, Options::new().threads(threads), counts);
        prop_assert_eq!(end.to_grid().unwrap(), plain::advance(&grid, rule, edges, counts.iter().sum()));
    }

    #[test]
    fn a_huge_count_on_a_small_grid_agrees_with_the_cycle_that_the_plain_stepper_finds(
        rule in plain::any_rule(),
        edges in plain::any_edges(),
        (width, height) in (1..5_usize, 1..5_usize),
        seed: u64,
        count in 1_u128 << 64..,
    ) {
        let mut history = vec![plain::soup(width, height, 0.5, seed)];
        let first_repeated = loop {
            let next = plain::step(&history[history.len() - 1], rule, edges);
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

    /// Too large for the plain stepper, and large enough to be shared among threads.
    #[test]
    fn the_engines_agree_with_each_other_on_large_patterns(
        rule in plain::any_rule_without_b0(),
        seed: u64,
        count in 17..40_usize,
        threads in any_threads(),
    ) {
        let pattern = soup(1100, rule, seed);
        let expected = run(&pattern, Options::new().engine(Engine::HashLife), [count]).0;
        let torus = Topology::Bounded(crate::pattern::BoundedGrid::new(2500, 2500, Edges::Wrapped).unwrap());
        for topology in [Topology::Unbounded, torus] {
            let pattern = Pattern::new(pattern.cells().clone(), rule, topology).unwrap();
            let end = run(&pattern, Options::new().threads(threads), [count]).0;
            let end = Pattern::new(end.cells().clone(), rule, Topology::Unbounded).unwrap();
            prop_assert_eq!(end.extent(), expected.extent());
            prop_assert!(end.to_grid() == expected.to_grid());
        }
    }
}

/// The engines chosen for cells in a square grid, which must agree with the dense engine alone.
fn engines_in_grid(
    cells: &Cells,
    rule: Rule,
    side: usize,
    edges: Edges,
    count: u32,
) -> Vec<Engine> {
    let world = crate::pattern::BoundedGrid::new(side, side, edges).unwrap();
    let pattern = Pattern::new(cells.clone(), rule, Topology::Bounded(world)).unwrap();
    let (chosen, engines) = run(&pattern, Options::new(), [count]);
    let (forced, _) = run(&pattern, Options::new().engine(Engine::Dense), [count]);
    assert!(chosen.to_grid() == forced.to_grid());
    engines
}

#[test]
fn a_bounded_grid_is_on_tiles_while_little_of_it_is_busy() {
    use Engine::{Dense, Tiles};
    let (life, explosive) = (Rule::CONWAY, "B34/S34".parse().unwrap());
    let small = Cells::from_grid(&plain::soup(30, 30, 0.5, 1), &Point::new(-7, 13));
    let full = Cells::from_grid(&plain::soup(675, 675, 0.5, 1), &Point::new(-337, -337));
    for edges in [Edges::Dead, Edges::Wrapped] {
        assert_eq!(engines_in_grid(&small, life, 675, edges, 6001), [Tiles]);
        assert_eq!(
            engines_in_grid(&small, explosive, 675, edges, 6001),
            [Tiles, Dense]
        );
        assert!(engines_in_grid(&full, life, 675, edges, 20_001).starts_with(&[Dense, Tiles]));
    }
}

#[test]
fn a_glider_on_a_large_torus_is_seen_to_repeat() {
    let torus = crate::pattern::BoundedGrid::new(5120, 5120, Edges::Wrapped).unwrap();
    let pattern = Pattern::new(
        GLIDER.into_iter().collect(),
        Rule::CONWAY,
        Topology::Bounded(torus),
    )
    .unwrap();
    let (end, engines) = run(&pattern, Options::new(), [(5120_u128 << 80) + 4]);
    assert_eq!(end.cells().to_vec(), GLIDER.map(|(x, y)| (x + 1, y + 1)));
    assert_eq!(engines, [Engine::Tiles]);
}

#[test]
fn a_soup_stays_on_tiles() {
    assert_eq!(
        run(&soup(700, Rule::CONWAY, 1), Options::new(), [2000_u32]).1,
        [Engine::Tiles]
    );
}

#[test]
fn a_repetitive_pattern_never_leaves_hashlife() {
    assert_eq!(
        run(&fleet(100, 32), Options::new(), [1_u32 << 20]).1,
        [Engine::HashLife]
    );
}

#[test]
fn a_soup_reaches_hashlife_once_it_settles_and_loses_no_cell_in_the_moves() {
    let pattern = soup(800, Rule::CONWAY, 2);
    let (chosen, engines) = run(&pattern, Options::new(), [1_u64 << 40]);
    assert!(
        engines.ends_with(&[Engine::Tiles, Engine::HashLife]),
        "{engines:?}"
    );
    let forced = run(
        &pattern,
        Options::new().engine(Engine::HashLife),
        [1_u64 << 40],
    )
    .0;
    assert_eq!(chosen.cells().to_vec(), forced.cells().to_vec());
}

#[test]
fn a_pattern_that_grows_in_an_orderly_way_ends_on_hashlife() {
    let rule = "B12345678/S012345678".parse().unwrap();
    let seed = Pattern::new([(0, 0)].into_iter().collect(), rule, Topology::Unbounded).unwrap();
    let (end, engines) = run(&seed, Options::new(), [10_000_u32]);
    assert_eq!(engines.last(), Some(&Engine::HashLife));
    assert_eq!(end.cells().population(), 20_001_u32.pow(2).into());
}

#[test]
fn short_advances_add_up_to_a_trial_of_hashlife() {
    let (end, engines) = run(&on_plane(GLIDER), Options::new(), [8_u8; 20_000]);
    assert!(
        engines.starts_with(&[Engine::Tiles, Engine::HashLife]),
        "{engines:?}"
    );
    assert_eq!(
        end.cells().bounds().unwrap().top_left(),
        &Point::new(40_000, 40_000)
    );
}

#[test]
fn the_largest_count_is_reached_and_the_next_is_refused() {
    let most = BigUint::from(1_u8) << Simulation::MAX_GENERATIONS_LOG2;
    let end = run(&on_plane(R_PENTOMINO), Options::new(), [most.clone()]).0;
    assert_eq!(end.cells().population(), 116_u8.into());
    assert_eq!(end.cells().bounds().unwrap().width().bits(), 999);

    let mut simulation = Simulation::new(&end, Options::new()).unwrap();
    assert_eq!(
        simulation.advance(most + 1_u8, |_| Continue(())),
        Err(SimulationError::TooManyGenerations)
    );
}

#[test]
fn every_engine_takes_a_blinker_and_an_empty_plane_any_distance() {
    let count = || [BigUint::from(3_u8).pow(100)];
    for engine in PLANE_ENGINES {
        let options = || Options::new().engine(engine);
        let end = run(&on_plane([(0, 0), (1, 0), (2, 0)]), options(), count()).0;
        assert_eq!(end.cells().to_vec(), [(1, -1), (1, 0), (1, 1)]);
        assert!(run(&on_plane([]), options(), count()).0.cells().is_empty());
    }
}

#[test]
fn a_cancelled_simulation_stands_at_a_true_generation_and_goes_on() {
    let plane = soup(200, Rule::CONWAY, 3);
    let torus =
        Pattern::from_grid(&plain::soup(200, 200, 0.5, 3), Rule::CONWAY, Edges::Wrapped).unwrap();
    for (pattern, engine) in [
        (&plane, Engine::Tiles),
        (&plane, Engine::HashLife),
        (&torus, Engine::Dense),
    ] {
        let mut simulation = Simulation::new(pattern, Options::new().engine(engine)).unwrap();
        let mut reported = BigUint::ZERO;
        let ending = simulation.advance(1_000_000_u32, |progress| {
            reported.clone_from(progress.generation());
            if progress.fraction() > 0.0005 {
                Break(())
            } else {
                Continue(())
            }
        });
        assert_eq!(ending, Err(SimulationError::Cancelled));
        assert_eq!(simulation.generation(), &reported);
        simulation.advance(5_u8, |_| Continue(())).unwrap();
        let expected = run(pattern, Options::new(), [reported + 5_u8]).0;
        assert_eq!(
            simulation.pattern().cells().to_vec(),
            expected.cells().to_vec()
        );
    }
}

#[test]
fn a_pattern_that_outgrows_the_memory_stops_at_a_true_generation() {
    let pattern = soup(20, "B2/S".parse().unwrap(), 4);
    for engine in PLANE_ENGINES {
        let mut simulation =
            Simulation::new(&pattern, Options::new().engine(engine).memory(1 << 20)).unwrap();
        let ending = simulation.advance(1_000_000_u32, |_| Continue(()));
        assert!(
            matches!(ending, Err(SimulationError::OutOfMemory(_))),
            "{ending:?}"
        );
        let expected = run(&pattern, Options::new(), [simulation.generation().clone()]).0;
        assert_eq!(
            simulation.pattern().cells().to_vec(),
            expected.cells().to_vec()
        );
    }
}

#[test]
fn a_pattern_too_large_for_tiles_goes_to_hashlife() {
    let far_apart = on_plane(
        GLIDER
            .into_iter()
            .flat_map(|(x, y)| [(x + i64::MIN, y), (x, y)]),
    );
    let crowded = fleet(100, 64);
    let options = || Options::new().memory(1 << 20);
    for (pattern, refusal) in [
        (far_apart, SimulationError::TooWideForTiles),
        (crowded, SimulationError::OutOfMemory(Engine::Tiles)),
    ] {
        let (end, engines) = run(&pattern, options(), [1_u8]);
        assert_eq!(engines, [Engine::HashLife]);
        assert_eq!(end.cells().population(), pattern.cells().population());
        assert_eq!(
            Simulation::new(&pattern, options().engine(Engine::Tiles)).unwrap_err(),
            refusal
        );
    }
}

#[test]
fn an_engine_is_refused_for_a_world_it_cannot_run() {
    let refusal = |pattern: &Pattern, engine| {
        Simulation::new(pattern, Options::new().engine(engine)).unwrap_err()
    };
    let torus =
        Pattern::from_grid(&Grid::new(8, 8).unwrap(), Rule::CONWAY, Edges::Wrapped).unwrap();
    assert_eq!(
        refusal(&torus, Engine::HashLife),
        SimulationError::NeedsUnboundedPlane(Engine::HashLife)
    );
    for (side, rule) in [(7, Rule::CONWAY), (8, "B0/S".parse().unwrap())] {
        let grid = Pattern::from_grid(&Grid::new(side, side).unwrap(), rule, Edges::Dead).unwrap();
        assert_eq!(
            refusal(&grid, Engine::Tiles),
            SimulationError::UnsuitedToTiles
        );
    }
    assert_eq!(
        refusal(&on_plane(GLIDER), Engine::Dense),
        SimulationError::NeedsBoundedGrid(Engine::Dense)
    );
}
