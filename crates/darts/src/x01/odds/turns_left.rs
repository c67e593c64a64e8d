//! Tabulates, for every score, the chance that a player has not finished after each number of
//! turns. This is the survival function of the [`Chain`], computed by backward recursion.
//!
//! [`Chain::leg`] gives the same chances more precisely, but for only one score at a time.

use fearless_simd::Level;

use super::chain::{Chain, Step};
use crate::x01::strategy::{TurnOutcome, TurnTransition};

/// A chance below this counts as 0. The table ends when all its chances are 0.
const NEGLIGIBLE: f32 = 1e-6;

#[derive(Clone, Debug)]
pub(super) struct TurnsLeft {
    highest: u32,
    /// `unfinished[n][highest - score]` is the chance that `n` turns do not finish `score`. Each
    /// list ends with zeros, so that a whole [`TurnTransition`] can be multiplied with it.
    unfinished: Vec<Vec<f32>>,
    level: Level,
}

impl TurnsLeft {
    pub(super) fn new(chain: &Chain) -> Self {
        let level = Level::new();
        let transitions = Vec::from_iter(chain.outcomes.iter().rev().map(TurnTransition::new));
        let length = transitions.len() + TurnTransition::LENGTH;
        let mut unfinished = Vec::new();
        let mut last = vec![1.0; transitions.len()];
        while last.iter().any(|&chance| chance > 0.0) {
            last.resize(length, 0.0);
            let next = transitions.iter().enumerate().map(|(index, transition)| {
                let chance = transition.stay_chance * last[index]
                    + transition.mean_after_scoring(level, &last[index..]);
                if chance < NEGLIGIBLE { 0.0 } else { chance }
            });
            let next = next.collect();
            unfinished.push(std::mem::replace(&mut last, next));
        }
        Self {
            highest: chain.play.game().start(),
            unfinished,
            level,
        }
    }

    /// Returns the chance that `score` is not finished after 0 turns, 1 turn, and so on.
    pub(super) fn unfinished(&self, score: u32) -> impl Iterator<Item = f64> {
        let index = (self.highest - score) as usize;
        self.unfinished
            .iter()
            .map(move |chances| chances[index].into())
    }

    /// Returns the turns of a leg that starts on `start`, with only `reached` and `finishes` set.
    /// `opening` is the outcome of a turn on `start`, if an in rule changes that turn.
    pub(super) fn leg(&self, start: u32, opening: Option<&TurnOutcome>) -> Vec<Step> {
        let mut reached = match opening {
            None => Vec::from_iter(self.unfinished(start)),
            Some(opening) => self.unfinished_before_opening(start, opening),
        };
        reached.push(0.0);
        let step = |pair: &[f64]| Step {
            reached: pair[0],
            finishes: pair[0] - pair[1],
            ..Step::default()
        };
        reached.windows(2).map(step).collect()
    }

    fn unfinished_before_opening(&self, start: u32, opening: &TurnOutcome) -> Vec<f64> {
        let opening = TurnTransition::new(opening);
        let index = (self.highest - start) as usize;
        let mut after_opening = (self.unfinished.iter())
            .map(|chances| opening.mean_after_scoring(self.level, &chances[index..]));
        let next = |&chance: &f32| {
            let next = opening.stay_chance * chance + after_opening.next().unwrap_or(0.0);
            (next >= NEGLIGIBLE).then_some(next)
        };
        std::iter::successors(Some(1.0), next)
            .map(f64::from)
            .collect()
    }
}
