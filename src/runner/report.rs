//! Where marks go and in what form, and the parts that every page of marks shares.

use std::io::Write;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use parlor_report::escape;
use parlor_report::page::Page;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::program::Program;
use crate::input::is_standard_stream;
use crate::output::{self, Destination};

const RESERVED_IN_URLS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');

#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Report")]
pub(crate) struct Args {
    /// Print the marks as JSON, with every run
    #[arg(long, conflicts_with = "csv")]
    json: bool,

    /// Print the marks as CSV
    #[arg(long)]
    csv: bool,

    /// Give a table or CSV a row for each run, not for each entry
    #[arg(long)]
    runs: bool,

    /// Also write the marks to a .html, .csv, .json or .txt file; may be repeated
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
}

/// A game's marks, in each form.
pub(crate) trait Report {
    /// A row for each entry.
    fn write_entries(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()>;
    /// A row for each run.
    fn write_runs(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()>;
    fn json(&self) -> impl serde::Serialize;
    /// The title, and the markup of the body.
    fn page(&self, links: &Links) -> (&str, String);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableFormat {
    Text,
    Csv,
}

impl TableFormat {
    /// A table for people leaves out the columns that no row fills. A CSV's never vary.
    pub(crate) fn write<const N: usize>(
        self,
        table: parlor_report::table::Table<N>,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        Ok(match self {
            Self::Text => table.without_empty_columns().write_text(out),
            Self::Csv => table.write_csv(out),
        }?)
    }
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Table(TableFormat),
    Json,
    Page,
}

const EXTENSIONS: &[(&str, Format)] = &[
    ("txt", Format::Table(TableFormat::Text)),
    ("html", Format::Page),
    ("csv", Format::Table(TableFormat::Csv)),
    ("json", Format::Json),
];

/// Standard output and each `-o`, checked before any entry runs.
pub(crate) struct Outputs<'a> {
    args: &'a Args,
    files: Vec<(&'a Path, Destination, Format)>,
}

impl Args {
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.output.iter().map(PathBuf::as_path)
    }

    pub(crate) fn outputs(&self, inputs: &[&Path]) -> anyhow::Result<Outputs<'_>> {
        let mut files = Vec::new();
        for path in self.output.iter().filter(|path| !is_standard_stream(path)) {
            let destination = Destination::new(path, inputs)?;
            let format = destination.format(EXTENSIONS)?;
            files.push((path.as_path(), destination, format));
        }
        Ok(Outputs { args: self, files })
    }
}

impl Outputs<'_> {
    /// Tries every output, so that one full disk does not cost the marks, and gives the first error.
    pub(crate) fn write(&self, report: &impl Report) -> anyhow::Result<()> {
        let mut written = Ok(());
        for (path, destination, format) in &self.files {
            written =
                written.and(destination.write(|out| self.write_as(*format, report, path, out)));
        }
        let printed = match (self.args.json, self.args.csv) {
            (true, _) => Format::Json,
            (_, true) => Format::Table(TableFormat::Csv),
            _ => Format::Table(TableFormat::Text),
        };
        written.and(output::to_stdout(|out| {
            self.write_as(printed, report, Path::new("-"), out)
        }))
    }

    fn write_as(
        &self,
        format: Format,
        report: &impl Report,
        path: &Path,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        match format {
            Format::Table(format) if self.args.runs => report.write_runs(format, out),
            Format::Table(format) => report.write_entries(format, out),
            Format::Json => Ok(writeln!(out, "{}", escape::json(&report.json())?)?),
            Format::Page => {
                let folder = path::absolute(path)?.with_file_name("").canonicalize()?;
                let (title, body) = report.page(&Links { folder });
                Page {
                    title,
                    style: include_str!("report.css"),
                    body: &body,
                }
                .write(out)
            }
        }
    }
}

/// Makes links from a page to kept files. They are relative, so that the two can be moved together.
pub(crate) struct Links {
    folder: PathBuf,
}

impl Links {
    /// The link to a file of a kept run, or nothing if there is no such file.
    pub(crate) fn to(&self, run: Option<&Path>, name: &str) -> String {
        let file = run.and_then(|run| run.join(name).canonicalize().ok());
        let relative = file.and_then(|file| pathdiff::diff_paths(file, &self.folder));
        let parts = relative
            .iter()
            .flatten()
            .map(|part| percent_encode(part.as_encoded_bytes(), RESERVED_IN_URLS).to_string());
        parts.collect::<Vec<_>>().join("/")
    }
}

/// A section with the compiler's message for each entry that did not build, if any did not.
pub(crate) fn failed_builds<'a>(programs: impl IntoIterator<Item = &'a Program>) -> String {
    let item = |program: &Program| {
        let summary = format!("{} {}", program.name(), program.failure()?);
        Some(folded(
            &summary,
            &preformatted(program.compiler_message().unwrap_or("It printed nothing.")),
        ))
    };
    match programs.into_iter().filter_map(item).collect::<String>() {
        items if items.is_empty() => items,
        items => {
            format!("<section id=\"builds\">\n<h2>Builds that failed</h2>\n{items}</section>\n")
        }
    }
}

/// Markup that opens under a line of text.
pub(crate) fn folded(summary: &str, markup: &str) -> String {
    format!(
        "<details><summary>{}</summary>\n{markup}</details>\n",
        escape::markup(summary)
    )
}

/// Text that keeps its lines and columns.
pub(crate) fn preformatted(text: &str) -> String {
    let lines: Vec<_> = text
        .lines()
        .map(|line| escape::markup(&line.replace('\t', " ")))
        .collect();
    format!("<pre tabindex=\"0\">{}</pre>\n", lines.join("\n"))
}

pub(crate) fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

/// In MiB, rounded up.
pub(crate) fn mebibytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}
