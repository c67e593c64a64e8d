//! The counts and the records of some soups. Findings can be added in any order, with the same result.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::code::Code;
use super::sample::Sample;
use crate::sort::Sort;

/// The results of some soups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// How often each code was found.
    pub codes: BTreeMap<Code, Tally>,
    /// The soups that did not settle. A reason that no soup had is left out.
    pub unsettled: BTreeMap<Unsettled, Tally>,
    /// The best soup by each measure.
    pub records: BTreeMap<Measure, Record>,
    /// What each single soup leaves, if the search was asked to keep that.
    pub each: Option<BTreeMap<Sample, Remains>>,
}

impl Findings {
    /// Creates the findings of no soups. `keeps_each` says whether they will fill [`Self::each`].
    pub fn new(keeps_each: bool) -> Self {
        Self {
            each: keeps_each.then(BTreeMap::new),
            ..Self::default()
        }
    }

    /// Adds the findings of other soups.
    pub(in crate::census) fn add(&mut self, other: Self) {
        for (code, tally) in other.codes {
            self.codes.entry(code).or_default().add(tally);
        }
        for (why, tally) in other.unsettled {
            self.unsettled.entry(why).or_default().add(tally);
        }
        for (measure, record) in other.records {
            self.offer(measure, record);
        }
        match (&mut self.each, other.each) {
            (Some(each), Some(more)) => each.extend(more),
            _ => self.each = None,
        }
    }

    /// Corrects the counts after the soups of `twice` were added two times.
    pub(super) fn subtract(&mut self, twice: &Self) {
        subtract(&mut self.codes, &twice.codes);
        subtract(&mut self.unsettled, &twice.unsettled);
    }

    /// Keeps `record` if it is better than the current one.
    pub(in crate::census) fn offer(&mut self, measure: Measure, record: Record) {
        let is_better = |best: &Record| {
            (record.value, Reverse(&record.sample)) > (best.value, Reverse(&best.sample))
        };
        if self.records.get(&measure).is_none_or(is_better) {
            self.records.insert(measure, record);
        }
    }
}

fn subtract<Key: Ord>(tallies: &mut BTreeMap<Key, Tally>, twice: &BTreeMap<Key, Tally>) {
    for (key, tally) in tallies {
        let surplus = twice.get(key).map_or(0, Tally::count);
        // apgsearch counts a few objects differently, so a haul may have fewer than `surplus`.
        tally.count = tally.count.saturating_sub(surplus).max(1);
    }
}

/// How often something was found, and the first soups in which it was found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    samples: Vec<Sample>,
}

impl Tally {
    /// The most samples that a tally keeps. apgsearch keeps the same number.
    pub const MAX_SAMPLES: usize = 10;

    /// Creates a tally. It keeps only the first [`Self::MAX_SAMPLES`] of `samples` in sorted order.
    pub fn new(count: u64, samples: Vec<Sample>) -> Self {
        let mut tally = Self::default();
        tally.add(Self { count, samples });
        tally
    }

    /// Returns how many times the thing was found.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Returns the first soups in which the thing was found. A haul may give none.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// Counts one more find. `sample` must not sort before an earlier one.
    pub(in crate::census) fn push(&mut self, sample: &Sample) {
        self.count += 1;
        if self.samples.len() < Self::MAX_SAMPLES && self.samples.last() != Some(sample) {
            self.samples.push(sample.clone());
        }
    }

    fn add(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        self.samples.extend(other.samples);
        self.samples.order();
        self.samples.dedup();
        self.samples.truncate(Self::MAX_SAMPLES);
    }
}

/// Why a soup did not settle into objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unsettled {
    /// The soup's population keeps growing, at a rate that was measured.
    Grows,
    /// The soup exceeded the limit on its population, or on the area that is changing.
    Explodes,
    /// The soup reached another limit before it settled.
    Undecided,
}

/// A measure of a soup that settles or dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Measure {
    /// The first generation from which the population repeats.
    SettlesAt,
    /// The first generation that is empty. Only a soup that dies has this measure.
    DiesAt,
    /// The cells in all its objects. Each object is counted in the phase that its code describes.
    FinalPopulation,
}

/// The soup with the highest value of a [`Measure`]. If several tie, it is the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The soup.
    pub sample: Sample,
    /// Its value.
    pub value: u64,
}

/// What one soup leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remains {
    /// The count of each object. For a soup that did not settle, the codes of its growth.
    pub codes: BTreeMap<Code, u64>,
    /// Why the soup did not settle. `None` if it did.
    pub unsettled: Option<Unsettled>,
}
