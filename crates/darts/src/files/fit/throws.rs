//! Reads a throws file: one dart after another, or a spreadsheet with a row for each dart or turn.

use std::collections::BTreeMap;

use parlor_text::Diagnostic;

use super::cells::{Cells, DART, Written, darts_in};
use super::dart::Dart;
use super::names::Heading;
use super::roles::{self, LEAST_ROWS};
use super::{coordinates, legs};
use crate::files::column::with_role;
use crate::files::sheet::{Dialect, Header, Record, Sheet, whole_number};
use crate::files::source::{self, Issue};
use crate::{Bed, Column, Role, Rules, limits};

const DIALECT: Dialect = Dialect {
    row: DART,
    separators: "",
    is_data: |word| Dart::spelled(word).is_some_and(|dart| dart.is_possible(Rules::default())),
    is_column: |name| Heading::of(name) != Heading::Unknown,
};

/// The role of a column is decided from this many rows.
const SAMPLED_ROWS: usize = 1_000;

/// How many times each dart was thrown.
pub(super) type Tally = BTreeMap<Dart, u64>;

/// How to read a throws file. If no column needs a role, pass just the [`Rules`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The rules. Only the fat bull setting matters here.
    pub rules: Rules,
    /// What some columns hold. Each is named as in the header, or by its position counted from 1.
    pub columns: Vec<Column>,
}

impl From<Rules> for ReadOptions {
    fn from(rules: Rules) -> Self {
        let columns = Vec::new();
        Self { rules, columns }
    }
}

