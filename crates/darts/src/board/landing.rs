//! A table with one entry for each place that a dart can land.

use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use super::{NUMBERS, SECTORS};
use crate::Bed;

/// Where a dart landed: in a bed, or off the board.
pub(crate) type Landing = Option<Bed>;

const LANDINGS: usize = Bed::COUNT + 1;

pub(crate) fn landings() -> impl Iterator<Item = Landing> + Clone {
    Bed::all().map(Some).chain([None])
}

pub(crate) fn points(landing: Landing) -> u32 {
    landing.map_or(0, Bed::points)
}

/// Returns the landing in the same ring that is `sectors` sectors clockwise from `landing`.
pub(crate) fn turned(landing: Landing, sectors: usize) -> Landing {
    let bed = landing?;
    super::sector_of(bed).map_or(landing, |sector| {
        Bed::new(bed.ring(), NUMBERS[(sector + sectors) % SECTORS])
    })
}

/// A table with one number for each bed and one for a miss. A table holds either the chance of each
/// landing, or how good each landing is for the player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PerLanding([f64; LANDINGS]);

impl PerLanding {
    pub(crate) const ZERO: Self = Self([0.0; LANDINGS]);

    pub(crate) fn from_fn(mut value: impl FnMut(Landing) -> f64) -> Self {
        let mut table = Self::ZERO;
        for landing in landings() {
            table[landing] = value(landing);
        }
        table
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Landing, f64)> {
        landings().zip(self.0)
    }

    /// Returns the dot product with `value`. If `self` holds chances, this is the expected value.
    pub(crate) fn mean_of(&self, value: &Self) -> f64 {
        let pairs = self.0.iter().zip(&value.0);
        pairs.map(|(chance, value)| chance * value).sum()
    }

    pub(crate) fn sum_where(&self, mut is_counted: impl FnMut(Landing) -> bool) -> f64 {
        self.iter()
            .filter(|&(landing, _)| is_counted(landing))
            .fold(0.0, |sum, (_, value)| sum + value)
    }

    pub(crate) fn range(&self) -> (f64, f64) {
        let widen = |(least, most): (f64, f64), &value| (least.min(value), most.max(value));
        self.0.iter().fold((self.0[0], self.0[0]), widen)
    }
}

impl Index<Landing> for PerLanding {
    type Output = f64;

    fn index(&self, landing: Landing) -> &f64 {
        &self.0[landing.map_or(Bed::COUNT, Bed::index)]
    }
}

impl IndexMut<Landing> for PerLanding {
    fn index_mut(&mut self, landing: Landing) -> &mut f64 {
        &mut self.0[landing.map_or(Bed::COUNT, Bed::index)]
    }
}

/// Returns every total that `darts` darts can score, in rising order. It includes 0, for all
/// misses.
pub(crate) fn totals(darts: u32) -> &'static [u32] {
    static TOTALS: LazyLock<[Vec<u32>; 4]> = LazyLock::new(|| {
        let one_more = |totals: &[u32]| {
            let is_total = |total: &u32| {
                let mut before =
                    landings().filter_map(|landing| total.checked_sub(points(landing)));
                before.any(|before| totals.binary_search(&before).is_ok())
            };
            Vec::from_iter((0..=totals[totals.len() - 1] + Bed::MAX_POINTS).filter(is_total))
        };
        let one = one_more(&[0]);
        let two = one_more(&one);
        let three = one_more(&two);
        [vec![0], one, two, three]
    });
    &TOTALS[darts as usize]
}
