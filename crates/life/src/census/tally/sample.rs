//! A soup or a pattern in which something was found.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::pattern::Pattern;

/// A soup, or a pattern from a list, in which something was found.
///
/// Samples are compared by name alone. The soups of one seed sort by number.
#[derive(Clone, Debug)]
pub struct Sample {
    name: Arc<str>,
    /// A pattern from a list is kept, because it cannot be made again from its name.
    pattern: Option<Arc<Pattern>>,
}

impl Sample {
    /// Creates the sample for the soup `name`, which is a seed followed by a decimal number.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            pattern: None,
        }
    }

    /// Creates the sample for the pattern at position `number` of a list.
    pub(in crate::census) fn of_pattern(number: u64, pattern: Pattern) -> Self {
        Self {
            name: number.to_string().into(),
            pattern: Some(pattern.into()),
        }
    }

    /// Returns a soup's seed followed by its number, or a pattern's position in its list.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the number that this soup has in `seed`, if it is a soup of that seed.
    pub fn number_in(&self, seed: &str) -> Option<u64> {
        let digits = self.name.strip_prefix(seed)?;
        (digits.parse().ok()).filter(|number: &u64| number.to_string() == digits)
    }

    pub(in crate::census) fn pattern(&self) -> Option<&Pattern> {
        self.pattern.as_deref()
    }

    /// Returns a sample that is equal to this one, and does not keep a pattern in memory.
    pub(in crate::census) fn without_pattern(&self) -> Self {
        Self {
            name: self.name.clone(),
            pattern: None,
        }
    }

    fn sort_key(&self) -> (&str, usize, &str) {
        let stem = self
            .name
            .trim_end_matches(|mark: char| mark.is_ascii_digit());
        (stem, self.name.len(), &self.name)
    }
}

impl Ord for Sample {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for Sample {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Sample {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Sample {}
