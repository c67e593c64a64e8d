//! Splits text into rows and cells, with the `csv` crate.

use std::iter;

use parlor_text::is_blank;

/// A stand-in delimiter that means "split at white space". It never occurs in decoded text.
pub(super) const BLANKS: char = '\0';

/// A row and its cells. They are slices of the file, so quoted cells keep their quotes.
#[derive(Clone)]
pub(crate) struct Record<'a> {
    pub(crate) text: &'a str,
    pub(crate) cells: Vec<&'a str>,
}

pub(crate) fn records(text: &str, delimiter: char) -> impl Iterator<Item = Record<'_>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let mut values = csv::StringRecord::new();
    iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut values).ok()?.then_some(())?;
        let text = text[start..reader.position().byte() as usize].trim_matches(['\r', '\n']);
        // Messages need each cell as a slice of the file, but `csv` returns unquoted copies. So
        // find each slice: if the value contains n delimiters, the cell ends at delimiter n + 1.
        let mut rest = text;
        let cells = values.iter().map(|value| {
            let end = (rest.match_indices(delimiter)).nth(value.matches(delimiter).count());
            let (cell, after) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
            rest = after.get(1..).unwrap_or(after);
            cell
        });
        let cells = match delimiter {
            BLANKS => text
                .split(is_blank)
                .filter(|cell| !cell.is_empty())
                .collect(),
            _ => cells.collect(),
        };
        Some(Record { text, cells })
    })
}
