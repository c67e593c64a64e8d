//! Runs many soups or patterns, and counts the objects that they leave.
//!
//! | Module | Job |
//! |---|---|
//! | [`soups`], [`patterns`], [`start`] | supply the starting cells |
//! | [`pool`], [`batch`] | share batches among threads; collect the findings of one batch |
//! | [`runner`], [`evolution`], [`skip`] | run one soup to its end; the part of that on the fast board; the part on HashLife |
//! | [`escapees`], [`recogniser`] | take isolated spaceships off the board; recognise clusters by their bitmaps |
//! | [`arena`], [`round`] | choose the windows to step; step them |
//! | [`board`], [`window`], `pair` | store the cells in memory; hold 32 by 32 of them in registers; step two such windows with AVX-512 |

mod arena;
mod batch;
mod board;
mod escapees;
mod evolution;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod pair;
mod patterns;
mod pool;
mod recogniser;
mod round;
mod runner;
mod skip;
mod soups;
mod start;
#[cfg(test)]
mod tests;
mod window;

use std::fmt;
use std::ops::{ControlFlow, Range};

pub use self::patterns::{PatternCensus, PatternSearch};
use self::pool::Pool;
use self::soups::Soups;
use super::tally::{Census, Findings, MergeError, SoupSet};
use crate::Rule;
use crate::soup::{Layout, SoupSymmetry};

/// A search of one seed's [soups](super::SoupId), in the order of their numbers.
///
/// The census is the same on any number of threads, however the soups are divided among calls of
/// [`run`](Self::run), and however they are divided among searches that are then
/// [merged](Self::merge).
///
/// ```
/// use std::ops::ControlFlow::Continue;
///
/// use parlor_life::Rule;
/// use parlor_life::census::Search;
///
/// let symmetry = "D8_1".parse()?;
/// let [mut first, mut second] = [0, 50].map(|start| Search::starting_at("a", start, symmetry, Rule::CONWAY));
/// first.run(50, |_| Continue(()));
/// second.run(50, |_| Continue(()));
/// first.merge(second.into_census(), |_, _| Continue(()))?;
/// assert_eq!(first.census().soups(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    census: Census,
    pool: Pool,
}

impl Search {
    /// Creates a search of soups without symmetry that starts at soup 0.
    pub fn new(seed: &str, rule: Rule) -> Self {
        Self::starting_at(seed, 0, SoupSymmetry::default(), rule)
    }

    /// Creates a search whose first soup has the number `start`.
    pub fn starting_at(seed: &str, start: u64, symmetry: SoupSymmetry, rule: Rule) -> Self {
        let soups = SoupSet::new(seed, start..start);
        Self::resume(Census::new(rule, symmetry, soups, Findings::default()))
    }

    /// Creates a search that adds to `census`.
    pub fn resume(census: Census) -> Self {
        let pool = Pool::new();
        Self { census, pool }
    }

    /// Makes a new search also record [what each soup leaves](Findings::each). This takes more
    /// memory. It has no effect on a search that already has soups.
    #[must_use]
    pub fn keep_each(mut self) -> Self {
        if self.census.soups() == 0 {
            self.census.findings = Findings::new(true);
        }
        self
    }

    /// Returns the census so far.
    pub fn census(&self) -> &Census {
        &self.census
    }

    /// Ends the search, and returns its census.
    pub fn into_census(self) -> Census {
        self.census
    }

    /// Returns the seed and the number of the soup that [`run`](Self::run) searches next. There is
    /// none if the census has several seeds or a gap, or is of a list of patterns.
    pub fn next_soup(&self) -> Option<(&str, u64)> {
        let (seed, numbers) = self.census.soup_set.only_range()?;
        self.census.symmetry.map(|_| (seed, numbers.end))
    }

    /// Searches `count` soups from the [next one](Self::next_soup), if there is one. `on_progress`
    /// is called on the caller's thread every few milliseconds, and can return `Break` to stop
    /// early. A later call goes on from there.
    ///
    /// # Panics
    ///
    /// If [soups cannot be run](Self::check_rule) in the search's rule.
    pub fn run(&mut self, count: u64, mut on_progress: impl FnMut(&Census) -> ControlFlow<()>) {
        if let Some((seed, next)) = self.next_soup() {
            let (seed, end) = (
                seed.to_owned(),
                next.saturating_add(count).min(SoupSet::END),
            );
            let numbers = next.min(end)..end;
            let _ = add_soups(
                &mut self.pool,
                &mut self.census,
                &seed,
                numbers,
                &mut on_progress,
            );
        }
    }

    /// Checks that soups can be run in `rule`.
    ///
    /// # Errors
    ///
    /// With a sentence that says which rules are supported.
    pub fn check_rule(rule: &Rule) -> Result<(), &'static str> {
        crate::soup::check_rule(rule)
    }

    /// Adds `other` to the census, and returns how many soups were in both. Those count only once.
    ///
    /// If the two censuses overlap in part, some soups must be searched again. `on_progress` then
    /// gets how many of them are done, and how many there are. It can return `Break` to stop.
    ///
    /// # Errors
    ///
    /// If the rules or the symmetries differ, or the merge was stopped. The census is then unchanged.
    pub fn merge(
        &mut self,
        other: Census,
        mut on_progress: impl FnMut(u64, u64) -> ControlFlow<()>,
    ) -> Result<u64, MergeError> {
        let nothing = Census {
            rule: other.rule.clone(),
            soup_set: SoupSet::default(),
            findings: Findings::new(other.findings.each.is_some()),
            ..other
        };
        self.census.merge(other, |soups| {
            let (mut findings, mut done) = (nothing.findings.clone(), 0);
            for (seed, numbers) in soups.ranges() {
                let mut part = nothing.clone();
                let report = &mut |part: &Census| on_progress(done + part.soups(), soups.count());
                add_soups(&mut self.pool, &mut part, seed, numbers, report).continue_value()?;
                done += part.soups();
                findings.add(part.findings);
            }
            Some(findings)
        })
    }
}

fn add_soups(
    pool: &mut Pool,
    census: &mut Census,
    seed: &str,
    numbers: Range<u64>,
    on_progress: &mut dyn FnMut(&Census) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let rule = &census.rule.clone();
    let layout = Layout::new(census.symmetry.unwrap_or_default(), rule);
    let mut soups = Soups {
        seed,
        numbers,
        rule,
        layout,
    };
    pool.run(&mut soups, census, on_progress)
}

impl fmt::Debug for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Search")
            .field("census", &self.census)
            .finish_non_exhaustive()
    }
}
