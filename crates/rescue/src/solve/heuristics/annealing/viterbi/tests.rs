//! Compares the result for each of the 32 queues with a brute-force search over all routes.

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
    let mut queue = queue.clone();
    match change {
        Move::Rotate(rotation) => queue.rotation = rotation,
        Move::Place(new) => {
            queue.positions[usize::from(new.weapon)] = new.position;
            queue.expiries[usize::from(new.weapon)] = new.expiry;
        }
    }
    queue
}

fn cost(graph: &Graph, queue: &Queue, route: &Route) -> Cost {
    let (mut cost, mut held, mut last_tick) = (route.cost as Cost, i16::MIN, 0);
    for (&choice, &weapon) in route.choices.iter().zip(&route.weapons) {
        let tick = tick_of(graph, graph.choices.row_of(choice));
        let rank = queue.rank(queue.positions[weapon]);
        if rank < held {
            let carried = queue
                .expiries
                .iter()
                .filter(|&&expiry| expiry > last_tick + 1);
            cost += 2 * carried.count() as Cost;
        }
        if queue.expiries[weapon] <= tick {
            cost += LEAST_PENALTY + (tick - queue.expiries[weapon]) / (LAST_TICK / PENALTY);
        }
        (held, last_tick) = (rank, tick);
    }
    cost
}

#[test]
fn the_traced_bursts_hold_the_cheapest_route_of_every_lane() {
    for seed in 0..30 {
        let (graph, random) = (small_graph(seed), &mut ChaCha8Rng::seed_from_u64(seed));
        let order: Vec<_> = (0..graph.weapons.len()).collect();
        let queue = Queue::new(&order, vec![LAST_TICK + 1; order.len()]);
        let moves = array::from_fn(|_| {
            Move::Place(Placement {
                position: random.random(),
                ..queue.placement(random.random_range(0..order.len() as u16))
            })
        });
        let solve = |subgraph: &Subgraph| {
            let mut batch = Batch::new(subgraph, PENALTY);
            batch.fill(&queue);
            (batch.solve(&queue, &moves), batch.trace(LANES).unwrap())
        };
        let whole = Subgraph::whole(&graph);
        let (costs, traced) = solve(&whole);
        assert_eq!(solve(&whole.restricted(&traced)).0, costs, "seed {seed}");
    }
}

#[test]
fn every_lane_finds_the_cheapest_route_for_its_own_queue() {
    for seed in 0..30 {
        let (graph, random) = (small_graph(seed), &mut ChaCha8Rng::seed_from_u64(seed));
        let (routes, weapons) = (every_route(&graph), graph.weapons.len());
        let cheapest = routes.iter().map(|route| route.cost).min().unwrap() as Cost;
        let reduced = |queue: &Queue, route: &Route| cost(&graph, queue, route) - cheapest;
        let tick = |random: &mut ChaCha8Rng| {
            (LAST_TICK + 1).min(random.random_range(0..2 * (LAST_TICK - 1)))
        };
        let mut order: Vec<_> = (0..weapons).collect();
        order.shuffle(random);
        let mut queue = Queue::new(&order, order.iter().map(|_| tick(random)).collect());
        let whole = Subgraph::whole(&graph);
        let mut batch = Batch::new(&whole, PENALTY);
        batch.fill(&queue);
        for _ in 0..3 {
            let moves = array::from_fn(|lane| match lane {
                0 => Move::none(&queue),
                _ if random.random_bool(0.2) => Move::Rotate(random.random()),
                _ => Move::Place(Placement {
                    weapon: random.random_range(0..weapons as u16),
                    position: random.random(),
                    expiry: tick(random),
                }),
            });
            let costs = batch.solve(&queue, &moves);
            for (&change, found) in moves.iter().zip(costs) {
                let queue = moved(&queue, change);
                let least = routes.iter().map(|route| reduced(&queue, route)).min();
                assert_eq!(Some(found), least, "seed {seed}");
            }
            let traced = batch.route().unwrap();
            let traced: Vec<_> = traced.iter().map(|burst| burst.choice as usize).collect();
            let route = routes.iter().find(|route| route.choices == traced).unwrap();
            assert_eq!(reduced(&queue, route), costs[0], "seed {seed}");

            let only_the_route = whole.restricted(&batch.trace(1).unwrap());
            let mut small = Batch::new(&only_the_route, PENALTY);
            small.fill(&queue);
            assert_eq!(small.solve(&queue, &moves)[0], costs[0], "seed {seed}");

            batch.commit(&mut queue, moves[1]);
        }
    }
}
