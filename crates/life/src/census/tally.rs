//! The results of a soup search.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::identity::Ash;
use crate::Rule;
use crate::apgcode::Apgcode;
use crate::pattern::Pattern;
use crate::soup::{SoupId, SoupSymmetry};

/// Why a soup did not settle into objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unsettled {
    /// The soup's population [grows](super::Identity::Grows) by the same amount in every period.
    Grows,
    /// The soup exceeded the limit on its population, or on the area that is changing.
    Explodes,
    /// The soup reached a limit before it settled. It did not grow steadily or explode.
    Undecided,
}

/// How often an object or an outcome was found, and the first soups in which it was found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    samples: Vec<u64>,
}

impl Tally {
    const MAX_SAMPLES: usize = 3;

    /// Rebuilds a tally that was saved earlier. `samples` are soup numbers, in ascending order.
    pub fn new(count: u64, samples: &[u64]) -> Self {
        let mut tally = Self::default();
        tally.add(count, samples);
        tally
    }

    /// Returns how many times the object or outcome was found.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Returns the numbers of the first soups (at most three) that had this object or outcome.
    pub fn samples(&self) -> &[u64] {
        &self.samples
    }

    fn add(&mut self, count: u64, soups: &[u64]) {
        self.count = self.count.saturating_add(count);
        for soup in soups {
            if self.samples.len() < Self::MAX_SAMPLES && self.samples.last() != Some(soup) {
                self.samples.push(*soup);
            }
        }
    }
}

/// The soup that took longest to settle. If several tie, it is the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongestLived {
    /// The soup's number.
    pub soup: u64,
    /// The first generation from which its population repeats.
    pub settles_at: u32,
}

/// The counts of the objects left by soups (random patterns) 0 to `soups() - 1` of one seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    seed: String,
    rule: Rule,
    pub(super) keeps_each: bool,
    pub(super) findings: Findings,
}

impl Census {
    pub(super) fn new(seed: String, rule: Rule) -> Self {
        Self {
            seed,
            rule,
            keeps_each: false,
            findings: Findings::default(),
        }
    }

    /// Rebuilds a census of `soups` soups from its saved parts, so that a search can
    /// [resume](super::Search::resume) it.
    pub fn restore(
        seed: &str,
        rule: Rule,
        soups: u64,
        objects: impl IntoIterator<Item = (Apgcode, Tally)>,
        unsettled: impl IntoIterator<Item = (Unsettled, Tally)>,
        longest_lived: Option<LongestLived>,
    ) -> Self {
        let mut census = Self::new(seed.to_owned(), rule);
        let findings = &mut census.findings;
        (findings.soups, findings.longest_lived) = (soups, longest_lived);
        findings.objects.extend(objects);
        for (why, tally) in unsettled {
            findings.unsettled[why as usize] = tally;
        }
        census
    }

    /// Returns the seed. A soup's id is the seed followed by the soup's number.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// Returns the rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Returns how many soups were searched.
    pub fn soups(&self) -> u64 {
        self.findings.soups
    }

    /// Returns the objects from all settled soups. They are sorted commonest first, then by code.
    pub fn objects(&self) -> Vec<(&Apgcode, &Tally)> {
        let mut objects: Vec<_> = self.findings.objects.iter().collect();
        objects.sort_unstable_by_key(|&(code, tally)| (Reverse(tally.count), code));
        objects
    }

    /// Returns the soups that did not settle for this reason.
    pub fn unsettled(&self, why: Unsettled) -> &Tally {
        &self.findings.unsettled[why as usize]
    }

    /// Returns the soup that took longest to settle or die, if any did.
    pub fn longest_lived(&self) -> Option<LongestLived> {
        self.findings.longest_lived
    }

    /// Returns each soup's objects, or why the soup did not settle. Returns `None` unless
    /// [`keep_each`](super::Search::keep_each) was called.
    pub fn each(&self) -> Option<&[Result<Ash, Unsettled>]> {
        self.keeps_each.then_some(&self.findings.each)
    }

    /// Builds the starting pattern of soup `number`, with the census's rule. Its name is its id.
    pub fn soup(&self, number: u64) -> Pattern {
        let name = format!("{}{number}", self.seed);
        SoupId::new(&name, SoupSymmetry::default(), self.rule.clone()).pattern()
    }
}

/// The results of some consecutive soups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Findings {
    pub(super) soups: u64,
    objects: FxHashMap<Apgcode, Tally>,
    unsettled: [Tally; 3],
    pub(super) longest_lived: Option<LongestLived>,
    pub(super) each: Vec<Result<Ash, Unsettled>>,
}

impl Findings {
    pub(super) fn add_object(&mut self, object: &Apgcode, soup: u64) {
        match self.objects.get_mut(object) {
            Some(tally) => tally.add(1, &[soup]),
            None => self
                .objects
                .entry(object.clone())
                .or_default()
                .add(1, &[soup]),
        }
    }

    pub(super) fn add_unsettled(&mut self, why: Unsettled, soup: u64) {
        self.unsettled[why as usize].add(1, &[soup]);
    }

    /// Adds the results of the soups that come next.
    pub(super) fn append(&mut self, later: Self) {
        self.soups += later.soups;
        for (object, tally) in later.objects {
            self.objects
                .entry(object)
                .or_default()
                .add(tally.count, &tally.samples);
        }
        for (ours, theirs) in self.unsettled.iter_mut().zip(later.unsettled) {
            ours.add(theirs.count, &theirs.samples);
        }
        self.longest_lived = longer_lived(self.longest_lived, later.longest_lived);
        self.each.extend(later.each);
    }
}

pub(super) fn longer_lived(
    one: Option<LongestLived>,
    other: Option<LongestLived>,
) -> Option<LongestLived> {
    one.into_iter()
        .chain(other)
        .max_by_key(|record| (record.settles_at, Reverse(record.soup)))
}
