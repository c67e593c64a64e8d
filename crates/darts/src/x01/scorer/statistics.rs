//! The statistics that leagues record for a player.

use crate::{DARTS_IN_A_TURN, ScoredTurn};

/// The "first nine" average is over this many turns at the start of each leg.
const FIRST_TURNS: usize = 3;

/// One player's statistics over some legs.
///
/// A bust scores nothing and counts as three darts. A turn that ends a leg counts the darts that
/// were thrown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// The legs in which the player threw.
    pub legs: u32,
    /// The legs that the player won.
    pub legs_won: u32,
    /// The darts that count towards the average.
    pub darts: u32,
    /// The points that those darts scored.
    pub points: u32,
    /// The darts at a double. It is `None` if a total that needs this number does not give it.
    pub darts_at_double: Option<u32>,
    /// How many of those darts ended a leg.
    pub doubles_hit: u32,
    /// The turns of 100 to 139 points.
    pub turns_100: u32,
    /// The turns of 140 to 179 points.
    pub turns_140: u32,
    /// The turns of 180 points.
    pub turns_180: u32,
    /// The highest score that the player finished in one turn.
    pub highest_finish: Option<u32>,
    /// The fewest darts in a leg that the player won.
    pub fewest_darts: Option<u32>,
    first_darts: u32,
    first_points: u32,
}

impl Statistics {
    /// Computes the statistics of `player`. Each of the `legs` has the turns of all players.
    pub(crate) fn new<'a>(legs: impl IntoIterator<Item = &'a [ScoredTurn]>, player: usize) -> Self {
        let mut statistics = Self {
            darts_at_double: Some(0),
            ..Self::default()
        };
        for leg in legs {
            let mut darts = 0;
            for (index, turn) in leg.iter().filter(|turn| turn.player == player).enumerate() {
                darts += turn.darts_counted;
                statistics.add(turn, index, darts);
            }
        }
        statistics
    }

    /// Returns the three-dart average, or `None` before the first dart.
    pub fn average(&self) -> Option<f64> {
        ratio(DARTS_IN_A_TURN * self.points, self.darts)
    }

    /// Returns the three-dart average of each leg's first three turns.
    pub fn first_nine(&self) -> Option<f64> {
        ratio(DARTS_IN_A_TURN * self.first_points, self.first_darts)
    }

    /// Returns the share of the darts at a double that ended a leg, from 0 to 1. Returns `None` if
    /// there were no such darts, or their number is not known.
    pub fn doubles(&self) -> Option<f64> {
        ratio(self.doubles_hit, self.darts_at_double?)
    }

    /// Adds the player's turn number `index` of a leg. `darts` counts their darts in that leg.
    fn add(&mut self, turn: &ScoredTurn, index: usize, darts: u32) {
        self.legs += u32::from(index == 0);
        self.darts += turn.darts_counted;
        self.points += turn.points;
        if index < FIRST_TURNS {
            self.first_darts += turn.darts_counted;
            self.first_points += turn.points;
        }
        let at_double = self.darts_at_double.zip(turn.at_double);
        self.darts_at_double = at_double.map(|(before, more)| before + more);
        self.doubles_hit += u32::from(turn.hits_double);
        match turn.points {
            ..100 => {}
            100..140 => self.turns_100 += 1,
            140..180 => self.turns_140 += 1,
            180.. => self.turns_180 += 1,
        }
        if turn.left == 0 {
            self.legs_won += 1;
            self.highest_finish = self.highest_finish.max(Some(turn.points));
            self.fewest_darts = Some(self.fewest_darts.map_or(darts, |best| best.min(darts)));
        }
    }
}

fn ratio(part: u32, whole: u32) -> Option<f64> {
    (whole > 0).then(|| f64::from(part) / f64::from(whole))
}
