//! Chooses the columns of a spreadsheet that hold the darts.

use super::names::Heading;
use super::sample::{Table, cell};
use crate::Role;
use crate::board::spelling::ring_named;
use crate::files::sheet::whole_number;
use crate::files::source::Issue;

impl<'a> Table<'a, '_> {
    /// Chooses the columns that hold the darts. A dart is in one column (a bed or a score), or in
    /// two columns (a number and a ring).
    pub(super) fn assign_darts(&mut self) -> Result<(), Issue<'a>> {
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
}
