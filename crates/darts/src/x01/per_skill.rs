//! Chooses between a player's two skills, by the score that a dart is thrown on.

use crate::{Rules, Skill, parallel};

impl Skill {
    /// Returns the skill of a dart that is thrown on `score`.
    #[must_use]
    pub fn on(self, rules: Rules, score: u32) -> Self {
        if rules.is_on_double(score) {
            self.at_doubles()
        } else {
            self.scoring()
        }
    }
}

/// A table that depends on a skill, computed for each of a player's one or two skills.
#[derive(Clone, Debug)]
pub(crate) struct PerSkill<T> {
    rules: Rules,
    scoring: T,
    at_doubles: Option<T>,
}

impl<T: Send> PerSkill<T> {
    pub(crate) fn new(rules: Rules, skill: Skill, table: impl Fn(Skill) -> T + Sync) -> Self {
        let (scoring, at_doubles) = parallel::join(
            || table(skill.scoring()),
            || skill.doubles().map(|sigma| table(sigma.into())),
        );
        Self {
            rules,
            scoring,
            at_doubles,
        }
    }

    /// Returns the table for a dart that is thrown on `score`.
    pub(crate) fn on(&self, score: u32) -> &T {
        match &self.at_doubles {
            Some(table) if self.rules.is_on_double(score) => table,
            _ => &self.scoring,
        }
    }
}
