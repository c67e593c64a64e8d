//! Compares the marginals with a sum over every route.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::solve::fixtures::{LARGE, brute_force_marginals, graph_of, small_graph};

#[test]
fn marginals_agree_with_a_sum_over_every_route() {
    for seed in 0..30 {
        let (graph, mut random) = (small_graph(seed), ChaCha8Rng::seed_from_u64(seed));
        let factors: Vec<f64> = (0..graph.choices.len())
            .map(|_| random.random_range(0.01..3.0))
            .collect();
        let mut routes = ForwardBackward::new(Cow::Borrowed(&graph), 2.5);
        // Run twice, to check that the first run does not affect the second.
        routes.run(&vec![1.0; factors.len()]);
        routes.run(&factors);

        let unchanged = |_, weights: &[f64]| weights.to_vec();
        let expected =
            brute_force_marginals(&graph, 2.5, 1.0, unchanged, |choice, _| factors[choice]);
        for (choice, [starting, continuing]) in expected.iter().enumerate() {
            assert!((routes.starting[choice] * factors[choice] - starting).abs() < 1e-9);
            assert!((routes.continuing[choice] - continuing).abs() < 1e-9);
        }
        let arcs = routes.arc_marginals();
        for node in graph.zombies() {
            let all = graph.arcs.items().iter().zip(&arcs);
            let entering = all.filter(|(arc, _)| arc.to as usize == node);
            let entering: f64 = entering.map(|(_, marginal)| marginal).sum();
            let starting: f64 = graph.choices.indices(node).map(|at| expected[at][0]).sum();
            assert!((entering - starting).abs() < 1e-9, "seed {seed}");
        }
    }
}

#[test]
fn a_route_too_long_for_a_float_is_still_certain_of_each_kill() {
    let graph = graph_of(&LARGE.size(1, 3000).map(1));
    let mut routes = ForwardBackward::new(Cow::Borrowed(&graph), 1.0);
    routes.run(&vec![1e-6; graph.choices.len()]);
    for node in graph.zombies() {
        let marginal = |choice: usize| 1e-6 * routes.starting[choice] + routes.continuing[choice];
        let killed: f64 = graph.choices.indices(node).map(marginal).sum();
        assert!((killed - 1.0).abs() < 1e-9, "{killed} at {node}");
    }
}
