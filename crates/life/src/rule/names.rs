//! The names of rules, and of the families that cannot be run.

use parlor_text::is_blank;

use super::counts;
use super::error::Refusal;

/// The names that the Life community has given to rules, as listed by Chris Rowett's `LifeViewer`.
/// Each line has a name, a tab and the rule.
const NAMES: &str = include_str!("names.txt");

pub(super) fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    NAMES.lines().filter_map(|line| line.split_once('\t'))
}

/// Returns the notation of the rule called `name`, if there is one. Fails if `name` is not exactly
/// a rule's name, and is similar to the names of several rules.
pub(super) fn rule_called(name: &str) -> Result<Option<&'static str>, Refusal> {
    let similar: Vec<_> = all()
        .filter(|(known, _)| letters(known).eq(letters(name)))
        .collect();
    match (similar.iter().find(|(known, _)| *known == name), &*similar) {
        (Some((_, rule)), _) | (None, [(_, rule)]) => Ok(Some(rule)),
        (None, [(one, _), (other, _), ..]) => {
            Err(format!("it could mean `{one}` or `{other}`, which are different rules").into())
        }
        (None, []) => Ok(None),
    }
}

/// Returns the characters of `name` that matter, in lower case.
fn letters(name: &str) -> impl Iterator<Item = char> {
    // Ignore a dash only between words. `Conway--` is a different rule from `Conway`.
    let inner = name.trim_matches(['-', '_']).len() == name.len();
    name.chars()
        .filter(move |&mark| {
            !(is_blank(mark) || inner && matches!(mark, '&' | '\'' | '’' | '-' | '_'))
        })
        .map(|mark| mark.to_ascii_lowercase())
}

/// Describes the unsupported rule family that `rule` resembles, if any. `rule` is in lower case.
pub(super) fn unsupported_family(rule: &str) -> Option<Refusal> {
    let is_counts_with = |suffix: &str| rule.ends_with(suffix) && counts::resembles(rule);
    let is_numbers_after = |prefix: &str| {
        let rest = rule.strip_prefix(prefix).unwrap_or_default();
        rest.starts_with(|mark: char| mark.is_ascii_digit()) && rest.contains([',', ';'])
    };
    let family = match rule {
        _ if rule.contains('|') => "an alternating rule, which switches between two rules",
        // A `MAP` may end in any letters.
        _ if rule.starts_with("map") => return None,
        _ if ["l", "le", "lv", "li", "lo"]
            .into_iter()
            .any(is_counts_with) =>
        {
            "a triangular rule"
        }
        _ if is_counts_with("ht") => "a hexagonal rule on the tripod neighbourhood",
        _ if rule == "lifeinvestigator" || is_counts_with("investigator") => {
            "an Investigator rule, with 21 states"
        }
        _ if ["m", "ms,d"].into_iter().any(is_numbers_after) => {
            "a block rule, on the Margolus neighbourhood"
        }
        _ if is_numbers_after("2pca") => "a partitioned cellular automaton",
        "jvn29" | "nobili32" | "hutton32" => return Some(Refusal::VonNeumann),
        _ => return None,
    };
    Some(format!("it is {family}").into())
}
