//! What a plan costs, and which of two plans is better.

use std::cmp::Ordering;
use std::ops::Add;

/// The cost of a plan. Lower is better. Scores compare by total, then by swaps, shots and steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    steps: u64,
    swaps: u64,
    shots: u64,
}

impl Score {
    /// What one `troca` adds to the total. A step and a shot add 1 each.
    pub const SWAP_COST: u64 = 2;

    /// Creates a score from the numbers of steps, swaps and shots.
    pub const fn new(steps: u64, swaps: u64, shots: u64) -> Self {
        Self {
            steps,
            swaps,
            shots,
        }
    }

    /// Steps + 2 × swaps + shots.
    pub fn total(self) -> u64 {
        let swapping = self.swaps.saturating_mul(Self::SWAP_COST);
        self.steps
            .saturating_add(swapping)
            .saturating_add(self.shots)
    }

    /// The number of steps.
    pub fn steps(self) -> u64 {
        self.steps
    }

    /// The number of swaps (`troca` commands).
    pub fn swaps(self) -> u64 {
        self.swaps
    }

    /// The number of shots, including those that did no damage.
    pub fn shots(self) -> u64 {
        self.shots
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |score: &Self| (score.total(), score.swaps, score.shots, score.steps);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            steps: self.steps.saturating_add(other.steps),
            swaps: self.swaps.saturating_add(other.swaps),
            shots: self.shots.saturating_add(other.shots),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swap_counts_twice() {
        assert_eq!(Score::new(32, 5, 47).total(), 89);
    }

    #[test]
    fn ties_go_to_fewer_swaps_then_fewer_shots() {
        let best_first = [
            Score::new(1, 4, 0),
            Score::new(6, 0, 4),
            Score::new(5, 0, 5),
            Score::new(8, 1, 0),
            Score::new(11, 0, 0),
        ];
        assert!(best_first.is_sorted_by(|better, worse| better < worse));
    }
}
