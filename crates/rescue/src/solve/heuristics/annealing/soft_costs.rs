//! Estimates each zombie's cost when swaps are not free. Each cost is a soft minimum (log-sum-exp)
//! over the zombie's weapons.
//!
//! The shortest-path bound assumes the best weapon for every zombie, even a rarely useful weapon.
//! With a real queue, a zombie is cheaper if a commonly used weapon can kill it. It is also cheaper
//! if several weapons can kill it, because some weapons take many swaps to reach.

use crate::solve::model::graph::Graph;
use crate::{Arsenal, Weakness};

pub(super) struct SoftCosts {
    /// For each weapon, the number of zombies against which it is the best weapon. The numbers are
    /// scaled so that the largest is 1.
    frequencies: Vec<f32>,
    temperature: f32,
}

impl SoftCosts {
    pub(super) fn new(sample: &Graph, arsenal: &Arsenal, temperature: f32) -> Self {
        let mut wins = vec![1.0_f32; arsenal.weapons().len()];
        for (weapon, count) in sample.weapons.iter().zip(sample.wins()) {
            wins[weapon.index()] += count as f32;
        }
        let most = wins.iter().copied().fold(1.0, f32::max);
        Self {
            frequencies: wins.into_iter().map(|wins| wins / most).collect(),
            temperature,
        }
    }

    pub(super) fn of(&self, weaknesses: &[Weakness]) -> f32 {
        let shots = |weakness: &Weakness| weakness.shots() as f32;
        let fewest = weaknesses.iter().map(shots).fold(f32::INFINITY, f32::min);
        let weight = |weakness: &Weakness| {
            self.frequencies[weakness.weapon().index()]
                * libm::expf((fewest - shots(weakness)) / self.temperature)
        };
        let weights: f32 = weaknesses.iter().map(weight).sum();
        fewest + self.temperature * (1.0 - libm::logf(weights)).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::fixtures::{graph_of, read};

    #[test]
    fn a_rare_weapon_makes_a_zombie_costlier_and_a_second_one_cheaper() {
        let zombies = ["a: 500", "a: 500", "b: 500", "a: 500, b: 500"];
        let line = |(weaknesses, column)| format!("1 {column} [ {weaknesses} ]\n");
        let zombies: String = zombies.iter().zip(2..).map(line).collect();
        let map = read(&format!("1 5\n.....\n1 1\n1 5\n4\n{zombies}[ a: 1, b: 1 ]"));
        let costs = SoftCosts::new(&graph_of(&map), map.arsenal(), 1.0);
        let cost_of = |zombie| costs.of(map.weaknesses(zombie));
        let costs: Vec<_> = map.zombies().map(cost_of).collect();
        assert!(costs[3] < costs[0] && costs[0] < costs[2], "{costs:?}");
    }
}
