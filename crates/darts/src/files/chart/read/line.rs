//! Reads a line of text that holds one or more scores, each followed by its route.

use parlor_text::is_blank;

use super::routes::{self, Row, bed, ends_route, finish_length};
use crate::Rule;
use crate::files::sheet::whole_number;
use crate::files::source::{Issue, offset};

/// The most words in one route and its remark. To find where the next score begins, the reader
/// examines only this many earlier words, so that a very long line is still read quickly.
const LONGEST_ENTRY: usize = 12;

pub(super) fn rows<'a>(line: &'a str, mut words: &[&'a str]) -> Result<Vec<Row<'a>>, Issue<'a>> {
    let mut rows = Vec::new();
    while let [place, rest @ ..] = words {
        let score = routes::score(place)?;
        let is_next = |&at: &usize| {
            let (route, rest) = rest.split_at(at);
            let marks = [place, rest[0]].map(|word| is_marked(line, word));
            begins_entry(
                score,
                &route[at.saturating_sub(LONGEST_ENTRY)..],
                rest,
                marks,
            )
        };
        let (route, rest) = rest.split_at((0..rest.len()).find(is_next).unwrap_or(rest.len()));
        let routes = routes::routes(score, route)?;
        rows.push(Row {
            place,
            score,
            routes,
        });
        words = rest;
    }
    Ok(rows)
}

/// Returns whether `word` is followed by a colon or an equals sign, which marks it as a score.
fn is_marked(line: &str, word: &str) -> bool {
    let after = &line[offset(line, word) + word.len()..];
    (after.trim_start_matches(|mark| is_blank(mark) || "\"'".contains(mark)))
        .starts_with([':', '='])
}

/// Returns whether the first word of `rest` is the next score on the line, and not one more dart of
/// `route`. A number such as `20` could be either.
///
/// `marks[0]` is true if `:` or `=` follows `score`. `marks[1]` is true if one follows `rest[0]`.
fn begins_entry(score: u32, route: &[&str], rest: &[&str], marks: [bool; 2]) -> bool {
    let Some(number) = whole_number(rest[0]) else {
        return false;
    };
    let finishes =
        |score, words: &[&str]| finish_length(score, words.iter().map_while(|word| bed(word).ok()));
    let is_single = bed(rest[0]).is_ok();
    let is_over =
        route.iter().any(|word| ends_route(word)) || finishes(score, route) == Some(route.len());
    let ends_on_double =
        (route.last()).is_some_and(|word| bed(word).is_ok_and(|bed| Rule::Double.allows(bed)));
    let is_followed = finishes(number, &rest[1..]).is_some();
    match marks {
        [true, is_marked] => is_marked && (!is_single || is_over || ends_on_double || is_followed),
        _ if is_single => is_over && is_followed,
        _ => is_followed || (is_over || ends_on_double) && rest.len() > 1,
    }
}
