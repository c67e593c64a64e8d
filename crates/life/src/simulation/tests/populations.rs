//! Counting inside an engine gives the same number as counting a copy, and does not change the run.

use proptest::prelude::*;

use super::all_rules::any_topology;
use super::families::{ENGINES, any_family, start};
use super::*;

/// Counts after each advance, on every engine that can run `pattern`.
fn check(pattern: &Pattern, strides: &[u64]) {
    let mut expected = vec![pattern.clone()];
    for &stride in strides {
        let (next, _) = run(&expected[expected.len() - 1], Options::new(), [stride]);
        expected.push(next);
    }
    for engine in ENGINES {
        let Ok(mut simulation) = Simulation::new(pattern, Options::new().engine(engine)) else {
            continue;
        };
        for expected in &expected {
            let generation = expected.generation();
            simulation.advance_to(generation, |_| Continue(())).unwrap();
            assert_eq!(simulation.population(), expected.population(), "{engine:?}");
            assert!(simulation.pattern() == *expected, "{engine:?}");
        }
    }
}

proptest! {
    #![proptest_config(plain::seeded(150))]

    #[test]
    fn every_engine_counts_what_a_copy_holds(
        rule in prop_oneof![plain::any_life_like(), plain::any_rule(), any_family()],
        topology in any_topology(),
        strides in prop::collection::vec(prop_oneof![0..4_u64, Just(8), 0..20_u64], 1..8),
        seed: u64,
    ) {
        prop_assume!(rule.check_topology(topology).is_ok());
        check(&start(&rule, topology, seed), &strides);
    }
}

#[test]
fn sleeping_tiles_keep_their_counts_and_collections_renumber_theirs() {
    check(&on_plane(R_PENTOMINO), &[[1; 1500], [37; 1500]].concat());
}

#[test]
fn a_population_beyond_64_bits_is_exact() {
    let squares = (4..50).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    let file = format!("[M2]\n**$**$\n{}", squares.collect::<String>());
    let mut simulation = Simulation::new(&file.parse().unwrap(), Options::new()).unwrap();
    simulation.advance(1_u8, |_| Continue(())).unwrap();
    assert_eq!(simulation.population(), BigUint::from(1_u8) << 94);
}
