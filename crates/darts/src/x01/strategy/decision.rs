//! One Bellman backup: the best of some aims for one dart, given what follows each landing.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::board::landing::PerLanding;
use crate::throw::lattice::Row;
use crate::{Effect, Game};

/// How a position compares with ending the turn on the score that it began on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Advantage {
    /// How much higher its value is.
    pub(crate) value: f32,
    /// The chance that the turn ends on another score, which is how fast the advantage falls as the
    /// value of staying rises.
    pub(crate) move_chance: f32,
}

/// A dart about to be thrown.
#[derive(Clone, Copy)]
pub(crate) struct Decision<'a> {
    pub(crate) score: u32,
    pub(crate) in_hand: u32,
    /// The two halves of the [`Advantage`] after it, by the points that it takes off the score.
    pub(super) values: &'a [f32],
    pub(super) move_chances: &'a [f32],
}

impl Decision<'_> {
    /// The advantage after each landing. A bust has none.
    pub(crate) fn successor_values(self, game: Game) -> PerLanding {
        PerLanding::from_fn(|landing| {
            points_off(game.throw(self.score, landing), self.score)
                .map_or(0.0, |points| self.values[points].into())
        })
    }

    /// The advantage after a dart that takes these points off.
    pub(crate) fn after(self, points: u32) -> Advantage {
        Advantage {
            value: self.values[points as usize],
            move_chance: self.move_chances[points as usize],
        }
    }

    /// The first of the best aims, each given as its [`transition`], and its advantage.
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

/// The chance that a dart takes each number of points off `score`. What is missing is a bust.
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
