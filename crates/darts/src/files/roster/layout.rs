//! Works out where a roster's rows begin, and which of its columns hold what.

use parlor_text::Text;

use crate::files::sheet::{Header, Record, records};
use crate::files::source::{Issue, offset};
use crate::limits;

/// The headings of each column, in lower case and without punctuation.
const NAMES: [&str; 4] = ["name", "player", "playername", "fullname"];
const AVERAGES: [&str; 11] = [
    "average",
    "avg",
    "ave",
    "matchaverage",
    "matchavg",
    "3dartaverage",
    "3dartavg",
    "threedartaverage",
    "3da",
    "ppr",
    "seasonaverage",
];
const DOUBLES: [&str; 2] = ["doubles", "double"];

/// These headings mean the doubles only if they are marked as a percentage. Without the mark, the
/// column could hold each player's highest checkout.
const CHECKOUTS: [&str; 3] = ["checkout", "checkouts", "co"];
const PERCENT_WORDS: [&str; 4] = ["percentage", "percent", "pct", "rate"];

pub(super) struct Layout<'a> {
    /// The text after the header.
    body: &'a str,
    delimiter: char,
    /// How many cells a row may have.
    pub(super) width: usize,
    pub(super) name: usize,
    pub(super) average: usize,
    pub(super) doubles: Option<usize>,
}

impl<'a> Layout<'a> {
    /// Looks for a header among the first lines. Without one, each row is a name and an average.
    pub(super) fn find(text: &'a Text<'_>) -> Result<Self, Issue<'a>> {
        let is_known =
            |name: &str| NAMES.contains(&name) || AVERAGES.contains(&name) || is_doubles(name);
        let mut lines = (text.lines().map(|line| line.text())).filter(|line| !is_decoration(line));
        for line in lines.clone().take(limits::MAX_HEADING_LINES) {
            let header = Header::new(line, is_known);
            if let Some(header) = header.filter(|header| header.is_certain()) {
                let end = offset(text.as_str(), line) + line.len();
                return Self::from_header(&header, &text.as_str()[end..]);
            }
        }
        let first = lines.find(|line| !is_comment(line)).unwrap_or_default();
        let delimiter = ['\t', ';', '|']
            .into_iter()
            .find(|&mark| first.contains(mark));
        Ok(Self {
            body: text.as_str(),
            delimiter: delimiter.unwrap_or(','),
            width: 2,
            name: 0,
            average: 1,
            doubles: None,
        })
    }

    fn from_header(header: &Header<'a>, body: &'a str) -> Result<Self, Issue<'a>> {
        let cells = &header.record.cells;
        let column = |what: &str, is_wanted: &dyn Fn(&str, &str) -> bool| {
            let mut found = (0..cells.len()).filter(|&at| is_wanted(&header.names[at], cells[at]));
            match (found.next(), found.next()) {
                (_, Some(second)) => {
                    let issue = Issue::new(cells[second], format!("a second column holds {what}"));
                    Err(issue.with_help("rename or remove one of the two columns"))
                }
                (first, None) => Ok(first),
            }
        };
        let required = |what: &str, headings: &[&str]| {
            let missing = format!("expected a column named `{}`", headings[0]);
            column(what, &|name, _| headings.contains(&name))?
                .ok_or_else(|| Issue::new(header.record.text, missing))
        };
        Ok(Self {
            body,
            delimiter: header.delimiter,
            width: cells.len(),
            name: required("names", &NAMES)?,
            average: required("averages", &AVERAGES)?,
            doubles: column("doubles", &|name, cell| {
                is_doubles(name) || CHECKOUTS.contains(&name) && cell.contains('%')
            })?,
        })
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        records(self.body, self.delimiter).filter(|row| {
            row.text.contains(['\r', '\n']) || !(is_decoration(row.text) || is_comment(row.text))
        })
    }
}

fn is_doubles(name: &str) -> bool {
    let stem = PERCENT_WORDS
        .iter()
        .find_map(|word| name.strip_suffix(word));
    DOUBLES.contains(&stem.unwrap_or(name)) || stem.is_some_and(|stem| CHECKOUTS.contains(&stem))
}

/// Returns whether `line` is empty, a row of empty cells, or the rule under a Markdown header.
fn is_decoration(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
}

/// A comment begins with `#` and a space, so that `#1` can begin a row.
fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("# ")
}
