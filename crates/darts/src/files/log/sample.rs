//! Looks for patterns in the first rows of a spreadsheet. `roles` decides from them.

use std::collections::BTreeSet;

use super::cells::{Cells, bare, darts_in};
use super::dart::Dart;
use super::names::Heading;
use crate::board::spelling::{is_lettered_bed, ring_named};
use crate::files::column::with_role;
use crate::files::sheet::{Header, Record, whole_number};
use crate::files::source::Issue;
use crate::{Bed, Role};

/// A pattern in a column, such as 1, 2, 3, is trusted only if it holds for at least this many rows.
pub(super) const LEAST_ROWS: usize = 4;

/// A header, the first rows under it, and the roles that are decided so far.
pub(super) struct Table<'a, 'r> {
    pub(super) header: &'r Header<'a>,
    pub(super) sample: &'r [Record<'a>],
    pub(super) headings: Vec<Heading>,
    pub(super) roles: Vec<Option<Role>>,
}

impl<'a> Table<'a, '_> {
    /// Returns whether `column` equals the total points of the row's darts in every sampled row.
    pub(super) fn has_points(&self, column: usize) -> bool {
        let roles = &self.decided();
        let is_equal = |record| {
            let darts = Cells { record, roles }.beds().unwrap_or_default();
            let points = darts.iter().map(|(dart, _)| u64::from(dart.points()));
            u64::from(whole_number(cell(record, column)).unwrap_or(0)) == points.sum::<u64>()
        };
        (self.sample.len() >= LEAST_ROWS || self.headings[column] == Heading::Score)
            && self.has_numbers(column)
            && self.sample.iter().all(is_equal)
    }

    /// Returns whether `column` may say how many times each row's dart was thrown.
    pub(super) fn may_be_counts(&self, column: usize) -> bool {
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
    pub(super) fn has_turn_totals(&self, column: usize) -> bool {
        let is_new_in_each_row = |turn| {
            let columns = [self.columns(Role::Player), vec![turn]].concat();
            let differs = |rows: &[Record<'_>]| {
                (columns.iter()).any(|&at| cell(&rows[0], at) != cell(&rows[1], at))
            };
            self.filled(turn).count() == self.sample.len() && self.sample.windows(2).all(differs)
        };
        let mut turns = (0..self.roles.len()).filter(|&at| self.headings[at] == Heading::Turn);
        !self.is_nth_dart(column) && self.has_numbers(column) && turns.any(is_new_in_each_row)
    }

    pub(super) fn has_numbers(&self, column: usize) -> bool {
        self.filled(column).all(|cell| whole_number(cell).is_some())
    }

    /// Returns whether the name of `column` says that it holds a number of darts.
    pub(super) fn counts_darts(&self, column: usize) -> bool {
        let is_plural = ["darts", "throws"].contains(&&*self.header.names[column]);
        (is_plural || self.headings[column] == Heading::Thrown) && self.has_numbers(column)
    }

    /// Returns whether every filled cell of `column` is a number up to 3.
    pub(super) fn has_only_few(&self, column: usize) -> bool {
        (self.filled(column)).all(|cell| whole_number(cell).is_some_and(|number| number <= 3))
    }

    /// Returns whether a column looks like multipliers or yes-or-no flags, and not like scores.
    pub(super) fn has_only_small_numbers(&self, column: usize) -> bool {
        self.filled(column).count() >= LEAST_ROWS && self.has_only_few(column)
    }

    /// Returns whether `column` holds sequence numbers: 1, 2, 3, 4 and so on, or 1, 2, 3, 1, 2, 3.
    /// They may also be counted from 0.
    pub(super) fn counts_up(&self, column: usize) -> bool {
        let numbers: Vec<_> = self.filled(column).map_while(whole_number).collect();
        let first_in_turn = match numbers.iter().max() {
            Some(3) => Some(1),
            Some(2) if numbers[0] == 0 => Some(0),
            _ => None,
        };
        // A turn may end after one dart. In a short column, that looks too much like a tally.
        let is_long = numbers.len() > 3 * LEAST_ROWS;
        let follows = |pair: &[u32]| {
            let restarts = Some(pair[1]) == first_in_turn && (pair[0] > pair[1] || is_long);
            pair[0].checked_add(1) == Some(pair[1]) || restarts
        };
        let least = if column == 0 { 2 } else { LEAST_ROWS };
        numbers.len() >= least && numbers[0] <= 1 && numbers.windows(2).all(follows)
    }

    /// Returns whether a column is mostly darts, and some of them are beds with a letter, such as
    /// `T20`.
    pub(super) fn has_beds(&self, column: usize) -> bool {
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
    pub(super) fn has_ring_words(&self, column: usize) -> bool {
        let is_ring = |cell: &&str| {
            let is_named = ring_named(cell).is_some() || cell.eq_ignore_ascii_case("outside");
            is_named && !cell.contains(char::is_numeric) && !is_lettered_bed(cell)
        };
        2 * self.filled(column).filter(is_ring).count() > self.sample.len()
    }

    pub(super) fn is_nth_dart(&self, column: usize) -> bool {
        Heading::of_nth_dart(&self.header.names[column]).is_some()
    }

    pub(super) fn filled(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        let cells = self.sample.iter().map(move |record| cell(record, column));
        cells.filter(|cell| !cell.is_empty())
    }

    pub(super) fn undecided(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        Vec::from_iter((0..self.roles.len()).filter(|&at| self.roles[at].is_none() && test(at)))
    }

    /// Returns the columns that already have `role`, or else the undecided ones that pass `test`.
    pub(super) fn given_or(&self, role: Role, test: impl Fn(usize) -> bool) -> Vec<usize> {
        match self.columns(role) {
            given if given.is_empty() => self.undecided(test),
            given => given,
        }
    }

    pub(super) fn decided(&self) -> Vec<Role> {
        Vec::from_iter(self.roles.iter().map(|role| role.unwrap_or(Role::Skipped)))
    }

    pub(super) fn columns(&self, role: Role) -> Vec<usize> {
        with_role(&self.decided(), role).collect()
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.roles.contains(&Some(role))
    }

    pub(super) fn set(&mut self, columns: &[usize], role: Role) {
        columns.iter().for_each(|&at| self.roles[at] = Some(role));
    }

    pub(super) fn issue(&self, column: usize, message: &str) -> Issue<'a> {
        Issue::new(self.header.record.cells[column].trim(), message)
    }

    pub(super) fn header_issue(&self, message: &str) -> Issue<'a> {
        Issue::new(self.header.record.text.trim(), message)
    }
}

pub(super) fn cell<'a>(record: &Record<'a>, column: usize) -> &'a str {
    record.cells.get(column).map_or("", |cell| bare(cell))
}
