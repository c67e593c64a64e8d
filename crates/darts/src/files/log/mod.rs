//! Reads a log of darts, for both [`Throws`](crate::Throws) and [`Legs`].
//!
//! | Modules | Job |
//! |---|---|
//! | `lines` | reads a plain list of darts |
//! | `roles`, `dart_columns`, `summaries`, `names`, `sample` | decide what the columns of a spreadsheet hold |
//! | `rows`, `cells` | read a spreadsheet |
//! | `apps`, `seen` | read the JSON of scoring apps, and saved matches |
//! | `coordinates` | finds the unit of x and y |
//! | `record`, `records`, `players` | collect what these readers find |
//! | `replay`, `turns`, `scores`, `evidence` | play the records as legs, and decide whether they are legs |

mod apps;
#[cfg(test)]
mod apps_tests;
mod cells;
mod coordinates;
mod dart;
mod dart_columns;
mod evidence;
mod legs;
#[cfg(test)]
mod legs_tests;
mod lines;
mod names;
mod players;
mod record;
mod records;
mod replay;
mod roles;
mod rows;
mod sample;
mod scores;
mod seen;
mod summaries;
#[cfg(test)]
mod tests;
mod turns;
#[cfg(test)]
mod variants_tests;

use parlor_text::{Diagnostic, Text};

pub(super) use self::cells::DART;
pub(super) use self::dart::Dart;
pub use self::legs::Legs;
pub(super) use self::record::{Attempts, Tally, Thrown};
pub(super) use self::records::{LONGEST_SEQUENCE, Log, Wanted};
pub(super) use self::replay::Replay;
use super::json;
use super::sheet::{Dialect, Sheet};
use super::source::{self, Issue};
use crate::{Column, Rules, limits};

const DIALECT: Dialect = Dialect {
    row: DART,
    separators: "",
    is_data: |word| Dart::spelled(word).is_some_and(|dart| dart.is_possible(Rules::default())),
    is_column: |name| names::Heading::of(name) != names::Heading::Unknown,
};

/// The role of a column is decided from this many rows.
const SAMPLED_ROWS: usize = 1_000;

/// Options for reading a log of darts. If you need only `rules`, pass [`Rules`] instead.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rules, for a file that does not state them.
    pub rules: Rules,
    /// The starting score of the legs, for a file that does not state it. If it is `None`, the
    /// reader chooses 501, 301 or 701, whichever fits the darts.
    pub start: Option<u32>,
    /// The name of the one player whose darts are wanted. Letter case does not matter.
    pub player: Option<String>,
    /// Explicit roles for some columns. Each column is given by name, or by its position from 1.
    pub columns: Vec<Column>,
}

impl From<Rules> for ReadOptions {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            ..Self::default()
        }
    }
}

/// How a file was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(super) columns: Vec<Column>,
    pub(super) warnings: Vec<Diagnostic>,
}

/// Reads a log, and converts it with `convert`. That function may add to the list of warnings.
pub(super) fn read<T>(
    bytes: &[u8],
    options: &ReadOptions,
    wanted: Wanted,
    convert: impl for<'a> FnOnce(&Log<'a>, &mut Vec<Issue<'a>>) -> Result<T, Issue<'a>>,
) -> Result<(T, Notes), Diagnostic> {
    let text = source::decode(bytes, limits::MAX_THROWS_BYTES)?;
    let mut log = Log::new(options, wanted);
    let columns = fill(&mut log, &text, &options.columns)?;
    if log.is_empty() {
        return Err(text.lines().cut_off(DART));
    }
    let mut warnings = std::mem::take(&mut log.warnings);
    let converted = convert(&log, &mut warnings).map_err(|issue| issue.in_text(&text))?;
    let warnings = Vec::from_iter(warnings.into_iter().map(|it| it.in_text(&text)));
    Ok((converted, Notes { columns, warnings }))
}

/// Adds the content of `text` to `log`. Returns the file's columns with their roles.
fn fill<'a>(
    log: &mut Log<'a>,
    text: &'a Text<'_>,
    given: &[Column],
) -> Result<Vec<Column>, Diagnostic> {
    let read = if json::has_objects(text.as_str()) {
        without_header(text.as_str().trim_start(), given, || {
            apps::read(text.as_str(), log)
        })
    } else {
        let sheet = Sheet::new(text, DIALECT)?;
        log.warnings.clone_from(&sheet.warnings);
        read_sheet(&sheet, given, log)
    };
    read.map_err(|issue| issue.in_text(text))
}

fn read_sheet<'a>(
    sheet: &Sheet<'a>,
    given: &[Column],
    log: &mut Log<'a>,
) -> Result<Vec<Column>, Issue<'a>> {
    let sample: Vec<_> = (sheet.records().take(SAMPLED_ROWS)).collect::<Result<_, _>>()?;
    // A title that contains a comma looks like a header. So an uncertain header is accepted only if
    // at least one row has the same number of cells.
    let header = sheet.header.as_ref().filter(|header| {
        header.is_certain() || (sample.iter()).any(|row| row.cells.len() == header.names.len())
    });
    let Some(header) = header else {
        let first = sheet.lines().next().unwrap_or_default();
        return without_header(first, given, || lines::read(sheet, log));
    };
    let mut roles = roles::assign(header, &sample, given)?;
    let unit = coordinates::check(log, header, &sample, &mut roles, given)?;
    rows::read(sheet, header, &roles, unit, log)?;
    Ok(sheet.columns(&roles))
}

/// Runs the reader of a file that has no columns. `first` is the start of the file's data.
fn without_header<'a>(
    first: &'a str,
    given: &[Column],
    read: impl FnOnce() -> Result<(), Issue<'a>>,
) -> Result<Vec<Column>, Issue<'a>> {
    if !given.is_empty() {
        let message = "a column was named, but the file has no header";
        return Err(Issue::new(first, message));
    }
    read().map(|()| Vec::new())
}
