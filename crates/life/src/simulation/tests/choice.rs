//! The selector chooses the right engine for each kind of pattern.

use super::*;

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
    use Engine::{Dense, HashLife, Tiles};
    use SimulationError::{NeedsBoundedGrid, NeedsUnboundedPlane, UnsuitedToTiles};
    let empty = |side, edges| on_square(Cells::default(), &Rule::CONWAY, side, edges);
    for (pattern, engine, refusal) in [
        (
            empty(8, Edges::Wrapped),
            HashLife,
            NeedsUnboundedPlane(HashLife),
        ),
        (empty(7, Edges::Dead), Tiles, UnsuitedToTiles),
        (on_plane(GLIDER), Dense, NeedsBoundedGrid(Dense)),
    ] {
        let options = Options::new().engine(engine);
        assert_eq!(Simulation::new(&pattern, options).unwrap_err(), refusal);
    }
}
