//! A CSV file that can be changed cell by cell. Every other byte is written back as it was read.

use std::ops::Range;

use parlor_report::input::Input;
use parlor_text::{Diagnostic, Encoding, Place, Text};

const DELIMITERS: [char; 3] = ['\t', ';', ','];
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Debug)]
pub(super) struct Sheet {
    input: Input,
    encoding: Encoding,
    delimiter: char,
    /// The first row holds the headings.
    pub(super) rows: Vec<Row>,
    /// The line breaks and empty rows after the last row.
    end: String,
}

#[derive(Debug)]
pub(super) struct Row {
    /// The text between the previous row and this one: a line break, and any empty rows.
    before: String,
    /// Each cell as it is in the file, and its value.
    cells: Vec<(String, String)>,
    /// The line on which the row starts, counted from 1.
    line: usize,
}

impl Row {
    /// Returns the value in `column`, without white space around it. A missing cell is empty.
    pub(super) fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.1.trim())
    }

    pub(super) fn values(&self, columns: Range<usize>) -> impl Iterator<Item = &str> {
        columns.map(|column| self.get(column))
    }
}

impl Sheet {
    pub(super) fn read(input: Input) -> anyhow::Result<Self> {
        let text = Text::decode(input.bytes());
        let text = text.map_err(|fault| parlor_report::Error::from(input.fault(fault)))?;
        let (encoding, text) = (text.encoding(), text.as_str());
        let width = |delimiter: &char| {
            let (rows, _) = split(text, *delimiter);
            rows.first().map(|row| row.cells.len())
        };
        let delimiter = DELIMITERS.into_iter().max_by_key(width).unwrap_or(',');
        let (rows, end) = split(text, delimiter);
        let sheet = Self {
            input,
            encoding,
            delimiter,
            rows,
            end,
        };
        if sheet.rows.len() < 2 {
            return Err(sheet.error(0, "expected a row of headings, and a row for each student"));
        }
        for (index, row) in sheet.rows.iter().enumerate() {
            let is_open = |raw: &str| raw.starts_with('"') && raw.matches('"').count() % 2 == 1;
            if row.cells.iter().any(|cell| is_open(&cell.0)) {
                return Err(sheet.error(index, "a quotation mark in this row is not closed"));
            }
            if (row.values(sheet.width()..row.cells.len())).any(|value| !value.is_empty()) {
                return Err(sheet.error(index, "this row has more cells than there are headings"));
            }
        }
        Ok(sheet)
    }

    pub(super) fn name(&self) -> &str {
        self.input.name()
    }

    pub(super) fn width(&self) -> usize {
        self.rows[0].cells.len()
    }

    pub(super) fn heading(&self, column: usize) -> &str {
        self.rows[0].get(column)
    }

    /// Returns the first column with this heading. Case is ignored.
    pub(super) fn find(&self, heading: &str) -> Option<usize> {
        (0..self.width()).find(|&column| self.heading(column).eq_ignore_ascii_case(heading))
    }

    /// Returns the values under the heading of `column`.
    pub(super) fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows[1..].iter().map(move |row| row.get(column))
    }

    /// Returns an error that shows the first line of a row.
    pub(super) fn error(&self, row: usize, message: impl Into<String>) -> anyhow::Error {
        let number = self.rows.get(row).map_or(1, |row| row.line);
        let text = Text::decode(self.input.bytes()).ok();
        let line = text.as_ref().and_then(|text| text.lines().nth(number - 1));
        let place = line.map_or_else(Place::start_of_file, |line| line.place(line.text()));
        parlor_report::Error::from(self.input.fault(Diagnostic::new(place, message))).into()
    }

    pub(super) fn set(&mut self, row: usize, column: usize, value: &str) {
        let is_plain = |c: char| c != self.delimiter && (c.is_ascii_digit() || ".,".contains(c));
        let raw = match value.chars().all(is_plain) {
            true => value.to_owned(),
            false => format!("\"{}\"", value.replace('"', "\"\"")),
        };
        let cells = &mut self.rows[row].cells;
        cells.resize(cells.len().max(column + 1), Default::default());
        cells[column] = (raw, value.to_owned());
    }

    /// Returns `text` with `?` for each character that might not fit the file's encoding.
    pub(super) fn encodable(&self, text: &str) -> String {
        let is_unknown = |c: char| self.encoding == Encoding::Latin1 && !c.is_ascii();
        text.replace(is_unknown, "?")
    }

    /// Returns the file. UTF-16 becomes UTF-8, which is what the course sites import.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let is_marked = self.input.bytes().starts_with(BYTE_ORDER_MARK.as_bytes());
        let mut text = String::new();
        if is_marked || self.encoding == Encoding::Utf16 {
            text += BYTE_ORDER_MARK;
        }
        for row in &self.rows {
            let cells = Vec::from_iter(row.cells.iter().map(|cell| &*cell.0));
            text += &row.before;
            text += &cells.join(&self.delimiter.to_string());
        }
        self.encoding.reply(&(text + &self.end)).into_owned()
    }
}

/// Splits `text` into rows. Also returns the text after the last row.
fn split(text: &str, delimiter: char) -> (Vec<Row>, String) {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let (mut rows, mut values, mut done, mut line) = (Vec::new(), csv::StringRecord::new(), 0, 1);
    let mut start = 0;
    while reader.read_record(&mut values).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let record = text[start..end].trim_start_matches(['\r', '\n']);
        let before = &text[done..end - record.len()];
        let record = record.trim_end_matches(['\r', '\n']);
        start = end;
        // Excel reads the delimiter from a first line such as `sep=;`.
        if values.iter().all(|value| value.trim().is_empty()) || record.starts_with("sep=") {
            continue;
        }
        // `csv` gives only the values. A value with n delimiters in it ends at delimiter n + 1.
        let mut pieces = record.split(delimiter);
        let cell = |value: &str| {
            let own = Vec::from_iter(pieces.by_ref().take(value.matches(delimiter).count() + 1));
            (own.join(&delimiter.to_string()), value.to_owned())
        };
        line += before.matches('\n').count();
        rows.push(Row {
            before: before.to_owned(),
            cells: values.iter().map(cell).collect(),
            line,
        });
        line += record.matches('\n').count();
        done += before.len() + record.len();
    }
    (rows, text[done..].to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cell_that_is_set_changes() {
        for (before, after) in [
            (&b"a,b\n1,\n"[..], &b"a,b\n1,\"7,5\"\n"[..]),
            (
                b"\xEF\xBB\xBFa;b;c,d\r\n\r\n\"x;\"\"\n\";2\r\n;\r\n",
                b"\xEF\xBB\xBFa;b;c,d\r\n\r\n\"x;\"\"\n\";7,5\r\n;\r\n",
            ),
            (
                b"sep=;\r\n\"a\";b;c\r\nJo\xE3o",
                b"sep=;\r\n\"a\";b;c\r\nJo\xE3o;7,5",
            ),
            (b"a\tb\r 1 \t\"\"\r", b"a\tb\r 1 \t7,5\r"),
        ] {
            let mut sheet = Sheet::read(Input::new("a.csv", before.to_vec())).unwrap();
            assert_eq!(sheet.to_bytes(), before);
            sheet.set(1, 1, "7,5");
            assert_eq!(sheet.to_bytes(), after);
        }
    }
}
