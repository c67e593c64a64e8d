//! Combines two plans into a new one, by steering belief propagation towards their routes.
//!
//! Two routes cannot simply be spliced, because each needs its own order of the weapons. So we
//! make every zombie off the wanted route more expensive, and
//! [belief propagation](super::order_bp) then chooses the route and the order together.

use rand::Rng;
use rustc_hash::FxHashSet;

use crate::solve::model::graph::{Choice, Graph};
use crate::solve::model::itinerary::Itinerary;
use crate::solve::tuning::crossover as tuning;

/// Returns `graph` with extra shots for some zombies. The cheapest routes then follow the first
/// parent, except in one random part, the *window*. There they avoid the first parent's route, and
/// in some calls they follow the second parent. `barrier` is the unit of the extra shots.
pub(super) fn steered(
    graph: &Graph,
    parents: [&Itinerary; 2],
    barrier: f32,
    random: &mut impl Rng,
) -> Graph {
    let [first, second] = parents.map(|plan| {
        let cells = plan.kills().iter().map(|kill| kill.cell);
        cells.collect::<FxHashSet<_>>()
    });
    let follows_second = random.random_bool(tuning::SECOND_PARENT_CHANCE);
    let straying = barrier * random.random_range(tuning::STRAYING);
    let staying = barrier * random.random_range(tuning::STAYING);
    let width = random.random_range(tuning::WINDOW);
    let start = random.random::<f32>() - width / 2.0;
    // Shots are whole numbers, so the extra shots are rounded up or down at random.
    let rounding = random.random::<f32>();

    let extra = |node: usize| {
        let [on_first, on_second] =
            [&first, &second].map(|cells| cells.contains(&graph.cells[node]));
        let charge = |applies: bool, points: f32| if applies { points } else { 0.0 };
        if !(start..start + width).contains(&graph.progress[node]) {
            charge(!on_first, straying)
        } else if follows_second && on_second {
            0.0
        } else {
            charge(follows_second, straying) + charge(on_first, staying)
        }
    };
    let choices_at = |node: usize| {
        let extra = (extra(node) + rounding) as u32;
        graph.choices[node].iter().map(move |choice| Choice {
            shots: choice.shots.saturating_add(extra),
            ..*choice
        })
    };
    Graph {
        choices: (0..graph.nodes()).map(choices_at).collect(),
        ..graph.clone()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::solve::fixtures::{LARGE, graph_of};
    use crate::solve::model::itinerary::Kill;

    #[test]
    fn only_one_part_of_the_first_parent_becomes_more_expensive() {
        let graph = graph_of(&LARGE.map(1));
        // The crossover reads only the cells of the kills, so they need not form a route.
        let parents = [0, 1].map(|parent| {
            let nodes = graph.zombies().filter(|node| node % 3 == parent);
            let kills = nodes.map(|node| Kill {
                cell: graph.cells[node],
                steps: 1,
                weapon: graph.weapons[0],
                shots: 1,
            });
            Itinerary::in_order_of_use(kills.collect(), 1)
        });
        for seed in 0..20 {
            let random = &mut ChaCha8Rng::seed_from_u64(seed);
            let new = steered(&graph, parents.each_ref(), 1e4, random);
            let is_charged = |&node: &usize| new.fewest_shots(node) > graph.fewest_shots(node);
            let progress_of = |parent, charged: bool| -> Vec<f32> {
                let nodes = graph.zombies().filter(|node| node % 3 == parent);
                let nodes = nodes.filter(|node| is_charged(node) == charged);
                nodes.map(|node| graph.progress[node]).collect()
            };
            let left = progress_of(0, true);
            let window = left[0]..=left[left.len() - 1];
            assert!(window.end() - window.start() < tuning::WINDOW.end);
            assert!(!progress_of(0, false).iter().any(|at| window.contains(at)));
            // Away from the window, every other zombie becomes more expensive.
            let is_near = |at: &f32| (window.start() - 0.05..window.end() + 0.05).contains(at);
            for other in [1, 2] {
                assert!(progress_of(other, false).iter().all(is_near), "seed {seed}");
            }
        }
    }
}
