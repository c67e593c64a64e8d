//! Each entry's mark and runs, and the tables that show them. `--json` prints these types.

use std::io::Write;

use parlor_report::noun::counted;
use parlor_report::table::Column::{Number, Text};
use parlor_report::table::Table;

use super::judge::Attempt;
use crate::runner::report::{Links, Report, TableFormat, seconds};
use crate::runner::{Grade, Program};

#[derive(serde::Serialize)]
pub(super) struct Marks<'a> {
    /// Best first.
    pub(super) entries: Vec<Marked<'a>>,
}

#[derive(serde::Serialize)]
pub(super) struct Marked<'a> {
    #[serde(flatten)]
    pub(super) program: &'a Program,
    /// The weight of the tests passed, as a percentage of all the weight, rounded to two decimals.
    mark: f64,
    passed: usize,
    failed: usize,
    /// In seconds, summed over all runs.
    time: f64,
    pub(super) runs: Vec<Attempt>,
}

impl<'a> Marks<'a> {
    /// Computes the marks. `attempts[i]` holds the runs of `programs[i]`.
    pub(super) fn new(programs: &'a [Program], attempts: Vec<Vec<Attempt>>) -> Self {
        let entries = programs.iter().zip(attempts).map(|(program, runs)| {
            let is_passed = |run: &&Attempt| run.reason.is_none();
            let passed = runs.iter().filter(is_passed).count();
            let add_weight = |sum, run: &Attempt| sum + run.details.weight;
            let earned = runs.iter().filter(is_passed).fold(0.0, add_weight);
            Marked {
                program,
                mark: (10_000.0 * earned / runs.iter().fold(0.0, add_weight)).round() / 100.0,
                passed,
                failed: runs.len() - passed,
                time: runs.iter().map(|run| run.time.as_secs_f64()).sum(),
                runs,
            }
        });
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by(|a, b| b.mark.total_cmp(&a.mark));
        Self { entries }
    }
}

impl Marked<'_> {
    /// Returns the table row: name, mark, number of tests passed, number failed, time and note.
    pub(super) fn row(&self) -> [String; 6] {
        let warnings = self.runs.iter().filter(|run| run.warning.is_some());
        let crashes = Some(warnings.count())
            .filter(|&count| count > 0)
            .map(|count| {
                format!(
                    "crashed or left processes in {}",
                    counted(count, "passed test")
                )
            });
        let note = self.program.notes_with(crashes.as_deref());
        let (name, mark) = (self.program.name.clone(), format!("{:.2}", self.mark));
        let [passed, failed] = [self.passed, self.failed].map(|count| count.to_string());
        [name, mark, passed, failed, seconds(self.time), note]
    }
}

impl Report for Marks<'_> {
    const TITLE: &'static str = "Life marks";

    fn write_entries(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()> {
        let [mark, passed, failed, time] = ["Mark", "Passed", "Failed", "Time"].map(Number);
        let columns = [Text("Entry"), mark, passed, failed, time, Text("Note")];
        let rows = self.entries.iter().map(Marked::row);
        format.write(Table::new(columns, rows), out)
    }

    fn write_runs(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()> {
        let [entry, test, result, reason] = ["Entry", "Test", "Result", "Reason"].map(Text);
        let columns = [entry, test, result, Number("Time"), Number("MiB"), reason];
        let rows = self.entries.iter().flat_map(|entry| {
            entry.runs.iter().map(|run| {
                [
                    entry.program.name.clone(),
                    run.details.test.clone(),
                    run.result.to_owned(),
                    seconds(run.time.as_secs_f64()),
                    run.memory.to_string(),
                    run.problem().to_owned(),
                ]
            })
        });
        format.write(Table::new(columns, rows), out)
    }

    fn page(&self, links: &Links) -> String {
        super::page::body(self, links)
    }

    fn grades(&self) -> Vec<Grade<'_>> {
        let grades = self.entries.iter().map(|entry| {
            let tests = counted(entry.runs.len(), "test");
            let summary = format!("Passed {} of {tests}.", entry.passed);
            let runs = entry.runs.iter().map(|run| (&*run.details.test, run));
            Grade::new(entry.program, entry.mark, &summary, runs)
        });
        grades.collect()
    }
}
