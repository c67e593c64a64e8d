//! Works out which bed an aim is meant for. That need not be the bed under the aim: the best aim
//! for a double is often just outside the board.

use std::fmt;

use crate::board::landing::PerLanding;
use crate::board::{self, Band, SECTOR_ANGLE, WIRE_RADII};
use crate::{Bed, Effect, Game, Point, Ring};

/// The lowest chance of a hit at which a bed can count as the bed that the player wants to hit.
pub(crate) const LEAST_HIT_CHANCE: f64 = 1e-3;

/// The greatest distance, in mm, from the aim to the bed that the player wants to hit. This limit
/// does not apply to a bed that ends the leg.
const NEAR: f64 = 12.0;

/// What a dart is meant to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Intent {
    /// To end the leg.
    Finish,
    /// To lower the score.
    Score,
    /// To hit the bed that the in rule requires before scoring starts, such as a double.
    Open,
    /// To hit a double or to miss the board. Hitting a single would bust or leave a bad score.
    Miss,
    /// To bust on purpose. A bust restores the score from the start of the turn. The player chooses
    /// it when that score is easier to finish than any score that the dart can leave.
    Bust,
}

impl fmt::Display for Intent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Finish => "finish",
            Self::Score => "score",
            Self::Open => "open",
            Self::Miss => "miss",
            Self::Bust => "bust",
        })
    }
}

/// Returns the bed that a dart at `aim` is meant to hit, or `None` if it is meant to bust or to
/// miss.
///
/// Normally this is the bed that adds most to the aim's value. That bed is rejected if it is far
/// from the aim and does not end the leg. The bed under the aim then replaces it, but only if a
/// dart there lowers the score.
pub(crate) fn intended_bed(
    game: Game,
    score: u32,
    aim: Point,
    chances: &PerLanding,
    values: &PerLanding,
) -> Option<Bed> {
    let mean = chances.mean_of(values) / chances.sum_where(|_| true);
    let effect = |bed| game.throw(score, Some(bed));
    let counts = |&bed: &Bed| ![Effect::Busts, Effect::Leaves(score)].contains(&effect(bed));
    let gain = |bed| chances[Some(bed)] * (values[Some(bed)] - mean);
    let best = Bed::all()
        .filter(|&bed| counts(&bed) && chances[Some(bed)] >= LEAST_HIT_CHANCE && gain(bed) > 0.0)
        .max_by(|&one, &other| gain(one).total_cmp(&gain(other)));
    let under = aim.bed().filter(counts);
    let is_meant = |&bed: &Bed| {
        under.is_none() || effect(bed) == Effect::Finishes || distance(aim, bed) <= NEAR
    };
    // If the dart almost certainly hits the bed under the aim, that bed is the intended one, even
    // if the dart sometimes hits a better bed.
    let is_sure = under.is_some_and(|bed| chances[Some(bed)] > 0.9);
    let bed = best.filter(|bed| !is_sure && is_meant(bed)).or(under);
    bed.map(|bed| game.rules().counts_as(bed))
}

/// Returns the approximate distance in millimetres from `point` to the nearest part of `bed`.
fn distance(point: Point, bed: Bed) -> f64 {
    let bands: &[Band] = match (bed.is_bull(), bed.ring()) {
        (true, Ring::Single) => &[Band::OuterBull],
        (true, _) => return (point.radius() - WIRE_RADII[0]).max(0.0),
        (false, ring) => Band::of_ring(ring),
    };
    let radial = |&band: &Band| {
        let (inner, outer) = (WIRE_RADII[band as usize - 1], WIRE_RADII[band as usize]);
        (inner - point.radius())
            .max(point.radius() - outer)
            .max(0.0)
    };
    let sideways = board::sector_of(bed).map_or(0.0, |sector| {
        (point.sectors_from(sector).abs() - 0.5).max(0.0) * SECTOR_ANGLE * point.radius()
    });
    libm::hypot(bands.iter().map(radial).fold(f64::MAX, f64::min), sideways)
}
