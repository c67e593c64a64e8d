//! Reads a throws file: one dart after another, or a spreadsheet with a row for each dart or turn.

use std::collections::BTreeMap;

use parlor_text::Diagnostic;

use super::cells::{Cells, DART, Written, darts_in};
use super::dart::Dart;
use super::names::Heading;
use super::{coordinates, legs, lines, roles};
use crate::files::column::with_role;
use crate::files::sheet::{Dialect, Sheet};
use crate::files::source::{self, Issue};
use crate::{Bed, Column, Role, Rules, limits};

pub(super) const DIALECT: Dialect = Dialect {
    row: DART,
    separators: "",
    is_data: |word| Dart::spelled(word).is_some_and(|dart| dart.is_possible(Rules::default())),
    is_column: |name| Heading::of(name) != Heading::Unknown,
};

/// The role of a column is decided from this many rows.
pub(super) const SAMPLED_ROWS: usize = 1_000;

/// How many times each dart was thrown.
pub(super) type Tally = BTreeMap<Dart, u64>;

/// Options for reading a throws file. If you do not need `columns`, pass [`Rules`] instead.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rules. Only `fat_bull` (both rings of the bull score 50) affects the reading.
    pub rules: Rules,
    /// Explicit roles for some columns. Each column is given by name, or by its position from 1.
    pub columns: Vec<Column>,
}

impl From<Rules> for ReadOptions {
    fn from(rules: Rules) -> Self {
        let columns = Vec::new();
        Self { rules, columns }
    }
}

/// The darts that one player threw. They are grouped by target, if the file names the targets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throws {
    pub(super) rules: Rules,
    /// The darts for each target. The key is `None` for darts that have no target in the file.
    pub(super) tallies: BTreeMap<Option<Bed>, Tally>,
    /// The darts that have no target in the file, in file order. A long file is cut short.
    pub(super) sequence: Vec<Dart>,
    columns: Vec<Column>,
    warnings: Vec<Diagnostic>,
}

impl Throws {
    /// Reads darts that are separated by spaces, commas or line breaks. A title or a header may
    /// come first. Under a header, a row may also have a target, a count or coordinates.
    ///
    /// A bare number is a score, so 20 may be S20 or D10, and 0 is a miss.
    ///
    /// # Errors
    /// If a word is not a dart, a score is impossible, there are no darts, a column that could
    /// change the answer is not understood, or the file is over [`limits::MAX_THROWS_BYTES`].
    pub fn read(bytes: &[u8], options: impl Into<ReadOptions>) -> Result<Self, Diagnostic> {
        let ReadOptions { rules, columns } = options.into();
        let text = source::decode(bytes, limits::MAX_THROWS_BYTES)?;
        let start = text.as_str().trim_start();
        if start.trim_start_matches('[').trim_start().starts_with('{') {
            let message = "expected a list or a spreadsheet of darts; a JSON log cannot be read, so export it as CSV";
            return Err(Issue::new(start, message).in_text(&text));
        }
        let sheet = Sheet::new(&text, DIALECT)?;
        let mut throws = Self {
            rules,
            tallies: BTreeMap::new(),
            sequence: Vec::new(),
            columns: Vec::new(),
            warnings: Vec::new(),
        };
        let warnings = throws.add_sheet(&sheet, &columns);
        let warnings = warnings.map_err(|issue| issue.in_text(&text))?;
        if throws.tallies.is_empty() {
            return Err(text.lines().cut_off(DART));
        }
        let warnings = sheet.warnings.iter().cloned().chain(warnings);
        throws.warnings = warnings.map(|warning| warning.in_text(&text)).collect();
        Ok(throws)
    }

    /// Returns how many darts there are.
    pub fn darts(&self) -> u64 {
        self.tallies.values().flat_map(Tally::values).sum()
    }

