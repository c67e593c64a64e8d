//! Writes the marks in each format. Also has HTML helpers for `rescue rank` and `life grade`.

use std::io::Write;
use std::path::{self, Path, PathBuf};

use parlor_report::escape;
use parlor_report::page::Page;
use parlor_report::table::Table;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::attempt::Attempt;
use super::grade::Grade;
use super::gradebook::Summary;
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

    /// In a table or CSV, print one row for each run instead of one for each entry
    #[arg(long)]
    runs: bool,

    /// Also write the marks to a .html, .csv, .json or .txt file; may be repeated
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Vec<PathBuf>,
}

/// The results of `rescue rank` or `life grade`. Serialising them gives the output of `--json`.
pub(crate) trait Report: serde::Serialize {
    const TITLE: &'static str;

    /// Writes a table with one row for each entry.
    fn write_entries(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()>;
    /// Writes a table with one row for each run.
    fn write_runs(&self, format: TableFormat, out: &mut dyn Write) -> anyhow::Result<()>;
    /// Returns the content of the HTML page.
    fn page(&self, links: &Links) -> String;
    /// Returns each entry's result for the grade sheet.
    fn grades(&self) -> Vec<Grade<'_>>;
}

/// A report, with the parts that are the same for both commands.
#[derive(serde::Serialize)]
pub(super) struct Whole<'a, R> {
    #[serde(flatten)]
    pub(super) report: &'a R,
    pub(super) duplicates: Vec<Vec<&'a str>>,
    pub(super) gradebook: Option<Summary>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableFormat {
    Text,
    Csv,
}

impl TableFormat {
    /// Writes `table`. The text format omits empty columns. The CSV format always has the same
    /// columns, because programs read it.
    pub(crate) fn write(self, table: Table, out: &mut dyn Write) -> anyhow::Result<()> {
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

/// Where the marks go: standard output and each `-o` file. The files are checked before any entry
/// runs.
pub(crate) struct Outputs<'a> {
    args: &'a Args,
    files: Vec<(&'a Path, Destination, Format)>,
}

impl Args {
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
    /// Writes every file even if one fails, so that the marks are not lost. Returns the first error.
    pub(super) fn write_files(&self, report: &Whole<'_, impl Report>) -> anyhow::Result<()> {
        let mut written = Ok(());
        for (path, destination, format) in &self.files {
            written =
                written.and(destination.write(|out| self.write_as(*format, report, path, out)));
        }
        written
    }

    pub(super) fn print(&self, report: &Whole<'_, impl Report>) -> anyhow::Result<()> {
        let printed = match (self.args.json, self.args.csv) {
            (true, _) => Format::Json,
            (_, true) => Format::Table(TableFormat::Csv),
            _ => Format::Table(TableFormat::Text),
        };
        output::to_stdout(|out| self.write_as(printed, report, Path::new("-"), out))
    }

    fn write_as<R: Report>(
        &self,
        format: Format,
        whole: &Whole<'_, R>,
        path: &Path,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let report = whole.report;
        match format {
            Format::Table(format) if self.args.runs => report.write_runs(format, out),
            Format::Table(format) => report.write_entries(format, out),
            Format::Json => Ok(writeln!(out, "{}", escape::json(whole)?)?),
            Format::Page => {
                let folder = path::absolute(path)?.with_file_name("").canonicalize()?;
                let body = report.page(&Links { folder }) + &duplicates_section(&whole.duplicates);
                let body = format!("<main>\n{body}</main>\n");
                Page {
                    title: R::TITLE,
                    style: include_str!("report.css"),
                    body: &body,
                }
                .write(out)
            }
        }
    }
}

fn duplicates_section(duplicates: &[Vec<&str>]) -> String {
    if duplicates.is_empty() {
        return String::new();
    }
    let item = |names: &Vec<&str>| format!("<li>{}</li>\n", escape::markup(&names.join("; ")));
    format!(
        "<section id=\"duplicates\">\n<h2>Duplicates</h2>\n<p>The entries on each line are the \
         same, apart from white space and comments.</p>\n<ul>\n{}</ul>\n</section>\n",
        duplicates.iter().map(item).collect::<String>()
    )
}

/// Makes links from a page to kept files. They are relative, so the page and the files can be moved
/// together.
pub(crate) struct Links {
    folder: PathBuf,
}

impl Links {
    /// Returns the URL of the file `name` in the run's `--keep` folder, or "" if it is missing.
    pub(crate) fn to<T>(&self, run: &Attempt<T>, name: &str) -> String {
        let file = (run.folder.as_ref()).and_then(|run| run.join(name).canonicalize().ok());
        let relative = file.and_then(|file| pathdiff::diff_paths(file, &self.folder));
        let parts = relative
            .iter()
            .flatten()
            .map(|part| percent_encode(part.as_encoded_bytes(), RESERVED_IN_URLS).to_string());
        parts.collect::<Vec<_>>().join("/")
    }
}

pub(crate) fn html(table: Table) -> String {
    table.without_empty_columns().to_html()
}

/// Returns a `<details>` element with the compiler's message, if the build failed.
pub(crate) fn failed_build(program: &Program) -> Option<String> {
    let summary = format!("{} {}", program.name, program.failure()?);
    let message = program.compiler_message.as_deref();
    let message = preformatted(message.unwrap_or("The build printed nothing."));
    Some(folded(&summary, &message))
}

/// Returns HTML that shows only `summary` until the reader opens it.
pub(crate) fn folded(summary: &str, markup: &str) -> String {
    format!(
        "<details><summary>{}</summary>\n{markup}</details>\n",
        escape::markup(summary)
    )
}

/// Converts `text` to HTML that keeps its line breaks and alignment.
pub(crate) fn preformatted(text: &str) -> String {
    let lines: Vec<_> = text
        .lines()
        .map(|line| escape::markup(&line.replace('\t', " ")))
        .collect();
    format!("<pre tabindex=\"0\">{}</pre>\n", lines.join("\n"))
}

pub(crate) fn seconds(time: f64) -> String {
    format!("{time:.3}")
}
