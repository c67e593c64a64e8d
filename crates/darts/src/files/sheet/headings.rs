//! Separates a file's title and header from its rows of data.
//!
//! A line above the data is a *heading* if it is mostly ordinary words. If the last heading names
//! columns, it is the header. With a header, the caller can skip some columns, so that a column of
//! totals is not read as darts.

use parlor_text::{Diagnostic, Text, is_blank};

use super::header::Header;
use super::split::{self, Record};
use super::words::{uncommented, whole_number, words};
use crate::files::column::{Column, DART_HEADINGS, Role};
use crate::files::source::{Issue, offset};
use crate::limits;

/// Prefixes of words that are common in titles. A line is a title if one of its words has such a
/// prefix, and at most half of its words look like data. An example is "50 darts at the bull".
const TITLE_WORDS: [&str; 7] = [
    "dart", "throw", "practi", "score", "check", "chart", "finishes",
];

/// A line that begins with `#` is considered as a header only up to this line number.
const LAST_COMMENTED_HEADER: usize = 200;

/// The settings that differ between the two kinds of file: throws files and charts.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    /// A description of the expected content of a row. Error messages use it.
    pub(crate) row: &'static str,
    /// The characters that separate words in this kind of file, in addition to the usual ones.
    pub(crate) separators: &'static str,
    /// Returns whether a word looks like data, and not like part of a title.
    pub(crate) is_data: fn(&str) -> bool,
    /// Whether the reader understands a column's name, given in lower case without punctuation.
    pub(crate) is_column: fn(&str) -> bool,
}

/// A file, divided into its headings and its rows.
pub(crate) struct Sheet<'a> {
    /// The last line of text above the data, if that line holds column names.
    pub(crate) header: Option<Header<'a>>,
    pub(crate) warnings: Vec<Issue<'a>>,
    dialect: Dialect,
    body: &'a str,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(text: &'a Text<'_>, dialect: Dialect) -> Result<Self, Diagnostic> {
        let (mut header, mut warnings, mut headings) = (None, Vec::new(), Vec::new());
        for line in text.lines() {
            if dialect.is_empty(line.text()) {
                let is_named = header
                    .as_ref()
                    .is_some_and(|header: &Header<'_>| header.known > 0);
                if !is_named && line.number() <= LAST_COMMENTED_HEADER {
                    header = dialect.header_after_hash(line.text()).or(header);
                }
                continue;
            }
            let own = Header::new(line.text(), dialect.is_column);
            if !dialect.is_heading(line.text(), own.as_ref(), header.as_ref()) {
                if let Some(cell) = (header.iter())
                    .find_map(|header: &Header<'_>| header.record.cells.get(limits::MAX_COLUMNS))
                {
                    let most = limits::MAX_COLUMNS;
                    let message = format!("the header is over the limit of {most} columns");
                    return Err(Issue::new(cell, message).in_text(text));
                }
                let body = &text.as_str()[offset(text.as_str(), line.text())..];
                return Ok(Self {
                    header,
                    warnings,
                    dialect,
                    body,
                });
            }
            if dialect.begins_as_data(line.text()) && !own.as_ref().is_some_and(Header::is_certain)
            {
                let message = "this line looks like a title, so it is skipped";
                warnings.push(Issue::new(line.trimmed(), message));
            }
            if leaves_quote_open(line.trimmed()) {
                let message = "expected the header on one line, but a quote here is not closed";
                return Err(Issue::new(line.trimmed(), message).in_text(text));
            }
            header = own;
            headings.push(line.trimmed());
            if headings.len() > limits::MAX_HEADING_LINES {
                break;
            }
        }
        Err(match headings.last() {
            Some(last) => Issue::expected(dialect.row, last).in_text(text),
            None => text.lines().cut_off(dialect.row),
        })
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &'a str> + Clone {
        (self.body.split(['\r', '\n'])).filter(|line| !self.dialect.is_empty(line))
    }

    /// Returns the rows under the header, split into cells. Rows that have no words are left out.
    pub(crate) fn records(&self) -> impl Iterator<Item = Result<Record<'a>, Issue<'a>>> {
        let all = (self.header.iter()).flat_map(|header| {
            split::records(self.body, header.delimiter).map(move |record| (header, record))
        });
        all.filter_map(|(header, mut record)| {
            let is_empty = self.dialect.is_empty(record.text);
            let is_open = record.text.matches('"').count() % 2 == 1;
            if (is_open || is_empty) && record.text.contains(['\r', '\n']) {
                let message =
                    "a quote on this line is not closed, so the rows below would become part of it";
                return Some(Err(Issue::new(record.text, message)));
            }
            // Drop cells beyond the header's last column if they are empty, or are part of a
            // comment.
            let (cells, width) = (&mut record.cells, header.names.len());
            while cells.len() > width && cells.pop_if(|cell| is_empty_cell(cell)).is_some() {}
            let comment = cells.iter().position(|cell| uncommented(cell) != *cell);
            if let Some(comment) = comment.filter(|_| cells.len() > width) {
                cells.truncate(comment + 1);
            }
            (!is_empty).then_some(Ok(record))
        })
    }

    /// Returns the header's columns with their roles. A column that has no name and is skipped is
    /// left out.
    pub(crate) fn columns(&self, roles: &[Role]) -> Vec<Column> {
        let names = self.header.iter().flat_map(|header| &header.record.cells);
        let columns = names.zip(roles).map(|(name, &role)| Column {
            name: (name.trim_matches(|mark| is_blank(mark) || mark == '"')).to_owned(),
            role,
        });
        (columns.filter(|column| !column.name.is_empty() || column.role != Role::Skipped)).collect()
    }
}

