//! One dart of a log.

use crate::board::landing::{self, Landing};
use crate::files::sheet::whole_number;
use crate::{Bed, Point, Ring, Rules};

/// The words for a miss. `x` is not one of them, because in `20 x 3` it means "times".
const MISS_WORDS: [&str; 5] = ["miss", "missed", "m", "out", "outside"];

/// Micrometres per millimetre. Coordinates are stored as whole micrometres, so that equal darts can
/// be counted together.
const MICROMETRES: f64 = 1e3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Dart {
    /// Only the dart's score is known, and several beds may have that score. A miss is 0.
    Scored(u32),
    Hit(Bed),
    At([i32; 2]),
}

impl Dart {
    pub(crate) const MISS: Self = Self::Scored(0);

    /// Reads a score, a bed or a miss. Boards with cameras write `M18` for a miss near sector 18.
    pub(crate) fn spelled(word: &str) -> Option<Self> {
        let sector = word.strip_prefix(['M', 'm']).and_then(whole_number);
        let is_miss = sector.is_some_and(|number| (1..=20).contains(&number))
            || MISS_WORDS
                .iter()
                .any(|miss| word.eq_ignore_ascii_case(miss));
        // Some boards write a single's inner and outer part as `SI20` and `SO20`.
        let single = word
            .get(..2)
            .filter(|ring| ["si", "so"].iter().any(|it| ring.eq_ignore_ascii_case(it)));
        match whole_number(word) {
            _ if single.is_some()
                && let Some(number) = whole_number(&word[2..]) =>
            {
                Bed::new(Ring::Single, number).map(Self::Hit)
            }
            Some(score) => Some(Self::Scored(score)),
            None if is_miss => Some(Self::MISS),
            None => word.parse().ok().map(Self::Hit),
        }
    }

    pub(crate) fn at(Point { x, y }: Point) -> Self {
        Self::At([x, y].map(|length| (length * MICROMETRES).round() as i32))
    }

    pub(crate) fn point(self) -> Option<Point> {
        let Self::At(coordinates) = self else {
            return None;
        };
        let [x, y] = coordinates.map(|length| f64::from(length) / MICROMETRES);
        Some(Point { x, y })
    }

    pub(crate) fn points(self) -> u32 {
        match self {
            Self::Scored(score) => score,
            Self::Hit(bed) => bed.points(),
            Self::At(_) => landing::points(self.point().and_then(Point::bed)),
        }
    }

    /// Returns whether a dart that ended up at `landing` could have been written down as this dart.
    pub(crate) fn fits(self, landing: Landing, rules: Rules) -> bool {
        let as_counted = |landing: Landing| landing.map(|bed| rules.counts_as(bed));
        match self {
            Self::Scored(score) => landing::points(as_counted(landing)) == score,
            Self::Hit(bed) => as_counted(landing) == as_counted(Some(bed)),
            Self::At(_) => landing == self.point().and_then(Point::bed),
        }
    }

    /// Lists the landings that could have been written down as this dart.
    pub(crate) fn landings(self, rules: Rules) -> impl Iterator<Item = Landing> {
        landing::landings().filter(move |&landing| self.fits(landing, rules))
    }

    pub(crate) fn is_possible(self, rules: Rules) -> bool {
        self.point().is_some() || self.landings(rules).next().is_some()
    }
}
