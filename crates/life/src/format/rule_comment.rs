//! Tells a comment that states the pattern's rule from a comment that only mentions a rule.

use parlor_text::is_blank;

use super::stated_rule::looks_like_a_rule;
use crate::Rule;

/// The words that may come before a stated rule, as in "This pattern runs in rule B36/S23".
const LEAD_IN: &str = "the this it its pattern rule rules rulestring is run runs uses in under";
/// The words which show that a sentence is about an extra rule, as in "It runs in B36/S23 too".
const HEDGES: &str = "also too well not but would";
/// The words that describe Conway's rule, as in "Rule: standard Life".
const CONWAY: &str = "conway conway's conway’s conways conwaylife john life game of gol cgol the rule \
                      rules standard normal default classic original regular usual";

/// Returns the rule that `comment` states, as in `Glider, rule: Seeds` or `HighLife (B36/S23)`.
pub(super) fn stated(comment: &str) -> Option<&str> {
    let is_hedged = || words(comment).any(|word| is_in(HEDGES, word));
    let marks = comment.match_indices([',', ';', '.', '(', '-']).take(8);
    let clauses = marks.map(|(at, _)| &comment[at + 1..]);
    let in_clause = [comment].into_iter().chain(clauses).find_map(|clause| {
        let (rest, is_labelled) = after_lead_in(clause)?;
        rule_at_start(rest, is_labelled).filter(|_| is_labelled || !is_hedged())
    });
    in_clause.or_else(|| {
        let last = words(comment).next_back().filter(|word| is_counts(word))?;
        let title = comment[..comment.rfind(last)?].trim();
        let name = title.strip_suffix('(');
        let is_name = |name| words(name).count() == 1 || looks_like_a_rule(name);
        (title.is_empty() || name.is_some_and(is_name) && !is_hedged()).then_some(last)
    })
}

/// Returns any text in `comment` that may name a rule other than Conway's.
pub(super) fn mentioned(comment: &str) -> Option<&str> {
    let is_variant = |word: &str| word.ends_with("Life") && looks_like_a_rule(word);
    let labelled = after_lead_in(comment).filter(|&(_, is_labelled)| is_labelled);
    let name = labelled
        .map(|(rest, _)| rest)
        .filter(|rest| (1..=3).contains(&words(rest).count()));
    let rules = words(comment).filter(|word| is_counts(word) || is_variant(word));
    rules
        .chain(name)
        .find(|text| text.parse() != Ok(Rule::CONWAY))
}

/// Skips words such as "The rule is". Returns the rest, and whether `:`, `=` or "is" came last.
fn after_lead_in(clause: &str) -> Option<(&str, bool)> {
    let (mut rest, mut has_rule, mut has_runs, mut is_labelled) = (clause, false, false, false);
    loop {
        rest = rest.trim_start_matches(|mark| is_blank(mark) || "*`#>".contains(mark));
        let end = rest
            .find(|mark: char| !mark.is_alphabetic())
            .unwrap_or(rest.len());
        let (word, after) = rest.split_at(end);
        if has_rule && let Some(value) = rest.strip_prefix([':', '=']) {
            (rest, is_labelled) = (value, true);
        // A sentence such as "In rule B36/S23 it dies" does not state the pattern's rule.
        } else if is_in(LEAD_IN, word) && (has_runs || !is_in("in under", word)) {
            has_rule |= is_in("rule rules rulestring", word);
            has_runs |= is_in("run runs", word);
            (rest, is_labelled) = (after, is_labelled || has_rule && word == "is");
        } else {
            let is_named = has_runs && word.starts_with(char::is_alphabetic);
            return (has_rule || is_named).then_some((rest, is_labelled));
        }
    }
}

/// Returns the rule at the start of `text`. After a label, an unknown name such as `Star Wars` is
/// returned too, so that the file is refused and not run as Life.
fn rule_at_start(text: &str, is_labelled: bool) -> Option<&str> {
    let first = words(text).next()?;
    // The birth and survival counts may follow a name, as in `Rule: HighLife (B36/S23)`.
    let counts = words(text).take(if is_labelled { 2 } else { 1 });
    let counts = counts.filter(|word| word.trim_matches('/').contains('/'));
    let ends = ["(", ")", ";", ", ", ". "].map(|end| text.find(end).unwrap_or(text.len()));
    let phrase = text[..ends.into_iter().min()?]
        .trim_end()
        .trim_end_matches([',', '.', '*', '`']);
    let numbered = Some(first).filter(|word| word.find(char::is_numeric).is_some_and(|at| at > 0));
    let found = counts
        .chain([phrase])
        .chain(numbered)
        .find(|text| looks_like_a_rule(text));
    if found.is_some() || !is_labelled || phrase.is_empty() {
        return found;
    }
    if phrase.split([' ', '-']).all(|word| is_in(CONWAY, word)) {
        return Some("B3/S23");
    }
    let is_mixed =
        first.chars().skip(1).any(char::is_uppercase) && first.contains(char::is_lowercase);
    let is_name = is_mixed || first.ends_with("life") || first.ends_with('-');
    let is_title = phrase
        .split(' ')
        .all(|word| word.starts_with(char::is_uppercase));
    (is_title || phrase == first && is_name).then_some(phrase)
}

/// Returns whether `word` is a rule that is written like `B36/S23`.
fn is_counts(word: &str) -> bool {
    word.starts_with(['B', 'b'])
        && word.contains(['/', 'S', 's'])
        && word.contains(char::is_numeric)
        && looks_like_a_rule(word)
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = text.split(|mark| is_blank(mark) || "()".contains(mark));
    words
        .map(|word| word.trim_matches([',', '.', ';', '`', '"']))
        .map(|word| word.trim_end_matches("**"))
        .filter(|word| !word.is_empty())
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ')
        .any(|known| known.eq_ignore_ascii_case(word))
}
