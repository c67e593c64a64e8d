//! Finds the chart in JSON, or among the literals of a program's source.
//!
//! A *table* is an object from score to route, or an array of records or of pairs. It may be nested
//! at any depth. The table that mentions the most doubles is the chart. Another table in the same
//! literal is added to the chart if it has only scores that the chart does not have yet.

use std::collections::BTreeSet;
use std::ops::Range;

use jsonc_parser::ast::{ObjectProp, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use parlor_text::{Diagnostic, Text};

use super::literals::Literals;
use super::routes::{Reading, Row};
use super::values::{self, Literal};
use crate::board::spelling::is_lettered_bed;
use crate::files::source::Issue;
use crate::{Bed, DARTS_IN_A_TURN, Rule};

const MOST_WARNINGS: usize = 5;

struct Table<'a> {
    text: &'a str,
    /// The offset in the file of the literal that contains this table.
    literal: usize,
    doubles: usize,
    rows: Result<Vec<Row<'a>>, Issue<'a>>,
}

/// Reads a chart. Returns `None` if the file is not JSON, and is not source code with a table of
/// beds.
pub(super) fn read<'a>(text: &'a Text<'_>) -> Result<Option<Reading<'a>>, Diagnostic> {
    let source = text.as_str();
    let Literals { json, spans } = Literals::find(source);
    let first = json.len() - json.trim_start().len();
    let is_json = source[first..].starts_with(['{', '[']);
    let (mut tables, mut done, mut failure) = (Vec::new(), 0, 0);
    for span in spans {
        // If bracketed text does not parse, it may be code that contains a literal. So try the
        // inner brackets too. Skip a span that contains the last parse error: it would fail again.
        let is_data = is_json && span.start == first || opens_as_data(source, &json, &span);
        if span.start < done || !is_data && span.start < failure && failure < span.end {
            continue;
        }
        let literal = Literal(&source[span.clone()]);
        let (collect, options) = (CollectOptions::default(), ParseOptions::default());
        let mut add = |text, rows| {
            tables.push(Table {
                text,
                literal: span.start,
                doubles: count_doubles(text),
                rows,
            });
        };
        match parse_to_ast(&json[span.clone()], &collect, &options) {
            Ok(parsed) => (parsed.value.iter()).for_each(|value| find(literal, value, &mut add)),
            Err(error) if is_data => add(literal.0, Err(syntax_error(literal, &error))),
            Err(error) => {
                failure = span.start + error.range().start;
                continue;
            }
        }
        done = span.end;
    }
    if is_json && tables.is_empty() {
        let message = "expected scores and their routes, such as {\"40\": \"D20\"}";
        return Err(Issue::new(&source[first..=first], message).in_text(text));
    }
    tables.retain(|table| is_json || table.doubles > 0);
    choose(tables).map_err(|issue| issue.in_text(text))
}

/// Returns whether a literal begins like a table: an object whose first key is a number, or an
/// array whose first item is an object or an array.
fn opens_as_data(source: &str, json: &str, span: &Range<usize>) -> bool {
    let inside = json[span.start + 1..span.end].trim_start();
    let key = inside.trim_start_matches(['"', '\'']);
    match source.as_bytes()[span.start] {
        b'{' => key.starts_with(|first: char| first.is_ascii_digit()),
        b'[' => inside.starts_with(['{', '[']),
        _ => false,
    }
}

fn syntax_error<'a>(literal: Literal<'a>, error: &jsonc_parser::errors::ParseError) -> Issue<'a> {
    let whole = literal.0.trim_end();
    if !whole.ends_with(['}', ']', ')']) {
        let message = "expected the rest of the chart, but the file ends here";
        return Issue::new(&whole[whole.len()..], message);
    }
    let cause = error.kind().to_string().to_lowercase();
    let message = format!("expected a chart of plain strings, numbers and lists: {cause}");
    Issue::new(literal.part(error.range()), message)
}

fn count_doubles(text: &str) -> usize {
    let is_double = |word: &&str| {
        let bed = || word.parse::<Bed>();
        word.eq_ignore_ascii_case("double")
            || is_lettered_bed(word) && bed().is_ok_and(|bed| Rule::Double.allows(bed))
    };
    let words = text.split(|mark: char| !mark.is_alphanumeric());
    // A single letter `b` is much more likely to be a variable than the bull.
    words
        .filter(|word| word.len() > 1)
        .filter(is_double)
        .count()
}

fn find<'a>(
    literal: Literal<'a>,
    value: &Value<'_>,
    add: &mut impl FnMut(&'a str, Result<Vec<Row<'a>>, Issue<'a>>),
) {
    let text = literal.part(value.range());
    match value {
        Value::Object(object) => {
            let members = object.properties.iter();
            let mut scored = members
                .clone()
                .filter(|member| is_scored(member))
                .peekable();
            if scored.peek().is_some() && !scored.clone().all(is_group) {
                add(
                    text,
                    scored.map(|member| literal.keyed_row(member)).collect(),
                );
            } else {
                members.for_each(|member| find(literal, &member.value, add));
            }
        }
        Value::Array(array) if values::is_table(value) => {
            let rows = array.elements.iter().map(|row| literal.listed_row(row));
            add(text, rows.collect());
        }
        Value::Array(array) => (array.elements.iter()).for_each(|item| find(literal, item, add)),
        _ => {}
    }
}

/// Returns whether an object member's name is meant to be a score. A misspelled score is accepted
/// here too, so that it is later reported as an error and not silently skipped.
fn is_scored(member: &ObjectProp<'_>) -> bool {
    let (name, value) = (member.name.as_str().trim(), &member.value);
    let is_digit = |character: char| character.is_ascii_digit();
    let is_route = || values::has_beds(value) && !matches!(value, Value::Object(_));
    name.starts_with(is_digit) || name.contains(is_digit) && is_route() && !values::is_table(value)
}

/// Returns whether the value of `member` is a complete table from scores to routes. The member's
/// name is then a number of darts or a game such as 501, and not a score.
fn is_group(member: &ObjectProp<'_>) -> bool {
    let scores = DARTS_IN_A_TURN + 1..=DARTS_IN_A_TURN * Bed::MAX_POINTS;
    let is_score = (member.name.as_str().parse()).is_ok_and(|key: u32| scores.contains(&key));
    !is_score && values::is_table(&member.value)
}

fn choose(mut tables: Vec<Table<'_>>) -> Result<Option<Reading<'_>>, Issue<'_>> {
    tables.sort_by_key(|table| std::cmp::Reverse(table.doubles));
    let mut tables = tables.into_iter();
    let Some(Table { literal, rows, .. }) = tables.next() else {
        return Ok(None);
    };
    let (mut rows, mut warnings) = (rows?, Vec::new());
    let mut scores: BTreeSet<_> = rows.iter().map(|row| row.score).collect();
    for table in tables.filter(|table| table.doubles > 0) {
        let is_new = |row: &Row<'_>| !scores.contains(&row.score);
        match table.rows {
            Ok(more) if table.literal == literal && more.iter().all(is_new) => {
                scores.extend(more.iter().map(|row| row.score));
                rows.extend(more);
            }
            _ => warnings.push(
                Issue::new(
                    &table.text[..1],
                    "this looks like another chart, and is skipped",
                )
                .with_help("to grade it, save it in a file of its own"),
            ),
        }
    }
    rows.sort_by_key(|row| row.place.as_ptr());
    warnings.truncate(MOST_WARNINGS);
    Ok(Some(Reading {
        rows,
        warnings,
        ..Reading::default()
    }))
}
