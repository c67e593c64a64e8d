//! The results of a search. Nothing here depends on how a soup is run.
//!
//! | Module | Job |
//! |---|---|
//! | [`code`], [`sample`] | what was found, and in which soup |
//! | [`findings`] | the counts and the records |
//! | [`soup_set`] | which soups were searched |
//! | [`merge`], [`haul`] | adding up two censuses; apgsearch's file format |

mod code;
mod findings;
mod haul;
mod merge;
mod sample;
mod soup_set;

use std::cmp::Reverse;

pub use self::code::{Code, Kind};
pub use self::findings::{Findings, Measure, Record, Remains, Tally, Unsettled};
pub use self::haul::HaulError;
pub(super) use self::haul::md5;
pub use self::merge::MergeError;
pub use self::sample::Sample;
pub use self::soup_set::SoupSet;
use crate::Rule;
use crate::pattern::Pattern;
use crate::sort::Sort;
use crate::soup::{SoupId, SoupSymmetry};

/// What a set of soups, or a list of patterns, leaves behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    pub(super) rule: Rule,
    /// Whether a list has patterns whose rule is not `rule`.
    pub(super) has_other_rules: bool,
    /// `None` for a list of patterns. They are numbered like the soups of an empty seed.
    pub(super) symmetry: Option<SoupSymmetry>,
    pub(super) soup_set: SoupSet,
    pub(super) findings: Findings,
}

impl Census {
    /// Puts a census together from its parts. `findings` must be those of exactly `soups`.
    pub fn new(rule: Rule, symmetry: SoupSymmetry, soups: SoupSet, findings: Findings) -> Self {
        Self {
            rule,
            has_other_rules: false,
            symmetry: Some(symmetry),
            soup_set: soups,
            findings,
        }
    }

    /// Returns the rule, or `None` for a list of patterns that have several rules.
    pub fn rule(&self) -> Option<&Rule> {
        (!self.has_other_rules).then_some(&self.rule)
    }

    /// Returns the symmetry of the soups, or `None` for a list of patterns.
    pub fn symmetry(&self) -> Option<SoupSymmetry> {
        self.symmetry
    }

    /// Returns how many soups or patterns were searched.
    pub fn soups(&self) -> u64 {
        self.soup_set.count()
    }

    /// Returns which soups were searched.
    pub fn soup_set(&self) -> &SoupSet {
        &self.soup_set
    }

    /// Returns the counts and the records.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Lists everything that was found, commonest first and then by code.
    pub fn objects(&self) -> Vec<(&Code, &Tally)> {
        let mut objects: Vec<_> = self.findings.codes.iter().collect();
        objects.order_by_key(|(_, tally)| Reverse(tally.count()));
        objects
    }

    /// Returns the rule of the first soup or pattern that `tally` counts.
    pub fn rule_of<'a>(&'a self, tally: &'a Tally) -> &'a Rule {
        let pattern = tally.samples().first().and_then(Sample::pattern);
        pattern.map_or(&self.rule, Pattern::rule)
    }

    /// Returns the id of a soup of this census, or `None` for a pattern from a list.
    pub fn id(&self, sample: &Sample) -> Option<SoupId> {
        Some(SoupId::new(
            sample.name(),
            self.symmetry?,
            self.rule.clone(),
        ))
    }

    /// Returns the starting pattern of a sample of this census.
    pub fn pattern(&self, sample: &Sample) -> Pattern {
        sample.pattern().cloned().unwrap_or_else(|| {
            let symmetry = self.symmetry.unwrap_or_default();
            SoupId::new(sample.name(), symmetry, self.rule.clone()).pattern()
        })
    }
}
