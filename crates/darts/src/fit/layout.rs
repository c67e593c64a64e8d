//! Tells the darts of a throws file from the row numbers, dates and totals beside them.

use parlor_text::{Diagnostic, Line};

use super::throws::DIALECT;
use crate::sheet::{self, Columns, Sheet, is_among, whole_number};

/// The names of columns that hold darts. Only the first group that a header has is read.
const DART_COLUMNS: [&[&str]; 2] = [
    &["bed", "segment", "hit"],
    &["score", "point", "result", "value"],
];

/// The names of columns that hold something else.
const OTHER_COLUMNS: [&str; 19] = [
    "turn", "round", "visit", "leg", "total", "sum", "n", "no", "number", "id", "index", "date",
    "time", "player", "name", "note", "target", "x", "y",
];

/// The names of columns that change what the darts beside them mean.
const MODIFIER_COLUMNS: [&str; 6] = [
    "multiplier",
    "ring",
    "count",
    "frequency",
    "route",
    "checkout",
];

/// Rows that count up are numbered, if there are this many. Darts hardly ever do so by chance.
const LEAST_NUMBERED_ROWS: usize = 4;

/// Which words of a row are darts.
pub(super) enum Layout {
    All,
    /// All but the first.
    Numbered,
    /// Those in some of a header's columns.
    Chosen(Columns, Vec<usize>),
}

impl Layout {
    pub(super) fn of(sheet: &Sheet<'_>) -> Result<Self, Diagnostic> {
        if let Some(header) = sheet.header
            && let Some(columns) = Columns::new(header, is_known_column)
        {
            let chosen = dart_columns(&columns);
            if chosen.is_empty()
                || !columns
                    .find(|name| is_among(name, &MODIFIER_COLUMNS))
                    .is_empty()
            {
                let message = "expected a column of darts, each a score or a bed by itself";
                return Err(header.error(header.trimmed(), message));
            }
            // A title with a comma in it stands over rows of another width.
            let fits = |row| columns.fits(row);
            let is_named = !columns.find(is_known_column).is_empty();
            if is_named && chosen.len() < columns.count() && sheet.rows().any(fits) {
                return Ok(Self::Chosen(columns, chosen));
            }
        }
        Ok(if is_numbered(sheet) {
            Self::Numbered
        } else {
            Self::All
        })
    }

    pub(super) fn for_each_dart(
        &self,
        row: Line<'_>,
        add: impl FnMut(&str) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let Self::Chosen(columns, chosen) = self else {
            let skipped = usize::from(matches!(self, Self::Numbered));
            return DIALECT.words(row).skip(skipped).try_for_each(add);
        };
        let cells = columns.cells(row);
        let is_blank = |cell: &&str| sheet::words(cell, DIALECT.separators).next().is_none();
        if !cells.iter().skip(columns.count()).all(is_blank) || cells.len() <= chosen[0] {
            let (expected, found) = (columns.count(), cells.len());
            let message = format!("expected {expected} columns, as in the header, found {found}");
            return Err(row.error(row.trimmed(), message));
        }
        let cells = chosen.iter().map_while(|&column| cells.get(column));
        cells
            .flat_map(|cell| sheet::words(cell, DIALECT.separators))
            .try_for_each(add)
    }
}

fn dart_columns(columns: &Columns) -> Vec<usize> {
    let named = DART_COLUMNS.map(|group| columns.find(|name| is_among(name, group)));
    let mut choices = [columns.find(is_nth_dart)].into_iter().chain(named);
    let unnamed = || columns.find(|name| !name.is_empty() && !is_among(name, &OTHER_COLUMNS));
    choices
        .find(|chosen| !chosen.is_empty())
        .unwrap_or_else(unnamed)
}

/// Whether a column is named as `Dart 1` or `2nd throw` is.
fn is_nth_dart(name: &str) -> bool {
    let is_named = name.contains("dart") || name.contains("throw");
    is_named && name.contains(char::is_numeric) || sheet::DART_HEADINGS.contains(&name)
}

fn is_known_column(name: &str) -> bool {
    let groups = [&OTHER_COLUMNS[..], &MODIFIER_COLUMNS, &["dart", "throw"]];
    is_nth_dart(name)
        || groups
            .iter()
            .chain(&DART_COLUMNS)
            .any(|group| is_among(name, group))
}

/// Whether each row is its own number, counted from 0 or 1, and then something more.
fn is_numbered(sheet: &Sheet<'_>) -> bool {
    let numbers = sheet.rows().map(|row| {
        let mut words = DIALECT.words(row);
        let number = whole_number(words.next()?);
        words.next().and(number)
    });
    let counts_from = |first: u32| {
        numbers
            .clone()
            .zip(first..)
            .all(|(number, row)| number == Some(row))
    };
    sheet.rows().nth(LEAST_NUMBERED_ROWS - 1).is_some() && (counts_from(0) || counts_from(1))
}
