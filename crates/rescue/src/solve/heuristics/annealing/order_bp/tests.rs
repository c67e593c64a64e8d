//! Tests belief propagation by itself, without annealing to improve its queue.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::solve::fixtures::{alone, brute_force_marginals, graph_of, small_graph};
use crate::{Cell, MapBuilder};

#[test]
fn marginals_over_the_slots_agree_with_a_sum_over_every_route() {
    for seed in 0..8 {
        let (graph, mut random) = (small_graph(seed), ChaCha8Rng::seed_from_u64(seed));
        let decays = graph.cells.iter().map(|_| random.random_range(0.8..1.0));
        let decays: Vec<f32> = decays.collect();
        let factors: Vec<_> = (0..graph.choices.len())
            .map(|_| Slots::from_fn(|_| random.random_range(0.0..0.1)))
            .collect();
        let mut routes = ForwardBackward::new(Cow::Borrowed(&graph), 3.0);
        routes.decays.clone_from(&decays);
        routes.run(&factors);

        let turn = |node: usize, weights: &[f64]| {
            let mut turned = vec![0.0; SLOTS];
            for (from, mut weight) in weights.iter().copied().enumerate() {
                for passed in 1..=SLOTS {
                    weight *= f64::from(decays[node]);
                    turned[(from + passed) % SLOTS] += weight;
                }
            }
            turned
        };
        let factor = |choice: usize, slot: usize| f64::from(factors[choice].0[slot]);
        let expected = brute_force_marginals(&graph, 3.0, tuning::CONTINUATION_BONUS, turn, factor);
        for (choice, [starting, continuing]) in expected.into_iter().enumerate() {
            assert!(((routes.starting[choice] * factors[choice]).total() - starting).abs() < 1e-4);
            assert!((routes.continuing[choice].total() - continuing).abs() < 1e-4);
        }
    }
}

#[test]
fn it_finds_an_order_hidden_in_a_corridor() {
    const WEAPONS: usize = 7;
    const LAPS: usize = 9;
    // The first five kills do not follow the cycle, so a queue in order of first use is a bad one.
    let in_turn = (0..WEAPONS * LAPS).map(|kill| kill % WEAPONS);
    let weapons: Vec<_> = [0, 4, 2, 6, 1].into_iter().chain(in_turn).collect();
    let kills = weapons.len();
    let mut builder = MapBuilder::new(1, kills as u32 + 1);
    for (weapon, column) in weapons.iter().zip(1..) {
        builder.zombie(Cell { row: 0, column }, [(weapon.to_string(), 1000)]);
    }
    // List the arsenal in reverse, so that its order also gives a poor plan.
    for weapon in (0..WEAPONS).rev() {
        builder.weapon(weapon.to_string(), 1);
    }
    let map = builder.build().unwrap();

    let graph = graph_of(&map);
    let (first, _) = alone(&map, |_| {}).unwrap();
    let (found, _) = alone(&map, |search| {
        let queues = search.round(&[(); 8], |(), task| converge(&graph, 3.0, None, task));
        for queue in queues.into_iter().flatten() {
            search.offer(&graph.itinerary(0..kills, queue.order()));
        }
    })
    .unwrap();
    // With the queue 0, 1, 2 and so on, the first five kills take 3 passes through the queue, and
    // the rest take `LAPS`. Rotating the queue changes the total by less than one pass.
    let hidden = (WEAPONS * (3 + LAPS)) as u64;
    assert!(
        found.swaps() < hidden && hidden < first.swaps() / 2,
        "{found:?}, {first:?}"
    );
}
