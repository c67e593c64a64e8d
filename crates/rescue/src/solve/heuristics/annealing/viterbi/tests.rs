//! Compares the result for each of the 16 queues with a brute-force search over all routes.

use std::array;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::solve::fixtures::{Route, every_route, small_graph};
use crate::solve::heuristics::annealing::subgraph::tick_of;
use crate::solve::model::graph::Graph;

/// The penalty for firing a discarded weapon: one point per 1/256 of the route since the discard.
const PENALTY: Cost = 256;

fn moved(queue: &Queue, change: Move) -> Queue {
    let (mut order, mut expiries) = (queue.order(), queue.expiries.clone());
    let [start, middle, end] = [change.start, change.middle, change.end].map(|rank| rank as usize);
    order[start..end].rotate_left(middle - start);
    if let Some((weapon, tick)) = change.expiry {
        expiries[weapon] = tick;
    }
    Queue::new(&order, expiries)
}

fn cost(graph: &Graph, queue: &Queue, route: &Route) -> Cost {
    let (mut cost, mut held) = (route.cost as Cost, 0);
    for (&choice, &weapon) in route.choices.iter().zip(&route.weapons) {
        let tick = tick_of(graph, graph.choices.row_of(choice));
        if queue.ranks[weapon] < held {
            let carried = queue.expiries.iter().filter(|&&expiry| expiry > tick);
            cost += 2 * carried.count() as Cost;
        }
        if queue.expiries[weapon] <= tick {
            cost += LEAST_PENALTY + (tick - queue.expiries[weapon]) / (LAST_TICK / PENALTY);
        }
        held = queue.ranks[weapon];
    }
    cost
}

#[test]
fn every_lane_finds_the_cheapest_route_for_its_own_queue() {
    for seed in 0..30 {
        let (graph, random) = (small_graph(seed), &mut ChaCha8Rng::seed_from_u64(seed));
        let (routes, weapons) = (every_route(&graph), graph.weapons.len());
        let cheapest = routes.iter().map(|route| route.cost).min().unwrap() as Cost;
        let everything = vec![true; graph.choices.len()];
        let whole = Subgraph::new(&graph, &graph.reduced_arc_costs(), &everything);
        let mut batch = Batch::new(&whole, PENALTY);
        let mut order: Vec<_> = (0..weapons).collect();
        for _ in 0..3 {
            order.shuffle(random);
            let tick = |random: &mut ChaCha8Rng| {
                (LAST_TICK + 1).min(random.random_range(0..2 * (LAST_TICK - 1)))
            };
            let queue = Queue::new(&order, order.iter().map(|_| tick(random)).collect());
            let moves = array::from_fn(|_| {
                let [one, other, before] =
                    array::from_fn(|_| random.random_range(0..=weapons as Rank));
                Move::block(one.min(other), one.max(other), before)
                    .expiring(random.random_range(0..weapons), tick(random))
            });
            batch.fill(&queue);
            batch.apply(&moves);
            for (lane, found) in batch.solve().into_iter().enumerate() {
                let queue = moved(&queue, moves[lane]);
                let reduced = |route: &Route| cost(&graph, &queue, route) - cheapest;
                assert_eq!(Some(found), routes.iter().map(reduced).min(), "seed {seed}");
                let traced = batch.route(lane).unwrap();
                let traced: Vec<_> = traced.iter().map(|burst| burst.choice as usize).collect();
                let route = routes.iter().find(|route| route.choices == traced);
                assert_eq!(route.map(reduced), Some(found), "seed {seed}");
            }
        }
    }
}
