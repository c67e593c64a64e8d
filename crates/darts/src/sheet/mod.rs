//! What throws files and charts share: rows of words, perhaps under a title and a header.
//!
//! People type these files or export them from a spreadsheet, so any usual separator divides words.
//! Lines above the data are headings if they are mostly prose. If the last of them names columns,
//! a reader can ask for some and leave the rest, so that a total is never taken for a dart.

mod columns;
mod words;

use parlor_text::{Diagnostic, Line, Lines, Text, quoted};

pub(crate) use self::columns::{Columns, is_among};
pub(crate) use self::words::{whole_number, words};
use crate::limits;

/// A line that begins as data does, and is half prose, is a title if it has one of these words.
const TITLE_WORDS: [&str; 7] = [
    "dart", "throw", "practi", "score", "check", "chart", "finishes",
];

/// Short names for the columns of a turn's darts.
pub(crate) const DART_HEADINGS: [&str; 3] = ["d1", "d2", "d3"];

/// What follows `#` in a spreadsheet's cell that has lost its value, which is no comment.
const CELL_ERRORS: [&str; 6] = ["N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!"];

/// How one kind of file is written.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    /// What a row holds, for messages.
    pub(crate) row: &'static str,
    /// Separators beyond those that every sheet has.
    pub(crate) separators: &'static str,
    /// Whether a word may belong to a row.
    pub(crate) is_data: fn(&str) -> bool,
}

/// Decodes a file that is within its limit.
pub(crate) fn decode(bytes: &[u8], most_bytes: usize) -> Result<Text<'_>, Diagnostic> {
    if bytes.len() <= most_bytes {
        return Text::decode(bytes);
    }
    let start = Text::decode(b"")?.lines().cut_off("").place().clone();
    let message = format!("the file is over the limit of {} MiB", most_bytes >> 20);
    Err(Diagnostic::new(start, message))
}

/// A file, divided into its headings and its rows.
pub(crate) struct Sheet<'a> {
    /// The last heading, which may name columns.
    pub(crate) header: Option<Line<'a>>,
    pub(crate) warnings: Vec<Diagnostic>,
    dialect: Dialect,
    body: Lines<'a>,
}

impl<'a> Sheet<'a> {
    /// Finds the first row.
    pub(crate) fn new(mut lines: Lines<'a>, dialect: Dialect) -> Result<Self, Diagnostic> {
        let mut headings: Vec<Line<'a>> = Vec::new();
        let body = loop {
            let from_here = lines.clone();
            match (lines.next(), headings.last()) {
                (None, None) => return Err(lines.cut_off(dialect.row)),
                (None, Some(&last)) => return Err(dialect.only_headings(last)),
                (Some(line), _) if dialect.words(line).next().is_none() => {}
                (Some(line), above) if !dialect.is_heading(line, above.copied()) => {
                    break from_here;
                }
                (Some(line), _) if headings.len() < limits::MAX_HEADING_LINES => {
                    headings.push(line);
                }
                (Some(line), _) => return Err(dialect.only_headings(line)),
            }
        };
        let doubtful = headings
            .iter()
            .filter(|&&line| dialect.begins_as_data(line));
        Ok(Self {
            header: headings.last().copied(),
            warnings: doubtful
                .map(|line| {
                    line.error(
                        line.trimmed(),
                        "this line is taken for a title, and skipped",
                    )
                })
                .collect(),
            dialect,
            body,
        })
    }

    /// The lines from the first row on that hold any word.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let dialect = self.dialect;
        self.body
            .clone()
            .filter(move |&line| dialect.words(line).next().is_some())
    }
}

/// A line without its comment, which runs from `#` to the end.
fn content(line: Line<'_>) -> &str {
    let text = line.trimmed();
    match text.split_once('#') {
        Some((content, rest)) if !CELL_ERRORS.iter().any(|error| rest.starts_with(error)) => {
            content
        }
        _ => text,
    }
}

fn is_title_word(word: &str) -> bool {
    let word = word.to_lowercase();
    TITLE_WORDS.iter().any(|start| word.starts_with(start))
}

impl Dialect {
    pub(crate) fn words(self, line: Line<'_>) -> impl Iterator<Item = &str> {
        words(content(line), self.separators)
    }

    /// Whether a line at the top of a file, under the heading `above` if any, is a heading too.
    fn is_heading(self, line: Line<'_>, above: Option<Line<'_>>) -> bool {
        let count =
            |test: &dyn Fn(&str) -> bool| self.words(line).filter(|word| test(word)).count();
        let (all, data) = (count(&|_| true), count(&self.is_data));
        if self.names_three_darts(line) {
            return true;
        }
        if count(&is_title_word) > 0 {
            return 2 * data <= all;
        }
        let columns = above.and_then(|above| Columns::new(above, |_| false));
        let is_faulty_row = data > 0 && columns.is_some_and(|columns| columns.fits(line));
        let has_prose =
            count(&|word| !(self.is_data)(word) && !word.contains(char::is_numeric)) > 0;
        let is_mostly_prose = 2 * data + usize::from(self.begins_as_data(line)) <= all;
        has_prose && is_mostly_prose && !is_faulty_row
    }

    /// Whether `D1`, `D2` and `D3` head a line's columns. They are not three doubles in a row.
    fn names_three_darts(self, line: Line<'_>) -> bool {
        let mut words = self
            .words(line)
            .take_while(|word| whole_number(word).is_none());
        let mut rest = words.by_ref().skip_while(|word| !(self.is_data)(word));
        DART_HEADINGS.iter().all(|name| {
            rest.next()
                .is_some_and(|word| word.eq_ignore_ascii_case(name))
        }) && !words.any(self.is_data)
    }

    fn begins_as_data(self, line: Line<'_>) -> bool {
        self.words(line).next().is_some_and(self.is_data)
    }

    fn only_headings(self, line: Line<'_>) -> Diagnostic {
        let found = quoted(line.trimmed());
        line.error(
            line.trimmed(),
            format!("expected {}, found {found}", self.row),
        )
    }
}