    /// Returns each column with its role. The list is empty if the file has no header.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Returns warnings about skipped text that might have been darts.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    fn add_sheet<'a>(
        &mut self,
        sheet: &Sheet<'a>,
        given: &[Column],
    ) -> Result<Vec<Issue<'a>>, Issue<'a>> {
        let sample: Vec<_> = (sheet.records().take(SAMPLED_ROWS)).collect::<Result<_, _>>()?;
        // A title that contains a comma looks like a header. So an uncertain header is accepted
        // only if at least one row has the same number of cells.
        let header = sheet.header.as_ref().filter(|header| {
            header.is_certain()
                || sample
                    .iter()
                    .any(|row| row.cells.len() == header.names.len())
        });
        let Some(header) = header else {
            let first = sheet.lines().next().unwrap_or_default();
            return match given {
                [] => lines::read(sheet, self),
                _ => Err(Issue::new(
                    first,
                    "a column was named, but the file has no header",
                )),
            };
        };
        let mut roles = roles::assign(header, &sample, given)?;
        let is_confirmed = given.iter().any(|column| column.role == Role::X);
        let warning = coordinates::check(self.rules, header, &sample, &mut roles, is_confirmed)?;
        self.columns = sheet.columns(&roles);
        let warnings = self.add_records(sheet, &roles)?;
        Ok(warning.into_iter().chain(warnings).collect())
    }

    fn add_records<'a>(
        &mut self,
        sheet: &Sheet<'a>,
        roles: &[Role],
    ) -> Result<Vec<Issue<'a>>, Issue<'a>> {
        let width = roles.len();
        let is_all_darts = roles.iter().all(|&role| role == Role::Darts);
        let first_read = roles.iter().position(|&role| role != Role::Skipped);
        let (mut first_without_dart, mut first_bounce_out) = (None, None);
        let mut players = Vec::from_iter(with_role(roles, Role::Player).map(|at| (at, None)));
        for record in sheet.records() {
            let record = &record?;
            let found = record.cells.len();
            if is_all_darts {
                darts_in(record.text).try_for_each(|dart| self.add(None, dart?, 1))?;
                continue;
            }
            if found > width || Some(found) <= first_read {
                let message = format!("expected {width} columns, as in the header, found {found}");
                return Err(Issue::new(record.text.trim(), message));
            }
            let cells = Cells { record, roles };
            for (column, first) in &mut players {
                if let Some(name) = cells.cell_at(*column)
                    && !first.get_or_insert(name).eq_ignore_ascii_case(name)
                {
                    let message = "this is a second player, but a skill is measured for one player";
                    return Err(Issue::new(name, message).with_help(format!(
                        "keep one player's rows, or pool them all with `columns` {}=skip",
                        *column + 1
                    )));
                }
            }
            let mut darts = cells.beds()?;
            match (&darts[..], cells.point()?) {
                ([], None) => _ = first_without_dart.get_or_insert(record.text.trim()),
                ([], Some(point)) => darts = vec![(Dart::at(point), record.text)],
                (&[(written, word)], Some(point)) => {
                    let dart = coordinates::reconcile(written, point, self.rules);
                    darts = Vec::from_iter(dart.map(|dart| (dart, word)));
                    first_bounce_out = first_bounce_out.or(dart.is_none().then_some(word));
                }
                _ => {}
            }
            for dart in darts {
                self.add(cells.target()?, dart, cells.count()?)?;
            }
        }
        let empty = "rows that have no dart, such as this one, are skipped";
        let bounced =
            "misses whose x and y are on the board, such as this one, are left out as bounce-outs";
        let skipped = [(first_without_dart, empty), (first_bounce_out, bounced)];
        Ok(Vec::from_iter(
            skipped
                .into_iter()
                .filter_map(|(row, why)| Some(Issue::new(row?, why))),
        ))
    }

    pub(super) fn add<'a>(
        &mut self,
        target: Option<Bed>,
        (dart, word): Written<'a>,
        count: u32,
    ) -> Result<(), Issue<'a>> {
        let is_seen = (self.tallies.get(&target)).is_some_and(|tally| tally.contains_key(&dart));
        if !is_seen && !dart.is_possible(self.rules) {
            let help = match dart {
                Dart::Scored(25) => "a fat bull scores 50 on both rings",
                _ => "list each dart by itself, not the total of a turn",
            };
            return Err(Issue::expected("what one dart can score", word).with_help(help));
        }
        if target.is_none() && self.sequence.len() <= legs::LONGEST_LOG {
            self.sequence.push(dart);
        }
        if count > 0 {
            let tally = self.tallies.entry(target).or_default();
            *tally.entry(dart).or_default() += u64::from(count);
        }
        Ok(())
    }
}
