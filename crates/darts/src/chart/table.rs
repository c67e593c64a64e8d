//! Reads a chart that has a score and its route on each line.

use parlor_text::{Diagnostic, Line, Text};

use super::{Chart, SEPARATORS, Unreadable, bed, ends_route, score};
use crate::sheet::{self, Columns, Dialect, Sheet, is_among, whole_number};

const DIALECT: Dialect = Dialect {
    row: "a score and its route, such as `170: T20 T20 Bull`",
    separators: SEPARATORS,
    is_data: |word| {
        let is_three_darts = whole_number(word).is_some_and(|score| score <= 180);
        is_three_darts || bed(word).is_ok() || ends_route(word)
    },
};

const SCORE_COLUMNS: [&str; 4] = ["score", "point", "remaining", "left"];

/// The names of columns that hold no route.
const REMARK_COLUMNS: [&str; 9] = [
    "chance",
    "probability",
    "setup",
    "note",
    "comment",
    "remark",
    "count",
    "id",
    "index",
];

pub(super) fn read(text: &Text<'_>) -> Result<Chart, Diagnostic> {
    let sheet = Sheet::new(text.lines(), DIALECT)?;
    let layout = sheet.header.and_then(Layout::new);
    let mut chart = Chart {
        entries: Vec::new(),
        warnings: sheet.warnings.clone(),
    };
    for row in sheet.rows() {
        let words = match layout.as_ref().and_then(|layout| layout.words(row)) {
            Some(words) => words,
            None => DIALECT.words(row).collect(),
        };
        add_row(&mut chart, row, &words).map_err(|(word, message)| row.error(word, message))?;
    }
    Ok(chart)
}

fn add_row<'a>(chart: &mut Chart, row: Line<'a>, words: &[&'a str]) -> Result<(), Unreadable<'a>> {
    // A dash divides darts, so it would otherwise pass unseen before a score.
    let is_negative =
        (row.trimmed().strip_prefix('-')).is_some_and(|rest| rest.starts_with(char::is_numeric));
    match words {
        [first, route @ ..] if !is_negative => {
            chart.add(row.number(), score(first)?, route.iter().copied())
        }
        _ => Err((row.trimmed(), format!("expected {}", DIALECT.row))),
    }
}

/// The columns of a header that hold the score and then the route.
struct Layout {
    columns: Columns,
    chosen: Vec<usize>,
}

impl Layout {
    fn new(header: Line<'_>) -> Option<Self> {
        // A route has blanks in it, so blanks cannot divide columns.
        let columns = Columns::new(header, |_| false)?;
        let score = *columns
            .find(|name| is_among(name, &SCORE_COLUMNS))
            .first()?;
        let mut route = columns.find(|name| {
            let is_other = is_among(name, &SCORE_COLUMNS) || is_among(name, &REMARK_COLUMNS);
            !is_other && !name.is_empty() && name != "darts"
        });
        // "Darts" is the route if nothing else is, and otherwise how many darts the route has.
        if route.is_empty() {
            route = columns.find(|name| name == "darts");
        }
        // A spreadsheet names a route that spans columns in the first of them only.
        route.extend(
            columns
                .find(str::is_empty)
                .into_iter()
                .filter(|&column| column > score),
        );
        route.sort_unstable();
        let chosen = [vec![score], route].concat();
        Some(Self { columns, chosen })
    }

    /// The score and the route of a row, unless it has other columns than the header.
    ///
    /// A row without its score has no words, so that its first dart is not taken for the score.
    fn words<'a>(&self, row: Line<'a>) -> Option<Vec<&'a str>> {
        let cells = self.columns.cells(row);
        let words_in = |&column: &usize| sheet::words(cells[column], SEPARATORS);
        (cells.len() == self.columns.count()).then(|| match words_in(&self.chosen[0]).next() {
            Some(_) => self.chosen.iter().flat_map(words_in).collect(),
            None => Vec::new(),
        })
    }
}
