//! Ranks the entries (the contestants' programs) of a contest, and gives each a mark (a grade).
//!
//! Entries are ordered by the number of maps failed. Ties go by score, swaps, shots, steps and run
//! time, each summed over the maps solved. Entries that still tie share a place, and keep their
//! input order.
//!
//! The same program never takes exactly the same time twice. So a time counts as longer than
//! another only if it is more than 25% plus 0.2 seconds above it. Two entries also share a place if
//! each of them ties with a third one, whose time is between theirs.
//!
//! A mark starts at 100. The first failed map costs 20 and each further one 5, and failing half the
//! maps or more gives 0. Entries that failed nothing may run a special round on one new map:
//! failing it costs 10, and every entry in the first three places on it gains 10. That round affects
//! only the marks.
//!
//! ```
//! use std::time::Duration;
//! use parlor_rescue::Score;
//! use parlor_rescue::contest::{Record, Solved, rank};
//!
//! let solved = |shots| Some(Solved::new(Score::new(30, 0, shots), Duration::from_secs(1)));
//! let failed_one = Record::new([solved(5), None, solved(5)]);
//! let failed_none = Record::new([solved(9), solved(9), solved(9)]).with_special(solved(9));
//!
//! let standings = rank(&[failed_one, failed_none]);
//! assert_eq!((standings[0].entry, standings[0].mark), (1, 110));
//! assert_eq!((standings[1].entry, standings[1].mark), (0, 80));
//! ```

use std::time::Duration;

use crate::Score;

const FULL_MARK: u32 = 100;
const FIRST_FAILURE_COST: u32 = 20;
const FURTHER_FAILURE_COST: u32 = 5;
/// A winner of the special round gains this many points. An entry that fails it loses as many.
const SPECIAL_POINTS: u32 = 10;
const SPECIAL_WINNERS: usize = 3;
/// The noise in a measured time is taken to be this long, plus the time divided by `NOISE_DIVISOR`.
const FIXED_NOISE: Duration = Duration::from_millis(200);
const NOISE_DIVISOR: u32 = 4;

/// A valid plan's score, and how long the contestant's program ran. A smaller value is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Solved {
    /// The plan's score.
    pub score: Score,
    /// The entry's run time.
    pub time: Duration,
}

impl Solved {
    /// Creates a result from a score and a run time.
    pub fn new(score: Score, time: Duration) -> Self {
        Self { score, time }
    }

    /// Whether `next`, which is not better than `self`, cannot be told apart from it.
    fn ties_with(self, next: Self) -> bool {
        self.score == next.score && next.time - self.time <= FIXED_NOISE + self.time / NOISE_DIVISOR
    }
}

/// The results of one entry (a contestant's program) on all the maps.
#[derive(Clone, Debug, Default)]
pub struct Record {
    maps: usize,
    failed: usize,
    total: Solved,
    /// `None` if the entry failed the special round, or did not run it.
    special: Option<Solved>,
    failed_special: bool,
}

impl Record {
    /// Builds a record from `results`, which has one item per map. `None` means a failed map.
    pub fn new(results: impl IntoIterator<Item = Option<Solved>>) -> Self {
        let mut record = Self::default();
        for result in results {
            record.maps += 1;
            match result {
                Some(Solved { score, time }) => {
                    record.total.score = record.total.score + score;
                    record.total.time = record.total.time.saturating_add(time);
                }
                None => record.failed += 1,
            }
        }
        record
    }

    /// Whether the entry solved every map, which it must do to enter the special round (an extra
    /// map).
    pub fn qualifies(&self) -> bool {
        self.failed == 0
    }

    /// Adds the result of the special round (one extra map). Does nothing if the entry failed a
    /// map.
    #[must_use]
    pub fn with_special(mut self, result: Option<Solved>) -> Self {
        if self.qualifies() {
            (self.special, self.failed_special) = (result, result.is_none());
        }
        self
    }

    fn mark(&self, wins_special: bool) -> u32 {
        match self.failed {
            0 if self.failed_special => FULL_MARK - SPECIAL_POINTS,
            0 if wins_special => FULL_MARK + SPECIAL_POINTS,
            0 => FULL_MARK,
            failed if 2 * failed >= self.maps => 0,
            failed => {
                let further = u32::try_from(failed - 1).unwrap_or(u32::MAX);
                let cost = further.saturating_mul(FURTHER_FAILURE_COST);
                (FULL_MARK - FIRST_FAILURE_COST).saturating_sub(cost)
            }
        }
    }
}

/// One line of the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The index of this entry in the slice that was passed to [`rank`].
    pub entry: usize,
    /// The entry's place, counted from 1. Entries that tie share a place, as in 1, 1, 3.
    pub place: usize,
    /// The number of maps failed, not counting the special round.
    pub failed: usize,
    /// The scores and times summed over the maps solved, not counting the special round.
    pub total: Solved,
    /// The entry's mark, from 0 to 110.
    pub mark: u32,
}

