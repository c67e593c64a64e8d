//! Sets of soups, in which a soup is the same whichever seed reached it.
//!
//! Soup 10 of the seed `node1` and soup 0 of `node11` are both named `node110`. So a set also files
//! each soup under a key that depends only on its name: the digits at the end of the name are its
//! *value*, and their count and the text before them are its *group*. Ranges of values in the same
//! group can be compared directly.

use std::collections::BTreeMap;
use std::ops::Range;

/// A value has at most this many digits. Any digits before them are part of the group's text.
const MAX_DIGITS: u32 = 15;

/// The text before the digits, and the number of digits.
type Group = (String, u32);

/// Sorted ranges that are not empty, and do not touch each other.
type Ranges = Vec<Range<u64>>;

/// A set of soups, given as ranges of soup numbers of one or more seeds.
///
/// ```
/// use parlor_life::census::SoupSet;
///
/// let mut soups = SoupSet::new("node1", 0..20);
/// soups.insert("node11", 0..15);
/// assert_eq!(soups.count(), 25);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SoupSet {
    seeds: BTreeMap<String, Ranges>,
    groups: BTreeMap<Group, Ranges>,
    count: u64,
    /// While the set is empty: the seed and the number at which its search will start.
    start: Option<(String, u64)>,
}

impl SoupSet {
    /// Every soup's number is below this. It is below `2^53`, so JSON holds the numbers exactly.
    pub const END: u64 = 10_u64.pow(MAX_DIGITS);

    /// Creates the set of the soups of `seed` with these `numbers`. It may be empty.
    pub fn new(seed: &str, numbers: Range<u64>) -> Self {
        let mut set = Self {
            start: Some((seed.to_owned(), numbers.start)),
            ..Self::default()
        };
        set.insert(seed, numbers);
        set
    }

    /// Adds the soups of `seed` with these `numbers`. Numbers from [`Self::END`] on are ignored.
    pub fn insert(&mut self, seed: &str, numbers: Range<u64>) {
        let numbers = numbers.start..numbers.end.min(Self::END);
        if numbers.is_empty() {
            return;
        }
        self.start = None;
        let seed_digits = seed.bytes().rev().take_while(u8::is_ascii_digit).count();
        for (digits, part) in by_length(&numbers) {
            let from_seed = seed_digits.min((MAX_DIGITS - digits) as usize);
            let (text, leading) = seed.split_at(seed.len() - from_seed);
            let offset = leading.parse().unwrap_or(0) * 10_u64.pow(digits);
            let group = (text.to_owned(), from_seed as u32 + digits);
            let values = self.groups.entry(group).or_default();
            let added = unite(values, offset + part.start..offset + part.end);
            self.count = self.count.saturating_add(added);
        }
        unite(self.seeds.entry(seed.to_owned()).or_default(), numbers);
    }

    /// Returns the number of different soups.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Lists the seeds and their ranges of numbers, sorted. Two seeds may list the same soup.
    pub fn ranges(&self) -> impl Iterator<Item = (&str, Range<u64>)> {
        let start = (self.start.iter()).map(|(seed, start)| (seed.as_str(), *start..*start));
        start.chain(
            self.seeds.iter().flat_map(|(seed, ranges)| {
                ranges.iter().map(|range| (seed.as_str(), range.clone()))
            }),
        )
    }

    /// Returns the seed, unless the set has several.
    pub fn seed(&self) -> Option<&str> {
        let (seed, _) = self.ranges().next()?;
        (self.seeds.len() <= 1).then_some(seed)
    }

    /// Returns the seed and the numbers, unless the set has several seeds or a gap.
    pub fn only_range(&self) -> Option<(&str, Range<u64>)> {
        let mut ranges = self.ranges();
        ranges.next().filter(|_| ranges.next().is_none())
    }

    pub(super) fn extend(&mut self, other: &Self) {
        for (seed, numbers) in other.ranges() {
            self.insert(seed, numbers);
        }
    }

    /// Returns the soups of this set that are not in `other`.
    pub fn difference(&self, other: &Self) -> Self {
        let mut difference = Self::default();
        for (group, values) in &self.groups {
            let (text, width) = group;
            for values in subtract(values, other.groups.get(group).map_or(&[], Vec::as_slice)) {
                // A soup's number has no leading zeros, so they go into the seed.
                for (digits, numbers) in by_length(&values) {
                    let zeros = "0".repeat((width - digits) as usize);
                    difference.insert(&format!("{text}{zeros}"), numbers);
                }
            }
        }
        difference
    }
}

/// Splits `numbers` by how many digits they have. Returns that count with each part.
fn by_length(numbers: &Range<u64>) -> impl Iterator<Item = (u32, Range<u64>)> {
    (1..=MAX_DIGITS).filter_map(|digits| {
        let lowest = if digits == 1 {
            0
        } else {
            10_u64.pow(digits - 1)
        };
        let part = numbers.start.max(lowest)..numbers.end.min(10_u64.pow(digits));
        (!part.is_empty()).then_some((digits, part))
    })
}

/// Adds `new` to `ranges`. Returns how many numbers were not there before.
fn unite(ranges: &mut Ranges, mut new: Range<u64>) -> u64 {
    let first = ranges.partition_point(|range| range.end < new.start);
    let end = ranges.partition_point(|range| range.start <= new.end);
    let mut known = 0;
    for range in ranges.drain(first..end) {
        known += range.end - range.start;
        new = new.start.min(range.start)..new.end.max(range.end);
    }
    ranges.insert(first, new.clone());
    new.end - new.start - known
}

fn subtract(ranges: &[Range<u64>], holes: &[Range<u64>]) -> Ranges {
    let mut rest = Ranges::new();
    for Range { mut start, end } in ranges.iter().cloned() {
        let later = &holes[holes.partition_point(|hole| hole.end <= start)..];
        for hole in later.iter().take_while(|hole| hole.start < end) {
            rest.push(start..hole.start);
            start = hole.end;
        }
        rest.push(start..end);
    }
    rest.retain(|range| !range.is_empty());
    rest
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::plain;

    fn names(set: &SoupSet) -> BTreeSet<String> {
        let name = |(seed, numbers): (&str, Range<u64>)| -> Vec<_> {
            numbers.map(|number| format!("{seed}{number}")).collect()
        };
        set.ranges().flat_map(name).collect()
    }

    fn any_set() -> impl Strategy<Value = SoupSet> {
        let seed = "(a|b00000000000000)[01]{0,2}";
        prop::collection::vec((seed, 0..120_u64, 0..100_u64), 0..5).prop_map(|ranges| {
            let mut set = SoupSet::default();
            for (seed, start, length) in ranges {
                set.insert(&seed, start..start + length);
            }
            set
        })
    }

    proptest! {
        #![proptest_config(plain::seeded(300))]

        #[test]
        fn a_set_behaves_as_the_set_of_its_names(one in any_set(), other in any_set()) {
            let difference = one.difference(&other);
            prop_assert_eq!(names(&difference), &names(&one) - &names(&other));
            let listed: u64 = difference.ranges().map(|(_, range)| range.end - range.start).sum();
            prop_assert_eq!(listed, difference.count());
            prop_assert_eq!(one.count(), names(&one).len() as u64);
        }
    }
}
