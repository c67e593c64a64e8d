//! What is meant by an aim: the bed that the dart is for, which need not lie under it.

use std::fmt;

use crate::board::landing::PerLanding;
use crate::board::{self, Band, SECTOR_ANGLE, WIRE_RADII};
use crate::{Bed, Effect, Game, Point, Ring};

/// A bed that is hit less often than this is not what a dart is for.
pub(crate) const LEAST_HOPE: f64 = 1e-3;

/// A scoring dart is for a bed that is not under its aim only within this many millimetres.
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
    /// To open, under an in rule.
    Open,
    /// To miss the board if it does not find a double, as the score is worth keeping.
    Miss,
    /// To bust, as the score that the turn began on is better than any that the dart can leave.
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

/// The bed that adds most to an aim's value. If that only scores, and is far from an aim that does
/// no harm, the dart is for the bed under the aim. It is for none if it is meant to bust or miss.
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
        .filter(|&bed| counts(&bed) && chances[Some(bed)] >= LEAST_HOPE && gain(bed) > 0.0)
        .max_by(|&one, &other| gain(one).total_cmp(&gain(other)));
    let under = aim.bed().filter(counts);
    let is_meant = |&bed: &Bed| {
        under.is_none() || effect(bed) == Effect::Finishes || distance(aim, bed) <= NEAR
    };
    // Where the aim is all but sure to hit its bed, a rare better one is only luck.
    let is_sure = under.is_some_and(|bed| chances[Some(bed)] > 0.9);
    let bed = best.filter(|bed| !is_sure && is_meant(bed)).or(under);
    bed.map(|bed| game.rules().counts_as(bed))
}

/// About how many millimetres a point is from the nearest part of a bed.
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
