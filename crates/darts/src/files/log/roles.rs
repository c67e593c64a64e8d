//! Decides what each column of a log holds.
//!
//! A column gets its role from the caller, or else from its name. A column that is left without a
//! role is skipped only if its cells show that it cannot change the answer. Otherwise the file is
//! refused, and the error names the column.

use super::cells::{bare, darts_in};
use super::names::Heading;
use super::sample::Table;
use crate::files::column::plain_name;
use crate::files::sheet::{Header, Record};
use crate::files::source::Issue;
use crate::{Column, Role};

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
    table.correct_headings();
    let is_tally_of_doubles = table.assign_tally_of_doubles();
    table.assign_by_name();
    if is_tally_of_doubles {
        // Other columns, such as a percentage, follow from the darts and the hits.
        table.set(&table.undecided(|_| true), Role::Skipped);
    } else if !table.assign_totals() {
        table.assign_darts()?;
        table.check_kind_of_file()?;
    }
    for column in table.undecided(|_| true) {
        let role = table.harmless_role(column);
        table.roles[column] = Some(role.ok_or_else(|| table.not_understood(column))?);
    }
    table.check_combination()?;
    Ok(table.decided())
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

    /// Some names mislead. A `Hits` column may list beds. The Autodarts app puts a dart's bed in a
    /// column `name`, and its ring in a column `bed`.
    fn correct_headings(&mut self) {
        for column in self.undecided(|_| true) {
            let has_beds = self.has_beds(column);
            self.headings[column] = match (self.headings[column], &*self.header.names[column]) {
                (Heading::Number, _) | (_, "hits" | "name") if has_beds => Heading::Bed,
                (Heading::Bed, _) if self.has_ring_words(column) => Heading::Ring,
                (heading, _) => heading,
            };
        }
    }

    /// Assigns the roles that are clear from a column's name. The dart columns are chosen later.
    fn assign_by_name(&mut self) {
        for column in self.undecided(|_| true) {
            let is_row_number = self.header.names[column] == "n" && self.counts_up(column);
            self.roles[column] = match self.headings[column] {
                Heading::Target => Some(Role::Target),
                Heading::X => Some(Role::X),
                Heading::Y => Some(Role::Y),
                Heading::Player => Some(Role::Player),
                Heading::Count if !is_row_number => Some(Role::Count),
                Heading::LegId => Some(Role::Leg),
                Heading::Start if self.has_numbers(column) => Some(Role::Start),
                Heading::Harmless | Heading::Start => Some(Role::Skipped),
                _ => None,
            };
        }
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
        let unless_counts = |role| (!self.may_be_counts(column)).then_some(role);
        let is_log = self.has(Role::Player) || self.headings.contains(&Heading::Leg);
        match self.headings[column] {
            _ if first.is_empty() => Some(Role::Skipped),
            Heading::Turn => unless_counts(Role::Turn),
            Heading::Leg => unless_counts(Role::Leg),
            Heading::Total if self.header.names[column].starts_with("total") => {
                unless_counts(Role::Skipped)
            }
            Heading::Vague => unless_counts(Role::Skipped),
            // The darts show these again.
            Heading::Total | Heading::Bust => Some(Role::Skipped),
            Heading::Route | Heading::Attempts | Heading::Thrown if is_log => Some(Role::Skipped),
            // If there is a ring column, a `Role::Points` column is read as part of each dart. This
            // column only repeats the points, so it must be skipped instead.
            _ if self.has_points(column) && self.has(Role::Ring) => Some(Role::Skipped),
            _ if self.has_points(column) => Some(Role::Points),
            Heading::Number | Heading::Score | Heading::Ring
                if knows_beds && !self.has_beds(column) =>
            {
                unless_counts(Role::Skipped)
            }
            Heading::Average => Some(Role::Skipped),
            _ => (is_one_text || self.counts_up(column) || self.filled(column).all(is_date))
                .then_some(Role::Skipped),
        }
    }

    /// Checks that the roles, taken together, describe darts in exactly one way.
    fn check_combination(&self) -> Result<(), Issue<'a>> {
        let counts = [
            Role::Count,
            Role::Total,
            Role::Thrown,
            Role::Attempts,
            Role::Hits,
        ];
        for role in [Role::Target, Role::X, Role::Y].into_iter().chain(counts) {
            if let Some(&second) = self.columns(role).get(1) {
                let issue = self.issue(second, &format!("this is a second column of {role}"));
                return Err(issue.with_help(self.how_to_give(second)));
            }
        }
        let [rings, numbers, points] =
            [Role::Ring, Role::Number, Role::Points].map(|role| self.columns(role).len());
        let has_darts = rings > 0 || self.has(Role::Darts) || self.has(Role::X);
        let message = if self.has(Role::X) != self.has(Role::Y) {
            "expected a column for x and a column for y"
        } else if rings + numbers > 0 && (rings != numbers + points || self.has(Role::Darts)) {
            "expected one column of numbers for each column of rings"
        } else if self.has(Role::Hits) && !self.has(Role::Attempts) {
            "expected a column of attempts beside the column of hits"
        } else if self.has(Role::Total) && (has_darts || self.has(Role::Target)) {
            "expected either totals of turns, or darts and their targets"
        } else if !has_darts && !self.has(Role::Total) && !self.has(Role::Hits) {
            "expected a column of darts, with a score or a bed for each dart"
        } else {
            return Ok(());
        };
        Err(self.header_issue(message))
    }

    pub(super) fn not_understood(&self, column: usize) -> Issue<'a> {
        let name = match bare(self.header.record.cells[column]) {
            "" => (column + 1).to_string(),
            name => parlor_text::quoted(name),
        };
        let message = format!("the column {name} is not understood, and could change the answer");
        self.issue(column, &message)
            .with_help(self.how_to_give(column))
    }

    pub(super) fn how_to_give(&self, column: usize) -> String {
        let name = match &*self.header.names[column] {
            name if name.is_empty() || name.len() > 40 => &(column + 1).to_string(),
            name => name,
        };
        let roles = Role::CHOICES;
        format!("say what it holds with `columns` {name}=ROLE, where ROLE is {roles}")
    }
}
