//! The rules that a file states, in its header or in its comments.

use parlor_text::{Diagnostic, Line, Place, is_blank};

use super::limits::MAX_RULE_LENGTH;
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
    /// Whether `History` follows the rule, as in `LifeHistory`.
    pub(super) is_history: bool,
}

impl StatedRule {
    /// Reads `text`, a slice of `line`.
    pub(super) fn read(line: Line<'_>, text: &str) -> Self {
        let (rule, topology) = split_rule(text);
        let plain = without_history(rule);
        let parsed = if text.len() > MAX_RULE_LENGTH {
            Err(format!(
                "expected a rule of at most {MAX_RULE_LENGTH} characters"
            ))
        } else {
            plain
                .unwrap_or(rule)
                .parse::<Rule>()
                .map_err(|error| error.to_string())
        };
        Self {
            place: line.place(text),
            rule: parsed.map_err(|cause| line.error(text, cause)),
            topology: topology.map_err(|error| line.error(text, error.to_string())),
            is_history: plain.is_some(),
        }
    }

    /// Returns whether the stated rule is `rule`, and the stated grid (if any) is `topology`.
    pub(super) fn agrees_with(&self, rule: &Rule, topology: Topology) -> bool {
        self.rule.as_ref() == Ok(rule)
            && self
                .topology
                .as_ref()
                .is_ok_and(|grid| grid.is_none_or(|grid| grid == topology))
    }
}

/// Returns the text after `#R` or `#Rule:` if it looks like a rule, supported or not.
pub(super) fn in_tag(line: Line<'_>) -> Option<&str> {
    let mut scanner = line.scanner();
    let is_tagged = scanner.eat("#Rule") || scanner.eat("#R");
    scanner.take_while(|mark| matches!(mark, ':' | '='));
    Some(scanner.rest()).filter(|text| is_tagged && looks_like_a_rule(text))
}

/// Removes the suffix `History` from a two-state rule. Returns `None` for any other `rule`.
fn without_history(rule: &str) -> Option<&str> {
    const SUFFIX: &str = "history";
    let rule = rule.trim_end_matches(is_blank);
    let (plain, suffix) = rule.split_at_checked(rule.len().checked_sub(SUFFIX.len())?)?;
    let is_history = suffix.eq_ignore_ascii_case(SUFFIX) && plain.parse::<Rule>().is_ok();
    is_history.then_some(plain)
}

/// Returns whether `text` is a rule, even one that cannot be run.
pub(super) fn looks_like_a_rule(text: &str) -> bool {
    let (rule, _) = split_rule(text);
    rule.parse::<Rule>()
        .err()
        .is_none_or(|error| error.is_about_a_rule())
}
