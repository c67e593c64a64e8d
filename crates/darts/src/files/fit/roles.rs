//! Decides what each column of a throws file holds.
//!
//! A column gets its role from the caller, or else from its name. A column that is left without a
//! role is skipped only if its cells show that it cannot change the answer. Otherwise the file is
//! refused, and the error names the column.

use std::collections::BTreeSet;

use super::cells::{Cells, bare, darts_in};
use super::dart::Dart;
use super::names::Heading;
use crate::board::spelling::{is_lettered_bed, ring_named};
use crate::files::column::{plain_name, with_role};
use crate::files::sheet::{Header, Record, whole_number};
use crate::files::source::Issue;
use crate::{Bed, Column, Role};

/// A pattern in a column, such as 1, 2, 3, is trusted only if it holds for at least this many rows.
pub(super) const LEAST_ROWS: usize = 4;

/// Decides the role of each column from `header` and from `sample`, the file's first rows.
pub(super) fn assign<'a>(
    header: &Header<'a>,
    sample: &[Record<'a>],
    given: &[Column],
) -> Result<Vec<Role>, Issue<'a>> {
    let mut table = Table {
        header,
        sample,
        headings: header.names.iter().map(|name| Heading::of(name)).collect(),
        roles: vec![None; header.names.len()],
    };
    given.iter().try_for_each(|column| table.give(column))?;
    table.assign_by_name();
    table.assign_darts()?;
    table.check_kind_of_file()?;
    for column in table.undecided(|_| true) {
        let role = table.harmless_role(column);
        table.roles[column] = Some(role.ok_or_else(|| table.not_understood(column))?);
    }
    table.check_combination()?;
    Ok(table.decided())
}

struct Table<'a, 'r> {
    header: &'r Header<'a>,
    sample: &'r [Record<'a>],
    headings: Vec<Heading>,
    roles: Vec<Option<Role>>,
}

