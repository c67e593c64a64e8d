//! The marks, as tables, JSON or a page. Times are in seconds, and memory in MiB.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::Write;
use std::time::Duration;

use parlor_report::escape;
use parlor_report::life::check::DifferenceReport;
use parlor_report::noun::counted;
use parlor_report::table::Column::{Number, Text};
use parlor_report::table::Table;

use super::attempt::Attempt;
use crate::runner::report::{
    Links, Report, TableFormat, failed_builds, folded, mebibytes, preformatted, seconds,
};
use crate::runner::{Program, Verdict};

/// Every entry, best first.
pub(super) struct Marks<'a>(Vec<Sheet<'a>>);

struct Sheet<'a> {
    program: &'a Program,
    attempts: Vec<Attempt>,
}

impl Sheet<'_> {
    fn failures(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts
            .iter()
            .filter(|attempt| attempt.fault().is_some())
    }

    fn failed(&self) -> usize {
        self.failures().count()
    }

    /// The runs that passed, but crashed or left processes running.
    fn warnings(&self) -> impl Iterator<Item = &Attempt> {
        (self.attempts.iter()).filter(|attempt| attempt.warning().is_some())
    }

    fn note(&self) -> String {
        match (self.program.failure(), self.warnings().count()) {
            (Some(_), _) => "did not build".to_owned(),
            (None, 0) => String::new(),
            (None, count) => format!(
                "crashed or left processes after {}",
                counted(count, "right output")
            ),
        }
    }

    fn passed(&self) -> usize {
        self.attempts.len() - self.failed()
    }

    /// The share passed, out of 100, to two decimals.
    fn mark(&self) -> f64 {
        (10_000.0 * self.passed() as f64 / self.attempts.len() as f64).round() / 100.0
    }

    fn time(&self) -> Duration {
        self.attempts.iter().map(|attempt| attempt.time).sum()
    }
}

impl<'a> Marks<'a> {
    pub(super) fn new(results: impl Iterator<Item = (&'a Program, Vec<Attempt>)>) -> Self {
        let mut sheets: Vec<_> = results
            .map(|(program, attempts)| Sheet { program, attempts })
            .collect();
        sheets.sort_by_cached_key(|sheet| Reverse(sheet.passed()));
        Self(sheets)
    }

    fn entries(&self) -> Table<6> {
        let columns = [
            Text("Entry"),
            Number("Mark"),
            Number("Passed"),
            Number("Failed"),
            Number("Time"),
            Text("Note"),
        ];
        let row = |sheet: &Sheet<'_>| {
            [
                sheet.program.name().to_owned(),
                format!("{:.2}", sheet.mark()),
                sheet.passed().to_string(),
                sheet.failed().to_string(),
                seconds(sheet.time()),
                sheet.note(),
            ]
        };
        Table::new(columns, self.0.iter().map(row))
    }
}

impl Report for Marks<'_> {
    fn write_entries(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()> {
        format.write(self.entries(), out)
    }

    fn write_runs(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()> {
        let columns = [
            Text("Entry"),
            Text("Test"),
            Text("Result"),
            Number("Time"),
            Number("MiB"),
            Text("Reason"),
        ];
        let rows = self.0.iter().flat_map(|sheet| {
            sheet.attempts.iter().map(|attempt| {
                [
                    sheet.program.name().to_owned(),
                    attempt.test.clone(),
                    attempt.result.to_owned(),
                    seconds(attempt.time),
                    mebibytes(attempt.peak_bytes).to_string(),
                    attempt
                        .fault()
                        .or(attempt.warning())
                        .unwrap_or_default()
                        .to_owned(),
                ]
            })
        });
        format.write(Table::new(columns, rows), out)
    }

    fn json(&self) -> impl serde::Serialize {
        MarksJson {
            entries: self.0.iter().map(EntryJson::new).collect(),
        }
    }

    fn page(&self, links: &Links) -> (&str, String) {
        let built = self
            .0
            .iter()
            .filter(|sheet| sheet.program.failure().is_none());
        let body = format!(
            include_str!("page.html"),
            marks = self.entries().without_empty_columns().to_html(),
            builds = failed_builds(self.0.iter().map(|sheet| sheet.program)),
            failures = built
                .filter(|sheet| sheet.failed() + sheet.warnings().count() > 0)
                .map(|sheet| failures(sheet, links))
                .collect::<String>(),
        );
        ("Life marks", body)
    }
}

/// An entry's heading, and the explanation of each test that it failed.
fn failures(sheet: &Sheet<'_>, links: &Links) -> String {
    let item = |attempt: &Attempt| {
        let files = [("output.txt", "output"), ("stderr.txt", "errors")].map(|(name, label)| {
            match links.to(attempt.folder.as_deref(), name) {
                url if url.is_empty() => url,
                url => format!(r#"<a href="{url}">{label}</a> "#),
            }
        });
        let cause = attempt
            .difference
            .as_ref()
            .and_then(|found| found.cause.as_deref())
            .filter(|_| attempt.result == "wrong");
        let summary = format!(
            "{}: {}",
            attempt.test,
            cause
                .or(attempt.fault())
                .map_or_else(|| attempt.explanation(), str::to_owned)
        );
        folded(
            &summary,
            &format!(
                "{}<p>{}</p>\n",
                preformatted(&attempt.explanation()),
                files.concat()
            ),
        )
    };
    let items: String = sheet.failures().chain(sheet.warnings()).map(item).collect();
    format!(
        "<h2>{} failed {}</h2>\n{items}",
        escape::markup(sheet.program.name()),
        sheet.failed()
    )
}

#[derive(serde::Serialize)]
struct MarksJson<'a> {
    entries: Vec<EntryJson<'a>>,
}

#[derive(serde::Serialize)]
struct EntryJson<'a> {
    name: &'a str,
    mark: f64,
    passed: usize,
    failed: usize,
    time: f64,
    runs: Vec<RunJson<'a>>,
    compiler_message: Option<&'a str>,
}

#[derive(serde::Serialize)]
struct RunJson<'a> {
    test: &'a str,
    result: &'static str,
    time: f64,
    memory: u64,
    reason: Option<&'a str>,
    warning: Option<&'a str>,
    #[serde(flatten)]
    difference: DifferenceReport,
    folder: Option<Cow<'a, str>>,
}

impl<'a> EntryJson<'a> {
    fn new(sheet: &'a Sheet<'_>) -> Self {
        let run = |attempt: &'a Attempt| RunJson {
            test: &attempt.test,
            result: attempt.result,
            time: attempt.time.as_secs_f64(),
            memory: mebibytes(attempt.peak_bytes),
            reason: attempt.fault(),
            warning: attempt.warning(),
            difference: attempt.difference.as_ref().into(),
            folder: attempt
                .folder
                .as_ref()
                .map(|folder| folder.to_string_lossy()),
        };
        Self {
            name: sheet.program.name(),
            mark: sheet.mark(),
            passed: sheet.passed(),
            failed: sheet.failed(),
            time: sheet.time().as_secs_f64(),
            runs: sheet.attempts.iter().map(run).collect(),
            compiler_message: sheet.program.compiler_message(),
        }
    }
}
