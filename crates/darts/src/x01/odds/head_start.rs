//! Finds the starting score that makes a match fair, by bisection.

use super::chain::{Step, leg_chances};
use super::format::MatchFormat;
use crate::{Game, Side};

/// The weaker player never starts below this score, because lower scores are not much easier.
const LOWEST_START: u32 = 32;

/// A match is fair if each player's chance is within this distance of a half.
const FAIR_MARGIN: f64 = 0.05;

/// A chance that is this close to 0.5 is treated as exactly 0.5. The difference is rounding error.
const EVEN_MARGIN: f64 = 1e-5;

/// The score from which the weaker player should begin each leg.
///
/// The calculation assumes that a coin toss decides who throws first. So the order of the two
/// players does not affect the score.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct HeadStart {
    /// The weaker player.
    pub side: Side,
    /// The weaker player's starting score. It equals the game's normal starting score if no lower
    /// score makes the match fairer.
    pub start: u32,
    /// The first player's chance to win with this head start, if a coin decides who throws first.
    /// A draw counts as half a win.
    pub win_probability: f64,
}

impl HeadStart {
    /// Returns whether a match counts as fair if one player has this `chance` to win it.
    pub fn is_fair(chance: f64) -> bool {
        (chance - 0.5).abs() <= FAIR_MARGIN
    }

    /// Finds the fair head start, if there is one. `legs` holds the turns of each player's leg of
    /// `game`, and `leg_from(side, start)` returns them for a lower starting score.
    pub(super) fn find(
        game: Game,
        format: MatchFormat,
        legs: [&[Step]; 2],
        leg_from: impl Fn(Side, u32) -> Vec<Step>,
    ) -> Option<Self> {
        let side = if format.chance_by_coin(leg_chances(legs)) < 0.5 - EVEN_MARGIN {
            Side::First
        } else {
            Side::Second
        };
        let stronger = legs[side.other() as usize];
        let (start, chance) = fairest_start(game, |start| {
            format.chance_by_coin(leg_chances([&leg_from(side, start), stronger]))
        })?;
        Some(Self {
            side,
            start,
            win_probability: if side == Side::First {
                chance
            } else {
                1.0 - chance
            },
        })
    }
}

/// Finds the starting score for which `chance(start)`, the weaker player's chance to win, is
/// nearest to 0.5. Returns that score and chance, or `None` if the match is still not fair.
fn fairest_start(game: Game, chance: impl Fn(u32) -> f64) -> Option<(u32, f64)> {
    let sample = |start| (start, chance(start));
    let unfairness = |(_, chance): (u32, f64)| (chance - 0.5).abs();
    let fairer = |one, other| {
        if unfairness(other) < unfairness(one) {
            other
        } else {
            one
        }
    };
    let mut high = sample(game.start());
    if unfairness(high) < EVEN_MARGIN {
        return Some(high);
    }
    let lowest = LOWEST_START.min(game.start());
    let mut low = sample(lowest);
    let is_enough = low.1 >= 0.5;
    while is_enough && high.0 - low.0 > 1 {
        let middle = sample(low.0.midpoint(high.0));
        *(if middle.1 < 0.5 { &mut high } else { &mut low }) = middle;
    }
    let mut best = fairer(high, low);
    // For very accurate players the chance is not monotonic in the starting score, so bisection can
    // miss a fair score. In that case, try every score. Skip this if there is an in rule, because
    // each try would solve a new opening turn, which is too slow.
    if is_enough && !HeadStart::is_fair(best.1) && !game.must_open(game.start()) {
        best = (lowest..game.start()).rev().map(sample).fold(best, fairer);
    }
    HeadStart::is_fair(best.1).then_some(best)
}
