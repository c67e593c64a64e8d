//! What both commands know about an entry at the end: its mark, and a line of feedback.

use std::collections::HashMap;
use std::path::Path;

use super::attempt::Attempt;
use super::program::Program;

/// The feedback names at most this many failed tests.
const NAMED_FAILURES: usize = 5;

pub(crate) struct Grade<'a> {
    pub(super) program: &'a Program,
    /// A full mark is 100. A bonus can raise a mark above that.
    pub(super) mark: f64,
    /// This is for the student, so it shows no part of a test's input or answer.
    pub(super) feedback: String,
}

impl<'a> Grade<'a> {
    /// Makes the feedback from `summary`, and from the failures in `runs`, which pairs each test's
    /// name with the run on it.
    pub(crate) fn new<'r, T: 'r>(
        program: &'a Program,
        mark: f64,
        summary: &str,
        runs: impl Iterator<Item = (&'r str, &'r Attempt<T>)>,
    ) -> Self {
        let describe = |(test, run): (&str, &Attempt<T>)| {
            let test = Path::new(test).file_name().unwrap_or_default().display();
            format!("{test} ({})", run.result.replace('_', " "))
        };
        let mut failed: Vec<_> =
            (runs.filter(|run| run.1.reason.is_some()).map(describe)).collect();
        if failed.len() > NAMED_FAILURES {
            let more = failed.drain(NAMED_FAILURES..).count();
            failed.push(format!("and {more} more"));
        }
        let feedback = match program.failure() {
            Some(failure) => format!("The program {failure}"),
            None if failed.is_empty() => summary.to_owned(),
            None => format!("{summary} Failed: {}.", failed.join(", ")),
        };
        Self {
            program,
            mark,
            feedback,
        }
    }
}

/// Returns the names of the entries that are the same, apart from white space and comments. Each
/// list has two names or more.
pub(super) fn duplicates<'a>(grades: &[Grade<'a>]) -> Vec<Vec<&'a str>> {
    let mut groups = HashMap::<_, Vec<_>>::new();
    for &Grade { program, .. } in grades {
        if let Some(likeness) = &program.likeness {
            groups.entry(likeness).or_default().push(&*program.name);
        }
    }
    let mut groups = Vec::from_iter(groups.into_values().filter(|names| names.len() > 1));
    groups.iter_mut().for_each(|names| names.sort_unstable());
    groups.sort();
    groups
}
