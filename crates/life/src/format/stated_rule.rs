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

/// Returns the rule in a comment such as `Rule: Day & Night`, `rule B36/S23 by…` or just `B36/S23`.
///
/// A sentence that only starts with the word "rule" gives `None`. An unknown name is returned if
/// it is short and follows `rule:` or `rule =`, so that the file is refused and not run as Life.
pub(super) fn in_comment(comment: &str) -> Option<&str> {
    let comment = comment.trim_matches(is_blank);
    let (label, rest) = comment.split_at(comment.find(|mark: char| !mark.is_alphabetic())?);
    let is_label = |word: &str| label.eq_ignore_ascii_case(word);
    if is_label("b") {
        let is_rule = comment.contains('/') && !comment.contains(is_blank);
        return Some(comment).filter(|_| is_rule && looks_like_a_rule(comment));
    }
    if !["rule", "rules", "rulestring"].into_iter().any(is_label) {
        return None;
    }
    let value = rest.trim_start_matches(is_blank).strip_prefix([':', '=']);
    let rest = value.unwrap_or(rest).trim_start_matches(is_blank);
    let words = rest.split(is_blank).filter(|word| !word.is_empty());
    let mut words = words.map(|word| word.trim_matches(['(', ')', ',', '.', ';']));
    let first = words.next()?;
    // The birth and survival counts may follow a name, as in `Rule: HighLife (B36/S23)`.
    let counts = [Some(first), value.and(words.next())].into_iter().flatten();
    let counts = counts.filter(|word| word.trim_matches('/').contains('/'));
    let ends = ["(", ";", ", ", ". "].map(|end| rest.find(end).unwrap_or(rest.len()));
    let phrase = rest[..ends.into_iter().min()?]
        .trim_end()
        .trim_end_matches([',', '.']);
    let numbered = Some(first).filter(|word| word.contains(|mark: char| mark.is_ascii_digit()));
    let found = counts
        .chain([phrase])
        .chain(numbered)
        .find(|text| looks_like_a_rule(text));
    let is_name = value.is_some() && !is_label("rules") && phrase.split(is_blank).count() <= 3;
    found.or(Some(phrase).filter(|_| is_name && !phrase.is_empty()))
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
fn looks_like_a_rule(text: &str) -> bool {
    let (rule, _) = split_rule(text);
    rule.parse::<Rule>()
        .err()
        .is_none_or(|error| error.is_about_a_rule())
}
