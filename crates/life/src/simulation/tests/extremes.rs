//! Tests huge numbers of generations, cancelled runs, and low memory limits.

use super::*;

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
            if reported > 500_u32.into() {
                Break(())
            } else {
                Continue(())
            }
        });
        assert_eq!(ending, Err(SimulationError::Cancelled));
        assert_eq!(simulation.generation(), &reported);
        simulation.advance(5_u8, |_| Continue(())).unwrap();
        let expected = run(pattern, Options::new(), [reported + 5_u8]).0;
        assert_eq!(simulation.pattern(), expected);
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
        assert_eq!(simulation.pattern(), expected);
    }
}

#[test]
fn tiles_keep_to_their_memory_in_a_bounded_grid() {
    let rule = "B12345678/S012345678".parse().unwrap();
    let pattern = on_square([(0, 0)].into_iter().collect(), &rule, 2048, Edges::Dead);
    let options = || Options::new().memory(1 << 16);

    let mut simulation = Simulation::new(&pattern, options().engine(Engine::Tiles)).unwrap();
    assert_eq!(
        simulation.advance(500_u32, |_| Continue(())),
        Err(SimulationError::OutOfMemory(Engine::Tiles))
    );
    let side = simulation.generation() * 2_u8 + 1_u8;
    assert_eq!(simulation.pattern().cells().population(), side.pow(2));

    let (end, engines) = run(&pattern, options(), [500_u32]);
    assert_eq!(engines, [Engine::Tiles, Engine::Dense]);
    assert_eq!(end.cells().population(), 1001_u32.pow(2).into());
}

#[test]
fn a_flat_grid_can_be_stopped_as_soon_as_a_grid_of_its_padded_height() {
    let first_stop = |height| {
        let grid = Grid::new(1 << 15, height).unwrap();
        let pattern = Pattern::from_grid(&grid, Rule::CONWAY, Edges::Wrapped).unwrap();
        let options = Options::new().engine(Engine::Dense);
        let mut simulation = Simulation::new(&pattern, options).unwrap();
        let ending = simulation.advance(2000_u32, |_| Break(()));
        assert_eq!(ending, Err(SimulationError::Cancelled));
        simulation.generation().clone()
    };
    assert_eq!(first_stop(1), first_stop(256));
}

#[test]
fn a_simulation_goes_back_as_far_as_its_last_edit() {
    let mut simulation = Simulation::new(&on_plane(GLIDER), Options::new()).unwrap();
    simulation.advance(4_u8, |_| Continue(())).unwrap();
    simulation.set_cells([Point::new(50, 0)], true).unwrap();
    let edited = simulation.pattern();
    assert_eq!(edited.cells().population(), 6_u8.into());
    let mut go_to = |generation: u8| simulation.advance_to(&generation.into(), |_| Continue(()));
    let too_early = Err(SimulationError::BeforeStart(4_u8.into()));
    assert_eq!([go_to(40), go_to(3), go_to(4)], [Ok(()), too_early, Ok(())]);
    assert_eq!(simulation.pattern(), edited);
}
