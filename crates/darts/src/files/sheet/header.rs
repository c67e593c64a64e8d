//! Parses a header line into its column names and the delimiter between them.

use super::split::{BLANKS, Record, records};
use crate::files::column::plain_name;

/// The characters that may separate columns, in order of preference.
const DELIMITERS: [char; 5] = [';', ',', '|', '\t', BLANKS];

/// The longest header, in bytes. A longer line must be data, such as all the darts on one line, and
/// it would be slow to try each delimiter on it.
const LONGEST_LINE: usize = 1 << 16;

/// A line that names two or more columns.
pub(crate) struct Header<'a> {
    pub(crate) record: Record<'a>,
    pub(crate) names: Vec<String>,
    /// How many of the names the reader understands.
    pub(crate) known: usize,
    pub(crate) delimiter: char,
}

impl<'a> Header<'a> {
    /// Splits `line` at the delimiter that gives the most known column names. Returns `None` if no
    /// delimiter gives at least two columns.
    pub(crate) fn new(line: &'a str, is_known: fn(&str) -> bool) -> Option<Self> {
        if line.len() > LONGEST_LINE {
            return None;
        }
        let headers = DELIMITERS.into_iter().rev().filter_map(|delimiter| {
            let record = records(line, delimiter).next()?;
            let names: Vec<_> = record.cells.iter().map(|cell| plain_name(cell)).collect();
            let known = names.iter().filter(|name| is_known(name)).count();
            // Words separated by spaces are a header only if all are known column names. Two tabs
            // in a row are taken as alignment of text, and not as separators.
            let has_columns = match delimiter {
                BLANKS => known == names.len(),
                '\t' => line.trim().contains('\t') && !line.trim().contains("\t\t"),
                _ => true,
            };
            (has_columns && names.len() > 1).then_some(Self {
                record,
                names,
                known,
                delimiter,
            })
        });
        headers.max_by_key(|header| (!header.is_divided_by_blanks(), header.known))
    }

    /// Returns whether this is surely a header, and not a title that has a comma in it.
    pub(crate) fn is_certain(&self) -> bool {
        self.known > 1
    }

    pub(crate) fn is_divided_by_blanks(&self) -> bool {
        self.delimiter == BLANKS
    }
}