/// One player's darts. Each has its own target from the file, or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throws {
    pub(super) rules: Rules,
    /// The darts for each target. The key is `None` for darts that have no target in the file.
    pub(super) tallies: BTreeMap<Option<Bed>, Tally>,
    /// The darts that have no target in the file, in their order, unless there are very many.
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

    /// How many darts there are.
    pub fn darts(&self) -> u64 {
        self.tallies.values().flat_map(Tally::values).sum()
    }

    /// How each column was read. It is empty if the file has no header.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Warnings about skipped text that might have been darts.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Reads every row, and returns the warnings.
    fn add_sheet<'a>(
        &mut self,
        sheet: &Sheet<'a>,
        given: &[Column],
    ) -> Result<Vec<Issue<'a>>, Issue<'a>> {
        let sample: Vec<_> = (sheet.records().take(SAMPLED_ROWS)).collect::<Result<_, _>>()?;
        // A title with a comma in it looks like a header, but the rows below it have another number
        // of cells.
        let header = sheet.header.as_ref().filter(|header| {
            header.is_certain()
                || sample
                    .iter()
                    .any(|row| row.cells.len() == header.names.len())
        });
        let Some(header) = header else {
            let first = sheet.lines().next().unwrap_or_default();
            return match given {
                [] => self.add_lines(sheet),
                _ => Err(Issue::new(
                    first,
                    "a column was named, but the file has no header",
                )),
            };
        };
        let mut roles = roles::assign(header, &sample, given)?;
        let is_confirmed = given.iter().any(|column| column.role == Role::X);
        let warning = self.check_coordinates(header, &sample, &mut roles, is_confirmed)?;
        self.columns = sheet.columns(&roles);
        let warnings = self.add_records(sheet, &roles)?;
        Ok(warning.into_iter().chain(warnings).collect())
    }

    /// Checks the x and y columns. If they disagree with the beds in the same rows, they are
    /// skipped and a warning is returned. If there are no beds and they do not look like
    /// millimetres, the file is refused, unless the caller confirmed them.
    fn check_coordinates<'a>(
        &self,
        header: &Header<'a>,
        sample: &[Record<'a>],
        roles: &mut [Role],
        is_confirmed: bool,
    ) -> Result<Option<Issue<'a>>, Issue<'a>> {
        let Some(x) = with_role(roles, Role::X).next() else {
            return Ok(None);
        };
        let name = header.record.cells[x].trim();
        let rows = Vec::from_iter(sample.iter().map(|record| Cells { record, roles }));
        if coordinates::match_beds(&rows, self.rules) == Some(false) {
            let is_coordinate = |role: &&mut Role| matches!(role, Role::X | Role::Y);
            (roles.iter_mut().filter(is_coordinate)).for_each(|role| *role = Role::Skipped);
            let message = "x and y are not millimetres from the bull, so only the beds are used";
            return Ok(Some(Issue::new(name, message)));
        }
        match coordinates::doubt(&rows).filter(|_| !is_confirmed) {
            Some(doubt) => Err(Issue::new(name, doubt).with_help(format!(
                "give millimetres from the bull; if these are, say so with `columns` {}=x",
                header.names[x]
            ))),
            None => Ok(None),
        }
    }

    /// Reads the rows under a header, and returns the warnings.
    fn add_records<'a>(
        &mut self,
        sheet: &Sheet<'a>,
        roles: &[Role],
    ) -> Result<Vec<Issue<'a>>, Issue<'a>> {
        let width = roles.len();
        let is_all_darts = roles.iter().all(|&role| role == Role::Darts);
        let first_read = roles
            .iter()
            .take_while(|&&role| role == Role::Skipped)
            .count();
        let (mut first_without_dart, mut first_bounce_out) = (None, None);
        let mut players = Vec::from_iter(with_role(roles, Role::Player).map(|at| (at, None)));
        for record in sheet.records() {
            let record = &record?;
            let found = record.cells.len();
            if is_all_darts {
                darts_in(record.text).try_for_each(|dart| self.add(None, dart?, 1))?;
                continue;
            }
            if found > width || found <= first_read {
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

    /// Reads rows that have no header, and returns the warnings.
    fn add_lines<'a>(&mut self, sheet: &Sheet<'a>) -> Result<Vec<Issue<'a>>, Issue<'a>> {
        let (lines, mut warnings) = (sheet.lines(), Vec::new());
        let first = lines.clone().next().unwrap_or_default();
        let is_telling = lines.clone().nth(LEAST_ROWS - 1).is_some();
        let skipped = usize::from(is_telling && is_numbered(lines.clone()));
        if skipped > 0 {
            let message = "the first column counts up, so it is skipped as row numbers";
            warnings.extend(
                DIALECT
                    .words(first)
                    .next()
                    .map(|at| Issue::new(at, message)),
            );
        }
        let has_points = is_telling && lines.clone().all(|line| ends_in_points(line, skipped));
        if has_points {
            let message = "the last column is the sum of each row, so it is skipped";
            warnings.extend(
                DIALECT
                    .words(first)
                    .last()
                    .map(|at| Issue::new(at, message)),
            );
        } else if is_telling && has_other_numbers(lines.clone(), skipped) {
            let message =
                "a column of these rows may hold counts, multipliers or ids, and not darts";
            return Err(Issue::new(first.trim(), message)
                .with_help("add a header, such as `bed,count`, `number,ring` or `dart 1,dart 2`"));
        }
        for line in lines {
            let mut darts = darts_in(line).skip(skipped).peekable();
            while let Some(dart) = darts.next() {
                if !has_points || darts.peek().is_some() {
                    self.add(None, dart?, 1)?;
                }
            }
        }
        Ok(warnings)
    }

    fn add<'a>(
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

/// Whether each line begins with its own row number, counted from 0 or 1, and has more words after
/// it.
fn is_numbered<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let numbers = lines.map(|line| {
        let mut words = DIALECT.words(line);
        let number = whole_number(words.next()?);
        words.next().and(number)
    });
    let counts_from =
        |first: u32| (numbers.clone().zip(first..)).all(|(number, row)| number == Some(row));
    counts_from(0) || counts_from(1)
}

/// Whether a line's last word is the total of the darts before it.
fn ends_in_points(line: &str, skipped: usize) -> bool {
    let darts = darts_in(line).skip(skipped).flatten().map(|(dart, _)| dart);
    match darts.take(5).collect::<Vec<_>>()[..] {
        [Dart::Hit(bed), Dart::Scored(points)] => bed.points() == points,
        [Dart::MISS, Dart::MISS] => true,
        [first, second, third, Dart::Scored(points)] => {
            let scores = [first, second, third].map(|dart| u64::from(dart.points()));
            scores.iter().sum::<u64>() == u64::from(points)
        }
        _ => false,
    }
}

/// Whether the lines form a table with a column of plain numbers that may not be darts.
fn has_other_numbers<'a>(lines: impl Iterator<Item = &'a str>, skipped: usize) -> bool {
    let numbers = |line| Vec::from_iter(DIALECT.words(line).skip(skipped).map(whole_number));
    let rows = Vec::from_iter(lines.take(SAMPLED_ROWS).map(numbers));
    let width = rows[0].len();
    let is_doubtful = |column: usize| {
        let numbers = Option::<Vec<u32>>::from_iter(rows.iter().map(|row| row[column]));
        numbers.is_some_and(|numbers| match width {
            // One dart or one turn in each row is the usual way to write darts down.
            1 | 3 => false,
            2 => true,
            _ => rows.len() > LEAST_ROWS && numbers.iter().all(|&number| number <= 3),
        })
    };
    rows.iter().all(|row| row.len() == width) && (0..width).any(is_doubtful)
}
