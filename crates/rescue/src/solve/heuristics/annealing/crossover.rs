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
