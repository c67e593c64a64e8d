//! Reads a throws file: one dart after another, each a score or a bed.

use std::collections::BTreeMap;

use parlor_text::{Diagnostic, Line, quoted};

use super::layout::Layout;
use crate::landing::{self, Landing};
use crate::sheet::{self, Dialect, Sheet, whole_number};
use crate::{Bed, Rules, limits};

pub(super) const DIALECT: Dialect = Dialect {
    row: "a dart, such as 20, T19 or 0 for a miss",
    separators: "",
    is_data: |word| Dart::spelled(word).is_some_and(|dart| dart.is_possible(Rules::default())),
};

/// Not `x`, which in `20 x 3` means "times".
const MISS_WORDS: [&str; 4] = ["miss", "missed", "m", "out"];

/// What is known of one dart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dart {
    /// Its score, which several beds may share. A miss is 0.
    Scored(u32),
    Hit(Bed),
}

impl Dart {
    fn spelled(word: &str) -> Option<Self> {
        if let Some(score) = whole_number(word) {
            Some(Self::Scored(score))
        } else if MISS_WORDS
            .iter()
            .any(|miss| word.eq_ignore_ascii_case(miss))
        {
            Some(Self::Scored(0))
        } else {
            word.parse().ok().map(Self::Hit)
        }
    }

    /// Whether a dart that landed there would be written down as this one.
    pub(super) fn fits(self, landing: Landing, rules: Rules) -> bool {
        let landing = landing.map(|bed| rules.counts_as(bed));
        match self {
            Self::Scored(score) => landing::points(landing) == score,
            Self::Hit(bed) => landing == Some(rules.counts_as(bed)),
        }
    }

    fn is_possible(self, rules: Rules) -> bool {
        landing::landings().any(|landing| self.fits(landing, rules))
    }
}

/// Darts that were all thrown at one target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throws {
    pub(super) rules: Rules,
    pub(super) counts: BTreeMap<Dart, u64>,
    warnings: Vec<Diagnostic>,
}

impl Throws {
    /// Reads darts that are divided by blanks, commas or lines, perhaps under a title or a header.
    ///
    /// A bare number is a score, so 20 may be S20 or D10, and 0 is a miss. Of the rules, only a
    /// fat bull matters.
    ///
    /// # Errors
    /// If a word is no dart, a score is impossible, there are no darts, or the file is over
    /// [`limits::MAX_THROWS_BYTES`].
    pub fn read(bytes: &[u8], rules: Rules) -> Result<Self, Diagnostic> {
        let text = sheet::decode(bytes, limits::MAX_THROWS_BYTES)?;
        let sheet = Sheet::new(text.lines(), DIALECT)?;
        let layout = Layout::of(&sheet)?;
        let mut throws = Self {
            rules,
            counts: BTreeMap::new(),
            warnings: sheet.warnings.clone(),
        };
        let mut first_without_dart = None;
        for row in sheet.rows() {
            let mut has_dart = false;
            layout.for_each_dart(row, |word| {
                has_dart = true;
                throws.add(row, word)
            })?;
            if !has_dart {
                first_without_dart.get_or_insert(row);
            }
        }
        if let Some(row) = first_without_dart {
            let message = "rows with nothing in the column of darts, such as this, are skipped";
            throws.warnings.push(row.error(row.trimmed(), message));
        }
        if let (Layout::Numbered, Some(row)) = (&layout, sheet.rows().next()) {
            let number = DIALECT.words(row).next().unwrap_or_default();
            let message = "the first column counts up, so it is taken for row numbers";
            throws.warnings.push(row.error(number, message));
        }
        if throws.counts.is_empty() {
            return Err(text.lines().cut_off(DIALECT.row));
        }
        Ok(throws)
    }

    /// How many darts there are.
    pub fn darts(&self) -> u64 {
        self.counts.values().sum()
    }

    /// What was skipped that might have been darts.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    fn add(&mut self, row: Line<'_>, word: &str) -> Result<(), Diagnostic> {
        let Some(dart) = Dart::spelled(word) else {
            return Err(row.error(
                word,
                format!("expected {}, found {}", DIALECT.row, quoted(word)),
            ));
        };
        if !self.counts.contains_key(&dart) && !dart.is_possible(self.rules) {
            let message = format!("expected what one dart can score, found {}", quoted(word));
            return Err(row.error(word, message).with_help(match dart {
                Dart::Scored(25) => "a fat bull scores 50 on both rings",
                _ => "list each dart by itself, not the total of a turn",
            }));
        }
        *self.counts.entry(dart).or_default() += 1;
        Ok(())
    }
}
