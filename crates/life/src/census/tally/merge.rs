//! Adds up two censuses, and counts each soup once.
//!
//! A census does not say what a single soup left. So if two censuses have soups in common, some
//! soups must be searched again. There are three ways to get the sum, and we take the cheapest:
//!
//! - add both censuses, and subtract the soups that they have in common;
//! - keep the first census, and add the soups that only the second has;
//! - keep the second census, and add the soups that only the first has.
//!
//! If one census contains the other, there is nothing to search.

use std::mem;

use super::Census;
use super::findings::Findings;
use super::soup_set::SoupSet;

/// Why two censuses were not merged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// The censuses differ in a setting.
    #[error("its {setting} is {found}, and the {setting} so far is {expected}")]
    Differs {
        /// `rule` or `symmetry`.
        setting: &'static str,
        /// The value in the census that was to be added to.
        expected: String,
        /// The value in the other census.
        found: String,
    },
    /// One of them is a census of a list of patterns, so it is not known which patterns they share.
    #[error("only censuses of soups can be merged")]
    Patterns,
    /// The progress callback asked to stop.
    #[error("the merge was stopped")]
    Cancelled,
}

impl Census {
    /// Adds `other`, and returns how many soups were in both. After an error, nothing has changed.
    ///
    /// `search` must return the findings of the given soups, or `None` if it was stopped.
    pub(in crate::census) fn merge(
        &mut self,
        mut other: Self,
        search: impl FnOnce(&SoupSet) -> Option<Findings>,
    ) -> Result<u64, MergeError> {
        let symmetries = self.symmetry.zip(other.symmetry);
        let (ours, theirs) = symmetries.ok_or(MergeError::Patterns)?;
        check_same("rule", &self.rule, &other.rule)?;
        check_same("symmetry", &ours, &theirs)?;
        let only_theirs = other.soup_set.difference(&self.soup_set);
        let common = other.soup_set.difference(&only_theirs);
        let only_ours_count = self.soups() - common.count();
        let search = |soups| search(soups).ok_or(MergeError::Cancelled);
        // A haul has no records, and holds less than a saved search. So in a tie, the latter is kept.
        let keeps_ours = (only_theirs.count(), self.findings.records.is_empty())
            <= (only_ours_count, other.findings.records.is_empty());
        if common.count() <= only_theirs.count().min(only_ours_count) {
            let twice = search(&common)?;
            self.findings.add(other.findings);
            self.findings.subtract(&twice);
        } else {
            if keeps_ours {
                self.findings.add(search(&only_theirs)?);
            } else {
                let only_ours = self.soup_set.difference(&common);
                other.findings.add(search(&only_ours)?);
                mem::swap(&mut self.findings, &mut other.findings);
            }
            for (measure, record) in other.findings.records {
                self.findings.offer(measure, record);
            }
        }
        self.soup_set.extend(&other.soup_set);
        if self.soup_set.seed().is_none() {
            // A list of single soups is only useful if they can be told apart by their numbers.
            self.findings.each = None;
        }
        Ok(common.count())
    }
}

fn check_same<T: PartialEq + ToString>(
    setting: &'static str,
    expected: &T,
    found: &T,
) -> Result<(), MergeError> {
    if expected == found {
        return Ok(());
    }
    Err(MergeError::Differs {
        setting,
        expected: expected.to_string(),
        found: found.to_string(),
    })
}
