//! Tests every kind of rule on every kind of grid, with every engine that supports them.

use proptest::prelude::*;

use super::*;

pub(super) fn any_topology() -> impl Strategy<Value = Topology> {
    const SHAPES: [&str; 15] = [
        "P0,0", "P0,0", "P0,0", "PW,H", "TW,H", "TW+3,H", "TW,H-2", "KW*,H", "KW,H*+1", "CW,H",
        "SH", "TW,0", "T0,H", "PW,0", "P0,H",
    ];
    let side = || prop_oneof![1..12, 1..70];
    (prop::sample::select(&SHAPES), side(), side()).prop_map(
        |(shape, width, height): (_, i32, i32)| {
            let suffix = shape
                .replace('W', &width.to_string())
                .replace('H', &height.to_string());
            suffix.parse().unwrap()
        },
    )
}

fn start(rule: &Rule, topology: Topology, seed: u64) -> Pattern {
    let columns = topology.columns().unwrap_or(-9..14);
    let rows = topology.rows().unwrap_or(40..55);
    let grid = plain::soup(columns.clone().count(), rows.clone().count(), 0.4, seed);
    let cells = Cells::from_grid(&grid, &Point::new(columns.start, rows.start));
    let pattern = Pattern::new(cells, rule.clone(), topology).unwrap();
    pattern.with_generation((seed % 2).into())
}

proptest! {
    #![proptest_config(plain::seeded(200))]

    #[test]
    fn every_engine_agrees_with_the_table(
        rule in plain::any_rule(),
        topology in any_topology(),
        counts in prop::array::uniform3(prop_oneof![0..4_u64, 0..14_u64]),
        seed: u64,
    ) {
        let pattern = start(&rule, topology, seed);
        let generations = seed % 2..seed % 2 + counts.iter().sum::<u64>();
        let expected = generations.fold(pattern.cells().to_vec().into_iter().collect(), |cells, generation| {
            plain::step_by_table(&cells, &rule, topology, generation)
        });
        for engine in [None, Some(Engine::Dense), Some(Engine::Tiles), Some(Engine::HashLife)] {
            let options = Options::new().engine(engine);
            if engine.is_none() || Simulation::new(&pattern, options.clone()).is_ok() {
                let (end, _) = run(&pattern, options, counts);
                prop_assert_eq!(&plain::Cells::from_iter(end.cells().to_vec()), &expected, "{:?}", engine);
            }
        }
    }
}

#[test]
fn a_blinking_background_keeps_its_phase_through_long_runs_and_changes_of_engine() {
    for (grid, engines) in [
        ("", PLANE_ENGINES),
        (":T70,50", [None, Some(Engine::Tiles), Some(Engine::Dense)]),
        (":P70,50", [None, Some(Engine::Tiles), Some(Engine::Dense)]),
    ] {
        let pattern = start(&"B013568/S01".parse().unwrap(), grid.parse().unwrap(), 5);
        let expected = run(&pattern, Options::new().engine(Engine::Tiles), [6006_u32]).0;
        for engine in engines {
            let counts = [1_u32, 3, 3, 999, 5000];
            assert_eq!(
                run(&pattern, Options::new().engine(engine), counts).0,
                expected
            );
        }
    }
}

#[test]
fn a_glider_on_a_klein_bottle_is_seen_to_repeat() {
    let glider: Pattern = "x = 3, y = 3, rule = B3/S23:K12*,12\nbo$2bo$3o!"
        .parse()
        .unwrap();
    let after = |count: u128| run(&glider, Options::new(), [count]).0.cells().clone();
    assert_ne!(&after(48), glider.cells());
    assert_eq!(&after(96 << 90), glider.cells());
}
