//! Computes how many points one weapon saves at each place in the queue. Then draws a new place and
//! a time to discard the weapon, favouring high savings (a heat-bath step).
//!
//! *Place* `p` is just before the weapon at queue position `p`. The *saving* of a possible kill is
//! (best cost without that kill) − (best cost with it). The saving changes only where the weapon
//! moves past the weapon of a previous or next kill, so it is a step function of the place. The
//! *profile* is the sum of these step functions over all kills that the weapon can make.

use rand::Rng;

use super::min_marginals::{Cost, IMPOSSIBLE, Label, MinMarginals};
use crate::solve::model::graph::Arc;
use crate::solve::search::Task;
use crate::solve::tuning::insertion as tuning;
use crate::solve::work::{self, Work};

/// A kill that can come directly before or after the kill being evaluated. `cost` is the least cost
/// of the route on that side of the evaluated kill, if the route includes this neighbour.
#[derive(Clone, Copy)]
struct Neighbour {
    /// The queue position of this neighbour's weapon, plus 1.
    place: u32,
    cost: Cost,
    wrap: Cost,
}

/// A change in the points that the weapon saves by killing the zombie at `node`. When the weapon
/// moves from queue position `place - 1` to `place`, those points grow by `change`.
#[derive(Clone, Copy)]
struct Step {
    node: u32,
    place: u32,
    change: Cost,
}

#[derive(Default)]
pub(super) struct Profile {
    /// The changes in the points saved, for every kill that the weapon can make. Sorted by node.
    steps: Vec<Step>,
    before: Vec<Neighbour>,
    after: Vec<Neighbour>,
    places: Vec<u32>,
}

impl Profile {
    pub(super) fn measure(&mut self, weapon: usize, labels: &MinMarginals) -> Work {
        let (trellis, rank) = (labels.trellis, labels.queue.ranks[weapon]);
        let mut neighbours = 0;
        self.steps.clear();
        for &(node, choice) in &trellis.uses[weapon] {
            let (at, choice) = (node as usize, choice as usize);
            let before = list::<true>(&mut self.before, &trellis.arcs_into[at], at, rank, labels);
            let after = list::<false>(&mut self.after, &trellis.graph.arcs[at], at, rank, labels);
            neighbours += self.before.len() + self.after.len();
            let to_beat = labels.without[choice] - Cost::from(trellis.graph.choice(choice).shots);
            self.before
                .retain(|one| one.cost + after < to_beat && one.cost <= before + labels.wraps[at]);
            self.after
                .retain(|one| before + one.cost < to_beat && one.cost <= after + labels.wraps[at]);
            self.add_steps(node, to_beat);
        }
        work::PER_NEIGHBOUR_PROFILED * neighbours as Work
    }

    /// Computes how many points are saved by using the weapon at `node`, for each queue position
    /// that the weapon could have. Adds a `Step` wherever that number differs from the previous
    /// position's. A route saves points only if its cost, without this kill's shots, is below
    /// `to_beat`.
    fn add_steps(&mut self, node: u32, to_beat: Cost) {
        self.places.clear();
        self.places.push(0);
        self.places
            .extend(self.before.iter().chain(&self.after).map(|one| one.place));
        self.places.sort_unstable();
        let mut saved = 0;
        for &place in &self.places {
            let from = |one: &Neighbour| one.cost + one.wrap * Cost::from(place < one.place);
            let to = |one: &Neighbour| one.cost + one.wrap * Cost::from(place >= one.place);
            let cost = least(&self.before, from) + least(&self.after, to);
            let change = (to_beat - cost).max(0) - saved;
            if change != 0 {
                self.steps.push(Step {
                    node,
                    place,
                    change,
                });
                saved += change;
            }
        }
    }

    /// Returns the points saved at each queue position, if the weapon is kept until node `expiry`.
    pub(super) fn savings(&self, weapons: usize, expiry: u32) -> Vec<Cost> {
        let mut savings = vec![0; weapons + 1];
        for step in self.steps.iter().take_while(|step| step.node < expiry) {
            savings[step.place as usize] += step.change;
        }
        for place in 0..weapons {
            savings[place + 1] += savings[place];
        }
        savings
    }

