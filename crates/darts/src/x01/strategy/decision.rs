//! Chooses the best aim for one dart from a list, given the value of each place where the dart can
//! land. This is one Bellman backup.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::board::landing::PerLanding;
use crate::throw::lattice::Row;
use crate::{Effect, Game};

/// How much better a position is than *staying*, which means ending the turn on the score that it
/// began on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Advantage {
    /// The value of the position, minus the value of ending the turn with no points.
    pub(crate) value: f32,
    /// The chance that the turn lowers the score. It also equals `-d(value) / d(stay_value)`, where
    /// `stay_value` is the value of ending the turn with no points.
    pub(crate) move_chance: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Decision<'a> {
    pub(crate) score: u32,
    pub(crate) in_hand: u32,
    /// `values[points]` and `move_chances[points]` are the two fields of the [`Advantage`] after
    /// this dart scores `points`.
    pub(super) values: &'a [f32],
    pub(super) move_chances: &'a [f32],
}

impl Decision<'_> {
    /// Returns the gain of each landing, compared with a turn that scores nothing. A bust gains 0.
    pub(crate) fn successor_values(self, game: Game) -> PerLanding {
        PerLanding::from_fn(|landing| {
            points_off(game.throw(self.score, landing), self.score)
                .map_or(0.0, |points| self.values[points].into())
        })
    }

    pub(crate) fn after(self, points: u32) -> Advantage {
        Advantage {
            value: self.values[points as usize],
            move_chance: self.move_chances[points as usize],
        }
    }

    /// Returns the index of the best of `aims`, and its advantage. Each aim is given as its
    /// [`transition`]: the chance of scoring each number of points. In a tie, the first aim is
    /// chosen.
    pub(crate) fn best_of(self, level: Level, aims: &[Row]) -> Option<(usize, Advantage)> {
        dispatch!(level, simd => self.best_with(simd, aims))
    }

    #[inline(always)]
    fn best_with<S: Simd>(self, simd: S, aims: &[Row]) -> Option<(usize, Advantage)> {
        let (mut best, mut value) = (0, f32::NEG_INFINITY);
        for (index, aim) in aims.iter().enumerate() {
            let mean = aim.mean_of(simd, self.values);
            if mean > value {
                (best, value) = (index, mean);
            }
        }
        let move_chance = aims.get(best)?.mean_of(simd, self.move_chances);
        Some((best, Advantage { value, move_chance }))
    }
}

/// Builds the *transition* of an aim: a row whose entry `n` is the chance that the dart takes `n`
/// points off `score`. The chances add up to less than 1 if the dart can bust.
pub(crate) fn transition(game: Game, score: u32, chances: &PerLanding) -> Row {
    let mut row = Row::ZERO;
    for (landing, chance) in chances.iter() {
        if let Some(points) = points_off(game.throw(score, landing), score) {
            row.0[points] += chance as f32;
        }
    }
    row
}

fn points_off(effect: Effect, score: u32) -> Option<usize> {
    match effect {
        Effect::Finishes => Some(score as usize),
        Effect::Busts => None,
        Effect::Leaves(left) => Some((score - left) as usize),
    }
}
