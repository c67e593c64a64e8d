//! Compares the beam search with a brute-force search over all routes.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::solve::fixtures::{Route, every_route, graph_of, read, small_graph, unmetered};

/// A beam this wide drops no path on a small graph.
const WIDE: usize = 4096;

fn decode_with(graph: &Graph, prices: &[f64], width: usize) -> Score {
    let kills = graph.zombies().len().min(5);
    let guide = Guide {
        prices,
        width,
        kills,
    };
    decode(graph, &guide, &mut unmetered()).score()
}

fn run_starts(route: &Route) -> impl Iterator<Item = usize> {
    (0..route.choices.len()).filter(|&kill| route.changes_weapon(kill))
}

fn is_one_lap(route: &Route) -> bool {
    run_starts(route).all(|kill| !route.weapons[..kill].contains(&route.weapons[kill]))
}

#[test]
fn with_no_tail_it_matches_the_cheapest_route_of_one_lap() {
    let mut constrained = 0;
    for seed in 0..60 {
        let (graph, mut random) = (small_graph(seed), ChaCha8Rng::seed_from_u64(seed));
        let run_costs: Vec<_> = (0..graph.choices.len())
            .map(|_| random.random_range(0.0..4.0))
            .collect();
        let routes = every_route(&graph);
        let least = |routes: &mut dyn Iterator<Item = &Route>| routes.map(|route| route.cost).min();
        let Some(one_lap) = least(&mut routes.iter().filter(|route| is_one_lap(route))) else {
            continue;
        };
        // Prices affect only which paths are dropped. A wide beam drops none, so any prices work.
        let score = decode_with(&graph, &run_costs, WIDE);
        assert!(score.total() <= one_lap.into(), "seed {seed}");
        assert!(score.swaps() > 0 || score.total() == one_lap.into());
        constrained += usize::from(least(&mut routes.iter()) < Some(one_lap));
    }
    assert!(constrained >= 10, "the rule mattered {constrained} times");
}

#[test]
fn in_the_tail_it_takes_more_laps_where_they_pay() {
    let mut gains = 0;
    for graph in (0..60).map(small_graph) {
        let routes = every_route(&graph);
        let one_lap = routes.iter().filter(|route| is_one_lap(route));
        let costs = one_lap.map(|route| u64::from(route.cost));
        let one_lap = costs.min().unwrap_or(u64::MAX);
        let total = decode_with(&graph, &[], WIDE).total();
        assert!(total <= one_lap);
        gains += usize::from(total < one_lap);
    }
    assert!(gains >= 5, "more laps paid {gains} times");
}

#[test]
fn prices_lead_a_narrow_beam_to_save_a_weapon_for_later() {
    let map = read(
        "1 4\n....\n1 1\n1 4\n3\n1 2 [ a: 1000, b: 500 ]\n1 3 [ c: 1000 ]\n1 4 [ a: 1000, d: 10 ]\n[ a: 1, b: 1, c: 1, d: 1 ]",
    );
    let graph = graph_of(&map);
    let swaps = |prices: &[f64]| decode_with(&graph, prices, 1).swaps();
    assert_eq!(swaps(&[0.0; 3]), 1);
    assert_eq!(swaps(&[5.0, 0.0, 0.0]), 0);
}
