//! The stored rounds of a public ranking.
//!
//! Everything in these types is public. The pages are made from them alone, so a page cannot show
//! anything else, such as a mark or a result on the special map.

use std::collections::{HashMap, HashSet};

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
    /// A short hash of the student's id on the course site. No page shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tag: Option<String>,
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
    /// Adds a round after the rounds of the same day or earlier, unless it repeats the last of them.
    /// Returns the round's number, counted from 1.
    pub(super) fn add(&mut self, date: NaiveDate, mut entries: Vec<Standing>) -> usize {
        self.make_names_unique(&mut entries);
        entries.sort_by_key(|entry| entry.rank);
        let round = Round { date, entries };
        let before = self.rounds.partition_point(|old| old.date <= date);
        if self.rounds[..before].last() == Some(&round) {
            return before;
        }
        self.rounds.insert(before, round);
        before + 1
    }

    /// Gives each student the name that they had in earlier rounds. Any other entry whose name is
    /// taken gets a number after it.
    fn make_names_unique(&self, entries: &mut [Standing]) {
        let earlier = self.rounds.iter().flat_map(|round| &round.entries);
        let names: HashMap<_, _> = earlier
            .filter_map(|old| Some(((without_number(&old.name), old.tag.as_ref()?), &old.name)))
            .collect();
        let mut taken = HashSet::new();
        let mut newcomers = Vec::new();
        for entry in entries {
            let key = (entry.tag.as_ref()).map(|tag| (without_number(&entry.name), tag));
            match key.and_then(|key| names.get(&key).map(|&name| name.clone())) {
                Some(name) if taken.insert(name.clone()) => entry.name = name,
                _ => newcomers.push(entry),
            }
        }
        // Moodle's ids are different in each assignment. If no id is known, only the names count.
        let are_ids_known = !taken.is_empty();
        let reserved: HashSet<_> = names.into_values().filter(|_| are_ids_known).collect();
        for Standing { name, tag, .. } in newcomers {
            let (plain, mut number) = (name.clone(), 1);
            while tag.is_some() && reserved.contains(&*name) || !taken.insert(name.clone()) {
                number += 1;
                *name = format!("{plain} #{number}");
            }
        }
    }
}

/// Removes the number from a name such as `Ana #2`.
fn without_number(name: &str) -> &str {
    name.split_once(" #").map_or(name, |(plain, _)| plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Adds a round with a name and a tag for each entry. Returns the round's number.
    fn add(history: &mut History, day: u32, entries: &[(&str, &str)]) -> usize {
        let standing = |&(name, tag): &(&str, &str)| Standing {
            rank: 1,
            name: name.to_owned(),
            tag: Some(tag.to_owned()).filter(|tag| !tag.is_empty()),
            solved_all: false,
            sums: None,
        };
        let date = NaiveDate::from_ymd_opt(2027, 3, day).unwrap();
        history.add(date, entries.iter().map(standing).collect())
    }

    #[test]
    fn a_repeated_round_is_stored_once() {
        let mut history = History::default();
        let rounds = [(1, "ana"), (1, "ana"), (1, "bia"), (2, "bia")];
        let numbers = rounds.map(|(day, name)| add(&mut history, day, &[(name, "")]));
        assert_eq!((numbers, history.rounds.len()), ([1, 1, 2, 3], 3));
    }

    #[test]
    fn students_with_one_name_keep_their_own_histories() {
        let mut history = History::default();
        for (entries, expected) in [
            (&[("Ana", "b"), ("Bia", "x")][..], "Ana, Bia"),
            (&[("Ana", "c"), ("Bia", "x")], "Ana #2, Bia"),
            (&[("Ana", "c")], "Ana #2"),
            (&[("Ana", "a"), ("Ana", "b")], "Ana #3, Ana"),
            // Bia sends her program by mail.
            (&[("Ana", "b"), ("Bia", "")], "Ana, Bia"),
            // The next assignment has new ids.
            (&[("Ana", "d"), ("Bia", "y")], "Ana, Bia"),
        ] {
            let number = add(&mut history, 1, entries);
            let names = history.rounds[number - 1].entries.iter();
            let names = Vec::from_iter(names.map(|entry| &*entry.name));
            assert_eq!(names.join(", "), expected);
        }
    }
}
