//! The plan that the search starts from. It is never worse than the naive plan described below.
//!
//! The *naive plan* follows the route that is cheapest if swaps are free. Its queue has every
//! weapon that hurts a zombie on that route, in the map's order. It discards nothing, and picks the
//! weapon for each kill by dynamic programming. The plan here picks the same weapons but also
//! discards, which can only lower the cost.

use super::csr::Csr;
use super::floor::Floor;
use super::itinerary::{Itinerary, Kill};
use super::potentials::Potentials;
use crate::{Score, WeaponId};

/// The least cost of the route up to a kill with `weapon`. `before` is the index of the label at
/// the previous zombie.
#[derive(Clone, Copy)]
struct Label {
    weapon: WeaponId,
    cost: u64,
    before: usize,
}

/// Plans the route that is cheapest if swaps are free. Tries two weapon queues and keeps the better
/// plan: the weapons in order of first use, and in the order in which the map lists them.
pub(crate) fn first_plan(floor: &Floor, shortest: &Potentials) -> Itinerary {
    let route = shortest.cheapest_route(floor);
    let kills = in_arsenal_order(floor, route.kills());
    let naive = Itinerary::new(kills, route.last_steps(), floor.map().arsenal().ids());
    std::cmp::min_by_key(route, naive, Itinerary::score)
}

fn in_arsenal_order(floor: &Floor, kills: &[Kill]) -> Vec<Kill> {
    let mut is_carried = vec![false; floor.map().arsenal().weapons().len()];
    for weakness in kills.iter().flat_map(|kill| floor.weaknesses(kill.cell)) {
        is_carried[weakness.weapon().index()] = true;
    }
    let wrap = Score::SWAP_COST * is_carried.iter().filter(|&&is| is).count() as u64;
    let cheapest = |labels: &[Label]| labels.iter().map(|label| label.cost).zip(0..).min();

    let (mut rows, mut last) = (Csr::new(), Vec::new());
    for kill in kills {
        // Both lists are in queue order. A change of weapon costs `wrap` if the previous weapon is
        // later in the queue. Otherwise it is free. So the free labels are a growing prefix of
        // `last`.
        let mut best = cheapest(&last).map_or((0, 0), |(cost, index)| (cost + wrap, index));
        let mut earlier = last.iter().zip(0..).peekable();
        let labels = floor.weaknesses(kill.cell).iter().map(|weakness| {
            let weapon = weakness.weapon();
            while let Some((label, index)) = earlier.next_if(|(label, _)| label.weapon <= weapon) {
                best = best.min((label.cost, index));
            }
            Label {
                weapon,
                cost: best.0 + u64::from(weakness.shots()),
                before: best.1,
            }
        });
        last = labels.collect();
        rows.push_row(last.iter().map(|label| label.before as u32));
    }

    let (mut kills, mut pick) = (kills.to_vec(), cheapest(&last).map_or(0, |best| best.1));
    for (row, kill) in kills.iter_mut().enumerate().rev() {
        let weakness = floor.weaknesses(kill.cell)[pick];
        (kill.weapon, kill.shots) = (weakness.weapon(), weakness.shots());
        pick = rows[row][pick] as usize;
    }
    kills
}
