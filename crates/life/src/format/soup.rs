//! Reads a soup's id as a pattern file: `soup:NAME`, `soup:SYMMETRY/NAME` or
//! `soup:SYMMETRY/NAME/RULE`. The parts are in the same order as in the URLs of Catagolue.
//!
//! A name may contain `/` too. An id that could then be read in two ways is refused.

use parlor_text::{Diagnostic, Line, Lines};

use super::limits::MAX_RULE_LENGTH;
use super::metadata::Metadata;
use crate::Rule;
use crate::pattern::{Cells, Field};
use crate::soup::{SoupId, SoupSymmetry};

const FULL_FORM: &str =
    "write the id in full, as soup:SYMMETRY/NAME/RULE, such as soup:C1/k_test0/b36s23";

pub(super) fn is_id(line: Line<'_>) -> bool {
    line.trimmed().starts_with(SoupId::PREFIX)
}

pub(super) fn read(mut lines: Lines<'_>, metadata: &mut Metadata) -> Result<Cells, Diagnostic> {
    let line = metadata.read_comments(&mut lines, "a soup's id")?;
    if let Some(second) = lines.next_filled() {
        return Err(second.scanner().expected("nothing after the soup's id"));
    }
    let (symmetry, name, rule) = split(line, &line.trimmed()[SoupId::PREFIX.len()..])?;
    metadata.rules.declare(line, rule)?;
    let id = SoupId::new(name, symmetry, metadata.rules.rule().clone());
    metadata.describe(Field::Name, line, &id.title());
    let [width, height] = symmetry.size().map(i64::from);
    Ok(id.cells_at(&metadata.corner_for(width, height)))
}

/// Splits `id`, a slice of `line`, into the symmetry, the name and the rule, which may be empty.
fn split<'a>(line: Line<'_>, id: &'a str) -> Result<(SoupSymmetry, &'a str, &'a str), Diagnostic> {
    match id.split_once('/') {
        Some((symmetry, rest)) if is_like_a_symmetry(symmetry) => {
            let symmetry = (symmetry.parse::<SoupSymmetry>())
                .map_err(|error| line.error(symmetry, error.to_string()))?;
            let parts = split_before_rule(rest).or_else(|| rest.rsplit_once('/'));
            let (name, rule) = parts.unwrap_or((rest, ""));
            Ok((symmetry, name, rule))
        }
        _ => match split_before_rule(id) {
            Some((_, rule)) if rule.starts_with(char::is_alphabetic) => Err(line
                .error(rule, "this could be a rule, or a part of the soup's name")
                .with_help(FULL_FORM)),
            _ => Ok((SoupSymmetry::default(), id, "")),
        },
    }
}

/// Splits `text` at the first `/` that is followed by a rule and nothing else.
fn split_before_rule(text: &str) -> Option<(&str, &str)> {
    let slashes = text.match_indices('/');
    let near_the_end = slashes.filter(|(at, _)| text.len() - at <= MAX_RULE_LENGTH);
    near_the_end
        .map(|(at, _)| (&text[..at], &text[at + 1..]))
        .find(|(_, rule)| rule.parse::<Rule>().is_ok())
}

/// Returns whether `word` is spelled like one of Catagolue's symmetries, even one that we lack.
fn is_like_a_symmetry(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let group = word.split('_').next().unwrap_or_default();
    // The prefix `i` means an inflated soup. `G` and `H` replace `C` and `D` in searches on a GPU.
    let order = group
        .trim_start_matches('i')
        .strip_prefix(['c', 'd', 'g', 'h']);
    order.is_some_and(is_number) || word.contains('x') && word.split('x').all(is_number)
}
