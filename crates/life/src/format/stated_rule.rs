//! The rules that a file states, in its header or in its comments.

use parlor_text::{Diagnostic, Line, Place};

use super::limits::MAX_RULE_LENGTH;
use super::rule_files::RuleFiles;
use super::suffix::split_rule;
use crate::Rule;
use crate::pattern::Topology;

/// A rule and its grid, as a file states them. `rule` and `topology` each have their own error,
/// because an error does not matter if the caller replaces that field.
pub(super) struct StatedRule {
    pub(super) place: Place,
    pub(super) rule: Result<Rule, Diagnostic>,
    /// `None` if the rule has no suffix.
    pub(super) topology: Result<Option<Topology>, Diagnostic>,
}

impl StatedRule {
    /// Reads `text`, a slice of `line`.
    pub(super) fn read(line: Line<'_>, text: &str, files: &RuleFiles) -> Self {
        let (rule, topology) = split_rule(text);
        Self {
            place: line.place(text),
            rule: if text.len() > MAX_RULE_LENGTH {
                let message = format!("expected a rule of at most {MAX_RULE_LENGTH} characters");
                Err(line.error(text, message))
            } else {
                files.resolve(line, rule)
            },
            topology: topology.map_err(|error| line.error(text, error.to_string())),
        }
    }

    /// Returns whether the stated rule is `rule`, and the stated grid (if any) is `topology`.
    pub(super) fn agrees_with(&self, rule: &Rule, topology: Topology) -> bool {
        // A comment in a `LifeHistory` file may give the rule of its live cells.
        let is_same = |own: &Rule| own == rule || rule.without_marks().as_ref() == Some(own);
        self.rule.as_ref().is_ok_and(is_same)
            && self
                .topology
                .as_ref()
                .is_ok_and(|grid| grid.is_none_or(|grid| grid == topology))
    }
}

/// Returns the text after `#R` or `#Rule:`, which may or may not be a rule.
pub(super) fn in_tag(line: Line<'_>) -> Option<&str> {
    let mut scanner = line.scanner();
    let is_tagged = scanner.eat("#Rule") || scanner.eat("#R");
    scanner.take_while(|mark| matches!(mark, ':' | '='));
    is_tagged.then(|| scanner.rest())
}

/// Returns whether `text` is a rule, even one that cannot be run.
pub(super) fn looks_like_a_rule(text: &str) -> bool {
    let (rule, _) = split_rule(text);
    rule.parse::<Rule>()
        .err()
        .is_none_or(|error| error.is_about_a_rule())
}
