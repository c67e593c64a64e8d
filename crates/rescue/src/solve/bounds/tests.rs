//! Compares the solvers of the Lagrangian relaxation with brute force.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::a_star;
use super::branching::RouteBranching;
use super::network::{Cost, Network, SCALE};
use crate::Map;
use crate::solve::fixtures::{LARGE, Route, SMALL, alone, every_route, small_graph};
use crate::solve::model::potentials::PARTS;
use crate::solve::tests::brute_force::{least_cost, steps};
use crate::solve::tests::search_exactly;

/// Solves the relaxation by brute force, in units of 1/`PARTS` of a point. A state is Rick's cell,
/// whether his first trip through the weapon queue is over, and the weapon in his hand.
fn cheapest_relaxed(map: &Map, multipliers: &[u32]) -> u64 {
    let start = (map.rick(), (false, None));
    let least = least_cost(map, [start], |cell, &(is_later, held)| {
        let mut moves = vec![(0, cell, (true, None))];
        for weapon in map.arsenal().ids() {
            let multiplier = multipliers[weapon.index()].into();
            let charge = if is_later { 2 * PARTS } else { multiplier };
            moves.push((charge, cell, (is_later, Some(weapon))));
        }
        for (score, next) in steps(map, cell, held) {
            moves.push((score.total() * PARTS, next, (is_later, held)));
        }
        moves
    });
    least.unwrap()
}

#[test]
fn a_star_finds_the_relaxed_optimum_at_any_multipliers() {
    let mut raised = 0;
    for seed in 0..100 {
        let (map, mut random) = (SMALL.map(seed), ChaCha8Rng::seed_from_u64(seed));
        let multipliers = [(); SMALL.weapons].map(|()| random.random_range(0..4 * PARTS as u32));
        let Some((_, shortest_bound)) = alone(&map, |_| {}) else {
            continue;
        };
        let refund = multipliers.iter().sum::<u32>().into();
        let relaxed = cheapest_relaxed(&map, &multipliers)
            .saturating_sub(refund)
            .div_ceil(PARTS);
        let (_, bound) =
            alone(&map, |search| a_star::raise(&multipliers, u64::MAX, search)).unwrap();
        assert_eq!(bound, relaxed.max(shortest_bound), "seed {seed}");
        raised += usize::from(bound > shortest_bound);
    }
    assert!(raised >= 30, "only {raised} bounds were put to the test");
}

/// Returns the Lagrangian cost of `route`. `first_lap` is the number of kills that happen during
/// the first pass through the weapon queue.
fn charged(route: &Route, first_lap: usize, multipliers: &[Cost]) -> Cost {
    let kills = 0..route.choices.len();
    let runs = kills.filter(|&kill| kill == first_lap || route.changes_weapon(kill));
    let charge = |kill: usize| match kill < first_lap {
        true => multipliers[route.weapons[kill]],
        false => 2,
    };
    Cost::from(route.cost) + runs.map(charge).sum::<Cost>()
}

#[test]
fn the_network_agrees_with_every_route_and_every_end_of_its_first_lap() {
    for seed in 0..40 {
        let (graph, mut random) = (small_graph(seed), ChaCha8Rng::seed_from_u64(seed));
        let points = Vec::from_iter(graph.weapons.iter().map(|_| random.random_range(0..6)));
        let least = |route: &Route| {
            let ends = 0..=route.choices.len();
            ends.map(|end| charged(route, end, &points)).min()
        };
        let relaxed = SCALE * every_route(&graph).iter().filter_map(least).min().unwrap();

        let multipliers: Vec<_> = points.iter().map(|points| points * SCALE).collect();
        let cheapest = |network: &Network| Some(network.cheapest_path(&multipliers, &mut 0)?.0);
        let network = Network::new(&graph);
        assert_eq!(cheapest(&network), Some(relaxed), "seed {seed}");
        let within = |limit| cheapest(&network.within(limit, &multipliers, &mut 0));
        assert_eq!([relaxed, relaxed - 1].map(within), [Some(relaxed), None]);
        let edge = random.random_range(0..network.edges.len());
        let halves = [network.through(edge), network.avoiding(edge)];
        assert_eq!(halves.iter().filter_map(cheapest).min(), Some(relaxed));
    }
}

#[test]
fn branching_closes_lagrangian_gaps_and_agrees_with_the_exact_search() {
    let kind = LARGE.size(4, 6).weapons(9).impacts(&[25, 34, 50, 100]);
    let mut closed = 0;
    for map in (0..60).map(|seed| kind.map(seed)) {
        let mut branched = 0;
        let (best, bound) = alone(&map, |search| {
            let multipliers = super::raise(1_000_000_000, search);
            let lagrangian = search.dual_bound();
            let mut tree = RouteBranching::new(&multipliers, search).unwrap();
            while search.is_open() && tree.work_left().is_some() {
                tree.round(search);
            }
            branched = search.dual_bound();
            closed += usize::from(lagrangian < branched && search.is_optimal());
            // Check the bound with the exact search. The plan found above only speeds it up.
            search_exactly(search);
        })
        .unwrap();
        assert!(branched <= best.total() && bound == best.total());
    }
    assert!(closed >= 5, "only {closed} gaps were closed");
}