fn leaves_quote_open(line: &str) -> bool {
    let before = line.rsplit_once('"').map(|(before, _)| before);
    let opens_cell = |before: &str| before.is_empty() || before.ends_with([',', ';', '\t']);
    line.matches('"').count() % 2 == 1 && before.is_some_and(opens_cell)
}

fn is_empty_cell(cell: &str) -> bool {
    words(cell, "").next().is_none()
}

fn is_title_word(word: &str) -> bool {
    let word = word.to_lowercase();
    TITLE_WORDS.iter().any(|start| word.starts_with(start))
}

impl Dialect {
    pub(crate) fn words(self, text: &str) -> impl Iterator<Item = &str> {
        words(uncommented(text), self.separators)
    }

    /// Returns whether `text` has no words. A run of dashes, as under the header of a Markdown
    /// table, does not count as a word.
    fn is_empty(self, text: &str) -> bool {
        self.words(text).all(|word| word.starts_with("--"))
    }

    /// Reads a header that looks like a comment, such as `#,Dart 1` or `# x,y`.
    fn header_after_hash(self, line: &str) -> Option<Header<'_>> {
        let header = Header::new(line, self.is_column)?;
        let is_indexed = header.names[0] == "index";
        (is_indexed || header.known == header.names.len()).then_some(header)
    }

    fn is_heading(self, line: &str, own: Option<&Header<'_>>, above: Option<&Header<'_>>) -> bool {
        let count =
            |test: &dyn Fn(&str) -> bool| self.words(line).filter(|word| test(word)).count();
        let (all, data) = (count(&|_| true), count(&self.is_data));
        let is_all_known = own.is_some_and(|own| 2 * own.known > own.names.len());
        if is_all_known && !self.begins_as_data(line) || self.names_three_darts(line) {
            return true;
        }
        let fits = |above: &Header<'_>| {
            let record = split::records(line, above.delimiter).next();
            record.is_some_and(|record| record.cells.len() == above.names.len())
        };
        if above.is_some_and(|above| above.is_certain() || data > 0 && fits(above)) {
            return own.is_some_and(Header::is_certain) && data == 0;
        }
        if count(&is_title_word) > 0 {
            return 2 * data <= all;
        }
        let has_prose =
            count(&|word| !(self.is_data)(word) && !word.contains(char::is_numeric)) > 0;
        has_prose && 2 * data + usize::from(self.begins_as_data(line)) <= all
    }

    /// Returns whether a line has `D1`, `D2` and `D3` as the names of its columns. Such a line is a
    /// header, and not three doubles.
    fn names_three_darts(self, line: &str) -> bool {
        let mut words = self
            .words(line)
            .take_while(|word| whole_number(word).is_none());
        let mut rest = words.by_ref().skip_while(|word| !(self.is_data)(word));
        DART_HEADINGS.iter().all(|name| {
            rest.next()
                .is_some_and(|word| word.eq_ignore_ascii_case(name))
        }) && !words.any(self.is_data)
    }

    fn begins_as_data(self, line: &str) -> bool {
        self.words(line).next().is_some_and(self.is_data)
    }
}
