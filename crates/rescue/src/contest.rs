//! Ranks the entries (the contestants' programs) of a contest, and gives each a mark (a grade).
//!
//! Entries are ordered by the number of maps failed. Ties go by score, swaps, shots, steps and run
//! time, each summed over the maps solved. Entries that still tie keep their input order.
//!
//! A mark starts at 100. The first failed map costs 20 and each further one 5, and failing half the
//! maps or more gives 0. Entries that failed nothing may run a special round on one new map:
//! failing it costs 10, and the best three on it gain 10. That round affects only the marks.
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
    /// The number of maps failed, not counting the special round.
    pub failed: usize,
    /// The scores and times summed over the maps solved, not counting the special round.
    pub total: Solved,
    /// The entry's mark, from 0 to 110.
    pub mark: u32,
}

/// Ranks `records`, and returns the standings with the best entry first.
pub fn rank(records: &[Record]) -> Vec<Standing> {
    let winners = special_winners(records);
    let standing = |(entry, record): (usize, &Record)| Standing {
        entry,
        failed: record.failed,
        total: record.total,
        mark: record.mark(winners.contains(&entry)),
    };
    let mut standings: Vec<_> = records.iter().enumerate().map(standing).collect();
    standings.sort_by_key(|standing| (standing.failed, standing.total));
    standings
}

fn special_winners(records: &[Record]) -> Vec<usize> {
    let finished = |(entry, record): (usize, &Record)| Some((record.special?, entry));
    let mut finishers: Vec<_> = records.iter().enumerate().filter_map(finished).collect();
    finishers.sort_unstable();
    finishers.truncate(SPECIAL_WINNERS);
    finishers.into_iter().map(|(_, entry)| entry).collect()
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
