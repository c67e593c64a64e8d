//! Recognises the spreadsheets that sum darts up: tallies of doubles, totals of turns, and the
//! other summaries, which cannot be used.

use super::cells::{are_totals, total_in};
use super::names::{HITS, Heading};
use super::sample::Table;
use crate::Role;
use crate::files::column::is_among;
use crate::files::source::Issue;

impl<'a> Table<'a, '_> {
    /// Assigns the columns of darts and of hits, if the file has both and lists no single darts.
    pub(super) fn assign_tally_of_doubles(&mut self) -> bool {
        let name = |at: usize| &*self.header.names[at];
        let has_target = self.has(Role::Target) || self.headings.contains(&Heading::Target);
        let attempts = self.given_or(Role::Attempts, |at| {
            let is_count = self.headings[at] == Heading::Attempts || self.counts_darts(at);
            is_count && (has_target || name(at).contains("double") || name(at).contains("checkout"))
        });
        let hits = self.given_or(Role::Hits, |at| {
            is_among(name(at), &HITS) && self.has_numbers(at)
        });
        let has_more = !self.has(Role::Hits) && self.headings.contains(&Heading::Average);
        let (&[attempts], &[hits], false) = (&attempts[..], &hits[..], has_more) else {
            return false;
        };
        (self.roles[attempts], self.roles[hits]) = (Some(Role::Attempts), Some(Role::Hits));
        true
    }

    /// Assigns the columns of a file that has the total of each turn, and not its darts.
    pub(super) fn assign_totals(&mut self) -> bool {
        let with = |heading| self.undecided(|at| self.headings[at] == heading);
        let other_kinds = [Role::Darts, Role::Number, Role::Ring, Role::X, Role::Count];
        let is_other_kind = other_kinds.into_iter().any(|role| self.has(role))
            || [Heading::Bed, Heading::Ring, Heading::Average]
                .iter()
                .any(|it| !with(*it).is_empty())
            || !(self.undecided(|at| self.is_nth_dart(at) || self.has_beds(at))).is_empty();
        let has_scores = !with(Heading::Score).is_empty();
        let totals = self.given_or(Role::Total, |at| match self.headings[at] {
            _ if is_other_kind => false,
            Heading::Score => {
                let numbers = self.filled(at).filter(|cell| total_in(cell).is_some());
                are_totals(numbers) || self.has_turn_totals(at)
            }
            Heading::Total => {
                !has_scores && (with(Heading::Dart).iter()).all(|&it| self.has_only_few(it))
            }
            _ => false,
        });
        let &[total] = &totals[..] else {
            return false;
        };
        self.roles[total] = Some(Role::Total);
        for column in self.undecided(|_| true) {
            self.roles[column] = match self.headings[column] {
                Heading::Attempts => Some(Role::Attempts),
                Heading::Bust => Some(Role::Bust),
                _ if self.counts_darts(column) && self.has_only_few(column) => Some(Role::Thrown),
                _ => None,
            };
        }
        true
    }

    /// Returns an error if the file is about darts but does not say where each dart landed.
    pub(super) fn check_kind_of_file(&self) -> Result<(), Issue<'a>> {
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
        } else if has(Heading::Attempts) || has(Heading::Thrown) || is_hit_rate {
            self.header_issue("this is a tally of hits, and does not say where the misses landed")
                .with_help(
                    "tally doubles in `double,attempts,hits`, or any darts in `target,bed,count`",
                )
        } else if has(Heading::Route) {
            self.header_issue("expected a column of darts, but this is a checkout chart")
        } else {
            return Ok(());
        })
    }
}
