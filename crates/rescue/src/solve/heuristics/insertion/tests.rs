//! Compares the insertion heuristic's costs with a brute-force search over all routes.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::min_marginals::IMPOSSIBLE;
use super::*;
use crate::solve::fixtures::{Route, every_route, small_graph};

/// Computes the best route costs for a random weapon queue in which no weapon is discarded.
fn solved(trellis: &Trellis, seed: u64) -> MinMarginals<'_> {
    let (weapons, mut random) = (trellis.graph.weapons.len(), ChaCha8Rng::seed_from_u64(seed));
    let keys: Vec<u32> = (0..weapons).map(|_| random.random()).collect();
    let mut labels = MinMarginals::new(trellis, Queue::by_key(weapons, |weapon| keys[weapon]), &[]);
    labels.expiries.fill(trellis.graph.nodes() as u32);
    labels.solve();
    labels
}

/// Returns the least cost among `routes`. Each wrap around the queue costs one swap per weapon.
fn cheapest<'a>(routes: impl Iterator<Item = &'a Route>, ranks: &[u32]) -> Cost {
    let cost = |route: &Route| {
        let pairs = route.weapons.windows(2);
        let wraps = pairs.filter(|pair| ranks[pair[1]] < ranks[pair[0]]);
        Cost::from(route.cost) + (2 * ranks.len() * wraps.count()) as Cost
    };
    routes.map(cost).fold(IMPOSSIBLE, Cost::min)
}

#[test]
fn the_route_is_the_cheapest_and_each_replacement_is_too() {
    for seed in 0..40 {
        let trellis = Trellis::new(small_graph(seed));
        let (labels, routes) = (solved(&trellis, seed), every_route(&trellis.graph));
        let ranks = &labels.queue.ranks;
        let traced = routes.iter().filter(|route| route.choices == labels.route);
        assert_eq!(cheapest(traced, ranks), cheapest(routes.iter(), ranks));
        for (choice, &without) in labels.without.iter().enumerate() {
            let avoids = |route: &&Route| !route.choices.contains(&choice);
            let others = routes.iter().filter(avoids);
            assert_eq!(without, cheapest(others, ranks), "seed {seed}");
        }
        let plan = trellis.graph.itinerary(labels.route, labels.queue.order);
        assert_eq!(labels.total, plan.score().total() as Cost);
    }
}

#[test]
fn the_profile_of_a_weapon_with_one_choice_is_exact() {
    let mut varied = 0;
    for seed in 0..300 {
        let trellis = Trellis::new(small_graph(seed));
        let weapons = trellis.graph.weapons.len();
        for weapon in (0..weapons).filter(|&weapon| trellis.uses[weapon].len() == 1) {
            let (labels, routes) = (solved(&trellis, seed), every_route(&trellis.graph));
            let mut profile = Profile::default();
            profile.measure(weapon, &labels);
            let savings = profile.savings(weapons, u32::MAX);
            let without = labels.without[trellis.uses[weapon][0].1 as usize];
            for (place, saving) in (0..).zip(&savings) {
                let mut ranks: Vec<_> =
                    labels.queue.ranks.iter().map(|rank| 2 * rank + 1).collect();
                ranks[weapon] = 2 * place;
                let exact = cheapest(routes.iter(), &ranks);
                assert_eq!(without - saving, exact, "seed {seed}");
            }
            varied += usize::from(savings.iter().any(|&saving| saving != savings[0]));
        }
    }
    assert!(varied >= 10, "the place mattered {varied} times");
}
