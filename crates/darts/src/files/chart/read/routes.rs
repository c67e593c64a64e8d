//! Turns words into scores and routes. Every form of chart uses this.

use crate::files::column::is_nth_dart;
use crate::files::sheet::whole_number;
use crate::files::source::Issue;
use crate::{Bed, Column, Rule, limits};

/// The characters that charts put between darts, in addition to commas and spaces.
pub(super) const SEPARATORS: &str = "-–—>→=+/·•";

/// Words that end a route. What follows is a remark, as in "no finish".
const END_WORDS: [&str; 8] = ["no", "none", "not", "n", "na", "x", "bogey", "impossible"];

#[derive(Default)]
pub(super) struct Reading<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) columns: Vec<Column>,
    pub(super) warnings: Vec<Issue<'a>>,
}

pub(super) struct Row<'a> {
    /// The score as it is written in the file. Error messages point to this text.
    pub(super) place: &'a str,
    pub(super) score: u32,
    pub(super) routes: Vec<Vec<Bed>>,
}

pub(super) fn score(word: &str) -> Result<u32, Issue<'_>> {
    let most = limits::MAX_SCORE;
    let score = whole_number(word).filter(|&score| score <= most);
    score.ok_or_else(|| Issue::expected(&format!("a score of at most {most}"), word))
}

pub(super) fn bed(word: &str) -> Result<Bed, Issue<'_>> {
    let digits = whole_number(word).and(word.split('.').next());
    (digits.unwrap_or(word).parse()).map_err(|error| Issue::new(word, format!("{error}")))
}

pub(super) fn points(beds: &[Bed]) -> u32 {
    beds.iter().map(|bed| bed.points()).sum()
}

/// Returns whether `word` marks the end of a route. A percentage or the start of a remark does so.
pub(super) fn ends_route(word: &str) -> bool {
    word.ends_with('%') || END_WORDS.iter().any(|end| word.eq_ignore_ascii_case(end))
}

/// Reads the routes for `score` from `words`. Several routes may be separated by `or`.
pub(super) fn routes<'a>(score: u32, words: &[&'a str]) -> Result<Vec<Vec<Bed>>, Issue<'a>> {
    let length = words.iter().take_while(|word| !ends_route(word)).count();
    let (words, remark) = words.split_at(length);
    // Between two darts, as in `2 x D20`, an x means "times" and does not begin a remark.
    if let ([_, ..], &[times @ ("x" | "X"), next, ..]) = (words, remark)
        && bed(next).is_ok()
    {
        let message = "expected each dart by itself, such as `D20 D20` for `2 x D20`";
        return Err(Issue::new(times, message));
    }
    let mut routes = Vec::new();
    for route in words.split(|word| word.eq_ignore_ascii_case("or")) {
        let beds: Vec<_> = (route.iter().map(|word| bed(word))).collect::<Result<_, _>>()?;
        routes.extend(finishes_in(score, &beds).unwrap_or_else(|| vec![beds]));
    }
    Ok(routes)
}

/// Splits `beds` into several different routes that each finish `score`, as in `D20 / S8 D16`.
/// Returns `None` if they cannot be split in that way.
fn finishes_in(score: u32, mut beds: &[Bed]) -> Option<Vec<Vec<Bed>>> {
    let mut finishes: Vec<Vec<Bed>> = Vec::new();
    while !beds.is_empty() {
        let (finish, rest) = beds.split_at(finish_length(score, beds.iter().copied())?);
        if finishes.last().is_some_and(|last| last == finish) {
            return None;
        }
        finishes.push(finish.to_vec());
        beds = rest;
    }
    Some(finishes)
}

/// Returns the number of darts at the start of `beds` that add up to `score` and end on a double.
/// Returns `None` if the first one, two or three darts do not do so.
pub(super) fn finish_length(score: u32, beds: impl Iterator<Item = Bed>) -> Option<usize> {
    let mut total = 0;
    let last = beds.take(crate::DARTS_IN_A_TURN as usize).position(|bed| {
        total += bed.points();
        total == score && Rule::Double.allows(bed)
    });
    last.map(|last| last + 1)
}

/// Finds a field that only repeats the route given by the row's other fields. Returns its index.
///
/// Each item of `fields` is a normalised name and the beds in that field. A field for a single
/// dart, such as `Dart 1`, is never treated as a repetition.
pub(super) fn repeated_field(score: u32, fields: &[(&str, Vec<Bed>)]) -> Option<usize> {
    let darts: usize = fields.iter().map(|(_, beds)| beds.len()).sum();
    (0..fields.len()).rev().find(|&index| {
        let (name, beds) = &fields[index];
        let others = fields[..index].iter().chain(&fields[index + 1..]);
        !beds.is_empty()
            && 2 * beds.len() == darts
            && 2 * points(beds) != score
            && !(name.is_empty() || is_nth_dart(name))
            && others.flat_map(|(_, beds)| beds).eq(beds)
    })
}

/// Builds routes from `parts`, which holds the beds of each cell or array item. The parts are
/// either joined into one route, or each part is kept as a separate route.
pub(super) fn combine(score: u32, parts: Vec<Vec<Bed>>) -> Vec<Vec<Bed>> {
    let joined = parts.concat();
    let is_one_route = joined.len() == parts.len() || points(&joined) == score;
    if is_one_route && !joined.is_empty() {
        finishes_in(score, &joined).unwrap_or_else(|| vec![joined])
    } else {
        parts
    }
}
