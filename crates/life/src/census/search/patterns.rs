//! Takes a census of a list of patterns. The threads that run the patterns also parse them.

use std::io::Read;
use std::ops::ControlFlow;
use std::task::Poll;

use parlor_text::Diagnostic;

use super::batch::Batch;
use super::pool::{Pool, Source, Worker};
use super::start::Start;
use crate::Rule;
use crate::census::limits::Limit;
use crate::census::tally::{Census, Findings, Sample, SoupSet, Unsettled};
use crate::format::{Entries, Entry, Reader};
use crate::pattern::{Pattern, Topology};
use crate::soup::check_rule;

/// A list may have the same fault in every pattern, so only this many warnings are kept.
const MAX_WARNINGS: usize = 5;

/// A batch takes no more patterns once their text has this many bytes.
const MAX_BATCH_BYTES: usize = 1 << 17;

/// The settings for a census of a list of patterns.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use parlor_life::census::PatternSearch;
///
/// let list = "b2o$2o$bo!\n5, B36/S23, 1, 1, 4, 3o$o$bo!\nxs4_33\n";
/// let found = PatternSearch::default().run(list.as_bytes(), |_| ControlFlow::Continue(()));
/// assert_eq!((found.census.soups(), found.end?), (3, ControlFlow::Continue(())));
/// # Ok::<(), parlor_life::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct PatternSearch {
    /// Reads each pattern. It decides whether a pattern keeps its own rule.
    pub reader: Reader,
    /// Whether to keep [what each pattern leaves](Findings::each).
    pub keeps_each: bool,
    /// The most patterns to run, if there is a limit.
    pub count: Option<u64>,
}

/// The result of a [`PatternSearch`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PatternCensus {
    /// The census of the patterns before the end, the stop or the error.
    pub census: Census,
    /// The first few warnings about the list.
    pub warnings: Vec<Diagnostic>,
    /// `Continue` if the search was finished, `Break` if it was stopped, or the fault in the list.
    pub end: Result<ControlFlow<()>, Diagnostic>,
}

impl PatternSearch {
    /// Runs each pattern in `list`, which is read a little at a time and may be endless.
    ///
    /// `list` may fail with [`WouldBlock`](std::io::ErrorKind::WouldBlock) after it has waited for a
    /// moment. `on_progress` is then called, and `list` is tried again.
    pub fn run(
        &self,
        mut list: impl Read,
        mut on_progress: impl FnMut(&Census) -> ControlFlow<()>,
    ) -> PatternCensus {
        self.run_any(&mut list, &mut on_progress)
    }

    fn run_any(
        &self,
        list: &mut dyn Read,
        on_progress: &mut dyn FnMut(&Census) -> ControlFlow<()>,
    ) -> PatternCensus {
        let mut census = Census {
            rule: Rule::default(),
            has_other_rules: false,
            symmetry: None,
            soup_set: SoupSet::new("", 0..0),
            findings: Findings::new(self.keeps_each),
        };
        let mut source = Patterns {
            entries: Entries::new(list),
            reader: &self.reader,
            numbers: 0..self.count.unwrap_or(SoupSet::END),
            warnings: Vec::new(),
            error: None,
        };
        let flow = Pool::new().run(&mut source, &mut census, on_progress);
        PatternCensus {
            census,
            warnings: source.warnings,
            end: source.error.map_or(Ok(flow), Err),
        }
    }
}

struct Patterns<'a> {
    entries: Entries<'a>,
    reader: &'a Reader,
    /// The numbers for the patterns that are still to come.
    numbers: std::ops::Range<u64>,
    warnings: Vec<Diagnostic>,
    error: Option<Diagnostic>,
}

#[derive(Default)]
struct Report {
    count: u64,
    /// The rules of the patterns. A rule is listed once for consecutive patterns that have it.
    rules: Vec<Rule>,
    warnings: Vec<Diagnostic>,
    /// The fault that ended the batch early.
    error: Option<Diagnostic>,
}

impl<'a> Source for Patterns<'a> {
    type Task = (&'a Reader, Vec<(u64, Result<Entry, Diagnostic>)>);
    type Report = Report;

    fn next(&mut self, most: u64) -> Poll<Option<Self::Task>> {
        let (mut entries, mut bytes) = (Vec::new(), 0);
        while (entries.len() as u64) < most && bytes < MAX_BATCH_BYTES && !self.numbers.is_empty() {
            match self.entries.next() {
                Poll::Ready(Some(entry)) => {
                    bytes += entry.as_ref().map_or(0, Entry::len);
                    entries.extend(self.numbers.next().map(|number| (number, entry)));
                }
                Poll::Pending if entries.is_empty() => return Poll::Pending,
                Poll::Pending | Poll::Ready(None) => break,
            }
        }
        Poll::Ready((!entries.is_empty()).then_some((self.reader, entries)))
    }

    fn run(
        (reader, entries): Self::Task,
        batch: &mut Batch,
        worker: &mut Worker,
    ) -> Result<Report, Limit> {
        let mut report = Report::default();
        for (number, entry) in entries {
            let pattern = match entry.and_then(|entry| read(&entry, reader, &mut report.warnings)) {
                Ok(pattern) => pattern,
                Err(error) => {
                    report.error = Some(error);
                    break;
                }
            };
            if report.rules.last() != Some(pattern.rule()) {
                report.rules.push(pattern.rule().clone());
            }
            let (runner, poller) = worker.for_rule(pattern.rule());
            let (start, sample) = (
                Start::of_pattern(&pattern),
                Sample::of_pattern(number, pattern),
            );
            match start {
                Some(start) => batch.add(&sample, &start, runner, poller)?,
                None => batch.add_unsettled(&sample, Unsettled::Undecided, Vec::new()),
            }
            report.count += 1;
        }
        Ok(report)
    }

    fn record(&mut self, report: Report, census: &mut Census) -> ControlFlow<()> {
        let before = census.soups();
        if let (0, Some(first)) = (before, report.rules.first()) {
            census.rule = first.clone();
        }
        census.has_other_rules |= report.rules.iter().any(|rule| *rule != census.rule);
        census.soup_set.insert("", before..before + report.count);
        self.warnings.extend(report.warnings);
        self.warnings.truncate(MAX_WARNINGS);
        self.error = report.error;
        match self.error {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    }
}

fn read(
    entry: &Entry,
    reader: &Reader,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Pattern, Diagnostic> {
    let pattern = entry.read(reader, warnings)?;
    let pattern = pattern.without_marks().unwrap_or(pattern);
    check_rule(pattern.rule()).map_err(|cause| entry.error(cause))?;
    match pattern.topology() {
        Topology::Unbounded => Ok(pattern),
        grid => Err(entry.error(format!(
            "a census is taken on the unbounded plane, and this pattern is on the grid `{grid}`"
        ))),
    }
}
