//! Reads a chart that is text or a spreadsheet.

use parlor_text::{Diagnostic, Text, is_blank};

use super::fields::{self, Field};
use super::line;
use super::routes::{self, Reading, Row, SEPARATORS, bed, combine, ends_route, repeated_field};
use crate::Role;
use crate::board::spelling::is_lettered_bed;
use crate::files::column::with_role;
use crate::files::sheet::{Dialect, Record, Sheet, whole_number};
use crate::files::source::Issue;

const DIALECT: Dialect = Dialect {
    row: "a score and its route, such as `170: T20 T20 Bull`",
    separators: SEPARATORS,
    is_data: |word| {
        let is_three_darts = whole_number(word).is_some_and(|score| score <= 180);
        is_three_darts || bed(word).is_ok() || ends_route(word)
    },
    is_column: fields::is_known,
};

pub(super) fn read<'a>(text: &'a Text<'_>) -> Result<Reading<'a>, Diagnostic> {
    let sheet = Sheet::new(text, DIALECT)?;
    let (rows, roles) = rows(&sheet).map_err(|issue| issue.in_text(text))?;
    Ok(Reading {
        rows,
        columns: sheet.columns(&roles),
        warnings: sheet.warnings,
    })
}

fn rows<'a>(sheet: &Sheet<'a>) -> Result<(Vec<Row<'a>>, Vec<Role>), Issue<'a>> {
    let records: Vec<_> = sheet.records().collect::<Result<_, _>>()?;
    let mut rows = Vec::new();
    let Some(roles) = roles(sheet, &records) else {
        let margin = sheet.lines().next().map_or(0, empty_cells);
        for line in sheet.lines() {
            rows.extend(plain_rows(line, margin)?);
        }
        return Ok((rows, Vec::new()));
    };
    let blocks = blocks(&roles);
    let names = sheet
        .header
        .as_ref()
        .map_or(&[][..], |header| &header.names);
    let first_score = with_role(&roles, Role::Score).next().unwrap_or_default();
    for record in &records {
        if (2..=roles.len()).contains(&record.cells.len()) {
            let reached = blocks
                .iter()
                .take_while(|block| block.0 < record.cells.len());
            for &(start, roles) in reached {
                let (cells, names) = (&record.cells[start..], &names[start..]);
                rows.extend(block_row(record.text, cells, names, roles)?);
            }
        } else {
            rows.extend(plain_rows(record.text, first_score)?);
        }
    }
    Ok((rows, roles))
}

/// Returns the role of each column, if the header names a score and a route.
fn roles(sheet: &Sheet<'_>, records: &[Record<'_>]) -> Option<Vec<Role>> {
    let header = sheet.header.as_ref()?;
    // A route contains spaces itself. So if spaces separate the columns, ignore the columns.
    if header.is_divided_by_blanks() {
        return None;
    }
    let mut fields: Vec<_> = (header.names.iter())
        .map(|name| Field {
            name,
            has_beds: false,
        })
        .collect();
    for record in records {
        for (field, cell) in fields.iter_mut().zip(&record.cells) {
            let mut darts = DIALECT.words(cell).take_while(|word| bed(word).is_ok());
            field.has_beds |= darts.any(is_lettered_bed);
        }
    }
    let roles = fields::roles(&fields);
    (roles.contains(&Role::Score) && roles.contains(&Role::Route)).then_some(roles)
}

/// Splits a chart that is printed in blocks side by side. Returns each block's first column and its
/// roles.
fn blocks(roles: &[Role]) -> Vec<(usize, &[Role])> {
    let starts = || with_role(roles, Role::Score).skip(1);
    let bounds = [0]
        .into_iter()
        .chain(starts())
        .zip(starts().chain([roles.len()]));
    bounds
        .map(|(start, end)| (start, &roles[start..end]))
        .collect()
}

fn block_row<'a>(
    record: &'a str,
    cells: &[&'a str],
    names: &[String],
    roles: &[Role],
) -> Result<Option<Row<'a>>, Issue<'a>> {
    let cells_of = |role| {
        let cells = cells.iter().zip(roles).filter(move |cell| *cell.1 == role);
        cells.map(|(cell, _)| (*cell, DIALECT.words(cell).collect::<Vec<_>>()))
    };
    let (cell, words) = cells_of(Role::Score).next().unwrap_or((record, Vec::new()));
    let place = match words[..] {
        [place] if !is_negative(cell) => place,
        [] if cells_of(Role::Route).all(|(_, words)| words.is_empty()) => return Ok(None),
        [] => return Err(Issue::new(cell, "expected a score, found an empty cell")),
        _ => return Err(Issue::expected("a score", cell)),
    };
    let (score, mut found) = (routes::score(place)?, Vec::new());
    for role in [Role::Route, Role::Alternative] {
        let (mut parts, mut fields) = (Vec::new(), Vec::new());
        for ((_, words), column) in cells_of(role).zip(with_role(roles, role)) {
            let routes = routes::routes(score, &words)?;
            fields.push((names[column].as_str(), routes.concat()));
            parts.push(routes);
            if words.first().is_some_and(|word| ends_route(word)) {
                break;
            }
        }
        if let Some(repeated) = repeated_field(score, &fields) {
            parts.remove(repeated);
        }
        found.extend(combine(score, parts.concat()));
    }
    Ok(Some(Row {
        place,
        score,
        routes: found,
    }))
}

/// Reads `line` as words, ignoring columns. Fails if it starts with more than `margin` empty cells.
fn plain_rows(line: &str, margin: usize) -> Result<Vec<Row<'_>>, Issue<'_>> {
    if empty_cells(line) > margin {
        return Err(Issue::new(line, "expected a score, found an empty cell"));
    }
    if is_negative(line) {
        return Err(Issue::expected(DIALECT.row, line.trim_matches(is_blank)));
    }
    line::rows(line, &DIALECT.words(line).collect::<Vec<_>>())
}

fn empty_cells(line: &str) -> usize {
    let margin = line.chars().take_while(|mark| !mark.is_alphanumeric());
    margin.filter(|&mark| ",;|\t".contains(mark)).count()
}

/// Returns whether `text` begins with a negative number. A dash also separates darts, so without
/// this check the sign would be dropped.
fn is_negative(text: &str) -> bool {
    let unsigned = text.trim_start_matches(is_blank).strip_prefix('-');
    unsigned.is_some_and(|rest| rest.starts_with(char::is_numeric))
}