    /// Draws a new queue position for `weapon`, and the node at which Rick discards it. First it
    /// draws two candidate positions: one assumes the current discard, and one a random later
    /// discard. Then it draws one of the two candidates together with any node for the discard.
    pub(super) fn draw(
        &self,
        weapon: usize,
        labels: &MinMarginals,
        temperature: f64,
        task: &mut Task,
    ) -> (u32, u32) {
        let (weapons, own) = (labels.expiries.len(), labels.expiries[weapon]);
        let later = task.random.random_range(own..=labels.wraps.len() as u32);
        let (mut options, mut gains) = (Vec::new(), Vec::new());
        for expiry in [own, later] {
            let savings = self.savings(weapons, expiry);
            let place = boltzmann(&savings, temperature, &mut task.random) as u32;
            let mut saved = 0;
            options.push((place, 0));
            gains.push(0);
            for steps in self.steps.chunk_by(|one, next| one.node == next.node) {
                let taken = steps.iter().filter(|step| step.place <= place);
                saved += taken.map(|step| step.change).sum::<Cost>();
                options.push((place, steps[0].node + 1));
                gains.push(saved - labels.carrying(steps[0].node + 1));
            }
        }
        task.meter.work += work::PER_PLACE_DRAWN * (weapons + 2 * self.steps.len()) as Work;
        let cooler = temperature * tuning::EXPIRY_TEMPERATURE;
        options[boltzmann(&gains, cooler, &mut task.random)]
    }
}

/// Fills `neighbours` with the possible kills at the nodes that `arcs` lead to. Returns the least
/// `cost` in that list. `rank` is the queue position of the weapon that is fired at `node`.
#[inline]
fn list<const BEFORE: bool>(
    neighbours: &mut Vec<Neighbour>,
    arcs: &[Arc],
    node: usize,
    rank: u32,
    labels: &MinMarginals,
) -> Cost {
    neighbours.clear();
    for arc in arcs {
        let (other, cost) = (arc.to as usize, Cost::from(arc.steps));
        let there = &labels.labels[labels.trellis.graph.choices.indices(other)];
        let wrap = labels.wraps[node.max(other)];
        if there.is_empty() {
            neighbours.push(Neighbour {
                place: 0,
                cost,
                wrap: 0,
            });
        }
        let side = |label: &Label| {
            if BEFORE {
                label.from_start
            } else {
                label.to_end
            }
        };
        neighbours.extend(there.iter().map(|label| Neighbour {
            place: label.rank + 1,
            cost: cost + side(label),
            wrap: wrap * Cost::from(label.rank != rank),
        }));
    }
    least(neighbours, |one| one.cost)
}

#[inline]
fn least(neighbours: &[Neighbour], cost: impl Fn(&Neighbour) -> Cost) -> Cost {
    neighbours.iter().map(cost).fold(IMPOSSIBLE, Cost::min)
}

/// Draws an index of `gains`, with probability proportional to `exp(gain / temperature)`.
fn boltzmann(gains: &[Cost], temperature: f64, random: &mut impl Rng) -> usize {
    let best = gains.iter().copied().fold(Cost::MIN, Cost::max);
    let hopeless = best - (tuning::CUTOFF * temperature) as Cost;
    let (mut drawn, mut total, mut start) = (0..1, 0.0, 0);
    for equals in gains.chunk_by(Cost::eq) {
        if equals[0] >= hopeless {
            let exponent = (equals[0] - best) as f64 / temperature.max(f64::MIN_POSITIVE);
            let weight = equals.len() as f64 * libm::exp(exponent);
            total += weight;
            if random.random::<f64>() * total < weight {
                drawn = start..start + equals.len() as u32;
            }
        }
        start += equals.len() as u32;
    }
    random.random_range(drawn) as usize
}
