//! The stored rounds of a public ranking.
//!
//! Everything in these types is public. The pages are made from them alone, so a page cannot show
//! anything else, such as a mark or a result on the special map.

use std::collections::HashSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::output::Stored;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct History {
    /// Oldest first.
    pub(super) rounds: Vec<Round>,
}

impl Stored for History {
    const VERSION: u32 = 1;
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) date: NaiveDate,
    /// Best first.
    pub(super) entries: Vec<Standing>,
}

/// One row of a round's table.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Standing {
    pub(super) rank: usize,
    /// No other entry of the round has this name.
    pub(super) name: String,
    /// Whether the entry solved every map. The number of failed maps is not stored, because the
    /// mark follows from that number.
    pub(super) solved_all: bool,
    /// `None` if the entry solved no map.
    pub(super) sums: Option<Sums>,
}

/// Sums over the maps that an entry solved.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sums {
    pub(super) score: u64,
    pub(super) steps: u64,
    pub(super) swaps: u64,
    pub(super) shots: u64,
    pub(super) milliseconds: u64,
}

impl History {
    /// Adds `round` after the rounds of the same day or earlier, unless it repeats the last of them.
    /// Returns the round's number, counted from 1.
    pub(super) fn add(&mut self, round: Round) -> usize {
        let before = self.rounds.partition_point(|old| old.date <= round.date);
        if self.rounds[..before].last() == Some(&round) {
            return before;
        }
        self.rounds.insert(before, round);
        before + 1
    }
}

impl Round {
    /// Makes a round. If several `entries` have one name, the later ones get a number after it.
    pub(super) fn new(date: NaiveDate, mut entries: Vec<Standing>) -> Self {
        let mut taken = HashSet::new();
        for Standing { name, .. } in &mut entries {
            let (plain, mut number) = (name.clone(), 1);
            while !taken.insert(name.clone()) {
                number += 1;
                *name = format!("{plain} #{number}");
            }
        }
        entries.sort_by_key(|entry| entry.rank);
        Self { date, entries }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round(day: u32, entries: &[(usize, &str)]) -> Round {
        let standing = |&(rank, name): &(usize, &str)| Standing {
            rank,
            name: name.to_owned(),
            solved_all: false,
            sums: None,
        };
        let date = NaiveDate::from_ymd_opt(2027, 3, day).unwrap();
        Round::new(date, entries.iter().map(standing).collect())
    }

    #[test]
    fn a_repeated_round_is_stored_once() {
        let mut history = History::default();
        let rounds = [(1, "ana"), (1, "ana"), (1, "bia"), (2, "bia")];
        let numbers = rounds.map(|(day, name)| history.add(round(day, &[(1, name)])));
        assert_eq!((numbers, history.rounds.len()), ([1, 1, 2, 3], 3));
    }

    #[test]
    fn entries_with_one_name_are_told_apart() {
        let entries = round(1, &[(3, "Ana"), (2, "Bia"), (1, "Ana")]).entries;
        assert!(
            entries
                .iter()
                .map(|entry| &entry.name)
                .eq(["Ana #2", "Bia", "Ana"])
        );
    }
}
