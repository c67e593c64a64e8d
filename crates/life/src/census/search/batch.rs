//! Searches a batch of consecutive soups. A batch is the unit of work for a thread.

use std::cmp::Reverse;
use std::fmt::Write;
use std::ops::Range;

use super::runner::Runner;
use crate::census::identity::Ash;
use crate::census::limits::{Limit, Poller};
use crate::census::tally::{Census, Findings, LongestLived, longer_lived};
use crate::soup::{Layout, SoupSymmetry};

pub(super) struct Settings {
    seed: String,
    layout: Layout,
    keeps_each: bool,
}

impl Settings {
    pub(super) fn of(census: &Census) -> Self {
        Self {
            seed: census.seed().to_owned(),
            layout: Layout::new(SoupSymmetry::default(), census.rule()),
            keeps_each: census.keeps_each,
        }
    }

    /// Searches `soups`. `record` is the most generations that an earlier soup needed to settle.
    pub(super) fn search(
        &self,
        runner: &mut Runner,
        soups: Range<u64>,
        record: Option<u32>,
        poller: &mut Poller,
    ) -> Result<Findings, Limit> {
        let (mut findings, mut contenders, mut id) =
            (Findings::default(), Vec::new(), String::new());
        for number in soups {
            id.clear();
            let _ = write!(id, "{}{number}", self.seed);
            let (mut pieces, mut ash) = (Vec::new(), Ash::new());
            self.layout.draw(&id, &mut pieces);
            let cells = std::array::from_fn(|row| pieces[row].bits);
            let end = runner.run(&cells, poller, |object| {
                findings.add_object(object, number);
                if self.keeps_each {
                    *ash.entry(object.clone()).or_default() += 1;
                }
            })?;
            match end {
                Ok(by) if Some(by) > record => contenders.push((Reverse(by), number, cells)),
                Ok(_) => {}
                Err(why) => findings.add_unsettled(why, number),
            }
            findings.soups += 1;
            findings
                .each
                .extend(self.keeps_each.then(|| end.map(|_| ash)));
        }
        // Finding when a soup settles is slow. Skip it if its upper bound `by` cannot set a record.
        contenders.sort_unstable();
        for (Reverse(by), soup, cells) in contenders {
            if findings
                .longest_lived
                .is_none_or(|longest| by >= longest.settles_at)
            {
                let settles_at = runner.settles_at(&cells, by, poller)?;
                findings.longest_lived = longer_lived(
                    findings.longest_lived,
                    Some(LongestLived { soup, settles_at }),
                );
            }
        }
        Ok(findings)
    }
}
