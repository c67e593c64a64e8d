//! The columns that a header names.

use parlor_text::{Line, is_blank};

use super::content;

/// The first of these that a header holds divides its columns.
const DELIMITERS: [char; 4] = [';', ',', '|', '\t'];

/// A header, as the names of two columns or more.
pub(crate) struct Columns {
    /// `None` where blanks divide the columns.
    delimiter: Option<char>,
    /// In lower case, with only letters and digits kept.
    names: Vec<String>,
}

impl Columns {
    /// Reads a header. Words that only blanks divide could be a title, so they are columns only if
    /// each `is_known`.
    pub(crate) fn new(header: Line<'_>, is_known: fn(&str) -> bool) -> Option<Self> {
        let delimiter = DELIMITERS
            .into_iter()
            .find(|&mark| content(header).contains(mark));
        let name = |cell: &&str| {
            cell.to_lowercase()
                .replace(|mark: char| !mark.is_alphanumeric(), "")
        };
        let names: Vec<String> = cells(header, delimiter).iter().map(name).collect();
        let is_header = match delimiter {
            None => names.iter().all(|name| is_known(name)),
            // A run of tabs aligns text, and says nothing about where a column is.
            Some('\t') => !names.contains(&String::new()),
            Some(_) => true,
        };
        (is_header && names.len() > 1).then_some(Self { delimiter, names })
    }

    /// The columns whose names pass a test.
    pub(crate) fn find(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.names.len())
            .filter(|&column| test(&self.names[column]))
            .collect()
    }

    pub(crate) fn count(&self) -> usize {
        self.names.len()
    }

    /// Whether a row has as many cells as there are columns.
    pub(crate) fn fits(&self, row: Line<'_>) -> bool {
        self.cells(row).len() == self.count()
    }

    /// A row's cells, however many it has.
    pub(crate) fn cells<'a>(&self, row: Line<'a>) -> Vec<&'a str> {
        cells(row, self.delimiter)
    }
}

/// Whether a column's name is one of `names`, or the plural of one.
pub(crate) fn is_among(name: &str, names: &[&str]) -> bool {
    names.contains(&name)
        || name
            .strip_suffix('s')
            .is_some_and(|name| names.contains(&name))
}

fn cells(line: Line<'_>, delimiter: Option<char>) -> Vec<&str> {
    let Some(delimiter) = delimiter else {
        return content(line)
            .split(is_blank)
            .filter(|cell| !cell.is_empty())
            .collect();
    };
    let mut is_quoted = false;
    let divides = |character| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    };
    content(line).split(divides).collect()
}