impl<'a> Table<'a, '_> {
    /// Assigns the role in `given`. The caller names the column, or gives its position from 1.
    fn give(&mut self, given: &Column) -> Result<(), Issue<'a>> {
        let name = plain_name(&given.name);
        let is_named = |&at: &usize| self.header.names[at] == name || (at + 1).to_string() == name;
        let columns = Vec::from_iter((0..self.roles.len()).filter(is_named));
        if columns.is_empty() {
            let name = parlor_text::quoted(&given.name);
            return Err(self.header_issue(&format!("the header has no column {name}")));
        }
        self.set(&columns, given.role);
        Ok(())
    }

    /// Assigns the roles that are clear from a column's name. The dart columns are chosen later.
    fn assign_by_name(&mut self) {
        for column in self.undecided(|_| true) {
            let has_beds = self.has_beds(column);
            // Some names mislead. A `Hits` column may list beds. The Autodarts app puts a dart's
            // bed in a column `name`, and its ring in a column `bed`.
            self.headings[column] = match (self.headings[column], &*self.header.names[column]) {
                (Heading::Number, _) | (_, "hits" | "name") if has_beds => Heading::Bed,
                (Heading::Bed, _) if self.has_ring_words(column) => Heading::Ring,
                (heading, _) => heading,
            };
            let is_row_number = self.header.names[column] == "n" && self.counts_up(column);
            self.roles[column] = match self.headings[column] {
                Heading::Target => Some(Role::Target),
                Heading::X => Some(Role::X),
                Heading::Y => Some(Role::Y),
                Heading::Player => Some(Role::Player),
                Heading::Count if !is_row_number => Some(Role::Count),
                Heading::Harmless => Some(Role::Skipped),
                _ => None,
            };
        }
    }

    /// Chooses the columns that hold the darts. A dart is in one column (a bed or a score), or in
    /// two columns (a number and a ring).
    fn assign_darts(&mut self) -> Result<(), Issue<'a>> {
        if self.has(Role::Darts) {
            return Ok(());
        }
        let rings = self.undecided(|at| self.headings[at] == Heading::Ring);
        let has_rings = !rings.is_empty() || self.has(Role::Ring);
        let mut darts = self.undecided(|at| match self.headings[at] {
            _ if self.has(Role::Number) || self.has(Role::Points) && has_rings => false,
            Heading::Number => has_rings,
            Heading::Dart => self.is_nth_dart(at) || !self.counts_up(at),
            heading => heading < Heading::Dart,
        });
        if darts.is_empty() && !self.has(Role::Count) {
            darts = self.undecided(|at| self.headings[at] == Heading::Unknown && self.has_beds(at));
        }
        // Prefer columns of beds (`T20`) to columns of plain numbers. But keep `Dart 1` to `Dart 3`
        // together, even if only some of them hold beds.
        let with_beds = Vec::from_iter(darts.iter().copied().filter(|&at| self.has_beds(at)));
        let nth_headings = with_beds.iter().filter(|&&at| self.is_nth_dart(at));
        let nth_heading = nth_headings.map(|&at| self.headings[at]).min();
        let rank = |at: &usize| {
            let (is_nth, heading) = (self.is_nth_dart(*at), self.headings[*at]);
            let has_beds = with_beds.contains(at) || is_nth && Some(heading) == nth_heading;
            (!is_nth, !has_beds, heading)
        };
        let best = darts.iter().map(rank).min();
        darts.retain(|at| Some(rank(at)) == best);
        if let [first, second, ..] = darts[..]
            && !self.is_nth_dart(first)
        {
            return Err(self.not_understood(second));
        }
        if has_rings && !darts.iter().any(|&at| self.has_beds(at)) {
            // A file may give the same ring twice: as a word, and as a multiplier.
            let is_one_dart = darts.len() + self.columns(Role::Number).len() == 1;
            let rings = &rings[..rings.len().min(if is_one_dart { 1 } else { usize::MAX })];
            if !self.has(Role::Ring) {
                self.set(rings, Role::Ring);
            }
            for (column, ring) in darts.into_iter().zip(self.columns(Role::Ring)) {
                self.roles[column] = Some(self.number_or_points(column, ring)?);
            }
        } else if let Some(&flags) = darts.iter().find(|&&at| self.has_only_small_numbers(at)) {
            return Err(self.not_understood(flags));
        } else if let [column] = darts[..]
            && self.has_turn_totals(column)
        {
            let message = "there is one number for each turn, so these are totals and not darts";
            return Err(self.issue(column, message).with_help(format!(
                "list each dart by itself; if these are single darts, say so with `columns` {}=darts",
                self.header.names[column]
            )));
        } else {
            self.set(&darts, Role::Darts);
        }
        Ok(())
    }

    /// Decides whether `column` holds a bed's number or its points. In a `Score` column, 18 with
    /// multiplier 3 can mean T18 or T6. So this looks for a row that allows only one meaning.
    fn number_or_points(&self, column: usize, ring: usize) -> Result<Role, Issue<'a>> {
        let mut pairs = self.sample.iter().filter_map(|record| {
            let multiplier = ring_named(cell(record, ring))? as u32;
            whole_number(cell(record, column)).zip(Some(multiplier))
        });
        if self.headings[column] != Heading::Score
            || pairs.clone().any(|(number, by)| !number.is_multiple_of(by))
        {
            Ok(Role::Number)
        } else if pairs.clone().any(|(number, by)| number > 20 && by > 1) {
            Ok(Role::Points)
        } else if self.header.names[column].ends_with("value")
            || pairs.all(|(number, by)| number == 0 || by == 1)
        {
            Ok(Role::Number)
        } else {
            let message = "these may be the beds' numbers, or their points after the multiplier";
            Err(self
                .issue(column, message)
                .with_help(self.how_to_give(column)))
        }
    }

    /// Returns an error if the file is about darts but does not say where each dart landed.
    fn check_kind_of_file(&self) -> Result<(), Issue<'a>> {
        let has_landings = self.has(Role::X)
            || self.has(Role::Ring)
            || (self.columns(Role::Darts).into_iter())
                .any(|at| self.has_beds(at) || self.is_nth_dart(at));
        let is_hit_rate = self.has(Role::Target) && self.has(Role::Count) && !self.has(Role::Darts);
        let has = |heading| !self.undecided(|at| self.headings[at] == heading).is_empty();
        Err(if has_landings {
            return Ok(());
        } else if has(Heading::Average) {
            self.header_issue("each row sums up a leg or a match, and does not list its darts")
                .with_help("give your match average as your skill instead")
        } else if has(Heading::Attempts) || is_hit_rate {
            self.header_issue("this is a tally of hits, and does not say where the misses landed")
                .with_help("tally every dart, in the columns `target,bed,count`")
        } else if has(Heading::Route) {
            self.header_issue("expected a column of darts, but this is a checkout chart")
        } else {
            return Ok(());
        })
    }

    /// Picks a role for a leftover column. Returns `None` if the column could affect the fit.
    fn harmless_role(&self, column: usize) -> Option<Role> {
        let darts = self.columns(Role::Darts);
        let knows_beds = self.has(Role::Ring) || darts.iter().any(|&at| self.has_beds(at));
        let first = self.filled(column).next().unwrap_or_default();
        let is_one_text = !first.contains(char::is_numeric)
            && darts_in(first).all(|dart| dart.is_err())
            && self.filled(column).all(|cell| cell == first);
        let is_date = |cell: &str| {
            cell.starts_with(char::is_numeric) && cell.matches(['-', '/', '.', ':']).count() > 1
        };
        let unless_counts = || (!self.may_be_counts(column)).then_some(Role::Skipped);
        match self.headings[column] {
            _ if first.is_empty() => Some(Role::Skipped),
            Heading::Turn | Heading::Vague => unless_counts(),
            // If there is a ring column, a `Role::Points` column is read as part of each dart. This
            // column only repeats the points, so it must be skipped instead.
            _ if self.has_points(column) && self.has(Role::Ring) => Some(Role::Skipped),
            _ if self.has_points(column) => Some(Role::Points),
            Heading::Number | Heading::Score | Heading::Ring
                if knows_beds && !self.has_beds(column) =>
            {
                unless_counts()
            }
            Heading::Average => Some(Role::Skipped),
            _ => (is_one_text || self.counts_up(column) || self.filled(column).all(is_date))
                .then_some(Role::Skipped),
        }
    }

    /// Checks that the roles, taken together, describe darts in exactly one way.
    fn check_combination(&self) -> Result<(), Issue<'a>> {
        for role in [Role::Target, Role::Count, Role::X, Role::Y] {
            if let Some(&second) = self.columns(role).get(1) {
                let issue = self.issue(second, &format!("this is a second column of {role}"));
                return Err(issue.with_help(self.how_to_give(second)));
            }
        }
        let [rings, numbers, points] =
            [Role::Ring, Role::Number, Role::Points].map(|role| self.columns(role).len());
        let message = if self.has(Role::X) != self.has(Role::Y) {
            "expected a column for x and a column for y"
        } else if rings + numbers > 0 && (rings != numbers + points || self.has(Role::Darts)) {
            "expected one column of numbers for each column of rings"
        } else if rings == 0 && !self.has(Role::Darts) && !self.has(Role::X) {
            "expected a column of darts, with a score or a bed for each dart"
        } else {
            return Ok(());
        };
        Err(self.header_issue(message))
    }

    fn not_understood(&self, column: usize) -> Issue<'a> {
        let name = match bare(self.header.record.cells[column]) {
            "" => (column + 1).to_string(),
            name => parlor_text::quoted(name),
        };
        let message = format!("the column {name} is not understood, and could change the answer");
        self.issue(column, &message)
            .with_help(self.how_to_give(column))
    }

    fn how_to_give(&self, column: usize) -> String {
        let name = match &*self.header.names[column] {
            name if name.is_empty() || name.len() > 40 => &(column + 1).to_string(),
            name => name,
        };
        let roles = Role::CHOICES;
        format!("say what it holds with `columns` {name}=ROLE, where ROLE is {roles}")
    }

    /// Returns whether `column` equals the total points of the row's darts in every sampled row.
    fn has_points(&self, column: usize) -> bool {
        let roles = &self.decided();
        let is_equal = |record| {
            let darts = Cells { record, roles }.beds().unwrap_or_default();
            let points = darts.iter().map(|(dart, _)| u64::from(dart.points()));
            u64::from(whole_number(cell(record, column)).unwrap_or(0)) == points.sum::<u64>()
        };
        (self.sample.len() >= LEAST_ROWS || self.headings[column] == Heading::Score)
            && self.filled(column).all(|cell| whole_number(cell).is_some())
            && self.sample.iter().all(is_equal)
    }

    /// Returns whether `column` may say how many times each row's dart was thrown.
    fn may_be_counts(&self, column: usize) -> bool {
        let roles = &self.decided();
        let rows = Vec::from_iter(self.sample.iter().filter_map(|record| {
            let cells = Cells { record, roles };
            let [(dart, _)] = cells.beds().ok()?.try_into().ok()?;
            let number = whole_number(cell(record, column));
            Some((dart, cells.target().ok()?, number))
        }));
        let numbers = Vec::from_iter(rows.iter().filter_map(|row| row.2));
        let repeats = |part: fn(Bed) -> u32| {
            rows.iter().all(|&(dart, _, number)| match dart {
                Dart::Hit(bed) if number == Some(part(bed)) => true,
                _ => number.is_none_or(|number| number == 0 || number == dart.points()),
            })
        };
        let has_turn_points = rows.chunks(3).all(|turn| {
            let points = (turn.iter()).fold(0, |sum, row| row.0.points().saturating_add(sum));
            turn.iter().any(|row| row.2 == Some(points))
        });
        // A tally lists each dart once. In a log, serial numbers may jump, restart or run backwards.
        let is_log = BTreeSet::from_iter(rows.iter().map(|row| (row.0, row.1))).len() < rows.len();
        let rises = numbers.is_sorted_by(|a, b| a <= b || *b <= 2);
        let is_serial = is_log && (rises || numbers.iter().rev().is_sorted())
            || numbers.first() <= Some(&1) && numbers.is_sorted_by(|a, b| a <= b && b - a <= 1);
        2 * numbers.len() > self.filled(column).count()
            && !(self.has(Role::Count) || self.has(Role::X) || is_serial || has_turn_points)
            && !(repeats(Bed::number) || repeats(|bed| bed.ring() as u32) || self.counts_up(column))
    }

    /// Returns whether `column` holds the total score of a turn, with one row for each turn.
    fn has_turn_totals(&self, column: usize) -> bool {
        let is_new_in_each_row = |turn| {
            let differs = |rows: &[Record<'_>]| cell(&rows[0], turn) != cell(&rows[1], turn);
            self.filled(turn).count() == self.sample.len() && self.sample.windows(2).all(differs)
        };
        let mut turns = (0..self.roles.len()).filter(|&at| self.headings[at] == Heading::Turn);
        !self.is_nth_dart(column)
            && self.filled(column).all(|cell| whole_number(cell).is_some())
            && turns.any(is_new_in_each_row)
    }

    /// Returns whether a column looks like multipliers or yes-or-no flags, and not like scores.
    fn has_only_small_numbers(&self, column: usize) -> bool {
        let is_small = |cell| whole_number(cell).is_some_and(|number| number <= 3);
        self.filled(column).count() >= LEAST_ROWS && self.filled(column).all(is_small)
    }

    /// Returns whether `column` holds sequence numbers: 1, 2, 3, 4 and so on, or 1, 2, 3, 1, 2, 3.
    fn counts_up(&self, column: usize) -> bool {
        let numbers: Vec<_> = self.filled(column).map_while(whole_number).collect();
        let is_by_turn = numbers.iter().max() == Some(&3);
        let follows = |pair: &[u32]| {
            pair[0].checked_add(1) == Some(pair[1]) || is_by_turn && pair[0] > 1 && pair[1] == 1
        };
        let least = if column == 0 { 2 } else { LEAST_ROWS };
        numbers.len() >= least && numbers[0] <= 1 && numbers.windows(2).all(follows)
    }

    /// Returns whether a column is mostly darts, and some of them are beds with a letter, such as
    /// `T20`.
    fn has_beds(&self, column: usize) -> bool {
        let words = || (self.filled(column)).filter_map(|cell| darts_in(cell).next());
        let is_bed =
            |(dart, word): (Dart, &str)| dart != Dart::MISS && !word.starts_with(char::is_numeric);
        // The word `bull` alone does not prove a column of beds: columns of scores use it too.
        let is_sectored = |dart: &(Dart, &str)| !dart.1.eq_ignore_ascii_case("bull");
        let has_numbers = (words().flatten()).any(|(dart, _)| matches!(dart, Dart::Scored(1..)));
        2 * words().flatten().count() > words().count()
            && (words().flatten()).any(|dart| is_bed(dart) && (is_sectored(&dart) || !has_numbers))
    }

    /// Returns whether a column is mostly words such as `Triple` or `SingleOuter`.
    fn has_ring_words(&self, column: usize) -> bool {
        let is_ring = |cell: &&str| {
            !cell.contains(char::is_numeric) && ring_named(cell).is_some() && !is_lettered_bed(cell)
        };
        2 * self.filled(column).filter(is_ring).count() > self.sample.len()
    }

    fn is_nth_dart(&self, column: usize) -> bool {
        Heading::of_nth_dart(&self.header.names[column]).is_some()
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &'a str> {
        let cells = self.sample.iter().map(move |record| cell(record, column));
        cells.filter(|cell| !cell.is_empty())
    }

    fn undecided(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        Vec::from_iter((0..self.roles.len()).filter(|&at| self.roles[at].is_none() && test(at)))
    }

    fn decided(&self) -> Vec<Role> {
        Vec::from_iter(self.roles.iter().map(|role| role.unwrap_or(Role::Skipped)))
    }

    fn columns(&self, role: Role) -> Vec<usize> {
        with_role(&self.decided(), role).collect()
    }

    fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    fn set(&mut self, columns: &[usize], role: Role) {
        columns.iter().for_each(|&at| self.roles[at] = Some(role));
    }

    fn issue(&self, column: usize, message: &str) -> Issue<'a> {
        Issue::new(self.header.record.cells[column].trim(), message)
    }

    fn header_issue(&self, message: &str) -> Issue<'a> {
        Issue::new(self.header.record.text.trim(), message)
    }
}

fn cell<'a>(record: &Record<'a>, column: usize) -> &'a str {
    record.cells.get(column).map_or("", |cell| bare(cell))
}