/// Ranks `records`, and returns the standings with the best entry first.
pub fn rank(records: &[Record]) -> Vec<Standing> {
    let indexed = || records.iter().enumerate();
    let special = indexed().filter_map(|(entry, record)| Some((0, record.special?, entry)));
    let mut wins_special = vec![false; records.len()];
    for (place, entry) in places(special.collect()) {
        wins_special[entry] = place <= SPECIAL_WINNERS;
    }
    let totals = indexed().map(|(entry, record)| (record.failed, record.total, entry));
    let standing = |(place, entry): (usize, usize)| Standing {
        entry,
        place,
        failed: records[entry].failed,
        total: records[entry].total,
        mark: records[entry].mark(wins_special[entry]),
    };
    places(totals.collect()).into_iter().map(standing).collect()
}

/// Takes each entry's failures, total and index. Returns each place with its index, best first.
fn places(mut results: Vec<(usize, Solved, usize)>) -> Vec<(usize, usize)> {
    results.sort_unstable();
    let mut places = Vec::new();
    for tied in results.chunk_by(|a, b| a.0 == b.0 && a.1.ties_with(b.1)) {
        let place = places.len() + 1;
        places.extend(tied.iter().map(|&(_, _, entry)| (place, entry)));
    }
    places.sort_unstable();
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solved(steps: u64, swaps: u64, shots: u64, seconds: u64) -> Option<Solved> {
        let score = Score::new(steps, swaps, shots);
        Some(Solved::new(score, Duration::from_secs(seconds)))
    }

    fn mark(maps: usize, failed: usize) -> u32 {
        let results = (0..maps).map(|map| solved(1, 0, 0, 1).filter(|_| map >= failed));
        rank(&[Record::new(results)])[0].mark
    }

    #[test]
    fn failures_cost_twenty_then_five_and_half_cost_everything() {
        assert_eq!(
            [0, 1, 2, 3, 4, 8].map(|failed| mark(8, failed)),
            [100, 80, 75, 70, 0, 0]
        );
        assert_eq!(
            [mark(1, 1), mark(2, 1), mark(3, 1), mark(5, 2)],
            [0, 0, 80, 75]
        );
        assert_eq!([16, 17, 40].map(|failed| mark(100, failed)), [5, 0, 0]);
    }

    #[test]
    fn order_is_by_failures_score_swaps_shots_and_time() {
        let worst_first = [
            [None, solved(1, 0, 0, 1)],
            [solved(6, 0, 0, 1), solved(5, 0, 0, 1)],
            [solved(3, 1, 0, 1), solved(5, 0, 0, 1)],
            [solved(4, 0, 1, 1), solved(5, 0, 0, 1)],
            [solved(5, 0, 0, 1), solved(5, 0, 0, 3)],
            [solved(9, 0, 0, 2), solved(1, 0, 0, 1)],
        ];
        let standings = rank(&worst_first.map(Record::new));
        let order: Vec<_> = standings.iter().map(|standing| standing.entry).collect();
        assert_eq!(order, [5, 4, 3, 2, 1, 0]);
    }

    #[test]
    fn times_that_cannot_be_told_apart_share_the_place_and_the_bonus() {
        let record = |(steps, milliseconds)| {
            let result = Solved::new(Score::new(steps, 0, 0), Duration::from_millis(milliseconds));
            Record::new([Some(result)]).with_special(Some(result))
        };
        let results = [
            (5, 1450),
            (5, 1000),
            (5, 2000),
            (5, 2701),
            (6, 1),
            (5, 1100),
            (4, 9000),
        ];
        let standings = rank(&results.map(record));
        let found = Vec::from_iter(standings.iter().map(|s| (s.entry, s.place, s.mark)));
        let tied = [0, 1, 2, 5].map(|entry| (entry, 2, 110));
        assert_eq!(
            found,
            [&[(6, 1, 110)][..], &tied, &[(3, 6, 100), (4, 7, 100)]].concat()
        );
    }

    #[test]
    fn the_special_round_changes_marks_and_not_the_order() {
        let clean = |steps| Record::new([solved(steps, 0, 0, 1); 3]);
        let records = [
            clean(1).with_special(None),
            clean(2).with_special(solved(9, 0, 0, 2)),
            clean(3).with_special(solved(9, 0, 0, 1)),
            clean(4).with_special(solved(8, 0, 0, 1)),
            clean(5).with_special(solved(7, 0, 0, 1)),
            Record::new([None, solved(1, 0, 0, 1), solved(1, 0, 0, 1)])
                .with_special(solved(1, 0, 0, 1)),
        ];
        let marks: Vec<_> = rank(&records).iter().map(|s| (s.entry, s.mark)).collect();
        assert_eq!(
            marks,
            [(0, 90), (1, 100), (2, 110), (3, 110), (4, 110), (5, 80)]
        );
    }
}
